//! The JSON keys that commands print. Scripts read them, so one may be added but none may go.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::ARROW;

/// The keys of each object, by its path: `fight.a.tally`, or `step roll` for a step's operands.
#[derive(Default)]
pub struct Keys(BTreeMap<String, BTreeSet<String>>);

impl Keys {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn note(&mut self, path: &str, value: &Value) {
        for item in value.as_array().into_iter().flatten() {
            self.note(&format!("{path}[]"), item);
        }
        let Some(object) = value.as_object() else { return };
        self.add(path.to_owned(), value);
        for (key, inner) in object {
            match (key.as_str(), value["rule"].as_str(), value["kind"].as_str()) {
                ("operands", Some(rule), _) => self.add(format!("step {rule}"), inner),
                ("operands", _, Some(kind)) => self.add(format!("event {kind}"), inner),
                // Each formula has inputs of its own.
                ("inputs", ..) if value["formula"].is_string() => {
                    self.add(format!("inputs {}", value["formula"].as_str().unwrap()), inner);
                }
                _ if inner.is_array() || inner.is_object() => {
                    self.note(&format!("{path}.{key}"), inner);
                }
                _ => {}
            }
        }
    }

    fn add(&mut self, path: String, object: &Value) {
        let keys = object.as_object().unwrap();
        if !keys.is_empty() {
            self.0.entry(path).or_default().extend(keys.keys().cloned());
        }
    }

    /// A line for each path.
    pub fn text(&self) -> String {
        let line = |(path, keys): (&String, &BTreeSet<String>)| {
            format!("{path}{ARROW}{}\n", Vec::from_iter(keys.iter().cloned()).join(" "))
        };
        self.0.iter().map(line).collect()
    }

    /// A complaint for each key of an earlier `text` that has not been seen.
    pub fn missing(&self, recorded: &str) -> Vec<String> {
        let mut faults = Vec::new();
        for line in recorded.lines() {
            let (path, keys) = line.split_once(ARROW).unwrap();
            let is_gone = |key: &&str| !self.0.get(path).is_some_and(|seen| seen.contains(*key));
            faults
                .extend(keys.split(' ').filter(is_gone).map(|key| format!("{path} lost `{key}`")));
        }
        faults
    }
}

#[test]
fn a_key_may_be_added_but_not_taken_away() {
    let keys_of = |operands: Value| {
        let mut keys = Keys::default();
        keys.note("calc", &json!({"steps": [{"rule": "force", "operands": operands}]}));
        keys
    };
    let recorded = keys_of(json!({"power": 1})).text();
    assert_eq!(keys_of(json!({"power": 2, "swing": 1})).missing(&recorded), [""; 0]);
    assert_eq!(keys_of(json!({"might": 1})).missing(&recorded), ["step force lost `power`"]);
}
