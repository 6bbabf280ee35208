//! One declaration as Rust. Each operation is the one that the interpreter does, in the same order.

use crate::declaration::Declaration;
use crate::expression::{Expression, Function, Name, Operator, parse};
use crate::kinds::{Gives, Input};

const DOES: &str = "crate::expression::arithmetic";

/// A method that takes the inputs, and a constant with the formula's `number`.
pub fn of(declaration: &Declaration, number: usize) -> Result<String, String> {
    let Declaration { name, gives, inputs, least, most, is, .. } = declaration;
    let compile = |text: &str| {
        let expression = parse(text).map_err(|fault| format!("{fault:?}"))?;
        Compiler { inputs, text }.number(&expression)
    };
    let mut value = compile(is)?;
    for (limit, pick) in [(least, "max"), (most, "min")] {
        if let Some(limit) = limit {
            value = format!("{DOES}::{pick}({value}, {})", compile(limit)?);
        }
    }
    // A built-in whole formula does its own rounding.
    let (kind, result) = match gives {
        Gives::Number | Gives::Chance => ("f64", "value"),
        Gives::Whole => ("i32", "value as i32"),
        Gives::Truth => ("bool", "value != 0.0"),
    };
    let each =
        |write: fn(&str) -> String| String::from_iter(inputs.iter().map(|it| write(it.name())));
    let parameters = each(|name| format!(", {name}: impl Into<f64>"));
    let (names, numbers) =
        (each(|name| format!("{name}, ")), each(|name| format!("{name}.into(), ")));
    let (count, constant) = (inputs.len(), name.to_uppercase());
    Ok(format!(
        "    #[allow(dead_code)]
    pub const {constant}: usize = {number};

    #[inline(always)]
    pub fn {name}(&self{parameters})
        -> Result<crate::formula::Worked<'_, {kind}, {count}>, crate::formula::Failure>
    {{
        let [{names}]: [f64; {count}] = [{numbers}];
        let is_sound = std::cell::Cell::new(true);
        let value = {value};
        let value = self.formulas.settle({number}, [{names}], value, || is_sound.get())?;
        Ok(crate::formula::Worked::new({result}, {number}, [{names}], &self.formulas))
    }}

"
    ))
}

struct Compiler<'a> {
    inputs: &'a [Input<String>],
    text: &'a str,
}

impl Compiler<'_> {
    /// `rules.curve.0` is `self.curve[0]`, and `rules.vats.First` asks which option is chosen.
    fn place(&self, name: &Name) -> Result<String, String> {
        if self.inputs.iter().any(|input| input.name() == name.text) {
            return Ok(name.text.clone());
        }
        let written =
            String::from_iter(self.text.chars().take(name.span.end).skip(name.span.start));
        let path = written.strip_prefix("rules.").ok_or(format!("unknown name {written}"))?;
        Ok(path.split('.').fold("self".into(), |place, part| match part.chars().next() {
            Some('0'..='9') => format!("{place}[{part}]"),
            Some('A'..='Z') => format!("(<&str>::from({place}) == {part:?})"),
            _ => format!("{place}.{part}"),
        }))
    }

    fn truth(&self, expression: &Expression) -> Result<String, String> {
        Ok(format!("({} != 0.0)", self.number(expression)?))
    }

    fn number(&self, expression: &Expression) -> Result<String, String> {
        Ok(match expression {
            Expression::Number(number) => format!("{number:?}_f64"),
            Expression::Name(name) => format!("f64::from({})", self.place(name)?),
            Expression::Negative(inner) => format!("(-{})", self.number(inner)?),
            Expression::Not(inner) => format!("f64::from(!{})", self.truth(inner)?),
            Expression::Percent(inner) => format!("({} / 100.0)", self.number(inner)?),
            Expression::Binary(operator, operands) => self.operation(*operator, operands)?,
            Expression::Call(function, values) => self.call(*function, values)?,
            Expression::Apply(name, _) => return Err(format!("unknown function {}", name.text)),
        })
    }

    fn operation(
        &self,
        operator: Operator,
        [left, right]: &[Expression; 2],
    ) -> Result<String, String> {
        let (a, b) = (self.number(left)?, self.number(right)?);
        Ok(match operator {
            Operator::Add => format!("({a} + {b})"),
            Operator::Subtract => format!("({a} - {b})"),
            Operator::Multiply => format!("({a} * {b})"),
            // `min` or `max` further out would hide a division by zero.
            Operator::Divide => format!(
                "({a} / {{ let by = {b}; is_sound.set(is_sound.get() & (by != 0.0)); by }})"
            ),
            Operator::Power => format!("{DOES}::power({a}, {b})"),
            Operator::Below => format!("f64::from({DOES}::below({a}, {b}))"),
            Operator::AtMost => format!("f64::from(!{DOES}::below({b}, {a}))"),
            Operator::Equal => format!("f64::from({DOES}::equal({a}, {b}))"),
            Operator::Unequal => format!("f64::from(!{DOES}::equal({a}, {b}))"),
            Operator::AtLeast => format!("f64::from(!{DOES}::below({a}, {b}))"),
            Operator::Above => format!("f64::from({DOES}::below({b}, {a}))"),
            Operator::And => format!("f64::from({a} != 0.0 && {b} != 0.0)"),
            Operator::Or => format!("f64::from({a} != 0.0 || {b} != 0.0)"),
        })
    }

    fn call(&self, function: Function, values: &[Expression]) -> Result<String, String> {
        let name = function.name();
        if let ([first, Expression::Name(list)], true) = (values, function.reads_a_table()) {
            return Ok(format!("{DOES}::{name}({}, &{})", self.number(first)?, self.place(list)?));
        }
        let all = values.iter().map(|it| self.number(it)).collect::<Result<Vec<_>, _>>()?;
        let (first, rest) = (&all[0], &all[1..]);
        Ok(match function {
            Function::If => {
                let pairs = all
                    .chunks_exact(2)
                    .map(|it| format!("if {} != 0.0 {{ {} }} else ", it[0], it[1]));
                format!("({}{{ {} }})", String::from_iter(pairs), all[all.len() - 1])
            }
            Function::Min | Function::Max => rest
                .iter()
                .fold(first.clone(), |best, next| format!("{DOES}::{name}({best}, {next})")),
            Function::Mod => return Err("mod is only interpreted".into()),
            Function::Abs | Function::Sqrt => format!("f64::{name}({first})"),
            Function::Round if all.len() == 2 => format!("{DOES}::round_to({})", all.join(", ")),
            _ if function.reads_a_table() => {
                format!("{DOES}::{name}({first}, &[{}])", rest.join(", "))
            }
            _ => format!("{DOES}::{name}({})", all.join(", ")),
        })
    }
}
