//! Finds the names of an expression, and takes its dice out to be rolled first.

use strum::VariantArray;

use super::context::{Compiler, Moment, size};
use crate::expression::{DICE, Expression, Function, Name};
use crate::form::{Path, Problem, TextFault, read_game_formula};
use crate::message::{Message, msg};
use crate::rules::game_file::limits::{MOST_DICE, MOST_SIDES};
use crate::rules::game_file::program::{Calc, Quantity, Query, Roll, Slot, Whose};
use crate::rules::game_file::written::Round;

/// Each pair of fighters keeps a table of them. Any more are worked out every time.
const MOST_FIXED: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gives {
    Number,
    /// A number that stops at 0.
    Amount,
    Percent,
    Truth,
}

/// The expression in hand.
struct Draft<'a> {
    text: &'a str,
    rolls: Vec<usize>,
    fault: Option<TextFault>,
}

impl Draft<'_> {
    /// Gives something to stand in the name's place.
    fn refuse(&mut self, name: &Name, cause: Message) -> Expression<Slot> {
        self.fault.get_or_insert(TextFault { span: name.span.clone(), cause });
        Expression::Number(1.0)
    }
}

/// Why its last operation cannot give what is wanted, if it cannot.
fn misfit(expression: &Expression, wanted: Gives) -> Option<Message> {
    let is_truth = match expression {
        Expression::Negative(inner) if wanted == Gives::Amount && inner.operands().is_empty() => {
            return Some(msg!("problem-game-negative"));
        }
        Expression::Number(number)
            if wanted == Gives::Percent && *number > 0.0 && *number < 1.0 =>
        {
            return Some(msg!("problem-game-fraction", number = *number, percent = 100.0 * number));
        }
        Expression::Number(_)
        | Expression::Name(_)
        | Expression::Call(..)
        | Expression::Apply(..) => return None,
        operation => operation.is_condition(),
    };
    (is_truth != (wanted == Gives::Truth)).then(|| msg!("problem-game-wrong-type", is_truth))
}

impl Compiler<'_> {
    pub fn calc(&mut self, path: &Path, text: &str, wanted: Gives) -> Calc {
        let mut draft = Draft { text, rolls: Vec::new(), fault: None };
        let has_sign = TextFault::of_percent_sign(text).err().filter(|_| wanted == Gives::Percent);
        let read = has_sign.map_or_else(|| read_game_formula(text), Err);
        let written = match read {
            Ok(read) => {
                self.problems.extend(misfit(&read, wanted).map(|it| Problem::new(path, it)));
                self.resolve(&read, &mut draft)
            }
            Err(fault) => {
                draft.fault = Some(fault);
                Expression::Number(1.0)
            }
        };
        self.problems.extend(draft.fault.map(|it| Problem::new(path, it.describe(text))));
        Calc { rolls: draft.rolls, ..self.finished(written, text) }
    }

    pub fn optional_calc(
        &mut self,
        path: &Path,
        text: Option<&String>,
        wanted: Gives,
    ) -> Option<Calc> {
        text.map(|text| self.calc(path, text, wanted))
    }

    fn finished(&mut self, written: Expression<Slot>, text: &str) -> Calc {
        self.add_work(size(&written));
        Calc { rolls: Vec::new(), quick: self.quickened(&written), written, text: text.into() }
    }

    fn resolve(&mut self, read: &Expression, draft: &mut Draft<'_>) -> Expression<Slot> {
        match read {
            Expression::Name(name) => match self.slot(&name.text) {
                Ok(slot) => self.summed(slot),
                Err(cause) => draft.refuse(name, cause),
            },
            Expression::Apply(name, values) => self
                .application(name, values, draft)
                .unwrap_or_else(|cause| draft.refuse(name, cause)),
            other => {
                other.with_operands(|it| self.resolve(it, draft)).unwrap_or(Expression::Number(1.0))
            }
        }
    }

    /// Dice that stand where a number does are added up.
    fn summed(&mut self, slot: Slot) -> Expression<Slot> {
        if let Slot::Sum { roll, .. } = slot {
            self.rolls[roll].is_summed = true;
        }
        Expression::Name(slot)
    }

    fn slot(&mut self, name: &str) -> Result<Slot, Message> {
        if let Some(local) = self.place.locals.get(name) {
            return Ok(local.slot.clone());
        }
        if let Some(constant) = name.strip_prefix("rules.") {
            let place = self.constants.iter().position(|it| it == constant);
            return place
                .map(Slot::Constant)
                .ok_or_else(|| Problem::unknown_name(constant, &self.constants));
        }
        let (whose, own) = self.whose(name)?;
        let (slot, moment) = match (self.quantities.get(own), own) {
            (Some(&quantity), _) => {
                self.counts_rounds |= quantity == Quantity::Round;
                self.add_work(self.work_of(quantity) - 1);
                (Slot::Of(whose, quantity), self.moment_of(quantity))
            }
            (None, "score") => (Slot::Score(whose), Moment::Exchanged),
            (None, "margin") if whose == Whose::Own => (Slot::Margin, Moment::Exchanged),
            _ => return Err(self.unknown(own)),
        };
        let has_no_plans =
            moment == Moment::Acting && matches!(self.game.round, Round::Turns { .. });
        match moment {
            _ if moment <= self.place.moment && !has_no_plans => Ok(slot),
            Moment::Exchanged => Err(msg!("problem-game-no-exchange", name)),
            Moment::Acting => Err(msg!("problem-game-no-plan", name)),
            _ => Err(msg!("problem-game-too-early", name)),
        }
    }

    /// Takes `target.` off a name.
    pub fn whose<'n>(&self, name: &'n str) -> Result<(Whose, &'n str), Message> {
        match name.strip_prefix("target.") {
            Some(own) if self.place.has_target => Ok((Whose::Target, own)),
            Some(own) => Err(msg!("problem-game-no-target", own)),
            None => Ok((Whose::Own, name)),
        }
    }

    fn unknown(&self, name: &str) -> Message {
        let (_, last) = name.split_once('.').unwrap_or_default();
        if self.place.cells.iter().any(|it| it == name) {
            msg!("problem-game-unset", name)
        } else if self.constants.iter().any(|it| it == name) {
            msg!("problem-misspelt", found = name, meant = format!("rules.{name}"))
        } else if self.quantities.contains_key(last) && !name.starts_with("planned.") {
            msg!("problem-game-whose", name, last)
        } else {
            Problem::unknown_name(
                name,
                &Vec::from_iter(self.place.locals.keys().chain(self.quantities.keys())),
            )
        }
    }

    fn application(
        &mut self,
        name: &Name,
        values: &[Expression],
        draft: &mut Draft<'_>,
    ) -> Result<Expression<Slot>, Message> {
        let takes = |wanted: usize| {
            (values.len() == wanted).then_some(()).ok_or_else(|| {
                msg!("problem-game-wrong-count", name = &name.text, wanted, count = values.len())
            })
        };
        if let Some(formula) = self.formulas.iter().position(|it| *it == name.text) {
            let written = &self.game.formulas[formula];
            takes(written.inputs.len())?;
            self.add_work(read_game_formula(&written.is).map_or(0, |it| size(&it)));
            let values = values.iter().map(|it| self.resolve(it, draft)).collect();
            return Ok(Expression::Apply(Slot::Formula(self.game.figures.len() + formula), values));
        }
        if name.text == DICE {
            takes(2)?;
            let roll = self.inline_roll(name, values, draft)?;
            return Ok(self.summed(Slot::Sum { cell: self.rolls[roll].cell, roll }));
        }
        let Some(&query) = Query::VARIANTS.iter().find(|it| <&str>::from(**it) == name.text) else {
            let queries = Query::VARIANTS.iter().map(|&it| -> &str { it.into() });
            let own = self.formulas.iter().map(String::as_str).chain([DICE]).chain(queries);
            // A spreadsheet's function may look like one that does something else, so none is guessed.
            let (own, built_in) = (Vec::from_iter(own), Function::ALL.map(|(it, _)| it.name()));
            return Err(match Problem::probably_meant(&name.text, &own) {
                Some(meant) => msg!("problem-misspelt", found = &name.text, meant),
                None => msg!(
                    "problem-formula-unknown-function",
                    found = &name.text,
                    known = [&own[..], &built_in].concat().join(", ")
                ),
            });
        };
        takes(2)?;
        let roll = match &values[0] {
            Expression::Apply(dice, size) if dice.text == DICE && size.len() == 2 => {
                Some(self.inline_roll(dice, size, draft)?)
            }
            Expression::Name(pool) => match self.slot(&pool.text)? {
                Slot::Sum { roll, .. } => Some(roll),
                _ => None,
            },
            _ => None,
        };
        let roll = roll.ok_or_else(|| msg!("problem-game-not-dice", name = &name.text))?;
        let figure = self.resolve(&values[1], draft);
        let known = Some(self.quickened(&figure)).filter(|it| match it {
            Expression::Name(Slot::Fixed(_)) => roll >= self.place.first_aimed_roll,
            other => matches!(other, Expression::Number(_)),
        });
        self.rolls[roll].queries.push((query, known));
        Ok(Expression::Apply(Slot::Query(query, roll), vec![figure]))
    }

    fn inline_roll(
        &mut self,
        name: &Name,
        size: &[Expression],
        draft: &mut Draft<'_>,
    ) -> Result<usize, Message> {
        if !self.place.may_roll {
            return Err(msg!("problem-game-no-dice"));
        }
        let [count, sides] = [&size[0], &size[1]].map(|it| {
            let written = self.resolve(it, draft);
            self.finished(written, draft.text)
        });
        let spelt =
            String::from_iter(draft.text.chars().skip(name.span.start).take(name.span.len()));
        let what = if spelt.eq_ignore_ascii_case(DICE) {
            msg!("game-dice")
        } else {
            Message::literal(&spelt)
        };
        let roll = self.new_roll([count, sides], what, "")?;
        draft.rolls.push(roll);
        Ok(roll)
    }

    /// Dice inside an expression have no `name`.
    pub fn new_roll(
        &mut self,
        [count, sides]: [Calc; 2],
        what: Message,
        name: &str,
    ) -> Result<usize, Message> {
        let [dice, faces] = [&count, &sides].map(Calc::as_number);
        if dice.is_some_and(|it| it > MOST_DICE as f64)
            || faces.is_some_and(|it| !(1.0..=MOST_SIDES as f64).contains(&it))
        {
            return Err(msg!("problem-game-dice-limit", dice = MOST_DICE, sides = MOST_SIDES));
        }
        self.add_work(dice.map_or(MOST_DICE, |it| it as usize));
        let (label, cell) = ((!name.is_empty()).then(|| what.clone()), self.place.new_cell(name));
        let purpose = self.new_purpose(what);
        let plain_size = dice
            .zip(faces)
            .map(<[f64; 2]>::from)
            .filter(|size| size.iter().all(|it| it.fract() == 0.0))
            .map(|size| size.map(|it| it as i32));
        self.rolls.push(Roll {
            count,
            sides,
            plain_size,
            cell,
            purpose,
            label,
            is_summed: false,
            queries: Vec::new(),
        });
        Ok(self.rolls.len() - 1)
    }

    /// The place among the fixed parts of what a local name is sure to hold.
    fn fixed_local(&self, slot: &Slot) -> Option<usize> {
        self.place.locals.values().find(|it| it.slot == *slot)?.fixed
    }

    fn quickened(&mut self, written: &Expression<Slot>) -> Expression<Slot> {
        let is_fixed = |slot: &&Slot| match slot {
            Slot::Of(_, quantity) => self.is_fixed(*quantity),
            Slot::Constant(_) | Slot::Formula(_) => true,
            other => self.fixed_local(other).is_some(),
        };
        // The tables are filled from the pools' sizes, and so come later than those.
        let is_looked_up = self.place.moment >= Moment::Choosing
            && self.fixed.len() < MOST_FIXED
            && !matches!(written, Expression::Number(_))
            && written.names().iter().all(is_fixed);
        if is_looked_up {
            let Ok(part) = written.try_map::<_, std::convert::Infallible>(&mut |slot, _| {
                Ok(self.fixed_local(slot).map_or_else(|| slot.clone(), Slot::Fixed))
            });
            let place = self.fixed.iter().position(|it| *it == part).unwrap_or_else(|| {
                self.fixed.push(part);
                self.fixed.len() - 1
            });
            return Expression::Name(Slot::Fixed(place));
        }
        match written {
            Expression::Apply(function, values) => Expression::Apply(
                function.clone(),
                values.iter().map(|it| self.quickened(it)).collect(),
            ),
            other => other.with_operands(|it| self.quickened(it)).unwrap_or_else(|| other.clone()),
        }
    }
}

impl Calc {
    /// If it is a plain number.
    pub fn as_number(&self) -> Option<f64> {
        if let Expression::Number(number) = self.written { Some(number) } else { None }
    }
}
