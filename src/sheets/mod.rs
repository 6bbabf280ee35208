//! Fighters in a spreadsheet, one to a row.

mod cells;
mod columns;
mod dialect;
mod export;
mod grid;
mod rows;
mod sheet;

pub use columns::fillable_fields;
pub use dialect::Dialect;
pub use export::{fighter_rows, write_sheet};
pub use grid::is_spreadsheet;
pub use sheet::{Layout, ReadRow, Sheet, UnknownColumn};
