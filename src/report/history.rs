//! Results that are kept by name, to be opened again.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::page::Page;
use crate::message::{Message, msg};
use crate::store::{Error, Library, TextEncoding, read_file, write_file};
use crate::text::{Lang, Voice};

const FOLDER: &str = "history";
const EXTENSION: &str = "json";
const VERSION: u32 = 1;
const MOST_MEBIBYTES: u32 = 64;

/// One result in both languages. It is kept as it was shown, so later rules cannot change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pages {
    version: u32,
    en: Page,
    ru: Page,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Pages {
    pub fn new(page: impl Fn(Lang) -> Page) -> Pages {
        Pages { version: VERSION, en: page(Lang::En), ru: page(Lang::Ru) }
    }

    pub fn in_language_of(&self, voice: &Voice) -> &Page {
        match voice.lang {
            Lang::En => &self.en,
            Lang::Ru => &self.ru,
        }
    }

    pub fn path(name: &str, library: &Library) -> Result<PathBuf, Message> {
        library.in_folder(&library.saves.join(FOLDER)).path_for(name, EXTENSION)
    }

    /// The names of those that are kept, the newest first.
    pub fn kept(library: &Library) -> Vec<String> {
        let named = |entry: fs::DirEntry| {
            let name =
                entry.file_name().to_str()?.strip_suffix(EXTENSION)?.strip_suffix('.')?.to_owned();
            Some((std::cmp::Reverse(entry.metadata().ok()?.modified().ok()), name))
        };
        let mut all = Vec::from_iter(
            fs::read_dir(library.saves.join(FOLDER))
                .into_iter()
                .flatten()
                .flatten()
                .filter_map(named),
        );
        all.sort();
        all.into_iter().map(|(_, name)| name).collect()
    }

    pub fn save(&self, path: &Path) -> Result<(), Error> {
        write_file(path, &serde_json::json!(self).to_string())
    }

    pub fn load(path: &Path) -> Result<Pages, Error> {
        let file = read_file(path, MOST_MEBIBYTES, TextEncoding::UTF_8)?;
        let damaged = |error: serde_json::Error| {
            msg!("error-history-damaged", path = &file.name, cause = error.to_string())
        };
        match serde_json::from_str(&file.text).map_err(damaged)? {
            Versioned { version: ..=VERSION } => {
                Ok(serde_json::from_str(&file.text).map_err(damaged)?)
            }
            _ => Err(msg!("error-history-newer", path = &file.name).into()),
        }
    }
}
