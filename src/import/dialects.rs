//! Puts the fields of Open5e, 5etools and 5e-database's older files into the usual shape.
//!
//! Each field is known by itself, not by its file's format, because homebrew mixes them.

use serde_json::{Map, Value, json};

use super::entry::{self, push, take};
use super::prose::{self, ABILITIES, pattern};
use super::{dialect_actions, five_tools};
use crate::message::{Message, msg};

/// Another format's name for a field, and the usual one.
const OTHER_NAMES: [(&str, &str); 24] = [
    ("hp", "hit_points"),
    ("ac", "armor_class"),
    ("cr", "challenge_rating"),
    ("challenge_rating_text", "challenge_rating"),
    ("armor_detail", "armor_desc"),
    ("str", "strength"),
    ("dex", "dexterity"),
    ("con", "constitution"),
    ("int", "intelligence"),
    ("wis", "wisdom"),
    ("cha", "charisma"),
    ("trait", "special_abilities"),
    ("traits", "special_abilities"),
    ("action", "actions"),
    ("bonus", "bonus_actions"),
    ("reaction", "reactions"),
    ("legendary", "legendary_actions"),
    ("resist", "damage_resistances"),
    ("immune", "damage_immunities"),
    ("vulnerable", "damage_vulnerabilities"),
    ("conditionImmune", "condition_immunities"),
    ("save", "saving_throws"),
    ("skill", "skills"),
    ("skill_bonuses", "skills"),
];
const DEFENSES: [&str; 4] =
    ["damage_resistances", "damage_immunities", "damage_vulnerabilities", "condition_immunities"];
/// Other formats' fields that a fight has no use for, or that follow from the others.
const IDLE: &str = "_id slug key source page page_no group category subcategory document perception passive \
    passive_perception environment environments img_main illustration spell_list modifiers \
    saving_throws_all skill_bonuses_all speed_all initiative_bonus experience_points creaturesets \
    crossreferences challenge_rating_decimal normal_sight_range srd hasToken hasFluff soundClip v2_converted_path";

fn is_blank(value: &Value) -> bool {
    value.is_null() || value == "" || value.as_array().is_some_and(Vec::is_empty)
}

pub fn usual_shape(given: &Value) -> Result<Value, Message> {
    if given.get("_copy").is_some() {
        return Err(msg!("import-copy"));
    }
    let mut fields = Map::new();
    for key in entry::keys(given)? {
        match &given[key] {
            Value::Object(inner)
                if key == "ability_scores" || key == "resistances_and_immunities" =>
            {
                fields.extend(inner.clone())
            }
            other => fields.extend([(key.clone(), other.clone())]),
        }
    }
    let is_idle = |key: &str| {
        IDLE.split(' ').any(|it| it == key) || key.starts_with("document_") || key.ends_with("Tags")
    };
    fields.retain(|key, value| !is_blank(value) && !is_idle(key));
    rename(&mut fields);
    let mut monster = Value::Object(fields);
    five_tools::render(&mut monster);
    for key in ["hit_points", "challenge_rating"].into_iter().chain(ABILITIES) {
        plain_figure(&mut monster, key);
    }
    armor(&mut monster);
    proficiencies(&mut monster);
    DEFENSES.into_iter().for_each(|key| defense_list(&mut monster, key));
    conditions_apart(&mut monster);
    senses(&mut monster);
    dialect_actions::sort(&mut monster)?;
    Ok(monster)
}

/// A figure that disagrees with the usual field's keeps its name, and so is noted as not read.
fn rename(fields: &mut Map<String, Value>) {
    for (other, usual) in OTHER_NAMES {
        let Some(value) = fields.remove(other) else { continue };
        match (fields.get_mut(usual), value) {
            (None, value) => fields.extend([(usual.to_owned(), value)]),
            (Some(Value::Array(known)), Value::Array(more)) => {
                let fresh = Vec::from_iter(
                    more.into_iter()
                        .take(entry::MOST_ITEMS + 1)
                        .filter(|it| !known.iter().take(entry::MOST_ITEMS).any(|had| had == it)),
                );
                known.extend(fresh);
            }
            (Some(known), value) if *known == value || usual == "challenge_rating" => {}
            (_, value) => fields.extend([(other.to_owned(), value)]),
        }
    }
}

/// `{"average": 76}` and "76 (9d10 + 27)" are 76. A dash is no figure.
fn plain_figure(monster: &mut Value, key: &str) {
    let mut value = take(monster, key);
    if let Some(inner) =
        ["average", "cr", "value", "special"].into_iter().find_map(|it| value.get(it))
    {
        value = inner.clone();
    }
    monster[key] = match value
        .as_str()
        .map(|text| text.split('(').next().unwrap_or_default().trim())
    {
        Some(text) if pattern!(r"(?i)^(-|—|–|unknown|none|n/a)?$").is_match(text) => {
            Value::Null
        }
        Some(text) if pattern!(r"^[1-9]\d?,\d{3}$").is_match(text) => json!(text.replace(',', "")),
        Some(text) => json!(text.replace('½', "1/2").replace('¼', "1/4").replace('⅛', "1/8")),
        None => value,
    };
}

fn armor(monster: &mut Value) {
    let one = |armor: Value| match armor {
        Value::Object(_) if armor.get("ac").is_some() => {
            let kind = if armor["condition"].is_null() { "armor" } else { "condition" };
            json!({"type": kind, "value": armor["ac"], "armor": armor["from"], "condition": armor["condition"]})
        }
        Value::Object(_) => armor,
        other => json!({"value": other}),
    };
    match take(monster, "armor_class") {
        Value::Array(all) => monster["armor_class"] = all.into_iter().map(one).collect(),
        single @ Value::Object(_) => monster["armor_class"] = json!([one(single)]),
        Value::String(text)
            if pattern!(r"^\s*\d+ ?[(, ] ?[(A-Za-z]|^\s*\d+ ?\(").is_match(&text) =>
        {
            monster["armor_class"] = json!(prose::words(&text).next());
            monster["armor_desc"] = json!(text);
        }
        other => monster["armor_class"] = other,
    }
}

/// From `dexterity_save: 5`, `{"dex": "+5"}` and "Dex +5, Wis +2".
fn proficiencies(monster: &mut Value) {
    let mut found = Vec::new();
    for (key, title) in [("saving_throws", "Saving Throw"), ("skills", "Skill")] {
        match take(monster, key) {
            Value::Object(all) => found
                .extend(all.into_iter().map(|(name, bonus)| (format!("{title}: {name}"), bonus))),
            Value::String(text) => {
                let text = text.replace(['−', '–'], "-");
                let each = pattern!(r"([A-Za-z][A-Za-z ]*?):? *([+-]) *(\d+)").captures_iter(&text);
                found.extend(
                    each.map(|it| {
                        (format!("{title}: {}", &it[1]), json!(it[2].to_owned() + &it[3]))
                    }),
                );
            }
            Value::Null => {}
            other => monster[key] = other,
        }
    }
    for ability in ABILITIES {
        found.push((format!("Saving Throw: {ability}"), take(monster, &format!("{ability}_save"))));
    }
    for (name, value) in found.into_iter().filter(|(_, bonus)| !bonus.is_null()) {
        push(monster, "proficiencies", json!({"proficiency": name, "value": value}));
    }
}

fn defense_list(monster: &mut Value, key: &str) {
    // Open5e's v2 lists kinds without their limits, which only the text beside the list has.
    let shown = take(monster, &format!("{key}_display"));
    let text = match (shown, &monster[key]) {
        (Value::String(text), _) => text,
        (_, Value::String(text)) => text.clone(),
        // 5e-database's older files cut the sentence at each comma.
        (_, Value::Array(items))
            if items
                .iter()
                .filter_map(Value::as_str)
                .any(|it| it.trim_start().starts_with("and ")) =>
        {
            Vec::from_iter(items.iter().filter_map(entry::label)).join(", ")
        }
        _ => return,
    };
    let is_said =
        |part: &&str| prose::words(part).next().is_some() && !part.eq_ignore_ascii_case("none");
    monster[key] = text.split(';').map(str::trim).filter(is_said).collect();
}

/// Newer books list immunities to damage and to conditions in one line.
fn conditions_apart(monster: &mut Value) {
    let is_condition = |it: &mut Value| {
        it.as_str().is_some_and(|it| {
            pattern!(r"(?i)^(\w+ed|prone|exhaustion|unconscious)(,|$)").is_match(it)
        })
    };
    let listed = monster["damage_immunities"].as_array_mut();
    for names in
        listed.map(|all| Vec::from_iter(all.extract_if(.., is_condition))).unwrap_or_default()
    {
        push(monster, "condition_immunities", names);
    }
}

fn senses(monster: &mut Value) {
    if let Value::Array(all) = &monster["senses"] {
        monster["senses"] = json!(Vec::from_iter(all.iter().filter_map(Value::as_str)).join(", "));
    }
    take(&mut monster["speed"], "unit");
    for sense in ["blindsight", "darkvision", "tremorsense", "truesight"] {
        let range = take(monster, &format!("{sense}_range"));
        if !range.is_null() && (monster["senses"].is_null() || monster["senses"].is_object()) {
            monster["senses"][sense] = range;
        }
    }
}
