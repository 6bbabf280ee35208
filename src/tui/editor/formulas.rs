//! Editing a formula of the rules, and adding extra stats and derived numbers.

use serde_json::json;

use super::host::{EditedForm, EditorHost};
use crate::form::{DERIVED, EXTRA, KeyKind, Path, Problem, Shape};
use crate::games::FormKey;
use crate::lab::Draft;
use crate::text::tr;
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{FormulaEditor, Picker, PickerItem, Prompt};
use crate::tui::effects::{Deferred, Effects};
use crate::tui::flows::halts::tell_of_halt;

/// Sets an entry, which may be new, and shows it. A refusal opens the dialog again.
fn commit(
    view: &mut impl EditorHost,
    key: FormKey,
    path: &Path,
    value: Result<serde_json::Value, Problem>,
    context: &mut ViewContext,
) -> Effects {
    let edited = EditedForm::Form(key);
    match value.and_then(|value| context.session.set(key, path, value)) {
        Ok(()) => {
            view.editor(edited).open.extend(path.parent());
            view.select(edited, path.clone(), context);
            tell_of_halt()
        }
        Err(problem) => Effects::refuse(edited.explain(problem, context)),
    }
}

/// `path` is that of the formula's text: among the rules' formulas, or in a loadout's `derived`.
pub fn edit_formula<V: EditorHost>(key: FormKey, path: Path, context: &ViewContext) -> Effects {
    let (voice, matchup) = (&context.voice, context.session.matchup());
    let form = matchup.form(key);
    let text = form.node(&path).ok().and_then(|node| node.value.as_str().map(String::from));
    let editor = match matchup.game().declared_as(path.last()).filter(|_| key == FormKey::Rules) {
        Some(formula) => FormulaEditor::new(
            Draft::Rule(formula, matchup.clone()),
            format!("{}: {}", formula.name, voice.say(&formula.title())),
            voice.formula_help(formula),
            text.unwrap_or_default(),
        ),
        None => {
            let number = form.derived_path(path.last());
            let now = || form.node(&number).map(|node| voice.typed(node.shape, node.value));
            let range = form.derived_range(&number).map(|range| voice.range(&range));
            FormulaEditor::new(
                Draft::Derived(number.clone(), form.clone()),
                format!("{}: {}", voice.form_name(key), voice.setting(form, &number)),
                tr!(voice, "draft-derived", range = range.unwrap_or_default()),
                text.or_else(|| now().ok()).unwrap_or_default(),
            )
        }
    };
    editor.then_in(move |view: &mut V, text, context| {
        let value = Shape::Formula.parse(&text).map_err(|fault| Problem::new(&path, fault));
        commit(view, key, &path, value, context)
    })
}

/// Opens the formula that a number follows, if it is derived.
pub fn edit_derivation<V: EditorHost>(
    key: FormKey,
    number: &Path,
    context: &ViewContext,
) -> Option<Effects> {
    let entry = context.session.matchup().form(key).derivation_entry(number)?;
    Some(edit_formula::<V>(key, entry, context))
}

pub fn add_named<V: EditorHost>(key: FormKey, keys: KeyKind, context: &ViewContext) -> Effects {
    let (voice, form) = (&context.voice, context.session.matchup().form(key));
    if keys == KeyKind::Stat {
        let prompt =
            Prompt::new(tr!(voice, "prompt-stat"), tr!(voice, "prompt-stat-about"), String::new());
        return prompt.then_in(move |view: &mut V, name, context| {
            let (stats, name) = (Path::parse(EXTRA), name.trim());
            let known = context.session.matchup().form(key).extra_stats();
            let admitted = keys.admit(name, known.iter().map(|(name, _)| *name));
            let value = admitted.map(|()| json!(1.0)).map_err(|fault| Problem::new(&stats, fault));
            commit(view, key, &stats.join(name), value, context)
        });
    }
    let item = |path: Path| PickerItem {
        detail: path.to_string(),
        ..PickerItem::new(voice.setting(form, &path), path)
    };
    let picker = Picker::new(tr!(voice, "picker-derive"), form.derivable().into_iter().map(item));
    picker.then(move |number, context| {
        edit_formula::<V>(key, Path::parse(DERIVED).join(number), context)
    })
}
