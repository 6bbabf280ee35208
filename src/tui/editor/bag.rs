//! Swapping gear with the bag.

use super::host::{EditedForm, EditorHost, tell_of_edit};
use crate::form::{BAG, Path, Problem};
use crate::games::FormKey;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects};
use crate::tui::keys::KeyAction;

/// It asks only if there are several items to change places with.
pub fn begin_swap<V: EditorHost>(
    view: &mut V,
    key: FormKey,
    row: &Path,
    context: &mut ViewContext,
) -> Effects {
    let (form, voice) = (context.session.matchup().form(key), &context.voice);
    let Some(item) = form.gear_around(row) else {
        let has_bag = form.node(&Path::parse(BAG)).is_ok();
        return Effects::info(tr!(voice, "bag-not-gear", has_bag));
    };
    let others = if item.is_in_bag() { form.in_use(&item) } else { form.bagged(&item) };
    if others.len() <= 1 {
        return swap(view, key, &item, others.first(), context);
    }
    let title = |path: &Path| form.node(path).map(|node| voice.title(&node)).unwrap_or_default();
    let mut items =
        Vec::from_iter(others.into_iter().map(|it| PickerItem::new(title(&it), Some(it))));
    items.push(PickerItem::new(tr!(voice, "bag-only-move", is_in_bag = item.is_in_bag()), None));
    Picker::new(tr!(voice, "bag-swap-with", item = title(&item)), items).then_in(
        move |view: &mut V, other, context| swap(view, key, &item, other.as_ref(), context),
    )
}

/// With no `other`, the item only moves.
fn swap(
    view: &mut impl EditorHost,
    key: FormKey,
    item: &Path,
    other: Option<&Path>,
    context: &mut ViewContext,
) -> Effects {
    let edited = EditedForm::Form(key);
    let before = edited.read(&context.session);
    let done = context.session.edit(key, |form| match other {
        Some(other) => form.exchange(item, other).map(|()| other.clone()),
        None => form.move_gear(item),
    });
    let tell = |place: Path| -> Result<Effects, Problem> {
        let (voice, undo) = (&context.voice, KeyAction::Undo.key());
        let title = |path| before.node(path).map(|node| voice.title(&node));
        // So that the bag shows what it now holds.
        view.editor(edited).open.extend([Path::parse(BAG)].into_iter().chain(place.parent()));
        Ok(Effects::info(match other {
            Some(other) => {
                let [taken, stowed] = if item.is_in_bag() { [item, other] } else { [other, item] };
                tr!(voice, "bag-swapped", taken = title(taken)?, stowed = title(stowed)?, undo)
            }
            None if item.is_in_bag() => tr!(voice, "bag-taken", item = title(item)?, undo),
            None => tr!(
                voice,
                "bag-stowed",
                item = title(item)?,
                is_copy = !before.uses_several(item),
                undo
            ),
        }))
    };
    let told = done.and_then(tell);
    tell_of_edit(edited, told, context)
}
