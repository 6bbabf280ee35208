//! A page as lines for a terminal.

use unicode_width::UnicodeWidthStr;

use super::page::{Block, Column, Page, Table};
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Strong,
    Text,
    Note,
    Header,
    /// With its place among all the rows of the page's tables.
    Row(usize),
    Sum,
}

#[derive(Clone, Debug)]
pub struct PlainLine {
    pub kind: LineKind,
    pub text: String,
}

impl PlainLine {
    /// A line of a table keeps its columns, and so cannot be wrapped.
    pub fn is_of_table(&self) -> bool {
        matches!(self.kind, LineKind::Header | LineKind::Row(_) | LineKind::Sum)
    }
}

impl Table {
    fn lined_up(&self) -> Vec<String> {
        let headings = Vec::from_iter(self.columns.iter().map(|it| it.heading().to_owned()));
        let rows = || [&headings].into_iter().chain(&self.rows);
        let widest = |column: usize| {
            rows().filter_map(|row| Some(row.get(column)?.width())).max().unwrap_or(0)
        };
        let widths = Vec::from_iter((0..self.columns.len()).map(widest));
        let cell = |((text, column), width): ((&String, &Column), &usize)| {
            let padding = " ".repeat(width - text.width());
            match column {
                // A margin stands close to its figure.
                Column::Words(heading) if heading.is_empty() => format!(" {text}{padding}"),
                Column::Words(_) => format!("  {text}{padding}"),
                Column::Figures(_) => format!("  {padding}{text}"),
            }
        };
        rows()
            .map(|row| {
                String::from_iter(row.iter().zip(&self.columns).zip(&widths).map(cell))
                    .trim_end()
                    .into()
            })
            .collect()
    }
}

impl Page {
    /// Without its title. A page from the history may hold anything, so all is made printable.
    pub fn lines(&self) -> Vec<PlainLine> {
        let (mut lines, mut rows) = (Vec::new(), 0..);
        let mut add = |kind, text: &str| lines.push(PlainLine { kind, text: printable(text) });
        let mut is_after_heading = true;
        for block in self.blocks.iter().filter(|it| !matches!(it, Block::Chart(_))) {
            if !std::mem::replace(&mut is_after_heading, matches!(block, Block::Heading(_))) {
                add(LineKind::Text, "");
            }
            match block {
                Block::Verdict(text) | Block::Heading(text) => add(LineKind::Strong, text),
                Block::Text(text) => add(LineKind::Text, text),
                Block::Blank(text) => add(LineKind::Text, &format!("{text} {}", "_".repeat(16))),
                Block::Table(table) => {
                    for (line, text) in table.lined_up().iter().enumerate() {
                        match line.checked_sub(1) {
                            None if text.is_empty() => {}
                            None => add(LineKind::Header, text),
                            Some(row) if table.sums.contains(&row) => add(LineKind::Sum, text),
                            Some(_) => add(LineKind::Row(rows.next().unwrap_or_default()), text),
                        }
                    }
                }
                Block::Chart(_) => {}
            }
        }
        if !self.method.is_empty() {
            add(LineKind::Text, "");
        }
        self.method.iter().for_each(|note| add(LineKind::Note, note));
        lines
    }

    pub fn text(&self) -> Vec<String> {
        [printable(&self.title), String::new()]
            .into_iter()
            .chain(self.lines().into_iter().map(|it| it.text))
            .collect()
    }
}
