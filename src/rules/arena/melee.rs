//! A team fight in the arena. Each fighter and its target are a duel, whose rules do the work.

use std::any::Any;

use super::board::Board;
use super::fighter::Tactic;
use super::memory::{Aftermath, Notes};
use super::plan::{Move, Order, Plan};
use super::simulator::Arena;
use super::state::{Cast, Phase, State};
use super::strike::HitChance;
use crate::actor::{Actor, BySide, Members, Side, Targeting};
use crate::engine::{
    Aimed, ChanceTable, Check, Dice, Flow, NoAnswer, Pairs, Pool, RollKey, Silent, Simulator,
    Status, Tone, Trace, Watch,
};
use crate::formula::Failure;
use crate::message::{Message, list, msg};
use crate::rules::{Lineup, Target};

pub struct Melee {
    duels: Pairs<Arena>,
    targeting: BySide<Targeting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Planning(Actor),
    Attacking(Actor),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MeleeState {
    stage: Stage,
    lineup: Lineup<Member>,
    /// Those who stood when the round began.
    acting: BySide<Members>,
    rounds_played: u32,
}

/// One side of a duel's [`State`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Member {
    energy: i32,
    off_balance: bool,
    target: Target,
    plan: Plan,
    pending: Plan,
    odds: HitChance,
    drained: i32,
    fumbled: bool,
    /// Its own strikes, and as the other side's, all that were made at it.
    aftermath: Aftermath,
    /// Of its present target.
    notes: Notes,
}

/// Gives a member dice of its own, where a duel's tactic asks for those of its side.
struct MembersDice<'a, D>(&'a mut D, Actor);

impl<D: Dice> Dice for MembersDice<'_, D> {
    #[inline]
    fn check(&mut self, key: RollKey<'_>, chance: f64) -> Check {
        self.0.check(RollKey { actor: self.1, ..key }, chance)
    }

    #[inline]
    fn pick(&mut self, key: RollKey<'_>, count: usize) -> usize {
        self.0.pick(RollKey { actor: self.1, ..key }, count)
    }

    #[inline]
    fn draw(&mut self, key: RollKey<'_>, table: &ChanceTable) -> i32 {
        self.0.draw(RollKey { actor: self.1, ..key }, table)
    }
}

impl MeleeState {
    /// How two members stand, as the state of a duel.
    #[inline(always)]
    fn duel(&self, cast: Cast, side: Side) -> State {
        let both = cast.map(|it| &self.lineup[it]);
        let mut duel = State::new_round(
            cast.map(|it| self.lineup.life(it)),
            both.map(|it| it.energy),
            both.map(|it| it.off_balance),
        );
        (duel.plans, duel.odds[side]) = (both.map(|it| it.plan), both[side].odds);
        duel
    }

    /// Adds what the actor's tactic remembers.
    #[inline(always)]
    fn remind(&self, arena: &Arena, actor: Actor, duel: &mut State) {
        if arena.remembers {
            duel.memory.aftermath = self.lineup[actor].aftermath;
            duel.memory.notes[actor.side] = self.lineup[actor].notes;
            duel.memory.rounds_played = self.rounds_played;
        }
    }
}

impl Melee {
    pub(super) fn new(duels: Pairs<Arena>, targeting: BySide<Targeting>) -> Melee {
        Melee { duels, targeting }
    }

    /// The rules for an actor and its target.
    #[inline(always)]
    fn arena(&self, state: &MeleeState, actor: Actor) -> (&Arena, Cast) {
        let target = state.lineup[actor].target.of(actor);
        let cast = BySide(if actor.side == Side::A { [actor, target] } else { [target, actor] });
        (&self.duels[(actor, target)], cast)
    }

    /// The planner of one member. `state` must be this simulator's.
    pub fn board(&self, state: &dyn Any, actor: Actor, draft: &Order) -> Option<Board> {
        let state: &MeleeState = state.downcast_ref()?;
        let (arena, cast) = self.arena(state, actor);
        let mut duel = state.duel(cast, actor.side);
        if let Stage::Attacking(_) = state.stage {
            duel.phase = Phase::Resolving;
        }
        arena.board(&duel, actor.side, draft).ok()
    }

    #[inline(always)]
    fn plan(
        &self,
        state: &mut MeleeState,
        actor: Actor,
        chosen: Option<Aimed<Plan>>,
        dice: &mut impl Dice,
        watch: &Watch,
    ) -> Result<(), NoAnswer> {
        let wanted = chosen.and_then(|it| it.target);
        let target = state.lineup.pick_target(self.targeting[actor.side], wanted, (actor, 0), dice);
        let member = &mut state.lineup[actor];
        if std::mem::replace(&mut member.target, target).member != target.member {
            member.notes = Notes::default();
        }
        let (arena, cast) = self.arena(state, actor);
        let mut duel = state.duel(cast, actor.side);
        state.remind(arena, actor, &mut duel);
        let plan = match chosen {
            Some(chosen) => chosen.what,
            None => arena.by_tactic(&duel, actor.side, &mut MembersDice(dice, actor), watch)?,
        };
        let member = &mut state.lineup[actor];
        (member.plan, member.pending) = (plan, Plan(plan.0 & arena.sides[actor.side].attacks.0));
        Ok(())
    }

    #[inline(always)]
    fn reveal(
        &self,
        state: &mut MeleeState,
        t: &mut impl Trace,
        watch: &Watch,
    ) -> Result<(), NoAnswer> {
        for actor @ Actor { side, .. } in state.acting.actors() {
            let (arena, cast) = self.arena(state, actor);
            let mut duel = state.duel(cast, side);
            state.remind(arena, actor, &mut duel);
            state.lineup.explain_target(self.targeting[side], actor, state.lineup[actor].target, t);
            arena.reveal(&duel, side, (cast, false), t)?;
            let member = &mut state.lineup[actor];
            (member.odds, member.aftermath) =
                (arena.odds(&duel, side, &mut Silent)?, Aftermath::default());
            if let Tactic::Adaptive = arena.sides[side].fighter.tactic {
                member.notes = arena.notes_after(&duel, side, watch)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn attack(
        &self,
        state: &mut MeleeState,
        actor: Actor,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        let Some(action) = state.lineup[actor].pending.first() else { return Ok(()) };
        let (arena, cast) = self.arena(state, actor);
        let (side, foes) = (actor.side, actor.side.other());
        let mut duel = state.duel(cast, side);
        let tone = arena.carry_out(&mut duel, cast, side, action, dice, t)?;
        state.lineup.swap_life(cast[foes], duel.health[foes]);
        state.lineup[cast[foes]].drained += duel.drained[foes];
        let member = &mut state.lineup[actor];
        member.pending = member.pending.without(action);
        member.drained += duel.drained[side];
        member.fumbled |= duel.fumbled[side];
        if let (true, Move::Strike(zone)) = (arena.has_habits, action) {
            cast.0
                .into_iter()
                .for_each(|it| state.lineup[it].aftermath.note_strike(side, zone, tone));
        }
        Ok(())
    }

    #[inline(always)]
    fn settle(&self, state: &mut MeleeState, t: &mut impl Trace) -> Result<Flow, Failure> {
        for actor in state.acting.actors() {
            let member = &mut state.lineup[actor];
            let energy = self.duels.own(actor).sides[actor.side].settle(
                actor,
                member.energy,
                member.drained,
                t,
            )?;
            (member.energy, member.off_balance) = (energy, std::mem::take(&mut member.fumbled));
            (member.plan, member.pending, member.odds, member.drained) = Default::default();
        }
        t.event(None, Tone::Note, || {
            let each = |actor| msg!("event-energy-of", actor, energy = state.lineup[actor].energy);
            msg!("event-energies", each = list(state.acting.actors().map(each)))
        });
        state.acting.actors().for_each(|actor| state.lineup.tell_if_fallen(actor, t));
        state.acting = state.lineup.standing();
        state.stage = Stage::Planning(state.acting.next_after(None).unwrap_or(Side::A.first()));
        state.rounds_played += 1;
        Ok(state.lineup.after_round())
    }
}

impl Simulator for Melee {
    type Order = Aimed<Order>;
    type Choice = Aimed<Plan>;
    type State = MeleeState;

    fn team_sizes(&self) -> BySide<u8> {
        self.duels.sizes()
    }

    fn round_limit(&self) -> u32 {
        self.duels.any().round_limit()
    }

    fn start(&self) -> MeleeState {
        let lineup = Lineup::new(self.team_sizes(), 0, |actor| {
            let State { health, energy, .. } = self.duels.own(actor).first_state();
            (health[actor.side], Member { energy: energy[actor.side], ..Member::default() })
        });
        MeleeState {
            stage: Stage::Planning(Side::A.first()),
            acting: lineup.standing(),
            lineup,
            rounds_played: 0,
        }
    }

    fn chooser(&self, state: &MeleeState) -> Option<Actor> {
        match state.stage {
            Stage::Planning(actor) => Some(actor),
            Stage::Attacking(_) => None,
        }
    }

    fn admit(
        &self,
        state: &MeleeState,
        actor: Actor,
        order: &Aimed<Order>,
    ) -> Result<Aimed<Plan>, Message> {
        let who = &self.duels.own(actor).sides[actor.side];
        Ok(order.with(who.admit(&order.what, state.lineup[actor].energy)?))
    }

    fn carry_over(
        &self,
        state: &MeleeState,
        actor: Actor,
        last: Option<Aimed<Order>>,
    ) -> Aimed<Order> {
        let (who, energy) = (&self.duels.own(actor).sides[actor.side], state.lineup[actor].energy);
        state.lineup.carry_aim(actor, last, |last| who.trimmed(&last.unwrap_or_default(), energy))
    }

    #[inline]
    fn step(
        &self,
        state: &mut MeleeState,
        choice: Option<Aimed<Plan>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
        watch: &Watch,
    ) -> Result<Flow, NoAnswer> {
        let mut next = match state.stage {
            Stage::Planning(actor) => {
                self.plan(state, actor, choice, dice, watch)?;
                if let Some(next) = state.acting.next_after(Some(actor)) {
                    state.stage = Stage::Planning(next);
                    return Ok(Flow::Continue);
                }
                self.reveal(state, t, watch)?;
                state.acting.next_after(None)
            }
            Stage::Attacking(actor) => {
                self.attack(state, actor, dice, t)?;
                Some(actor)
            }
        };
        while let Some(actor) = next {
            if state.lineup[actor].pending != Plan::default() {
                state.stage = Stage::Attacking(actor);
                return Ok(Flow::Continue);
            }
            next = state.acting.next_after(next);
        }
        Ok(self.settle(state, t)?)
    }

    fn swap_life(&self, state: &mut MeleeState, actor: Actor, life: i32) -> i32 {
        state.lineup.swap_life(actor, life)
    }

    fn pools(&self, state: &MeleeState, actor: Actor) -> impl Iterator<Item = Pool> {
        self.duels.own(actor).sides[actor.side]
            .pools(state.lineup.life(actor), state.lineup[actor].energy)
    }

    fn status(&self, state: &MeleeState, actor: Actor) -> Status {
        let (arena, cast) = self.arena(state, actor);
        arena.status(&state.duel(cast, actor.side), actor.side.first())
    }
}
