//! The duel: initiative, then turns.

use std::cmp::Ordering;

use super::attack::{Faces, d20};
use super::damage::{DamagePart, DamageShare, roll_damage};
use super::fighter::{Fighter, MOST_POWERS, MOST_REPEATS, RollMode};
use super::settings::Settings;
use crate::actor::{Actor, BySide, Side};
use crate::engine::{
    Dice, EveryOutcome, Flow, NoAnswer, Purpose, Silent, Tone, Trace, Watch, explain, tell,
};
use crate::formula::Failure;
use crate::message::msg;
use crate::rules::turns::{Turn, coin};
use crate::rules::{checked, duel, end_part, hurt, report};

pub static INITIATIVE: Purpose = Purpose::new("initiative");
pub static RECHARGE: Purpose = Purpose::new("recharge");
/// The powers' dice come after those of every attack.
const FIRST_POWER_SLOT: usize = 1000;

pub struct Dnd5e {
    pub(super) sides: BySide<Combatant>,
}

/// A fighter made ready for one opponent.
pub struct Combatant {
    pub rules: Settings,
    pub fighter: Fighter,
    /// Every attack of a turn, as its place in the list and its number among its repeats.
    swings: Vec<(usize, usize)>,
    attacks: Vec<(Faces<Tone>, Vec<DamagePart>)>,
    powers: Vec<(Faces<bool>, Vec<DamagePart>)>,
    /// The expected damage of all the attacks, and of each power.
    attacks_worth: f64,
    powers_worth: Vec<f64>,
}

impl Combatant {
    pub fn new(
        rules: &Settings,
        fighter: &Fighter,
        foe: &Fighter,
        watch: &Watch,
    ) -> Result<Combatant, NoAnswer> {
        let repeats = fighter.attacks.iter().enumerate();
        let mut ready = Combatant {
            rules: rules.clone(),
            fighter: fighter.clone(),
            swings: repeats
                .flat_map(|(index, it)| (0..it.count.into()).map(move |nth| (index, nth)))
                .collect(),
            attacks: Vec::new(),
            powers: Vec::new(),
            attacks_worth: 0.0,
            powers_worth: Vec::new(),
        };
        for attack in &fighter.attacks {
            let harms = DamagePart::all(&attack.damage, true, foe, watch)?;
            let faces = rules.attack_faces(attack.bonus, foe.armor_class)?;
            let each = worth(rules, &harms, |key, dice| {
                DamageShare::of_attack(rules.roll_to_hit(
                    &faces,
                    fighter.attack_roll,
                    key,
                    dice,
                    &mut Silent,
                ))
            })?;
            ready.attacks_worth += f64::from(attack.count) * each;
            ready.attacks.push((faces, harms));
        }
        for power in &fighter.powers {
            let harms = DamagePart::all(&power.damage, false, foe, watch)?;
            let faces = rules.save_faces(foe.saves.bonus(power.save), power.dc)?;
            ready.powers_worth.push(worth(rules, &harms, |key, dice| {
                DamageShare::of_power(
                    power,
                    rules.roll_to_save(&faces, (power, foe), key, dice, &mut Silent),
                )
            })?);
            ready.powers.push((faces, harms));
        }
        Ok(ready)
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
        end_part(t);
        best.0
    }
}

/// The expected damage. It is taken a part at a time, or the outcomes of the parts would multiply.
fn worth(
    rules: &Settings,
    harms: &[DamagePart],
    force: impl Fn((Actor, usize), &mut EveryOutcome) -> DamageShare,
) -> Result<f64, Failure> {
    let key = (Side::A.first(), 0);
    let mean = |harm: &DamagePart| {
        EveryOutcome::mean(|dice| {
            harm.roll(rules, force(key, dice), key, dice, &mut Silent).map(f64::from)
        })
    };
    harms.iter().map(mean).sum()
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
    #[inline(always)]
    pub(super) fn advance(
        &self,
        state: &mut State,
        chosen: Option<Option<usize>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        let side = state.turn.now;
        match state.phase {
            Phase::Initiative => {
                state.turn = Turn::led_by(self.initiative(dice, t)?);
                state.phase = self.opening_phase(state.turn.now);
                Ok(Flow::Continue)
            }
            Phase::Upkeep => {
                self.upkeep(state, side, dice, t);
                state.phase = Phase::Choosing;
                Ok(Flow::Continue)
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

    fn initiative(&self, dice: &mut impl Dice, t: &mut impl Trace) -> Result<Side, Failure> {
        let totals = BySide::try_from_fn::<Failure>(|side| {
            let (roll, bonus) = (
                dice.draw(INITIATIVE.by(side.first(), 0), d20(RollMode::Normal)),
                self.sides[side].fighter.initiative,
            );
            let total = tell!(t, self.sides[side].rules.initiative(roll, bonus)? => "step-initiative", side);
            end_part(t);
            Ok(total)
        })?;
        let first = match totals[Side::A].cmp(&totals[Side::B]) {
            Ordering::Greater => Side::A,
            Ordering::Less => Side::B,
            Ordering::Equal => coin(dice, t),
        };
        t.event(Some(first.first()), Tone::Note, || msg!("event-first"));
        Ok(first)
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
            t.event(Some(side.first()), Tone::Note, || {
                msg!("event-regenerates", healed = after - before)
            });
        }
        for (index, power) in powers.iter().enumerate() {
            if let (Some(needed), 0) = (power.recharge, state.uses[side][index]) {
                let roll = dice.die(RECHARGE.by(side.first(), index), 1, 6);
                let ready = roll >= needed;
                state.uses[side][index] = ready.into();
                explain!(t, Published, "step-recharge", roll, needed => ready);
                t.event(Some(side.first()), Tone::Note, || {
                    msg!("event-recharge", power = &power.name, ready)
                });
            }
        }
    }

    #[inline(always)]
    fn attack(
        &self,
        state: &mut State,
        side: Side,
        swing: u8,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        let who = &self.sides[side];
        let Some(&(index, nth)) = who.swings.get(usize::from(swing)) else {
            explain!(t, House, "step-no-attacks" => 0);
            t.event(Some(side.first()), Tone::Note, || msg!("event-idle"));
            return Ok(self.end_turn(state));
        };
        let (attack, key) =
            (&who.fighter.attacks[index], (side.first(), index * MOST_REPEATS + nth));
        let (faces, harms) = &who.attacks[index];
        let tone = who.rules.roll_to_hit(faces, who.fighter.attack_roll, key, dice, t);
        let damage = roll_damage(&who.rules, harms, DamageShare::of_attack(tone), key, dice, t)?;
        hurt(&mut state.health, side.other(), damage, t);
        report(duel::blow(side, tone, damage), || (&attack.name).into(), false, t);
        if usize::from(swing) + 1 == who.swings.len() || state.health[side.other()] == 0 {
            return Ok(self.end_turn(state));
        }
        state.phase = Phase::Attacking(swing + 1);
        Ok(Flow::Continue)
    }

    fn unleash(
        &self,
        state: &mut State,
        side: Side,
        index: usize,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        let (who, foe, key) =
            (&self.sides[side], side.other(), (side.first(), FIRST_POWER_SLOT + index));
        let power = &who.fighter.powers[index];
        if power.uses.is_some() || power.recharge.is_some() {
            state.uses[side][index] -= 1;
        }
        let (faces, harms) = &who.powers[index];
        let mut saved =
            who.rules.roll_to_save(faces, (power, &self.sides[foe].fighter), key, dice, t);
        if !saved && state.legendary[foe] > 0 {
            state.legendary[foe] -= 1;
            saved = true;
            explain!(t, House, "step-legendary" => i32::from(state.legendary[foe]));
            checked("roll-legendary", || 1.0, true, t);
        }
        let force = DamageShare::of_power(power, saved);
        let damage = roll_damage(&who.rules, harms, force, key, dice, t)?;
        hurt(&mut state.health, foe, damage, t);
        let tone = if force == DamageShare::Nothing { Tone::Miss } else { Tone::Hit };
        t.blow(duel::blow(side, tone, damage), || {
            msg!("event-power", power = &power.name, saved, damage)
        });
        Ok(self.end_turn(state))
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
