//! The Rules view: every setting, with its default and its source.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::form::{Form, Path, Shape};
use crate::games::FormKey;
use crate::games::Part;
use crate::message::Source;
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, ClickTarget, Pane, cut};
use crate::tui::context::ViewContext;
use crate::tui::editor::{
    EditedForm, Editor, EditorHost, FormRow, RowKind, edit_row, search_forms, set_field,
    tell_of_edit,
};
use crate::tui::effects::Effects;
use crate::tui::flows::files::{FILE_ACTIONS, file_action};
use crate::tui::keys::{KeyAction, Offer, ViewName};
use crate::tui::theme;
use crate::tui::view::{Needs, View};

const RULES: EditedForm = EditedForm::Form(FormKey::Rules);
const SETTINGS: Pane = Pane("settings");

#[derive(Default)]
pub struct RulesView {
    editor: Editor,
    cursor: usize,
}

impl RulesView {
    fn rows<'a>(&self, context: &'a ViewContext) -> Vec<FormRow<'a>> {
        self.editor.rows(&context.session.matchup().rules.form)
    }

    fn reset(&mut self, id: &Path, context: &mut ViewContext) -> Effects {
        let defaults = Form::blank(&context.session.matchup().game().settings);
        let done = defaults
            .node(id)
            .and_then(|default| set_field(self, RULES, id, default.value.clone(), context));
        Effects::info(tr!(context.voice, "notice-default")).and(tell_of_edit(RULES, done, context))
    }
}

/// Of the setting, its default and its source. The source is never cut.
fn column_widths(width: u16, voice: &Voice) -> [u16; 3] {
    let sources = [Source::Published, Source::Reading, Source::House, Source::Yours]
        .map(|it| voice.source(it));
    let source = sources.iter().map(|it| it.width() as u16).max().unwrap_or(0);
    let rest = width.saturating_sub(source + 2);
    let default = (rest * 3 / 10).min(40);
    [(rest - default).min(64), default, source]
}

impl EditorHost for RulesView {
    fn editor(&mut self, _: EditedForm) -> &mut Editor {
        &mut self.editor
    }

    fn select(&mut self, _: EditedForm, id: Path, context: &ViewContext) {
        self.cursor = self.rows(context).iter().position(|row| row.id == id).unwrap_or(self.cursor);
    }
}

impl View for RulesView {
    fn name(&self) -> ViewName {
        "rules"
    }

    fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        if FILE_ACTIONS.contains(&action) {
            return file_action(action, Part::Rules, context);
        }
        if action == KeyAction::Find {
            return search_forms::<RulesView>(&[(RULES, RULES.read(&context.session))], context);
        }
        let rows = self.rows(context);
        let Some(row) = rows.get(self.cursor) else { return Effects::none() };
        let (id, is_setting) =
            (row.id.clone(), row.node.field.is_some() && row.kind != RowKind::Add);
        if let Some(cursor) =
            action.moved(self.cursor, rows.len(), context.painted.height_of(SETTINGS))
        {
            self.cursor = cursor;
            Effects::none()
        } else if action == KeyAction::Remove && is_setting {
            self.reset(&id, context)
        } else {
            edit_row(self, RULES, &id, action, context)
        }
    }

    fn click(&mut self, _: Pane, row: usize, _: usize, _: &mut ViewContext) -> Effects {
        self.cursor = row;
        Effects::none()
    }

    fn keep_in_step(&mut self, context: &ViewContext) {
        self.cursor = self.cursor.min(self.rows(context).len().saturating_sub(1));
    }

    fn needs(&self, action: KeyAction) -> Needs {
        if action.moves_cursor() { Needs::Nothing } else { Needs::Matchup }
    }

    fn claims(&self) -> &'static [KeyAction] {
        &FILE_ACTIONS
    }

    fn hint(&self, context: &ViewContext) -> String {
        let hint =
            |row: &FormRow<'_>| row.hint(&context.session.matchup().rules.form, &context.voice);
        self.rows(context).get(self.cursor).map(hint).unwrap_or_default()
    }

    fn offers(&self, context: &ViewContext) -> Vec<Offer> {
        let mut offers =
            self.rows(context).get(self.cursor).map(FormRow::offers).unwrap_or_default();
        if offers.len() == 1 {
            offers.push((KeyAction::Remove, "offer-default"));
        }
        offers.extend([
            (KeyAction::Open, "offer-presets"),
            (KeyAction::Save, "offer-save"),
            (KeyAction::Ruleset, "offer-ruleset"),
            (KeyAction::Undo, "offer-undo"),
        ]);
        offers
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
        let (voice, rules) = (&context.voice, &context.session.matchup().rules);
        let source = context
            .session
            .origin(Part::Rules)
            .map_or(voice.word("rules-default"), |origin| origin.stem());
        let title = tr!(
            voice,
            "rules-title",
            game = &rules.game.name,
            source,
            unsaved = context.session.is_unsaved(Part::Rules)
        );
        canvas.clickable(area, ClickTarget::Pane(SETTINGS));
        let inner =
            canvas.frame(area, Line::styled(format!(" {title} "), theme::BOLD), theme::PLAIN, true);
        let [heading, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inner);
        let widths = column_widths(inner.width, voice).map(Constraint::Length);
        let columns = |row: Rect| -> [Rect; 3] { Layout::horizontal(widths).spacing(1).areas(row) };
        let [setting, default, mark] = columns(heading);
        canvas.line(
            setting,
            Line::styled(tr!(voice, "rules-value") + " ", theme::DIM).right_aligned(),
        );
        canvas.line(default, Span::styled(tr!(voice, "rules-default"), theme::DIM));
        canvas.line(mark, Span::styled(tr!(voice, "rules-mark"), theme::DIM));

        let (rows, defaults, cursor) =
            (self.rows(context), Form::blank(&rules.game.settings), self.cursor);
        for (line, index) in list.rows().zip(canvas.window(SETTINGS, list, rows.len(), &[cursor])) {
            let (row, [setting, default_area, mark_area]) = (&rows[index], columns(line));
            row.draw(canvas, setting, (SETTINGS, index), index == cursor);
            if row.kind == RowKind::Add {
                continue;
            }
            let default = defaults.node(&row.id).ok();
            let changed = default.as_ref().is_none_or(|default| default.value != row.node.value);
            if let Some(default) =
                default.filter(|default| !matches!(default.shape, Shape::Record(_)))
            {
                let text =
                    cut(&voice.value(default.shape, default.value), default_area.width.into());
                canvas.line(
                    default_area,
                    Span::styled(text, if changed { theme::BOLD } else { theme::DIM }),
                );
            }
            let formula = rules
                .game
                .declared_as(row.id.last())
                .filter(|_| matches!(row.node.shape, Shape::Formula));
            let is_own = formula.is_some_and(|formula| formula.is_own_in(&rules.form));
            // A changed figure is the user's own, and no longer the origin's.
            match row.node.field.and_then(|field| field.source) {
                _ if is_own => canvas.line(
                    mark_area,
                    Span::styled(voice.source(Source::Yours), theme::source(Source::Yours)),
                ),
                _ if changed => {
                    canvas.line(mark_area, Span::styled(tr!(voice, "rules-changed"), theme::BOLD))
                }
                Some(mark) => {
                    canvas.line(mark_area, Span::styled(voice.source(mark), theme::source(mark)))
                }
                None => {}
            }
        }
    }
}
