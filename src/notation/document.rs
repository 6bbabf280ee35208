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
        self.text.get(self.outline.find(&Path::parse(path))?.value.clone()).map(bare_name)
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
