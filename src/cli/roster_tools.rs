//! `roster --balance` and `roster --along`, and the JSON of any roster.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::effort::{Effort, method_of};
use super::html::PageStyle;
use super::output::{joined, number_json};
use crate::analysis::Estimate;
use crate::games::Rules;
use crate::message::msg;
use crate::report::{Contender, along_page, even_page};
use crate::tune::{FIGHTS_ALONG, ROSTER_FIGHTS, Roster, TacticTrial, even_roster, roster_along};

/// Who takes part, and under which rules.
pub struct Entries {
    pub fighters: Vec<Contender>,
    pub rules: Rules,
    pub skipped: Vec<Value>,
}

impl Entries {
    /// An object with a value for each fighter's id.
    fn by_id(&self, values: impl IntoIterator<Item = Value>) -> Value {
        self.fighters.iter().map(|it| it.id.clone()).zip(values).collect()
    }

    fn scores_json(&self, means: &[Estimate]) -> Value {
        json!({"scores": self.by_id(means.iter().map(|it| it.value.into())), "margins": self.by_id(means.iter().map(|it| it.margin.into()))})
    }

    pub fn json_and_rows(&self, roster: &Roster) -> (Value, Vec<Value>) {
        let ranked = Vec::from_iter(roster.ranking.iter().map(|&index| &self.fighters[index]));
        let fighter = |rank: usize| {
            let (Contender { id, team }, mean) = (ranked[rank], roster.means[rank]);
            json!({"rank": roster.ranks[rank], "id": id, "name": team.name(), "score": mean.value, "margin": mean.margin})
        };
        let scores =
            |rank: usize| roster.scores[rank].iter().map(|score| json!(score.map(|it| it.value)));
        let row = |rank| {
            joined(
                fighter(rank),
                ranked.iter().map(|it| format!("vs {}", it.id)).zip(scores(rank)).collect(),
            )
        };
        let lopsided = roster.most_lopsided().map(|(pair, score)| {
            let [winner, loser] = pair.map(|it| &self.fighters[it].id);
            json!({"winner": winner, "loser": loser, "score": score.value, "margin": score.margin})
        });
        let json = json!({
            "ruleset": self.rules.game.name,
            "method": method_of(roster.sampled > 0),
            "fights": (roster.sampled > 0).then_some(roster.fights),
            "fighters": Value::from_iter((0..ranked.len()).map(fighter)),
            "matrix": Value::from_iter((0..ranked.len()).map(|rank| Value::from_iter(scores(rank)))),
            "skipped": self.skipped,
            "most_lopsided": lopsided,
        });
        (json, (0..ranked.len()).map(row).collect())
    }
}

#[derive(clap::Args)]
pub struct RosterTools {
    #[arg(long, value_name = "FIELD")]
    balance: Option<String>,
    #[arg(long, value_name = "DIR", requires = "balance")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FIELD[=FROM..TO[:STEP]]", conflicts_with = "balance")]
    along: Option<String>,
}

impl RosterTools {
    /// Nothing, if only the roster itself is asked for.
    pub fn run(
        &self,
        entries: &Entries,
        effort: &Effort,
        output: &PageStyle,
        context: &Context,
    ) -> Option<Done> {
        let balanced = self
            .balance
            .as_ref()
            .map(|field| self.even_out(field, entries, effort, output, context));
        balanced.or_else(|| Some(along(self.along.as_ref()?, entries, effort, output, context)))
    }

    fn even_out(
        &self,
        field: &str,
        entries: &Entries,
        effort: &Effort,
        output: &PageStyle,
        context: &Context,
    ) -> Done {
        let (Entries { fighters, rules, .. }, voice) = (entries, &context.voice);
        let even = effort.run_tool(ROSTER_FIGHTS, |it| {
            even_roster(&Contender::teams(fighters), rules, field, it)
        })?;
        // As `--set` takes it, which for dice is text.
        let value = |own: usize| {
            let dice =
                even.fields[own].tunable.stored(even.values[own]).ok().filter(Value::is_string);
            dice.unwrap_or_else(|| number_json(even.values[own]))
        };
        let trial = |it: &TacticTrial| {
            joined(
                json!({"tactic": it.tactic, "label": voice.say(&it.label)}),
                entries.scores_json(&it.means),
            )
        };
        let (json, rows) = entries.json_and_rows(&even.after);
        let own = json!({
            "field": even.fields[0].tunable.path.to_string(),
            "values": entries.by_id((0..fighters.len()).map(value)),
            "balanced": even.missed().is_empty(),
            "missed": Value::from_iter(even.missed().into_iter().map(|it| &*fighters[it].id)),
            "before": entries.scores_json(&even.before.given_means()),
            "tactics": Value::from_iter(even.trials.iter().map(trial)),
        });
        let rows = rows
            .into_iter()
            .zip(&even.after.ranking)
            .map(|(row, &own)| joined(row, json!({"value": value(own)})));
        output.print(
            even_page(fighters, rules, &even, voice),
            joined(json, own),
            rows.collect(),
            context,
        )?;
        if let Some(folder) = &self.save {
            Contender::save_all(
                &Contender::changed_to(fighters, &even.teams),
                &context.library.in_folder(folder),
            )?;
            context.tell(&msg!("even-saved", folder = folder.display().to_string()));
        }
        Ok(())
    }
}

fn along(
    typed: &str,
    entries: &Entries,
    effort: &Effort,
    output: &PageStyle,
    context: &Context,
) -> Done {
    let Entries { fighters, rules, skipped } = entries;
    let along = effort
        .run_tool(FIGHTS_ALONG, |it| roster_along(&Contender::teams(fighters), rules, typed, it))?;
    let point = |(value, roster): &(f64, Roster)| {
        joined(
            json!({"x": number_json(*value), "method": method_of(roster.sampled > 0)}),
            entries.scores_json(&roster.given_means()),
        )
    };
    let rows = along.rosters.iter().flat_map(|(value, roster)| {
        fighters.iter().zip(roster.given_means()).map(|(it, mean)| {
            json!({"x": number_json(*value), "id": it.id, "name": it.team.name(), "score": mean.value, "margin": mean.margin})
        })
    });
    let json = json!({
        "ruleset": rules.game.name,
        "field": along.field.tunable.path.to_string(),
        "points": Value::from_iter(along.rosters.iter().map(point)),
        "skipped": skipped,
    });
    output.print(along_page(fighters, rules, &along, &context.voice), json, rows.collect(), context)
}
