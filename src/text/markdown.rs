//! A fight's log as Markdown.

use super::{Voice, tr};
use crate::actor::{BySide, Side};
use crate::engine::{Playback, Tone};
use crate::games::Fight;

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
    /// It has whatever derivations the playback has.
    pub fn markdown(&self, fight: &Fight, playback: &Playback) -> String {
        let mut lines = vec![format!("# {}", escaped(&self.fight_title(fight)))];
        if !fight.matchup.rules.is_default() {
            lines.extend([String::new(), tr!(self, "rules-changed-note")]);
        }
        let mut round = 0;
        for entry in &playback.entries {
            if std::mem::replace(&mut round, entry.at.round) != entry.at.round {
                lines.extend([
                    String::new(),
                    format!("## {}", tr!(self, "log-round", round)),
                    String::new(),
                ]);
            }
            let text = escaped(&self.entry(entry));
            lines.push(match entry.event.tone {
                Tone::Result => format!("- **{}**", text.trim()),
                _ => format!("- {}", as_list_item(&text)),
            });
            for line in entry.event.steps.iter().map(|step| self.line(step)) {
                lines.extend(
                    line.heading.map(|heading| format!("  - **{}**", escaped(heading.trim()))),
                );
                let (label, working) = (escaped(line.label.trim()), escaped(&line.working));
                lines.push(format!("  - *{label}*: {working} ({})", self.source(line.source)));
            }
        }
        lines.extend([
            String::new(),
            row(&["", &self.names[Side::A], &self.names[Side::B]]),
            "|---|--:|--:|".into(),
        ]);
        let tally = self.tally_rows(&playback.tally()).into_iter();
        lines.extend(tally.map(|(label, BySide([a, b]))| row(&[&label, &a, &b])));
        lines.join("\n") + "\n"
    }
}
