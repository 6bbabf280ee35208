//! Armor, saves, and the kinds of damage that a monster takes differently.

use serde_json::{Value, json};

use super::notes::{Notes, Topic};
use super::prose::{self, ABILITIES, pattern};
use super::{entry, sheet};
use crate::message::{Message, msg};

const PHYSICAL: [&str; 3] = ["Bludgeoning", "Piercing", "Slashing"];

pub struct ListedArmor {
    pub class: i32,
    pub has_shield: bool,
}

/// The best that needs no spell and no condition.
pub fn armor(monster: &Value, notes: &mut Notes) -> Result<ListedArmor, Message> {
    let Some(listed) = monster["armor_class"].as_array() else {
        let about = prose::plain(monster["armor_desc"].as_str().unwrap_or_default());
        let class = entry::needed_whole(monster, "armor_class")?;
        for other in pattern!(r"(\d+) (?:\([^)]*\) )?((?:in|with|while) [^,)]+)")
            .captures_iter(&about)
            .take(entry::MOST_ITEMS)
        {
            note_other_armor(other[1].parse().unwrap_or(class), &other[2], class, notes);
        }
        return Ok(ListedArmor { class, has_shield: prose::names(&about, "shield") });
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
    let best = entry::required(lasting.into_iter().max_by_key(|armor| armor.class), "armor_class")?;
    passing
        .into_iter()
        .for_each(|(armor, cause)| note_other_armor(armor.class, cause, best.class, notes));
    Ok(best)
}

/// Mage armor is played, as a spell.
fn note_other_armor(value: i32, cause: &str, taken: i32, notes: &mut Notes) {
    if value != taken && !prose::names(cause, "mage armor") {
        notes.add(Topic::Defenses, msg!("import-other-armor", value, cause));
    }
}

pub fn modifier(monster: &Value, ability: &str) -> Result<i32, Message> {
    Ok(entry::needed_whole(monster, ability)?.div_euclid(2) - 5)
}

/// Sets `saves` and `proficient_saves`.
pub fn saves(monster: &Value, fields: &mut Value, notes: &mut Notes) -> Result<(), Message> {
    let mut proficient = Vec::new();
    for listed in entry::items(monster, "proficiencies")? {
        let name = entry::required(
            entry::label(&listed["proficiency"]).or(entry::label(listed)),
            "proficiency",
        )?;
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

/// Sets the three lists of kinds, and the defenses against nonmagical weapons.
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
            let text = prose::plain(what)
                .replace("non-magic", "nonmagic")
                .replace("non magic", "nonmagic");
            let (mut named, rest) = leading_kinds(&text);
            let by_weapons =
                pattern!(r"^(?:from |by )?nonmagical(?: weapons?| attacks?| damage)*(.*)$")
                    .captures(rest);
            let by_weapons = by_weapons.filter(|it| !prose::mentions(&it[1], &["(from", "while "]));
            // In "cold, fire, piercing from nonmagical attacks", the limit is on the last alone.
            let is_physical = |kind: &mut Value| PHYSICAL.iter().any(|name| kind == name);
            let physical =
                Vec::from_iter(named.extract_if(.., |kind| !rest.is_empty() && is_physical(kind)));
            match against.zip(by_weapons).filter(|_| !physical.is_empty()) {
                Some((against, found)) => {
                    if physical.len() == PHYSICAL.len() {
                        fields["nonmagical_weapons"] = json!(against);
                    } else {
                        fields[format!("nonmagical_{field}")] = physical.into();
                    }
                    let (more, what) = leading_kinds(&found[1]);
                    named.extend(more);
                    notes.extend(
                        Topic::Exceptions,
                        (!what.is_empty()).then(|| msg!("import-exception", what)),
                    );
                }
                None if rest.is_empty() => {}
                None => {
                    named.retain(|_| !physical.is_empty());
                    notes.add(Topic::Defenses, msg!(id, what));
                }
            }
            for kind in named {
                kinds.extend((!kinds.contains(&kind)).then_some(kind));
            }
        }
        fields[field] = Value::Array(kinds);
    }
    Ok(())
}

/// The kinds of damage that the text starts with, and what follows them.
fn leading_kinds(text: &str) -> (Vec<Value>, &str) {
    let (mut kinds, mut rest) = (Vec::new(), text);
    // "Nonmagical bludgeoning" is another way to say "bludgeoning from nonmagical attacks".
    let mut limit = "";
    while let Some(found) = pattern!(r"^[ ,.]*([a-z]+)").captures(rest) {
        match (&found[1], sheet::kind(&found[1])) {
            (_, Ok(kind)) => kinds.push(kind),
            ("and" | "or" | "damage", _) if !kinds.is_empty() => {}
            ("nonmagical", _)
                if rest[found[0].len()..].trim_start().starts_with(['b', 'p', 's']) =>
            {
                limit = "nonmagical"
            }
            _ => break,
        }
        rest = &rest[found[0].len()..];
    }
    let rest = rest.trim_matches([' ', ',', '.']);
    (kinds, if rest.is_empty() { limit } else { rest })
}

/// Sets `condition_immunities`, to those conditions that are played.
pub fn conditions(monster: &Value, fields: &mut Value, notes: &mut Notes) -> Result<(), Message> {
    const KEY: &str = "condition_immunities";
    let mut known = Vec::new();
    for listed in entry::items(monster, KEY)? {
        let names = entry::required(entry::label(listed), "name").map_err(entry::within(KEY))?;
        for name in names.split(',').map(str::trim).filter(|name| !name.is_empty()) {
            match sheet::parse(KEY, name).map(|mut parsed| parsed[0].take()) {
                Ok(condition) => known.extend((!known.contains(&condition)).then_some(condition)),
                Err(_) => notes.add(Topic::Conditions, name),
            }
        }
    }
    fields[KEY] = known.into();
    Ok(())
}
