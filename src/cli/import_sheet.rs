//! What `tiltyard import` is told of a spreadsheet.

use std::path::{Path, PathBuf};

use super::context::{CommandError, Context};
use crate::message::msg;
use crate::sheets::{Layout, ReadRow, Sheet};

#[derive(clap::Args)]
pub struct SheetArgs {
    #[arg(long, value_name = "LOADOUT")]
    pub like: Option<PathBuf>,
    #[arg(long, value_name = "HEADER=FIELD", requires = "like")]
    column: Vec<String>,
    #[arg(long, value_name = "NAME", requires = "like")]
    sheet: Option<String>,
}

impl SheetArgs {
    /// Nothing, if the file is not said to be a spreadsheet.
    pub fn layout(&self, context: &Context) -> Result<Option<Layout>, CommandError> {
        let Some(like) = &self.like else { return Ok(None) };
        let column = |typed: &String| {
            let (header, field) = typed
                .rsplit_once('=')
                .ok_or_else(|| CommandError::Usage(msg!("usage-column", found = typed)))?;
            Ok((header.into(), field.into()))
        };
        let columns = self.column.iter().map(column).collect::<Result<_, CommandError>>()?;
        let team = context.team(like, None)?;
        let like = Some(team.first().clone())
            .filter(|_| team.size() == 1)
            .ok_or_else(|| msg!("error-sheet-team", name = team.name()))?;
        Ok(Some(Layout { like, columns, sheet: self.sheet.clone() }))
    }
}

/// Nothing comes in while any header is unknown.
pub fn rows_of(
    file: &Path,
    layout: &Layout,
    context: &Context,
) -> Result<Vec<ReadRow>, CommandError> {
    let sheet = Sheet::read(file, layout, context.library.encoding)?;
    if !sheet.unknown.is_empty() {
        sheet.unknown.iter().take(20).for_each(|it| context.complain(&it.problem().into()));
        return Err(CommandError::Reported);
    }
    let rows = Vec::from_iter(sheet.fighters()?);
    sheet.warnings(&rows).iter().for_each(|it| context.warn(it));
    Ok(rows)
}
