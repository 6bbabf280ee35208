//! A page as one file for a browser. The templates escape all text.

use std::path::Path;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::charts::chart;
use super::page::{Block, Column, Page, Table};
use crate::store::{Error, write_file};
use crate::text::{Voice, tr};

const STYLE: &str = include_str!("../../assets/report.css");
/// With more columns, a table is printed smaller.
const WIDE: usize = 12;

fn table(Table { columns, rows, sums }: &Table) -> Markup {
    let class = |column: &Column| match column {
        Column::Figures(_) => Some("figure"),
        Column::Words(heading) => (heading.is_empty() && column != &columns[0]).then_some("margin"),
    };
    html! {
        div.table.wide[columns.len() > WIDE] {
            table {
                thead { tr { @for column in columns { th class=[class(column)] { (column.heading()) } } } }
                tbody {
                    @for (place, row) in rows.iter().enumerate() {
                        tr class=[sums.contains(&place).then_some("sum")] {
                            @for (cell, column) in row.iter().zip(columns) {
                                td class=[class(column)] { (cell) }
                            }
                        }
                    }
                }
            }
        }
    }
}

impl Page {
    fn markup(&self, voice: &Voice) -> Markup {
        html! {
            h1 { (self.title) }
            @for block in &self.blocks {
                @match block {
                    Block::Verdict(text) => p.verdict { (text) },
                    Block::Heading(text) => h2 { (text) },
                    Block::Text(text) => p { (text) },
                    Block::Blank(text) => p.blank { (text) " " span {} },
                    Block::Table(own) => (table(own)),
                    Block::Chart(own) => (chart(own, voice)),
                }
            }
            @if !self.command.is_empty() {
                footer {
                    h2 { (tr!(voice, "report-method")) }
                    @for note in &self.method { p { (note) } }
                    p { (tr!(voice, "report-again", version = env!("CARGO_PKG_VERSION"))) }
                    pre { code { (self.command) } }
                }
            }
        }
    }

    pub fn write_html(&self, path: &Path, voice: &Voice) -> Result<(), Error> {
        Page::write_all(std::slice::from_ref(self), path, voice)
    }

    /// Each is printed on a sheet of its own.
    pub fn write_all(pages: &[Page], path: &Path, voice: &Voice) -> Result<(), Error> {
        let document = html! {
            (DOCTYPE)
            html lang=(<&str>::from(voice.lang)) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { @if let Some(first) = pages.first() { (first.title) } }
                    style { (PreEscaped(STYLE)) }
                }
                body { @for page in pages { article { (page.markup(voice)) } } }
            }
        };
        write_file(path, &document.into_string())
    }
}
