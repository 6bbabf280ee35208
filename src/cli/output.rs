//! Printing: plain text and JSON.

use std::io::{self, BufWriter, IsTerminal, Write};

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::context::Done;
use crate::engine::{Step, without_overshoot};
use crate::expression::Piece;
use crate::message::{Arg, Message, msg};
use crate::sheets::Dialect;
use crate::text::{Lang, Voice};

pub fn print(text: &str) -> Done {
    print_with(|out| writeln!(out, "{text}"))
}

/// A reader that has gone away, as `head` does, is no error.
pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Done {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(msg!("error-output", cause = error.to_string()).into())
        }
        _ => Ok(()),
    }
}

pub fn print_json(value: &Value) -> Done {
    print(&format!("{value:#}"))
}

/// A command's result in each form that it can be asked for.
pub struct Report {
    pub text: Vec<String>,
    pub json: Value,
    /// Flat objects, all with the same keys.
    pub rows: Vec<Value>,
}

#[derive(clap::Args)]
pub struct Style {
    #[arg(long)]
    pub json: bool,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long, conflicts_with = "json")]
    excel: bool,
}

impl Style {
    pub fn print(&self, report: &Report, lang: Lang) -> Done {
        let dialect = if self.excel { Dialect::Excel(lang) } else { Dialect::Plain };
        match self {
            Style { json: true, .. } => print_json(&report.json),
            Style { csv: false, excel: false, .. } => print(&report.text.join("\n")),
            _ => print_with(|out| dialect.write(&report.rows, out)),
        }
    }
}

/// The keys of both objects.
pub fn joined(mut first: Value, second: Value) -> Value {
    if let (Some(first), Value::Object(second)) = (first.as_object_mut(), second) {
        first.extend(second);
    }
    first
}

/// A whole number is written without a point.
pub fn number_json(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e15 { json!(number as i64) } else { json!(number) }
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

pub fn calculation(voice: &Voice, steps: &[Step], indent: usize) -> Vec<String> {
    let rows = steps.iter().map(|step| voice.line(step)).flat_map(|line| {
        let row = vec![voice.source(line.source), line.label, line.working];
        line.heading.map(|heading| vec![format!("{heading}:")]).into_iter().chain([row])
    });
    table(&rows.collect::<Vec<_>>(), indent)
}

pub fn operands(message: &Message) -> Map<String, Value> {
    message.args.iter().map(|(name, arg)| (name.to_string(), operand(arg))).collect()
}

fn operand(arg: &Arg) -> Value {
    match arg {
        Arg::Whole(number) => json!(number),
        Arg::Real(number) => json!(number),
        Arg::Chance(chance) => json!(without_overshoot(*chance)),
        Arg::Flag(flag) => json!(flag),
        Arg::Text(text) => json!(text),
        Arg::Term(variant) => json!(variant),
        Arg::Actor(actor) => json!(actor.key()),
        Arg::Side(side) => json!(side.key()),
        Arg::List(items) => items.iter().map(operand).collect(),
        Arg::Phrase(pieces) => pieces
            .iter()
            .filter_map(|piece| match piece {
                Piece::Name(arg) => arg.number(),
                _ => None,
            })
            .collect(),
        Arg::Message(message) => json!({"id": message.id, "operands": operands(message)}),
    }
}

pub fn steps_json(voice: &Voice, steps: &[Step]) -> Value {
    let step = |step: &Step| {
        let line = voice.line(step);
        json!({
            "rule": step.rule.id.trim_start_matches("step-"),
            "formula": step.working.as_ref().map(|working| working.formula.name),
            "mark": <&str>::from(step.source),
            "operands": operands(&step.rule),
            "result": operand(&step.result),
            "forced": step.is_forced,
            "label": line.label,
            "text": line.working,
        })
    };
    steps.iter().map(step).collect()
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}
