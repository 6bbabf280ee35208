//! What every command works with, and how it fails.

use std::io::{self, Write};
use std::path::Path;

use crate::games::Loadout;
use crate::message::Message;
use crate::store::{Error, Library, Listed, Origin};
use crate::text::{Lang, Voice};

pub struct Context {
    pub voice: Voice,
    pub library: Library,
}

pub enum CommandError {
    Data(Error),
    Usage(Message),
    /// Bad data, of which the command has already told.
    Reported,
}

impl<E: Into<Error>> From<E> for CommandError {
    fn from(error: E) -> CommandError {
        CommandError::Data(error.into())
    }
}

pub type Done = Result<(), CommandError>;

impl Context {
    /// A built-in fighter also answers to its Russian name.
    pub fn loadout(&self, name: &Path) -> Result<(Origin, Loadout), Error> {
        self.library.loadout(name).or_else(|error| {
            let wanted = name.to_string_lossy().to_lowercase();
            let is_it = |it: &&Loadout| {
                Lang::Ru.built_in(it.name()).is_some_and(|ru| ru.to_lowercase() == wanted)
            };
            let found = Library::built_ins().into_iter().find_map(|Listed { origin, contents }| {
                Some((origin, contents.ok()?.loadout().filter(is_it)?.clone()))
            });
            found.ok_or(error)
        })
    }

    pub fn warn(&self, message: &Message) {
        let _ = writeln!(
            io::stderr(),
            "{}: {}",
            self.voice.word("warning-level"),
            self.voice.say(message)
        );
    }

    pub fn complain(&self, error: &Error) {
        let _ = writeln!(io::stderr(), "{}", self.voice.report(error));
    }
}
