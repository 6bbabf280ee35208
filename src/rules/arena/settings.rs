//! The arena's constants. Their values are in `assets/rules/arena.ron`.

use serde::Deserialize;

use crate::form::{Field, Problem, choice, field, percent, real, record, whole};
use crate::formula::{compiled_formulas, holds_formulas};
use crate::message::Source::{House, Published, Reading};
use crate::message::msg;
use crate::rules::layers::gear;
use crate::rules::layers::settings::Shared;
use crate::rules::round_limit_field;

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub round_limit: u32,
    pub ladder: LadderStart,
    pub energy_regen: i32,
    pub pierced_armor: f64,
    pub base_skill: i32,
    pub least_hit_chance: f64,
    pub most_hit_chance: f64,
    pub least_strike_od: i32,
    pub block_base: i32,
    pub block_factor: f64,
    pub shield_block_factor: f64,
    pub ladder_coefficient: f64,
    pub swift_strikes_divisor: f64,
    pub unseen_techniques_divisor: f64,
    pub exhausting_divisor: f64,
    pub arrow_levels_per_energy: i32,
    pub influence: Influence,
    pub drain: Drains,
    pub bare_hands: BareHands,
    #[serde(flatten)]
    pub shared: Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum LadderStart {
    FromHead,
    FromFirstMark,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Influence {
    pub peak: f64,
    pub fall: f64,
    pub second_wind_divisor: f64,
}

/// Energy lost over one strike.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Drain {
    pub attacker: i32,
    pub target: i32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Drains {
    pub block_broken: Drain,
    pub block_held: Drain,
    pub hit_or_miss: Drain,
    pub critical: Drain,
    pub pierced: Drain,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct BareHands {
    pub power: i32,
    pub penetration: f64,
}

compiled_formulas!(arena for Settings);
holds_formulas!(Settings in shared Shared);

impl Settings {
    pub fn fields() -> Vec<Field> {
        let share = || percent(real(0.0, 100.0, 1.0));
        let divisor = |key| field(key, real(100.0, 10_000.0, 5.0)).sourced(Published);
        let drain = |key| {
            let loss = |key| field(key, whole(0, 1000)).sourced(Published);
            field(key, record("Drain", ["attacker", "target"].map(loss))).sourced(Published)
        };
        let influence = [
            field("peak", real(0.1, 5.0, 0.01)).sourced(Published),
            field("fall", real(0.0, 5.0, 0.01)).sourced(Published),
            divisor("second_wind_divisor"),
        ];
        let drains =
            ["block_broken", "block_held", "hit_or_miss", "critical", "pierced"].map(drain);
        let bare_hands = [
            field("power", gear::power()).sourced(House),
            field("penetration", gear::penetration()).sourced(House),
        ];
        let mut fields = vec![
            round_limit_field(),
            field("ladder", choice::<LadderStart>()).sourced(Reading),
            field("energy_regen", whole(0, 1000)).sourced(House),
            field("pierced_armor", share()).sourced(House),
            field("base_skill", whole(0, 200)).sourced(House),
            field("least_hit_chance", share()).up_to("most_hit_chance").sourced(House),
            field("most_hit_chance", share()).sourced(House),
            field("least_strike_od", whole(0, 1000)).sourced(Published),
            field("block_base", whole(0, 1000)).sourced(Published),
            field("block_factor", real(0.0, 2.0, 0.05)).sourced(Published),
            field("shield_block_factor", real(0.0, 2.0, 0.05)).sourced(Published),
            field("ladder_coefficient", real(0.0, 1.0, 0.01)).sourced(Published),
            divisor("swift_strikes_divisor"),
            divisor("unseen_techniques_divisor"),
            divisor("exhausting_divisor"),
            field("arrow_levels_per_energy", whole(1, 100)).sourced(Published),
            field("influence", record("Influence", influence)).sourced(Published),
            field("drain", record("Drains", drains)).sourced(Published),
            field("bare_hands", record("BareHands", bare_hands)).sourced(House),
        ];
        fields.extend(Shared::fields());
        fields
    }

    pub fn problems(&self) -> Vec<Problem> {
        /// Costs are divided by the influence, so it must stay clear of zero.
        const LEAST_INFLUENCE: f64 = 0.1;
        let mut problems = self.shared.problems();
        if self.influence.peak - self.influence.fall < LEAST_INFLUENCE - 1e-9 {
            let message = msg!("problem-no-influence", least = LEAST_INFLUENCE);
            problems.push(Problem::at("influence.fall", message));
        }
        problems
    }
}
