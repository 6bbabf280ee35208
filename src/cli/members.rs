//! What every report on a matchup adds: each member's risks, and what is not played.

use serde_json::{Value, json};

use super::context::CommandError;
use super::effort::Effort;
use super::output::{Report, Style, joined, table};
use crate::actor::{Actor, Side};
use crate::analysis::{Casualties, Prospects};
use crate::games::{Matchup, Rules};
use crate::text::{Voice, tr};
use crate::tune::Danger;

/// For the members' risks beside a tool's result.
const FIGHTS: u64 = 20_000;

pub fn member_json(
    actor: Actor,
    matchup: &Matchup,
    casualties: &Casualties,
    voice: &Voice,
) -> Value {
    let risk = casualties.risk(actor);
    json!({
        "id": actor.key(),
        "side": actor.side.key(),
        "name": matchup.loadout(actor).name(),
        "label": voice.actor(actor),
        "drops": risk.drops,
        "falls": risk.falls,
        "dies": risk.dies,
    })
}

pub fn risks_json(matchup: &Matchup, prospects: &Prospects, voice: &Voice) -> Value {
    let of = |danger: Danger| {
        Value::from_iter(
            Side::BOTH.map(|side| (side.key(), danger.chance(side, matchup, prospects))),
        )
    };
    let members =
        matchup.actors().map(|actor| member_json(actor, matchup, &prospects.casualties, voice));
    json!({"members": Value::from_iter(members), "anyone_dies": of(Danger::Anyone), "everyone_dies": of(Danger::Everyone)})
}

pub fn risks_text(
    side: Side,
    matchup: &Matchup,
    prospects: &Prospects,
    voice: &Voice,
) -> Vec<String> {
    let row = |[name, figures @ ..]: [String; 4]| {
        [name].into_iter().chain(figures.map(|it| format!("{it:>8}"))).collect()
    };
    let mut rows = Vec::from_iter(voice.risk_rows(side, matchup, prospects).into_iter().map(row));
    let dangers = voice
        .dangers(side, matchup, prospects)
        .into_iter()
        .filter(|_| matchup.sides[side].size() > 1);
    rows.extend(dangers.map(|[label, chance]| row([label, String::new(), String::new(), chance])));
    [vec![String::new()], table(&rows, 2)].concat()
}

pub fn unplayed_json(matchup: &Matchup, voice: &Voice) -> Value {
    let entry = |actor: Actor| {
        let all = Some(voice.unplayed_of(matchup.loadout(actor))).filter(|all| !all.is_empty())?;
        Some(json!({"id": actor.key(), "name": matchup.loadout(actor).name(), "not_played": all}))
    };
    json!({"not_played": Value::from_iter(matchup.distinct_actors().filter_map(entry))})
}

impl Report {
    /// Says whether the rules have been changed.
    pub fn under(mut self, rules: &Rules, voice: &Voice) -> Report {
        self.text.extend((!rules.is_default()).then(|| tr!(voice, "rules-changed-note")));
        self.json["rules_changed"] = (!rules.is_default()).into();
        self
    }

    pub fn with_unplayed(mut self, matchup: &Matchup, voice: &Voice) -> Report {
        self.text.extend(voice.unplayed(matchup));
        Report { json: joined(self.json, unplayed_json(matchup, voice)), ..self }
    }

    /// For a tool's report. The risks are those of the matchup as it stands, and only JSON has them.
    pub fn about(
        mut self,
        matchup: &Matchup,
        (effort, style): (&Effort, &Style),
        voice: &Voice,
    ) -> Result<Report, CommandError> {
        if style.json && !matchup.is_duel() {
            let prospects = effort.run(FIGHTS, |evaluator| evaluator.prospects(matchup))?;
            self.json = joined(self.json, risks_json(matchup, &prospects, voice));
        }
        Ok(self.with_unplayed(matchup, voice))
    }
}
