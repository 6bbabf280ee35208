//! The editor of a form. It serves fighters, orders and rules alike, in any view.

mod editing;
mod formulas;
mod host;
mod rows;
mod search;

pub use editing::{edit_row, set_field, tell_of_edit};
pub use host::{EditedForm, EditorHost};
pub use rows::{Editor, FormRow, RowKind};
pub use search::search_forms;
