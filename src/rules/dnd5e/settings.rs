//! The constants of the rating and of the budget. Their values are in `assets/rules/dnd5e.ron`.

use serde::Deserialize;

use super::terms::DamageKind;
use crate::form::{Field, Shape, choice, field, flag, list_of, percent, real, whole};
use crate::formula::{Formulas, compiled_formulas, holds_formulas};
use crate::message::Source::{House, Published, Reading};
use crate::rules::round_limit_field;

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub round_limit: u32,
    pub xp_formula: XpFormula,
    pub rated_rounds: u32,
    pub area_targets: f64,
    pub common_kinds: Vec<DamageKind>,
    /// These three have a figure for each band of CR.
    pub resistant_hp: [f64; 4],
    pub immune_hp: [f64; 4],
    pub legendary_hp: [f64; 4],
    pub magic_resistance_ac: i32,
    /// These two have a percentage for each magic bonus, +1 to +3.
    pub roll_bonus_worth: [f64; 3],
    pub damage_bonus_worth: [f64; 3],
    /// A percentage for a day of one encounter, and of two.
    pub short_day_worth: [f64; 2],
    /// Whether far weaker monsters are left out of the count that picks the multiplier.
    pub skip_weak_monsters: bool,
    /// A monster is far weaker below this percentage of the strongest one's XP.
    pub weak_monster_share: f64,
    #[serde(skip)]
    pub formulas: Formulas,
}

compiled_formulas!(dnd5e for Settings);
holds_formulas!(Settings);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames, strum::IntoStaticStr,
)]
pub enum XpFormula {
    Linear,
    Exponential,
}

impl Settings {
    pub fn fields() -> Vec<Field> {
        let row = |key, length, item: Shape| {
            field(key, Shape::List { item: item.into(), min: length, max: length })
                .sourced(Published)
        };
        let share = || percent(real(0.0, 200.0, 1.0));
        vec![
            round_limit_field(),
            field("xp_formula", choice::<XpFormula>()).sourced(Published),
            field("rated_rounds", whole(1, 20)).sourced(Published),
            field("area_targets", real(1.0, 10.0, 0.5)).sourced(Published),
            field("common_kinds", list_of(choice::<DamageKind>(), 13)).sourced(Reading),
            row("resistant_hp", 4, real(1.0, 5.0, 0.25)),
            row("immune_hp", 4, real(1.0, 5.0, 0.25)),
            row("legendary_hp", 4, real(0.0, 200.0, 5.0)),
            field("magic_resistance_ac", whole(0, 10)).sourced(Published),
            row("roll_bonus_worth", 3, share()),
            row("damage_bonus_worth", 3, share()),
            row("short_day_worth", 2, share()),
            field("skip_weak_monsters", flag()).sourced(Published),
            field("weak_monster_share", percent(real(0.0, 100.0, 1.0))).sourced(House),
        ]
    }
}
