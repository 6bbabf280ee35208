//! Printing: plain text and JSON.

use std::io::{self, Write};

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::Done;
use crate::engine::{Arg, Message, Step, msg};
use crate::text::Voice;

/// A reader that has gone away, as `head` does, is no error.
pub fn print(text: &str) -> Done {
    match writeln!(io::stdout().lock(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(msg!("error-output", cause = error.to_string()).into())
        }
        _ => Ok(()),
    }
}

pub fn print_json(value: &Value) -> Done {
    print(&format!("{value:#}"))
}

/// Lines up rows in columns.
pub fn table(rows: &[Vec<String>], indent: usize) -> Vec<String> {
    let width = |column: usize| {
        let padded = rows.iter().filter(|row| column + 1 < row.len());
        padded.map(|row| row[column].width()).max().unwrap_or(0)
    };
    let widths = Vec::from_iter((0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width));
    let line = |row: &Vec<String>| {
        let padded = |(cell, width): (&String, &usize)| {
            format!("{cell}{}  ", " ".repeat(width.saturating_sub(cell.width())))
        };
        let cells: String = row.iter().zip(&widths).map(padded).collect();
        format!("{:indent$}{}", "", cells.trim_end())
    };
    rows.iter().map(line).collect()
}

pub fn derivation(voice: &Voice, steps: &[Step], indent: usize) -> Vec<String> {
    let rows = steps.iter().map(|step| voice.line(step)).flat_map(|line| {
        let row = vec![voice.mark(line.mark), line.label, line.working];
        line.heading.map(|heading| vec![format!("{heading}:")]).into_iter().chain([row])
    });
    table(&rows.collect::<Vec<_>>(), indent)
}

pub fn operands(message: &Message) -> Map<String, Value> {
    message.args.iter().map(|(name, arg)| ((*name).into(), operand(arg))).collect()
}

fn operand(arg: &Arg) -> Value {
    match arg {
        Arg::Whole(number) => json!(number),
        Arg::Real(number) | Arg::Chance(number) => json!(number),
        Arg::Flag(flag) => json!(flag),
        Arg::Text(text) => json!(text),
        Arg::Term(variant) => json!(variant),
        Arg::Side(side) => json!(side.key()),
        Arg::List(items) => items.iter().map(operand).collect(),
        Arg::Message(message) => json!({"id": message.id, "operands": operands(message)}),
    }
}

pub fn steps_json(voice: &Voice, steps: &[Step]) -> Value {
    let step = |step: &Step| {
        let line = voice.line(step);
        json!({
            "rule": step.rule.id.trim_start_matches("step-"),
            "mark": <&str>::from(step.mark),
            "operands": operands(&step.rule),
            "result": operand(&step.result),
            "label": line.label,
            "text": line.working,
        })
    };
    steps.iter().map(step).collect()
}
