//! What a creature's panel says: its rating, and how it stands.

use super::simulator::Dnd5e;
use super::state::{State, Vitality};
use crate::actor::Actor;
use crate::engine::{Figure, Silent, Status, Trace, round, round_to_hundredths, tell};
use crate::message::{Message, list, msg, term};

impl Dnd5e {
    pub(super) fn panel(&self, state: &State, actor: Actor) -> Status {
        let foe = state.lineup.likely_target(self.targeting[actor.side], actor);
        let (rules, fighter) = (&self.pairs[(actor, foe)].rules, self.fighter(actor));
        let rating = Figure::headline(|t| {
            let rating = rules.rate(fighter, t)?;
            let (damage, foe_hp) = (
                rating.effective_damage,
                self.pairs[(foe, actor)].rules.rate(self.fighter(foe), &mut Silent)?.effective_hp,
            );
            if damage > 0.0 {
                tell!(t, rules.rounds_to_win(damage, foe_hp)? => "step-rounds-to-win", foe, foe_hp, damage);
            }
            Ok(msg!(
                "figure-rating",
                hp = round(rating.effective_hp),
                damage = f64::from(round(rating.effective_damage * 10.0)) / 10.0,
                xp = rating.xp.round(),
                cr = round_to_hundredths(rating.cr),
                listed = fighter.challenge_rating.is_some(),
                listed_cr = fighter.challenge_rating.unwrap_or_default(),
            ))
        });
        Status {
            tactic: msg!("tactic-auto"),
            figures: vec![rating],
            conditions: self.conditions(state, actor),
        }
    }

    /// The most pressing come first.
    fn conditions(&self, state: &State, actor: Actor) -> Vec<Message> {
        let (member, fighter) = (&state.lineup[actor], self.fighter(actor));
        match member.vitality {
            _ if state.lineup.is_duel() => {}
            Vitality::Up => {}
            Vitality::Dying { successes, failures } => {
                return vec![msg!(
                    "condition-dying",
                    successes = i32::from(successes),
                    failures = i32::from(failures)
                )];
            }
            Vitality::Stable => return vec![msg!("condition-stable")],
            Vitality::Dead => return vec![msg!("condition-dead")],
        }
        let mut all = Vec::from_iter(
            member.conditions.all().map(|it| msg!("condition-named", condition = term(it))),
        );
        let kept = member
            .purse
            .kept
            .iter()
            .flatten()
            .map(|&cast| self.creatures[actor].repertoire.deed(cast));
        all.extend(kept.map(|deed| msg!("condition-keeps", spell = deed.name.clone())));
        let limited = fighter
            .powers
            .iter()
            .zip(member.purse.uses)
            .filter(|(power, _)| power.uses.is_some() || power.recharge.is_some());
        all.extend(
            limited
                .filter(|(_, uses)| *uses == 0)
                .map(|(power, _)| msg!("condition-spent", power = &power.name)),
        );
        let left = i32::from(member.legendary_resistance);
        all.extend((left > 0).then(|| msg!("condition-legendary", left)));
        let slots =
            member.purse.slots.iter().take(fighter.spell_slots.len()).map(|&it| i32::from(it));
        all.extend(
            (!fighter.spell_slots.is_empty()).then(|| msg!("condition-slots", slots = list(slots))),
        );
        all
    }
}
