//! A fight's log as Markdown.

use std::io::{self, Write};

use super::{Voice, tr};
use crate::actor::{BySide, Side};
use crate::engine::Tone;
use crate::games::FightLog;

/// Whatever a name holds, it stays text.
fn escaped(text: &str) -> String {
    let escape = |c: char| r"\`*_[]<>|#~&$!".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escape).collect()
}

/// A line begins with a name, which must not start a list or a block of code.
fn as_list_item(text: &str) -> String {
    let text = text.trim();
    let digits = text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    match text.split_at(digits) {
        (number, rest) if rest.starts_with(['.', ')', '-', '+']) => format!("{number}\\{rest}"),
        _ => text.into(),
    }
}

fn row(cells: &[&str]) -> String {
    format!("| {} |", Vec::from_iter(cells.iter().map(|cell| escaped(cell))).join(" | "))
}

impl Voice {
    pub fn write_markdown(&self, log: &FightLog<'_>, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "# {}", escaped(&self.fight_title(log.fight)))?;
        if !log.fight.matchup.rules.is_default() {
            writeln!(out, "\n{}", tr!(self, "rules-changed-note"))?;
        }
        let mut round = 0;
        for entry in log.entries() {
            if std::mem::replace(&mut round, entry.at.round) != entry.at.round {
                writeln!(out, "\n## {}\n", tr!(self, "log-round", round))?;
            }
            let text = escaped(&self.entry(&entry));
            match entry.event.tone {
                Tone::Result => writeln!(out, "- **{}**", text.trim())?,
                _ => writeln!(out, "- {}", as_list_item(&text))?,
            }
            for line in entry.event.steps.iter().map(|step| self.line(step)) {
                if let Some(heading) = line.heading {
                    writeln!(out, "  - **{}**", escaped(heading.trim()))?;
                }
                let (label, working) = (escaped(line.label.trim()), escaped(&line.working));
                writeln!(out, "  - *{label}*: {working} ({})", self.source(line.source))?;
            }
        }
        writeln!(out, "\n{}", row(&["", &self.names[Side::A], &self.names[Side::B]]))?;
        writeln!(out, "|---|--:|--:|")?;
        let mut tally = self.tally_rows(&log.tally).into_iter();
        tally.try_for_each(|(label, BySide([a, b]))| writeln!(out, "{}", row(&[&label, &a, &b])))
    }
}
