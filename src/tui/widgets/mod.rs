//! Things that several views and dialogs draw. None of them knows a view.

pub mod derivation;
pub mod formula_text;
pub mod odds_bar;
pub mod plot;
pub mod sliders;
pub mod text_field;
