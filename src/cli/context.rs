//! What every command works with, and how it fails.

use std::io::{self, Write};

use crate::message::Message;
use crate::store::{Error, Library};
use crate::text::Voice;

pub struct Context {
    pub voice: Voice,
    pub library: Library,
    /// As it was typed.
    pub command: String,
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
    pub fn warn(&self, message: &Message) {
        let _ = writeln!(
            io::stderr(),
            "{}: {}",
            self.voice.word("warning-level"),
            self.voice.say(message)
        );
    }

    /// For news that is no part of the result.
    pub fn tell(&self, message: &Message) {
        let _ = writeln!(io::stderr(), "{}", self.voice.say(message));
    }

    pub fn complain(&self, error: &Error) {
        let _ = writeln!(io::stderr(), "{}", self.voice.report(error));
    }
}
