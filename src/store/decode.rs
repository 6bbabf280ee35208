//! Bytes to text, in whatever encoding an editor left them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::message::{Message, msg};

pub fn decode(bytes: &[u8]) -> Result<String, Message> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        // Every file starts with an ASCII character, so a zero gives UTF-16 away.
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let body = &bytes[mark..];
    match encoding.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) if text.contains('\0') => Err(msg!("error-not-text")),
        // Old Macs end lines with a bare CR, and ron would run a comment past it.
        Some(text) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        None if encoding != UTF_8 => Err(msg!("error-damaged-text", encoding = encoding.name())),
        None if body.contains(&0) => Err(msg!("error-not-text")),
        None if ends_mid_character(body) => Err(msg!("error-damaged-text", encoding = "UTF-8")),
        // Guessing wrongly would garble names without a word, so the user converts it.
        None if looks_cyrillic(body) => Err(msg!("error-encoding", encoding = "Windows-1251")),
        None => Err(msg!("error-encoding", encoding = "Windows-1252")),
    }
}

fn ends_mid_character(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none())
}

/// Cyrillic words are all high bytes, where Western accents stand among plain letters.
fn looks_cyrillic(bytes: &[u8]) -> bool {
    let mut words = bytes.split(|&byte| byte < 0xc0 && !byte.is_ascii_alphabetic());
    words.any(|word| word.len() > 1 && word.iter().all(|&byte| byte >= 0xc0))
}
