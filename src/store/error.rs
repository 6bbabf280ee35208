//! Why something could not be read, written or done.

use std::io;
use std::path::Path;

use crate::engine::{NoAnswer, Stopped};
use crate::form::Problem;
use crate::message::{Message, msg};
use crate::notation::Fault;

/// A decoded file, and the name to report it by.
#[derive(Clone, Debug, PartialEq)]
pub struct DecodedFile {
    pub name: String,
    pub text: String,
}

impl DecodedFile {
    /// A fault's line and column, counted from 1.
    pub fn place_of(&self, fault: &Fault) -> Option<(usize, usize)> {
        let before = self.text.get(..fault.span.as_ref()?.start)?;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Some((before.matches('\n').count() + 1, column))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    Plain(Message),
    InFile(DecodedFile, Vec<Fault>),
}

impl Error {
    pub fn unreadable(path: &Path, error: &io::Error) -> Error {
        msg!("error-read", path = path.display().to_string(), cause = cause(error)).into()
    }

    pub fn unwritable(path: &Path, error: &io::Error) -> Error {
        msg!("error-write", path = path.display().to_string(), cause = cause(error)).into()
    }
}

fn cause(error: &io::Error) -> Message {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => msg!("io-not-found"),
        PermissionDenied | ReadOnlyFilesystem => msg!("io-denied"),
        IsADirectory => msg!("io-folder"),
        StorageFull | QuotaExceeded => msg!("io-full"),
        _ => msg!("io-other", cause = error.to_string()),
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Error {
        Error::Plain(message)
    }
}

impl From<NoAnswer> for Error {
    fn from(error: NoAnswer) -> Error {
        Error::Plain(error.reason())
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Error {
        NoAnswer::from(stopped).into()
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Error {
        Error::Plain(problem.describe())
    }
}
