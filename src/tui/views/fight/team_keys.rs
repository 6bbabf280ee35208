//! What the keys do on the rows that are about teams.

use strum::VariantArray;

use super::focus::Focus;
use super::panel::PanelRow;
use super::state::FightView;
use super::team_rows::{TeamRow, target_name};
use crate::actor::{Actor, Side, Targeting};
use crate::form::Problem;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects};
use crate::tui::flows::halts::tell_of_halt;
use crate::tui::flows::members::{copy_member, pick_member, remove_member};
use crate::tui::keys::KeyAction;

impl FightView {
    pub(super) fn act_on_team(
        &mut self,
        side: Side,
        row: TeamRow,
        action: KeyAction,
        context: &mut ViewContext,
    ) -> Effects {
        match (row, action) {
            (TeamRow::Target, _) => pick_target(side, action, context),
            (TeamRow::Targeting, _) => pick_targeting(side, action, context),
            (TeamRow::Back, KeyAction::Activate | KeyAction::Left) => {
                self.close_member(side, context)
            }
            (TeamRow::Add, KeyAction::Activate)
            | (TeamRow::Add | TeamRow::Member(_), KeyAction::Add) => pick_member(side, context),
            (TeamRow::Member(member), KeyAction::Activate | KeyAction::Right) => {
                self.open_member(side.member(member), context);
                Effects::none()
            }
            (TeamRow::Member(member), KeyAction::Raise) => {
                copy_member(side.member(member), context)
            }
            (TeamRow::Member(member), KeyAction::Remove) => {
                remove_member(side.member(member), context)
            }
            _ => Effects::none(),
        }
    }

    /// The one under the cursor, or else the one in hand.
    pub(super) fn pointed_member(&self, context: &ViewContext) -> Actor {
        match self.panels[self.side].cursor {
            Some(PanelRow::Team(TeamRow::Member(member))) => self.side.member(member),
            _ => context.session.member(self.side),
        }
    }

    pub(super) fn open_member(&mut self, actor: Actor, context: &mut ViewContext) {
        context.session.take_in_hand(actor);
        self.panels[actor.side].is_open = true;
        self.select_panel(actor.side, context);
    }

    pub(super) fn close_member(&mut self, side: Side, context: &mut ViewContext) -> Effects {
        self.show_members(side, context);
        context.session.turn_to_asked();
        Effects::none()
    }

    pub(super) fn show_members(&mut self, side: Side, context: &ViewContext) {
        self.focus_on(Focus::Panel(side));
        self.panels[side].is_open = false;
        self.panels[side].cursor =
            Some(PanelRow::Team(TeamRow::Member(context.session.member(side).member)));
    }
}

/// Enter opens a list, and the arrows go to the next option.
fn choose<T: Copy + PartialEq + Send + Sync + 'static>(
    title: String,
    (items, now): (Vec<PickerItem<T>>, T),
    action: KeyAction,
    context: &mut ViewContext,
    take: impl Fn(T, &mut ViewContext) -> Effects + Send + Sync + 'static,
) -> Effects {
    let at = items.iter().position(|item| item.value == now).unwrap_or(0);
    match (action, action.nudge()) {
        (KeyAction::Activate | KeyAction::Mark, _) => Picker::new(title, items).at(at).then(take),
        (_, Some(by)) => take(
            items[(at as i32 + by.signum()).rem_euclid(items.len() as i32) as usize].value,
            context,
        ),
        _ => Effects::none(),
    }
}

fn pick_target(side: Side, action: KeyAction, context: &mut ViewContext) -> Effects {
    let (session, voice) = (&context.session, &context.voice);
    let standing =
        session.playback().vitals.iter().filter(|(foe, it)| foe.side != side && it.life().now > 0);
    let options =
        standing.map(|(foe, it)| (Some(foe), format!("{}/{}", it.life().now, it.life().max)));
    let item = |(target, detail)| PickerItem {
        detail,
        ..PickerItem::new(target_name(target, side, session, voice), target)
    };
    let items = [(None, String::new())].into_iter().chain(options).map(item).collect();
    choose(
        tr!(voice, "team-target"),
        (items, session.target(side)),
        action,
        context,
        move |target, context| {
            context.session.aim(side, target);
            Effects::none()
        },
    )
}

fn pick_targeting(side: Side, action: KeyAction, context: &mut ViewContext) -> Effects {
    let (voice, now) = (&context.voice, context.session.matchup().sides[side].targeting);
    let item = |&it: &Targeting| PickerItem {
        about: tr!(voice, "team-hint-targeting", how = <&str>::from(it)),
        ..PickerItem::new(voice.targeting(it), it)
    };
    let items = Targeting::VARIANTS.iter().map(item).collect();
    choose(
        tr!(voice, "team-targeting"),
        (items, now),
        action,
        context,
        move |targeting, context| match context
            .session
            .set_targeting(side, targeting)
            .map_err(Problem::describe)
        {
            Ok(()) => tell_of_halt(),
            Err(reason) => Effects::error(context.voice.say(&reason)),
        },
    )
}
