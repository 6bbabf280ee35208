//! Puts the actions of other formats into the usual lists and shape.

use serde_json::{Value, json};

use super::entry::{self, push, take};
use super::prose::{self, pattern};
use crate::message::Message;

pub fn sort(monster: &mut Value) -> Result<(), Message> {
    let listed = entry::items(monster, "actions")?.to_vec();
    take(monster, "actions");
    for mut action in with_options_joined(listed)? {
        let name = prose::plain(action["name"].as_str().unwrap_or_default());
        let list = match action["action_type"].as_str() {
            _ if name.contains("spellcasting") => "special_abilities",
            Some("BONUS_ACTION") => "bonus_actions",
            Some("REACTION") => "reactions",
            Some("LEGENDARY_ACTION") => "legendary_actions",
            Some("MYTHIC_ACTION") => "mythic_actions",
            Some("LAIR_ACTION") => "lair_actions",
            _ => "actions",
        };
        if action.is_object() {
            usage(&mut action);
            options(&mut action)?;
        }
        push(monster, list, action);
    }
    for key in ["actions", "bonus_actions", "legendary_actions"] {
        for action in monster[key].as_array_mut().into_iter().flatten() {
            // The oldest files give everything an attack bonus.
            if action["attack_bonus"] == 0
                && action["desc"].as_str().is_some_and(|it| !it.contains("to hit"))
            {
                take(action, "attack_bonus");
            }
        }
    }
    Ok(())
}

fn offers_options(action: &Value) -> bool {
    action["desc"].as_str().is_some_and(|text| text.contains("one of the following"))
}

/// "Fire Breath" after "Breath Weapons" is one of its options, and shares its recharge.
fn with_options_joined(listed: Vec<Value>) -> Result<Vec<Value>, Message> {
    let mut joined = Vec::<Value>::new();
    for action in listed {
        let name = action["name"].as_str().unwrap_or_default();
        let is_parent = |last: &&mut Value| {
            let kind = last["name"].as_str().and_then(|it| prose::words(it).next());
            (offers_options(last) || last["desc"].as_str().is_some_and(|it| it.contains(" below")))
                && action["usage"].is_null()
                && !name.contains('(')
                && kind.is_some_and(|kind| prose::names(name, kind))
        };
        match joined.last_mut().filter(is_parent) {
            Some(parent) => {
                let (before, own) = (entry::text(parent, "desc")?, entry::text(&action, "desc")?);
                parent["desc"] = json!(format!(
                    "{}\n{name}. {}",
                    before.unwrap_or_default(),
                    own.unwrap_or_default()
                ));
            }
            None => joined.push(action),
        }
    }
    Ok(joined)
}

/// From Open5e's v2.
fn usage(action: &mut Value) {
    let limits = take(action, "usage_limits");
    action["usage"] = match limits["type"].as_str() {
        None => return,
        Some("PER_DAY") => json!({"type": "per day", "times": limits["param"]}),
        Some("RECHARGE_ON_ROLL" | "RECHARGE") => {
            json!({"type": "recharge on roll", "min_value": limits["param"]})
        }
        Some(other) => json!({"type": other.to_lowercase().replace('_', " ")}),
    };
}

fn options(action: &mut Value) -> Result<(), Message> {
    let listed = entry::options(&action["options"])?;
    if listed.iter().any(|it| it.is_array() || it.get("count").is_some() || it.get("0").is_some()) {
        // A Multiattack of 5e-database's older files, whose text is read in its place.
        take(action, "options");
    } else if listed.is_empty() && offers_options(action) {
        let text = entry::text(action, "desc")?.unwrap_or_default().replace(['*', '_'], "");
        let headings = pattern!(r"(?:\n[-• ]*|[.:] )((?:[A-Z][a-z]+ ){1,2}[A-Z][a-z]+)\.")
            .captures_iter(&text);
        action["options"] =
            json!({"from": Value::from_iter(headings.map(|it| json!({"name": &it[1]})))});
    }
    Ok(())
}
