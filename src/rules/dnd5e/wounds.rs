//! What follows from damage: lost concentration, falling, dying, and being healed.

use super::attack::d20;
use super::damage::Wound;
use super::simulator::Dnd5e;
use super::state::{Conditions, State, Vitality};
use super::strike::Save;
use super::terms::{AbilityScore, Condition, DamageKind, RollMode};
use crate::actor::Actor;
use crate::engine::{Blow, Dice, Purpose, Tone, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::msg;
use crate::rules::end_part;

pub static CONCENTRATION: Purpose = Purpose::new("concentration");
pub static FORTITUDE: Purpose = Purpose::new("fortitude");
pub static DEATH_SAVE: Purpose = Purpose::new("death_save");

/// So many successes make a creature stable, and so many failures kill it.
const DEATH_SAVES: u8 = 3;

/// A blow that has been dealt.
#[derive(Clone, Copy)]
pub struct Landed {
    pub blow: Blow,
    pub wound: Wound,
    /// The target's hit points.
    pub before: i32,
    pub kills: bool,
    /// Of its dice.
    pub slot: usize,
}

impl Dnd5e {
    #[inline(always)]
    pub(super) fn suffer(
        &self,
        state: &mut State,
        landed: &Landed,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        let target = landed.blow.target;
        let (fighter, member) = (self.fighter(target), &mut state.lineup[target]);
        if fighter.regeneration > 0 {
            member.regeneration_is_stopped |=
                fighter.regeneration_stopped_by.iter().any(|&kind| landed.wound.has(kind));
        }
        if member.purse.concentration().is_some() || !state.lineup.stands(target) {
            self.reel(state, landed, dice, t)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn reel(
        &self,
        state: &mut State,
        landed: &Landed,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        let Blow { attacker, target, damage, tone, .. } = landed.blow;
        let rules = &self.pairs[(attacker, target)].rules;
        let is_final =
            tone == Tone::Critical || landed.wound.has(DamageKind::Radiant) || landed.kills;
        if !state.lineup.stands(target) && self.fighter(target).undead_fortitude && !is_final {
            let dc = tell!(t, rules.fortitude_dc(damage)? => "step-fortitude-dc");
            let saved = self.endures(state, landed, (dc, &FORTITUDE), dice, t)?;
            state.lineup.swap_life(target, saved.into());
            t.event(Some(target), Tone::Note, || msg!("event-fortitude", saved));
        }
        if !state.lineup.stands(target) {
            self.fall(state, landed, t);
        } else if let Some(cast) = state.lineup[target].purse.concentration() {
            let dc = tell!(t, rules.concentration_dc(damage)? => "step-concentration-dc");
            let saved = self.endures(state, landed, (dc, &CONCENTRATION), dice, t)?;
            let spell = &self.creatures[target].repertoire.deed(cast).name;
            t.event(Some(target), Tone::Note, || {
                msg!("event-concentration", spell = spell.clone(), saved)
            });
            if !saved {
                self.end_concentration(state, target, t);
            }
        }
        Ok(())
    }

    /// The target's Constitution save against what a blow has done.
    fn endures(
        &self,
        state: &mut State,
        landed: &Landed,
        (dc, purpose): (i32, &Purpose),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<bool, Failure> {
        let Blow { attacker, target, .. } = landed.blow;
        let save = Save { ability: AbilityScore::Constitution, dc, magical: false };
        self.sudden_save(
            state,
            (target, attacker),
            save,
            purpose.by(attacker, landed.slot),
            dice,
            t,
        )
    }

    fn fall(&self, state: &mut State, landed: &Landed, t: &mut impl Trace) {
        let (target, left_over) = (landed.blow.target, landed.blow.damage - landed.before);
        let (most, has_death_saves) =
            (self.fighter(target).hit_points, self.fighter(target).death_saves);
        let is_dead = !has_death_saves || left_over >= most || landed.kills;
        let member = &mut state.lineup[target];
        let was_held = std::mem::take(&mut member.conditions);
        member.vitality =
            if is_dead { Vitality::Dead } else { Vitality::Dying { successes: 0, failures: 0 } };
        member.has_dropped = true;
        if has_death_saves && !state.lineup.is_beaten(target.side) {
            explain!(t, Published, "step-left-over", left_over, most, slain = landed.kills => is_dead);
            t.event(Some(target), Tone::Fumble, || msg!("event-drops", is_dead));
        } else {
            state.lineup.tell_if_fallen(target, t);
        }
        if !state.lineup.is_beaten(target.side) {
            self.let_go(state, target, was_held, t);
        }
    }

    /// One who has fallen keeps up no spell, holds and frightens nobody, and is held by no spell.
    fn let_go(&self, state: &mut State, fallen: Actor, was_held: Conditions, t: &mut impl Trace) {
        self.end_concentration(state, fallen, t);
        if self.has_conditions {
            self.release(
                state,
                fallen,
                |it| matches!(it.condition, Condition::Frightened | Condition::Restrained),
                t,
            );
            was_held.holds().for_each(|hold| self.drop_idle_spell(state, hold.source));
        }
    }

    #[inline(never)]
    pub(super) fn death_save(
        &self,
        state: &mut State,
        actor: Actor,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) {
        let Vitality::Dying { mut successes, mut failures } = state.lineup[actor].vitality else {
            return;
        };
        let band = |roll: i32| [2, 10, 20].partition_point(|&least| least <= roll);
        let roll = dice.banded(DEATH_SAVE.by(actor, 0), d20(RollMode::Normal), band);
        explain!(t, Published, "step-d20", edge = "Normal" => roll);
        match band(roll) {
            0 => failures = (failures + 2).min(DEATH_SAVES),
            1 => failures += 1,
            _ => successes += 1,
        }
        let (vitality, result) = match (roll, successes, failures) {
            (20, ..) => (Vitality::Up, "Up"),
            (_, DEATH_SAVES, _) => (Vitality::Stable, "Stable"),
            (_, _, DEATH_SAVES) => (Vitality::Dead, "Dead"),
            _ => (Vitality::Dying { successes, failures }, "Dying"),
        };
        state.lineup[actor].vitality = vitality;
        state.lineup.swap_life(actor, (roll == 20).into());
        explain!(t, Published, "step-death-save", band = band(roll) => roll);
        end_part(t);
        let tone = if vitality == Vitality::Dead { Tone::Fumble } else { Tone::Note };
        t.event(Some(actor), tone, || {
            msg!(
                "event-death-save",
                roll,
                result,
                successes = i32::from(successes),
                failures = i32::from(failures)
            )
        });
    }

    /// An ally who is down and not dead. One who is dying comes before one who is stable.
    pub(super) fn fallen_ally(&self, state: &State, actor: Actor) -> Option<Actor> {
        let allies = (0..state.lineup.size(actor.side)).map(|member| actor.side.member(member));
        let down = allies
            .filter(|&it| !state.lineup.stands(it) && state.lineup[it].vitality != Vitality::Dead);
        down.min_by_key(|&it| state.lineup[it].vitality == Vitality::Stable)
    }

    /// Gives the hit points that are regained.
    pub(super) fn restore(&self, state: &mut State, actor: Actor, amount: i32) -> i32 {
        let before = state.lineup.life(actor);
        let regained = amount.min(self.fighter(actor).hit_points - before).max(0);
        if regained > 0 {
            state.lineup.swap_life(actor, before + regained);
            state.lineup[actor].vitality = Vitality::Up;
        }
        regained
    }
}
