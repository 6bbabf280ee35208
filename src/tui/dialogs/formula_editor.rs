//! Typing a formula, with its names completed, its faults marked, and its curve beside the old one.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::dialog::{Dialog, GivesValue, Response, draw_box};
use crate::expression::Function;
use crate::form::TextFault;
use crate::lab::{Curve, Draft, DraftInput};
use crate::message::{list, msg};
use crate::text::{Voice, capitalized, printable, tr};
use crate::tui::canvas::{Canvas, Painted, cut, wrap};
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::theme;
use crate::tui::widgets::plot::{Plot, Scale, Series, Stroke};
use crate::tui::widgets::text_field::TextField;

const WIDTH: u16 = 96;
const HEIGHT: usize = 24;
/// For the completions, a fault, or the inputs.
const NEWS_ROWS: u16 = 3;

pub struct FormulaEditor {
    draft: Draft,
    title: String,
    about: String,
    /// The text that it opened with.
    old: String,
    field: TextField,
    names: Vec<String>,
    /// Among the completions.
    chosen: usize,
    /// The input that the curves run along.
    along: usize,
}

impl FormulaEditor {
    pub fn new(draft: Draft, title: String, about: String, old: String) -> FormulaEditor {
        let functions = Function::ALL.map(|(function, _)| format!("{}(", function.name()));
        let (mut names, inputs) = (draft.names(), draft.inputs().len());
        names.splice(inputs..inputs, functions);
        let field = TextField::selected(old.clone());
        FormulaEditor { draft, title, about, old, field, names, chosen: 0, along: 0 }
    }

    fn word(&self) -> Option<String> {
        let word = self.field.word_at_cursor(|c| c.is_alphanumeric() || c == '_' || c == '.')?;
        word.starts_with(|c: char| c.is_alphabetic() || c == '_').then_some(word)
    }

    /// Names that start as the word does, up to their next dot. Failing those, any that hold it.
    fn completions(&self) -> Vec<&str> {
        let Some(word) = self.word().map(|word| word.to_lowercase()) else { return Vec::new() };
        let names = || self.names.iter().map(|name| (name.as_str(), name.to_lowercase()));
        let mut found = Vec::new();
        for (name, _) in names().filter(|(_, plain)| plain.starts_with(&word)) {
            let next_dot = name.match_indices('.').find(|&(at, _)| at >= word.len());
            let part = next_dot.map_or(name, |(at, _)| &name[..=at]);
            found.extend((!found.contains(&part)).then_some(part));
        }
        if found.is_empty() {
            found.extend(names().filter(|(_, plain)| plain.contains(&word)).map(|(name, _)| name));
        }
        if let [only] = found[..]
            && only.to_lowercase() == word
        {
            found.clear();
        }
        found
    }

    /// The completions, from the chosen one's row on.
    fn completion_lines(&self, completions: &[&str], width: usize) -> Vec<Line<'static>> {
        let (mut rows, mut chosen_row) = (vec![Line::default()], 0);
        for (place, name) in completions.iter().enumerate() {
            if rows[rows.len() - 1].width() + name.width() > width {
                rows.push(Line::default());
            }
            let (last, is_chosen) = (rows.len() - 1, place == self.chosen);
            chosen_row = if is_chosen { last } else { chosen_row };
            let style = if is_chosen { theme::SELECTED } else { theme::FORMULA };
            rows[last].extend([Span::styled(printable(name), style), "  ".into()]);
        }
        rows.split_off((chosen_row + 1).saturating_sub(NEWS_ROWS.into()))
    }

    /// What is most worth saying of the text as it stands, when there is no name to complete.
    fn news(
        &self,
        voice: &Voice,
        fault: Option<&TextFault>,
        curve: &Curve,
        width: usize,
    ) -> Vec<Line<'static>> {
        let first_failure = curve.iter().find_map(|(_, value)| value.as_ref().err());
        let (news, style) = match (fault, first_failure) {
            (Some(fault), _) if !self.field.text().trim().is_empty() => {
                (voice.say(&fault.cause), theme::ERROR.not_bold())
            }
            (None, Some(failure)) => (voice.say(failure), theme::WARNING),
            _ => {
                let inputs = self.draft.inputs();
                let (count, inputs) = (inputs.len(), list(inputs.iter().map(|input| &input.name)));
                let id =
                    if let Draft::Rule(..) = self.draft { "draft-inputs" } else { "draft-stats" };
                (tr!(voice, id, count, inputs), theme::DIM)
            }
        };
        wrap(&capitalized(&news), width).into_iter().map(|line| Line::styled(line, style)).collect()
    }

    /// `curves` are the old and the new.
    fn draw_curves(&self, canvas: &mut Canvas<'_>, area: Rect, curves: [Curve; 2]) {
        let (voice, inputs) = (canvas.voice, self.draft.inputs());
        let [legend, caption, field] =
            Layout::vertical([Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)])
                .areas(area);
        let pens = [
            (&*self.old, "draft-old", theme::WARNING, Stroke::Dotted),
            (self.field.text(), "draft-new", theme::FORMULA, Stroke::Solid),
        ];
        let given = |input: &DraftInput| {
            msg!("problem-formula-input", name = &input.name, number = input.usual)
        };
        let mut spans = Vec::new();
        for (text, id, style, stroke) in pens {
            let value = self
                .draft
                .usual_value(text)
                .map_or(voice.word("value-unset"), |it| voice.number(it));
            spans.push(Span::styled(
                format!("{} {}  ", stroke.sample(), tr!(voice, id, value)),
                style,
            ));
        }
        let room = usize::from(legend.width).saturating_sub(spans.iter().map(Span::width).sum());
        let Some(along) = inputs.get(self.along) else { return canvas.line(legend, spans) };
        spans.push(Span::styled(
            cut(&tr!(voice, "draft-at", inputs = list(inputs.iter().map(given))), room),
            theme::DIM,
        ));
        canvas.line(legend, spans);
        canvas.line(
            caption,
            Span::styled(tr!(voice, "draft-along", input = &along.name), theme::DIM),
        );

        let mut series = Vec::new();
        for (curve, (.., style, stroke)) in curves.iter().zip(pens) {
            // A line breaks where the formula fails.
            for run in curve.split(|(_, value)| value.is_err()) {
                let points = run.iter().filter_map(|(x, y)| Some((*x, *y.as_ref().ok()?)));
                series.push(Series { points: points.collect(), style, stroke });
            }
        }
        let values = Vec::from_iter(series.iter().flat_map(|it| &it.points).map(|(_, y)| *y));
        let x = Scale::new(along.span.0, along.span.1, |it| voice.number(it));
        Plot { x, y: Scale::around(&values, |it| voice.number(it)), series, marks: Vec::new() }
            .draw(canvas, field);
    }
}

impl Dialog for FormulaEditor {
    fn key(&mut self, key: KeyEvent, _: &Painted) -> Response {
        let completions = Vec::from_iter(self.completions().into_iter().map(String::from));
        let turned = |at: usize, by: isize, count: usize| {
            (at as isize + by).rem_euclid(count.max(1) as isize) as usize
        };
        match key.code {
            KeyCode::Enter => return Response::Accepted,
            KeyCode::Down => self.chosen = turned(self.chosen, 1, completions.len()),
            KeyCode::Up => self.chosen = turned(self.chosen, -1, completions.len()),
            KeyCode::PageDown => self.along = turned(self.along, 1, self.draft.inputs().len()),
            KeyCode::PageUp => self.along = turned(self.along, -1, self.draft.inputs().len()),
            code => {
                match (code, self.word(), completions.get(self.chosen)) {
                    (KeyCode::Tab, Some(word), Some(name)) => {
                        self.field.replace_before_cursor(&word, name)
                    }
                    (KeyCode::Tab, ..) => {}
                    _ => self.field.key(key),
                }
                self.chosen = 0;
            }
        }
        Response::StaysOpen
    }

    fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let inner = draw_box(canvas, within, &self.title, WIDTH, HEIGHT).inner(Margin::new(1, 0));
        let (width, text) = (usize::from(inner.width).max(1), self.field.text());
        let about = wrap(&self.about, width);
        let rows = [about.len() as u16, (text.width() / width + 1).clamp(2, 4) as u16, NEWS_ROWS]
            .map(Constraint::Length);
        let [top, typing, news, plot] =
            Layout::vertical([rows[0], rows[1], rows[2], Constraint::Fill(1)]).areas(inner);
        canvas.lines(top, about.into_iter().map(|line| Line::styled(line, theme::DIM)));
        let completions = self.completions();
        let fault = self.draft.check(text).err().filter(|_| completions.is_empty());
        let faulty =
            fault.as_ref().map_or(0..0, |it| it.span.start..it.span.end.max(it.span.start + 1));
        let [sign, typing] =
            Layout::horizontal([Constraint::Length(2), Constraint::Fill(1)]).areas(typing);
        canvas.line(sign, Span::styled("=", theme::BOLD));
        self.field.draw_wrapped(canvas, typing, faulty);
        let [old, new] = [&*self.old, text].map(|text| self.draft.curve(text, self.along));
        let lines = if completions.is_empty() {
            self.news(canvas.voice, fault.as_ref(), &new, width)
        } else {
            self.completion_lines(&completions, width)
        };
        canvas.lines(news, lines);
        self.draw_curves(canvas, plot, [old, new]);
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers =
            vec![(KeyAction::Activate, "offer-accept"), (KeyAction::Cancel, "offer-cancel")];
        if !self.completions().is_empty() {
            offers.extend([
                (KeyAction::NextPane, "offer-complete"),
                (KeyAction::Down, "offer-next-name"),
            ]);
        }
        offers.extend(
            (self.draft.inputs().len() > 1).then_some((KeyAction::PageDown, "offer-next-input")),
        );
        offers
    }

    fn paste(&mut self, text: &str) {
        self.field.paste(text);
        self.chosen = 0;
    }
}

impl GivesValue for FormulaEditor {
    type Output = String;

    fn value(&self) -> Option<String> {
        Some(self.field.text().into())
    }
}
