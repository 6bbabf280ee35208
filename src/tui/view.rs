//! What a view must provide to be shown.

use std::any::Any;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Pane};
use super::context::ViewContext;
use super::effects::Effects;
use super::keys::{KeyAction, Offer, ViewName};
use super::requests::ViewRequest;
use super::widgets::text_field::TextField;
use crate::workers::AnyTask;

/// What has to be up to date before an action is carried out. Until then it waits, and so does
/// every key after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    /// It neither changes the session nor depends on where the fight stands.
    Nothing,
    /// It reads or edits the matchup, and may do so while the fight is being replayed.
    Matchup,
    /// The matchup, the fight, and the answers of the view's immediate tasks.
    Everything,
}

/// A view owns its state. All else it reads from the context, or asks for by effects.
pub trait View: Any {
    /// `view-NAME` in the catalog is its tab, and `action-NAME-view` its line in the help.
    fn name(&self) -> ViewName;

    fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects;

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext);

    /// The line of help.
    fn hint(&self, context: &ViewContext) -> String;

    /// For the footer, the most needed first.
    fn offers(&self, context: &ViewContext) -> Vec<Offer>;

    /// Moves the cursor to a cell that was clicked.
    fn click(
        &mut self,
        pane: Pane,
        row: usize,
        column: usize,
        context: &mut ViewContext,
    ) -> Effects;

    /// The mouse was clicked or scrolled in this pane.
    fn focus(&mut self, _pane: Pane) {}

    /// Brings cursors back in step with the session, before each frame that shows the view.
    /// The session's fight may still be behind its matchup.
    fn keep_in_step(&mut self, _context: &ViewContext) {}

    /// Asks its tasks whatever the frame needs. This follows [`View::keep_in_step`] whenever the
    /// session is up to date.
    fn ask_tasks(&mut self, _context: &ViewContext) {}

    /// The app starts them, collects their answers, and stops them when the view is hidden.
    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        Vec::new()
    }

    fn needs(&self, _action: KeyAction) -> Needs {
        Needs::Everything
    }

    /// Actions that come here from any view that does not list them too.
    fn claims(&self) -> &'static [KeyAction] {
        &[]
    }

    /// Hears a request, whether it is showing or not.
    fn receive(&mut self, _request: &ViewRequest, _context: &mut ViewContext) -> Effects {
        Effects::none()
    }

    /// A field that takes this key, or with none a paste, before it can mean anything else.
    fn number_field(&mut self, _key: Option<KeyCode>) -> Option<&mut TextField> {
        None
    }

    /// A few words for the header, whichever view is showing.
    fn status(&self, _context: &ViewContext) -> Option<String> {
        None
    }

    /// How long to wait before the next [`View::tick`], if the view moves by itself.
    fn pause(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _context: &mut ViewContext) -> Effects {
        Effects::none()
    }

    /// Hears of every key and click before it is carried out. True if that stopped the view from
    /// moving by itself, and should do nothing more.
    fn stop_at(&mut self, _action: Option<KeyAction>) -> bool {
        false
    }

    /// Another view takes the screen.
    fn hide(&mut self) {}

    /// Its ruleset is put aside. Only a view that is registered for each ruleset hears of it.
    fn park(&mut self) {}
}
