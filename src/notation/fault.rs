//! What is wrong with a text.

use std::ops::Range;

use crate::message::{Message, msg};

/// Something wrong with a text, and the bytes at fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub span: Option<Range<usize>>,
    pub message: Message,
}

impl Fault {
    /// Before three digits, a comma may also group thousands.
    pub fn comma_in(found: &str) -> Message {
        let (meant, whole) = (found.replace(',', "."), found.replace(',', ""));
        match found.split_once(',') {
            Some((before, after)) if after.len() == 3 && before != "0" => {
                msg!("syntax-any-comma", found, whole, meant)
            }
            _ => msg!("syntax-decimal-comma", found, meant),
        }
    }
}
