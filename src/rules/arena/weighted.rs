//! Making a plan by drawing moves by weight, as `Habits` does.

use std::collections::BTreeMap;

use super::combatant::{Combatant, CostsAtEnergy};
use super::habits::{Cue, Habits};
use super::memory::Aftermath;
use super::plan::{MOVES, Move, Plan};
use crate::actor::Side;
use crate::engine::{Dice, Purpose};

static HABIT: Purpose = Purpose::of_tactic("habit");

/// By [`Move::index`].
#[derive(Clone, Copy)]
pub struct Weights(pub [f64; MOVES]);

impl Weights {
    /// They give the plans of `Random`.
    pub const EVEN: Weights = Weights([1.0; MOVES]);

    pub fn of(habits: &Habits, who: &Combatant, last: &Aftermath, side: Side) -> Weights {
        let mut weights = [0.0; MOVES];
        for action in who.repertoire.actions() {
            weights[action.index()] = match action {
                Move::Strike(zone) => habits.strikes[zone],
                Move::Block(zone) => habits.blocks[zone],
                Move::Ability(slot) => habits.weight_of_ability(who.fighter.abilities[slot].name()),
            };
        }
        for cue in Cue::ALL {
            cue.moves(last, side).indices().for_each(|index| weights[index] *= habits.factor(cue));
        }
        Weights(weights)
    }

    /// The moves that may be drawn next, by index, with their weights.
    fn open(&self, room: Plan) -> impl Iterator<Item = (usize, f64)> + Clone {
        room.indices().map(|index| (index, self.0[index])).filter(|&(_, weight)| weight > 0.0)
    }

    pub fn draw(
        &self,
        who: &Combatant,
        costs: &CostsAtEnergy,
        side: Side,
        dice: &mut impl Dice,
    ) -> Plan {
        let mut plan = Plan::default();
        loop {
            // Each move in turn takes the place of the one held, by its share of the weight so far.
            let (mut held, mut total) = (None, 0.0);
            for (index, weight) in self.open(who.room_in(plan, costs)) {
                total += weight;
                let key = HABIT.by(side.first(), plan.len() * MOVES + index);
                if dice.check(key, weight / total).passed {
                    held = Some(index);
                }
            }
            match held {
                Some(index) => plan = plan.with(Move::at(index)),
                None => return plan,
            }
        }
    }

    /// Every plan that can be drawn, with its chance.
    pub fn plans(&self, who: &Combatant, costs: &CostsAtEnergy) -> Vec<(Plan, f64)> {
        // A plan's number grows with each move, so the least has had all that leads to it.
        let (mut unfinished, mut finished) = (BTreeMap::from([(0, 1.0)]), Vec::new());
        while let Some((plan, chance)) = unfinished.pop_first() {
            let open = self.open(who.room_in(Plan(plan), costs));
            let total: f64 = open.clone().map(|(_, weight)| weight).sum();
            finished.extend((total == 0.0).then_some((Plan(plan), chance)));
            for (index, weight) in open {
                *unfinished.entry(plan | 1 << index).or_default() += chance * weight / total;
            }
        }
        finished
    }
}
