//! A monster's special abilities.

use serde_json::{Value, json};

use super::actions::description;
use super::casting::Casting;
use super::notes::{Notes, Topic};
use super::prose::{self, pattern};
use super::usage::UsageLimit;
use super::{damage, entry, sheet};
use crate::form::DiceSum;
use crate::message::Message;

/// Traits that a loadout has a flag of the same name for.
const FLAGS: [&str; 5] =
    ["magic resistance", "pack tactics", "undead fortitude", "evasion", "uncanny dodge"];

#[derive(Default)]
pub struct Traits {
    pub magic_weapons: bool,
    pub sneak_attack: bool,
    pub casting: Casting,
    /// The text of them all.
    pub lore: String,
}

impl Traits {
    /// Sets the fields that need nothing but the trait.
    pub fn of(monster: &Value, fields: &mut Value, notes: &mut Notes) -> Result<Traits, Message> {
        let mut traits = Traits::default();
        for ability in entry::items(monster, "special_abilities")? {
            let name = entry::name(ability).map_err(entry::within("special_abilities"))?;
            traits.add(name, ability, fields, notes).map_err(entry::within(name))?;
        }
        for reaction in entry::items(monster, "reactions")? {
            let name = entry::required(entry::label(reaction), "name")
                .map_err(entry::within("reactions"))?;
            match prose::plain(name).as_str() {
                "uncanny dodge" => fields["uncanny_dodge"] = json!(true),
                _ => notes.add(Topic::Reactions, name),
            }
        }
        Ok(traits)
    }

    fn add(
        &mut self,
        name: &str,
        ability: &Value,
        fields: &mut Value,
        notes: &mut Notes,
    ) -> Result<(), Message> {
        let (title, text) = (prose::plain(name), description(ability)?);
        self.lore += &format!("{text} ");
        if self.casting.add(ability, notes)? {
            return Ok(());
        }
        let regained = prose::number_after(&text, "regains ").filter(|_| title == "regeneration");
        let is_counted = text.contains("included in the attack");
        if FLAGS.contains(&title.as_str()) {
            fields[title.replace(' ', "_")] = json!(true);
        } else if title.starts_with("legendary resistance")
            && let Some(uses) = UsageLimit::of(ability)?.uses
        {
            fields["legendary_resistance"] = json!(uses);
        } else if let Some(regained) = regained {
            let stops = pattern!(r"takes ([^.]*)").captures(&text);
            let stops = stops.iter().flat_map(|found| prose::words(&found[1]));
            fields["regeneration"] = json!(regained);
            fields["regeneration_stopped_by"] =
                stops.filter_map(|word| sheet::kind(word).ok()).collect();
            notes.extend(Topic::Effects, has_exceptions(&text).then_some(name));
        } else if let Some((needs, damage)) =
            once_a_turn(&title, &text).filter(|_| fields["once_a_turn"].is_null())
        {
            self.sneak_attack = needs == "SneakAttack";
            let name = name.split(" (").next();
            fields["once_a_turn"] =
                json!({"name": name, "damage": damage.to_string(), "needs": needs});
        } else if title == "magic weapons" || text.contains("weapon attacks are magical") {
            self.magic_weapons = true;
            let adds_damage = damage::find(&text).is_some() && !is_counted;
            notes.extend(Topic::Effects, adds_damage.then_some(name));
        } else if !is_counted {
            notes.add(Topic::Traits, name);
        }
        Ok(())
    }
}

fn once_a_turn(title: &str, text: &str) -> Option<(&'static str, DiceSum)> {
    let needs = match title {
        _ if title.starts_with("sneak attack") => "SneakAttack",
        _ if title.starts_with("martial advantage") => "AllyNear",
        _ => return None,
    };
    Some((needs, DiceSum::parse(pattern!(r"\d+d\d+( ?\+ ?\d+)?").find(text)?.as_str())?))
}

/// Needing a hit point is no exception, since a fighter at 0 has fallen. Nor is a kind of damage.
fn has_exceptions(regeneration: &str) -> bool {
    !pattern!(
        r"at the start of its turn( if it has at least 1 hit point)?\.?( if the [\w ]+ takes \w+( or \w+)? damage, this trait doesn't function at the start of [\w' ]+ next turn\.)?$"
    )
    .is_match(regeneration)
}
