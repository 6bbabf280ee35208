//! A searchable list: files, a field's options, and the command palette.

use std::sync::Arc;

use crossterm::event::{KeyCode, KeyEvent};
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Matcher, Utf32Str};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::prompt::TextField;
use super::{Modal, dialog};
use crate::engine::Detail;
use crate::form::Path;
use crate::games::{Game, Part};
use crate::lab::PAGES;
use crate::store::Listed;
use crate::text::{Voice, tr};
use crate::tui::app::App;
use crate::tui::canvas::{Canvas, Hit, List, cut, fit, pointer, wrap};
use crate::tui::editing::Subject;
use crate::tui::fight::WhatIf;
use crate::tui::keys::{Action, KEYS, Section};
use crate::tui::replays::Record;
use crate::tui::{fresh_seed, theme};

const MOST_ROWS: usize = 14;
const ABOUT_LINES: u16 = 3;

pub enum Pick {
    Action(Action),
    /// By its place in the Tune view.
    Field(usize),
    Ruleset(Arc<Game>),
    Open(Part, Box<Listed>),
    Set(Subject, Path, Value),
    Add(Subject, Path, Value),
    WhatIf(WhatIf),
    /// These two are by the place of the page in the lab.
    Formula(usize),
    Drill(usize),
    Export(Detail),
}

pub struct Item {
    pub label: String,
    /// At the right of the row. It is searched too.
    pub detail: String,
    /// Under the list, while the item is selected.
    pub about: String,
    pub pick: Pick,
}

impl Item {
    pub fn new(label: String, pick: Pick) -> Item {
        Item { label, detail: String::new(), about: String::new(), pick }
    }
}

pub struct Picker {
    title: String,
    query: TextField,
    items: Vec<Item>,
    /// Indexes into `items`, the best match first.
    matches: Vec<usize>,
    pub cursor: usize,
}

impl Picker {
    pub fn new(title: String, items: Vec<Item>) -> Picker {
        Picker {
            title,
            query: TextField::default(),
            matches: (0..items.len()).collect(),
            items,
            cursor: 0,
        }
    }

    pub fn at(self, cursor: usize) -> Picker {
        Picker { cursor, ..self }
    }

    pub fn palette(voice: &Voice) -> Picker {
        let sections = KEYS.iter().filter(|(section, _)| *section != Section::Moving);
        let item = |&(action, keys): &(Action, &[&str])| Item {
            detail: keys.join("  "),
            ..Item::new(voice.word(action.id()), Pick::Action(action))
        };
        let items = sections
            .flat_map(|(_, bindings)| bindings.iter())
            .filter(|(action, _)| *action != Action::Palette);
        Picker::new(tr!(voice, "picker-palette"), items.map(item).collect())
    }

    pub fn edit_query(&mut self, edit: impl FnOnce(&mut TextField)) {
        edit(&mut self.query);
        let pattern = |kind| {
            Pattern::new(self.query.text(), CaseMatching::Ignore, Normalization::Smart, kind)
        };
        let (loose, strict) = (pattern(AtomKind::Fuzzy), pattern(AtomKind::Substring));
        let mut matcher = Matcher::default();
        matcher.config.prefer_prefix = true;
        // Matched loosely, the details would fit almost any query.
        let mut score = |Item { label, detail, .. }: &Item| {
            let mut score = |pattern: &Pattern, text: &str| {
                pattern.score(Utf32Str::new(text, &mut Vec::new()), &mut matcher)
            };
            let by_label = score(&loose, label).map(|score| (true, score));
            by_label.or_else(|| Some((false, score(&strict, &format!("{label} {detail}"))?)))
        };
        let scored =
            self.items.iter().enumerate().filter_map(|(index, item)| Some((index, score(item)?)));
        let mut scored = Vec::from_iter(scored);
        scored.sort_by_key(|(_, score)| std::cmp::Reverse(*score));
        (self.matches, self.cursor) = (scored.into_iter().map(|(index, _)| index).collect(), 0);
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let about =
            if self.items.iter().any(|item| !item.about.is_empty()) { ABOUT_LINES + 1 } else { 0 };
        let height = 1 + self.items.len().clamp(1, MOST_ROWS) + usize::from(about);
        let inner = dialog(canvas, within, &self.title, 68, height);
        let [query, list, about] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(about),
        ])
        .areas(inner);
        let lead = format!(" {} ", tr!(canvas.voice, "picker-search"));
        let [lead_area, query] =
            Layout::horizontal([Constraint::Length(lead.width() as u16), Constraint::Fill(1)])
                .areas(query);
        canvas.line(lead_area, Span::styled(lead, theme::DIM));
        self.query.draw(canvas, Rect { width: query.width.saturating_sub(1), ..query });

        let shown = canvas.window(List::Dialog, list, self.matches.len(), &[self.cursor]);
        for (row, index) in list.rows().zip(shown) {
            let (item, selected) = (&self.items[self.matches[index]], index == self.cursor);
            let room = usize::from(row.width).saturating_sub(2);
            let detail = cut(&item.detail, room * 2 / 3);
            let label = fit(&item.label, room - detail.width());
            let line = Line::from(vec![
                pointer(selected),
                label.into(),
                Span::styled(detail + " ", theme::DIM),
            ]);
            canvas.line(row, if selected { line.style(theme::SELECTED) } else { line });
            canvas.hit(row, Hit::Item(index));
        }
        let Some(&index) = self.matches.get(self.cursor) else {
            return canvas.line(list, format!(" {}", tr!(canvas.voice, "picker-no-match")));
        };
        let about = about.inner(Margin::new(1, 0));
        let lines = wrap(&self.items[index].about, about.width.into());
        about.rows().skip(1).zip(lines).for_each(|(row, line)| canvas.line(row, line));
    }
}

impl App {
    pub(super) fn key_in_picker(&mut self, mut picker: Picker, key: KeyEvent) {
        let by = match key.code {
            KeyCode::Enter if picker.cursor < picker.matches.len() => {
                return self.pick(picker.items.swap_remove(picker.matches[picker.cursor]).pick);
            }
            KeyCode::Up | KeyCode::BackTab => -1,
            KeyCode::Down | KeyCode::Tab => 1,
            KeyCode::PageUp => -(MOST_ROWS as isize),
            KeyCode::PageDown => MOST_ROWS as isize,
            _ => {
                picker.edit_query(|query| query.key(key));
                0
            }
        };
        picker.cursor =
            picker.cursor.saturating_add_signed(by).min(picker.matches.len().saturating_sub(1));
        self.modal = Some(Modal::Picker(picker));
    }

    fn pick(&mut self, pick: Pick) {
        match pick {
            Pick::Action(action) => self.act(action),
            Pick::Field(field) => self.choose_field(field),
            Pick::Ruleset(game) => self.switch_to(&game),
            Pick::Formula(page) => self.lab.turn_to(page),
            Pick::Drill(page) => self.begin_drill(&PAGES[page].formula, fresh_seed()),
            Pick::WhatIf(what) => self.what_if(what),
            Pick::Export(detail) => self.ask_record_name(Record::Log(detail)),
            Pick::Open(part, listed) => self.pick_file(part, listed),
            Pick::Set(subject, path, value) => {
                let done = self.set_field(subject, &path, value);
                self.tell(subject, done);
            }
            Pick::Add(subject, list, item) => {
                let done = self.add(subject, &list, item);
                self.tell(subject, done);
            }
        }
    }
}
