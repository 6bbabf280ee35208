//! Where the reader is in a text, and the faults that it has found.

use serde::de;

use super::tokens::{TokenKind, bare_name};
use super::{Fault, ScannedText};
use crate::form::{Path, Problem, Shape};
use crate::message::{Message, msg};

/// A file with more faults than this is not the kind of file it was taken for.
const MOST_FAULTS: usize = 50;

pub(super) struct ReadState<'a> {
    pub document: &'a ScannedText<'a>,
    /// The value being read, and its shape. An error leaves them where it struck.
    pub path: Path,
    pub shape: &'a Shape,
    pub faults: Vec<Fault>,
    /// The required fields that were left out, each with its fault.
    pub missing: Vec<(Path, Fault)>,
}

impl<'a> ReadState<'a> {
    /// The token that starts the number being read, inside any `Some(` or `Face(`.
    pub fn number_token(&self) -> &'a str {
        let opens = |token: &&str| *token == "(" || token.starts_with(char::is_alphabetic);
        self.document.tokens_at(&self.path).take(8).find(|token| !opens(token)).unwrap_or_default()
    }

    /// Whether the value being read is a bare number, be it inside a variant's brackets.
    pub fn is_number(&self) -> bool {
        let tokens = Vec::from_iter(self.document.tokens_at(&self.path).take(6));
        let mut rest = &tokens[..];
        while let [_, "(", inner @ ..] = rest {
            rest = inner;
        }
        matches!(rest, [number, "," | ")" | "}", ..] if number.parse::<f64>().is_ok())
    }

    /// The first keys of the map being read, whose values hold no keys themselves.
    pub fn keys_of_flat_map(&self, most: usize) -> Vec<&'a str> {
        let tokens = || self.document.tokens_at(&self.path).take_while(|token| *token != "}");
        let keys = tokens().zip(tokens().skip(1)).filter(|(_, next)| *next == ":");
        keys.map(|(key, _)| bare_name(key)).take(most).collect()
    }

    /// Whether the list being read is in round brackets, as serde writes one of a fixed length.
    pub fn is_tuple(&self) -> bool {
        let first = self.document.tokens_at(&self.path).next();
        first == Some("(") && self.document.outline.find(&self.path.join(0)).is_some()
    }

    /// If the variant's fields have brackets of their own, as serde writes `Dnd5e((…))` or
    /// `Dnd5e(Fighter(…))`, the name before those, which may be empty.
    pub fn inner_name(&self, variant: &str) -> Option<&'a str> {
        let tokens = self.document.tokens_at(&self.path).take(12);
        let mut inside = tokens.skip_while(|token| bare_name(token) != variant).skip(2);
        match (inside.next()?, inside.next()?) {
            ("(", _) => Some(""),
            (name, "(") if name.starts_with(char::is_alphabetic) => Some(bare_name(name)),
            _ => None,
        }
    }

    /// A number that the loadout being read derives need not be written in its `fighter`.
    pub fn excuse(&mut self, derived: &str) {
        let derived = derived.to_lowercase();
        let in_fighter = Path::parse(derived.trim_start_matches("fighter."));
        let path = Path([self.path.join("fighter").0, in_fighter.0].concat());
        let excused = self.missing.iter().filter(|(missing, _)| *missing == path);
        excused.for_each(|(_, excused)| self.faults.retain(|fault| fault != excused));
    }

    pub fn complain<E: de::Error>(&mut self, message: Message) -> Result<(), E> {
        self.faults.push(self.document.locate(Problem::new(&self.path, message)));
        if self.faults.len() < MOST_FAULTS { Ok(()) } else { Err(E::custom("")) }
    }

    pub fn complain_of_key<E: de::Error>(&mut self, key: &str, message: Message) -> Result<(), E> {
        // A stray word has no colon after it, and so no place in the outline.
        self.complain(message)?;
        let place = self.document.outline.find(&self.path.join(key)).map(|place| &place.key);
        let word = || {
            self.document
                .tokens
                .iter()
                .map(|token| &token.span)
                .find(|span| self.document.text[(*span).clone()] == *key)
        };
        if let (Some(span), Some(fault)) = (place.or_else(word), self.faults.last_mut()) {
            fault.span = Some(span.clone());
        }
        Ok(())
    }

    /// Puts ron's error into words that say what to do.
    pub fn stopped_by(&mut self, text: &str, error: &ron::error::SpannedError) {
        use ron::Error::*;
        let ScannedText { tokens, outline, .. } = self.document;
        let line = text.split_inclusive('\n').take(error.span.end.line.saturating_sub(1));
        let line_start: usize = line.map(str::len).sum();
        let columns = text[line_start..].chars().take(error.span.end.col.saturating_sub(1));
        let at = line_start + columns.map(char::len_utf8).sum::<usize>();

        let mut code = tokens.iter().filter(|token| token.kind != TokenKind::Comment);
        let last = code.clone().next_back().map_or(0..0, |token| token.span.clone());
        let next = code.find(|token| token.span.end > at).map_or(last.clone(), |t| t.span.clone());
        if let Some(bracket) = outline.unclosed.clone().filter(|_| next == last) {
            let line = text[..bracket.start].matches('\n').count() + 1;
            let message = msg!("syntax-cut-off", bracket = &text[bracket], line);
            self.faults = vec![Fault { span: Some(last), message }];
            return;
        }
        let found = &text[next.clone()];
        let message = match &error.code {
            // The reader stopped itself, and has said why.
            Message(why) if why.is_empty() => return,
            ExpectedComma if found == "(" && text[next.end..].starts_with(')') => {
                msg!("syntax-empty-brackets")
            }
            ExpectedComma => msg!("syntax-comma"),
            ExpectedMapColon => msg!("syntax-colon"),
            TrailingCharacters => msg!("syntax-trailing"),
            InvalidEscape(_) => msg!("syntax-escape"),
            ExpectedDifferentStructName { expected, found } => {
                let problem = Problem::new(&self.path, Problem::unknown_name(found, &[expected]));
                return self.faults.push(self.document.locate(problem));
            }
            ExpectedFloat
            | ExpectedInteger
            | IntegerOutOfBounds
            | ExpectedBoolean
            | ExpectedString
            | ExpectedArray
            | ExpectedMap
            | ExpectedStructLike
            | ExpectedNamedStructLike(_)
            | ExpectedIdentifier
            | SuggestRawIdentifier(_)
            | InvalidValueForType { .. }
            | FloatUnderscore
            | InvalidIntegerDigit { .. }
            | UnderscoreAtBeginning => match self.shape {
                Shape::Text(_) | Shape::Name | Shape::Ref(_) | Shape::Dice | Shape::Formula => {
                    msg!("syntax-unquoted")
                }
                Shape::GameFormula => msg!("syntax-unquoted-expression"),
                shape @ (Shape::Number(_) | Shape::Flag | Shape::Choice(_))
                    if found.starts_with('"') =>
                {
                    msg!("syntax-quoted", refusal = shape.refuse(found))
                }
                shape => shape.refuse(found),
            },
            other => msg!("syntax-other", cause = other.to_string()),
        };
        let message = Problem::new(&self.path, message).describe();
        self.faults.push(Fault { span: Some(next), message });
    }
}
