//! Fields and their values in words.

use serde_json::Value;

use super::{Lang, Voice, printable, tr};
use crate::actor::Side;
use crate::form::{DERIVED, EXTRA, Field, KeyKind, Node, Range, Shape};
use crate::games::Matchup;
use crate::store::{Origin, Words};

impl Voice {
    /// A field's own entry, else the one that fields of its name share.
    fn field_id(&self, scope: &str, key: &str) -> String {
        let own = format!("field-{scope}-{key}");
        if self.has(&own) { own } else { format!("field-{key}") }
    }

    pub fn field_label(&self, scope: &str, key: &str) -> String {
        self.word(&self.field_id(scope, key))
    }

    pub fn label_of(&self, scope: &str, field: &Field) -> String {
        field
            .label
            .as_ref()
            .map_or_else(|| self.field_label(scope, &field.key), |own| self.say(own))
    }

    pub fn field_help(&self, scope: &str, field: &Field) -> Option<String> {
        let listed = || self.explanation(&self.field_id(scope, &field.key), "help");
        field.help.as_ref().map(|own| self.say(own)).or_else(listed)
    }

    pub fn label(&self, node: &Node<'_>) -> String {
        match (node.field, node.name(), node.path.last().parse::<usize>()) {
            (Some(field), ..) => self.label_of(node.scope, field),
            _ if node.path.0.first().is_some_and(|first| first == EXTRA || first == DERIVED) => {
                printable(node.path.last())
            }
            (None, Some(name), _) => self.name(name),
            (None, None, Ok(index)) => format!("{}.", index + 1),
            (None, None, Err(_)) => self.term(node.path.last()),
        }
    }

    /// Like the label, but it can stand away from its row: "strike head", and not "3.".
    pub fn title(&self, node: &Node<'_>) -> String {
        let is_bare_choice =
            node.field.is_none() && node.name().is_none() && matches!(node.shape, Shape::Choice(_));
        if is_bare_choice { self.value(node.shape, node.value) } else { self.label(node) }
    }

    /// Names the first field that differs, with both of its values.
    pub fn change(&self, before: &Matchup, after: &Matchup) -> Option<String> {
        if before.game() != after.game() {
            return Some(tr!(self, "game-file-changed"));
        }
        for side in Side::BOTH {
            let teams = [before, after].map(|it| &it.sides[side]);
            let members = ("team-members", teams.map(|it| it.size().to_string()));
            let targeting = ("team-targeting", teams.map(|it| self.targeting(it.targeting)));
            if let Some((id, [from, to])) =
                [members, targeting].into_iter().find(|(_, [from, to])| from != to)
            {
                return Some(tr!(self, "change", field = self.word(id), from, to));
            }
        }
        let key = before.form_keys().find(|&key| before.form(key) != after.form(key))?;
        let (old, new) = (before.form(key), after.form(key));
        let (mut old, mut new) = (old.root(), new.root());
        while let (olds, news) = (old.children(), new.children())
            && olds.len() == news.len()
            && let Some(pair) = olds.into_iter().zip(news).find(|(old, new)| {
                old.value != new.value && !(new.is_shorthand && new.value.is_null())
            })
        {
            (old, new) = pair;
        }
        let [from, to] = [&old, &new].map(|node| self.value(node.shape, node.value));
        Some(tr!(self, "change", field = self.title(&new), from, to))
    }

    /// In the other language, if this one is left out.
    pub fn words<'a>(&self, Words { en, ru }: &'a Words) -> &'a str {
        if en.trim().is_empty() || (self.lang == Lang::Ru && !ru.trim().is_empty()) {
            ru
        } else {
            en
        }
    }

    pub fn origin(&self, origin: &Origin) -> String {
        match origin {
            Origin::BuiltIn(_) => self.word("origin-built-in"),
            Origin::File(_) => self.word("origin-saved"),
        }
    }

    pub fn range(&self, range: &Range) -> String {
        let (min, max) = (self.number(range.min), self.number(range.max));
        let range_text = if range.min < 0.0 {
            tr!(self, "range-signed", min, max)
        } else {
            format!("{min}–{max}")
        };
        range_text + if range.percent { "%" } else { "" }
    }

    /// A value on one line. A list or a record is only hinted at.
    pub fn value(&self, shape: &Shape, value: &Value) -> String {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        let joined = |items: Vec<String>| {
            if items.is_empty() {
                self.word("nothing")
            } else {
                items.join(self.separator(
                    items.iter().any(|item| item.contains(',') || item.parse::<f64>().is_ok()),
                ))
            }
        };
        match shape {
            Shape::Flag => self.word(if *value == true { "value-yes" } else { "value-no" }),
            Shape::Number(_) if value.is_null() => self.word("value-unset"),
            Shape::Number(range) => {
                self.localized(&self.typed(shape, value)) + if range.percent { "%" } else { "" }
            }
            // It may refer to an item that is a bare choice, such as a spell.
            Shape::Ref(_) if self.has(&format!("term-{}", value.as_str().unwrap_or_default())) => {
                self.term(value.as_str().unwrap_or_default())
            }
            Shape::Text(_) | Shape::Name | Shape::Ref(_) | Shape::Dice => {
                self.name(value.as_str().unwrap_or_default())
            }
            Shape::Formula | Shape::GameFormula => printable(value.as_str().unwrap_or_default()),
            Shape::Named { keys, value: shape, .. } => {
                joined(Vec::from_iter(items.iter().map(|pair| {
                    let key = printable(pair[0].as_str().unwrap_or_default());
                    if *keys == KeyKind::Stat {
                        format!("{key} {}", self.value(shape, &pair[1]))
                    } else {
                        key
                    }
                })))
            }
            Shape::Seed => value.to_string(),
            Shape::Optional(_) if value.is_null() => self.word("value-unset"),
            Shape::Optional(inner) if matches!(**inner, Shape::Record(_)) => self.word("value-yes"),
            Shape::Optional(inner) => self.value(inner, value),
            Shape::Choice(_) => match shape.variant_of(value) {
                Some((variant, payload)) => match &variant.payload {
                    Some(inner @ (Shape::Choice(_) | Shape::Ref(_))) => {
                        format!("{} {}", self.variant(variant), self.value(inner, payload))
                    }
                    _ => self.variant(variant),
                },
                None => String::new(),
            },
            Shape::List { item, .. } => joined(Vec::from_iter(items.iter().map(|value| {
                let payload = item.variant_of(value).map_or(value, |(_, payload)| payload);
                payload["name"]
                    .as_str()
                    .map_or_else(|| self.value(item, value), |name| self.name(name))
            }))),
            Shape::Map { value: shape, .. } => joined(Vec::from_iter(items.iter().map(|pair| {
                format!(
                    "{} {}",
                    self.term(pair[0].as_str().unwrap_or_default()),
                    self.value(shape, &pair[1])
                )
            }))),
            Shape::Record(_) => String::new(),
        }
    }

    /// A value as it would be typed, with every digit.
    pub fn typed(&self, shape: &Shape, value: &Value) -> String {
        match (shape, value) {
            (_, Value::Null) => String::new(),
            (_, Value::String(text)) => text.clone(),
            (Shape::List { item, .. }, Value::Array(items)) => {
                Vec::from_iter(items.iter().map(|value| self.typed(item, value))).join(",")
            }
            _ => value.as_f64().map_or_else(|| value.to_string(), |number| number.to_string()),
        }
    }
}
