//! A searchable list.

use std::cmp::Reverse;
use std::sync::Arc;

use crossterm::event::{KeyCode, KeyEvent};
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Matcher, Utf32Str};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::dialog::{Dialog, GivesValue, Response, draw_box};
use crate::engine::{NoAnswer, Watch};
use crate::text::tr;
use crate::tui::canvas::{Canvas, ClickTarget, Painted, Pane, cut, fit, pointer, wrap};
use crate::tui::theme;
use crate::tui::widgets::text_field::TextField;
use crate::workers::{AnyTask, Job, Priority, Task};

const MOST_ROWS: usize = 14;
const ABOUT_LINES: u16 = 3;

pub struct PickerItem<T> {
    pub label: String,
    /// At the right of the row. It is searched too.
    pub detail: String,
    /// Under the list, while the item is selected.
    pub about: String,
    pub value: T,
}

impl<T> PickerItem<T> {
    pub fn new(label: String, value: T) -> PickerItem<T> {
        PickerItem { label, detail: String::new(), about: String::new(), value }
    }
}

/// Each item is shared, so that a list that grows can be handed over again and again.
pub type PickerItems<T> = Arc<[Arc<PickerItem<T>>]>;

type TypedItem<T> = dyn Fn(&str) -> Option<PickerItem<T>> + Send + Sync;

pub struct Picker<T> {
    title: String,
    query: TextField,
    items: PickerItems<T>,
    /// The best first.
    matches: PickerItems<T>,
    cursor: usize,
    /// Whether the user has put the cursor on its item, so that it stays there as the list grows.
    is_pointed: bool,
    /// Each answer is the whole list so far.
    listing: Task<(), PickerItems<T>>,
    search: Task<(), PickerItems<T>>,
    typed_item: Option<Arc<TypedItem<T>>>,
}

impl<T: Send + Sync + 'static> Picker<T> {
    pub fn new(title: String, items: impl IntoIterator<Item = PickerItem<T>>) -> Picker<T> {
        let items = PickerItems::from_iter(items.into_iter().map(Arc::new));
        Picker {
            title,
            query: TextField::default(),
            matches: items.clone(),
            items,
            cursor: 0,
            is_pointed: false,
            listing: Task::new(Priority::Immediate),
            search: Task::new(Priority::Immediate),
            typed_item: None,
        }
    }

    /// It opens at once, and fills in as `list` posts longer lists.
    pub fn filled_by(
        title: String,
        list: impl FnOnce(&Job<PickerItems<T>>) -> Result<(), NoAnswer> + Send + 'static,
    ) -> Picker<T> {
        let mut picker = Picker::new(title, []);
        picker.listing.ask((), list);
        picker
    }

    /// An item that is made from the query itself comes before those that match it.
    pub fn taking_typed(
        self,
        item: impl Fn(&str) -> Option<PickerItem<T>> + Send + Sync + 'static,
    ) -> Picker<T> {
        Picker { typed_item: Some(Arc::new(item)), ..self }
    }

    pub fn at(self, cursor: usize) -> Picker<T> {
        Picker { cursor, ..self }
    }

    fn edit_query(&mut self, edit: impl FnOnce(&mut TextField)) {
        edit(&mut self.query);
        (self.cursor, self.is_pointed) = (0, false);
        self.search_again();
    }

    fn search_again(&mut self) {
        let (items, query) = (self.items.clone(), self.query.text().to_owned());
        let typed_item = self.typed_item.clone();
        self.search.ask_once((), move |watch| {
            let typed = typed_item.and_then(|item| item(&query)).map(Arc::new);
            Ok(typed
                .into_iter()
                .chain(best_matches(&items, &query, watch)?.iter().cloned())
                .collect())
        });
    }

    fn is_working(&self) -> bool {
        self.listing.is_busy() || self.search.is_busy()
    }
}

fn best_matches<T>(
    items: &PickerItems<T>,
    query: &str,
    watch: &Watch,
) -> Result<PickerItems<T>, NoAnswer> {
    let pattern = |kind| Pattern::new(query, CaseMatching::Ignore, Normalization::Smart, kind);
    let (loose, strict) = (pattern(AtomKind::Fuzzy), pattern(AtomKind::Substring));
    let (mut matcher, mut letters) = (Matcher::default(), Vec::new());
    matcher.config.prefer_prefix = true;
    let mut score = |pattern: &Pattern, text: &str| {
        pattern.score(Utf32Str::new(text, &mut letters), &mut matcher)
    };
    let mut scored = Vec::new();
    for item in items.iter() {
        watch.go_on()?;
        // Matched loosely, the details would fit almost any query.
        if let Some(by_label) = score(&loose, &item.label) {
            scored.push(((true, by_label), item));
        } else if let Some(by_detail) = score(&strict, &format!("{} {}", item.label, item.detail)) {
            scored.push(((false, by_detail), item));
        }
    }
    scored.sort_by_key(|(score, _)| Reverse(*score));
    Ok(scored.into_iter().map(|(_, item)| item.clone()).collect())
}

/// By how many rows a key moves the cursor, if it does.
fn rows_moved(key: KeyEvent) -> Option<isize> {
    match key.code {
        KeyCode::Up | KeyCode::BackTab => Some(-1),
        KeyCode::Down | KeyCode::Tab => Some(1),
        KeyCode::PageUp => Some(-(MOST_ROWS as isize)),
        KeyCode::PageDown => Some(MOST_ROWS as isize),
        _ => None,
    }
}

impl<T: Send + Sync + 'static> Dialog for Picker<T> {
    fn key(&mut self, key: KeyEvent, _: &Painted) -> Response {
        if key.code == KeyCode::Enter && self.cursor < self.matches.len() {
            return Response::Accepted;
        }
        match rows_moved(key) {
            Some(by) => self.point_at(self.cursor.saturating_add_signed(by)),
            None => self.edit_query(|query| query.key(key)),
        }
        Response::StaysOpen
    }

    fn draw(&self, canvas: &mut Canvas<'_>, within: Rect) {
        let voice = canvas.voice;
        let about =
            if self.items.iter().any(|item| !item.about.is_empty()) { ABOUT_LINES + 1 } else { 0 };
        let height = 1 + self.items.len().clamp(1, MOST_ROWS) + usize::from(about);
        let inner = draw_box(canvas, within, &self.title, 68, height);
        let [query, list, about] = Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(about),
        ])
        .areas(inner);
        let lead = format!(" {} ", tr!(voice, "picker-search"));
        let [lead_area, query] =
            Layout::horizontal([Constraint::Length(lead.width() as u16), Constraint::Fill(1)])
                .areas(query);
        canvas.line(lead_area, Span::styled(lead, theme::DIM));
        self.query.draw(canvas, Rect { width: query.width.saturating_sub(1), ..query });
        if self.listing.is_busy() {
            let label = format!(" {} ", tr!(voice, "picker-filling", count = self.items.len()));
            canvas.label(Rect { y: inner.bottom(), height: 1, ..inner }, label.into());
        }

        let shown = canvas.window(Pane::DIALOG, list, self.matches.len(), &[self.cursor]);
        for (row, index) in list.rows().zip(shown) {
            let (item, selected) = (&self.matches[index], index == self.cursor);
            let room = usize::from(row.width).saturating_sub(2);
            let detail = cut(&item.detail, room * 2 / 3);
            let label = fit(&item.label, room - detail.width());
            let line = Line::from(vec![
                pointer(selected),
                label.into(),
                Span::styled(detail + " ", theme::DIM),
            ]);
            canvas.line(row, if selected { line.style(theme::SELECTED) } else { line });
            canvas.clickable(row, ClickTarget::Item(index));
        }
        match self.matches.get(self.cursor) {
            Some(item) => {
                let about = about.inner(Margin::new(1, 0));
                for (row, line) in about.rows().skip(1).zip(wrap(&item.about, about.width.into())) {
                    canvas.line(row, line);
                }
            }
            None if self.is_working() => {}
            None => canvas.line(list, format!(" {}", tr!(voice, "picker-no-match"))),
        }
    }

    fn paste(&mut self, text: &str) {
        self.edit_query(|query| query.paste(text));
    }

    fn point_at(&mut self, item: usize) {
        self.cursor = item.min(self.matches.len().saturating_sub(1));
        self.is_pointed = true;
    }

    fn is_dismissed_easily(&self) -> bool {
        true
    }

    /// Enter takes the best match of the whole list, or else an item that the user went to.
    fn is_ready_for(&self, key: KeyEvent) -> bool {
        if self.is_pointed || !self.is_working() {
            true
        } else if rows_moved(key).is_some() {
            !self.search.is_busy() && !self.items.is_empty()
        } else {
            key.code != KeyCode::Enter
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.listing, &mut self.search]
    }

    fn keep_in_step(&mut self) {
        if let Some(matches) = self.search.take_answer() {
            let pointed = self.matches.get(self.cursor).filter(|_| self.is_pointed);
            let kept = pointed.and_then(|old| matches.iter().position(|new| Arc::ptr_eq(old, new)));
            self.cursor = kept.unwrap_or(0);
            self.matches = matches;
        }
        if let Some(items) = self.listing.take_answer() {
            self.items = items;
            self.search_again();
        }
    }
}

impl<T: Clone + Send + Sync + 'static> GivesValue for Picker<T> {
    type Output = T;

    fn value(&self) -> Option<T> {
        self.matches.get(self.cursor).map(|item| item.value.clone())
    }
}
