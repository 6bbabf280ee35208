//! Writes out what 5etools keeps as tags and nested entries, as a stat block would print it.

use regex_lite::Captures;
use serde_json::{Value, json};

use super::entry::{push, take};
use super::prose::pattern;

pub fn render(monster: &mut Value) {
    for key in ["special_abilities", "actions", "bonus_actions", "reactions", "legendary_actions"] {
        for action in monster[key].as_array_mut().into_iter().flatten().filter(|it| it.is_object())
        {
            if action["desc"].is_null() && !action["entries"].is_null() {
                action["desc"] = json!(entries(&action["entries"]));
            }
            for key in ["name", "desc"] {
                if let Some(text) = action[key].as_str().filter(|text| text.contains("{@")) {
                    action[key] = json!(untagged(text));
                }
            }
        }
    }
    if let Value::Array(all) = &monster["spellcasting"] {
        let traits = Vec::from_iter(all.iter().map(spellcasting));
        take(monster, "spellcasting");
        traits.into_iter().for_each(|it| push(monster, "special_abilities", it));
    }
    let defenses = [
        ("damage_resistances", "resist"),
        ("damage_immunities", "immune"),
        ("damage_vulnerabilities", "vulnerable"),
        ("condition_immunities", "conditionImmune"),
    ];
    for (key, inner) in defenses {
        for item in monster[key].as_array_mut().into_iter().flatten() {
            if item.get(inner).or(item.get("special")).is_some() {
                let parts = [&item["preNote"], &item[inner], &item["special"], &item["note"]];
                *item = json!(entries(&json!(parts)).replace('\n', " "));
            }
        }
    }
    for armor in monster["armor_class"].as_array_mut().into_iter().flatten() {
        if let Some(text) = armor["condition"].as_str() {
            armor["condition"] = json!(untagged(text));
        }
    }
    if let Some(kind) = monster["type"].get("type") {
        monster["type"] = kind.clone();
    }
    if let header @ Value::Array(_) = take(monster, "legendaryHeader") {
        monster["legendary_desc"] = json!(entries(&header));
    }
    if let points @ Value::Number(_) = take(monster, "legendaryActions") {
        monster["legendary_desc"] = json!(format!("{points} legendary actions"));
    }
}

fn entries(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(all) => {
            Vec::from_iter(all.iter().map(entries).filter(|it| !it.is_empty())).join("\n")
        }
        Value::Object(_) => {
            let name =
                value["name"].as_str().map(|name| format!("{}. ", name.trim_end_matches('.')));
            name.unwrap_or_default()
                + &entries(&json!([value["entry"], value["entries"], value["items"]]))
        }
        _ => String::new(),
    }
}

fn spellcasting(casting: &Value) -> Value {
    let names = |list: &Value| entries(list).replace('\n', ", ");
    let mut lines = vec![entries(&casting["headerEntries"])];
    lines.extend(casting.get("will").map(|list| format!("At will: {}", names(list))));
    // One fight sees no rest, so all of these are uses.
    let limited = ["daily", "rest", "restLong", "weekly", "monthly", "yearly"]
        .map(|key| casting[key].as_object());
    for (times, list) in limited.into_iter().flatten().flatten() {
        let each = if times.ends_with('e') { " each" } else { "" };
        lines.push(format!("{}/day{each}: {}", times.trim_end_matches('e'), names(list)));
    }
    for (level, listed) in casting["spells"].as_object().into_iter().flatten() {
        lines.push(match &listed["slots"] {
            Value::Null => format!("Cantrips: {}", names(&listed["spells"])),
            slots => format!("{level}th level ({slots} slots): {}", names(&listed["spells"])),
        });
    }
    json!({"name": casting["name"].as_str().unwrap_or("Spellcasting"), "desc": untagged(&lines.join("\n"))})
}

fn untagged(text: &str) -> String {
    let printed = |tag: &Captures<'_>| {
        let body = tag[2].split('|').next().unwrap_or_default().trim();
        match &tag[1] {
            name @ ("atk" | "atkr") => {
                let reach = match (body.contains('m'), body.contains('r')) {
                    (true, true) => "Melee or Ranged",
                    (false, true) => "Ranged",
                    _ => "Melee",
                };
                let kind = if body.contains('s') { "Spell" } else { "Weapon" };
                if name == "atkr" {
                    format!("{reach} Attack Roll:")
                } else {
                    format!("{reach} {kind} Attack:")
                }
            }
            "hit" if !body.starts_with(['+', '-']) => format!("+{body}"),
            "h" => "Hit: ".into(),
            "dc" => format!("DC {body}"),
            "recharge" => format!("(Recharge {})", if body.is_empty() { "6" } else { body }),
            "actSave" => format!("{body} Saving Throw:"),
            "actSaveFail" => "Failure:".into(),
            "actSaveSuccess" => "Success:".into(),
            _ => body.into(),
        }
    };
    // Twice, since a tag may stand inside one for italics.
    let tag = pattern!(r"\{@(\w+)([^{}]*)\}");
    tag.replace_all(&tag.replace_all(text, printed), printed).into()
}
