//! The coach of a game file with secret plans: the best mix, to pick a plan from.

use rand::seq::IndexedRandom;

use super::state::FightView;
use crate::actor::Side;
use crate::analysis::Position;
use crate::engine::AdvisedPlan;
use crate::text::{capitalized, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::flows::halts::fight_is_over;
use crate::tui::keys::KeyAction;

/// With `draws`, one is drawn at once, and not from a seed: a mix is good only if nobody can
/// foresee it.
pub fn offer_best_plans(side: Side, draws: bool, context: &ViewContext) -> Effects {
    if context.session.playback().outcome.is_some() {
        return Effects::info(context.voice.say(&fight_is_over()));
    }
    let solve = SessionWork::new(|session, watch| {
        session.simulator().best_plans_at(&Position::of(session.playback()), false, watch)
    });
    solve.then_in(move |view: &mut FightView, best, context| {
        let (voice, game) = (&context.voice, &context.session.matchup().game().name);
        let Some(best) = best else {
            return Effects::info(capitalized(&tr!(voice, "error-no-solver", game)));
        };
        let mut mix = Vec::from_iter(best.plans[side].iter().filter(|plan| plan.chance > 0.0));
        mix.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        if draws && let Ok(plan) = mix.choose_weighted(&mut rand::rng(), |plan| plan.chance) {
            return view.take_advised(side, plan, context);
        }
        let lead = voice.points(if side == Side::A { best.value } else { -best.value });
        let about = tr!(voice, "game-coach-about", side, lead, draw = KeyAction::TakeAdvice.key());
        let item = |plan: &AdvisedPlan| PickerItem {
            detail: voice.frequency(plan.chance),
            about: about.clone(),
            ..PickerItem::new(voice.say(&plan.words), plan.clone())
        };
        Picker::new(tr!(voice, "game-coach-title", side), mix.into_iter().map(item)).then_in(
            move |view: &mut FightView, plan, context| view.take_advised(side, &plan, context),
        )
    })
}

impl FightView {
    fn take_advised(
        &mut self,
        side: Side,
        plan: &AdvisedPlan,
        context: &mut ViewContext,
    ) -> Effects {
        let taken = if context.session.is_person(side) {
            Effects::none()
        } else {
            self.take_side(side, context)
        };
        if !context.session.is_person(side) {
            return taken;
        }
        if context.session.is_locked(side) {
            return Effects::info(tr!(
                context.voice,
                "notice-is-locked",
                back = KeyAction::Back.key()
            ));
        }
        context.session.mark(side, plan.order.clone());
        Effects::info(tr!(
            context.voice,
            "coach-taken",
            plan = plan.words.clone(),
            go = KeyAction::FinishRound.key()
        ))
    }
}
