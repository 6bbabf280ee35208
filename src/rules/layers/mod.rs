//! `layers`: skill checks and layered armor. `arena` uses the same check and the same damage.

pub mod check;
pub mod damage;
pub mod formulas;
pub mod gear;
pub mod settings;
pub mod zone;
