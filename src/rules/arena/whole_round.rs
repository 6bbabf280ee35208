//! A round without its pauses, for sampling.
//!
//! A processor guesses wrongly at about every second roll, which costs more than rolling does. So
//! all of an attack's dice are rolled, needed or not, and a table says what they come to.

use std::hint::select_unpredictable;

use super::Arena;
use super::attack_table::{Aftermath, AttackTable, Fall};
use super::chance_table::{ChancesByRound, RoughChances};
use super::plan::{Move, Plan};
use super::sampling_tables::SamplingTables;
use super::state::{Phase, RoundStart, State};
use super::strike::Attack;
use crate::actor::{BySide, Side};
use crate::engine::{Flow, SeededDice, Silent, Watch};
use crate::rules::hurt;
use crate::rules::layers::damage::SwingRoll;
use crate::rules::layers::zone::Zone;

/// A round, once both sides have planned.
#[derive(Clone, Copy)]
struct Planned {
    start: RoundStart,
    plans: BySide<Plan>,
}

impl Planned {
    #[inline(always)]
    fn fall(self, (side, action): (Side, usize), (checks, swing): (usize, i32)) -> Fall {
        let (ability_bits, meets_block) =
            (self.plans[side].ability_bits(), self.plans[side.other()].stops(action));
        Fall { side, action, ability_bits, meets_block, checks, swing }
    }
}

impl Arena {
    /// Nothing, if a tactic keeps notes or a formula fails. The steps then do the one, or tell of
    /// the other if the fight really comes to it.
    #[inline(always)]
    pub(super) fn at_one_go(
        &self,
        state: &mut State,
        mut dice: SeededDice,
        watch: &Watch,
    ) -> Option<Flow> {
        if self.remembers || state.phase != Phase::Planning(Side::A) {
            return None;
        }
        let tables = self.worked_out.for_sampling.get_or_init(|| SamplingTables::new(&self.sides));
        let (by_round, table) = (&tables.chances, &tables.attacks);
        let plans = BySide([
            self.by_tactic(state, Side::A, &mut dice, watch).ok()?,
            self.by_tactic(state, Side::B, &mut dice, watch).ok()?,
        ]);
        let round = Planned { start: RoundStart::of(state), plans };
        let chances = match by_round.known(round.start, plans) {
            Some(known) => known,
            None => self.learn_chances(round, by_round)?,
        };

        let (mut of_both, mut of_b) = (0, 0);
        // One loop for both sides has one end to guess at.
        let [a, b] = Side::BOTH.map(|side| u32::from(plans[side].0 & self.sides[side].attacks.0));
        let mut pending = a | b << u16::BITS;
        while pending != 0 {
            let place = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            let (side, action) = (Side::BOTH[place / 16 % 2], place % 16);
            let slot = (side.first(), action);
            let (checks, swing) =
                match chances[side].roll(slot, dice).zip(by_round.swings[side].roll(slot, dice)) {
                    Some(rolled) => rolled,
                    None => self.roll_precisely(round, side, action, dice)?,
                };
            let fall = round.fall((side, action), (checks, swing));
            let Aftermath(word) = match table.known(fall) {
                Some(known) => known,
                None => self.learn_aftermath(round, (side, action), (checks, swing), table)?,
            };
            (of_both, of_b) =
                (of_both + word, of_b + select_unpredictable(side == Side::B, word, 0));
        }
        let done = BySide([of_both - of_b, of_b].map(Aftermath));
        let drained = |side: Side| done[side].drain().attacker + done[side.other()].drain().target;
        let [a, b] = Side::BOTH;
        let energy = BySide([
            tables.energy_after(&self.sides[a], a, state.energy[a], drained(a))?,
            tables.energy_after(&self.sides[b], b, state.energy[b], drained(b))?,
        ]);
        state.health = BySide::from_fn(|side| {
            hurt(side.first(), state.health[side], done[side.other()].damage(), &mut Silent)
        });
        state.fumbled = done.map(Aftermath::has_fumble);
        Some(state.turn_round(energy))
    }

    fn attack_in(
        &self,
        Planned { start, plans }: Planned,
        side: Side,
        action: Move,
    ) -> Option<Attack<'_>> {
        let state = start.with_plans(Side::A, plans[Side::A], plans[Side::B]);
        Some(self.attack(&state, side, action, self.odds(&state, side, &mut Silent).ok()?))
    }

    /// All of a side's attacks in a round have the same.
    #[cold]
    #[inline(never)]
    fn learn_chances(
        &self,
        round: Planned,
        table: &ChancesByRound,
    ) -> Option<BySide<RoughChances>> {
        let of = |side| RoughChances::of(&self.attack_in(round, side, Move::Strike(Zone::Head))?);
        let chances = BySide([of(Side::A)?, of(Side::B)?]);
        table.keep(round.start, round.plans, chances);
        Some(chances)
    }

    #[cold]
    #[inline(never)]
    fn roll_precisely(
        &self,
        round: Planned,
        side: Side,
        action: usize,
        mut dice: SeededDice,
    ) -> Option<(usize, i32)> {
        let attack = self.attack_in(round, side, Move::at(action))?;
        let SwingRoll(swing) = SwingRoll::new(
            false,
            attack.attacker.fighter.skills.good_strike,
            attack.slot,
            &mut dice,
        );
        attack.every_check(&mut dice).ok().zip(swing)
    }

    #[cold]
    #[inline(never)]
    fn learn_aftermath(
        &self,
        round: Planned,
        attack: (Side, usize),
        rolled: (usize, i32),
        table: &AttackTable,
    ) -> Option<Aftermath> {
        let fall = round.fall(attack, rolled);
        table.learn(&self.attack_in(round, fall.side, Move::at(fall.action))?, fall)
    }
}
