//! Drives ron's parser along a shape.

use std::fmt;

use ron::extensions::Extensions;
use serde::de::{
    self, Deserialize, DeserializeSeed, Deserializer, EnumAccess, IgnoredAny, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};
use serde_json::{Map, Value, json};

use super::names::lasting;
use super::read_state::ReadState;
use super::tokens::as_plain_ron;
use super::{Fault, ScannedText};
use crate::form::{DERIVED, KeyKind, Path, Problem, Record, Shape, thousands_or_fraction};
use crate::message::msg;

impl ScannedText<'_> {
    /// Reads the whole text, and reports every fault that does not stop the reading.
    pub fn read(&self, shape: &Shape) -> Result<Value, Vec<Fault>> {
        let text = as_plain_ron(self.text, &self.tokens);
        let mut reading = ReadState {
            document: self,
            path: Path::default(),
            shape,
            faults: Vec::new(),
            missing: Vec::new(),
        };
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        match options.from_str_seed(&text, Reader { shape, reading: &mut reading }) {
            Ok(value) if reading.faults.is_empty() => Ok(value),
            Ok(_) => Err(reading.faults),
            Err(error) => {
                reading.stopped_by(&text, &error);
                Err(reading.faults)
            }
        }
    }
}

struct Reader<'r, 'a> {
    shape: &'a Shape,
    reading: &'r mut ReadState<'a>,
}

/// Reads the item `part` of the value being read.
struct ItemReader<'r, 'a>(Reader<'r, 'a>, String);

impl<'de> DeserializeSeed<'de> for ItemReader<'_, '_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Value, D::Error> {
        let ItemReader(Reader { shape, reading }, part) = self;
        let around = reading.shape;
        reading.path.0.push(part);
        let value = Reader { shape, reading }.deserialize(source)?;
        reading.path.0.pop();
        reading.shape = around;
        Ok(value)
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_, '_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Value, D::Error> {
        let shape = self.shape;
        self.reading.shape = shape;
        let admitted = match shape {
            Shape::Flag => Ok(json!(bool::deserialize(source)?)),
            Shape::Number(range) => {
                let token = self.reading.number_token();
                // As a float, so that 540.0 is a whole number and -1 is merely out of range.
                // But ron takes `0x3C` and `60i32` only for integers.
                let is_integer =
                    token.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
                        && token.contains(['x', 'o', 'b', 'i', 'u']);
                let number = match is_integer {
                    true => source.deserialize_any(Digits)?.parse().unwrap_or(f64::NAN),
                    false => f64::deserialize(source)?,
                };
                thousands_or_fraction(token)
                    .filter(|_| range.whole)
                    .map_or_else(|| range.admit(number), Err)
            }
            Shape::GameFormula if self.reading.is_number() => {
                shape.admit_text(&source.deserialize_any(Digits)?)
            }
            Shape::Text(_)
            | Shape::Name
            | Shape::Ref(_)
            | Shape::Dice
            | Shape::Formula
            | Shape::GameFormula => {
                shape.admit_text(&String::deserialize(source)?.replace("\r\n", "\n"))
            }
            Shape::Seed => {
                let digits = source.deserialize_any(Digits)?;
                thousands_or_fraction(self.reading.number_token())
                    .map_or_else(|| shape.parse(&digits), Err)
            }
            Shape::Optional(_) => return source.deserialize_option(self),
            Shape::Choice(_) => return source.deserialize_enum("", &[], self),
            Shape::List { max, .. } if self.reading.is_tuple() => {
                return source.deserialize_tuple(*max, self);
            }
            Shape::List { .. } => return source.deserialize_seq(self),
            Shape::Map { .. } | Shape::Named { .. } => return source.deserialize_map(self),
            Shape::Record(record) => {
                return source.deserialize_struct(lasting(&record.name), &[], self);
            }
        };
        admitted.or_else(|message| self.reading.complain(message).map(|()| shape.blank()))
    }
}

impl<'a> Reader<'_, 'a> {
    fn item(&mut self, shape: &'a Shape, part: impl ToString) -> ItemReader<'_, 'a> {
        ItemReader(Reader { shape, reading: self.reading }, part.to_string())
    }

    /// The entries of a record or a map, in the text's order.
    fn entries<'de, A: MapAccess<'de>>(
        &mut self,
        mut source: A,
        known: &[(&str, &'a Shape)],
        unlisted: Option<&'a Shape>,
    ) -> Result<Map<String, Value>, A::Error> {
        let (mut entries, mut misspelt) = (Map::new(), Vec::new());
        while let Some(key) = source.next_key_seed(Word)? {
            let complaint = match known
                .iter()
                .find(|(name, _)| *name == key)
                .map(|(_, shape)| *shape)
                .or(unlisted)
            {
                Some(_) if entries.contains_key(&key) => msg!("problem-repeated", key = &key),
                Some(shape) => {
                    let value = source.next_value_seed(self.item(shape, &key))?;
                    entries.insert(key, value);
                    continue;
                }
                None => {
                    let names = Vec::from_iter(known.iter().map(|(name, _)| *name));
                    misspelt.extend(Problem::probably_meant(&key, &names));
                    Problem::unknown_name(&key, &names)
                }
            };
            self.reading.complain_of_key(&key, complaint)?;
            source.next_value::<IgnoredAny>()?;
        }
        // A misspelt field is not to be reported as missing too.
        for name in misspelt {
            entries.entry(name).or_insert(Value::Null);
        }
        Ok(entries)
    }

    fn record<'de, A: MapAccess<'de>>(
        mut self,
        source: A,
        record: &'a Record,
    ) -> Result<Value, A::Error> {
        let fields = record.fields.iter().chain(record.shorthand.as_deref());
        let known = Vec::from_iter(fields.map(|field| (field.key.as_str(), &field.shape)));
        let mut given = self.entries(source, &known, record.unlisted.as_deref())?;
        let for_all = record.shorthand.as_ref().and_then(|all| given.remove(all.key.as_str()));
        let mut value = Map::new();
        for field in &record.fields {
            let found = given.remove(field.key.as_str()).or_else(|| for_all.clone());
            if found.is_none() && field.required {
                let allowed = field.shape.allowed();
                self.reading.complain(msg!("problem-missing", key = &field.key, allowed))?;
                let ReadState { path, faults, missing, .. } = &mut *self.reading;
                missing.extend(faults.last().map(|fault| (path.join(&field.key), fault.clone())));
            }
            value.insert(field.key.to_string(), found.unwrap_or_else(|| field.default.clone()));
        }
        value.extend(given);
        if let Some(Value::Array(derived)) = value.get(DERIVED) {
            derived
                .iter()
                .filter_map(|pair| pair[0].as_str())
                .for_each(|key| self.reading.excuse(key));
        }
        Ok(Value::Object(value))
    }

    fn named<'de, A: MapAccess<'de>>(
        mut self,
        mut source: A,
        keys: KeyKind,
        value: &'a Shape,
        max: usize,
    ) -> Result<Value, A::Error> {
        let mut entries: Vec<(String, Value)> = Vec::new();
        // A key may or may not have quotes, and ron reads only one kind at a time.
        let mut written = self.reading.keys_of_flat_map(max + 1).into_iter();
        while source.next_key::<IgnoredAny>()?.is_some() {
            let key = written.next().unwrap_or_default().to_owned();
            if entries.len() == max {
                self.reading.complain::<A::Error>(msg!("problem-list-full", max))?;
                return Err(de::Error::custom(""));
            }
            if let Err(complaint) = keys.admit(&key, entries.iter().map(|(key, _)| key.as_str())) {
                self.reading.complain_of_key(&key, complaint)?;
            }
            entries.push((key.clone(), source.next_value_seed(self.item(value, &key))?));
        }
        Ok(entries.into_iter().map(|pair| json!(pair)).collect())
    }
}

impl<'de> Visitor<'de> for Reader<'_, '_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, source: D) -> Result<Value, D::Error> {
        Reader { shape: self.shape.when_set(), ..self }.deserialize(source)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut source: A) -> Result<Value, A::Error> {
        let Shape::List { item, min, max } = self.shape else {
            return Err(de::Error::invalid_type(de::Unexpected::Seq, &self));
        };
        let mut items = Vec::new();
        while let Some(value) = source.next_element_seed(self.item(item, items.len()))? {
            items.push(value);
        }
        if !(*min..=*max).contains(&items.len()) {
            let allowed = self.shape.allowed();
            self.reading.complain(msg!("problem-list-length", found = items.len(), allowed))?;
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, source: A) -> Result<Value, A::Error> {
        match self.shape {
            Shape::Record(record) => self.record(source, record),
            Shape::Map { keys, value } => {
                let known = Vec::from_iter(keys.iter().map(|key| (key.as_str(), &**value)));
                Ok(self
                    .entries(source, &known, None)?
                    .into_iter()
                    .map(|pair| json!(pair))
                    .collect())
            }
            Shape::Named { keys, value, max } => self.named(source, *keys, value, *max),
            _ => Err(de::Error::invalid_type(de::Unexpected::Map, &self)),
        }
    }

    fn visit_enum<A: EnumAccess<'de>>(self, source: A) -> Result<Value, A::Error> {
        let Reader { shape: Shape::Choice(variants), reading } = self else {
            return Err(de::Error::invalid_type(de::Unexpected::Enum, &"a value"));
        };
        let (name, source) = source.variant_seed(Word)?;
        let Some(variant) = variants.iter().find(|variant| variant.name == name) else {
            let known = Vec::from_iter(variants.iter().map(|variant| &variant.name));
            reading.complain(Problem::unknown_name(&name, &known))?;
            let can_go_on = variants.iter().all(|variant| variant.payload.is_none());
            return if can_go_on { Ok(Value::Null) } else { Err(de::Error::custom("")) };
        };
        let Some(shape) = &variant.payload else {
            return source.unit_variant().map(|()| json!(name));
        };
        reading.shape = shape;
        let payload = match shape {
            Shape::Record(_) => match reading.inner_name(&name) {
                Some(inner) => {
                    source.newtype_variant_seed(InnerRecord(Reader { shape, reading }, inner))?
                }
                None => source.struct_variant(&[], Reader { shape, reading })?,
            },
            _ => source.newtype_variant_seed(Reader { shape, reading })?,
        };
        Ok(json!({ name: payload }))
    }
}

/// A record inside a variant, which has said what it is, so that any name will do.
struct InnerRecord<'r, 'a>(Reader<'r, 'a>, &'a str);

impl<'de> DeserializeSeed<'de> for InnerRecord<'_, '_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Value, D::Error> {
        source.deserialize_struct(lasting(self.1), &[], self.0)
    }
}

/// The name of a field, a variant or a map's key.
struct Word;

impl<'de> DeserializeSeed<'de> for Word {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<String, D::Error> {
        source.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Word {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name")
    }

    fn visit_str<E>(self, name: &str) -> Result<String, E> {
        Ok(name.into())
    }
}

/// A number of any kind, with every digit.
struct Digits;

impl Visitor<'_> for Digits {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_u64<E>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_i64<E>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    /// From 2⁵³ on, a float has lost digits, and its exponent gets it refused.
    fn visit_f64<E>(self, number: f64) -> Result<String, E> {
        Ok(if number.abs() < 9e15 { number.to_string() } else { format!("{number:e}") })
    }
}
