//! The forms that can be edited, and the views that show them.

use serde_json::Value;

use super::rows::Editor;
use crate::actor::Side;
use crate::form::{Form, Node, Path, Problem};
use crate::games::Part;
use crate::session::Session;
use crate::text::tr;
use crate::tui::context::ViewContext;

/// A form of the session that can be edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditedForm {
    Part(Part),
    /// The order that a person is marking.
    Order(Side),
}

impl EditedForm {
    pub fn read(self, session: &Session) -> Form {
        match self {
            EditedForm::Part(part) => session.matchup().form(part).clone(),
            EditedForm::Order(side) => {
                Form { shape: session.matchup().game().order.clone(), value: session.draft(side) }
            }
        }
    }

    /// The part that it is, or belongs to.
    fn owner(self) -> Part {
        match self {
            EditedForm::Part(part) => part,
            EditedForm::Order(side) => Part::Fighter(side),
        }
    }

    /// The values that a node can be switched between.
    pub(super) fn options(self, node: &Node<'_>, session: &Session) -> Vec<Value> {
        session.matchup().form(self.owner()).options(node.shape)
    }

    /// Names the fighter and the field as the screen does.
    pub(super) fn explain(
        self,
        problem: Problem,
        ViewContext { session, voice, .. }: &ViewContext,
    ) -> String {
        let form = self.read(session);
        let field =
            form.node(&problem.path).map_or(problem.path.to_string(), |node| voice.label(&node));
        match self.owner() {
            Part::Fighter(side) => {
                tr!(voice, "problem-of-fighter", side, field, problem = problem.message)
            }
            Part::Rules => tr!(voice, "problem-in-field", path = field, problem = problem.message),
        }
    }
}

/// A view that shows forms. It keeps their editors and the cursor.
pub trait EditorHost: 'static {
    fn editor(&mut self, edited: EditedForm) -> &mut Editor;

    /// Moves the cursor to a row.
    fn select(&mut self, edited: EditedForm, id: Path, context: &ViewContext);
}
