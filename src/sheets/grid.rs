//! A file's cells, before anything is known of what they mean.

use std::fmt::Display;
use std::io::{self, Cursor, Read};
use std::path::Path;

use calamine::{Data, Ods, Reader, Xlsx};

use super::dialect::unguarded;
use crate::message::{Message, msg};
use crate::store::{Error, TextEncoding, read_file, read_whole};

const MOST_MEBIBYTES: u32 = 8;
const MOST_UNPACKED_MEBIBYTES: u32 = 64;
/// Of those that are not empty.
const MOST_ROWS: usize = 5000;
const MOST_COLUMNS: usize = 1000;
const SEPARATORS: [u8; 4] = *b",;\t|";

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    /// Of a workbook, whose format may show it as something else.
    Number(f64),
    Date,
    /// Such as `#DIV/0!`.
    Failed(String),
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// From 1, as a spreadsheet counts.
    pub number: usize,
    /// Those that hold anything, each with its column.
    pub cells: Vec<(usize, Cell)>,
}

/// One sheet of a workbook, or a text as one separator splits it.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub sheet: Option<String>,
    pub rows: Vec<Row>,
    /// It was read only as far as the limits.
    pub is_too_large: bool,
}

impl Cell {
    pub fn text(&self) -> String {
        match self {
            Cell::Text(text) | Cell::Failed(text) => text.clone(),
            Cell::Number(number) => crate::form::Range::tidy(*number).to_string(),
            Cell::Date => String::new(),
        }
    }

    fn of_text(text: &str) -> Option<Cell> {
        let text =
            text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
        (!text.is_empty()).then(|| Cell::Text(text.into()))
    }

    fn of_data(data: &Data) -> Option<Cell> {
        match data {
            Data::Empty => None,
            Data::Int(number) => Some(Cell::Number(*number as f64)),
            Data::Float(number) => Some(Cell::Number(*number)),
            Data::String(_) | Data::Bool(_) => Cell::of_text(&data.to_string()),
            Data::Error(_) => Some(Cell::Failed(data.to_string())),
            Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => Some(Cell::Date),
        }
    }
}

impl Grid {
    pub fn too_large() -> Message {
        msg!("error-sheet-size", rows = MOST_ROWS, columns = MOST_COLUMNS)
    }

    /// Cells come row by row, and places count from 0. False once it is past its limits.
    fn add(&mut self, row: usize, column: usize, cell: Option<Cell>) -> bool {
        let Some(cell) = cell else { return true };
        if self.rows.last().is_none_or(|last| last.number != row + 1) {
            self.rows.push(Row { number: row + 1, cells: Vec::new() });
        }
        self.rows
            .last_mut()
            .into_iter()
            .zip([cell])
            .for_each(|(row, cell)| row.cells.push((column, cell)));
        self.is_too_large = self.rows.len() > MOST_ROWS || column >= MOST_COLUMNS;
        !self.is_too_large
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_spreadsheet(path: &Path) -> bool {
    ["csv", "tsv", "xlsx", "xlsm", "ods", "xls"].contains(&&*extension(path))
}

/// Every way to read the file. Only the headers can tell which is meant.
pub fn grids(path: &Path, encoding: TextEncoding) -> Result<Vec<Grid>, Error> {
    let read = match &*extension(path) {
        "xlsx" | "xlsm" => xlsx,
        "ods" => ods,
        "xls" => return Err(msg!("error-sheet-xls").into()),
        _ => {
            let text = read_file(path, MOST_MEBIBYTES, encoding)?.text;
            return Ok(SEPARATORS.map(|separator| split(&text, separator)).into());
        }
    };
    let bytes = read_whole(path, MOST_MEBIBYTES)?;
    check_unpacked_size(&bytes)?;
    Ok(read(&bytes)?)
}

fn split(text: &str, separator: u8) -> Grid {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut grid = Grid::default();
    for record in reader.records().flatten() {
        // A record's position is before the empty lines that lead up to it.
        let (line, byte) =
            record.position().map_or((1, 0), |it| (it.line() as usize, it.byte() as usize));
        let row = line - 1 + text.as_bytes()[byte..].iter().take_while(|&&it| it == b'\n').count();
        if !record
            .iter()
            .enumerate()
            .all(|(column, text)| grid.add(row, column, Cell::of_text(&unguarded(text))))
        {
            break;
        }
    }
    grid
}

fn damaged(error: impl Display) -> Message {
    msg!("error-sheet-damaged", cause = error.to_string())
}

/// A small workbook can unpack to any size, whatever it says of itself.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Message> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = u64::from(MOST_UNPACKED_MEBIBYTES) << 20;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room
            .checked_sub(size)
            .ok_or_else(|| msg!("error-sheet-unpacked", most = MOST_UNPACKED_MEBIBYTES))?;
    }
    Ok(())
}

/// Cell by cell, since a range would hold every empty cell up to the furthest.
fn xlsx(bytes: &[u8]) -> Result<Vec<Grid>, Message> {
    let (mut book, mut grids) = (Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, Vec::new());
    for name in book.sheet_names() {
        let mut cells = match book.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        let mut grid = Grid { sheet: Some(name), ..Grid::default() };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            if !grid.add(
                row as usize,
                column as usize,
                Cell::of_data(&cell.get_value().clone().into()),
            ) {
                break;
            }
        }
        grids.push(grid);
    }
    Ok(grids)
}

fn ods(bytes: &[u8]) -> Result<Vec<Grid>, Message> {
    let grid = |(name, range): (String, calamine::Range<Data>)| {
        let (mut grid, (top, left)) =
            (Grid { sheet: Some(name), ..Grid::default() }, range.start().unwrap_or_default());
        range.used_cells().all(|(row, column, data)| {
            grid.add(top as usize + row, left as usize + column, Cell::of_data(data))
        });
        grid
    };
    Ok(Ods::new(Cursor::new(bytes)).map_err(damaged)?.worksheets().into_iter().map(grid).collect())
}
