//! From terminal events to actions, in the order in which they came.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::router::{App, UserInput};
use crate::tui::canvas::ClickTarget;
use crate::tui::dialogs::Response;
use crate::tui::effects::{AppRequest, Effects};
use crate::tui::flows::files::open_pasted;
use crate::tui::flows::imports::import_pasted;
use crate::tui::keyboard::{name_of, parse_key};
use crate::tui::keys::KeyAction;
use crate::tui::view::Needs;

/// After this much work, Ctrl+C no longer waits its turn.
const LONG_WAIT: Duration = Duration::from_secs(1);

impl App {
    /// False if the event changed nothing, so that no frame need be drawn.
    pub fn handle(&mut self, event: Event) -> bool {
        let event = self.alt_codes.translate(event);
        match &event {
            Event::Resize(..) => return true,
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                let has_waited =
                    self.working_since.is_some_and(|since| since.elapsed() > LONG_WAIT);
                if has_waited && name_of(*key).as_deref() == Some("^C") {
                    self.held.clear();
                    self.work.abandon();
                }
            }
            Event::Mouse(mouse)
                if is_click(mouse) || asks_help(mouse) || wheel(mouse).is_some() => {}
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {
                self.context.mouse = Some(Position::new(mouse.column, mouse.row));
                return false;
            }
            Event::Paste(_) => {}
            _ => return false,
        }
        let action = event.as_key_event().and_then(|key| self.context.keymap.action(key));
        if self.dialog.is_none() && self.views.showing_mut().stop_at(action) {
            self.notice = None;
            return true;
        }
        self.held.push_back(UserInput::Event(event));
        if self.held.len() > 1 || !self.take_held() {
            self.working_since.get_or_insert_with(Instant::now);
        }
        true
    }

    /// Handles the input that has waited longest. False if there is none, or it must wait on.
    pub fn take_held(&mut self) -> bool {
        let Some(input) = self.held.pop_front() else { return false };
        if !self.can_take(&input) {
            self.held.push_front(input);
            return false;
        }
        match input {
            UserInput::Action(action) => self.act(action),
            UserInput::Event(Event::Key(key)) => {
                self.key(key);
                self.context.mouse = None;
            }
            UserInput::Event(Event::Mouse(mouse)) => self.mouse(mouse),
            UserInput::Event(Event::Paste(text)) => self.paste(&text),
            UserInput::Event(_) => {}
        }
        self.settle();
        true
    }

    fn can_take(&mut self, input: &UserInput) -> bool {
        let event = match input {
            UserInput::Action(action) => return self.is_ready_for(*action),
            UserInput::Event(event) => event,
        };
        // A dialog opens only when what it needs is ready, and nothing changes under it.
        if let Some(open) = &self.dialog {
            let key = event.as_key_event();
            return key.is_none_or(|key| open.dialog().is_ready_for(key))
                && self.has(Needs::Nothing);
        }
        match event {
            Event::Key(key) => match self.context.keymap.action(*key) {
                Some(action) => self.is_ready_for(action),
                None => self.has(Needs::Nothing),
            },
            Event::Mouse(mouse) => match (wheel(mouse), self.targets(mouse).first()) {
                (None, Some(&ClickTarget::Action(action))) => self.is_ready_for(action),
                _ => self.has(Needs::Everything),
            },
            _ => self.has(Needs::Matchup),
        }
    }

    fn key(&mut self, key: KeyEvent) {
        self.notice = None;
        if self.dialog.is_some() {
            self.key_in_dialog(key);
        } else if let Some(field) = self.views.showing_mut().number_field(Some(key.code)) {
            field.key(key);
        } else if let Some(action) = self.context.keymap.action(key) {
            self.act(action);
        }
    }

    /// A paste is text, a shared line or a stat block, and its letters never fire as keys.
    fn paste(&mut self, text: &str) {
        if self.dialog.as_ref().is_none_or(|open| open.dialog().is_dismissed_easily())
            && let Some(effects) = open_pasted(text).or_else(|| import_pasted(text))
        {
            self.dialog = None;
            self.carry_out(effects);
        } else if let Some(open) = &mut self.dialog {
            open.dialog_mut().paste(text);
        } else if let Some(field) = self.views.showing_mut().number_field(None) {
            field.paste(text);
        }
    }

    /// From the top down.
    fn targets(&self, mouse: &MouseEvent) -> Vec<ClickTarget> {
        self.context.painted.targets_at(Position::new(mouse.column, mouse.row)).collect()
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        self.notice = None;
        if asks_help(&mouse) {
            if self.dialog.is_none() {
                self.context.mouse = Some(Position::new(mouse.column, mouse.row));
                self.act(KeyAction::Help);
            }
            return;
        }
        let (targets, wheel) = (self.targets(&mouse), wheel(&mouse));
        let top = targets.first().copied();
        if self.dialog.is_some() {
            return match wheel {
                Some(action) => self.press_in_dialog(action),
                None => self.click_in_dialog(top),
            };
        }
        let view = self.views.showing_mut();
        let pane = targets.iter().find(|target| matches!(target, ClickTarget::Pane(_)));
        if let Some(&ClickTarget::Pane(pane)) = pane {
            view.focus(pane);
        }
        let effects = match (wheel, top) {
            (Some(action), _) | (None, Some(ClickTarget::Action(action))) => Effects::act(action),
            (None, Some(ClickTarget::Row { pane, row, column, then })) => {
                let effects = view.click(pane, row, column, &mut self.context);
                effects.and(then.map(Effects::act).unwrap_or_default())
            }
            _ => Effects::none(),
        };
        self.carry_out(effects);
    }

    fn key_in_dialog(&mut self, key: KeyEvent) {
        let Some(open) = &mut self.dialog else { return };
        let (dialog, action) = (open.dialog_mut(), self.context.keymap.action(key));
        let response = match name_of(key).as_deref() {
            Some("esc") => Response::Dismissed,
            _ if action == Some(KeyAction::Suspend) => return self.act(KeyAction::Suspend),
            Some("^C") if dialog.answer_interrupt() => Response::Accepted,
            Some("^C") => {
                self.dialog = None;
                return self.carry_out(Effects::act(KeyAction::Quit));
            }
            _ => dialog.key(key, &self.context.painted),
        };
        match response {
            Response::StaysOpen => {}
            Response::Dismissed => self.dialog = None,
            Response::PassedOn => {
                if let Some(action) = action {
                    self.dialog = None;
                    self.carry_out(Effects::act(action));
                }
            }
            Response::Accepted => {
                let reply = open.reply();
                self.answered = self.dialog.take();
                self.carry_out(reply.map(|it| AppRequest::Call(it).into()).unwrap_or_default());
                self.forget_answered();
            }
        }
    }

    /// Only work that is still to be done could refuse it now.
    fn forget_answered(&mut self) {
        if self.has(Needs::Matchup) {
            self.answered = None;
        }
    }

    fn press_in_dialog(&mut self, action: KeyAction) {
        if let Some(key) = parse_key(action.key()) {
            self.key_in_dialog(key);
        }
    }

    fn click_in_dialog(&mut self, target: Option<ClickTarget>) {
        let Some(open) = &mut self.dialog else { return };
        let dialog = open.dialog_mut();
        match target {
            Some(ClickTarget::Item(item)) => {
                dialog.point_at(item);
                self.press_in_dialog(KeyAction::Activate);
            }
            Some(ClickTarget::Action(
                action @ (KeyAction::Activate | KeyAction::Cancel | KeyAction::Down),
            )) => {
                self.press_in_dialog(action);
            }
            Some(ClickTarget::Dialog) => {}
            // A click elsewhere accepts a typed value, since dropping it would lose an edit.
            _ if dialog.is_in_place() => self.press_in_dialog(KeyAction::Activate),
            _ if dialog.is_dismissed_easily() => self.dialog = None,
            _ => {}
        }
    }
}

fn is_click(mouse: &MouseEvent) -> bool {
    mouse.kind == MouseEventKind::Down(MouseButton::Left)
}

fn asks_help(mouse: &MouseEvent) -> bool {
    mouse.kind == MouseEventKind::Down(MouseButton::Right)
}

fn wheel(mouse: &MouseEvent) -> Option<KeyAction> {
    match mouse.kind {
        MouseEventKind::ScrollUp => Some(KeyAction::Up),
        MouseEventKind::ScrollDown => Some(KeyAction::Down),
        _ => None,
    }
}
