//! Cuts a file or a pasted text into its monsters, and keeps the place of each.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;
use serde_json::value::RawValue;

use super::block;
use super::json_faults::{character_at, fault};
use super::repeats::Repeat;
use crate::message::{Arg, Message, msg};
use crate::notation::Fault;
use crate::store::{DecodedFile, Error, TextEncoding, read_file};

const MOST_MEBIBYTES: u32 = 32;
const MOST_BLOCK_MEBIBYTES: usize = 1;
/// The fields in which Open5e, 5etools and others keep their list.
const WRAPPERS: [&str; 4] = ["results", "monster", "monsters", "creatures"];
const DEEPEST: usize = 32;
/// A value takes far more memory than its text. Real monsters reach the file's limit before these.
const MOST_ENTRIES: usize = 50_000;
const MOST_VALUES: usize = 2_000_000;

#[derive(Clone)]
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
    pub fn name(&self) -> Option<&str> {
        self.value["name"].as_str().map(str::trim).filter(|name| !name.is_empty())
    }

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

/// The file's entries, of which at least one is an object.
pub fn monsters(path: &Path, encoding: TextEncoding) -> Result<Vec<MonsterEntry>, Error> {
    monsters_in(read_file(path, MOST_MEBIBYTES, encoding)?)
}

pub fn pasted(text: String) -> Result<Vec<MonsterEntry>, Error> {
    // A terminal pastes each line end as a carriage return.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    monsters_in(DecodedFile { name: String::new(), text }).map_err(|error| match error {
        Error::InFile(_, mut faults) if !faults.is_empty() => faults.remove(0).message.into(),
        other => other,
    })
}

pub fn looks_like_monster(text: &str) -> bool {
    let is_json = text.trim_start().starts_with(['{', '['])
        && ["\"hit_points\"", "\"hp\""].iter().any(|key| text.contains(key));
    is_json || text.split('\r').any(block::is_block)
}

fn monsters_in(mut source: DecodedFile) -> Result<Vec<MonsterEntry>, Error> {
    if block::is_block(&source.text) {
        if source.text.len() > MOST_BLOCK_MEBIBYTES << 20 {
            return Err(msg!("import-long-block", most = MOST_BLOCK_MEBIBYTES).into());
        }
        let entry = |(line, value)| MonsterEntry {
            value,
            repeated: None,
            text: String::new(),
            start: (line, 1),
        };
        return Ok(block::read(&source.text).into_iter().map(entry).collect());
    }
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
    let mut whole: Value = match (parsed, too_deep) {
        (Err(error), Some(at)) if error.is_eof() => {
            let message = msg!("syntax-too-deep", most = DEEPEST);
            return Err(Fault { span: Some(character_at(text, at)), message });
        }
        (Err(error), _) => return Err(fault(text.trim_end(), &error)),
        (Ok(whole), _) => whole,
    };
    let mut list = text.trim();
    if let Some(key) = WRAPPERS.into_iter().find(|&key| whole[key].is_array()) {
        let fields: BTreeMap<String, &RawValue> =
            serde_json::from_str(text).map_err(|error| fault(text, &error))?;
        (list, whole) = (fields[key].get(), whole[key].take());
    }
    let (values, repeats) = match whole {
        Value::Array(values) => (values, serde_json::from_str(list)),
        single => (vec![single], serde_json::from_str(list).map(|repeat| vec![repeat])),
    };
    let is_monster = |value: &Value| {
        ["name", "hit_points", "hp", "actions"].iter().any(|key| value.get(key).is_some())
    };
    if !values.iter().any(is_monster) {
        let span = character_at(text, text.len() - text.trim_start().len());
        return Err(Fault { span: Some(span), message: msg!("import-no-monsters") });
    }
    let repeats = repeats.map_err(|error| fault(text, &error))?;
    let texts = serde_json::from_str::<Vec<&RawValue>>(list)
        .map_or(vec![list], |all| all.iter().map(|it| it.get()).collect());
    let (mut offset, mut start) = (0, (1, 1));
    let entry = |((value, Repeat(repeated)), own): ((Value, Repeat), &str)| {
        let from = std::mem::replace(&mut offset, own.as_ptr().addr() - text.as_ptr().addr());
        start = after(start, &text[from..offset]);
        MonsterEntry { value, repeated, text: own.into(), start }
    };
    Ok(values.into_iter().zip(repeats).zip(texts).map(entry).collect())
}
