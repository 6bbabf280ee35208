//! An action that calls for a save against damage.

use serde_json::{Value, json};

use super::damage::{self, ParsedDamage};
use super::entry;
use super::prose::{self, mentions};
use super::usage::UsageLimit;
use crate::form::Problem;
use crate::message::Message;

pub struct ParsedPower<'a> {
    pub name: &'a str,
    save: ListedSave,
    pub damage: ParsedDamage,
    usage: UsageLimit,
    area: bool,
    magical: bool,
    /// It does more than is modelled.
    pub partial: bool,
    /// Its data and its text differ.
    pub disputed: bool,
}

#[derive(PartialEq)]
struct ListedSave {
    ability: &'static str,
    dc: i32,
    halves: bool,
}

impl ListedSave {
    fn from_data(action: &Value) -> Result<Option<ListedSave>, Message> {
        let save = &action["dc"];
        if save.is_null() {
            return Ok(None);
        }
        let named = entry::required(entry::label(&save["dc_type"]), "dc_type")?;
        let unknown = || Problem::unknown_name(named, &prose::ABILITIES);
        Ok(Some(ListedSave {
            ability: prose::ability(named).ok_or_else(unknown)?,
            dc: entry::needed_whole(save, "dc_value")?,
            halves: save["success_type"] == "half",
        }))
    }

    /// The damage that failing the first save deals at once, and the text after it.
    fn from_text<'t>(said: &prose::SaveInProse<'t>) -> Option<(ListedSave, ParsedDamage, &'t str)> {
        let (between, rest) = said.after.split_at(damage::find(said.after)?);
        if mentions(between, &["dc ", "at the start", "at the end", "while "]) {
            return None;
        }
        let (damage, rest) = ParsedDamage::from_text(rest)?;
        let halves = mentions(rest, &["half as much", "half the", "half damage", "half on"]);
        Some((ListedSave { ability: said.ability, dc: said.dc, halves }, damage, rest))
    }
}

impl<'a> ParsedPower<'a> {
    /// `None` unless it deals damage at once, to a target that need not be held or charmed first.
    pub fn read(
        action: &'a Value,
        text: &str,
        usage: UsageLimit,
    ) -> Result<Option<ParsedPower<'a>>, Message> {
        const USUAL_END: &str = " on a failed save, or half as much damage on a successful one.";
        let (listed, said) = (ListedSave::from_data(action)?, prose::save(text));
        let lead = said.as_ref().map_or(text, |said| said.before);
        let needs_opening =
            lead.starts_with("if ") || mentions(lead, &["grappled by", "grappling", "charmed by"]);
        // With neither, the data has not described it as a power, and may have lost its limit.
        if needs_opening || listed.is_none() && !usage.is_limited() {
            return Ok(None);
        }
        let data = ParsedDamage::from_data(action)?;
        let (save, damage, partial, disputed) = match (&said, listed) {
            (Some(said), listed) if damage::find(text).is_some() => {
                let Some((save, damage, rest)) = ListedSave::from_text(said) else {
                    return Ok(None);
                };
                let disputed = damage.contradicts(&data) || listed.is_some_and(|it| it != save);
                let is_plain =
                    (USUAL_END == rest || rest.len() <= 1 || rest == " on a failed save.")
                        && !mentions(lead, &["each of which", "provided"])
                        && damage::find(lead).is_none()
                        && !mentions(said.after, &[" or be", " and be "]);
                (save, damage, !is_plain, disputed)
            }
            (_, Some(save)) if !data.is_empty() => (save, data, !text.is_empty(), false),
            _ => return Ok(None),
        };
        Ok(Some(ParsedPower {
            name: entry::name(action)?,
            save,
            usage,
            area: mentions(
                lead,
                &["each creature", "each other creature", "all creatures", "cone"],
            ) || prose::words(lead).any(|word| matches!(word, "line" | "radius")),
            magical: prose::words(text).any(|word| word.starts_with("magic")),
            partial: partial || damage.partial,
            disputed,
            damage,
        }))
    }

    pub fn fields(&self) -> Value {
        let (initial, rest) = self.save.ability.split_at(1);
        let mut fields = self.damage.fields(false);
        fields["name"] = json!(self.name);
        fields["save"] = json!(initial.to_uppercase() + rest);
        fields["dc"] = json!(self.save.dc);
        fields["on_save"] = json!(if self.save.halves { "Half" } else { "Negated" });
        fields["uses"] = json!(self.usage.uses);
        fields["recharge"] = json!(self.usage.recharge);
        fields["area"] = json!(self.area);
        fields["magical"] = json!(self.magical);
        fields
    }
}
