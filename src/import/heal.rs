//! An action that restores hit points.

use serde_json::{Value, json};

use super::notes::{Notes, Topic};
use super::prose::{self, mentions, pattern};
use super::usage::{Timing, UsageLimit};
use crate::form::DiceSum;

pub struct ParsedHeal<'a> {
    name: &'a str,
    healing: DiceSum,
    uses: Option<i32>,
    self_only: bool,
    timing: Timing,
    pub legendary_cost: Option<i32>,
    /// It does more than is modelled, or must go to another creature.
    partial: bool,
}

impl<'a> ParsedHeal<'a> {
    pub fn read(name: &'a str, text: &str, usage: UsageLimit, timing: Timing) -> Option<Self> {
        let found = pattern!(r"regains? (\d+(?:d\d+(?: ?\+ ?\d+)?)?)(?: \(([^)]+)\))? hit points")
            .captures(text)?;
        if mentions(text, &[" damage", "dc ", "if "]) || usage.recharge.is_some() {
            return None;
        }
        let self_only = !mentions(text, &["creature", "target", "ally"]);
        Some(ParsedHeal {
            name,
            healing: DiceSum::parse(found.get(2).or(found.get(1))?.as_str())?,
            uses: usage.uses,
            self_only,
            timing,
            legendary_cost: None,
            partial: !self_only || prose::sentences(text).len() > 1,
        })
    }

    pub fn fields(&self, notes: &mut Notes) -> Value {
        notes.extend(Topic::Effects, self.partial.then_some(self.name));
        json!({
            "name": prose::without_cost(self.name),
            "healing": self.healing.to_string(),
            "uses": self.uses,
            "self_only": self.self_only,
            "timing": self.timing,
            "legendary_cost": self.legendary_cost,
        })
    }
}
