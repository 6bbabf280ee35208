//! An action that calls for a save, against damage or a condition.

use serde_json::{Value, json};

use super::damage::{self, ParsedDamage};
use super::effect::ParsedEffect;
use super::entry;
use super::notes::{Notes, Topic};
use super::prose::{self, mentions};
use super::usage::{Timing, UsageLimit};
use crate::form::Problem;
use crate::message::Message;

pub struct ParsedPower<'a> {
    pub name: &'a str,
    pub effect: ParsedEffect,
    usage: UsageLimit,
    pub timing: Timing,
    pub legendary_cost: Option<i32>,
    area: bool,
    magical: bool,
    /// Its data and its text differ.
    disputed: bool,
}

fn from_data(action: &Value) -> Result<Option<ParsedEffect>, Message> {
    let save = &action["dc"];
    if save.is_null() {
        return Ok(None);
    }
    let named = entry::required(entry::label(&save["dc_type"]), "dc_type")?;
    let ability =
        prose::ability(named).ok_or_else(|| Problem::unknown_name(named, &prose::ABILITIES))?;
    let (dc, halves) = (entry::needed_whole(save, "dc_value")?, save["success_type"] == "half");
    Ok(Some(ParsedEffect::of_damage(ability, dc, halves, ParsedDamage::from_data(action)?)))
}

/// Whether the target must first be held, charmed or moved, or the user be somewhere.
fn needs_opening(lead: &str) -> bool {
    lead.starts_with("if ")
        || lead.starts_with("while ")
        || mentions(
            lead,
            &["grappled by", "grappling", "charmed by", "one frightened", "enters", "its turn"],
        )
}

impl<'a> ParsedPower<'a> {
    /// `None` unless it works at once, on a target that need not be held or charmed first.
    pub fn read(
        action: &'a Value,
        text: &str,
        mut usage: UsageLimit,
        timing: Timing,
    ) -> Result<Option<ParsedPower<'a>>, Message> {
        let (name, said) = (entry::name(action)?, prose::save(text));
        // Data that cannot be read gives way to a text that can.
        let listed = from_data(action).or_else(|error| said.as_ref().map(|_| None).ok_or(error))?;
        let lead = said.as_ref().map_or(text, |said| said.before);
        // Every breath has a limit, so one without has lost it.
        let lost_limit = listed.is_none() && !usage.is_limited() && prose::names(name, "breath");
        if needs_opening(lead) || lost_limit {
            return Ok(None);
        }
        let (mut effect, disputed) = match (said.as_ref().and_then(ParsedEffect::of_save), listed) {
            (Some(read), listed)
                if !read.damage.is_empty()
                    || damage::find(text).is_some()
                    || listed.as_ref().is_none_or(|it| it.damage.is_empty()) =>
            {
                let differs = |it: ParsedEffect| {
                    (it.ability, it.dc) != (read.ability, read.dc)
                        || !read.damage.is_empty()
                            && (it.halves != read.halves || read.damage.contradicts(&it.damage))
                };
                let disputed = listed.is_some_and(differs);
                (read, disputed)
            }
            (_, Some(mut listed))
                if !listed.damage.is_empty()
                    && (said.is_none() || damage::find(text).is_none()) =>
            {
                listed.partial |= !text.is_empty();
                (listed, false)
            }
            _ => return Ok(None),
        };
        effect.partial |= mentions(
            lead,
            &["each of which", "provided", "up to two", "up to three", "up to four"],
        ) || damage::find(lead).is_some();
        // A target that has shaken it off is immune afterwards, so once is all that counts.
        if effect.damage.is_empty() && text.contains("is immune to") && !usage.is_limited() {
            usage.uses = Some(1);
        }
        let aim = &text[..damage::find(text).unwrap_or(text.len())];
        let aim = if lead.is_empty() { aim } else { lead };
        let many = prose::pattern!(
            r"\b(each|all|every) ([\w-]+ )?creatures?|\b(cone|line|radius)\b|up to (two|three|four) "
        );
        Ok(Some(ParsedPower {
            name,
            usage,
            timing,
            legendary_cost: None,
            area: many.is_match(aim),
            magical: prose::words(text).any(|word| word.starts_with("magic")),
            disputed,
            effect,
        }))
    }

    pub fn fields(&self, notes: &mut Notes) -> Value {
        notes.extend(Topic::Effects, self.effect.partial.then_some(self.name));
        notes.extend(Topic::Disputed, self.disputed.then_some(self.name));
        let mut fields = self.effect.fields();
        fields["name"] = json!(prose::without_cost(self.name));
        fields["uses"] = json!(self.usage.uses);
        fields["recharge"] = json!(self.usage.recharge);
        fields["area"] = json!(self.area);
        fields["magical"] = json!(self.magical);
        fields["timing"] = json!(self.timing);
        fields["legendary_cost"] = json!(self.legendary_cost);
        fields
    }
}
