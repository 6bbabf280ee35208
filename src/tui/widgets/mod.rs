//! Things that several views and dialogs draw. None of them knows a view.

pub mod calculation;
pub mod columns;
pub mod odds_bar;
pub mod plot;
pub mod pools;
pub mod sliders;
pub mod stage;
pub mod text_field;
pub mod unplayed;
