//! A tool's settings and its page on screen, and the keys that move over them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::state::{TUNE_LIST, Tool, TuneView};
use super::study_settings::{field_and_rest, field_label};
use super::study_state::{RosterWork, Setting};
use crate::actor::Side;
use crate::report::{LineKind, PlainLine};
use crate::text::{printable, tr};
use crate::tui::canvas::{Canvas, ClickTarget, cut, fit, gauge, pointer, wrap};
use crate::tui::context::ViewContext;
use crate::tui::effects::Effects;
use crate::tui::flows::halts::tell_of_halt;
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::theme;

/// How far ← and → move a table that is too wide.
const SHIFT: usize = 12;

#[derive(Clone)]
enum Target {
    Setting(Setting),
    /// By its place in the finding.
    Build(usize),
}

#[derive(Default)]
struct ScreenLine {
    line: Line<'static>,
    target: Option<Target>,
    /// Whether a part of it is out of sight, to the right.
    is_cut: bool,
}

fn paragraph(text: &str, style: Style, width: usize) -> impl Iterator<Item = ScreenLine> + use<> {
    wrap(text, width)
        .into_iter()
        .map(move |it| ScreenLine { line: Line::styled(it, style), ..ScreenLine::default() })
}

impl TuneView {
    fn value_of(
        &self,
        setting: &Setting,
        ViewContext { session, voice, .. }: &ViewContext,
    ) -> String {
        let (studies, label) =
            (&self.studies, |field: &str| field_label(field, session.matchup(), voice));
        let listed = |all: Vec<String>| {
            if all.is_empty() { voice.word("value-unset") } else { all.join(", ") }
        };
        let priced = |typed: &String| {
            let (field, price) = field_and_rest(typed);
            tr!(voice, "study-priced", field = label(field), price = price.unwrap_or("1"))
        };
        match (setting, &studies.roster_work) {
            (Setting::Subject, _) => tr!(voice, "study-subject-is", rules = studies.compares_rules),
            (Setting::Builds | Setting::Opponents | Setting::Fighters, _) => {
                let all = self.entrants_of(setting);
                let names = listed(all.iter().take(40).map(|it| voice.name(&it.name)).collect());
                if all.len() > 3 { format!("({}) {names}", all.len()) } else { names }
            }
            (Setting::Points, _) => voice.number(studies.allowance.points),
            (Setting::Spend, _) => listed(studies.allowance.spend.iter().map(priced).collect()),
            (Setting::Choose, _) => {
                listed(studies.allowance.choose.iter().map(|it| label(it)).collect())
            }
            (Setting::EvenBy, Some(RosterWork::EvenBy(field))) => label(field),
            (Setting::Along, Some(RosterWork::Along(typed))) => {
                let (field, span) = field_and_rest(typed);
                format!("{} {}", label(field), printable(span.unwrap_or_default()))
            }
            (Setting::EvenBy | Setting::Along, _) => listed(Vec::new()),
            (Setting::Kept(name), _) => printable(name),
            (Setting::SaveEvened | Setting::ImportSheet | Setting::ExportSheet, _) => String::new(),
        }
    }

    fn page_line(&self, line: &PlainLine, width: usize) -> Vec<ScreenLine> {
        let style = match line.kind {
            LineKind::Strong | LineKind::Sum => theme::BOLD,
            LineKind::Note | LineKind::Header => theme::DIM,
            LineKind::Text | LineKind::Row(_) => theme::PLAIN,
        };
        if !line.is_of_table() {
            return paragraph(&line.text, style, width).collect();
        }
        let builds = self.studies.task.answer().map_or(0, |it| it.builds.len());
        let target = if let LineKind::Row(row) = line.kind {
            (row < builds).then_some(Target::Build(row))
        } else {
            None
        };
        let text = String::from_iter(line.text.chars().skip(1 + self.studies.shift));
        vec![ScreenLine {
            line: Line::styled(cut(&text, width), style),
            target,
            is_cut: text.width() > width,
        }]
    }

    fn screen_lines(&self, context: &ViewContext) -> Vec<ScreenLine> {
        let (voice, settings, task) = (&context.voice, self.settings(), &self.studies.task);
        // Less the frame, the pointer and a margin.
        let width = usize::from(context.screen.width).saturating_sub(5).max(1);
        let values = Vec::from_iter(settings.iter().map(|it| self.value_of(it, context)));
        let labelled = settings.iter().zip(&values).filter(|(_, value)| !value.is_empty());
        let column = labelled.map(|(it, _)| it.label(voice).width() + 2).max().unwrap_or(0);
        let mut lines = Vec::from_iter(settings.iter().zip(&values).map(|(setting, value)| {
            let line = match &**value {
                "" => Line::from(setting.label(voice) + "…"),
                _ => Line::from(vec![
                    Span::styled(fit(&setting.label(voice), column), theme::DIM),
                    cut(value, width.saturating_sub(column)).into(),
                ]),
            };
            ScreenLine { line, target: Some(Target::Setting(setting.clone())), is_cut: false }
        }));
        lines.extend((!lines.is_empty()).then(ScreenLine::default));
        match (self.shown_pages(), self.study(context), task.failure()) {
            (Some(pages), ..) => lines.extend(
                pages.in_language_of(voice).lines().iter().flat_map(|it| self.page_line(it, width)),
            ),
            _ if matches!(settings.last(), Some(Setting::Kept(_))) => {}
            (_, Err(advice), _) => {
                lines.extend(paragraph(&voice.word(advice), theme::PLAIN, width))
            }
            (.., Some(reason)) => lines.extend(paragraph(&voice.say(reason), theme::ERROR, width)),
            _ => {
                let done = format!("{}%", (task.progress() * 100.0).floor());
                let line = gauge(
                    &tr!(voice, "odds-working"),
                    task.progress(),
                    &done,
                    4,
                    width,
                    theme::PLAIN,
                );
                lines.push(ScreenLine { line, ..ScreenLine::default() });
            }
        }
        lines
    }

    pub fn draw_study(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
        let (voice, lines) = (&context.voice, self.screen_lines(context));
        let title = self.shown_pages().map_or_else(
            || voice.word(self.tool.into()),
            |it| printable(&it.in_language_of(voice).title),
        );
        let (inner, cursor) = (
            canvas.titled(area, &title, false),
            self.studies.cursor.min(lines.len().saturating_sub(1)),
        );
        for (area, place) in
            inner.rows().zip(canvas.window(TUNE_LIST, inner, lines.len(), &[cursor]))
        {
            let (ScreenLine { line, target, .. }, is_selected) = (&lines[place], place == cursor);
            let style = if is_selected && target.is_some() {
                line.style.patch(theme::SELECTED)
            } else {
                line.style
            };
            canvas.line(
                area,
                Line::from_iter([pointer(is_selected)].into_iter().chain(line.spans.clone()))
                    .style(style),
            );
            let then = (is_selected && target.is_some()).then_some(KeyAction::Activate);
            canvas
                .clickable(area, ClickTarget::Row { pane: TUNE_LIST, row: place, column: 0, then });
        }
    }

    fn under_cursor(&self, lines: &[ScreenLine]) -> Option<Target> {
        lines.get(self.studies.cursor).or(lines.last())?.target.clone()
    }

    pub fn update_study(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        let (lines, page) = (self.screen_lines(context), context.painted.height_of(TUNE_LIST));
        match (action, self.under_cursor(&lines)) {
            (KeyAction::Activate, Some(Target::Setting(setting))) => {
                return self.change_setting(setting, context);
            }
            (KeyAction::Activate, Some(Target::Build(row))) => {
                return self.take_build(row, context);
            }
            (KeyAction::Cancel, _) if self.tool == Tool::Files => {
                (self.studies.opened, self.studies.cursor) = (None, 0);
                self.studies.history.forget();
            }
            (KeyAction::Right, _) if lines.iter().any(|it| it.is_cut) => {
                self.studies.shift += SHIFT
            }
            (KeyAction::Left, _) => self.studies.shift = self.studies.shift.saturating_sub(SHIFT),
            _ => {
                let cursor = self.studies.cursor.min(lines.len().saturating_sub(1));
                self.studies.cursor = action.moved(cursor, lines.len(), page).unwrap_or(cursor);
            }
        }
        Effects::none()
    }

    /// As one edit, which undo takes back. It shows the fight, since a search that stayed on screen
    /// would spend the same points again.
    fn take_build(
        &mut self,
        row: usize,
        ViewContext { session, voice, .. }: &mut ViewContext,
    ) -> Effects {
        let Some(build) = self.studies.task.answer().and_then(|it| it.builds.get(row)) else {
            return Effects::none();
        };
        let mut matchup = session.matchup().clone();
        matchup.sides[Side::A] = build.clone();
        if let Err(problem) = session.change_to(matchup) {
            return Effects::error(voice.say(&problem.describe()));
        }
        let taken =
            Effects::info(tr!(voice, "study-taken", side = Side::A, undo = KeyAction::Undo.key()));
        Effects::show("fight").and(taken).and(tell_of_halt())
    }

    pub fn study_offers(&self, context: &ViewContext) -> Vec<Offer> {
        let lines = self.screen_lines(context);
        let enter = self.under_cursor(&lines).map(|target| match target {
            Target::Build(_) => "offer-apply",
            Target::Setting(Setting::Kept(_)) => "offer-open",
            Target::Setting(_) => "offer-choose",
        });
        let scrolls = self.studies.shift > 0 || lines.iter().any(|it| it.is_cut);
        let is_opened = self.tool == Tool::Files && self.studies.opened.is_some();
        let offers = [
            enter.map(|word| (KeyAction::Activate, word)),
            scrolls.then_some((KeyAction::Right, "offer-scroll")),
            is_opened.then_some((KeyAction::Cancel, "offer-close")),
        ];
        offers.into_iter().flatten().collect()
    }
}
