//! The Rules view: every setting, with its default and its mark.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::app::{App, Notice};
use super::canvas::{Canvas, Hit, List, cut};
use super::editing::Subject;
use super::editor::{Editor, Role, Row};
use super::keys::Action;
use super::theme;
use super::views::{Offer, Pane};
use crate::form::{Form, Path, Shape};
use crate::games::Part;
use crate::text::tr;

const RULES: Subject = Subject::Part(Part::Rules);

#[derive(Default)]
pub struct RulesView {
    pub editor: Editor,
    pub cursor: usize,
}

impl App {
    fn rule_rows(&self) -> Vec<Row<'_>> {
        self.rules.editor.rows(&self.session.matchup().rules.form)
    }

    pub(super) fn select_rule(&mut self, id: &Path) {
        self.rules.cursor =
            self.rule_rows().iter().position(|row| row.id == *id).unwrap_or(self.rules.cursor);
    }

    pub(super) fn settle_rules(&mut self) {
        self.rules.cursor = self.rules.cursor.min(self.rule_rows().len().saturating_sub(1));
    }

    pub(super) fn act_in_rules(&mut self, action: Action) {
        let (rows, page) = (self.rule_rows(), self.painted.height_of(List::Pane(Pane::Body)));
        let Some(row) = rows.get(self.rules.cursor) else { return };
        let (id, is_setting) = (row.id.clone(), row.node.field.is_some() && row.role != Role::Add);
        if let Some(cursor) = action.moved(self.rules.cursor, rows.len(), page) {
            self.rules.cursor = cursor;
        } else if action == Action::Remove && is_setting {
            let defaults = Form::blank(&self.session.matchup().game().settings);
            let done = defaults
                .node(&id)
                .and_then(|default| self.set_field(RULES, &id, default.value.clone()));
            self.notice = Some(Notice::info(tr!(self.voice, "notice-default")));
            self.tell(RULES, done);
        } else {
            self.edit_row(RULES, &id, action);
        }
    }

    pub(super) fn rules_hint(&self) -> String {
        let hint = |row: &Row<'_>| row.hint(&self.session.matchup().rules.form, &self.voice);
        self.rule_rows().get(self.rules.cursor).map(hint).unwrap_or_default()
    }

    pub(super) fn rules_offers(&self) -> Vec<Offer> {
        let mut offers =
            self.rule_rows().get(self.rules.cursor).map(Row::offers).unwrap_or_default();
        if offers.len() == 1 {
            offers.push((Action::Remove, "offer-default"));
        }
        offers.extend([
            (Action::Open, "offer-presets"),
            (Action::Save, "offer-save"),
            (Action::Ruleset, "offer-ruleset"),
            (Action::Undo, "offer-undo"),
        ]);
        offers
    }

    pub(super) fn draw_rules(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, rules) = (&self.voice, &self.session.matchup().rules);
        let source = self
            .session
            .origin(Part::Rules)
            .map_or(voice.word("rules-default"), |origin| origin.stem());
        let title = tr!(
            voice,
            "rules-title",
            game = &rules.game.name,
            source,
            unsaved = self.session.is_unsaved(Part::Rules)
        );
        canvas.hit(area, Hit::Pane(Pane::Body));
        let inner =
            canvas.frame(area, Line::styled(format!(" {title} "), theme::BOLD), theme::PLAIN, true);
        let [heading, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inner);
        let columns = |row: Rect| -> [Rect; 3] {
            Layout::horizontal([44, 18, 12].map(Constraint::Length)).spacing(2).areas(row)
        };
        let [setting, default, mark] = columns(heading);
        canvas.line(
            setting,
            Line::styled(tr!(voice, "rules-value") + " ", theme::DIM).right_aligned(),
        );
        canvas.line(default, Span::styled(tr!(voice, "rules-default"), theme::DIM));
        canvas.line(mark, Span::styled(tr!(voice, "rules-mark"), theme::DIM));

        let (rows, defaults, cursor) =
            (self.rule_rows(), Form::blank(&rules.game.settings), self.rules.cursor);
        for (line, index) in
            list.rows().zip(canvas.window(List::Pane(Pane::Body), list, rows.len(), &[cursor]))
        {
            let (row, [setting, default_area, mark_area]) = (&rows[index], columns(line));
            self.draw_row(canvas, setting, RULES, row, (Pane::Body, index), index == cursor);
            if row.role == Role::Add {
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
            // A changed figure is the user's own, and no longer the origin's.
            match row.node.field.and_then(|field| field.source) {
                _ if changed => {
                    canvas.line(mark_area, Span::styled(tr!(voice, "rules-changed"), theme::BOLD))
                }
                Some(mark) => {
                    canvas.line(mark_area, Span::styled(voice.source(mark), theme::mark(mark)))
                }
                None => {}
            }
        }
    }
}
