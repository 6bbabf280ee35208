//! The rules in force, as operands, so that no text has a setting's value written into it.

use serde_json::Value;

use crate::formula::FORMULAS;
use crate::games::Rules;
use crate::message::{Arg, Id, list};

/// `influence.peak` is `$rules-influence-peak`. A list of numbers is an operand, and so is each
/// of its items, as `$rules-curve-0`. A choice is its variant's name, to select by.
pub fn quotable(rules: &Rules) -> Vec<(Id, Arg)> {
    let mut operands = Vec::new();
    add("rules", &rules.form.value, &mut operands);
    operands
}

fn add(name: &str, value: &Value, operands: &mut Vec<(Id, Arg)>) {
    let own = match value {
        Value::Null => None,
        Value::Bool(flag) => Some(Arg::Flag(*flag)),
        Value::Number(number) => number.as_f64().map(Arg::Real),
        Value::String(variant) => Some(variant.into()),
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                add(&format!("{name}-{index}"), item, operands);
            }
            items.iter().map(Value::as_f64).collect::<Option<Vec<_>>>().map(list)
        }
        Value::Object(fields) => {
            fields
                .iter()
                .filter(|(key, _)| *key != FORMULAS)
                .for_each(|(key, field)| add(&format!("{name}-{key}"), field, operands));
            None
        }
    };
    operands.extend(own.map(|own| (name.into(), own)));
}
