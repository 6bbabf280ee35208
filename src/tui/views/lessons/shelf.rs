//! The list of lessons, and how far each has been taken.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::lessons::{ListedLesson, stored_progress};
use crate::store::{Library, Progress, Standing};
use crate::text::{printable, tr};
use crate::tui::canvas::{Canvas, ClickTarget, Pane, fit, pointer};
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::workers::{AnyTask, Priority, Task};

pub const LESSON_LIST: Pane = Pane("lessons");

pub struct Shelf {
    /// Read when the view is first shown: the built-in ones at once, and then the saved.
    lessons: Vec<Arc<ListedLesson>>,
    built_in: usize,
    has_saved: bool,
    pub progress: Progress,
    /// Among the lessons, or past them on the drill.
    cursor: usize,
    /// Until then, the cursor is on the first unfinished lesson.
    is_pinned: bool,
    pub listing: Task<(), Vec<ListedLesson>>,
}

impl Default for Shelf {
    fn default() -> Shelf {
        Shelf {
            lessons: Vec::new(),
            built_in: 0,
            has_saved: false,
            progress: Progress::default(),
            cursor: 0,
            is_pinned: false,
            listing: Task::new(Priority::Immediate),
        }
    }
}

impl Shelf {
    pub fn passed(&self, file: &ListedLesson) -> usize {
        (0..file.lesson.steps.len()).filter(|&step| self.is_solved(file, step)).count()
    }

    fn is_solved(&self, file: &ListedLesson, step: usize) -> bool {
        self.progress
            .of(&file.key)
            .and_then(|it| it.steps.get(&step))
            .is_some_and(|it| it.standing == Standing::Solved)
    }

    pub fn first_unpassed(&self, file: &ListedLesson) -> Option<usize> {
        (0..file.lesson.steps.len()).find(|&step| !self.is_solved(file, step))
    }

    pub fn lessons(&self) -> &[Arc<ListedLesson>] {
        &self.lessons
    }

    pub fn selected(&self) -> Option<&Arc<ListedLesson>> {
        self.lessons.get(self.cursor)
    }

    pub fn pin_cursor(&mut self) {
        self.is_pinned = true;
    }

    pub fn point_at(&mut self, row: usize) {
        (self.cursor, self.is_pinned) = (row, true);
    }

    pub fn move_cursor(&mut self, action: KeyAction, page: usize) {
        if let Some(row) = action.moved(self.cursor, self.lessons.len() + 1, page) {
            self.point_at(row);
        }
    }

    /// In the place of an earlier reading of it, and under the cursor.
    pub fn add(&mut self, file: ListedLesson) {
        let place = self.lessons.iter().position(|known| known.key == file.key);
        self.point_at(place.unwrap_or(self.lessons.len()));
        match place {
            Some(place) => self.lessons[place] = file.into(),
            None => self.lessons.push(file.into()),
        }
    }

    pub fn keep_in_step(&mut self, library: &Library) {
        if self.lessons.is_empty() {
            self.lessons.extend(ListedLesson::built_ins().into_iter().map(Arc::new));
            (self.built_in, self.progress) = (self.lessons.len(), stored_progress(library));
        }
        if let Some(saved) = self.listing.take_answer() {
            self.add_saved(saved);
            self.has_saved = true;
        }
        if !self.is_pinned {
            let is_unfinished =
                |file: &Arc<ListedLesson>| self.passed(file) < file.lesson.steps.len();
            self.cursor = self.lessons.iter().position(is_unfinished).unwrap_or(0);
        }
    }

    /// They come before any that were opened by hand, and the cursor stays with its lesson.
    fn add_saved(&mut self, saved: Vec<ListedLesson>) {
        let selected = self.selected().map(|file| file.key.clone());
        let opened = self.lessons.split_off(self.built_in);
        self.lessons.extend(saved.into_iter().map(Arc::new));
        for file in opened {
            self.add(Arc::unwrap_or_clone(file));
        }
        let place = self.lessons.iter().position(|file| Some(&file.key) == selected.as_ref());
        self.cursor = place.unwrap_or(self.lessons.len());
    }

    pub fn ask_task(&mut self, library: &Library) {
        if !self.has_saved && !self.listing.is_about(&()) {
            let library = library.clone();
            self.listing.ask_once((), move |watch| Ok(ListedLesson::saved(&library, watch)?));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let voice = canvas.voice;
        let inner = canvas.titled(area, &voice.word("view-lessons"), true);
        if self.listing.is_busy() {
            let label = format!(" {} ", tr!(voice, "picker-filling", count = self.lessons.len()));
            canvas.label(Rect { y: inner.bottom(), height: 1, ..inner }, label.into());
        }
        let shown = canvas.window(LESSON_LIST, inner, self.lessons.len() + 1, &[self.cursor]);
        for (area, row) in inner.rows().zip(shown) {
            let (title, progress) = match self.lessons.get(row) {
                Some(file) => {
                    let (passed, steps) = (self.passed(file), file.lesson.steps.len());
                    let progress = match passed {
                        0 => Span::styled(tr!(voice, "lesson-new", steps), theme::DIM),
                        _ if passed < steps => Span::raw(tr!(voice, "lesson-begun", passed, steps)),
                        _ => Span::styled(tr!(voice, "lesson-done"), theme::GOOD),
                    };
                    (
                        format!("{:>3}. {}", row + 1, printable(voice.words(&file.lesson.title))),
                        progress,
                    )
                }
                None => (format!("     {}", tr!(voice, "lesson-drill")), Span::default()),
            };
            let line =
                Line::from(vec![pointer(row == self.cursor), fit(&title, 58).into(), progress]);
            canvas.line(area, if row == self.cursor { line.style(theme::SELECTED) } else { line });
            let then = Some(KeyAction::Activate);
            canvas.clickable(area, ClickTarget::Row { pane: LESSON_LIST, row, column: 0, then });
        }
    }
}
