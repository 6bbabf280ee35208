//! Values as people type them: in the editor, after `--set`, and as inputs of `calc`.

use serde_json::{Value, json};

use super::number::plain_digits;
use super::{Problem, Shape, thousands_or_fraction, typed_number};
use crate::message::Message;

impl Shape {
    /// Whether [`Shape::parse`] can read every value of this shape.
    pub fn is_typeable(&self) -> bool {
        match self {
            Shape::Optional(inner) => inner.is_typeable(),
            Shape::List { item, .. } => item.is_typeable(),
            Shape::Choice(variants) => variants.iter().all(|variant| variant.payload.is_none()),
            Shape::Map { .. } | Shape::Named { .. } | Shape::Record(_) => false,
            _ => true,
        }
    }

    pub fn parse(&self, typed: &str) -> Result<Value, Message> {
        let text = typed.trim();
        match self {
            Shape::Flag => match text.to_lowercase().as_str() {
                "true" | "yes" | "on" => Ok(json!(true)),
                "false" | "no" | "off" => Ok(json!(false)),
                _ => Err(self.refuse(text)),
            },
            Shape::Number(range) => {
                let digits = if range.percent { text.trim_end_matches(['%', ' ']) } else { text };
                if range.whole {
                    thousands_or_fraction(digits).map_or(Ok(()), Err)?;
                }
                let number = |digits: &str| {
                    // In a whole number a comma may as well part the items of a list.
                    let number =
                        typed_number(digits).filter(|_| !(range.whole && digits.contains(',')));
                    number.ok_or_else(|| self.refuse(text))
                };
                // A challenge rating is written 1/4.
                let (above, below) =
                    digits.split_once('/').filter(|_| !range.whole).unwrap_or((digits, "1"));
                range.admit(number(above)? / number(below)?)
            }
            Shape::Text(_)
            | Shape::Name
            | Shape::Ref(_)
            | Shape::Dice
            | Shape::Formula
            | Shape::GameFormula => self.admit_text(text),
            Shape::Seed => {
                plain_digits(text).parse::<u64>().map(Value::from).map_err(|_| self.refuse(text))
            }
            Shape::Optional(_) if text.is_empty() || text.eq_ignore_ascii_case("none") => {
                Ok(Value::Null)
            }
            Shape::Optional(inner) => inner.parse(text),
            Shape::Choice(variants) => {
                let plain = |name: &str| name.replace(['_', '-', ' '], "").to_lowercase();
                let names: Vec<_> = variants.iter().map(|variant| &variant.name).collect();
                let found = variants.iter().find(|variant| plain(&variant.name) == plain(text));
                found
                    .map(|variant| variant.blank())
                    .ok_or_else(|| Problem::unknown_name(text, &names))
            }
            Shape::List { item, min, max } => {
                let parts = text.split(',').filter(|_| !text.is_empty());
                let items = parts.map(|part| item.parse(part)).collect::<Result<Vec<_>, _>>()?;
                let fits = (*min..=*max).contains(&items.len());
                if fits { Ok(Value::Array(items)) } else { Err(self.refuse(text)) }
            }
            Shape::Map { .. } | Shape::Named { .. } | Shape::Record(_) => Err(self.refuse(text)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{list_of, optional, percent, real, whole};
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        assert_eq!(real(0.0, 9.0, 1.0).parse(" 1,5 "), Ok(json!(1.5)));
        assert_eq!(percent(whole(0, 100)).parse("15 %"), Ok(json!(15)));
        assert_eq!(whole(-9, 999).parse("540.0"), Ok(json!(540)));
        assert_eq!(optional(whole(1, 9)).parse(""), Ok(Value::Null));
        assert_eq!(list_of(whole(0, 99), 4).parse("10,22"), Ok(json!([10, 22])));
    }

    #[test]
    fn spaces_group_thousands_and_any_dash_is_a_minus() {
        for (typed, meant) in [("1 000", 1000), ("1\u{202f}000\u{a0}000", 1_000_000), ("–1", -1)]
        {
            assert_eq!(whole(-9, 1_000_000).parse(typed), Ok(json!(meant)));
        }
        assert_eq!(real(0.0, 9e3, 1.0).parse("1 000,5"), Ok(json!(1000.5)));
        assert_eq!(Shape::Seed.parse("12 345"), Ok(json!(12_345)));
        assert!(whole(0, 9999).parse("10 22").is_err());
    }

    #[test]
    fn a_mark_before_three_digits_is_ambiguous_only_in_a_whole_number() {
        for typed in ["1.000", "1,000", "2.500", "–1.000"] {
            assert_eq!(whole(-9999, 9999).parse(typed).unwrap_err().id, "problem-ambiguous-number");
        }
        assert_eq!(whole(0, 9999).parse("1000.000"), Ok(json!(1000)));
        assert_eq!(real(0.0, 9e3, 1.0).parse("1,323"), Ok(json!(1.323)));
    }

    #[test]
    fn what_is_not_allowed_is_refused() {
        for typed in ["", "NaN", "inf", "1e999", "-1", "2001", "1.5", "1,000", "ten"] {
            assert!(whole(0, 2000).parse(typed).is_err(), "{typed}");
        }
        for typed in [" ", "a\u{1b}[2J", &"x".repeat(61)] {
            assert!(Shape::Name.parse(typed).is_err(), "{typed}");
        }
    }
}
