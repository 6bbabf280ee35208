//! The duel: each round both fighters make one attack, at the same time.

use strum::VariantNames;

use super::check::{Degree, fumbles};
use super::damage::{Body, Impact, SwingRoll};
use super::fighter::{Attack, AttackStyle, Fighter, Tactic};
use super::settings::Settings;
use super::zone::Zone;
use crate::actor::{BySide, Side};
use crate::engine::{Dice, Flow, Memo, Purpose, Tone, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{Source, msg, term};
use crate::rules::{duel, end_part, hurt, roll_for};

static ATTACK: Purpose = Purpose::of_tactic("attack");
pub static ZONE: Purpose = Purpose::new("zone");
pub static HIT: Purpose = Purpose::new("hit");
pub static CRITICAL: Purpose = Purpose::new("critical");

pub struct Layers {
    pub(super) sides: BySide<Combatant>,
}

/// A fighter made ready for one opponent.
pub struct Combatant {
    pub rules: Settings,
    pub fighter: Fighter,
    body: Body,
    /// By attack, zone and swing.
    damage: Memo,
}

impl Combatant {
    pub fn new(rules: Settings, fighter: Fighter) -> Combatant {
        let body = Body { layers: fighter.armor.clone(), resistances: fighter.resistances.clone() };
        let damage = Memo::new(fighter.attacks.len() * Zone::ALL.len() * SwingRoll::WAYS);
        Combatant { rules, fighter, body, damage }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    pub attack: u8,
    pub aim: Option<Zone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Choosing(Side),
    Attacking(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub phase: Phase,
    pub health: BySide<i32>,
    pub off_balance: BySide<bool>,
    /// People's choices. A tactic chooses as it attacks, which keeps the states few.
    chosen: BySide<Option<Choice>>,
    fumbled: BySide<bool>,
}

impl State {
    #[inline]
    pub fn new_round(health: BySide<i32>, off_balance: BySide<bool>) -> State {
        State {
            phase: Phase::Choosing(Side::A),
            health,
            off_balance,
            chosen: BySide::default(),
            fumbled: BySide::default(),
        }
    }
}

impl Layers {
    #[inline(always)]
    pub(super) fn advance(
        &self,
        state: &mut State,
        chosen: Option<Choice>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        match state.phase {
            Phase::Choosing(side) => {
                state.chosen[side] = chosen;
                state.phase = if side == Side::A {
                    Phase::Choosing(Side::B)
                } else {
                    Phase::Attacking(Side::A)
                };
            }
            Phase::Attacking(side) => {
                let choice =
                    state.chosen[side].take().unwrap_or_else(|| self.by_tactic(side, dice));
                self.attack(state, side, choice, dice, t)?;
                if side == Side::B {
                    *state = State::new_round(state.health, state.fumbled);
                    return Ok(duel::after_round(state.health));
                }
                state.phase = Phase::Attacking(Side::B);
            }
        }
        Ok(Flow::Continue)
    }

    #[inline]
    fn by_tactic(&self, side: Side, dice: &mut impl Dice) -> Choice {
        let Fighter { attacks, tactic, aim, .. } = &self.sides[side].fighter;
        let attack = if *tactic == Tactic::Random {
            dice.pick(ATTACK.by(side.first(), 0), attacks.len())
        } else {
            0
        };
        Choice { attack: attack as u8, aim: *aim }
    }

    /// The effective skill, and its chance.
    #[inline(always)]
    pub(super) fn odds(
        &self,
        state: &State,
        side: Side,
        attack: &Attack,
        t: &mut impl Trace,
    ) -> Result<(f64, f64), Failure> {
        let (evasion, off_balance) =
            (self.sides[side.other()].fighter.evasion, state.off_balance[side.other()]);
        let rules = &self.sides[side].rules;
        let skill = tell!(t, rules.effective_skill(attack.skill, evasion, off_balance)? => "step-effective-skill",
            name = &attack.name, opening = if off_balance { rules.off_balance } else { 0 });
        Ok((skill, rules.chance_on_curve(skill, t)?))
    }

    #[inline(always)]
    fn attack<T: Trace>(
        &self,
        state: &mut State,
        side: Side,
        choice: Choice,
        dice: &mut impl Dice,
        t: &mut T,
    ) -> Result<(), Failure> {
        let (who, key) = (&self.sides[side], (side.first(), 0));
        let (rules, fighter) = (&who.rules, &who.fighter);
        let attack = &fighter.attacks[usize::from(choice.attack)];
        let (skill, chance) = self.odds(state, side, attack, t)?;
        let check =
            roll_for("roll-hit", Source::Published, HIT.by(side.first(), 0), chance, dice, t);
        if !check.passed {
            let (own, weapon) =
                (fighter.criticals.critical_failure, attack.criticals.critical_failure);
            let percent = tell!(t, rules.fumble_share(own, weapon)? => "step-critical-share", own, weapon,
                what = msg!("roll-fumble"), base = rules.critical_failure; if own != 0.0 || weapon != 0.0);
            let critical = fumbles(percent, key, dice, t);
            rules.show_degree(skill, Degree { check, critical, talent: 0.0 }, t);
            state.fumbled[side] = critical;
            let (tone, what) = (if critical { Tone::Fumble } else { Tone::Miss }, &attack.name);
            t.blow(duel::blow(side, tone, 0), || match (critical, attack.style) {
                (false, _) => msg!("event-miss", what, zoned = false),
                (true, AttackStyle::Spell) => msg!("event-distorted", what),
                (true, _) => msg!("event-left-open", what),
            });
            return Ok(());
        }

        let (own, weapon) = (fighter.criticals.critical_success, attack.criticals.critical_success);
        let percent = tell!(t, rules.critical_share(own, weapon)? => "step-critical-share", own, weapon,
            what = msg!("roll-critical"), base = rules.critical_success; if own != 0.0 || weapon != 0.0);
        let critical = roll_for(
            "roll-critical",
            Source::Published,
            CRITICAL.by(side.first(), 0),
            percent / 100.0,
            dice,
            t,
        )
        .passed;
        rules.show_degree(skill, Degree { check, critical, talent: fighter.talent }, t);
        let zone = choice
            .aim
            .unwrap_or_else(|| Zone::ALL[dice.among(ZONE.by(side.first(), 0), Zone::VARIANTS)]);
        explain!(t, House, "step-zone", aimed = choice.aim.is_some() => term(zone));
        end_part(t);
        t.scene(|scene| scene.struck.push((side.other().first(), zone.id())));
        let twice = match attack.style {
            AttackStyle::Melee => fighter.good_strike,
            AttackStyle::Ranged => fighter.good_shot,
            AttackStyle::Spell => false,
        };
        let swing = SwingRoll::new(critical, twice, key, dice);
        let place =
            (usize::from(choice.attack) * Zone::ALL.len() + zone as usize) * SwingRoll::WAYS;
        let damage = who.damage.recall(place + swing.index(), t, |t| {
            let impact = Impact {
                rules,
                delivery: &attack.delivery,
                body: &self.sides[side.other()].body,
                zone,
                swing: rules.swing_from(swing, twice, t)?,
                extra_power: 0,
                pierced: None,
                zone_factor: rules.zone_factor[zone],
            };
            let passed = impact.passes(|| msg!("weapon-named", name = &attack.name), t)?;
            rules.wound(passed, impact.zone_factor, t)
        })?;
        hurt(&mut state.health, side.other(), damage, t);
        let blow = duel::blow(side, Tone::of_hit(critical), damage);
        t.blow(blow, || {
            msg!("event-wound", what = &attack.name, zone = term(zone), damage, critical)
        });
        Ok(())
    }
}
