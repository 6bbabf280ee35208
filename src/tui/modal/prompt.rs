//! A line of typing: a field's value, a file's name or a seed.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Span;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Modal, dialog};
use crate::engine::{Point, Roll};
use crate::form::{Path, Problem};
use crate::games::Part;
use crate::message::msg;
use crate::text::printable;
use crate::tui::app::{App, Notice};
use crate::tui::canvas::{Canvas, Hit, fit, wrap};
use crate::tui::editing::Subject;
use crate::tui::files::Then;
use crate::tui::replays::Record;
use crate::tui::theme;

#[derive(Default)]
pub struct TextField {
    input: Input,
    /// The first text is selected, so that typing replaces it.
    selected: bool,
}

impl TextField {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn select(&mut self) {
        self.selected = true;
    }

    pub fn key(&mut self, key: KeyEvent) {
        let Some(request) = to_input_request(&Event::Key(key)) else { return };
        let overwrites = matches!(
            request,
            InputRequest::InsertChar(_)
                | InputRequest::DeletePrevChar
                | InputRequest::DeleteNextChar
        );
        if std::mem::take(&mut self.selected) && overwrites {
            self.input.reset();
        }
        self.input.handle(request);
    }

    pub fn paste(&mut self, text: &str) {
        let kept = if std::mem::take(&mut self.selected) { "" } else { self.input.value() };
        let (before, after) = kept.split_at(
            kept.char_indices().nth(self.input.cursor()).map_or(kept.len(), |(at, _)| at),
        );
        let before = format!(
            "{before}{}",
            printable(&text.trim_matches(['\r', '\n']).replace("\r\n", " ").replace('\r', " "))
        );
        self.input = Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (text, room) = (printable(self.text()), usize::from(area.width).saturating_sub(1));
        let cursor = text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at);
        let mut used = 0;
        let fitting = text[..cursor].char_indices().rev().take_while(|(_, c)| {
            used += c.width().unwrap_or(0);
            used <= room
        });
        let start = fitting.last().map_or(cursor, |(at, _)| at);
        canvas.clear(area);
        canvas.line(area, Span::styled(fit("", area.width.into()), theme::PLAIN.underlined()));
        let style = if self.selected { theme::SELECTED } else { theme::PLAIN };
        canvas.line(area, Span::styled(&text[start..], style));
        canvas.hit(area, Hit::Dialog);
        canvas.painted.cursor =
            Some(Position::new(area.x + text[start..cursor].width() as u16, area.y));
    }
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Field(Subject, Path),
    FileName(Part, Then),
    RecordName(Record),
    Face(Point, Box<Roll>),
    Slider,
    LessonPath,
    Seed,
}

pub struct Prompt {
    pub purpose: Purpose,
    pub field: TextField,
    title: String,
    about: String,
}

impl Prompt {
    pub fn new(purpose: Purpose, text: String) -> Prompt {
        let field = TextField { input: Input::new(text), selected: true };
        Prompt { purpose, field, title: String::new(), about: String::new() }
    }

    pub fn titled(self, title: String, about: String) -> Prompt {
        Prompt { title, about, ..self }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let about = wrap(&self.about, 58);
        let inner =
            dialog(canvas, within, &self.title, 60, about.len() + 2).inner(Margin::new(1, 0));
        self.field.draw(canvas, Rect { height: 1, ..inner });
        inner
            .rows()
            .skip(2)
            .zip(about)
            .for_each(|(row, line)| canvas.line(row, Span::styled(line, theme::DIM)));
    }
}

impl App {
    pub(super) fn key_in_prompt(&mut self, mut prompt: Prompt, key: KeyEvent) {
        if key.code != KeyCode::Enter {
            prompt.field.key(key);
        } else if let Err(complaint) = self.accept(prompt.purpose.clone(), prompt.field.text()) {
            // The prompt stays, with what was typed.
            self.notice = Some(Notice::error(complaint));
        } else {
            return;
        }
        self.modal = Some(Modal::Prompt(prompt));
    }

    fn accept(&mut self, purpose: Purpose, text: &str) -> Result<(), String> {
        match purpose {
            Purpose::Field(subject, path) => {
                let form = self.form(subject);
                let shape = form.shape_at(&path);
                let value = shape.and_then(|shape| {
                    shape.parse(text).map_err(|message| Problem::new(&path, message))
                });
                let done = value.and_then(|value| self.set_field(subject, &path, value));
                done.map_err(|problem| self.explain_problem(subject, problem))?;
                self.after_edit();
            }
            Purpose::FileName(part, then) => {
                self.save_as(part, text, then).map_err(|message| self.voice.say(&message))?;
            }
            Purpose::RecordName(record) => {
                self.save_record_as(record, text).map_err(|it| self.voice.say(&it))?
            }
            Purpose::Face(at, roll) => {
                self.force_face(at, *roll, text).map_err(|it| self.voice.say(&it))?
            }
            Purpose::Slider => self.type_into_slider(text).map_err(|it| self.voice.say(&it))?,
            Purpose::LessonPath => {
                self.open_lesson(text).map_err(|error| self.voice.brief(&error))?
            }
            Purpose::Seed => {
                let refusal =
                    |_| self.voice.say(&msg!("problem-seed", most = u64::MAX.to_string()));
                let seed = text.trim().parse().map_err(refusal)?;
                self.restart(seed);
            }
        }
        Ok(())
    }
}
