//! How often an action or a trait can be used.

use serde_json::Value;

use super::{entry, prose};
use crate::form::Problem;
use crate::message::Message;

/// As a loadout names it.
#[derive(Clone, Copy, PartialEq, serde::Serialize)]
pub enum Timing {
    Action,
    BonusAction,
    Free,
    InPlaceOfAttack,
    LegendaryOnly,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct UsageLimit {
    pub uses: Option<i32>,
    pub recharge: Option<i32>,
}

impl UsageLimit {
    pub fn of(action: &Value) -> Result<UsageLimit, Message> {
        const KINDS: [&str; 4] = ["at will", "per day", "recharge after rest", "recharge on roll"];
        let usage = &action["usage"];
        if usage.is_null() {
            return Ok(UsageLimit::from_name(&prose::plain(entry::name(action)?)));
        }
        let (uses, recharge) = match entry::required(entry::text(usage, "type")?, "usage.type")? {
            "at will" => (None, None),
            "per day" => (Some(entry::needed_whole(usage, "times")?), None),
            "recharge after rest" | "per rest" => {
                (Some(entry::whole(usage, "times")?.unwrap_or(1)), None)
            }
            "recharge on roll" => (None, Some(entry::needed_whole(usage, "min_value")?)),
            other => return Err(Problem::unknown_name(other, &KINDS)),
        };
        Ok(UsageLimit { uses, recharge })
    }

    /// A stat block has the limit in the name: "(Recharge 5-6)", "(3/Day)".
    fn from_name(name: &str) -> UsageLimit {
        let daily = prose::numbers_before(name, "/day").first().copied();
        UsageLimit {
            uses: daily.or(prose::mentions(name, &["recharges after", " rest)"]).then_some(1)),
            recharge: prose::number_after(name, "recharge"),
        }
    }

    pub fn is_limited(self) -> bool {
        self != UsageLimit::default()
    }
}
