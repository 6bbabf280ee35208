//! Errors in words, with their places.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Voice, printable, tr};
use crate::notation::Fault;
use crate::store::Error;

impl Voice {
    /// Every fault, each with its line of the file.
    pub fn report(&self, error: &Error) -> String {
        let level = self.word("error-level");
        let (source, faults) = match error {
            Error::Plain(message) => return format!("{level}: {}", self.say(message)),
            Error::InFile(source, faults) => (source, faults),
        };
        let name = printable(&source.name);
        // Same length in bytes, so that the spans still hold.
        let masked = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
        let text: String = source
            .text
            .chars()
            .flat_map(|c| match masked(c) {
                true => std::iter::repeat_n('?', c.len_utf8()),
                false => std::iter::repeat_n(c, 1),
            })
            .collect();
        let group = |fault: &Fault| {
            let level = Level::ERROR.with_name(level.as_str());
            let Some(span) = fault.span.clone() else {
                return Group::with_title(
                    level.primary_title(format!("{name}: {}", self.say(&fault.message))),
                );
            };
            // A lost quote makes one token of many lines, and its first is the one to show.
            let length = text[span.clone()].find('\n').unwrap_or(span.len());
            let source = AnnotationKind::Primary.span(span.start..span.start + length);
            let snippet = Snippet::source(text.as_str()).path(name.as_str()).annotation(source);
            level.primary_title(self.say(&fault.message)).element(snippet)
        };
        let renderer = Renderer::plain().term_width(100);
        Vec::from_iter(faults.iter().map(|fault| renderer.render(&[group(fault)]))).join("\n")
    }

    /// The first fault, on one line.
    pub fn brief(&self, error: &Error) -> String {
        let (source, faults) = match error {
            Error::Plain(message) => return self.say(message),
            Error::InFile(source, faults) => (source, faults),
        };
        let Some(fault) = faults.first() else { return printable(&source.name) };
        let more = faults.len() - 1;
        let place = source.place_of(fault).map(|(line, column)| format!(":{line}:{column}"));
        let place = format!("{}{}", source.name, place.unwrap_or_default());
        tr!(self, "error-brief", place, fault = fault.message.clone(), more)
    }
}
