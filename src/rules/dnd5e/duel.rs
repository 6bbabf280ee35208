//! The duel: initiative, then turns.

use std::cmp::Ordering;

use super::Dnd5e;
use super::attack::{Force, Harm, d20, roll_damage, roll_to_hit, roll_to_save};
use super::fighter::{Edge, Fighter, MOST_POWERS, MOST_REPEATS};
use crate::engine::{
    Blow, BySide, Dice, Every, Flow, Purpose, Side, Silent, Tone, Trace, explain, msg,
};
use crate::rules::turns::{Turn, coin};
use crate::rules::{hurt, report};

const INITIATIVE: Purpose = Purpose::new("initiative");
const RECHARGE: Purpose = Purpose::new("recharge");
/// The powers' dice come after those of every attack.
const FIRST_POWER_SLOT: usize = 1000;

/// A fighter made ready for one opponent.
pub struct Combatant {
    pub fighter: Fighter,
    /// Every attack of a turn, as its place in the list and its number among its repeats.
    swings: Vec<(usize, usize)>,
    attacks: Vec<Vec<Harm>>,
    powers: Vec<Vec<Harm>>,
    /// The expected damage of all the attacks, and of each power.
    attacks_worth: f64,
    powers_worth: Vec<f64>,
}

impl Combatant {
    pub fn new(fighter: &Fighter, foe: &Fighter) -> Combatant {
        let attacks =
            Vec::from_iter(fighter.attacks.iter().map(|it| Harm::all(&it.damage, true, foe)));
        let powers =
            Vec::from_iter(fighter.powers.iter().map(|it| Harm::all(&it.damage, false, foe)));
        let key = (Side::A, 0);
        // A part at a time, or the outcomes of the parts would multiply.
        let worth = |harms: &[Harm], force: &dyn Fn(&mut Every) -> Force| -> f64 {
            let mean = |harm: &Harm| {
                Every::mean(|dice| harm.roll(force(dice), key, dice, &mut Silent).into())
            };
            harms.iter().map(mean).sum()
        };
        let attacks_worth = fighter.attacks.iter().zip(&attacks).map(|(attack, harms)| {
            let roll = |dice: &mut Every| {
                roll_to_hit(
                    attack.bonus,
                    fighter.attack_roll,
                    foe.armor_class,
                    key,
                    dice,
                    &mut Silent,
                )
            };
            f64::from(attack.count) * worth(harms, &|dice| Force::of_attack(roll(dice)))
        });
        let powers_worth = fighter.powers.iter().zip(&powers).map(|(power, harms)| {
            worth(harms, &|dice| {
                Force::of_power(power, roll_to_save(power, foe, key, dice, &mut Silent))
            })
        });
        let repeats = fighter.attacks.iter().enumerate();
        Combatant {
            fighter: fighter.clone(),
            swings: repeats
                .flat_map(|(index, it)| (0..it.count.into()).map(move |nth| (index, nth)))
                .collect(),
            attacks_worth: attacks_worth.sum(),
            powers_worth: powers_worth.collect(),
            attacks,
            powers,
        }
    }

    /// The best ready power, if it is expected to do more than the attacks.
    #[inline]
    fn best_power(&self, uses: &Uses, t: &mut impl Trace) -> Option<usize> {
        let mut best = (None, self.attacks_worth);
        for (index, &worth) in
            self.powers_worth.iter().enumerate().filter(|(index, _)| uses[*index] > 0)
        {
            explain!(t, House, "step-worth", power = &self.fighter.powers[index].name, attacks = self.attacks_worth => worth);
            // A tie goes to the earlier, whichever way the floats fall.
            if worth > best.1 + 1e-9 {
                best = (Some(index), worth);
            }
        }
        best.0
    }
}

/// What is left of each power. One that recharges, or has no limit, has 1 while it is ready.
pub type Uses = [u8; MOST_POWERS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Initiative,
    Upkeep,
    Choosing,
    /// So many attacks into the turn.
    Attacking(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub phase: Phase,
    pub turn: Turn,
    pub health: BySide<i32>,
    pub uses: BySide<Uses>,
    pub legendary: BySide<u8>,
}

impl Dnd5e {
    /// `chosen` is a power, or else the attacks.
    #[inline]
    pub(super) fn advance(
        &self,
        state: &mut State,
        chosen: Option<Option<usize>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Flow {
        let side = state.turn.now;
        match state.phase {
            Phase::Initiative => {
                state.turn = Turn::led_by(self.initiative(dice, t));
                state.phase = self.opening_phase(state.turn.now);
                Flow::Continue
            }
            Phase::Upkeep => {
                self.upkeep(state, side, dice, t);
                state.phase = Phase::Choosing;
                Flow::Continue
            }
            Phase::Choosing => {
                match chosen.unwrap_or_else(|| self.sides[side].best_power(&state.uses[side], t)) {
                    Some(power) => self.unleash(state, side, power, dice, t),
                    None => self.attack(state, side, 0, dice, t),
                }
            }
            Phase::Attacking(swing) => self.attack(state, side, swing, dice, t),
        }
    }

    fn initiative(&self, dice: &mut impl Dice, t: &mut impl Trace) -> Side {
        let totals = BySide::from_fn(|side| {
            let (roll, bonus) = (
                dice.draw(INITIATIVE.by(side, 0), d20(Edge::Normal)),
                self.sides[side].fighter.initiative,
            );
            explain!(t, Published, "step-initiative", side, roll, bonus => roll + bonus);
            roll + bonus
        });
        let first = match totals[Side::A].cmp(&totals[Side::B]) {
            Ordering::Greater => Side::A,
            Ordering::Less => Side::B,
            Ordering::Equal => coin(dice, t),
        };
        t.event(Some(first), Tone::Note, || msg!("event-first"));
        first
    }

    #[inline]
    fn opening_phase(&self, side: Side) -> Phase {
        let fighter = &self.sides[side].fighter;
        let has_upkeep =
            fighter.regeneration > 0 || fighter.powers.iter().any(|power| power.recharge.is_some());
        if has_upkeep { Phase::Upkeep } else { Phase::Choosing }
    }

    fn upkeep(&self, state: &mut State, side: Side, dice: &mut impl Dice, t: &mut impl Trace) {
        let Fighter { hit_points: most, regeneration, ref powers, .. } = self.sides[side].fighter;
        let before = state.health[side];
        let after = (before + regeneration).min(most);
        if after > before {
            state.health[side] = after;
            explain!(t, Published, "step-regenerate", before, regeneration, most => after);
            t.event(Some(side), Tone::Note, || msg!("event-regenerates", healed = after - before));
        }
        for (index, power) in powers.iter().enumerate() {
            if let (Some(needed), 0) = (power.recharge, state.uses[side][index]) {
                let roll = dice.die(RECHARGE.by(side, index), 1, 6);
                let ready = roll >= needed;
                state.uses[side][index] = ready.into();
                explain!(t, Published, "step-recharge", roll, needed => ready);
                t.event(Some(side), Tone::Note, || {
                    msg!("event-recharge", power = &power.name, ready)
                });
            }
        }
    }

    #[inline]
    fn attack(
        &self,
        state: &mut State,
        side: Side,
        swing: u8,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Flow {
        let (who, target) = (&self.sides[side], &self.sides[side.other()].fighter);
        let Some(&(index, nth)) = who.swings.get(usize::from(swing)) else {
            explain!(t, House, "step-no-attacks" => 0);
            t.event(Some(side), Tone::Note, || msg!("event-idle"));
            return self.end_turn(state);
        };
        let (attack, key) = (&who.fighter.attacks[index], (side, index * MOST_REPEATS + nth));
        let tone =
            roll_to_hit(attack.bonus, who.fighter.attack_roll, target.armor_class, key, dice, t);
        let damage = roll_damage(&who.attacks[index], Force::of_attack(tone), key, dice, t);
        hurt(&mut state.health, side.other(), damage, t);
        report(Blow { attacker: side, tone, damage }, || (&attack.name).into(), t);
        if usize::from(swing) + 1 == who.swings.len() || state.health[side.other()] == 0 {
            return self.end_turn(state);
        }
        state.phase = Phase::Attacking(swing + 1);
        Flow::Continue
    }

    fn unleash(
        &self,
        state: &mut State,
        side: Side,
        index: usize,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Flow {
        let (who, foe, key) = (&self.sides[side], side.other(), (side, FIRST_POWER_SLOT + index));
        let power = &who.fighter.powers[index];
        if power.uses.is_some() || power.recharge.is_some() {
            state.uses[side][index] -= 1;
        }
        let mut saved = roll_to_save(power, &self.sides[foe].fighter, key, dice, t);
        if !saved && state.legendary[foe] > 0 {
            state.legendary[foe] -= 1;
            saved = true;
            explain!(t, House, "step-legendary" => i32::from(state.legendary[foe]));
        }
        let force = Force::of_power(power, saved);
        let damage = roll_damage(&who.powers[index], force, key, dice, t);
        hurt(&mut state.health, foe, damage, t);
        let tone = if force == Force::Nothing { Tone::Miss } else { Tone::Hit };
        t.blow(Blow { attacker: side, tone, damage }, || {
            msg!("event-power", power = &power.name, saved, damage)
        });
        self.end_turn(state)
    }

    #[inline]
    fn end_turn(&self, state: &mut State) -> Flow {
        let side = state.turn.now;
        if state.health[side.other()] == 0 {
            return Flow::Won(side);
        }
        state.phase = self.opening_phase(side.other());
        state.turn.pass()
    }
}
