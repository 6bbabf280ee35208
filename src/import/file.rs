//! The JSON file, and the place of a fault in it.

use std::ops::Range;
use std::path::Path;

use serde_json::Value;
use serde_json::value::RawValue;

use super::repeats::Repeat;
use crate::message::{Arg, Message, msg};
use crate::notation::Fault;
use crate::store::{DecodedFile, Error, TextEncoding, read_file};

const MOST_MEBIBYTES: u32 = 32;
const DEEPEST: usize = 32;
/// A value takes far more memory than its text. Real monsters reach the file's limit before these.
const MOST_ENTRIES: usize = 50_000;
const MOST_VALUES: usize = 2_000_000;

pub struct MonsterEntry {
    pub value: Value,
    /// A field that it gives twice.
    pub repeated: Option<String>,
    /// As the file has it, and the line and column at which that starts.
    text: String,
    pub start: (usize, usize),
}

/// The line and column after `text`, which starts at these.
fn after((line, column): (usize, usize), text: &str) -> (usize, usize) {
    match text.rsplit_once('\n') {
        Some((_, last)) => (line + text.matches('\n').count(), last.chars().count() + 1),
        None => (line, column + text.chars().count()),
    }
}

impl MonsterEntry {
    /// The place of the field that a reason names, or of one that is nearly so named, or else of the
    /// entry itself. A near name is added to the reason.
    pub fn locate(&self, reason: Message) -> ((usize, usize), Message) {
        let named = reason.args.iter().find_map(|(name, arg)| match (name.as_str(), arg) {
            ("key" | "path", Arg::Text(field)) => field.split('.').next().map(String::from),
            _ => None,
        });
        let Some(named) = named else { return (self.start, reason) };
        let keys = Vec::from_iter(
            self.value.as_object().into_iter().flat_map(|it| it.keys()).map(String::as_str),
        );
        let is_alike = |key: &&str| strsim::damerau_levenshtein(&key.to_lowercase(), &named) <= 2;
        let near = keys
            .iter()
            .copied()
            .filter(|_| !keys.contains(&&*named))
            .filter(|key| key.len() < 64)
            .find(is_alike);
        let at = self.text.find(&format!("\"{}\"", near.unwrap_or(&named))).unwrap_or(0);
        let reason = near.map_or(reason, |found| msg!("problem-misspelt", found, meant = &named));
        (after(self.start, &self.text[..at]), reason)
    }
}

/// The file's entries, of which at least one is an object with a name.
pub fn monsters(path: &Path, encoding: TextEncoding) -> Result<Vec<MonsterEntry>, Error> {
    let mut source = read_file(path, MOST_MEBIBYTES, encoding)?;
    let Some((text, too_deep)) = tidy(&source.text) else {
        let message = msg!("import-too-many", entries = MOST_ENTRIES, values = MOST_VALUES);
        let source = DecodedFile { text: String::new(), ..source };
        return Err(Error::InFile(source, vec![Fault { span: None, message }]));
    };
    source.text = text;
    entries(&source.text, too_deep).map_err(|fault| Error::InFile(source, vec![fault]))
}

/// Makes every odd space between tokens a plain one, a character for a character so that columns
/// hold. Also finds the first bracket that nests too deep. Nothing, if there are too many values.
fn tidy(text: &str) -> Option<(String, Option<usize>)> {
    let (mut entries, mut values) = (0, 0);
    let (mut tidied, mut too_deep) = (String::with_capacity(text.len()), None);
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    for mut c in text.chars() {
        match c {
            _ if escaped => escaped = false,
            '"' => quoted = !quoted,
            '\\' => escaped = quoted,
            '\n' => {}
            '\t' if quoted => c = ' ',
            _ if quoted => {}
            '[' | '{' => (depth, values) = (depth + 1, values + 1),
            ',' => (entries, values) = (entries + usize::from(depth == 1), values + 1),
            ']' | '}' => depth = depth.saturating_sub(1),
            '\u{200b}' | '\u{feff}' => c = ' ',
            _ if c.is_whitespace() && c != '\t' => c = ' ',
            _ => {}
        }
        too_deep = too_deep.or((depth > DEEPEST).then_some(tidied.len()));
        if too_deep.is_none() && (entries >= MOST_ENTRIES || values > MOST_VALUES) {
            return None;
        }
        tidied.push(c);
    }
    Some((tidied, too_deep))
}

fn entries(text: &str, too_deep: Option<usize>) -> Result<Vec<MonsterEntry>, Fault> {
    // A lost quote upsets the count of brackets, so a fault before the deep one comes first.
    let parsed = serde_json::from_str(&text[..too_deep.unwrap_or(text.len())]);
    let (values, repeats) = match (parsed, too_deep) {
        (Err(error), Some(at)) if error.is_eof() => {
            let message = msg!("syntax-too-deep", most = DEEPEST);
            return Err(Fault { span: Some(character_at(text, at)), message });
        }
        (Err(error), _) => return Err(fault(text.trim_end(), &error)),
        (Ok(Value::Array(values)), _) => (values, serde_json::from_str(text)),
        (Ok(single), _) => (vec![single], serde_json::from_str(text).map(|repeat| vec![repeat])),
    };
    if values.iter().all(|value| value.get("name").is_none()) {
        let span = character_at(text, text.len() - text.trim_start().len());
        return Err(Fault { span: Some(span), message: msg!("import-no-monsters") });
    }
    let repeats = repeats.map_err(|error| fault(text, &error))?;
    let texts = serde_json::from_str::<Vec<&RawValue>>(text)
        .map_or(vec![text.trim()], |all| all.iter().map(|it| it.get()).collect());
    let (mut offset, mut start) = (0, (1, 1));
    let entry = |((value, Repeat(repeated)), own): ((Value, Repeat), &str)| {
        let from = std::mem::replace(&mut offset, own.as_ptr().addr() - text.as_ptr().addr());
        start = after(start, &text[from..offset]);
        MonsterEntry { value, repeated, text: own.into(), start }
    };
    Ok(values.into_iter().zip(repeats).zip(texts).map(entry).collect())
}

fn fault(text: &str, error: &serde_json::Error) -> Fault {
    if text.is_empty() {
        return Fault { span: Some(0..0), message: msg!("import-empty") };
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
fn character_at(text: &str, offset: usize) -> Range<usize> {
    let found = text.char_indices().take_while(|(start, _)| *start <= offset).last();
    found.map_or(0..0, |(start, character)| start..start + character.len_utf8())
}
