//! Finds a field that is given twice, of which serde_json would keep the last without a word.

use std::collections::HashSet;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

/// The first such field anywhere in a value.
pub struct Repeat(pub Option<String>);

impl<'de> Deserialize<'de> for Repeat {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Repeat, D::Error> {
        input.deserialize_any(Repeat(None))
    }
}

macro_rules! without_fields {
    ($($visit:ident($($type:ty)?)),*) => {
        $(fn $visit<E>(self $(, _: $type)?) -> Result<Repeat, E> {
            Ok(self)
        })*
    };
}

impl<'de> Visitor<'de> for Repeat {
    type Value = Repeat;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    without_fields! {
        visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64),
        visit_str(&str)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Repeat, A::Error> {
        while let Some(Repeat(inner)) = items.next_element()? {
            self.0 = self.0.or(inner);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Repeat, A::Error> {
        let mut seen = HashSet::new();
        while let Some((key, Repeat(inner))) = fields.next_entry::<String, _>()? {
            self.0 = self.0.or(seen.replace(key)).or(inner);
        }
        Ok(self)
    }
}
