//! The actions that mean the same in every view.

use super::files::{offer_fresh_start, quit};
use super::games::ask_ruleset;
use super::halts::tell_of_halt;
use super::imports::ask_import;
use super::recovery::pick_earlier_sandbox;
use super::replays::{ask_export, share_matchup};

use crate::session::Session;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects, TerminalRequest};
use crate::tui::keys::{KeyAction, Section};
use crate::tui::view::Needs;

/// Nothing, if the action is a view's own.
pub fn common_action(action: KeyAction, context: &mut ViewContext) -> Option<Effects> {
    Some(match action {
        KeyAction::Show(view) => Effects::show(view),
        KeyAction::Quit => quit(context),
        KeyAction::Suspend => Effects::terminal(TerminalRequest::Suspend),
        KeyAction::Afresh => offer_fresh_start(context),
        KeyAction::EarlierSandbox => pick_earlier_sandbox(context),
        KeyAction::Palette => palette(context),
        KeyAction::Undo | KeyAction::Redo => undo_or_redo(action == KeyAction::Undo, context),
        KeyAction::Share => share_matchup(context),
        KeyAction::Export => ask_export(context),
        KeyAction::Import => ask_import(context),
        KeyAction::Ruleset => ask_ruleset(context),
        KeyAction::Language => {
            context.voice.lang = context.voice.lang.other();
            Effects::none()
        }
        _ => return None,
    })
}

pub fn common_needs(action: KeyAction, context: &ViewContext) -> Option<Needs> {
    match action {
        // Quitting would turn to that ruleset.
        KeyAction::Quit if context.parked.iter().any(Session::has_unsaved) => Some(Needs::Matchup),
        KeyAction::Show(_)
        | KeyAction::Quit
        | KeyAction::Suspend
        | KeyAction::Help
        | KeyAction::Palette
        | KeyAction::Language => Some(Needs::Nothing),
        KeyAction::Undo
        | KeyAction::Redo
        | KeyAction::Share
        | KeyAction::Export
        | KeyAction::Import
        | KeyAction::Afresh
        | KeyAction::EarlierSandbox
        | KeyAction::Ruleset => Some(Needs::Matchup),
        _ => None,
    }
}

fn palette(ViewContext { voice, keymap, .. }: &ViewContext) -> Effects {
    let sections = keymap.sections.iter().filter(|(section, _)| *section != Section::Moving);
    let bindings = sections.flat_map(|(_, bindings)| bindings);
    let items =
        bindings.filter(|(action, _)| *action != KeyAction::Palette).map(|&(action, keys)| {
            PickerItem {
                detail: keys.join("  "),
                ..PickerItem::new(voice.word(&action.id()), action)
            }
        });
    Picker::new(tr!(voice, "picker-palette"), items).then(|action, _| Effects::act(action))
}

fn undo_or_redo(undo: bool, ViewContext { session, voice, .. }: &mut ViewContext) -> Effects {
    let before = session.matchup().clone();
    let done = if undo { session.undo() } else { session.redo() };
    let change = voice.change(&before, session.matchup()).unwrap_or_default();
    Effects::info(format!("{} {change}", tr!(voice, "notice-history", undo, done)))
        .and(tell_of_halt())
}
