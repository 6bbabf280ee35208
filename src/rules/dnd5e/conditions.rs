//! Conditions and concentration: how each begins, and how it ends.

use super::deed::{Cost, Keep};
use super::simulator::Dnd5e;
use super::state::{Hold, State};
use super::strike::Effect;
use super::terms::Condition;
use crate::actor::Actor;
use crate::engine::{Dice, Purpose, Tone, Trace, explain};
use crate::formula::Failure;
use crate::message::{msg, term};

pub static RECOVERY: Purpose = Purpose::new("recovery");

impl Dnd5e {
    #[inline]
    pub(super) fn is_immune(&self, target: Actor, effect: Effect) -> bool {
        self.fighter(target).condition_immunities.contains(&effect.condition)
    }

    #[inline(never)]
    pub(super) fn inflict(
        &self,
        state: &mut State,
        (source, target): (Actor, Actor),
        effect: Effect,
        t: &mut impl Trace,
    ) {
        let Effect { condition, turns, ended_by, .. } = effect;
        if self.is_immune(target, effect) {
            explain!(t, Published, "step-condition-immune" => term(condition));
            return t.event(Some(target), Tone::Note, || {
                msg!("event-immune-to", condition = term(condition))
            });
        }
        let earlier =
            state.lineup[target].conditions.holds().find(|it| it.effect.condition == condition);
        state.lineup[target].conditions.add(Hold { effect, source });
        let until = match (condition, ended_by, turns) {
            (Condition::Prone, ..) => "Stands",
            (_, Some(_), _) => "Saves",
            (.., Some(_)) => "Turns",
            _ => "End",
        };
        explain!(t, if condition == Condition::Prone { House } else { Published }, "step-condition", until,
            turns = i32::from(turns.unwrap_or(0)), dc = ended_by.map_or(0, |save| save.dc)
            => term(condition));
        t.event(Some(target), Tone::Note, || msg!("event-condition", condition = term(condition)));
        if let Some(earlier) = earlier.filter(|it| it.source != source) {
            self.drop_idle_spell(state, earlier.source);
        }
        if condition.incapacitates() {
            self.end_concentration(state, target, t);
        }
    }

    fn lift(&self, state: &mut State, actor: Actor, hold: Hold, t: &mut impl Trace) {
        let condition = hold.effect.condition;
        state.lineup[actor].conditions.remove(condition);
        t.event(Some(actor), Tone::Note, || msg!("event-recovers", condition = term(condition)));
        self.drop_idle_spell(state, hold.source);
    }

    /// Ends those of a creature's holds on its opponents that pass the test.
    #[inline(never)]
    pub(super) fn release(
        &self,
        state: &mut State,
        source: Actor,
        ends: fn(Effect) -> bool,
        t: &mut impl Trace,
    ) {
        let foes = source.side.other();
        for victim in state.lineup.standing()[foes].iter().map(|member| foes.member(member)) {
            for hold in state.lineup[victim]
                .conditions
                .holds()
                .filter(|it| it.source == source && ends(it.effect))
            {
                explain!(t, Reading, "step-released", by_concentration = hold.effect.by_concentration => source);
                self.lift(state, victim, hold, t);
            }
        }
    }

    /// Its caller has told of the cause.
    pub(super) fn end_concentration(&self, state: &mut State, caster: Actor, t: &mut impl Trace) {
        if state.lineup[caster].purse.kept[Keep::ByConcentration as usize].take().is_some() {
            self.release(state, caster, |effect| effect.by_concentration, t);
        }
    }

    /// A spell that holds nobody any more, and does nothing else, needs no concentration.
    #[inline]
    pub(super) fn drop_idle_spell(&self, state: &mut State, caster: Actor) {
        let Some(cast) = state.lineup[caster].purse.concentration() else { return };
        let (repertoire, foes) = (&self.creatures[caster].repertoire, caster.side.other());
        let is_held = |member| {
            state.lineup[foes.member(member)]
                .conditions
                .holds()
                .any(|it| it.source == caster && it.effect.by_concentration)
        };
        let lasts = repertoire.deed(cast).swings().is_empty()
            || repertoire.deeds.iter().any(|deed| deed.cost == Cost::Kept(cast));
        if !lasts && !state.lineup.standing()[foes].iter().any(is_held) {
            state.lineup[caster].purse.kept[Keep::ByConcentration as usize] = None;
        }
    }

    /// At the start of a turn, unless it cannot move.
    pub(super) fn stand_up(&self, state: &mut State, actor: Actor, t: &mut impl Trace) {
        let conditions = &mut state.lineup[actor].conditions;
        if conditions.has(Condition::Prone)
            && !conditions.incapacitate()
            && !conditions.has(Condition::Restrained)
        {
            conditions.remove(Condition::Prone);
            explain!(t, House, "step-stands" => term(Condition::Prone));
            t.event(Some(actor), Tone::Note, || msg!("event-stands-up"));
        }
    }

    /// At the end of a turn.
    #[inline(never)]
    pub(super) fn recover(
        &self,
        state: &mut State,
        actor: Actor,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        for mut hold in state.lineup[actor]
            .conditions
            .holds()
            .filter(|it| it.effect.condition != Condition::Prone)
        {
            let condition = hold.effect.condition;
            hold.effect.turns = hold.effect.turns.map(|turns| turns - 1);
            if hold.effect.turns == Some(0) {
                explain!(t, Published, "step-wears-off" => term(condition));
                self.lift(state, actor, hold, t);
                continue;
            }
            state.lineup[actor].conditions.add(hold);
            let Some(save) = hold.effect.ended_by else { continue };
            if self.sudden_save(
                state,
                (actor, hold.source),
                save,
                RECOVERY.by(actor, condition as usize),
                dice,
                t,
            )? {
                self.lift(state, actor, hold, t);
            } else {
                t.event(Some(actor), Tone::Note, || {
                    msg!("event-stays", condition = term(condition))
                });
            }
        }
        Ok(())
    }
}
