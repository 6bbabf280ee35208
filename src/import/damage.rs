//! The damage that an action deals outright, from its text or from its data.

use serde_json::{Value, json};

use super::prose::{mentions, words};
use super::{entry, sheet};
use crate::form::{DiceSum, Shape};
use crate::message::Message;

#[derive(Clone, PartialEq)]
struct ParsedPart {
    dice: DiceSum,
    kind: Value,
}

#[derive(Default)]
pub struct ParsedDamage {
    parts: Vec<ParsedPart>,
    /// Stands in for the first part, when a versatile weapon is held in two hands.
    two_handed: Option<ParsedPart>,
    /// There is other damage, which depends on something that is not modelled.
    pub partial: bool,
}

/// Reads a leading "7 (1d8 + 3) slashing damage" or "1 piercing damage", and gives what follows.
fn part(text: &str) -> Option<(ParsedPart, &str)> {
    let text = text.trim_start();
    let (amount, rest) = text.split_at(text.find(|c: char| !"0123456789d+-() ".contains(c))?);
    let dice = match amount.split_once('(') {
        Some((_, dice)) => dice.trim_end().strip_suffix(')')?,
        None => amount,
    };
    let dice = DiceSum::parse(dice)?;
    let (kinds, rest) = rest.split_once(" damage")?;
    // Of "bludgeoning, piercing, or slashing", the first.
    let mut kinds = words(kinds)
        .filter(|word| !matches!(*word, "or" | "magical" | "points" | "of"))
        .map(sheet::kind);
    let kind = kinds.next()?.ok().filter(|_| kinds.all(|other| other.is_ok()))?;
    Some((ParsedPart { dice, kind }, rest))
}

/// Where the text first gives an amount of damage.
pub fn find(text: &str) -> Option<usize> {
    let starts = text.match_indices(' ').map(|(at, _)| at + 1);
    let is_number = |at: &usize| text[*at..].starts_with(|c: char| c.is_ascii_digit());
    [0].into_iter().chain(starts).filter(is_number).find(|&at| part(&text[at..]).is_some())
}

/// The first amount of damage, in the text's own words.
pub fn quote(text: &str) -> Option<&str> {
    let text = &text[find(text)?..];
    text.strip_suffix(part(text)?.1)
}

/// Whether the words after an amount put it off, or make it depend on something.
fn is_qualified(rest: &str) -> bool {
    let clause = rest.split(['.', ';']).next().unwrap_or_default();
    match words(clause).next() {
        Some("on") => !clause.starts_with(" on a fail"),
        Some("if" | "while" | "when" | "unless" | "against" | "to" | "at" | "for" | "each") => true,
        _ => false,
    }
}

impl ParsedDamage {
    /// Reads the damage that the text starts with, and gives what follows it.
    pub fn from_text(text: &str) -> Option<(ParsedDamage, &str)> {
        let (first, mut rest) = part(text)?;
        if is_qualified(rest) && !rest.starts_with(" if used with one hand") {
            return None;
        }
        let mut damage = ParsedDamage { parts: vec![first], ..ParsedDamage::default() };
        loop {
            let next = rest.trim_start_matches([',', ' ']);
            let added =
                ["plus ", "and ", "+ "].into_iter().find_map(|word| next.strip_prefix(word));
            if let Some((more, after)) = added.and_then(part).filter(|it| !is_qualified(it.1)) {
                damage.parts.push(more);
                rest = after;
            } else if let Some((other, after)) = part(next.strip_prefix("or ").unwrap_or(next)) {
                let (when, after) = after.split_at(after.find([',', '.']).unwrap_or(after.len()));
                let is_grip = mentions(when, &["two hands", "both hands"]);
                if is_grip && damage.parts.len() == 1 && find(when).is_none() {
                    damage.two_handed = Some(other);
                } else {
                    damage.partial = true;
                }
                rest = after;
            } else {
                return Some((damage, rest));
            }
        }
    }

    pub fn from_data(action: &Value) -> Result<ParsedDamage, Message> {
        let read = |listed: &Value| -> Result<ParsedPart, Message> {
            // 5e-database's older files have other names for these, and give the bonus apart.
            let key = |usual: &'static str, older: &'static str| {
                if listed[usual].is_null() { older } else { usual }
            };
            let dice =
                entry::required(entry::text(listed, key("damage_dice", "dice"))?, "damage_dice")?;
            let kind =
                entry::required(entry::label(&listed[key("damage_type", "type")]), "damage_type")?;
            let mut dice = DiceSum::parse(dice).ok_or_else(|| Shape::Dice.refuse(dice))?;
            if dice.flat == 0 {
                dice.flat = entry::whole(listed, key("damage_bonus", "bonus"))?.unwrap_or(0);
            }
            Ok(ParsedPart { dice, kind: sheet::kind(kind)? })
        };
        let is_grip = |option: &&Value| {
            option["notes"].as_str().is_some_and(|notes| notes.to_lowercase().starts_with("two"))
        };
        let mut damage = ParsedDamage::default();
        for listed in entry::items(action, "damage")? {
            // An entry with a save of its own is a rider.
            if listed["dc"].is_object() && action["attack_bonus"] != Value::Null {
                damage.partial = true;
                continue;
            }
            let options = entry::options(listed)?;
            let grip = options.iter().find(is_grip).filter(|_| damage.parts.is_empty());
            damage.partial |= options.len() > 1 + usize::from(grip.is_some());
            if let Some(grip) = grip {
                damage.two_handed = Some(read(grip)?);
            }
            damage.parts.push(read(options.iter().find(|it| !is_grip(it)).unwrap_or(listed))?);
        }
        Ok(damage)
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn has_several_kinds(&self) -> bool {
        self.parts.len() > 1
    }

    /// Whether the data goes on where this, read from a text, stops.
    pub fn is_start_of(&self, data: &ParsedDamage) -> bool {
        data.parts.len() > self.parts.len() && data.parts.starts_with(&self.parts)
    }

    pub fn is_versatile(&self) -> bool {
        self.two_handed.is_some()
    }

    /// Data that gives no damage contradicts nothing.
    pub fn contradicts(&self, data: &ParsedDamage) -> bool {
        !data.is_empty() && self.parts != data.parts
    }

    fn dealt(&self, two_hands: bool) -> impl Iterator<Item = &ParsedPart> {
        let first = self.two_handed.as_ref().filter(|_| two_hands).or(self.parts.first());
        first.into_iter().chain(self.parts.iter().skip(1))
    }

    pub fn mean(&self, two_hands: bool) -> f64 {
        self.dealt(two_hands).map(|part| part.dice.mean().max(0.0)).sum()
    }

    /// The fields that an attack and a power share.
    pub fn fields(&self, two_hands: bool) -> Value {
        let write = |part: &ParsedPart| json!({"damage": part.dice.to_string(), "kind": part.kind});
        let mut parts = self.dealt(two_hands).map(write);
        let mut fields = parts.next().unwrap_or_else(|| json!({"damage": "0", "kind": "Poison"}));
        fields["extra"] = parts.collect();
        fields
    }
}
