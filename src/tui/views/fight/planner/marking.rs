//! Marking a plan, by hand or from the coach, and the warnings that go with it.

use serde::Deserialize;
use serde_json::{Value, json};

use super::grid::{PlanGrid, arena_of, obstacle};
use crate::actor::{Actor, Side};
use crate::engine::SeededDice;
use crate::rules::arena::Order;
use crate::text::{capitalized, tr};
use crate::tui::context::ViewContext;
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::keys::KeyAction;
use crate::tui::views::fight::best_plans::offer_best_plans;
use crate::tui::views::fight::focus::Focus;
use crate::tui::views::fight::state::FightView;

impl FightView {
    /// Warns, once, if a person is about to commit a plan with nothing in it.
    pub fn warn_of_empty_plan(&mut self, context: &mut ViewContext) -> Option<Effects> {
        let (session, point) = (&context.session, context.session.playback().point);
        let mut undecided = session.choosers();
        undecided.retain(|actor| !session.is_locked(actor.side));
        let side =
            undecided.iter().map(|actor| actor.side).min_by_key(|&side| side != self.side)?;
        let is_idle = |&actor: &Actor| {
            actor.side == side
                && PlanGrid::of_member(session, actor, self.side)
                    .is_some_and(|it| it.is_left_empty())
        };
        let idler = undecided.into_iter().find(is_idle)?;
        // A second try with the same member in hand is meant.
        if !session.needs_new_order()
            || self.warned_at == Some(point) && session.member(side) == idler
        {
            return None;
        }
        self.warned_at = Some(point);
        if !session.matchup().is_duel() {
            context.session.take_in_hand(idler);
            self.panels[side].is_open = true;
        }
        Some(Effects::info(tr!(
            context.voice,
            "notice-empty-plan",
            side = idler,
            mark = KeyAction::Activate.key()
        )))
    }

    /// Takes the side if need be, and then marks; or says why it cannot plan.
    fn while_planning(
        &mut self,
        side: Side,
        context: &mut ViewContext,
        mark: impl FnOnce(&mut FightView, &mut ViewContext) -> Effects,
    ) -> Effects {
        if let Some(obstacle) = obstacle(&context.session, side) {
            return Effects::info(context.voice.say(&obstacle));
        }
        if !context.session.matchup().is_arena() {
            return Effects::none();
        }
        let taken = if context.session.is_person(side) {
            Effects::none()
        } else {
            self.take_side(side, context)
        };
        if context.session.is_person(side) { taken.and(mark(self, context)) } else { taken }
    }

    /// Marks or clears one cell, or with no cell the whole plan.
    pub fn mark_plan(
        &mut self,
        side: Side,
        cell: Option<(usize, usize)>,
        context: &mut ViewContext,
    ) -> Effects {
        self.while_planning(side, context, |view, context| {
            let Some(grid) = PlanGrid::of(&context.session, side, view.side) else {
                return Effects::none();
            };
            if let Some((row, column)) = cell {
                view.panels[side].point_at(row, column, context);
            }
            match cell
                .and_then(|(row, column)| grid.toggled(row, column))
                .unwrap_or(Ok(Order::default()))
            {
                Ok(order) => context.session.mark(side, json!(order)),
                Err(reason) => {
                    return Effects::error(tr!(context.voice, "notice-unaffordable", reason));
                }
            }
            Effects::none()
        })
    }

    pub fn toggle_coach(&mut self, context: &ViewContext) -> Effects {
        if arena_of(&context.session).is_none() {
            if context.session.matchup().is_arena() {
                return Effects::info(capitalized(&tr!(context.voice, "error-duels-only")));
            }
            return offer_best_plans(self.side, false, context);
        }
        self.coach.is_open ^= true;
        self.focus_on(Focus::Panel(self.side));
        Effects::none()
    }

    /// The mix is good only if nobody can foresee the draw, so it comes from no seed.
    pub fn take_advice(&mut self, context: &ViewContext) -> Effects {
        let side = self.side;
        if !context.session.matchup().is_arena() {
            return offer_best_plans(side, true, context);
        }
        if arena_of(&context.session).is_none() {
            return self.toggle_coach(context);
        }
        let draw = SessionWork::new(move |session, watch| {
            let planning = arena_of(session).zip(session.playback().state.downcast_ref());
            let round = session.playback().round;
            let dice = &mut SeededDice::new(rand::random(), 0);
            planning
                .map(|(arena, state)| arena.suggest((state, round), side, dice, watch))
                .transpose()
        });
        draw.then_in(move |view: &mut FightView, order, context| {
            order.map(|order| view.take_plan(side, order, context)).unwrap_or_default()
        })
    }

    fn take_plan(&mut self, side: Side, order: Order, context: &mut ViewContext) -> Effects {
        self.while_planning(side, context, |_, context| {
            context.session.mark(side, json!(order));
            let (plan, go) = (order.describe(), KeyAction::FinishRound.key());
            Effects::info(tr!(context.voice, "coach-taken", plan, go))
        })
    }

    pub fn act_in_coach(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        if !matches!(action, KeyAction::Activate | KeyAction::Mark) {
            self.coach.move_cursor(action, self.side, context);
            return Effects::none();
        }
        let plan = self.coach.selected_plan(self.side, context);
        // Taking a side moves the focus, and the remarks with it.
        self.focus_on(Focus::Panel(self.side));
        match plan {
            Some(order) => self.take_plan(self.side, order, context),
            None => self.take_advice(context),
        }
    }
}

/// A plan that shrinks without a word would be played by mistake.
pub fn tell_of_dropped_marks(ViewContext { session, voice, .. }: &ViewContext) -> Effects {
    let marks = |order: &Value| {
        Order::deserialize(order)
            .map_or(0, |order| order.strikes.len() + order.blocks.len() + order.abilities.len())
    };
    let (round, mut effects) = (session.playback().round, Effects::none());
    for actor in session.choosers().into_iter().filter(|_| session.needs_new_order()) {
        let last = session.script().orders.get(&(round - 1, actor)).map_or(0, marks);
        if let dropped @ 1.. = last.saturating_sub(marks(&session.draft_of(actor))) {
            effects = Effects::info(tr!(voice, "notice-trimmed", side = actor, dropped));
        }
    }
    effects
}
