//! Bytes to text.

use std::str::FromStr;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::message::{Message, msg};

/// The encoding of a file that has no byte-order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextEncoding(&'static Encoding);

impl FromStr for TextEncoding {
    type Err = Message;

    fn from_str(name: &str) -> Result<TextEncoding, Message> {
        let known = Encoding::for_label_no_replacement(name.as_bytes());
        known.map(TextEncoding).ok_or_else(|| msg!("usage-encoding", name))
    }
}

impl TextEncoding {
    /// Tiltyard writes no other.
    pub const UTF_8: TextEncoding = TextEncoding(UTF_8);

    /// The text, and what is wrong with it if anything is.
    pub(super) fn decode(self, bytes: &[u8]) -> (String, Option<Message>) {
        let unmarked = match bytes {
            // Every file starts with an ASCII character, so a zero gives UTF-16 away.
            [1..=127, 0, ..] => UTF_16LE,
            [0, 1..=127, ..] => UTF_16BE,
            _ => self.0,
        };
        let (text, used, is_malformed) = unmarked.decode(bytes);
        let fault = match text.contains('\0') {
            true => Some(msg!("error-not-text")),
            false => is_malformed.then(|| msg!("error-encoding", encoding = used.name())),
        };
        // Old Macs end lines with a bare CR, and ron would run a comment past it.
        (text.replace("\r\n", "\n").replace('\r', "\n"), fault)
    }
}
