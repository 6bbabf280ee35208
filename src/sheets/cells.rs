//! A field's value as a cell, and back.

use serde_json::{Value, json};

use super::columns::plain;
use super::grid::Cell;
use crate::form::{Range, Shape, thousands_or_fraction};
use crate::message::{Message, msg};
use crate::notation::write_compact;
use crate::text::{Lang, Voice, printable};

/// Stands where a fighter has no such item, or nothing in a field.
pub const NOTHING: &str = "—";

/// A workbook keeps 15% as 0.15, and does not tell its readers that it shows a percentage.
fn may_be_a_share(range: &Range, number: f64) -> bool {
    range.percent && number != 0.0 && number.abs() < 1.0
}

/// Any other text is written as a file has it, in quotes, so that it comes back the same.
fn is_plain_text(text: &str) -> bool {
    printable(text.trim()) == text && text != NOTHING && !text.starts_with(['"', '\''])
}

pub fn cell_of(shape: &Shape, value: &Value) -> Value {
    match (shape.when_set(), value) {
        (_, Value::Null) => json!(NOTHING),
        (_, Value::String(text)) if text.is_empty() => json!(NOTHING),
        (Shape::Number(range), _) => match value.as_f64().unwrap_or_default() {
            number if may_be_a_share(range, number) => json!(format!("{number}%")),
            number if number.fract() == 0.0 => json!(number as i64),
            number => json!(number),
        },
        (_, Value::String(text)) if is_plain_text(text) => json!(text),
        _ => json!(write_compact(value, shape.when_set()).unwrap_or_default()),
    }
}

/// As `--set` would take it.
pub fn typed(shape: &Shape, cell: &Cell) -> Result<String, Message> {
    let text = cell.text();
    let voices = [Lang::En, Lang::Ru].map(Voice::new);
    let is_called = |words: [String; 2]| words.iter().any(|it| plain(it) == plain(&text));
    Ok(match (shape.when_set(), cell) {
        (_, Cell::Date) => return Err(msg!("error-sheet-date")),
        (_, Cell::Failed(found)) => return Err(msg!("error-sheet-failed", found)),
        (Shape::Number(range), Cell::Number(number)) if may_be_a_share(range, *number) => {
            return Err(msg!(
                "error-sheet-percent",
                found = &text,
                percent = Range::tidy(100.0 * number).to_string()
            ));
        }
        // In a cell of its own, a comma cannot be parting a list.
        (Shape::Number(_), Cell::Text(_))
            if thousands_or_fraction(&text).is_none()
                && !text.contains('.')
                && text.matches(',').count() == 1 =>
        {
            text.replace(',', ".")
        }
        // A long name may have been wrapped in its cell.
        (Shape::Name, _) => text.replace(['\n', '\t'], " "),
        (Shape::Flag, _) if ["1", "истина", "да"].contains(&&*plain(&text)) => {
            "true".into()
        }
        (Shape::Flag, _) if ["0", "ложь", "нет"].contains(&&*plain(&text)) => "false".into(),
        (Shape::Choice(variants), _)
            if !variants.iter().any(|it| plain(&it.name) == plain(&text)) =>
        {
            let called = variants
                .iter()
                .find(|it| is_called(voices.each_ref().map(|voice| voice.variant(it))));
            called.map_or(text.clone(), |it| it.name.to_string())
        }
        _ => text,
    })
}
