//! The editor of a form. It serves fighters, orders and rules alike, in any view.

mod editing;
mod rows;
mod search;

pub use editing::{EditedForm, EditorHost, edit_row, set_field, tell_of_edit};
pub use rows::{Editor, FormRow, RowKind};
pub use search::search_forms;
