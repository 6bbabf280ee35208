//! CSV that a spreadsheet reads as it was meant.

use std::io::{self, Write};

use csv::{Terminator, WriterBuilder};
use serde_json::{Number, Value, json};

use crate::text::{Lang, printable};

/// A spreadsheet splits on one of these, by its own language and whatever the file uses.
const SEPARATORS: [char; 2] = [',', ';'];

#[derive(Clone, Copy)]
pub enum Dialect {
    Plain,
    Excel(Lang),
}

impl Dialect {
    fn separator_and_decimal_sign(self) -> (char, &'static str) {
        match self {
            Dialect::Excel(Lang::Ru) => (';', ","),
            Dialect::Excel(Lang::En) | Dialect::Plain => (',', "."),
        }
    }

    /// `rows` are flat objects, all with the same keys.
    pub fn write(self, rows: &[Value], out: &mut dyn Write) -> io::Result<()> {
        let (separator, decimal_sign) = self.separator_and_decimal_sign();
        let mut builder = WriterBuilder::new();
        // The writer quotes whatever holds its comment character.
        builder.delimiter(separator as u8).comment(Some(b';'));
        if let Dialect::Excel(_) = self {
            out.write_all("\u{feff}".as_bytes())?;
            builder.terminator(Terminator::CRLF);
        }
        let cell = |value: &Value| match value {
            Value::Null => String::new(),
            Value::String(text) => without_formulas(&printable(text), separator),
            Value::Number(number) => without_noise(number).replace('.', decimal_sign),
            other => other.to_string(),
        };
        let mut writer = builder.from_writer(Vec::new());
        for (index, row) in rows.iter().filter_map(Value::as_object).enumerate() {
            if index == 0 {
                writer.write_record(row.keys().map(|key| cell(&json!(key))))?;
            }
            writer.write_record(row.values().map(cell))?;
        }
        out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
    }
}

/// A spreadsheet runs a cell that starts like a formula. One that splits on the other separator
/// finds the quotes in mid-cell and ignores them, so a cell may start there too.
fn without_formulas(text: &str, separator: char) -> String {
    let pieces = text.split_inclusive(|c| c != separator && SEPARATORS.contains(&c));
    pieces.flat_map(|piece| [if starts_like_formula(piece) { "'" } else { "" }, piece]).collect()
}

/// Takes off what [`without_formulas`] put on.
pub(super) fn unguarded(text: &str) -> String {
    let plain = |piece: &'_ str| piece.strip_prefix('\'').is_some_and(starts_like_formula);
    text.split_inclusive(SEPARATORS).map(|piece| &piece[usize::from(plain(piece))..]).collect()
}

fn starts_like_formula(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '"')
        .starts_with(['=', '+', '-', '@'])
}

/// To 12 digits, where the floats' error does not yet show. A tiny chance keeps 6, and is never 0.
fn without_noise(number: &Number) -> String {
    let Some(real) = number.as_f64().filter(|_| number.is_f64()) else { return number.to_string() };
    let digits = match real.abs() {
        ..1e-6 => format!("{real:.5e}"),
        1.0.. => format!("{real:.11e}"),
        _ => format!("{real:.12}"),
    };
    json!(digits.parse().unwrap_or(real)).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(dialect: Dialect, row: Value) -> String {
        let mut bytes = Vec::new();
        dialect.write(&[row], &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn no_separator_lays_a_formula_bare() {
        let row = json!({"a": "a;=1+1;", "b": "b, @x", "vs c;-1": "=1"});
        let plain = "a,b,\"vs c;'-1\"\n\"a;'=1+1;\",\"b, @x\",'=1\n";
        assert_eq!(written(Dialect::Plain, row.clone()), plain);
        let russian = "\u{feff}a;b;\"vs c;-1\"\r\n\"a;=1+1;\";b,' @x;'=1\r\n";
        assert_eq!(written(Dialect::Excel(Lang::Ru), row), russian);
    }

    #[test]
    fn numbers_lose_their_noise_and_keep_their_size() {
        let row = json!({"a": 0.696_700_000_000_000_1, "b": 0.5001 - 0.5, "c": 3e-40, "d": u64::MAX, "e": -9.5});
        let russian = "\u{feff}a;b;c;d;e\r\n0,6967;0,0001;3e-40;18446744073709551615;-9,5\r\n";
        assert_eq!(written(Dialect::Excel(Lang::Ru), row.clone()), russian);
        assert_eq!(
            written(Dialect::Excel(Lang::En), row),
            russian.replace(',', ".").replace(';', ",")
        );
    }
}
