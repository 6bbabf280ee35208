//! Reads an expression.

use std::ops::Range;

use super::fault::{Fault, Mistake};
use super::function::Function;
use super::tokens::{Token, tokens};
use super::tree::{Binding, Expression, Name, Operator};

/// In characters.
pub const LONGEST: usize = 2000;
/// How many brackets, functions, powers and leading signs may be open at once.
pub const DEEPEST: usize = 32;

/// The function that `2d6` is short for.
pub const DICE: &str = "dice";

pub fn parse(text: &str) -> Result<Expression, Fault> {
    read(text, false)
}

/// With dice, and with any function that the language lacks left to the game.
pub fn parse_in_game(text: &str) -> Result<Expression, Fault> {
    read(text, true)
}

fn read(text: &str, is_in_game: bool) -> Result<Expression, Fault> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(Mistake::TooLong.at(LONGEST..LONGEST + 1));
    }
    let mut parser = Parser { tokens: tokens(text, is_in_game)?, at: 0, depth: 0, is_in_game };
    // A spreadsheet's formula starts with one.
    parser.take(&Token::Operator(Operator::Equal));
    if *parser.token() == Token::End {
        return Err(Mistake::Empty.at(parser.span()));
    }
    let expression = parser.expression(Binding::Or)?;
    match parser.token() {
        Token::End => Ok(expression),
        _ => Err(parser.out_of_place()),
    }
}

/// Whether an expression could use this word as a name.
pub fn is_a_name(word: &str) -> bool {
    let is_one_word = word.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_one_word && matches!(parse(word), Ok(Expression::Name(_)))
}

struct Parser {
    tokens: Vec<(Token, Range<usize>)>,
    at: usize,
    depth: usize,
    is_in_game: bool,
}

/// What stands between a function's brackets.
struct Values {
    all: Vec<Expression>,
    /// The places of the commas that have a digit on each side, and of the values before them.
    tight_commas: Vec<(Range<usize>, usize)>,
}

impl Parser {
    fn token(&self) -> &Token {
        &self.tokens[self.at].0
    }

    fn span(&self) -> Range<usize> {
        self.tokens[self.at].1.clone()
    }

    fn take(&mut self, token: &Token) -> bool {
        let is_next = self.token() == token;
        self.at += usize::from(is_next);
        is_next
    }

    /// The fault of the token that follows a whole expression.
    fn out_of_place(&self) -> Fault {
        match (&self.tokens[self.at - 1], self.token()) {
            (_, Token::Close) => Mistake::Unopened.at(self.span()),
            (_, Token::Comma { .. }) => Mistake::StrayComma.at(self.span()),
            (_, Token::Dice(..)) => Mistake::Dice.at(self.span()),
            ((Token::Percent, span), _) => Mistake::Remainder.at(span.clone()),
            _ => Mistake::MissingOperator.at(self.span()),
        }
    }

    /// Reads what the last token has opened.
    fn nested(&mut self, loosest: Binding) -> Result<Expression, Fault> {
        if self.depth == DEEPEST {
            return Err(Mistake::TooDeep.at(self.tokens[self.at - 1].1.clone()));
        }
        self.depth += 1;
        let inner = self.expression(loosest);
        self.depth -= 1;
        inner
    }

    /// Reads on while the operators bind at least as tightly as `loosest`.
    fn expression(&mut self, loosest: Binding) -> Result<Expression, Fault> {
        let mut left = self.operand()?;
        let mut has_compared = false;
        while let Token::Operator(operator) = *self.token()
            && operator.binding() >= loosest
        {
            let compares = operator.binding() == Binding::Comparison;
            if compares && has_compared {
                return Err(Mistake::ChainedComparison.at(self.span()));
            }
            has_compared = compares;
            self.at += 1;
            let [_, binding] = operator.operand_bindings();
            let right = match operator {
                Operator::Power => self.nested(binding)?,
                _ => self.expression(binding)?,
            };
            left = Expression::binary(operator, left, right);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expression, Fault> {
        let (token, span) = self.tokens[self.at].clone();
        let is_called = self.tokens.get(self.at + 1).is_some_and(|(next, _)| *next == Token::Open);
        self.at += 1;
        let atom = match token {
            Token::Operator(Operator::Subtract) => {
                return Ok(Expression::Negative(self.nested(Binding::Negative)?.into()));
            }
            Token::Operator(Operator::Add) => return self.nested(Binding::Negative),
            // As a function, it takes only what is in its brackets: `not(x) * 5`.
            Token::Not if is_called => Expression::Not(self.bracketed()?.into()),
            Token::Not => return Ok(Expression::Not(self.nested(Binding::Not)?.into())),
            Token::Number(number) => Expression::Number(number),
            Token::Dice(count, sides) => Expression::Apply(
                Name { text: DICE.into(), span },
                [count, sides].map(Expression::Number).into(),
            ),
            Token::Name(text)
                if is_called && self.is_in_game && Function::named(&text).is_none() =>
            {
                Expression::Apply(Name { text, span }, self.values()?.all)
            }
            Token::Name(name) if is_called => self.call(&name, span)?,
            Token::Name(text) => Expression::Name(Name { text, span }),
            Token::Operator(operator @ (Operator::And | Operator::Or)) if is_called => {
                let joined = |left, right| Expression::binary(operator, left, right);
                let all = self.values()?.all.into_iter().reduce(joined);
                all.ok_or_else(|| Mistake::MissingValue.at(span))?
            }
            Token::Open => {
                self.at -= 1;
                self.bracketed()?
            }
            _ => return Err(Mistake::MissingValue.at(span)),
        };
        Ok(if self.take(&Token::Percent) { Expression::Percent(atom.into()) } else { atom })
    }

    fn bracketed(&mut self) -> Result<Expression, Fault> {
        let open = self.span();
        self.at += 1;
        let inner = self.nested(Binding::Or)?;
        self.close(open).map(|()| inner)
    }

    fn close(&mut self, open: Range<usize>) -> Result<(), Fault> {
        match self.token() {
            Token::End => Err(Mistake::Unclosed.at(open)),
            Token::Close => {
                self.at += 1;
                Ok(())
            }
            _ => Err(self.out_of_place()),
        }
    }

    fn values(&mut self) -> Result<Values, Fault> {
        let open = self.span();
        self.at += 1;
        let mut values = Values { all: Vec::new(), tight_commas: Vec::new() };
        let mut has_more = *self.token() != Token::Close;
        while has_more {
            values.all.push(self.nested(Binding::Or)?);
            if self.take(&Token::Comma { tight: true }) {
                let digits = self.tokens[self.at - 2].1.start..self.span().end;
                values.tight_commas.push((digits, values.all.len() - 1));
            } else {
                has_more = self.take(&Token::Comma { tight: false });
            }
        }
        self.close(open).map(|()| values)
    }

    fn call(&mut self, name: &str, span: Range<usize>) -> Result<Expression, Fault> {
        let function =
            Function::named(name).ok_or_else(|| Mistake::UnknownFunction.at(span.clone()))?;
        let values = self.values()?;
        if let Some(digits) = values.likely_decimal_comma(function) {
            return Err(Mistake::AmbiguousComma.at(digits));
        }
        if !function.takes(values.all.len()) {
            return Err(Mistake::WrongCount(function, values.all.len()).at(span));
        }
        Ok(Expression::Call(function, values.all))
    }
}

impl Values {
    /// `max(0, force * 0,5)` must not pass as three values, while `max(1,2,3)` is three.
    fn likely_decimal_comma(&self, function: Function) -> Option<Range<usize>> {
        let count = self.all.len();
        let has_no_choice = count <= function.fewest_values();
        if has_no_choice || (function.reads_a_table() && function.takes(count)) {
            return None;
        }
        let all_look_odd = self.tight_commas.len() < count - 1 || function.fewest_values() == 1;
        let ends_a_sum = |before: usize| matches!(self.all[before], Expression::Binary(..));
        let likely = self.tight_commas.iter().find(|(_, before)| ends_a_sum(*before));
        likely.or(self.tight_commas.first().filter(|_| all_look_odd)).map(|(span, _)| span.clone())
    }
}
