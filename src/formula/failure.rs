//! A formula that could not be worked out.

use std::sync::Arc;

use crate::form::Problem;
use crate::message::Message;

/// A formula gave no number. The message names it and its inputs.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure(Arc<Message>);

impl Failure {
    /// The id of its message, where the formula could be used and gave no number.
    pub const ID: &str = "problem-formula-fails";
}

impl From<Message> for Failure {
    fn from(message: Message) -> Failure {
        Failure(Arc::new(message))
    }
}

impl From<Failure> for Message {
    fn from(Failure(message): Failure) -> Message {
        Arc::unwrap_or_clone(message)
    }
}

/// For a failure that a table holds, in the place of a figure that was worked out ahead.
impl From<&Failure> for Failure {
    #[cold]
    fn from(failure: &Failure) -> Failure {
        failure.clone()
    }
}

impl From<Failure> for Problem {
    fn from(failure: Failure) -> Problem {
        Problem::at("", failure.into())
    }
}
