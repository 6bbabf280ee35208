//! Arena play in words: strategies, what scouting has found, and the facts of a real fight.

use super::{Voice, capitalized, tr};
use crate::actor::Side;
use crate::form::Shape;
use crate::games::Loadout;
use crate::message::{list, term};
use crate::rules::arena::{Advice, Deeds, Dossier, Fact, Move, Precision, Tendency};
use crate::rules::layers::zone::Zone;
use crate::tune::{Scouted, StatRange};

impl Voice {
    pub fn scouting_title(&self, scouted: &Scouted) -> String {
        let Scouted { replays, records, ref dossier, ref rival, .. } = *scouted;
        tr!(self, "scout-title", name = rival.name(), rounds = dossier.rounds, replays, records)
    }

    /// A side's score in percent, with no more digits than the table can vouch for.
    pub fn whole_fight_score(&self, advice: &Advice, side: Side) -> Option<String> {
        let (percent, is_exact) =
            (100.0 * advice.score(side)?, advice.precision == Some(Precision::Exact));
        Some(if is_exact {
            self.fixed(percent, 1)
        } else {
            format!("≈{}", self.fixed(percent, 0))
        })
    }

    /// A heading, and a row each for strikes and for blocks.
    pub fn zone_shares(&self, share: impl Fn(Move) -> f64) -> [Vec<String>; 3] {
        let row = |id: &str, action: fn(Zone) -> Move| {
            let cells = Zone::ALL.map(|zone| self.frequency(share(action(zone))));
            [self.word(id)].into_iter().chain(cells).collect()
        };
        let heading =
            [String::new()].into_iter().chain(Zone::ALL.map(|zone| self.term(zone.into())));
        [heading.collect(), row("planner-strike", Move::Strike), row("planner-block", Move::Block)]
    }

    pub fn tendency(&self, Tendency { what, certainty }: &Tendency) -> String {
        tr!(self, "tendency-line", certainty = <&str>::from(certainty), what = what.clone())
    }

    /// What it tends to do, or why nothing can be said.
    pub fn tendencies(&self, dossier: &Dossier) -> Vec<String> {
        let Dossier { rounds, thrifty_rounds: thrifty, ref tendencies, .. } = *dossier;
        let mut lines = Vec::from_iter(tendencies.iter().map(|it| self.tendency(it)));
        if rounds < Dossier::LEAST_ROUNDS {
            lines.push(tr!(self, "scout-too-few", rounds, least = Dossier::LEAST_ROUNDS));
        } else if lines.is_empty() {
            lines.push(tr!(self, "scout-no-habit", rounds));
        }
        lines.extend((10 * thrifty > rounds).then(|| tr!(self, "scout-thrifty", thrifty, rounds)));
        lines
    }

    /// How far the ranges can be trusted.
    pub fn stats_note(&self, scouted: &Scouted) -> String {
        match scouted.unexplained {
            0 => tr!(self, "scout-stats-note"),
            count => tr!(self, "scout-unexplained", count),
        }
    }

    pub fn stat_range(&self, rival: &Loadout, stat: &StatRange) -> String {
        let Ok(node) = rival.sheet.node(&stat.path) else { return String::new() };
        let is_percent = matches!(node.shape, Shape::Number(range) if range.percent);
        let number = |number: f64| self.number(number) + if is_percent { "%" } else { "" };
        let range = match [stat.least, stat.most].map(|end| end.map(f64::from)) {
            [Some(least), Some(most)] if least == most => number(most),
            [Some(least), Some(most)] => format!("{}–{}", self.number(least), number(most)),
            [Some(least), None] => tr!(self, "scout-at-least", number = number(least)),
            [None, most] => tr!(self, "scout-at-most", number = number(most.unwrap_or_default())),
        };
        let item = stat
            .path
            .parent()
            .filter(|it| !it.0.is_empty())
            .and_then(|it| rival.sheet.node(&it).ok());
        let stat_name = match item.and_then(|item| item.name()) {
            Some(item) => format!("{} ({})", self.label(&node), self.name(item)),
            None => self.label(&node),
        };
        tr!(
            self,
            "scout-stat",
            stat = stat_name,
            range,
            stays = stat.proposed == stat.on_sheet,
            on_sheet = number(stat.on_sheet),
            proposed = number(stat.proposed)
        )
    }

    pub fn fact(&self, fact: Fact, pierced: bool) -> String {
        match fact {
            Fact::Used => tr!(self, "fact-used"),
            Fact::Miss => tr!(self, "fact-miss"),
            Fact::Fumble => tr!(self, "fact-fumble"),
            Fact::Blocked => tr!(self, "fact-blocked"),
            Fact::Hit(damage) => tr!(self, "fact-hit", damage, pierced),
            Fact::Critical(damage) => tr!(self, "fact-critical", damage, pierced),
        }
    }

    pub fn deeds(&self, deeds: &Deeds) -> String {
        let strikes = deeds.strikes.iter().map(|&(zone, fact)| {
            (self.term(zone.into()), self.fact(fact, deeds.pierced.contains(&zone)))
        });
        let abilities =
            deeds.abilities.iter().map(|it| (self.name(&it.name), self.fact(it.was, false)));
        let mut parts =
            Vec::from_iter(strikes.chain(abilities).map(|(what, fact)| format!("{what}: {fact}")));
        let marks = list(deeds.blocks.iter().copied().map(term));
        parts.extend((!deeds.blocks.is_empty()).then(|| tr!(self, "plan-blocks", marks)));
        capitalized(&if parts.is_empty() { tr!(self, "plan-nothing") } else { parts.join("; ") })
    }
}
