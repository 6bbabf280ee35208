//! An action that rolls to hit.

use serde_json::Value;

use super::damage::{self, ParsedDamage};
use super::entry;
use super::prose::{self, mentions};
use super::usage::UsageLimit;
use crate::message::Message;

pub struct ParsedAttack<'a> {
    pub name: &'a str,
    pub bonus: i32,
    pub damage: ParsedDamage,
    pub is_spell: bool,
    /// It needs a target that is already prone, held or helpless.
    pub needs_opening: bool,
    /// It does more than is modelled.
    pub partial: bool,
    /// Damage that takes more than a hit, such as a failed save.
    pub rider: Option<String>,
    /// Its data and its text differ.
    pub disputed: bool,
}

pub fn rolls_to_hit(action: &Value, text: &str) -> bool {
    !action["attack_bonus"].is_null() || text.contains(" attack:")
}

impl<'a> ParsedAttack<'a> {
    /// `None` unless it can be made every turn, and a hit alone deals damage.
    pub fn read(action: &'a Value, text: &str) -> Result<Option<ParsedAttack<'a>>, Message> {
        let (aim, hit) = text.split_once("hit:").unwrap_or((text, ""));
        let data = ParsedDamage::from_data(action)?;
        let (damage, partial, rider, disputed) = match ParsedDamage::from_text(hit) {
            Some((damage, rest)) => {
                let disputed = damage.contradicts(&data);
                (damage, prose::words(rest).next().is_some(), damage::quote(rest), disputed)
            }
            None if damage::find(hit).is_some() || data.is_empty() => return Ok(None),
            // A text that cannot be read may say anything.
            None => (data, !text.is_empty(), None, false),
        };
        if UsageLimit::of(action)?.is_limited() || damage.mean(false) <= 0.0 {
            return Ok(None);
        }
        let listed = entry::whole(action, "attack_bonus")?;
        let bonus = entry::required(prose::attack_bonus(aim).or(listed), "attack_bonus")?;
        let target = if hit.is_empty() { "" } else { aim };
        let is_held = mentions(target, &["prone", "grappled", "restrained", "incapacitated"]);
        Ok(Some(ParsedAttack {
            name: entry::name(action)?,
            bonus,
            is_spell: aim.contains("spell attack"),
            needs_opening: is_held && !target.contains(" not "),
            partial: partial || damage.partial || is_held || target.contains("or smaller"),
            rider: rider.map(String::from),
            disputed: disputed || listed.is_some_and(|listed| listed != bonus),
            damage,
        }))
    }
}
