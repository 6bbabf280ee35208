//! Dialogs. While one is open, it has every key. Each hands back a value, and knows nothing of
//! what that value is for.

mod copied_text;
mod dialog;
mod formula_editor;
mod pager;
mod picker;
mod prompt;
mod question;

pub use copied_text::CopiedText;
pub use dialog::{Dialog, GivesValue, Response, draw_box};
pub use formula_editor::FormulaEditor;
pub use pager::{PAGE_WIDTH, Pager};
pub use picker::{Picker, PickerItem, PickerItems};
pub use prompt::Prompt;
pub use question::{OfferedAnswer, Question};
