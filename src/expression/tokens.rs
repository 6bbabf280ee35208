//! Cuts a text into numbers, names and signs, as people type them.

use std::ops::Range;

use super::fault::{Fault, Mistake};
use super::tree::Operator;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Number(f64),
    Name(String),
    /// How many, and their sides.
    Dice(f64, f64),
    Operator(Operator),
    Not,
    Percent,
    Open,
    Close,
    /// It parts a function's values. One that is `tight` has a digit on each side, as in `0,5`.
    Comma {
        tight: bool,
    },
    End,
}

/// The longer spellings come first.
const SIGNS: &[(&[&str], Token)] = &[
    (&["<=", "≤"], Token::Operator(Operator::AtMost)),
    (&[">=", "≥"], Token::Operator(Operator::AtLeast)),
    (&["<>", "!=", "≠"], Token::Operator(Operator::Unequal)),
    (&["==", "="], Token::Operator(Operator::Equal)),
    (&["<"], Token::Operator(Operator::Below)),
    (&[">"], Token::Operator(Operator::Above)),
    (&["**", "^"], Token::Operator(Operator::Power)),
    (&["*", "×", "·", "⋅"], Token::Operator(Operator::Multiply)),
    (&["/", "÷"], Token::Operator(Operator::Divide)),
    (&["+"], Token::Operator(Operator::Add)),
    (&["-", "−", "–", "—"], Token::Operator(Operator::Subtract)),
    (&["&&"], Token::Operator(Operator::And)),
    (&["||"], Token::Operator(Operator::Or)),
    (&["!"], Token::Not),
    (&["%"], Token::Percent),
    (&["("], Token::Open),
    (&[")"], Token::Close),
    (&[",", ";"], Token::Comma { tight: false }),
];

fn word(text: String) -> Token {
    match text.as_str() {
        "and" | "и" => Token::Operator(Operator::And),
        "or" | "или" => Token::Operator(Operator::Or),
        "not" | "не" => Token::Not,
        "true" | "истина" => Token::Number(1.0),
        "false" | "ложь" => Token::Number(0.0),
        _ => Token::Name(text),
    }
}

const DIE_LETTERS: &str = "dDдДкК";

/// `2d6`, or `d6`.
fn dice(text: &str) -> Option<Token> {
    let (count, sides) = text.split_once(|c| DIE_LETTERS.contains(c))?;
    let count: u32 = if count.is_empty() { 1 } else { count.parse().ok()? };
    Some(Token::Dice(count.into(), sides.parse::<u32>().ok()?.into()))
}

fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

struct Scanner {
    text: Vec<char>,
    at: usize,
    /// Where `;` parts values, a comma is free to be a decimal one.
    has_semicolons: bool,
    has_dice: bool,
    /// For each bracket that is open, whether it is a function's.
    brackets: Vec<bool>,
    tokens: Vec<(Token, Range<usize>)>,
}

/// The last is [`Token::End`].
pub(super) fn tokens(text: &str, has_dice: bool) -> Result<Vec<(Token, Range<usize>)>, Fault> {
    let mut scanner = Scanner {
        text: text.chars().collect(),
        at: 0,
        has_semicolons: text.contains(';'),
        has_dice,
        brackets: Vec::new(),
        tokens: Vec::new(),
    };
    loop {
        scanner.skip(char::is_whitespace);
        let start = scanner.at;
        let token = scanner.token()?;
        let is_last = token == Token::End;
        scanner.tokens.push((token, start..scanner.at));
        if is_last {
            return Ok(scanner.tokens);
        }
    }
}

impl Scanner {
    fn ahead(&self, by: usize, is: impl Fn(char) -> bool) -> bool {
        self.text.get(self.at + by).is_some_and(|&c| is(c))
    }

    fn digit_ahead(&self, by: usize) -> bool {
        self.ahead(by, |c| c.is_ascii_digit())
    }

    fn skip(&mut self, is: impl Fn(char) -> bool) -> usize {
        let count = self.text[self.at..].iter().take_while(|&&c| is(c)).count();
        self.at += count;
        count
    }

    fn since(&self, start: usize) -> String {
        self.text[start..self.at].iter().collect()
    }

    fn token(&mut self) -> Result<Token, Fault> {
        match self.text.get(self.at) {
            None => Ok(Token::End),
            Some('0'..='9') => self.number(),
            Some('.') if self.digit_ahead(1) => self.number(),
            Some(c) if c.is_alphabetic() || *c == '_' => Ok(self.name()),
            Some(_) => self.sign(),
        }
    }

    fn number(&mut self) -> Result<Token, Fault> {
        let start = self.at;
        let whole_digits = self.skip(|c| c.is_ascii_digit());
        let parts_values = !self.has_semicolons && self.brackets.last() == Some(&true);
        let has_comma = self.ahead(0, |c| c == ',') && self.digit_ahead(1) && !parts_values;
        if has_comma || self.ahead(0, |c| c == '.') {
            self.at += 1;
            let decimals = self.skip(|c| c.is_ascii_digit());
            let may_be_thousands = decimals == 3 && whole_digits <= 3 && self.text[start] != '0';
            if has_comma && may_be_thousands && !self.has_semicolons {
                return Err(Mistake::AmbiguousComma.at(start..self.at));
            }
        }
        let sign = usize::from(self.ahead(1, |c| c == '-' || c == '+'));
        if self.ahead(0, |c| c == 'e' || c == 'E') && self.digit_ahead(1 + sign) {
            self.at += 1 + sign;
            self.skip(|c| c.is_ascii_digit());
        }
        if self.ahead(0, |c| DIE_LETTERS.contains(c)) && self.digit_ahead(1) {
            self.skip(is_in_a_name);
            let dice = dice(&self.since(start)).filter(|_| self.has_dice);
            return dice.ok_or_else(|| Mistake::Dice.at(start..self.at));
        }
        if self.ahead(0, |c| c == '.') {
            self.skip(|c| c == '.' || c.is_ascii_digit());
        }
        let number = self.since(start).replace(',', ".").parse::<f64>().ok();
        let number = number.filter(|it| it.is_finite());
        number.map(Token::Number).ok_or_else(|| Mistake::BadNumber.at(start..self.at))
    }

    /// `weapons[0].power` is `weapons.0.power`.
    fn name(&mut self) -> Token {
        let start = self.at;
        loop {
            self.skip(is_in_a_name);
            let digits = (1..).take_while(|&by| self.digit_ahead(by)).count();
            if self.ahead(0, |c| c == '[') && digits > 0 && self.ahead(digits + 1, |c| c == ']') {
                self.at += digits + 2;
            } else if self.ahead(0, |c| c == '.') && self.ahead(1, is_in_a_name) {
                self.at += 1;
            } else {
                let text = self.since(start).replace('[', ".").replace(']', "").to_lowercase();
                return dice(&text).filter(|_| self.has_dice).unwrap_or_else(|| word(text));
            }
        }
    }

    fn sign(&mut self) -> Result<Token, Fault> {
        let stands_here =
            |sign: &&&str| sign.chars().enumerate().all(|(by, c)| self.ahead(by, |it| it == c));
        let (sign, token) = SIGNS
            .iter()
            .find_map(|(signs, token)| Some((*signs.iter().find(stands_here)?, token.clone())))
            .ok_or_else(|| Mistake::StrayCharacter.at(self.at..self.at + 1))?;
        self.at += sign.chars().count();
        match token {
            Token::Open => {
                let last = self.tokens.last().map(|(token, _)| token);
                let is_call = matches!(
                    last,
                    Some(Token::Name(_) | Token::Operator(Operator::And | Operator::Or))
                );
                self.brackets.push(is_call);
            }
            Token::Close => drop(self.brackets.pop()),
            Token::Comma { .. } if sign == "," && self.digit_ahead(0) => {
                let tight = self.tokens.last().is_some_and(|(_, span)| {
                    span.end + 1 == self.at
                        && self.text[span.clone()].iter().all(char::is_ascii_digit)
                });
                return Ok(Token::Comma { tight });
            }
            _ => {}
        }
        Ok(token)
    }
}
