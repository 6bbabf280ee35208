//! Armor, saves, and the kinds of damage that a monster takes differently.

use serde_json::{Value, json};

use super::notes::{Notes, Topic};
use super::prose::{self, ABILITIES};
use super::{entry, sheet};
use crate::message::{Message, msg};

pub struct ListedArmor {
    pub class: i32,
    pub has_shield: bool,
}

/// The best that needs no spell and no condition.
pub fn armor(monster: &Value, notes: &mut Notes) -> Result<ListedArmor, Message> {
    let Some(listed) = monster["armor_class"].as_array() else {
        return Ok(ListedArmor {
            class: entry::needed_whole(monster, "armor_class")?,
            has_shield: false,
        });
    };
    let (mut lasting, mut passing) = (Vec::new(), Vec::new());
    for armor in listed {
        let class = entry::needed_whole(armor, "value").map_err(entry::within("armor_class"))?;
        let worn = entry::items(armor, "armor")?.iter().chain([&armor["desc"]]);
        let has_shield =
            worn.filter_map(entry::label).any(|it| prose::plain(it).contains("shield"));
        match armor["type"].as_str() {
            Some(kind @ ("spell" | "condition")) => {
                let cause = entry::label(&armor[kind]).unwrap_or(kind);
                passing.push((ListedArmor { class, has_shield }, cause));
            }
            _ => lasting.push(ListedArmor { class, has_shield }),
        }
    }
    if lasting.is_empty() && !passing.is_empty() {
        lasting.push(passing.remove(0).0);
    }
    for (armor, cause) in passing {
        notes.add(Topic::Defenses, msg!("import-other-armor", value = armor.class, cause));
    }
    entry::required(lasting.into_iter().max_by_key(|armor| armor.class), "armor_class")
}

pub fn modifier(monster: &Value, ability: &str) -> Result<i32, Message> {
    Ok(entry::needed_whole(monster, ability)?.div_euclid(2) - 5)
}

/// Sets `saves` and `proficient_saves`.
pub fn saves(monster: &Value, fields: &mut Value, notes: &mut Notes) -> Result<(), Message> {
    let mut proficient = Vec::new();
    for listed in entry::items(monster, "proficiencies")? {
        let name = entry::required(entry::label(&listed["proficiency"]), "proficiency")?;
        let label = prose::plain(name);
        let ability = prose::words(&label).next_back().and_then(prose::ability);
        if let Some(ability) = ability.filter(|_| label.starts_with("saving")) {
            let bonus = entry::needed_whole(listed, "value").map_err(entry::within(name))?;
            proficient.push((ability, bonus));
        } else {
            notes.add(Topic::Skills, name.trim_start_matches("Skill: "));
        }
    }
    let listed = |ability| proficient.iter().find(|(known, _)| *known == ability);
    for ability in ABILITIES {
        let plain = modifier(monster, ability)?;
        fields["saves"][ability] = json!(listed(ability).map_or(plain, |(_, bonus)| *bonus));
    }
    fields["proficient_saves"] = json!(ABILITIES.into_iter().filter_map(listed).count());
    Ok(())
}

/// Sets the three lists of kinds, and `nonmagical_weapons`.
pub fn kinds(monster: &Value, fields: &mut Value, notes: &mut Notes) -> Result<(), Message> {
    // Immunity comes after resistance, to overrule it.
    let lists = [
        ("damage_vulnerabilities", "vulnerabilities", "import-vulnerability", None),
        ("damage_resistances", "resistances", "import-resistance", Some("Resistant")),
        ("damage_immunities", "immunities", "import-immunity", Some("Immune")),
    ];
    for (key, field, id, against) in lists {
        let mut kinds = Vec::new();
        for listed in entry::items(monster, key)? {
            let what = entry::label(listed).ok_or_else(|| msg!("import-not-text", key))?;
            let text = prose::plain(what);
            if let Ok(Value::Array(named)) = sheet::parse(field, &text) {
                for kind in named {
                    kinds.extend((!kinds.contains(&kind)).then_some(kind));
                }
            } else if let Some((against, exception)) = against.zip(against_weapons(&text)) {
                fields["nonmagical_weapons"] = json!(against);
                notes.extend(Topic::Exceptions, exception.then(|| msg!(id, what)));
            } else {
                notes.add(Topic::Defenses, msg!(id, what));
            }
        }
        fields[field] = Value::Array(kinds);
    }
    Ok(())
}

/// If the text is a lasting defense against all nonmagical weapons, whether it has an exception.
fn against_weapons(text: &str) -> Option<bool> {
    let (kinds, rest) = text.split_once("nonmagical")?;
    let is_whole = ["bludgeoning", "piercing", "slashing"].iter().all(|kind| kinds.contains(kind));
    let is_lasting = !prose::mentions(rest, &["(from", "while "]);
    (is_whole && is_lasting).then(|| prose::words(rest).count() > 1)
}
