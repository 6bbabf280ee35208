//! Finds a spreadsheet's table: its sheet, its separator, its header and its columns' fields.

use std::collections::BTreeMap;
use std::path::Path as FilePath;

use super::cells::NOTHING;
use super::columns::{FieldNames, plain};
use super::grid::{Cell, Grid, Row, grids};
use super::rows::{Filling, fighter};
use crate::form::{Path, Problem, Shape};
use crate::games::Loadout;
use crate::message::{Message, list, msg};
use crate::report::quoted;
use crate::store::{Error, TextEncoding};

/// The header is among so many of the first rows.
const HEADER_ROWS: usize = 30;
/// What people call a row of sums.
const TOTALS: [&str; 7] = ["total", "totals", "grandtotal", "sum", "итого", "всего", "сумма"];

/// What the user has said of a spreadsheet.
#[derive(Clone, Debug)]
pub struct Layout {
    pub like: Loadout,
    /// A header and its field. With no field, the column is left out.
    pub columns: Vec<(String, String)>,
    pub sheet: Option<String>,
}

#[derive(Clone, Debug)]
pub struct UnknownColumn {
    pub header: String,
    pub nearest: Vec<Path>,
    /// Whether it names a field that holds many values.
    holds_many: bool,
}

impl UnknownColumn {
    pub fn problem(&self) -> Message {
        let nearest = Vec::from_iter(self.nearest.iter().map(Path::to_string));
        let header = String::from_iter(self.header.chars().take(60));
        let first = nearest.first().map_or("FIELD", String::as_str);
        let [naming, leaving] = [first, ""].map(|field| quoted(&format!("{header}={field}")));
        msg!(
            "error-sheet-column",
            header,
            holds_many = self.holds_many,
            nearest = list(&nearest),
            naming,
            leaving
        )
    }
}

pub struct ReadRow {
    pub number: usize,
    /// Empty, if it has none.
    pub name: String,
    /// How many of its cells are empty.
    gaps: usize,
    pub fighter: Result<Loadout, Message>,
}

pub struct Sheet<'a> {
    like: &'a Loadout,
    header: Row,
    rows: Vec<Row>,
    /// By column. One that is left out has none.
    fields: BTreeMap<usize, Option<(Path, &'a Shape)>>,
    pub unknown: Vec<UnknownColumn>,
    /// The sheet that was taken, if the workbook has others.
    taken: Option<String>,
}

impl Layout {
    fn said_of(&self, header: &str) -> Option<&str> {
        let is_it = |known: &str| {
            known.trim() == header || (plain(known) == plain(header) && !plain(header).is_empty())
        };
        self.columns.iter().rfind(|(known, _)| is_it(known)).map(|(_, field)| field.trim())
    }

    /// The grid and the row in which the most cells are headers.
    fn table(
        &self,
        mut grids: Vec<Grid>,
        names: &FieldNames<'_>,
    ) -> Result<(Grid, usize), Message> {
        if let Some(wanted) = &self.sheet {
            let known = Vec::from_iter(grids.iter().filter_map(|it| it.sheet.clone()));
            grids.retain(|it| {
                it.sheet.as_ref().is_some_and(|it| it.to_lowercase() == wanted.to_lowercase())
            });
            grids.first().ok_or_else(|| Problem::unknown_name(wanted, &known))?;
        }
        let is_header = |(_, cell): &&(usize, Cell)| matches!(cell, Cell::Text(text) if self.said_of(text).is_some() || names.field(text).is_some());
        let rows = grids.iter().enumerate().flat_map(|(place, grid)| {
            grid.rows.iter().take(HEADER_ROWS).enumerate().map(move |(at, row)| (place, at, row))
        });
        let best = rows.min_by_key(|(.., row)| {
            let known = row.cells.iter().filter(is_header).count();
            // A title may be one word that a field has too.
            std::cmp::Reverse((
                row.cells.len() > 1,
                known,
                if known == 0 { 0 } else { row.cells.len() },
            ))
        });
        let (place, at, _) = best.ok_or_else(|| msg!("error-sheet-empty"))?;
        let grid = grids.swap_remove(place);
        if grid.is_too_large { Err(Grid::too_large()) } else { Ok((grid, at)) }
    }
}

impl<'a> Sheet<'a> {
    pub fn read(
        path: &FilePath,
        layout: &'a Layout,
        encoding: TextEncoding,
    ) -> Result<Sheet<'a>, Error> {
        let (grids, names) = (grids(path, encoding)?, FieldNames::of(&layout.like.sheet));
        let has_others = layout.sheet.is_none()
            && grids.iter().filter(|it| it.sheet.is_some() && !it.rows.is_empty()).count() > 1;
        let (mut grid, at) = layout.table(grids, &names)?;
        let rows = grid.rows.split_off(at + 1);
        let (header, taken) = (grid.rows.swap_remove(at), grid.sheet.filter(|_| has_others));
        let mut sheet = Sheet {
            like: &layout.like,
            header,
            rows,
            fields: BTreeMap::new(),
            unknown: Vec::new(),
            taken,
        };
        let headers =
            Vec::from_iter(sheet.header.cells.iter().map(|(column, cell)| (*column, cell.text())));
        let all = Vec::from_iter(headers.iter().map(|(_, header)| header));
        for (named, _) in layout.columns.iter().filter(|(named, _)| !named.trim().is_empty()) {
            all.iter().find(|it| plain(it) == plain(named)).ok_or_else(|| {
                msg!("error-sheet-no-column", problem = Problem::unknown_name(named, &all))
            })?;
        }
        for (column, header) in headers {
            sheet.take_column(column, header, layout, &names)?;
        }
        if layout.said_of("").is_some() {
            let used = Vec::from_iter(
                sheet.rows.iter().flat_map(|row| &row.cells).map(|(column, _)| *column),
            );
            used.into_iter().for_each(|column| _ = sheet.fields.entry(column).or_default());
        }
        Ok(sheet)
    }

    fn take_column(
        &mut self,
        column: usize,
        header: String,
        layout: &Layout,
        names: &FieldNames<'a>,
    ) -> Result<(), Message> {
        let said = layout.said_of(&header);
        let field = names.field(said.unwrap_or(&header));
        let mut cells = self
            .rows
            .iter()
            .flat_map(|row| &row.cells)
            .filter(|(it, _)| *it == column)
            .map(|(_, cell)| cell.text());
        let is_one_value =
            |shape: &Shape| shape.is_typeable() || matches!(shape.when_set(), Shape::Choice(_));
        let (nearest, holds_many) = match field {
            _ if said == Some("") => return Ok(_ = self.fields.insert(column, None)),
            Some((path, shape))
                if is_one_value(shape)
                    || cells.any(|it| it.starts_with(['[', '(', '{']) || it == NOTHING) =>
            {
                if self.column_of(&path).is_some() {
                    return Err(msg!("error-sheet-twice", field = path.to_string(), header));
                }
                return Ok(_ = self.fields.insert(column, Some((path, shape))));
            }
            Some((path, _)) => (Some(names.inside(&path)).filter(|it| !it.is_empty()), true),
            None => (None, false),
        };
        let nearest = nearest.unwrap_or_else(|| names.nearest(said.unwrap_or(&header)));
        self.unknown.push(UnknownColumn { header, nearest, holds_many });
        Ok(())
    }

    fn column_of(&self, path: &Path) -> Option<usize> {
        self.fields
            .iter()
            .find(|(_, field)| field.as_ref().is_some_and(|(it, _)| it == path))
            .map(|(column, _)| *column)
    }

    /// A header that is printed again, further down, is no fighter.
    fn data(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.cells != self.header.cells)
    }

    /// What was taken for granted in reading these rows.
    pub fn warnings(&self, rows: &[ReadRow]) -> Vec<Message> {
        let with_gaps = Vec::from_iter(
            rows.iter().filter(|it| it.gaps > 0 && it.fighter.is_ok()).map(|it| it.number),
        );
        let gaps = (!with_gaps.is_empty()).then(|| {
            msg!(
                "problem-sheet-gaps",
                rows = list(with_gaps.iter().take(10).copied()),
                has_more = with_gaps.len() > 10,
                like = self.like.name()
            )
        });
        self.taken.iter().map(|name| msg!("problem-sheet-taken", name)).chain(gaps).collect()
    }

    /// How many of a row's cells are empty, and so keep the values of the fighter that it is like.
    fn gaps(&self, row: &Row) -> usize {
        let wanted = self
            .fields
            .iter()
            .filter(|(_, field)| field.as_ref().is_some_and(|(it, _)| it.last() != "notes"));
        wanted.filter(|(column, _)| row.cells.iter().all(|(it, _)| it != *column)).count()
    }

    /// Each is made when its turn comes.
    pub fn fighters(&self) -> Result<impl Iterator<Item = ReadRow>, Message> {
        let names =
            self.column_of(&Path::parse("name")).ok_or_else(|| msg!("error-sheet-no-names"))?;
        Ok(self.data().map(move |row| {
            let name =
                row.cells.iter().find(|(column, _)| *column == names).map(|(_, cell)| cell.text());
            let fighter = self.fighter(row, name.as_deref());
            ReadRow {
                number: row.number,
                name: name.unwrap_or_default(),
                gaps: self.gaps(row),
                fighter,
            }
        }))
    }

    fn fighter(&self, row: &Row, name: Option<&str>) -> Result<Loadout, Message> {
        let mut fillings = Vec::new();
        for (column, cell) in &row.cells {
            let field = self
                .fields
                .get(column)
                .ok_or_else(|| msg!("error-sheet-no-header", column = column + 1))?;
            fillings.extend(field.iter().map(|(path, shape)| Filling { path, shape, cell }));
        }
        let is_cut_short =
            |(_, last): &(usize, Cell)| last.text().contains('\n') && self.gaps(row) > 0;
        match name {
            _ if row.cells.last().is_some_and(is_cut_short) => Err(msg!("error-sheet-quote")),
            None => Err(msg!("error-sheet-no-name")),
            Some(name) if TOTALS.contains(&&*plain(name)) => Err(msg!("error-sheet-total")),
            Some(_) if fillings.len() == 1 && self.gaps(row) > 0 => {
                Err(msg!("error-sheet-only-name"))
            }
            Some(_) => fighter(self.like, &fillings),
        }
    }
}
