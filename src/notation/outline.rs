//! The way from a field's path back to its place in the text.

use std::collections::HashMap;
use std::ops::Range;

use super::Fault;
use super::tokens::{Token, TokenKind, bare_name, with_thousands};
use crate::form::Path;
use crate::message::{Message, msg};

const DEEPEST: usize = 32;
/// No list may be longer, and places for millions of items would fill the memory.
const MOST_ITEMS: usize = 10_000;
const WRONG_QUOTES: &str = "“”„«»‘’'";

pub struct Place {
    pub key: Range<usize>,
    /// The value's first token.
    pub value: Range<usize>,
}

pub struct Outline {
    /// A repeated key keeps its last place, which is the one to complain of.
    places: HashMap<Path, Place>,
    /// The innermost bracket that the text leaves open.
    pub unclosed: Option<Range<usize>>,
}

struct Bracket {
    span: Range<usize>,
    /// The length of the path to the value that it encloses.
    depth: usize,
    /// In a list, the index of the next item.
    items: Option<usize>,
}

impl Outline {
    pub fn find(&self, path: &Path) -> Option<&Place> {
        self.places.get(path)
    }

    /// Also catches the slips that ron would report in riddles.
    pub fn of(text: &str, tokens: &[Token]) -> Result<Outline, Fault> {
        let skipped =
            |token: &&Token| matches!(token.kind, TokenKind::Comment | TokenKind::Attribute);
        let tokens: Vec<_> = tokens.iter().filter(|token| !skipped(token)).collect();
        let (mut places, mut path) = (HashMap::new(), Path::default());
        let mut open: Vec<Bracket> = Vec::new();
        let mut place = |path: &Path, key: &Token, value: &Token| {
            places.insert(path.clone(), Place { key: key.span.clone(), value: value.span.clone() });
        };
        for (index, &token) in tokens.iter().enumerate() {
            let ahead = |by: usize| tokens.get(index + by).copied();
            let behind = index.checked_sub(1).map(|index| tokens[index].kind);
            let fault = |span, message: Message| Err(Fault { span: Some(span), message });
            let starts_item = matches!(behind, Some(TokenKind::Sign('[' | '(' | '{' | ',')));
            match open.last_mut() {
                None if index == 0 => place(&path, token, token),
                Some(Bracket { depth, items: Some(next), .. }) if starts_item => {
                    path.0.truncate(*depth);
                    path.0.push(next.to_string());
                    *next += 1;
                    if *next <= MOST_ITEMS {
                        place(&path, token, token);
                    }
                }
                Some(Bracket { depth, .. })
                    if starts_item
                        && ahead(1).is_some_and(|next| next.kind == TokenKind::Sign(':')) =>
                {
                    path.0.truncate(*depth);
                    path.0.push(bare_name(&text[token.span.clone()]).chars().take(64).collect());
                    place(&path, token, ahead(2).unwrap_or(token));
                }
                _ => {}
            }
            let source = &text[token.span.clone()];
            // serde writes a list of a fixed length as a tuple: brackets with no name and no keys.
            let is_tuple = || {
                behind != Some(TokenKind::Word)
                    && ahead(2).is_some_and(|it| it.kind != TokenKind::Sign(':'))
            };
            let in_list = open.last().is_some_and(|bracket| bracket.items.is_some());
            match token.kind {
                TokenKind::Sign('(' | '[' | '{') if open.len() == DEEPEST => {
                    return fault(token.span.clone(), msg!("syntax-too-deep", most = DEEPEST));
                }
                TokenKind::Sign(sign @ ('(' | '[' | '{')) => open.push(Bracket {
                    span: token.span.clone(),
                    depth: path.0.len(),
                    items: (sign == '[' || sign == '(' && is_tuple()).then_some(0),
                }),
                TokenKind::Sign(')' | ']' | '}') => drop(open.pop()),
                TokenKind::Sign(sign) if WRONG_QUOTES.contains(sign) => {
                    return fault(token.span.clone(), msg!("syntax-quotes", found = source));
                }
                TokenKind::Sign('−' | '–') => {
                    return fault(token.span.clone(), msg!("syntax-minus", found = source));
                }
                TokenKind::Sign('%') => return fault(token.span.clone(), msg!("syntax-percent")),
                TokenKind::Word if in_list => {
                    let span = token.span.start
                        ..token.span.start
                            + with_thousands(&text[token.span.start..], source.len());
                    if span != token.span {
                        let found = String::from_iter(text[span.clone()].chars().take(40));
                        return fault(span, msg!("syntax-spaced-number", found));
                    }
                }
                TokenKind::Word if matches!(behind, Some(TokenKind::Sign(':' | '('))) => {
                    if let Some(span) = decimal_comma(text, token, ahead(2)) {
                        return fault(span.clone(), Fault::comma_in(&text[span]));
                    }
                }
                _ => {}
            }
        }
        Ok(Outline { places, unclosed: open.pop().map(|bracket| bracket.span) })
    }
}

fn decimal_comma(text: &str, whole: &Token, fraction: Option<&Token>) -> Option<Range<usize>> {
    let span = whole.span.start..fraction?.span.end;
    let (before, after) = text[span.clone()].trim_start_matches('-').split_once(',')?;
    let is_number =
        |part: &str| (1..20).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_digit());
    (is_number(before) && is_number(after)).then_some(span)
}
