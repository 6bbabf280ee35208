//! A monster's special abilities.

use serde_json::Value;

use super::actions::description;
use super::notes::{Notes, Topic};
use super::usage::UsageLimit;
use super::{damage, entry, prose};
use crate::message::Message;

#[derive(Default)]
pub struct Traits {
    pub magic_weapons: bool,
    pub magic_resistance: bool,
    pub legendary_resistance: i32,
    pub regeneration: i32,
    /// The text of them all.
    pub lore: String,
}

impl Traits {
    pub fn of(monster: &Value, notes: &mut Notes) -> Result<Traits, Message> {
        let mut traits = Traits::default();
        for ability in entry::items(monster, "special_abilities")? {
            let name = entry::name(ability).map_err(entry::within("special_abilities"))?;
            traits.add(name, ability, notes).map_err(entry::within(name))?;
        }
        Ok(traits)
    }

    fn add(&mut self, name: &str, ability: &Value, notes: &mut Notes) -> Result<(), Message> {
        let (title, text) = (prose::plain(name), description(ability)?);
        let spells = entry::items(&ability["spellcasting"], "spells")?;
        let regained = prose::number_after(&text, "regains ").filter(|_| title == "regeneration");
        let is_counted = text.contains("included in the attack");
        if !spells.is_empty() {
            notes.extend(Topic::Spells, spells.iter().map(|it| entry::label(it).unwrap_or(name)));
        } else if title == "magic resistance" {
            self.magic_resistance = true;
        } else if title.starts_with("legendary resistance")
            && let Some(uses) = UsageLimit::of(ability)?.uses
        {
            self.legendary_resistance = uses;
        } else if let Some(regained) = regained {
            self.regeneration = regained;
            notes.extend(Topic::Exceptions, has_exceptions(&text).then_some(name));
        } else if title == "magic weapons" || text.contains("weapon attacks are magical") {
            self.magic_weapons = true;
            let adds_damage = damage::find(&text).is_some() && !is_counted;
            notes.extend(Topic::Effects, adds_damage.then_some(name));
        } else if !is_counted {
            notes.add(Topic::Traits, name);
        }
        self.lore += &format!("{text} ");
        Ok(())
    }
}

/// Needing a hit point is no exception, since a fighter at 0 has lost.
fn has_exceptions(regeneration: &str) -> bool {
    let Some((_, rest)) = regeneration.split_once("at the start of its turn") else { return true };
    let rest = Vec::from_iter(prose::words(rest)).join(" ");
    !["", "if it has at least 1 hit point"].contains(&rest.as_str())
}
