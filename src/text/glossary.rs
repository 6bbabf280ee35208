//! What the words and signs on a screen mean.

use std::ops::Range;

use super::Voice;
use crate::form::{Form, Node};

const FAMILY: &str = "glossary-";

pub struct GlossaryEntry {
    /// The term, a colon, and one sentence.
    pub text: String,
    /// How it looks on screen. A `~` at the end stands for any ending. One in lower case is found
    /// with capitals too.
    spellings: Vec<String>,
}

/// A text in which many entries are to be looked for: each character, and its lower case.
pub struct SearchedText(Vec<(char, char)>);

impl SearchedText {
    pub fn new(text: &str) -> SearchedText {
        SearchedText(text.chars().map(|c| (c, c.to_lowercase().next().unwrap_or(c))).collect())
    }

    /// Where an entry stands as a whole word, counted in characters.
    pub fn places_of(&self, entry: &GlossaryEntry) -> Vec<Range<usize>> {
        entry.spellings.iter().flat_map(|spelling| self.places_of_spelling(spelling)).collect()
    }

    fn places_of_spelling(&self, spelling: &str) -> Vec<Range<usize>> {
        let stem = Vec::from_iter(spelling.trim_end_matches('~').chars());
        let Some(&first) = stem.first() else { return Vec::new() };
        let fits = |(found, lower): (char, char), wanted| found == wanted || lower == wanted;
        let is_letter = |at: usize| self.0.get(at).is_some_and(|(c, _)| c.is_alphabetic());
        let splits_a_word = |at: usize| at > 0 && is_letter(at - 1) && is_letter(at);
        let mut places = Vec::new();
        for (start, window) in self.0.windows(stem.len()).enumerate() {
            if fits(window[0], first) && window.iter().zip(&stem).all(|(&c, &it)| fits(c, it)) {
                let mut end = start + stem.len();
                while spelling.ends_with('~') && is_letter(end) {
                    end += 1;
                }
                places.extend((!splits_a_word(start) && !splits_a_word(end)).then_some(start..end));
            }
        }
        places
    }
}

impl Voice {
    /// In the catalog's order.
    pub fn glossary(&self) -> Vec<GlossaryEntry> {
        let lines = self.lang.sources().flat_map(str::lines).filter(|it| it.starts_with(FAMILY));
        let entry = |line: &str| {
            let id = line.split(' ').next()?;
            let shown = self.render(id, Some("shown"), &[])?;
            let spellings = shown.split(", ").map(String::from).collect();
            Some(GlossaryEntry { text: self.word(id), spellings })
        };
        lines.filter_map(entry).collect()
    }

    /// An entry for each field of a form, and for each choice that is made in it.
    pub fn glossary_of(&self, form: &Form) -> Vec<GlossaryEntry> {
        let entry = |label: String, help: String| GlossaryEntry {
            text: format!("{label}: {help}"),
            spellings: vec![label],
        };
        let of_field = |node: &Node<'_>| {
            let help = self.field_help(node.scope, node.field?)?;
            Some(entry(self.label(node), help))
        };
        let of_choice = |node: &Node<'_>| {
            let (variant, _) = node.shape.variant_of(node.value)?;
            Some(entry(self.variant(variant), self.variant_help(variant)?))
        };
        form.nodes().iter().flat_map(|node| [of_field(node), of_choice(node)]).flatten().collect()
    }
}
