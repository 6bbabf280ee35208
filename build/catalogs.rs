//! Splits each language's catalogs by message, so that a command parses only those that it says.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};

/// Each message's source, and each term's, by its id.
fn sources(lang: &str) -> Result<BTreeMap<String, String>, Box<dyn Error>> {
    let mut sources = BTreeMap::new();
    for file in fs::read_dir(Path::new("assets/lang").join(lang))? {
        let path = file?.path();
        if path.extension().is_none_or(|it| it != "ftl") {
            continue;
        }
        let text = fs::read_to_string(&path)?;
        let resource = parser::parse_runtime(&*text)
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            let id = match &entry {
                Entry::Message(message) => message.id.name.to_owned(),
                Entry::Term(term) => format!("-{}", term.id.name),
                _ => continue,
            };
            sources.insert(id, serializer::serialize(&Resource { body: vec![entry] }));
        }
    }
    Ok(sources)
}

/// A message, and all that it quotes, however deep. The serializer writes each as `{ id`.
fn gather<'a>(id: &str, sources: &'a BTreeMap<String, String>, needed: &mut BTreeSet<&'a str>) {
    if let Some(source) = sources.get(id)
        && needed.insert(source)
    {
        let quoted = source.split("{ ").skip(1).filter_map(|it| it.split([' ', '.', '(']).next());
        quoted.for_each(|id| gather(id, sources, needed));
    }
}

/// Writes one text, and an index of where each id, its source and the next id begin in it.
pub fn split(lang: &str, out: &Path) -> Result<(), Box<dyn Error>> {
    let (sources, mut text, mut index) = (sources(lang)?, String::new(), Vec::new());
    for id in sources.keys() {
        let (start, mut needed) = (text.len(), BTreeSet::new());
        gather(id, &sources, &mut needed);
        text.extend([&**id].into_iter().chain(needed));
        index.push([start, start + id.len(), text.len()]);
    }
    fs::write(out.join(format!("{lang}.txt")), text)?;
    Ok(fs::write(out.join(format!("{lang}.rs")), format!("{index:?}"))?)
}
