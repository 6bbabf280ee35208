//! Splits RON into tokens. ron itself does the parsing, but it keeps no positions.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a number.
    Word,
    Text,
    Comment,
    /// A part of `#![enable(…)]`.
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
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
}

pub fn scan(text: &str) -> Vec<Token> {
    let (mut tokens, mut start, mut in_attribute) = (Vec::<Token>::new(), 0, false);
    while let Some(first) = text[start..].chars().next() {
        if is_blank(first) {
            start += first.len_utf8();
            continue;
        }
        let rest = &text[start..];
        let (mut kind, mut length) = token(rest, first);
        match kind {
            TokenKind::Comment => {}
            TokenKind::Sign('#') if !opens_attribute(rest) => {
                (kind, length) = (TokenKind::Comment, rest.find('\n').unwrap_or(rest.len()));
            }
            _ if in_attribute || first == '#' => {
                (kind, in_attribute) = (TokenKind::Attribute, first != ']');
            }
            // Elsewhere, as in `[100 200]`, a comma may be missing.
            TokenKind::Word if tokens.last().is_some_and(|it| it.kind == TokenKind::Sign(':')) => {
                length = with_thousands(rest, length);
            }
            _ => {}
        }
        tokens.push(Token { kind, span: start..start + length });
        start += length;
    }
    tokens
}

/// Any other `#` starts a note. Spaces and comments may stand inside `#![`.
fn opens_attribute(mut rest: &str) -> bool {
    "#![".chars().all(|sign| {
        rest = rest.trim_start_matches(is_blank);
        while rest.starts_with("//") || rest.starts_with("/*") {
            rest = rest[token(rest, '/').1..].trim_start_matches(is_blank);
        }
        rest.strip_prefix(sign).map(|after| rest = after).is_some()
    })
}

/// The length of `1 000 000`, given that of its first word.
pub fn with_thousands(text: &str, mut length: usize) -> usize {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let mut group = text[..length].trim_start_matches('-');
    while (1..=3).contains(&group.len())
        && is_digits(group)
        && let Some(next) = text[length..].strip_prefix([' ', '\u{a0}', '\u{2009}', '\u{202f}'])
        && next.bytes().take_while(u8::is_ascii_digit).count() == 3
    {
        group = &next[..word_length(next)];
        length = text.len() - next.len() + group.len();
    }
    length
}

fn in_word(c: char) -> bool {
    c.is_alphanumeric() || "_.+-".contains(c)
}

fn word_length(rest: &str) -> usize {
    rest.find(|c| !in_word(c)).unwrap_or(rest.len())
}

/// A name without its quotes, or without the `r#` of a raw identifier.
pub fn bare_name(token: &str) -> &str {
    token.strip_prefix("r#").unwrap_or(token).trim_matches('"')
}

fn token(rest: &str, first: char) -> (TokenKind, usize) {
    let through = |from: usize, end: &str| {
        rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
    };
    if rest.starts_with("//") {
        (TokenKind::Comment, through(0, "\n"))
    } else if rest.starts_with("/*") {
        (TokenKind::Comment, block_comment(rest))
    } else if first == '"' {
        (TokenKind::Text, string(rest))
    } else if let Some(hashes) = raw_string_hashes(rest) {
        (TokenKind::Text, through(hashes + 2, &format!("\"{}", "#".repeat(hashes))))
    } else if let Some(name) = rest.strip_prefix("r#") {
        (TokenKind::Word, 2 + word_length(name))
    } else if in_word(first) {
        (TokenKind::Word, word_length(rest))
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

/// The text with what people write and ron refuses made plain. Every byte keeps its place.
pub fn as_plain_ron(text: &str, tokens: &[Token]) -> String {
    let mut plain = String::with_capacity(text.len());
    let blank = |plain: &mut String, text: &str| {
        plain.extend(text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    };
    for (index, token) in tokens.iter().enumerate() {
        let (gap, source) = (&text[plain.len()..token.span.start], &text[token.span.clone()]);
        blank(&mut plain, gap);
        let is_key = || tokens.get(index + 1).is_some_and(|next| next.kind == TokenKind::Sign(':'));
        let is_name = || bare_name(source).chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        match token.kind {
            TokenKind::Comment if !source.starts_with("/*") => blank(&mut plain, source),
            TokenKind::Text if is_key() && is_name() => plain += &source.replace('"', " "),
            TokenKind::Word
                if source.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) =>
            {
                // `0.1f32` means 0.1, and not the nearest f32.
                let digits = source.strip_suffix("f32").filter(|_| !source.contains('x'));
                let digits = digits.unwrap_or(source);
                for c in digits.chars() {
                    match is_blank(c) {
                        true => plain.extend(std::iter::repeat_n('_', c.len_utf8())),
                        false => plain.push(c),
                    }
                }
                blank(&mut plain, &source[digits.len()..]);
            }
            _ => plain += source,
        }
    }
    let end = &text[plain.len()..];
    blank(&mut plain, end);
    plain
}
