//! The fight: initiative, then turns, with legendary actions between them.

use super::attack::d20;
use super::fighter::Fighter;
use super::simulator::Dnd5e;
use super::state::{Phase, State, Turn, Vitality};
use super::terms::RollMode;
use crate::actor::Actor;
use crate::engine::{Aimed, Dice, Flow, Purpose, Silent, Tone, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{list, msg, term};
use crate::rules::end_part;
use crate::rules::turns::Turns;

pub static INITIATIVE: Purpose = Purpose::new("initiative");
pub static RECHARGE: Purpose = Purpose::new("recharge");

/// More than the deeds of one turn. A legendary action's serial goes by whose turn it follows.
const FIRST_LEGENDARY_SERIAL: u8 = 32;

impl Dnd5e {
    /// `chosen` is the place of a deed.
    #[inline]
    pub(super) fn advance(
        &self,
        state: &mut State,
        chosen: Option<Aimed<u16>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        match state.phase {
            Phase::Initiative => {
                state.turns = self.initiative(state, dice, t)?;
                self.open_turn(state);
                return Ok(Flow::Continue);
            }
            Phase::Upkeep => return self.upkeep(state, dice, t),
            Phase::Choosing => {
                state.turn.wanted = chosen.and_then(|it| it.target);
                let ordered = chosen.map(|it| it.what);
                let is_real = |&deed: &u16| {
                    deed > 0
                        || !self.creatures[state.turn.actor].repertoire.deed(0).swings().is_empty()
                };
                let Some(deed) = ordered.or_else(|| self.next_deed(state, t)).filter(is_real)
                else {
                    explain!(t, House, "step-no-attacks" => 0);
                    t.event(Some(state.turn.actor), Tone::Note, || msg!("event-idle"));
                    return self.close_turn(state, dice, t);
                };
                state.turn.deed = deed;
            }
            Phase::Beginning if !state.turn.is_legendary => {
                t.show(|t| _ = self.next_deed(state, t))
            }
            Phase::Beginning | Phase::Striking => {}
        }
        let has_strikes = state.phase == Phase::Striking || self.begin_deed(state, dice, t);
        if has_strikes && self.swing(state, dice, t)? {
            state.phase = Phase::Striking;
            return Ok(Flow::Continue);
        }
        self.after_deed(state, dice, t)
    }

    #[inline(never)]
    fn initiative(
        &self,
        state: &State,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Turns, Failure> {
        let total = |actor: Actor| {
            let (roll, bonus) = (
                dice.draw(INITIATIVE.by(actor, 0), d20(RollMode::Normal)),
                self.fighter(actor).initiative,
            );
            let total = tell!(t, self.pairs.own(actor).rules.initiative(roll, bonus)? => "step-initiative", side = actor);
            end_part(t);
            Ok((total, actor))
        };
        let totals = state.lineup.standing().actors().map(total).collect::<Result<_, Failure>>()?;
        let turns = Turns::by_rank(totals, dice, t);
        turns.announce(t);
        Ok(turns)
    }

    #[inline]
    fn open_turn(&self, state: &mut State) {
        let actor = state.turns.now();
        let (creature, member) = (&self.creatures[actor], &mut state.lineup[actor]);
        member.purse.legendary_actions = creature.fighter.legendary_actions;
        (member.has_reacted, member.is_shielded) = (false, false);
        let has_upkeep =
            creature.has_upkeep || !member.conditions.is_empty() || member.vitality != Vitality::Up;
        (state.turn, state.phase) =
            (Turn::of(actor), if has_upkeep { Phase::Upkeep } else { Phase::Choosing });
    }

    #[inline(never)]
    fn upkeep(
        &self,
        state: &mut State,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        let actor = state.turn.actor;
        self.death_save(state, actor, dice, t);
        if !state.lineup.stands(actor) {
            return self.close_turn(state, dice, t);
        }
        self.regenerate(state, actor, t);
        for (index, power) in self.fighter(actor).powers.iter().enumerate() {
            if let (Some(needed), uses @ 0) =
                (power.recharge, &mut state.lineup[actor].purse.uses[index])
            {
                let roll = dice.die(RECHARGE.by(actor, index), 1, 6);
                let ready = roll >= needed;
                *uses = ready.into();
                explain!(t, Published, "step-recharge", roll, needed => ready);
                t.event(Some(actor), Tone::Note, || {
                    msg!("event-recharge", power = &power.name, ready)
                });
            }
        }
        self.stand_up(state, actor, t);
        if let Some(condition) = state.lineup[actor].conditions.all().find(|it| it.incapacitates())
        {
            explain!(t, Published, "step-incapacitated" => term(condition));
            t.event(Some(actor), Tone::Note, || msg!("event-loses-turn"));
            return self.close_turn(state, dice, t);
        }
        state.phase = Phase::Choosing;
        Ok(Flow::Continue)
    }

    fn regenerate(&self, state: &mut State, actor: Actor, t: &mut impl Trace) {
        let Fighter { hit_points: most, regeneration, ref regeneration_stopped_by, .. } =
            *self.fighter(actor);
        if std::mem::take(&mut state.lineup[actor].regeneration_is_stopped) {
            explain!(t, Published, "step-regeneration-stopped" => list(regeneration_stopped_by.iter().copied().map(term)));
            return t.event(Some(actor), Tone::Note, || msg!("event-no-regeneration"));
        }
        let before = state.lineup.life(actor);
        if let healed @ 1.. = self.restore(state, actor, regeneration) {
            explain!(t, Published, "step-regenerate", before, regeneration, most => before + healed);
            t.event(Some(actor), Tone::Note, || msg!("event-regenerates", healed));
        }
    }

    #[inline]
    fn after_deed(
        &self,
        state: &mut State,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        let actor = state.turn.actor;
        if state.lineup.is_beaten(state.turn.foes()) {
            return Ok(Flow::Won(actor.side));
        }
        self.drop_idle_spell(state, actor);
        if state.turn.is_legendary {
            return Ok(self.between_turns(state, Some(actor)));
        }
        if self.creatures[actor].repertoire.has_long_turns
            && let Some(deed) = self.next_deed(state, &mut Silent)
        {
            state.turn = Turn { deed, serial: state.turn.serial + 1, last: None, ..state.turn };
            state.phase = Phase::Beginning;
            return Ok(Flow::Continue);
        }
        self.close_turn(state, dice, t)
    }

    #[inline]
    fn close_turn(
        &self,
        state: &mut State,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        if !state.lineup[state.turn.actor].conditions.is_empty() {
            self.recover(state, state.turn.actor, dice, t)?;
        }
        Ok(self.between_turns(state, None))
    }

    /// Each other creature may take one legendary action. `last` is the one that just has.
    #[inline]
    fn between_turns(&self, state: &mut State, mut last: Option<Actor>) -> Flow {
        while let Some(actor) = self.legends.next_after(last) {
            if actor != state.turns.now()
                && state.can_act(actor)
                && let Some(deed) = self.legendary_deed(state, actor)
            {
                let serial = FIRST_LEGENDARY_SERIAL + state.turns.place();
                (state.turn, state.phase) = (
                    Turn { is_legendary: true, deed, serial, ..Turn::of(actor) },
                    Phase::Beginning,
                );
                return Flow::Continue;
            }
            last = Some(actor);
        }
        let flow = state.turns.pass(|it| {
            state.lineup.stands(it) || matches!(state.lineup[it].vitality, Vitality::Dying { .. })
        });
        self.open_turn(state);
        flow
    }
}
