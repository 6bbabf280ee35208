//! Drives ron's printer along a shape.

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::ser::{Error, Serialize, SerializeStruct, SerializeStructVariant, Serializer};
use serde_json::Value;

use super::names::lasting;
use crate::form::{Field, Record, Shape};
use crate::message::Id;

const EXTENSIONS: Extensions = Extensions::IMPLICIT_SOME.union(Extensions::UNWRAP_VARIANT_NEWTYPES);

/// A whole file. Optional fields that hold their default are left out.
pub fn write(value: &Value, shape: &Shape) -> Result<String, ron::Error> {
    // Tiltyard needs no header to read it back, but other RON tools do.
    let config = PrettyConfig::new().extensions(EXTENSIONS).depth_limit(4).new_line("\n");
    let text = ron::ser::to_string_pretty(&Writer(value, shape), config)?;
    // ron names every struct or none, and only the outermost name helps a reader.
    let name = if let Shape::Record(record) = shape { record.name.as_str() } else { "" };
    Ok(text.replacen("]\n(", &format!("]\n{name}("), 1) + "\n")
}

/// With no space to spare.
pub fn write_compact(value: &Value, shape: &Shape) -> Result<String, ron::Error> {
    ron::Options::default().with_default_extension(EXTENSIONS).to_string(&Writer(value, shape))
}

struct Writer<'a>(&'a Value, &'a Shape);

fn worth_writing<'a>(record: &'a Record, value: &'a Value) -> Vec<(&'static str, Writer<'a>)> {
    let differs = |field: &&Field| {
        field.required || field.always_written || value[field.key.as_str()] != field.default
    };
    let fields = record.fields.iter().filter(differs);
    fields
        .map(|field| (lasting(&field.key), Writer(&value[field.key.as_str()], &field.shape)))
        .collect()
}

impl Serialize for Writer<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Writer(value, shape) = *self;
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        match shape {
            Shape::Number(_) => match value.as_f64() {
                Some(number) if number.fract() == 0.0 => out.serialize_i64(number as i64),
                _ => value.serialize(out),
            },
            Shape::Flag
            | Shape::Seed
            | Shape::Text(_)
            | Shape::Name
            | Shape::Ref(_)
            | Shape::Dice
            | Shape::Formula
            | Shape::GameFormula => value.serialize(out),
            Shape::Optional(_) if value.is_null() => out.serialize_none(),
            Shape::Optional(inner) => out.serialize_some(&Writer(value, inner)),
            Shape::List { item, .. } => {
                out.collect_seq(items.iter().map(|value| Writer(value, item)))
            }
            Shape::Map { keys, value: shape } => {
                let key = |pair: &Value| keys.iter().find(|key| pair[0] == key.as_str()).map(Bare);
                let pairs =
                    items.iter().filter_map(|pair| Some((key(pair)?, Writer(&pair[1], shape))));
                out.collect_map(pairs.collect::<Vec<_>>())
            }
            Shape::Named { value: shape, .. } => {
                out.collect_map(items.iter().map(|pair| (&pair[0], Writer(&pair[1], shape))))
            }
            Shape::Record(record) => {
                let fields = worth_writing(record, value);
                let mut out = out.serialize_struct(lasting(&record.name), fields.len())?;
                fields.iter().try_for_each(|(key, value)| out.serialize_field(key, value))?;
                out.end()
            }
            Shape::Choice(_) => {
                let (variant, payload) =
                    shape.variant_of(value).ok_or_else(|| Error::custom(value))?;
                match &variant.payload {
                    None => Bare(&variant.name).serialize(out),
                    Some(Shape::Record(record)) => {
                        let fields = worth_writing(record, payload);
                        let mut out = out.serialize_struct_variant(
                            "Choice",
                            0,
                            lasting(&variant.name),
                            fields.len(),
                        )?;
                        fields
                            .iter()
                            .try_for_each(|(key, value)| out.serialize_field(key, value))?;
                        out.end()
                    }
                    Some(shape) => out.serialize_newtype_variant(
                        "Choice",
                        0,
                        lasting(&variant.name),
                        &Writer(payload, shape),
                    ),
                }
            }
        }
    }
}

/// A name without quotes.
struct Bare<'a>(&'a Id);

impl Serialize for Bare<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_unit_variant("Choice", 0, lasting(self.0))
    }
}
