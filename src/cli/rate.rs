//! `tiltyard rate`: a 5e monster's XP and challenge rating, step by step.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::context::{CommandError, Context, Done};
use super::output::{calculation, print, print_json, steps_json};
use super::setup::Changes;
use crate::actor::{BySide, Side};
use crate::engine::{Recorder, Silent, round_to_hundredths};
use crate::form::Problem;
use crate::formula::Fighters;
use crate::games::{Game, Loadout, Matchup, Rules};
use crate::message::msg;
use crate::rules::dnd5e::rating::xp_of_cr;
use crate::rules::dnd5e::{Fighter, Settings, XpFormula};
use crate::store::Error;
use crate::text::tr;

#[derive(clap::Args)]
pub struct Args {
    monster: PathBuf,
    #[command(flatten)]
    changes: Changes,
    #[arg(long)]
    json: bool,
}

pub fn monster(name: &Path, context: &Context) -> Result<Loadout, Error> {
    let loadout = context.loadout(name, Game::dnd5e())?;
    if loadout.game != *Game::dnd5e() {
        return Err(msg!("error-not-5e", name = loadout.name(), game = &loadout.game.name).into());
    }
    Ok(loadout)
}

/// A monster that is rated is the attacker of its formulas, and has no target.
pub fn settings_for(rules: &Rules, monster: Option<&Loadout>) -> Result<Settings, Problem> {
    rules.formulas(Fighters([monster.map(|it| &it.sheet), None])).settings(&rules.form)
}

fn changed(args: &Args, context: &Context) -> Result<Matchup, CommandError> {
    let loadout = monster(&args.monster, context)?;
    if let Some(found) =
        args.changes.set.iter().find(|change| change.to_lowercase().starts_with("b."))
    {
        return Err(CommandError::Usage(msg!("usage-one-side", found)));
    }
    let (_, rules) = args.changes.rules_for(&loadout.game, context)?;
    let mut matchup = Matchup::new(BySide([loadout.clone(), loadout]), Some(rules))?;
    args.changes.apply(&mut matchup, context)?;
    matchup.check()?;
    Ok(matchup)
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, matchup) = (&context.voice, changed(args, context)?);
    let loadout = matchup.sides[Side::A].first();
    let (rules, monster): (_, Fighter) =
        (settings_for(&matchup.rules, Some(loadout))?, loadout.sheet.typed()?);
    let (rating, steps) = Recorder::working(|t| rules.rate(&monster, t));
    let rating = rating.map_err(Problem::from)?;
    let by = |xp_formula| {
        Settings { xp_formula, ..rules.clone() }
            .xp_of(rating.profile, &mut Silent)
            .map_err(Problem::from)
    };
    let (linear, exponential) = (by(XpFormula::Linear)?, by(XpFormula::Exponential)?);
    let listed = monster.challenge_rating;
    if args.json {
        return print_json(&json!({
            "name": loadout.name(),
            "xp": rating.xp,
            "cr": rating.cr,
            "listed_cr": listed,
            "listed_xp": listed.map(xp_of_cr),
            "linear_xp": linear,
            "exponential_xp": exponential,
            "effective_hp": rating.effective_hp,
            "effective_damage": rating.effective_damage,
            "profile": rating.profile,
            "notes": loadout.notes(),
        "not_played": voice.unplayed_of(loadout),
            "rules_changed": !matchup.rules.is_default(),
            "steps": steps_json(voice, &steps),
        }));
    }
    let listed_cr = listed.unwrap_or_default();
    let mut lines = vec![tr!(
        voice,
        "rate-title",
        name = loadout.name(),
        xp = rating.xp.round(),
        cr = round_to_hundredths(rating.cr),
        listed = listed.is_some(),
        listed_cr,
        listed_xp = xp_of_cr(listed_cr)
    )];
    lines.extend(voice.unplayed_sentence(loadout));
    lines.extend(calculation(voice, &steps, 2));
    let (formula, xp) = if rules.xp_formula == XpFormula::Linear {
        ("Exponential", exponential)
    } else {
        ("Linear", linear)
    };
    lines.push(String::new());
    if !rules.formulas.is_own(Settings::MONSTER_XP) {
        lines.push(tr!(
            voice,
            "rate-other-formula",
            formula = voice.term(formula).to_lowercase(),
            xp = xp.round()
        ));
    }
    lines.push(tr!(voice, "rate-caveat"));
    lines.extend((!matchup.rules.is_default()).then(|| tr!(voice, "rules-changed-note")));
    if !loadout.notes().is_empty() {
        lines.extend([String::new(), tr!(voice, "rate-notes")]);
        lines.extend(loadout.notes().lines().map(|line| format!("  {}", voice.name(line))));
    }
    print(&lines.join("\n"))
}
