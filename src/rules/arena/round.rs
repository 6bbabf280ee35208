//! A round: both sides plan in secret, the attacks fall one by one, and energy is settled.

use super::Arena;

use super::energy::StrikeResult;
use super::plan::{Move, Plan};
use super::settings::Drain;
use super::state::{Cast, DUEL, Phase, State};
use super::strike::{Attack, HitChance, HitInputs};
use crate::actor::{BySide, Side};
use crate::engine::{Blow, Dice, EnergyDrain, Flow, NoAnswer, Silent, Tone, Trace, Watch};
use crate::formula::Failure;
use crate::message::{Arg, Message, msg, term};
use crate::rules::{blow, hurt, sum_up};

use crate::rules::layers::zone::Zone;

impl Arena {
    #[inline(always)]
    pub(super) fn advance(
        &self,
        state: &mut State,
        chosen: Option<Plan>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
        watch: &Watch,
    ) -> Result<Flow, NoAnswer> {
        match state.phase {
            Phase::Planning(side) => {
                let who = &self.sides[side];
                let plan = match chosen {
                    Some(plan) => plan,
                    None => self.by_tactic(state, side, dice, watch)?,
                };
                state.plans[side] = plan;
                state.pending[side] = Plan(plan.0 & who.attacks.0);
                if side == Side::A {
                    state.phase = Phase::Planning(Side::B);
                    return Ok(Flow::Continue);
                }
                state.phase = Phase::Resolving;
                if self.remembers {
                    self.remember_plans(state, watch)?;
                }
                state.odds = BySide([
                    self.odds(state, Side::A, &mut Silent)?,
                    self.odds(state, Side::B, &mut Silent)?,
                ]);
                Side::BOTH
                    .into_iter()
                    .try_for_each(|side| self.reveal(state, side, (DUEL, true), t))?;
            }
            Phase::Resolving => {
                let side =
                    if state.pending[Side::A] == Plan::default() { Side::B } else { Side::A };
                if let Some(action) = state.pending[side].first() {
                    state.pending[side] = state.pending[side].without(action);
                    let tone = self.carry_out(state, DUEL, side, action, dice, t)?;
                    if let (true, Move::Strike(zone)) = (self.has_habits, action) {
                        state.memory.aftermath.note_strike(side, zone, tone);
                    }
                }
            }
        }
        Ok(if state.pending == BySide::default() { self.settle(state, t)? } else { Flow::Continue })
    }

    /// For all of a side's attacks, as things stood when the round began.
    #[inline(always)]
    pub(super) fn odds(
        &self,
        state: &State,
        side: Side,
        t: &mut impl Trace,
    ) -> Result<HitChance, Failure> {
        self.odds_in(state, DUEL, side, t)
    }

    #[inline(always)]
    fn odds_in(
        &self,
        state: &State,
        cast: Cast,
        side: Side,
        t: &mut impl Trace,
    ) -> Result<HitChance, Failure> {
        let foe = side.other();
        let (attacker, target) = (&self.sides[side], &self.sides[foe]);
        let stats = attacker.stats(state.plans[side]);
        let mut influence = |side: Side| {
            let (who, energy) = (&self.sides[side], state.energy[side]);
            let work = |t: &mut _| who.fighter.influence(&who.rules, energy, Some(cast[side]), t);
            t.recall(Ok(who.costs_at(energy)?.influence), work)
        };
        let aim = HitInputs {
            accuracy: stats.accuracy,
            influence: influence(side)?,
            evasion: target.stats(state.plans[foe]).evasion,
            target_influence: influence(foe)?,
            off_balance: state.off_balance[foe],
        };
        let odds = attacker.rules.odds(aim, t)?;
        t.scene(|scene| {
            let (fighter, rules) = (&attacker.fighter, &attacker.rules);
            let fresh = fighter
                .influence(rules, fighter.energy, None, &mut Silent)
                .and_then(|influence| rules.odds(HitInputs { influence, ..aim }, &mut Silent));
            let chance = |odds: HitChance| odds.hit.0.clamp(0.0, 1.0);
            scene.chance_lost_to_tiredness =
                fresh.map_or(0.0, |fresh| chance(fresh) - chance(odds));
        });
        Ok(odds)
    }

    /// One of the side's planned strikes or arrows.
    #[inline]
    pub(super) fn attack(
        &self,
        state: &State,
        side: Side,
        action: Move,
        odds: HitChance,
    ) -> Attack<'_> {
        let foe = side.other();
        let (attacker, target) = (&self.sides[side], &self.sides[foe]);
        let (weapons, zone, is_strike) = match action {
            Move::Ability(slot) => (attacker.arrows[slot].as_slice(), Zone::Torso, false),
            Move::Strike(zone) | Move::Block(zone) => (attacker.hands.as_slice(), zone, true),
        };
        Attack {
            rules: &attacker.rules,
            attacker,
            target,
            plan: state.plans[side],
            odds,
            slot: (side.first(), action.index()),
            weapons,
            zone,
            meets_block: state.plans[foe].stops(action.index()),
            is_strike,
        }
    }

    #[inline(always)]
    pub(super) fn carry_out(
        &self,
        state: &mut State,
        cast: Cast,
        side: Side,
        action: Move,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Tone, Failure> {
        let (attacker, foe) = (&self.sides[side], side.other());
        let odds = t.recall(Ok(state.odds[side]), |t| self.odds_in(state, cast, side, t))?;
        let attack =
            Attack { slot: (cast[side], action.index()), ..self.attack(state, side, action, odds) };
        let landing = attack.resolve(dice, t)?;
        let (tone, damage) = landing.tone_and_damage();
        state.fumbled[side] |= tone == Tone::Fumble;
        state.health[foe] = hurt(cast[foe], state.health[foe], damage, t);

        if let Move::Ability(slot) = action {
            attacker.fighter.explain_arrow_energy(&attacker.rules, slot, t);
        }
        let Drain { attacker: spent, target: lost } = attacker.drain_of(action, landing, t)?;
        state.drained[side] += spent;
        state.drained[foe] += lost;
        sum_up(|| msg!("part-energy", attacker = cast[side], spent, target = cast[foe], lost), t);
        t.scene(|scene| {
            let zone = match action {
                Move::Strike(zone) | Move::Block(zone) => zone,
                Move::Ability(_) => Zone::Torso,
            };
            scene.struck.push((cast[foe], zone.id()));
            state.show_blocks(cast, scene);
        });

        let energy = EnergyDrain { spent, taken: lost };
        t.blow(Blow { energy, ..blow(cast[side], cast[foe], tone, damage) }, || {
            let what = match action {
                Move::Ability(slot) => attacker.fighter.abilities[slot].name().into(),
                Move::Strike(zone) | Move::Block(zone) => term(zone),
            };
            report(what, !matches!(action, Move::Ability(_)), landing)
        });
        Ok(tone)
    }

    #[inline(always)]
    fn settle(&self, state: &mut State, t: &mut impl Trace) -> Result<Flow, Failure> {
        let mut energy = state.energy;
        for side in Side::BOTH {
            energy[side] =
                self.sides[side].settle(side.first(), energy[side], state.drained[side], t)?;
        }
        t.event(None, Tone::Note, || {
            msg!(
                "event-energy",
                a = Side::A,
                b = Side::B,
                before_a = state.energy[Side::A],
                after_a = energy[Side::A],
                before_b = state.energy[Side::B],
                after_b = energy[Side::B]
            )
        });
        Ok(state.turn_round(energy))
    }
}

fn report(what: Arg, zoned: bool, landing: StrikeResult) -> Message {
    match landing {
        StrikeResult::Missed { fumbled: true } => msg!("event-fumble", what, zoned),
        StrikeResult::Missed { .. } => msg!("event-miss", what, zoned),
        StrikeResult::Blocked => msg!("event-blocked", what),
        StrikeResult::Hit { broke_block, critical, pierced, damage } => {
            msg!("event-strike", what, zoned, damage, critical, broke_block, pierced)
        }
    }
}
