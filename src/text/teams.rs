//! Teams and their members in words: their names, their risks, and what is not played of them.

use unicode_width::UnicodeWidthStr;

use super::{Voice, tr};
use crate::actor::{Actor, ByActor, BySide, Side, Targeting};
use crate::analysis::{Prospects, Risk};
use crate::games::{Loadout, Matchup};
use crate::tune::Danger;

/// A longer list of members would crowd every line that names the side.
const LONGEST_LIST: usize = 26;

impl Voice {
    /// With these fighters' names. Namesakes are told apart by their side and by a number.
    pub fn facing(&self, matchup: &Matchup) -> Voice {
        let plain =
            ByActor::from_fn(matchup.sizes(), |actor| self.name(matchup.loadout(actor).name()));
        let members = ByActor::from_fn(matchup.sizes(), |actor| told_apart(&plain, actor));
        let listed = BySide::from_fn(|side| matchup.sides[side].name_by(|name| self.name(name)));
        let names = BySide::from_fn(|side| {
            let (team, letter) = (&matchup.sides[side], side.key().to_uppercase());
            match &listed[side] {
                _ if team.size() == 1 => members[side.first()].clone(),
                name if team.title.is_none() && name.width() > LONGEST_LIST => {
                    tr!(self, "team-unnamed", letter)
                }
                name if *name == listed[side.other()] => format!("{name} {letter}"),
                name => name.clone(),
            }
        });
        Voice {
            names,
            members: members.into(),
            game: Some(matchup.game().clone()),
            ..self.under(&matchup.rules)
        }
    }

    pub fn targeting(&self, targeting: Targeting) -> String {
        tr!(self, "team-targeting-name", how = <&str>::from(targeting))
    }

    /// The heading, and then for each member its name and its chances to drop, to be down at the end
    /// and to die.
    pub fn risk_rows(
        &self,
        side: Side,
        matchup: &Matchup,
        Prospects { odds, casualties }: &Prospects,
    ) -> Vec<[String; 4]> {
        let row = |actor: Actor| {
            let Risk { drops, falls, dies } = casualties.risk(actor);
            let [drops, falls, dies] = [drops, falls, dies].map(|it| self.risk(it, odds));
            [self.actor(actor), drops, falls, dies]
        };
        let [drops, falls, dies] =
            ["risk-drops", "risk-falls", "risk-dies"].map(|id| self.word(id));
        let members = matchup.actors().filter(|actor| actor.side == side).map(row);
        [[String::new(), drops, falls, dies]].into_iter().chain(members).collect()
    }

    /// That anyone on a side dies, and that everyone does, each with its label.
    pub fn dangers(
        &self,
        side: Side,
        matchup: &Matchup,
        prospects: &Prospects,
    ) -> [[String; 2]; 2] {
        [Danger::Anyone, Danger::Everyone].map(|danger| {
            [
                tr!(self, "risk-of", danger = <&str>::from(danger)),
                self.risk(danger.chance(side, matchup, prospects), &prospects.odds),
            ]
        })
    }

    pub fn unplayed_of(&self, loadout: &Loadout) -> Vec<String> {
        loadout.unplayed().iter().map(|it| self.say(it)).collect()
    }

    /// A sentence for each fighter that has anything which its fights leave out.
    pub fn unplayed(&self, matchup: &Matchup) -> Vec<String> {
        let mut sentences = Vec::new();
        for loadout in matchup.distinct_actors().map(|actor| matchup.loadout(actor)) {
            sentences.extend(self.unplayed_sentence(loadout).filter(|it| !sentences.contains(it)));
        }
        sentences
    }

    pub fn unplayed_sentence(&self, loadout: &Loadout) -> Option<String> {
        let all = Some(self.unplayed_of(loadout)).filter(|all| !all.is_empty())?;
        Some(tr!(self, "unplayed-of", name = loadout.name(), all = all.join(", ")))
    }
}

fn told_apart(names: &ByActor<String>, actor @ Actor { side, member }: Actor) -> String {
    let (name, own) = (&names[actor], names.side(side));
    let namesakes = |among: &[String]| among.iter().filter(|it| *it == name).count();
    let letter = if namesakes(names.side(side.other())) > 0 {
        side.key().to_uppercase()
    } else {
        String::new()
    };
    let number = if namesakes(own) > 1 {
        namesakes(&own[..=member.into()]).to_string()
    } else {
        String::new()
    };
    format!("{name} {letter}{number}").trim_end().into()
}
