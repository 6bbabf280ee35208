//! A text, scanned.

use super::Fault;
use super::outline::Outline;
use super::tokens::{self, Token, TokenKind, bare_name};
use crate::form::{Path, Problem};
use crate::message::msg;

/// A text, and where each of its fields stands.
pub struct ScannedText<'a> {
    pub(super) text: &'a str,
    pub(super) tokens: Vec<Token>,
    pub(super) outline: Outline,
}

impl<'a> ScannedText<'a> {
    pub fn scan(text: &'a str) -> Result<ScannedText<'a>, Fault> {
        let tokens = tokens::scan(text);
        if tokens.iter().all(|token| token.kind == TokenKind::Comment) {
            return Err(Fault { span: None, message: msg!("syntax-empty") });
        }
        let outline = Outline::of(text, &tokens)?;
        Ok(ScannedText { text, tokens, outline })
    }

    pub fn has_comments(&self) -> bool {
        self.tokens.iter().any(|token| token.kind == TokenKind::Comment)
    }

    /// The first token of a field's value.
    pub fn peek(&self, path: &str) -> Option<&'a str> {
        self.text.get(self.span_of(path)?).map(bare_name)
    }

    /// To be asked first of all, because a newer file may be wrong in every other way too.
    pub fn refuse_newer_than(&self, known: i32) -> Result<(), Fault> {
        let version = self.peek("version").and_then(|version| version.parse::<f64>().ok());
        let refusal = |found| {
            Err(self.locate(Problem::at("version", msg!("problem-newer-version", found, known))))
        };
        version.filter(|&version| version > f64::from(known)).map_or(Ok(()), refusal)
    }

    /// The bytes of the first token of a field's value.
    pub fn span_of(&self, path: &str) -> Option<std::ops::Range<usize>> {
        Some(self.outline.find(&Path::parse(path))?.value.clone())
    }

    /// The value of a field that holds text.
    pub fn text_at(&self, path: &str) -> Option<String> {
        ron::from_str(self.tokens_at(&Path::parse(path)).next()?).ok()
    }

    /// The tokens from the start of a field's value on.
    pub(super) fn tokens_at(&self, path: &Path) -> impl Iterator<Item = &'a str> + use<'_, 'a> {
        let start = self.outline.find(path).map_or(self.text.len(), |place| place.value.start);
        let tokens = &self.tokens[self.tokens.partition_point(|token| token.span.start < start)..];
        let code = tokens.iter().filter(|token| token.kind != TokenKind::Comment);
        code.map(|token| &self.text[token.span.clone()])
    }

    /// Places a problem at its field, or else at the nearest field around it.
    pub fn locate(&self, problem: Problem) -> Fault {
        let around = std::iter::successors(Some(problem.path.clone()), Path::parent);
        let place = around.filter_map(|path| self.outline.find(&path)).next();
        Fault { span: place.map(|place| place.value.clone()), message: problem.describe() }
    }
}
