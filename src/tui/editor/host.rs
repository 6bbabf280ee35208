//! The forms that can be edited, and the views that show them.

use serde_json::Value;

use super::rows::Editor;
use crate::actor::Side;
use crate::form::{Form, Node, Path, Problem, Shape};
use crate::games::FormKey;
use crate::message::Id;
use crate::session::Session;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::effects::Effects;
use crate::tui::flows::halts::tell_of_halt;

/// A form of the session that can be edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditedForm {
    Form(FormKey),
    /// The order that a person is marking.
    Order(Side),
}

impl EditedForm {
    pub fn read(self, session: &Session) -> Form {
        match self {
            EditedForm::Form(key) => session.matchup().form(key).clone(),
            EditedForm::Order(side) => {
                let (matchup, actor) = (session.matchup(), session.member(side));
                let is_empty =
                    |list: &Id| matchup.loadout(actor).sheet.value[list.as_str()].get(0).is_none();
                let mut shape = Shape::clone(&matchup.game().order);
                if let Shape::Record(record) = &mut shape {
                    record.fields.retain(|field| !field.needs_list.as_ref().is_some_and(is_empty));
                }
                Form { shape: shape.into(), value: session.draft(side) }
            }
        }
    }

    /// The form that it is, or belongs to.
    fn owner(self, session: &Session) -> FormKey {
        match self {
            EditedForm::Form(key) => key,
            EditedForm::Order(side) => FormKey::Fighter(session.member(side)),
        }
    }

    /// The values that a node can be switched between.
    pub(super) fn options(self, node: &Node<'_>, session: &Session) -> Vec<Value> {
        let mut options = session.matchup().form(self.owner(session)).options(node.shape);
        // Choosing the record that is there already must not blank it.
        if let (Shape::Record(_), false, Some(set)) =
            (node.shape.when_set(), node.value.is_null(), options.last_mut())
        {
            set.clone_from(node.value);
        }
        options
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
        match self.owner(session) {
            FormKey::Fighter(side) => {
                tr!(voice, "problem-of-fighter", side, field, problem = problem.message)
            }
            FormKey::Rules => {
                tr!(voice, "problem-in-field", path = field, problem = problem.message)
            }
        }
    }
}

/// A view that shows forms. It keeps their editors and the cursor.
pub trait EditorHost: 'static {
    fn editor(&mut self, edited: EditedForm) -> &mut Editor;

    /// Moves the cursor to a row.
    fn select(&mut self, edited: EditedForm, id: Path, context: &ViewContext);
}

/// Says why an edit was refused, or that it stopped the fight.
pub fn tell_of_edit(
    edited: EditedForm,
    done: Result<Effects, Problem>,
    context: &ViewContext,
) -> Effects {
    match done {
        Ok(effects) => effects.and(tell_of_halt()),
        Err(problem) => Effects::error(edited.explain(problem, context)),
    }
}
