//! Expected values are worked out by hand.

use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;

/// Every name is 3, but for `x`, which is 10.
struct Names;

impl Scope<Name> for Names {
    fn number(&self, name: &Name) -> f64 {
        if name.text == "x" { 10.0 } else { 3.0 }
    }

    fn list<'a>(&'a self, _: &'a Name) -> Option<&'a [f64]> {
        None
    }
}

fn value(text: &str) -> Result<f64, Undefined> {
    parse(text).unwrap_or_else(|fault| panic!("{text}: {fault:?}")).value(&Names)
}

#[track_caller]
fn gives(cases: &[(&str, f64)]) {
    for &(text, expected) in cases {
        assert!((value(text).unwrap() - expected).abs() < 1e-12, "{text} is {:?}", value(text));
    }
}

#[test]
fn operators_bind_as_in_arithmetic() {
    gives(&[
        ("2 + 3 * 4", 14.0),
        ("10 - 4 - 3", 3.0),
        ("24 / 4 / 2", 3.0),
        ("2 ^ 3 ^ 2", 512.0),
        ("-2 ^ 2", -4.0),
        ("2 ^ -1", 0.5),
        ("2 * -3 + +1", -5.0),
        ("1 + 1 = 2 and 2 < 1 or not 1 > 2", 1.0),
        ("not(0) * 5", 5.0),
        ("(x > 5) * 2 + (x <> 10)", 2.0),
        ("0.1 + 0.2 = 0.3", 1.0),
        ("0.1 + 0.2 > 0.3", 0.0),
    ]);
}

#[test]
fn functions_give_what_a_spreadsheet_gives() {
    gives(&[
        ("min(4, 2, 8) + max(1, x)", 12.0),
        ("clamp(x, 0, 5) + abs(-2)", 7.0),
        ("round(2.5) - round(-2.5)", 6.0),
        ("round(30 * (1 - 0.55))", 14.0),
        ("round(1.005, 2) + round(1250, -2)", 1301.01),
        ("floor(-0.5) + ceil(0.2) * 10 + trunc(-1.9) * 100", -91.0),
        ("floor(0.29 * 100)", 29.0),
        ("sqrt(16) + ln(exp(2))", 6.0),
        ("if(x < 5, 1, x < 20, 2, 3)", 2.0),
        ("steps(x, 0, 1, 10, 2, 20, 3) + steps(-1, 0, 10, 5, 20)", 12.0),
        ("lines(x, 0, 0, 20, 1, 30, 9) + lines(99, 0, 0, 1, 7)", 7.5),
        ("item(1.5, 10, 20, 40) + position(30, 10, 20, 40)", 31.5),
    ]);
}

#[test]
fn it_is_read_as_people_type_it() {
    gives(&[
        ("=MAX(X × 25%, 1) − 6 ÷ 3", 0.5),
        ("Уровень ** 2", 9.0),
        ("ЕСЛИ(x ≥ 10 И ИСТИНА; 0,5; 1)", 0.5),
        ("x * 0,5", 5.0),
        ("max(1,2,3) + if(x,1,0) + max(0,5)", 9.0),
        ("lines(x, 0,0, 20,4)", 2.0),
        ("AND(x > 1, x < 5) + OR(0, 1)", 1.0),
        ("1.5e2 +\n .5", 150.5),
    ]);
    assert_eq!(parse("Weapons[0].Power"), parse("weapons.0.power"));
}

#[test]
fn a_fault_has_its_place() {
    for (text, mistake, start) in [
        (" ", Mistake::Empty, 1),
        ("x * * 2", Mistake::MissingValue, 4),
        ("x +", Mistake::MissingValue, 3),
        ("2 x", Mistake::MissingOperator, 2),
        ("сила $ 2", Mistake::StrayCharacter, 5),
        ("1.2.3", Mistake::BadNumber, 0),
        ("1e999", Mistake::BadNumber, 0),
        ("x + 2d6", Mistake::Dice, 4),
        ("x % 2", Mistake::Remainder, 2),
        ("2 * (x + 1", Mistake::Unclosed, 4),
        ("x + 1)", Mistake::Unopened, 5),
        ("x, 1", Mistake::StrayComma, 1),
        ("1 < x < 5", Mistake::ChainedComparison, 6),
        ("1 + sin(x)", Mistake::UnknownFunction, 4),
        ("if(x, 1)", Mistake::WrongCount(Function::If, 2), 0),
        ("max(0, x * 0,5)", Mistake::AmbiguousComma, 11),
        ("min(1,x*1,5)", Mistake::AmbiguousComma, 8),
        ("if(x, 0,5, 1,5)", Mistake::AmbiguousComma, 6),
        ("x * 1,000", Mistake::AmbiguousComma, 4),
    ] {
        let fault = parse(text).unwrap_err();
        assert_eq!((fault.mistake, fault.span.start), (mistake, start), "{text}");
    }
}

#[test]
fn what_has_no_value_is_never_hidden() {
    for text in ["1 / (x - 10)", "min(1, x / 0)", "0 * (0 / 0)"] {
        assert_eq!(value(text), Err(Undefined::DivisionByZero), "{text}");
    }
    for text in ["sqrt(-1)", "ln(0)", "round(sqrt(-x))", "min(1, 10 ^ 400)", "(-8) ^ 0.5"] {
        assert_eq!(value(text), Err(Undefined::NotFinite), "{text}");
    }
    assert_eq!(value("steps(x, 5, 1, 5, 2)"), Err(Undefined::TableDoesNotRise));
    gives(&[("if(x = 10, 0, 1 / (x - 10))", 0.0), ("x = 10 or 1 / 0", 1.0), ("0 and 1 / 0", 0.0)]);
}

#[test]
fn the_limits_are_exact() {
    let long = |length: usize| format!("{}1 ", "1+".repeat(length / 2 - 1));
    assert_eq!(value(&long(LONGEST)), Ok(1000.0));
    assert_eq!(parse(&(long(LONGEST) + " ")).unwrap_err().mistake, Mistake::TooLong);
    for (open, close) in [("(", ")"), ("abs(", ")"), ("-", ""), ("1^", ""), ("not ", "")] {
        let deep = |depth: usize| parse(&format!("{}1{}", open.repeat(depth), close.repeat(depth)));
        assert!(deep(DEEPEST).is_ok(), "{open}");
        assert_eq!(deep(DEEPEST + 1).unwrap_err().mistake, Mistake::TooDeep, "{open}");
    }
}

fn any_expression(depth: u32, rng: &mut impl Rng) -> Expression {
    use Operator::*;
    let inner = |rng: &mut _| any_expression(depth - 1, rng);
    match rng.random_range(0..if depth == 0 { 2 } else { 10 }) {
        0 => Expression::Number(*[0.0, 1.0, 2.5, 1000.0, 1e-7, 0.1 + 0.2].choose(rng).unwrap()),
        1 => {
            let text = ["x", "сила", "attacker.weapons.0.power", "d6", "e"].choose(rng).unwrap();
            Expression::Name(Name { text: text.to_string(), span: 0..0 })
        }
        2 => Expression::Negative(inner(rng).into()),
        3 => Expression::Not(inner(rng).into()),
        4 => Expression::Percent(inner(rng).into()),
        5 => {
            let (function, _) = *Function::ALL.choose(rng).unwrap();
            let count = (1..6).filter(|&count| function.takes(count)).choose(rng).unwrap();
            Expression::Call(function, (0..count).map(|_| inner(rng)).collect())
        }
        _ => {
            let all = [
                Or, And, Below, AtMost, Equal, Unequal, AtLeast, Above, Add, Subtract, Multiply,
                Divide, Power,
            ];
            Expression::binary(*all.choose(rng).unwrap(), inner(rng), inner(rng))
        }
    }
}

/// As English writes it, or else as Russian does.
fn printed(expression: &Expression, has_decimal_comma: bool) -> String {
    let piece = |piece| match piece {
        Piece::Sign(text) | Piece::Word(text) => text.into(),
        Piece::Comma => if has_decimal_comma { "; " } else { ", " }.into(),
        Piece::Number(number) if has_decimal_comma => f64::to_string(&number).replace('.', ","),
        Piece::Number(number) => f64::to_string(&number),
        Piece::Name(Name { text, .. }) => text,
    };
    expression.pieces().into_iter().map(piece).collect()
}

#[test]
fn printing_and_then_reading_is_the_identity() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(13);
    for case in 0..20_000 {
        let expression = any_expression(case % 5, rng);
        let text = printed(&expression, false);
        if text.chars().count() <= LONGEST {
            assert_eq!(parse(&text).as_ref(), Ok(&expression), "{text}");
            // Only a `;` frees the comma inside a function's brackets.
            let russian = printed(&expression, true);
            assert!(!russian.contains(';') || parse(&russian) == Ok(expression), "{russian}");
        }
    }
}

#[test]
fn any_text_gives_a_finite_value_or_a_fault_inside_it() {
    const SCRAPS: &[&str] = &[
        "(", ")", ",", ";", " ", "+", "-", "*", "/", "^", "%", "<", "=", "!", ".", "[", "]", "0",
        "1", "9", "e", "d", "x", "я", "if(", "min(", "round(", "lines(", "item(", "and", "not ",
        "1e308", "\u{0}", "🎲", "İ",
    ];
    let (rng, mut valued) = (&mut Xoshiro256PlusPlus::seed_from_u64(13), 0);
    for case in 0..100_000 {
        // Half are sound expressions, with a few characters swapped for scraps.
        let mut parts = match case % 2 {
            0 => Vec::from_iter(printed(&any_expression(3, rng), false).chars().map(String::from)),
            _ => Vec::new(),
        };
        for _ in 0..rng.random_range(1..if parts.is_empty() { 12 } else { 3 }) {
            let at = rng.random_range(0..=parts.len());
            let end = (at + rng.random_range(0..2)).min(parts.len());
            parts.splice(at..end, [SCRAPS.choose(rng).unwrap().to_string()]);
        }
        let text = parts.concat();
        match parse(&text).map(|expression| expression.value(&Names)) {
            Ok(Ok(value)) => {
                assert!(value.is_finite(), "{text}");
                valued += 1;
            }
            Ok(Err(_)) => {}
            Err(Fault { span, .. }) => {
                assert!(span.start <= span.end && span.end <= text.chars().count(), "{text}")
            }
        }
    }
    assert!(valued > 5000, "{valued}");
}
