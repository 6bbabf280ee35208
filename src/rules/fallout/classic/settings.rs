//! The constants. Their values are in `assets/rules/fallout_classic.ron`.

use serde::Deserialize;

use super::gear::Zone;
use crate::form::{Field, choice, field, flag, percent, record, whole};
use crate::formula::{Formulas, compiled_formulas, holds_formulas};
use crate::message::Source::{House, Published, Reading};
use crate::rules::round_limit_field;

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub round_limit: u32,
    pub game: Game,
    pub distance: i32,
    pub aim_bonus: i32,
    pub sniper: Sniper,
    pub finesse: Finesse,
    pub finesse_cost: i32,
    pub finesse_bonus: i32,
    pub more_criticals_bonus: i32,
    pub better_criticals_bonus: i32,
    pub bypass: i32,
    pub most_dr: i32,
    pub ap_as_armor: bool,
    pub most_hit_chance: i32,
    pub prone_bonus: i32,
    pub stand_up_ap: i32,
    zone_figure: ZoneFigures,
    #[serde(skip)]
    pub formulas: Formulas,
}

compiled_formulas!(fallout_classic for Settings);
holds_formulas!(Settings);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum Game {
    Fallout2,
    Fallout1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum Sniper {
    SecondCheck,
    Replaces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum Finesse {
    LessDamage,
    MoreResistance,
}

#[derive(Clone, Copy, Debug, Deserialize)]
struct ZoneFigures {
    torso: i32,
    legs: i32,
    arms: i32,
    groin: i32,
    head: i32,
    eyes: i32,
}

impl Settings {
    pub fn fields() -> Vec<Field> {
        let share = |key| field(key, percent(whole(0, 100))).sourced(Published);
        vec![
            round_limit_field(),
            field("game", choice::<Game>()).sourced(Published),
            field("distance", whole(1, 100)).sourced(House),
            share("aim_bonus"),
            field("sniper", choice::<Sniper>()).sourced(Reading),
            field("finesse", choice::<Finesse>()).sourced(Reading),
            share("finesse_cost"),
            share("finesse_bonus"),
            share("more_criticals_bonus"),
            field("better_criticals_bonus", whole(0, 100)).sourced(Published),
            share("bypass"),
            field("most_dr", percent(whole(0, 100))).sourced(House),
            field("ap_as_armor", flag()).sourced(House),
            share("most_hit_chance"),
            share("prone_bonus"),
            field("stand_up_ap", whole(0, 5)).sourced(Published),
            field(
                "zone_figure",
                record("ZoneFigure", ["torso", "legs", "arms", "groin", "head", "eyes"].map(share)),
            )
            .sourced(Published),
        ]
    }

    /// Added to the chance of a critical, and taken from the chance to hit.
    #[inline]
    pub fn figure(&self, zone: Zone) -> i32 {
        let ZoneFigures { torso, legs, arms, groin, head, eyes } = self.zone_figure;
        [torso, legs, arms, arms, groin, head, eyes][zone as usize]
    }
}
