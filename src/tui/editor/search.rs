//! Finding a row of a form, however deep it is folded away.

use super::host::{EditedForm, EditorHost};
use super::rows::{Editor, FormRow, RowKind};
use crate::form::{Form, Path};
use crate::text::{Voice, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects};

#[derive(Clone)]
struct FoundRow {
    edited: EditedForm,
    id: Path,
    /// The rows that must be open for it to show.
    holders: Vec<Path>,
}

pub fn search_forms<V: EditorHost>(forms: &[(EditedForm, Form)], context: &ViewContext) -> Effects {
    let items = forms.iter().flat_map(|(edited, form)| items(*edited, form, &context.voice));
    Picker::new(tr!(context.voice, "picker-find"), items).then_in(
        |view: &mut V, FoundRow { edited, id, holders }, context| {
            view.editor(edited).open.extend(holders);
            view.select(edited, id, context);
            Effects::none()
        },
    )
}

fn items(edited: EditedForm, form: &Form, voice: &Voice) -> Vec<PickerItem<FoundRow>> {
    let (mut items, mut holders) = (Vec::new(), Vec::<(Path, String)>::new());
    for row in unfolded_rows(form).into_iter().filter(|row| row.kind != RowKind::Add) {
        holders.truncate(row.depth);
        let label = match row.kind {
            RowKind::Group { .. } => row.label(voice),
            _ => voice.title(&row.node),
        };
        let (ids, labels): (Vec<_>, Vec<_>) = holders.iter().cloned().unzip();
        let found = FoundRow { edited, id: row.id.clone(), holders: ids };
        items.push(PickerItem {
            detail: labels.join(" › "),
            ..PickerItem::new(label.clone(), found)
        });
        holders.push((row.id, label));
    }
    items
}

fn unfolded_rows(form: &Form) -> Vec<FormRow<'_>> {
    let mut editor = Editor::default();
    loop {
        let (rows, open_before) = (editor.rows(form), editor.open.len());
        editor.open.extend(rows.iter().map(|row| row.id.clone()));
        if editor.open.len() == open_before {
            return rows;
        }
    }
}
