//! What a page holds. Its words are already in one language.

use serde::{Deserialize, Serialize};

use crate::analysis::Estimate;
use crate::games::{Rules, Team};
use crate::text::{Voice, printable, tr};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub title: String,
    pub blocks: Vec<Block>,
    /// How the figures were found, and what they leave out.
    pub method: Vec<String>,
    /// What makes it again.
    pub command: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    /// The answer, in a sentence.
    Verdict(String),
    Heading(String),
    Text(String),
    Table(Table),
    /// Room to write an answer, after these words.
    Blank(String),
    /// Only a browser shows it, so it adds nothing that no table has.
    Chart(Chart),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
    /// The rows that are sums of others.
    pub sums: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Column {
    Words(String),
    Figures(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    /// What the values are, with their unit.
    pub measure: String,
    /// A value that gets a line of its own, such as 50%.
    pub mark: Option<f64>,
    pub figure: Figure,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Bars(Vec<Bar>),
    Lines { along: String, curves: Vec<Curve> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub label: String,
    pub from: f64,
    pub to: f64,
    pub margin: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    pub label: String,
    /// Each has its place along the chart, its value and its margin.
    pub points: Vec<[f64; 3]>,
}

impl Column {
    pub fn heading(&self) -> &str {
        let (Column::Words(heading) | Column::Figures(heading)) = self;
        heading
    }
}

impl Table {
    pub fn new(
        columns: impl IntoIterator<Item = Column>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Table {
        Table {
            columns: columns.into_iter().collect(),
            rows: rows.into_iter().collect(),
            sums: Vec::new(),
        }
    }

    /// Without the columns in which no row has anything, such as the margins of exact figures.
    pub fn block(mut self) -> Block {
        for column in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| row.get(column).is_none_or(String::is_empty)) {
                self.columns.remove(column);
                self.rows
                    .iter_mut()
                    .filter(|row| column < row.len())
                    .for_each(|row| drop(row.remove(column)));
            }
        }
        Block::Table(self)
    }
}

impl Chart {
    /// Shares, drawn in percent.
    pub fn of_shares(
        measure: String,
        mark: Option<f64>,
        bars: impl IntoIterator<Item = (String, Estimate)>,
    ) -> Block {
        let bar = |(label, it): (String, Estimate)| Bar {
            label,
            from: 0.0,
            to: 100.0 * it.value,
            margin: 100.0 * it.margin,
        };
        Block::Chart(Chart {
            measure,
            mark,
            figure: Figure::Bars(bars.into_iter().map(bar).collect()),
        })
    }

    pub fn of_scores(voice: &Voice, bars: impl IntoIterator<Item = (String, Estimate)>) -> Block {
        Chart::of_shares(tr!(voice, "report-score-axis"), Some(50.0), bars)
    }
}

impl Curve {
    pub fn of_shares(label: String, points: impl IntoIterator<Item = (f64, Estimate)>) -> Curve {
        Curve {
            label,
            points: points
                .into_iter()
                .map(|(x, it)| [x, 100.0 * it.value, 100.0 * it.margin])
                .collect(),
        }
    }
}

impl Page {
    pub fn new(
        title: String,
        blocks: impl IntoIterator<Item = Block>,
        method: impl IntoIterator<Item = String>,
    ) -> Page {
        Page {
            title,
            blocks: blocks.into_iter().collect(),
            method: method.into_iter().collect(),
            command: String::new(),
        }
    }

    /// Adds what its reader must know of the rules and the fighters.
    pub fn about<'a>(
        mut self,
        rules: &Rules,
        teams: impl IntoIterator<Item = &'a Team>,
        voice: &Voice,
    ) -> Page {
        self.method.extend((!rules.is_default()).then(|| tr!(voice, "rules-changed-odds")));
        for loadout in teams.into_iter().flat_map(Team::members) {
            let sentence = voice.unplayed_sentence(loadout).filter(|it| !self.method.contains(it));
            self.method.extend(sentence);
        }
        self
    }

    pub fn made_by(self, command: &str) -> Page {
        Page { command: command.into(), ..self }
    }
}

/// As a POSIX shell takes it.
pub fn quoted(argument: &str) -> String {
    let argument = printable(argument);
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:=+,%".contains(c);
    match !argument.is_empty() && argument.chars().all(is_plain) {
        true => argument,
        false => shlex::try_quote(&argument).unwrap_or_default().into_owned(),
    }
}

pub fn command_line(arguments: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    arguments.into_iter().fold("tiltyard".into(), |line, it| line + " " + &quoted(it.as_ref()))
}

/// A score and its margin, as two cells.
pub(super) fn score_cells(score: Estimate, voice: &Voice) -> [String; 2] {
    [voice.score(score, if score.margin > 0.0 { 1 } else { 2 }), voice.margin_of(score)]
}

pub(super) fn score_columns(heading: String) -> [Column; 2] {
    [Column::Figures(heading), Column::Words(String::new())]
}
