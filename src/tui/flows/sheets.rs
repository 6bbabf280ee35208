//! A spreadsheet into the saves folder, and fighters out to one.

use std::path::{Path, PathBuf};

use ratatui::text::Line;

use super::saving::{file_name_prompt, replace_question, tell_of_save};
use super::typed_path::typed_path;
use crate::actor::Side;
use crate::engine::{NoAnswer, Watch};
use crate::games::Team;
use crate::import::Folder;
use crate::message::{Message, msg};
use crate::sheets::{
    Dialect, Layout, Sheet, UnknownColumn, fighter_rows, fillable_fields, write_sheet,
};
use crate::store::{Error, Library};
use crate::text::{capitalized, tr};
use crate::tui::canvas::wrap;
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{PAGE_WIDTH, Pager, Picker, PickerItem, Prompt};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::requests::ViewRequest;

enum Imported {
    /// Nothing comes in until the user has said what it is.
    Asks(UnknownColumn),
    /// What to tell, a sentence to a line.
    Done(Vec<Said>),
}

enum Said {
    News(Message),
    Skipped(usize, String, Error),
}

/// The first fighter gives all that the spreadsheet does not.
pub fn ask_sheet(ViewContext { voice, .. }: &ViewContext) -> Effects {
    let about = tr!(voice, "sheet-prompt-about", like = Side::A.first());
    Prompt::new(tr!(voice, "sheet-import"), about, String::new()).then(|text, context| {
        let like = context.session.matchup().sides[Side::A].first().clone();
        match typed_path(&text, &context.library) {
            Some(path) => import(path, Layout { like, columns: Vec::new(), sheet: None }, context),
            None => Effects::refuse(tr!(context.voice, "sheet-no-such-file")),
        }
    })
}

/// Into a subfolder of the saves that has the file's name.
fn read_in(
    path: &Path,
    layout: &Layout,
    library: &Library,
    watch: &Watch,
) -> Result<Imported, Error> {
    let sheet = Sheet::read(path, layout, library.encoding)?;
    if let Some(column) = sheet.unknown.first() {
        return Ok(Imported::Asks(column.clone()));
    }
    let place = library
        .saves
        .join(Library::stem_for(&path.file_stem().unwrap_or_default().to_string_lossy()));
    let rows =
        sheet.fighters()?.map(|row| watch.go_on().map(|()| row)).collect::<Result<Vec<_>, _>>()?;
    let (mut folder, total, warnings, mut skipped) =
        (Folder::keeping_backups(&place), rows.len(), sheet.warnings(&rows), Vec::new());
    for (done, row) in rows.into_iter().enumerate() {
        watch.go_on()?;
        watch.progress(done, total);
        let saved = row.fighter.map_err(Error::from).and_then(|it| folder.save(&it));
        skipped.extend(saved.err().map(|error| Said::Skipped(row.number, row.name, error)));
    }
    let done = msg!(
        "import-done",
        imported = total - skipped.len(),
        total,
        folder = place.display().to_string()
    );
    Ok(Imported::Done([done].into_iter().chain(warnings).map(Said::News).chain(skipped).collect()))
}

fn import(path: PathBuf, layout: Layout, context: &ViewContext) -> Effects {
    let (library, file, known) = (context.library.clone(), path.clone(), layout.clone());
    let read = SessionWork::new(move |_, watch| Ok(read_in(&file, &known, &library, watch)));
    read.then(move |read, ViewContext { voice, .. }| match read {
        Err(error) => Effects::error(voice.brief(&error)),
        Ok(Imported::Done(all)) => {
            let sentences = all.iter().map(|said| match said {
                Said::News(news) => capitalized(&voice.say(news)),
                Said::Skipped(row, name, why) => {
                    tr!(voice, "sheet-row-skipped", row = *row, name, why = voice.brief(why))
                }
            });
            let lines = sentences.flat_map(|it| wrap(&it, PAGE_WIDTH)).map(Line::from).collect();
            Effects::request(ViewRequest::FightersSaved)
                .and(Effects::page(Pager::new(tr!(voice, "sheet-import"), lines)))
        }
        Ok(Imported::Asks(UnknownColumn { header, nearest, .. })) => {
            let (like, path, layout) = (&layout.like.sheet, path.clone(), layout.clone());
            let others = fillable_fields(like).into_iter().filter(|it| !nearest.contains(it));
            let item = |field| PickerItem {
                detail: format!("{field}"),
                ..PickerItem::new(voice.field_in(like, &field), format!("{field}"))
            };
            let mut items = Vec::from_iter(nearest.iter().cloned().chain(others).map(item));
            items.insert(
                nearest.len(),
                PickerItem::new(tr!(voice, "sheet-leave-out"), String::new()),
            );
            Picker::new(tr!(voice, "sheet-which-field", header = &header), items).then(
                move |field, context| {
                    let mut layout = layout.clone();
                    layout.columns.push((header.clone(), field));
                    import(path.clone(), layout, context)
                },
            )
        }
    })
}

pub fn ask_export_sheet(
    load: impl Fn() -> Result<Vec<Team>, NoAnswer> + Clone + Send + Sync + 'static,
    context: &ViewContext,
) -> Effects {
    let write = move |path: PathBuf, context: &ViewContext| {
        let (load, dialect) = (load.clone(), Dialect::Excel(context.voice.lang));
        let write = SessionWork::new(move |_, _| {
            let teams = load()?;
            let rows = fighter_rows(
                &Vec::from_iter(teams.iter().flat_map(|it| it.runs()).map(|(it, _)| it)),
                None,
            )?;
            Ok((write_sheet(&path, &rows, dialect).map(|()| None), path))
        });
        write.then(|(written, path), context| tell_of_save(&path, &written, &context.voice))
    };
    file_name_prompt(tr!(context.voice, "sheet-export-name"), "fighters.xlsx".into(), context).then(
        move |name, context| {
            let write = write.clone();
            match context
                .library
                .path_for(&name, if name.trim().ends_with(".csv") { "csv" } else { "xlsx" })
            {
                Ok(path) if path.exists() => replace_question(&path, &context.voice)
                    .then(move |(), context| write(path.clone(), context)),
                Ok(path) => write(path, context),
                Err(message) => Effects::refuse(context.voice.say(&message)),
            }
        },
    )
}
