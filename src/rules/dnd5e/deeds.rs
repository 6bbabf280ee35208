//! Carrying out a deed: paying for it, and then its strikes, its healing or its ward.

use super::actions::Follows;
use super::blow::Exchange;
use super::damage::Rolled;
use super::deed::{Cost, Deed, Does, Keep, Swing, When};
use super::repertoire::SLOTS;
use super::simulator::Dnd5e;
use super::state::State;
use crate::actor::Members;
use crate::engine::{Dice, Purpose, Tone, Trace, explain};
use crate::form::DiceSum;
use crate::formula::Failure;
use crate::message::msg;
use crate::rules::end_part;

pub static HEALING: Purpose = Purpose::new("healing");

/// More than any deed's serial. Each further target of an area has dice of its own.
const SERIALS: usize = 100;

impl Dnd5e {
    #[inline]
    pub(super) fn deed_in_hand(&self, state: &State) -> &Deed {
        self.creatures[state.turn.actor].repertoire.deed(state.turn.deed)
    }

    /// Gives whether there are strikes to make.
    #[inline(always)]
    pub(super) fn begin_deed(
        &self,
        state: &mut State,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> bool {
        let (actor, deed) = (state.turn.actor, self.deed_in_hand(state));
        if deed.keeps == Some(Keep::ByConcentration) {
            self.end_concentration(state, actor, t);
        }
        let purse = &mut state.lineup[actor].purse;
        purse.pay(deed, state.turn.deed);
        if state.turn.is_legendary {
            purse.legendary_actions -= deed.legendary_cost.unwrap_or(0);
        } else {
            state.turn.spent.spend(deed, purse);
        }
        self.tell_of_cost(state, deed, t);
        match deed.does {
            Does::Strikes(_) => return true,
            Does::Heals { dice: ref pool, self_only, slot } => {
                self.heal(state, (pool, self_only, slot), dice, t)
            }
            Does::RaisesArmor(armor) => {
                explain!(t, Published, "step-ward" => armor);
                t.event(Some(actor), Tone::Note, || {
                    msg!("event-ward", spell = deed.name.clone(), armor)
                });
            }
        }
        false
    }

    #[inline]
    fn tell_of_cost(&self, state: &State, deed: &Deed, t: &mut impl Trace) {
        let (turn, purse) = (&state.turn, &state.lineup[state.turn.actor].purse);
        match deed.when {
            _ if turn.is_legendary => {
                let (cost, left) = (
                    i32::from(deed.legendary_cost.unwrap_or(0)),
                    i32::from(purse.legendary_actions),
                );
                explain!(t, Published, "step-legendary-action", cost => left);
                t.event(Some(turn.actor), Tone::Note, || {
                    msg!("event-legendary-action", what = deed.name.clone(), left)
                });
            }
            When::Action if turn.spent.actions > 1 => {
                explain!(t, Published, "step-extra-action" => i32::from(purse.extra_actions));
                t.event(Some(turn.actor), Tone::Note, || msg!("event-extra-action"));
            }
            When::BonusAction => explain!(t, Published, "step-bonus-action" => deed.name.clone()),
            _ => {}
        }
        match deed.cost {
            Cost::Slot(level) => {
                explain!(t, Published, "step-slot", level = i32::from(level) => i32::from(purse.slots[usize::from(level) - 1]))
            }
            Cost::Kept(_) => explain!(t, House, "step-kept-up" => deed.name.clone()),
            Cost::Nothing | Cost::Use(_) => {}
        }
        end_part(t);
    }

    #[inline(never)]
    fn heal(
        &self,
        state: &mut State,
        (pool, self_only, slot): (&DiceSum, bool, usize),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) {
        let (actor, name) = (state.turn.actor, &self.deed_in_hand(state).name);
        let allies =
            state.lineup.standing()[actor.side].iter().map(|member| actor.side.member(member));
        let most_hurt =
            || allies.min_by_key(|&it| state.lineup.life(it) - self.fighter(it).hit_points);
        let patient = self
            .fallen_ally(state, actor)
            .or_else(most_hurt)
            .filter(|_| !self_only)
            .unwrap_or(actor);
        let key = HEALING.by(actor, slot + SLOTS * usize::from(state.turn.serial));
        let table = &self.healing[actor][usize::from(state.turn.deed)];
        let amount = table.as_ref().map_or(0, |table| dice.draw(key, table)) + pool.flat;
        explain!(t, Published, "step-healing", pool = pool.to_string() => amount);
        let (before, most) = (state.lineup.life(patient), self.fighter(patient).hit_points);
        let healed = self.restore(state, patient, amount);
        explain!(t, Published, "step-regenerate", before, regeneration = amount.max(0), most => before + healed);
        t.event(Some(actor), Tone::Note, || {
            msg!(
                "event-heals",
                what = name.clone(),
                patient,
                is_own = patient == actor,
                healed,
                was_down = before == 0
            )
        });
    }

    /// Those at whom a swing can be made. It is left out if there are none.
    #[inline]
    fn open_targets(&self, state: &State, swing: Swing) -> Members {
        let standing = state.lineup.standing()[state.turn.foes()];
        let Some((last, has_hit)) = state.turn.last else { return standing };
        match self.creatures[state.turn.actor].repertoire.strikes[swing.strike].follows {
            Follows::Always => standing,
            Follows::AfterHit => {
                Members::from_iter((has_hit && standing.contains(last)).then_some(last))
            }
            Follows::AtOtherTarget => standing.without(last),
        }
    }

    /// Makes the next swing of the deed in hand, and gives whether another is to follow.
    #[inline(always)]
    pub(super) fn swing(
        &self,
        state: &mut State,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<bool, Failure> {
        let (actor, swings) = (state.turn.actor, self.deed_in_hand(state).swings());
        let swing = swings[usize::from(state.turn.swing)];
        let (strike, targeting) =
            (&self.creatures[actor].repertoire.strikes[swing.strike], self.targeting[actor.side]);
        let (mut among, mut rolled) = (self.open_targets(state, swing), Rolled::default());
        for nth in 0..if strike.area { self.area_targets().min(among.len()) } else { 1 } {
            let slot = swing.slot + SLOTS * (usize::from(state.turn.serial) + SERIALS * nth);
            let is_named = state.turn.wanted.is_some_and(|it| among.contains(it));
            let worthwhile =
                if is_named { among } else { among.preferring(self.harmable[actor][swing.strike]) };
            explain!(t, House, "step-passed-over" => among.len() - worthwhile.len(), if worthwhile != among);
            let picked = state.lineup.pick_among(
                worthwhile,
                targeting,
                state.turn.wanted,
                (actor, slot),
                dice,
            );
            match (strike.follows, state.turn.last) {
                (Follows::AfterHit, Some(_)) => {
                    explain!(t, Published, "step-follow-up" => picked.of(actor))
                }
                _ => state.lineup.explain_target(targeting, actor, picked, t),
            }
            let target = picked.of(actor);
            let who = &self.pairs[(actor, target)];
            let exchange = Exchange {
                actor,
                target,
                strike,
                ready: &who.strikes[swing.strike],
                rules: &who.rules,
                slot,
            };
            let lands = self.strike(state, exchange, &mut rolled, dice, t)?;
            (among, state.turn.last) = (among.without(picked.member), Some((picked.member, lands)));
        }
        let mut later = swings.iter().zip(0_u16..).skip(usize::from(state.turn.swing) + 1);
        let next = later.find(|(swing, _)| !self.open_targets(state, **swing).is_empty());
        state.turn.swing = next.map_or(0, |(_, place)| place);
        Ok(next.is_some())
    }
}
