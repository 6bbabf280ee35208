//! Advantage and disadvantage, and the saving throw that every rule shares.

use super::actions::Opening;
use super::attack::Faces;
use super::simulator::Dnd5e;
use super::state::State;
use super::strike::{AttackRoll, Save};
use super::terms::{AbilityScore, Condition, RollMode};
use crate::actor::Actor;
use crate::engine::{Dice, RollKey, Trace, explain};
use crate::formula::Failure;
use crate::message::{Message, list, msg, term};
use crate::rules::checked;

#[derive(Clone, Copy)]
enum Cause {
    Always,
    PackTactics,
    Own(Condition),
    Targets(Condition),
}

impl Cause {
    fn describe(self) -> Message {
        match self {
            Cause::Always => msg!("cause-always"),
            Cause::PackTactics => msg!("cause-pack-tactics"),
            Cause::Own(condition) => msg!("cause-own", condition = term(condition)),
            Cause::Targets(condition) => msg!("cause-targets", condition = term(condition)),
        }
    }
}

impl Dnd5e {
    #[inline]
    pub(super) fn attack_edge(
        &self,
        state: &State,
        (actor, target): (Actor, Actor),
        attack: &AttackRoll,
        t: &mut impl Trace,
    ) -> RollMode {
        let fighter = self.fighter(actor);
        let (own, foes) = (&state.lineup[actor].conditions, &state.lineup[target].conditions);
        let in_pack = fighter.pack_tactics && state.has_able_ally(actor);
        if own.is_empty() && foes.is_empty() && !in_pack {
            return fighter.attack_roll;
        }
        let always = |edge| (fighter.attack_roll == edge).then_some(Cause::Always).into_iter();
        // A ranged attack does not count as within five feet.
        let prone = |ranged| {
            (foes.has(Condition::Prone) && attack.ranged == ranged)
                .then_some(Cause::Targets(Condition::Prone))
        };
        let helps = always(RollMode::Advantage)
            .chain(in_pack.then_some(Cause::PackTactics))
            .chain(prone(false));
        let helps = helps.chain(foes.all().filter(|it| it.exposes()).map(Cause::Targets));
        let hinders = always(RollMode::Disadvantage)
            .chain(prone(true))
            .chain(own.all().filter(|it| it.hampers()).map(Cause::Own));
        let [is_helped, is_hindered] =
            [helps.clone().next(), hinders.clone().next()].map(|it| it.is_some());
        explain!(t, Published, "step-advantage", is_cancelled = is_hindered => list(helps.map(Cause::describe)), if is_helped);
        explain!(t, Published, "step-disadvantage", is_cancelled = is_helped => list(hinders.map(Cause::describe)), if is_hindered);
        RollMode::of(is_helped, is_hindered)
    }

    /// Whether a weapon's hit would get the damage that is added once a turn.
    #[inline]
    pub(super) fn has_opening(
        &self,
        state: &State,
        actor: Actor,
        attack: &AttackRoll,
        edge: RollMode,
    ) -> bool {
        self.fighter(actor).once_a_turn.as_ref().is_some_and(|added| match (added.needs, edge) {
            (Opening::AnyHit, _) => true,
            (Opening::SneakAttack, _) if !attack.finesse && !attack.ranged => false,
            (Opening::SneakAttack, RollMode::Advantage) => true,
            (Opening::SneakAttack, RollMode::Disadvantage) => false,
            (Opening::SneakAttack | Opening::AllyNear, _) => state.has_able_ally(actor),
        })
    }

    /// Nothing, if the save fails without a roll.
    #[inline]
    pub(super) fn save_edge(&self, state: &State, saver: Actor, save: Save) -> Option<RollMode> {
        let conditions = &state.lineup[saver].conditions;
        let is_bodily = matches!(save.ability, AbilityScore::Strength | AbilityScore::Dexterity);
        let is_held =
            save.ability == AbilityScore::Dexterity && conditions.has(Condition::Restrained);
        let edge = RollMode::of(save.magical && self.fighter(saver).magic_resistance, is_held);
        (!(is_bodily && conditions.incapacitate())).then_some(edge)
    }

    /// `faces` are those of this saver and this save.
    #[inline]
    pub(super) fn saving_throw(
        &self,
        state: &mut State,
        (saver, source): (Actor, Actor),
        (save, faces): (Save, &Faces<bool>),
        key: RollKey<'_>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> bool {
        let saved = match self.save_edge(state, saver, save) {
            Some(edge) => self.pairs[(source, saver)].rules.roll_to_save(
                faces,
                (save.ability, edge),
                key,
                dice,
                t,
            ),
            None => {
                explain!(t, Published, "step-save-fails", ability = term(save.ability) => false);
                checked("roll-save", || 0.0, false, t);
                false
            }
        };
        let left = &mut state.lineup[saver].legendary_resistance;
        if saved || *left == 0 {
            return saved;
        }
        *left -= 1;
        explain!(t, House, "step-legendary" => i32::from(*left));
        checked("roll-legendary", || 1.0, true, t);
        true
    }

    /// As [`Dnd5e::saving_throw`], against a DC that was not known beforehand.
    #[inline(never)]
    pub(super) fn sudden_save(
        &self,
        state: &mut State,
        (saver, source): (Actor, Actor),
        save: Save,
        key: RollKey<'_>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<bool, Failure> {
        let faces = self.pairs[(source, saver)]
            .rules
            .save_faces(self.fighter(saver).saves.bonus(save.ability), save.dc)?;
        Ok(self.saving_throw(state, (saver, source), (save, &faces), key, dice, t))
    }
}
