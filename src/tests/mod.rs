//! Tests that cross modules, and the helpers that all tests share.

mod bag;
mod catalog;
mod conformance;
mod declared;
mod fallout;
mod figures;
mod files;
mod fitting;
mod formats;
mod formula_editor;
mod game_files;
mod glossary;
mod housekeeping;
mod keys;
mod lab;
mod lesson_answers;
mod lesson_input;
mod lessons;
mod monkey;
mod new_fighters;
mod odds;
mod opening;
pub mod random;
mod resuming;
mod review;
mod rivals;
mod ron_alike;
mod rulesets;
mod russian;
mod sandbox;
mod scenes;
mod screens;
mod skirmish;
mod stage;
mod structure;
mod studies;
mod teaching;
mod teams;
mod tuning;
mod waiting;

use std::sync::Arc;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use serde_json::Value;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::Headless;
use crate::actor::{BySide, Side};
use crate::engine::Playback;
use crate::form::Path;
use crate::games::{Game, Loadout, Matchup, Owner};
use crate::notation;
use crate::store::{Contents, DecodedFile, Error, Format, Library};
use crate::text::Voice;

pub fn read<F: Format>(text: &str) -> Result<F, Error> {
    F::read(&DecodedFile { name: "test.ron".into(), text: text.into() })
}

/// A loadout from its `fighter` alone.
pub fn fighter(text: &str) -> Loadout {
    let loadout = read(&format!("Loadout(version: 1, name: \"Test\", fighter: {text})"));
    loadout.unwrap_or_else(|error| panic!("{}", Voice::default().report(&error)))
}

/// `changes` are as after `--set`, with RON values.
pub fn matchup(a: Loadout, b: Loadout, changes: &[&str]) -> Matchup {
    let mut matchup = Matchup::new(BySide([a, b]), None).unwrap();
    for change in changes {
        let (field, value) = change.split_once('=').unwrap();
        let (owner, path) = Owner::locate(field).unwrap();
        for key in owner.forms(&matchup).unwrap() {
            let form = matchup.form_mut(key);
            form.set(&path, notation::read(value, form.shape_at(&path).unwrap()).unwrap()).unwrap();
        }
    }
    matchup
}

pub fn built_in(id: &str) -> Loadout {
    Library::built_in(id).unwrap()
}

pub fn built_ins(game: &Arc<Game>) -> Vec<Loadout> {
    let listed = Library::built_ins().into_iter();
    let contents = listed.map(|listed| listed.contents.unwrap());
    contents
        .filter_map(|it: Contents| it.loadout().cloned())
        .filter(|it| it.game == *game)
        .collect()
}

/// The sandbox, with a saves folder of its own.
pub struct Player {
    pub sandbox: Headless,
    pub saves: TempDir,
}

impl Player {
    pub fn new(arguments: &str) -> Player {
        Player::sized(arguments, 80, 24)
    }

    pub fn sized(arguments: &str, width: u16, height: u16) -> Player {
        Player::with_saves(TempDir::new().unwrap(), arguments, width, height)
    }

    pub fn with_saves(saves: TempDir, arguments: &str, width: u16, height: u16) -> Player {
        let own = ["--seed", "3", "--lang", "en", "--saves", saves.path().to_str().unwrap()];
        let sandbox =
            Headless::open(arguments.split_whitespace().chain(own), width, height).unwrap();
        Player { sandbox, saves }
    }

    pub fn press(&mut self, keys: &str) -> &mut Player {
        self.sandbox.press(keys).unwrap();
        self
    }

    /// Lets the work in the background finish.
    pub fn wait(&mut self) -> &mut Player {
        while self.sandbox.wait() {}
        self
    }

    pub fn write(&mut self, text: &str) -> &mut Player {
        text.chars().for_each(|c| self.sandbox.send(Event::Key(KeyCode::Char(c).into())));
        self
    }

    /// Moves the cursor down to the row that has this text.
    pub fn go_to(&mut self, text: &str) -> &mut Player {
        for _ in 0..200 {
            let screen = self.screen();
            let mut cells = screen.lines().flat_map(|line| line.split(['┃', '│']));
            if cells.any(|cell| cell.starts_with('>') && cell.contains(text)) {
                return self;
            }
            self.press("↓");
        }
        panic!("no row has {text:?}:\n{}", self.screen());
    }

    pub fn mouse(&mut self, kind: MouseEventKind, text: &str) -> &mut Player {
        let screen = self.screen();
        let mut lines = screen.lines().enumerate();
        let found = lines.find_map(|(y, line)| Some((line[..line.find(text)?].width(), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {text:?} on\n{screen}"));
        let modifiers = KeyModifiers::NONE;
        self.sandbox.send(Event::Mouse(MouseEvent {
            kind,
            column: x as u16,
            row: y as u16,
            modifiers,
        }));
        self
    }

    pub fn click(&mut self, text: &str) -> &mut Player {
        self.mouse(MouseEventKind::Down(MouseButton::Left), text)
    }

    pub fn screen(&self) -> String {
        self.sandbox.screen()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Player {
        assert!(self.screen().contains(text), "no {text:?} on\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Player {
        assert!(!self.screen().contains(text), "{text:?} is on\n{}", self.screen());
        self
    }

    pub fn fight(&self) -> Playback {
        self.sandbox.app.session().playback().clone()
    }

    pub fn field(&self, side: Side, path: &str) -> Value {
        let sheet = &self.sandbox.app.session().matchup().sides[side].member(0).sheet;
        sheet.node(&Path::parse(path)).unwrap().value.clone()
    }
}

#[track_caller]
pub fn assert_same_fight(left: &Playback, right: &Playback) {
    assert_eq!(left.entries, right.entries);
    assert_eq!(
        (left.point, left.outcome, &left.vitals),
        (right.point, right.outcome, &right.vitals)
    );
}
