//! The editor of a form. It serves fighters, orders and rules alike, in any view.

mod bag;
mod editing;
mod formulas;
mod host;
mod rows;
mod search;

pub use editing::{edit_row, set_field};
pub use host::{EditedForm, EditorHost, tell_of_edit};
pub use rows::{Editor, FormRow, RowKind};
pub use search::search_forms;
