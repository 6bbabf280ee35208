//! What a value may hold.

use std::sync::Arc;

use serde_json::{Value, json};
use strum::VariantNames;
use unicode_width::UnicodeWidthChar;

use super::problem::excerpt;
use super::{DiceSum, read_formula, read_game_formula};
use crate::message::{Id, LazyMessage, Message, Source, list, msg};

#[derive(Clone, Debug)]
pub enum Shape {
    Flag,
    Number(Range),
    /// Free text of up to so many characters.
    Text(usize),
    /// One line that is not blank.
    Name,
    /// The name of an item in the fighter's list with this key.
    Ref(Id),
    /// Such as `2d6+3`.
    Dice,
    /// An expression. Its names are checked by whoever knows them.
    Formula,
    /// An expression of a game file, which may roll dice. A plain number needs no quotes.
    GameFormula,
    /// A whole number too large for a float to hold.
    Seed,
    Optional(Box<Shape>),
    Choice(Vec<Variant>),
    List {
        /// Shared, so that a shape which nests in itself stays small.
        item: Arc<Shape>,
        min: usize,
        max: usize,
    },
    Map {
        keys: Vec<Id>,
        value: Box<Shape>,
    },
    /// A map whose keys the user names.
    Named {
        keys: KeyKind,
        value: Box<Shape>,
        max: usize,
    },
    Record(Record),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyKind {
    /// A word that a formula can use.
    Stat,
    /// The path of another field of the form.
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    /// How far one nudge moves it.
    pub step: f64,
    pub whole: bool,
    pub percent: bool,
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub name: Id,
    pub payload: Option<Shape>,
    /// Its own word. Without one, the catalogs are asked by its name.
    pub label: Option<Message>,
    /// A catalog entry's figures, in place of a line of help.
    pub about: Option<LazyMessage>,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub name: Id,
    pub fields: Vec<Field>,
    /// A field that sets all the others. In a file, those that are named win over it.
    pub shorthand: Option<Box<Field>>,
    /// The shape of the fields that it does not list, if a file may have any.
    pub unlisted: Option<Box<Shape>>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub key: Id,
    pub shape: Shape,
    /// What a new item starts with, and what a file means by leaving the field out.
    /// Saved files omit it, so once released it must not change.
    pub default: Value,
    pub required: bool,
    /// Whether a file gives it even at its default.
    pub always_written: bool,
    /// The heading under which the editor folds it.
    pub group: Option<Id>,
    /// Whether it means nothing to most fighters: those who leave all of its group as it is.
    pub is_niche: bool,
    /// Whether it holds an item, or a list of them, that can be kept in the bag.
    pub is_gear: bool,
    /// For a field of an order, the fighter's list without which there is nothing to choose.
    pub needs_list: Option<Id>,
    /// The sibling field that is its upper bound, and that stands in for it when it is unset.
    pub ceiling: Option<Id>,
    pub source: Option<Source>,
    /// For a number that is our reading, what the other reading makes it.
    pub other_reading: Option<f64>,
    /// Its own words. Without them, the catalogs are asked by its key.
    pub label: Option<Message>,
    pub help: Option<Message>,
}

pub fn flag() -> Shape {
    Shape::Flag
}

pub fn name() -> Shape {
    Shape::Name
}

pub fn whole(min: i32, max: i32) -> Shape {
    let (min, max) = (min.into(), max.into());
    Shape::Number(Range { min, max, step: 1.0, whole: true, percent: false })
}

pub fn real(min: f64, max: f64, step: f64) -> Shape {
    Shape::Number(Range { min, max, step, whole: false, percent: false })
}

/// A number that is written in percent.
pub fn percent(number: Shape) -> Shape {
    match number {
        Shape::Number(range) => Shape::Number(Range { percent: true, ..range }),
        other => other,
    }
}

pub fn optional(shape: Shape) -> Shape {
    Shape::Optional(Box::new(shape))
}

pub fn choice<E: VariantNames>() -> Shape {
    Shape::Choice(E::VARIANTS.iter().map(|name| variant(*name, None)).collect())
}

pub fn variant(name: impl Into<Id>, payload: impl Into<Option<Shape>>) -> Variant {
    Variant { name: name.into(), payload: payload.into(), label: None, about: None }
}

pub fn list_of(item: Shape, max: usize) -> Shape {
    Shape::List { item: item.into(), min: 0, max }
}

pub fn map_of<E: VariantNames>(value: Shape) -> Shape {
    Shape::Map {
        keys: E::VARIANTS.iter().copied().map(Id::new_static).collect(),
        value: Box::new(value),
    }
}

pub fn record(name: impl Into<Id>, fields: impl Into<Vec<Field>>) -> Shape {
    Shape::Record(Record {
        name: name.into(),
        fields: fields.into(),
        shorthand: None,
        unlisted: None,
    })
}

impl Range {
    /// Repeated steps of 0.1 must give 0.3, not 0.30000000000000004.
    pub fn tidy(number: f64) -> f64 {
        (number * 1e9).round() / 1e9 + 0.0
    }

    /// The one way a number is stored, so that equal numbers make equal values.
    pub fn value(&self, number: f64) -> Value {
        if self.whole { json!(number as i64) } else { json!(number + 0.0) }
    }

    pub fn admit(&self, number: f64) -> Result<Value, Message> {
        if (self.min..=self.max).contains(&number) && (!self.whole || number.fract() == 0.0) {
            return Ok(self.value(number));
        }
        let found = if number.abs() < 1e15 { number.to_string() } else { format!("{number:e}") };
        Err(Shape::Number(*self).refuse(&found))
    }
}

impl Variant {
    pub fn blank(&self) -> Value {
        match &self.payload {
            Some(payload) => json!({ self.name.as_str(): payload.blank() }),
            None => json!(self.name),
        }
    }
}

impl Shape {
    const LONGEST_NAME: usize = 60;

    pub fn in_steps_of(self, step: i32) -> Shape {
        match self {
            Shape::Number(range) => Shape::Number(Range { step: step.into(), ..range }),
            other => other,
        }
    }

    /// Gives a variant its own line of help, where its name has another meaning elsewhere.
    pub fn about(mut self, name: &str, about: Message) -> Shape {
        if let Shape::Choice(variants) = &mut self
            && let Some(variant) = variants.iter_mut().find(|variant| variant.name == name)
        {
            variant.about = Some(about.into());
        }
        self
    }

    /// The least that a value of this shape can say.
    pub fn blank(&self) -> Value {
        match self {
            Shape::Flag => json!(false),
            Shape::Number(range) => range.value(0_f64.clamp(range.min, range.max)),
            Shape::Text(_) | Shape::Name | Shape::Ref(_) => json!(""),
            Shape::Dice => json!("1d6"),
            Shape::Formula | Shape::GameFormula => json!("0"),
            Shape::Seed => json!(0),
            Shape::Optional(_) => Value::Null,
            Shape::Choice(variants) => variants.first().map_or(Value::Null, Variant::blank),
            Shape::List { item, min, .. } => Value::Array(vec![item.blank(); *min]),
            Shape::Map { .. } | Shape::Named { .. } => json!([]),
            Shape::Record(record) => record
                .fields
                .iter()
                .map(|field| (field.key.as_str(), field.default.clone()))
                .collect(),
        }
    }

    /// Makes every field optional, and `value` what leaving it out means.
    pub fn default_to(&mut self, value: &Value) {
        let Shape::Record(record) = self else { return };
        for field in &mut record.fields {
            field.default = value[field.key.as_str()].clone();
            field.required = false;
            field.shape.default_to(&value[field.key.as_str()]);
        }
    }

    /// Whether its value is a list of items, or of keys and their values.
    pub fn has_items(&self) -> bool {
        matches!(self, Shape::List { .. } | Shape::Map { .. } | Shape::Named { .. })
    }

    /// The shape that an optional value has when it is set.
    pub fn when_set(&self) -> &Shape {
        match self {
            Shape::Optional(inner) => inner,
            other => other,
        }
    }

    pub fn fields(&self) -> &[Field] {
        match self {
            Shape::Record(record) => &record.fields,
            _ => &[],
        }
    }

    pub fn admit_text(&self, text: &str) -> Result<Value, Message> {
        if let Shape::Dice = self {
            return DiceSum::parse(text)
                .map(|pool| json!(pool.to_string()))
                .ok_or_else(|| DiceSum::ambiguity(text).unwrap_or_else(|| self.refuse(text)));
        }
        if let Shape::Formula | Shape::GameFormula = self {
            let read =
                if matches!(self, Shape::Formula) { read_formula } else { read_game_formula };
            read(text).map_err(|fault| fault.describe(text))?;
            // A long one may be laid out over several lines.
            return Ok(json!(Vec::from_iter(text.split_whitespace()).join(" ")));
        }
        let length = text.chars().count();
        let (fits, breaks_allowed) = match self {
            Shape::Text(longest) => (length <= *longest, true),
            _ => (
                length <= Shape::LONGEST_NAME
                    && text.chars().any(|c| !c.is_whitespace() && c.width() != Some(0)),
                false,
            ),
        };
        let forbidden = |c: char| c.is_control() && !(breaks_allowed && matches!(c, '\n' | '\t'));
        if let Some(control) = text.chars().find(|&c| forbidden(c)) {
            return Err(msg!("problem-control", code = format!("U+{:04X}", u32::from(control))));
        }
        if fits { Ok(json!(text)) } else { Err(self.refuse(text)) }
    }

    pub fn refuse(&self, found: &str) -> Message {
        msg!("problem-not-allowed", found = excerpt(found), allowed = self.allowed())
    }

    /// What may be written here.
    pub fn allowed(&self) -> Message {
        match self {
            Shape::Flag => msg!("allowed-flag"),
            Shape::Number(Range { min, max, whole: true, .. }) => {
                msg!("allowed-whole", min = *min, max = *max)
            }
            Shape::Number(Range { min, max, .. }) => msg!("allowed-real", min = *min, max = *max),
            Shape::Text(longest) => msg!("allowed-text", longest = *longest),
            Shape::Name | Shape::Ref(_) => msg!("allowed-name", longest = Shape::LONGEST_NAME),
            Shape::Dice => {
                msg!(
                    "allowed-dice",
                    dice = DiceSum::MOST_DICE,
                    sides = DiceSum::MOST_SIDES,
                    flat = DiceSum::MOST_FLAT
                )
            }
            Shape::Formula | Shape::GameFormula => msg!("allowed-formula"),
            Shape::Named { keys, max, .. } => {
                msg!("allowed-named", stats = *keys == KeyKind::Stat, max = *max)
            }
            Shape::Seed => msg!("allowed-whole", min = 0, max = u64::MAX.to_string()),
            Shape::Optional(inner) => msg!("allowed-optional", inner = inner.allowed()),
            Shape::Choice(variants) => {
                msg!("allowed-choice", names = list(variants.iter().map(|variant| &variant.name)))
            }
            Shape::List { min, max, .. } => msg!("allowed-list", min = *min, max = *max),
            Shape::Map { keys, .. } => msg!("allowed-map", names = list(keys)),
            Shape::Record(record) => {
                msg!("allowed-record", names = list(record.fields.iter().map(|field| &field.key)))
            }
        }
    }
}
