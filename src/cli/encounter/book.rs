//! How hard an encounter is by the book: its XP against the party's budgets.

use serde_json::{Value, json};

use super::args::{Args, Monster};
use crate::cli::context::CommandError;
use crate::cli::output::{calculation, steps_json};
use crate::cli::rate::settings_for;
use crate::engine::{Recorder, Silent, Step};
use crate::form::Problem;
use crate::games::Rules;
use crate::message::term;
use crate::rules::dnd5e::encounter::{Encounter, Threat};
use crate::rules::dnd5e::rating::xp_of_cr;
use crate::rules::dnd5e::{Fighter, Settings};
use crate::text::{Voice, tr};

struct MonsterGroup {
    name: String,
    xp: f64,
    count: u32,
    rated: bool,
}

pub struct Book {
    settings: Settings,
    groups: Vec<MonsterGroup>,
    pub encounter: Encounter,
    steps: Vec<Step>,
}

pub fn difficulty_key(threat: Threat) -> String {
    <&str>::from(threat.difficulty).to_lowercase()
}

impl Book {
    pub fn of(
        args: &Args,
        rules: &Rules,
        levels: &[usize],
        monsters: &[(Monster, u32)],
    ) -> Result<Book, CommandError> {
        let group = |(monster, count): &(Monster, u32)| {
            let (name, xp, rated) = match monster {
                Monster::Worth(name, xp) => (name.clone(), *xp, false),
                Monster::Loadout(loadout) => {
                    let monster: Fighter = loadout.sheet.typed()?;
                    let listed = monster.challenge_rating.filter(|_| !args.rated).map(xp_of_cr);
                    let rated = || {
                        Ok::<_, Problem>(
                            settings_for(rules, Some(loadout))?.rate(&monster, &mut Silent)?.xp,
                        )
                    };
                    (loadout.name().into(), listed.map_or_else(rated, Ok)?, listed.is_none())
                }
            };
            Ok(MonsterGroup { name, xp, count: *count, rated })
        };
        let (settings, party) = (settings_for(rules, None)?, args.characters(levels)?);
        let groups = monsters.iter().map(group).collect::<Result<Vec<_>, Problem>>()?;
        let monsters = Vec::from_iter(groups.iter().map(|group| (group.xp, group.count)));
        let (encounter, steps) =
            Recorder::working(|t| settings.encounter(&party, args.encounters.into(), &monsters, t));
        Ok(Book { encounter: encounter.map_err(Problem::from)?, settings, groups, steps })
    }

    pub fn json(&self, voice: &Voice) -> Value {
        let Encounter { budgets: [easy, medium, hard, deadly], threat, weak_monsters, recounted } =
            self.encounter;
        let group = |MonsterGroup { name, xp, count, rated }: &MonsterGroup| json!({"name": name, "xp": xp, "count": count, "rated": rated});
        json!({
            "budgets": {"easy": easy, "medium": medium, "hard": hard, "deadly": deadly},
            "monsters": Value::from_iter(self.groups.iter().map(group)),
            "xp": threat.map(|it| it.xp),
            "multiplier": threat.map(|it| it.multiplier),
            "adjusted_xp": threat.map(|it| it.adjusted_xp),
            "difficulty": threat.map(difficulty_key),
            "weak_monsters": weak_monsters,
            "recounted": recounted.map(|it| json!({
                "counts_weak_monsters": self.settings.skip_weak_monsters,
                "multiplier": it.multiplier,
                "adjusted_xp": it.adjusted_xp,
                "difficulty": difficulty_key(it),
            })),
            "steps": steps_json(voice, &self.steps),
        })
    }

    pub fn verdict(&self, voice: &Voice) -> Vec<String> {
        let Book { settings, groups, .. } = self;
        let Encounter { budgets: [easy, medium, hard, deadly], threat, weak_monsters, recounted } =
            self.encounter;
        let mut lines = vec![tr!(voice, "encounter-budgets", easy, medium, hard, deadly)];
        for MonsterGroup { name, xp, count, rated } in groups {
            lines.push(tr!(
                voice,
                "encounter-monster",
                name,
                xp = *xp,
                count = *count,
                rated = *rated
            ));
        }
        let is_own = settings.formulas.is_own(Settings::ENCOUNTER_XP);
        if let Some(Threat { xp, multiplier, adjusted_xp, difficulty }) = threat {
            lines.push(tr!(
                voice,
                "encounter-title",
                is_own,
                difficulty = term(difficulty),
                xp,
                multiplier,
                adjusted = adjusted_xp
            ));
            lines.extend(recounted.filter(|other| other.difficulty != difficulty).map(|other| {
                tr!(
                    voice,
                    "encounter-recounted",
                    counted = settings.skip_weak_monsters,
                    weak = weak_monsters,
                    difficulty = term(other.difficulty),
                    xp,
                    is_own,
                    multiplier = other.multiplier,
                    adjusted = other.adjusted_xp,
                    share = settings.weak_monster_share
                )
            }));
        }
        lines
    }

    pub fn working(&self, voice: &Voice) -> Vec<String> {
        [vec![String::new()], calculation(voice, &self.steps, 2)].concat()
    }
}
