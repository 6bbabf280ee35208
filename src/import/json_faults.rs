//! Says why a text is not JSON, where, and how to mend it.

use std::ops::Range;

use crate::message::{Message, msg};
use crate::notation::Fault;

pub fn fault(text: &str, error: &serde_json::Error) -> Fault {
    if text.is_empty() {
        return Fault { span: Some(0..0), message: msg!("import-empty") };
    }
    if let Some(at) =
        text.find("```").filter(|&at| !text[..at].contains(['{', '[']) && text.contains('{'))
    {
        return Fault { span: Some(at..at + 3), message: msg!("import-fence") };
    }
    if !text.contains(['{', '[']) {
        return Fault { span: Some(character_at(text, 0)), message: msg!("import-neither") };
    }
    if error.is_eof() {
        let span = Some(character_at(text, text.len()));
        return Fault { span, message: msg!("import-cut-off") };
    }
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    // serde_json counts columns in bytes, from 1.
    let offset = (lines.map(str::len).sum::<usize>() + error.column()).saturating_sub(1);
    let (span, said) = (character_at(text, offset), error.to_string());
    let cause = said.split(" at line ").next().unwrap_or_default();
    let mut words = ["NaN", "Infinity"].into_iter();
    if let Some(found) = words.find(|word| text[span.start..].starts_with(word)) {
        return Fault { span: Some(span), message: msg!("import-not-a-number", found) };
    }
    let comma = number_around_comma(text, span.start).filter(|_| cause == "key must be a string");
    Fault {
        message: comma.map_or_else(|| cure(cause, &text[span.clone()]), Fault::comma_in),
        span: Some(span),
    }
}

/// `0,5`, given the place of its 5.
fn number_around_comma(text: &str, at: usize) -> Option<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let start = text[..at].strip_suffix(',')?.trim_end_matches(is_digit).len();
    let end = text.len() - text[at..].trim_start_matches(is_digit).len();
    (start + 1 < at && at < end && end - start < 40).then(|| &text[start..end])
}

/// serde_json tells its errors apart only by their words.
fn cure(cause: &str, found: &str) -> Message {
    match (cause, found) {
        ("invalid escape", _) => msg!("syntax-escape"),
        ("trailing comma", _) => msg!("import-last-comma"),
        ("trailing characters", _) => msg!("import-trailing"),
        (_, "'" | "“" | "”" | "„" | "‘" | "’" | "«" | "»") => {
            msg!("import-quotes", found)
        }
        (_, "/" | "#") => msg!("import-comment"),
        ("expected `:`", _) => msg!("syntax-colon"),
        ("key must be a string", _) => msg!("import-key"),
        ("expected value" | "expected ident", _) => msg!("import-value"),
        ("invalid number" | "number out of range", _) => msg!("import-number"),
        _ if cause.starts_with("expected `,`") => msg!("syntax-comma"),
        _ if cause.starts_with("control character") => msg!("import-open-text"),
        _ => msg!("import-not-json", cause),
    }
}

/// The character that holds this byte, or else the last one.
pub fn character_at(text: &str, offset: usize) -> Range<usize> {
    let found = text.char_indices().take_while(|(start, _)| *start <= offset).last();
    found.map_or(0..0, |(start, character)| start..start + character.len_utf8())
}
