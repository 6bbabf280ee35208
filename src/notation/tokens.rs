//! Splits RON into tokens. ron itself does the parsing, but it keeps no positions.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a number.
    Word,
    Text,
    Comment,
    /// `#![enable(…)]`
    Attribute,
    Sign(char),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Range<usize>,
}

/// Spaces that word processors and chats leave behind, which ron does not take for spaces.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

pub fn scan(text: &str) -> Vec<Token> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while let Some(first) = text[start..].chars().next() {
        if is_blank(first) {
            start += first.len_utf8();
            continue;
        }
        let (kind, length) = token(&text[start..], first);
        tokens.push(Token { kind, span: start..start + length });
        start += length;
    }
    tokens
}

fn token(rest: &str, first: char) -> (TokenKind, usize) {
    let in_word = |c: char| c.is_alphanumeric() || "_.+-".contains(c);
    let through = |from: usize, end: &str| {
        rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
    };
    if rest.starts_with("//") {
        (TokenKind::Comment, through(0, "\n"))
    } else if rest.starts_with("/*") {
        (TokenKind::Comment, block_comment(rest))
    } else if rest.starts_with("#!") {
        (TokenKind::Attribute, through(0, "]"))
    } else if first == '"' {
        (TokenKind::Text, string(rest))
    } else if let Some(hashes) = raw_string_hashes(rest) {
        (TokenKind::Text, through(hashes + 2, &format!("\"{}", "#".repeat(hashes))))
    } else if in_word(first) {
        (TokenKind::Word, rest.find(|c| !in_word(c)).unwrap_or(rest.len()))
    } else {
        (TokenKind::Sign(first), first.len_utf8())
    }
}

fn raw_string_hashes(rest: &str) -> Option<usize> {
    let after = rest.strip_prefix('r')?;
    let bare = after.trim_start_matches('#');
    bare.starts_with('"').then_some(after.len() - bare.len())
}

fn string(rest: &str) -> usize {
    let mut bytes = rest.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => return at + 1,
            _ => {}
        }
    }
    rest.len()
}

/// Block comments nest.
fn block_comment(rest: &str) -> usize {
    let (bytes, mut depth, mut at) = (rest.as_bytes(), 0, 0);
    while at + 1 < bytes.len() {
        match &bytes[at..at + 2] {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return at + 2,
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    rest.len()
}

/// The text with odd spaces between tokens made plain. Every byte keeps its place.
pub fn with_plain_spaces(text: &str, tokens: &[Token]) -> String {
    let mut plain = String::with_capacity(text.len());
    let end = Token { kind: TokenKind::Comment, span: text.len()..text.len() };
    for token in tokens.iter().chain([&end]) {
        let gap = text[plain.len()..token.span.start].bytes();
        plain.extend(gap.map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        plain.push_str(&text[token.span.clone()]);
    }
    plain
}
