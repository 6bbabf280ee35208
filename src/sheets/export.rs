//! Fighters as rows, which come back the same.

use std::path::Path as FilePath;

use indexmap::IndexSet;
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde_json::{Value, json};

use super::cells::{NOTHING, cell_of};
use super::dialect::Dialect;
use crate::form::{EXTRA, Field, Form, Path, Shape};
use crate::games::{Loadout, check_rulesets};
use crate::message::{Message, msg};
use crate::store::{Error, write_file_with};

/// A record has a column for each field, and so has each item of a fighter's own lists. All else is
/// one cell.
fn add_columns(fields: &[Field], at: &Path, forms: &[&Form], columns: &mut IndexSet<Path>) {
    for Field { key, shape, .. } in fields {
        let path = at.join(key);
        let items = || {
            forms
                .iter()
                .filter_map(|it| it.node(&path).ok())
                .flat_map(|it| it.children())
                .map(|it| it.path)
        };
        match shape {
            Shape::Record(record) if !path.is_in_bag() => {
                add_columns(&record.fields, &path, forms, columns)
            }
            Shape::List { item, max, .. } if at.0.is_empty() && !item.fields().is_empty() => {
                let items = IndexSet::<Path>::from_iter(items());
                items.iter().for_each(|it| add_columns(item.fields(), it, forms, columns));
                // It ends the list, should the fighter that they come in as have a longer one.
                columns.extend((items.len() < *max).then(|| path.join(items.len())));
            }
            Shape::Named { .. } if at.0.is_empty() && key == EXTRA => columns.extend(items()),
            _ => drop(columns.insert(path)),
        }
    }
}

/// Flat objects, for fighters of one game. A column in which they are all as `like` is left out.
pub fn fighter_rows(fighters: &[&Loadout], like: Option<&Loadout>) -> Result<Vec<Value>, Message> {
    let first = fighters.first().ok_or_else(|| msg!("error-sheet-nobody"))?;
    fighters.iter().chain(&like).try_for_each(|it| check_rulesets(first, it))?;
    let (forms, mut columns) =
        (Vec::from_iter(fighters.iter().chain(&like).map(|it| &it.sheet)), IndexSet::new());
    add_columns(first.sheet.shape.fields(), &Path::default(), &forms, &mut columns);
    let cell = |form: &Form, path: &Path| {
        form.node(path).map_or(json!(NOTHING), |it| cell_of(it.shape, it.value))
    };
    if let Some(like) = like {
        let is_news = |path: &Path| match &*path.0[0] {
            "name" => true,
            "notes" => fighters.iter().any(|it| !it.notes().is_empty()),
            _ => fighters.iter().any(|it| cell(&it.sheet, path) != cell(&like.sheet, path)),
        };
        // An item keeps its name, since dashes alone would say that there is no such item.
        let items = Vec::from_iter(
            columns.iter().filter(|it| it.0.len() > 2 && is_news(it)).map(|it| it.0[..2].to_vec()),
        );
        columns.retain(|path| {
            is_news(path) || (path.last() == "name" && items.iter().any(|it| path.0[..2] == *it))
        });
    }
    let row = |it: &&Loadout| {
        columns.iter().map(|path| (path.to_string(), cell(&it.sheet, path))).collect()
    };
    Ok(fighters.iter().map(row).collect())
}

/// Its cells have types, so no text is taken for a formula.
fn workbook(rows: &[Value]) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    for (row, cells) in (1..).zip(rows.iter().filter_map(Value::as_object)) {
        for (column, (header, cell)) in (0..).zip(cells) {
            sheet.write_string_with_format(0, column, header, &Format::new().set_bold())?;
            match cell.as_f64() {
                Some(number) => sheet.write_number(row, column, number)?,
                None => sheet.write_string(row, column, cell.as_str().unwrap_or_default())?,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    book.save_to_buffer()
}

/// As its name says: a workbook, or CSV in this dialect.
pub fn write_sheet(path: &FilePath, rows: &[Value], dialect: Dialect) -> Result<(), Error> {
    match path.extension().map(|it| it.to_ascii_lowercase()).as_ref().and_then(|it| it.to_str()) {
        Some("xlsx") => write_file_with(path, |file| {
            file.write_all(&workbook(rows).map_err(std::io::Error::other)?)
        }),
        Some("csv") => write_file_with(path, |file| dialect.write(rows, file)),
        _ => Err(msg!("error-sheet-format", path = path.display().to_string()).into()),
    }
}
