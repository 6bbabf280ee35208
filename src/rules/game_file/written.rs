//! A game as its file has it: the shape that it is read by, and the types that it is read into.

use serde::Deserialize;
use serde_json::Value;

use super::limits::{
    LARGEST, MOST_ACTIONS, MOST_COUNT, MOST_EFFECTS, MOST_FORMULAS, MOST_INPUTS, MOST_POOLS,
    MOST_STATS, MOST_STEPS, MOST_TACTICS,
};
use crate::form::{
    Field, KeyKind, Range, Shape, choice, field, flag, list_of, name, optional, real, record,
    variant, whole,
};
use crate::rules::MOST_ROUNDS;

pub const VERSION: i32 = 1;

/// An expression.
pub type Text = String;

#[derive(Deserialize)]
pub struct Game {
    pub name: String,
    pub about: String,
    pub stats: Vec<Stat>,
    pub constants: Vec<Stat>,
    pub figures: Vec<Figure>,
    pub formulas: Vec<Formula>,
    pub pools: Vec<Pool>,
    pub round: Round,
    #[serde(flatten)]
    pub upkeep: Upkeep,
    pub effects: Vec<Effect>,
    pub actions: Vec<Action>,
    pub end: End,
    pub tactics: Vec<Tactic>,
}

/// What expressions call something, and what people do.
#[derive(Deserialize)]
pub struct Words {
    pub name: String,
    pub label: Option<String>,
    pub help: String,
}

#[derive(Deserialize)]
pub struct Stat {
    #[serde(flatten)]
    pub words: Words,
    pub min: f64,
    pub max: f64,
    pub default: f64,
    pub step: f64,
    pub percent: bool,
}

impl Stat {
    pub fn range(&self) -> Range {
        let whole = [self.min, self.max, self.step].iter().all(|it| it.fract() == 0.0);
        Range { min: self.min, max: self.max, step: self.step, whole, percent: self.percent }
    }
}

#[derive(Deserialize)]
pub struct Figure {
    #[serde(flatten)]
    pub words: Words,
    pub is: Text,
    pub shown: bool,
}

#[derive(Deserialize)]
pub struct Formula {
    #[serde(flatten)]
    pub words: Words,
    /// Each with a usual value.
    pub inputs: Vec<(String, f64)>,
    pub is: Text,
}

#[derive(Deserialize)]
pub struct Pool {
    #[serde(flatten)]
    pub words: Words,
    pub max: Text,
    pub start: Option<Text>,
}

#[derive(Deserialize)]
pub enum Round {
    Turns { order: Text, each_round: bool },
    Plans { budget: Text },
    Exchange { score: Text, tie: Vec<Step> },
}

#[derive(Deserialize)]
pub struct Upkeep {
    pub at_turn_start: Vec<Step>,
    pub at_turn_end: Vec<Step>,
}

#[derive(Deserialize)]
pub struct Effect {
    #[serde(flatten)]
    pub words: Words,
    pub max_stacks: i32,
    pub changes: Vec<(String, Text)>,
    pub denies: Vec<String>,
    pub skips_turn: bool,
    #[serde(flatten)]
    pub upkeep: Upkeep,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, strum::VariantNames)]
pub enum Aim {
    Opponent,
    AllOpponents,
    Ally,
    AllAllies,
    Oneself,
}

#[derive(Deserialize)]
pub struct Action {
    #[serde(flatten)]
    pub words: Words,
    pub aim: Aim,
    pub when: Option<Text>,
    pub costs: Vec<(String, Text)>,
    pub price: Option<Text>,
    pub uses: Option<Text>,
    pub cooldown: Option<Text>,
    pub first: Vec<Step>,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
pub enum Step {
    Let {
        name: String,
        label: Option<String>,
        is: Text,
    },
    Roll {
        name: String,
        label: Option<String>,
        dice: Text,
        sides: Text,
    },
    Check {
        label: Option<String>,
        percent: Text,
        #[serde(flatten)]
        branches: Branches,
    },
    If {
        when: Text,
        #[serde(flatten)]
        branches: Branches,
    },
    Repeat {
        times: Text,
        steps: Vec<Step>,
    },
    Damage(Text),
    Critical(Text),
    Miss,
    Blocked,
    Gain {
        pool: String,
        by: Text,
    },
    Lose {
        pool: String,
        by: Text,
    },
    Add {
        effect: String,
        turns: Option<Text>,
        stacks: Text,
    },
    Remove {
        effect: String,
        stacks: Option<Text>,
    },
}

#[derive(Deserialize)]
pub struct Branches {
    pub then: Vec<Step>,
    #[serde(rename = "else")]
    pub otherwise: Vec<Step>,
}

#[derive(Deserialize)]
pub struct End {
    pub out_when: Option<Text>,
    pub round_limit: u32,
    pub tiebreak: Option<Text>,
}

#[derive(Deserialize)]
pub struct Tactic {
    #[serde(flatten)]
    pub words: Words,
    pub takes: Vec<Preference>,
    pub at_random: bool,
}

#[derive(Deserialize)]
pub struct Preference {
    pub action: String,
    pub when: Option<Text>,
}

fn needed(key: &str, shape: Shape) -> Field {
    field(key, shape).required(Value::Null)
}

fn formula(key: &str) -> Field {
    needed(key, Shape::GameFormula)
}

fn optional_formula(key: &str) -> Field {
    field(key, optional(Shape::GameFormula))
}

fn label() -> Field {
    field("label", optional(name()))
}

fn by_name(key: &str, value: Shape, max: usize) -> Field {
    field(key, Shape::Named { keys: KeyKind::Stat, value: value.into(), max })
}

/// A list of things that each have a name, a label and help.
fn section(key: &str, item: &str, own: &[Field], [min, max]: [usize; 2]) -> Field {
    let words = [needed("name", name()), label(), field("help", Shape::Text(500))];
    let item = record(item, [&words[..], own].concat()).into();
    Field { required: min > 0, ..field(key, Shape::List { item, min, max }) }
}

/// `inner` is the shape of the lists inside a step.
fn steps(inner: &Shape) -> Shape {
    let step = |name: &str, fields: &[Field]| variant(name, record(name, fields));
    let [then, otherwise] = ["then", "else"].map(|key| field(key, inner.clone()));
    let change = [needed("pool", name()), formula("by")];
    let all = vec![
        step("Let", &[needed("name", name()), label(), formula("is")]),
        step("Roll", &[needed("name", name()), label(), formula("dice"), formula("sides")]),
        step("Check", &[label(), formula("percent"), then.clone(), otherwise.clone()]),
        step("If", &[formula("when"), then, otherwise]),
        step("Repeat", &[formula("times"), needed("steps", inner.clone())]),
        variant("Damage", Shape::GameFormula),
        variant("Critical", Shape::GameFormula),
        variant("Miss", None),
        variant("Blocked", None),
        step("Gain", &change),
        step("Lose", &change),
        step(
            "Add",
            &[
                needed("effect", name()),
                optional_formula("turns"),
                field("stacks", Shape::GameFormula).or("1"),
            ],
        ),
        step("Remove", &[needed("effect", name()), optional_formula("stacks")]),
    ];
    list_of(Shape::Choice(all), MOST_STEPS)
}

pub fn shape() -> Shape {
    // Deeper than the limit on brackets lets any file go.
    const DEEPEST: usize = 16;
    let script = (0..DEEPEST).fold(list_of(flag(), 0), |inner, _| steps(&inner));
    let script = |key| field(key, script.clone());
    let number = || real((-LARGEST).into(), LARGEST.into(), 1.0);
    let stat = [
        field("min", number()),
        needed("max", number()),
        needed("default", number()),
        field("step", real(0.001, 1000.0, 1.0)).or(1),
        field("percent", flag()),
    ];
    let round = |name: &str, fields: &[Field]| variant(name, record(name, fields));
    let rounds = vec![
        round("Turns", &[field("order", Shape::GameFormula), field("each_round", flag())]),
        round("Plans", &[formula("budget")]),
        round("Exchange", &[formula("score"), script("tie")]),
    ];
    let effect = [
        field("max_stacks", whole(1, MOST_COUNT)),
        by_name("changes", Shape::GameFormula, MOST_STATS),
        field("denies", list_of(name(), MOST_ACTIONS)),
        field("skips_turn", flag()),
        script("at_turn_start"),
        script("at_turn_end"),
    ];
    let action = [
        field("aim", choice::<Aim>()),
        optional_formula("when"),
        by_name("costs", Shape::GameFormula, MOST_POOLS),
        optional_formula("price"),
        optional_formula("uses"),
        optional_formula("cooldown"),
        script("first"),
        script("steps"),
    ];
    let end = [
        optional_formula("out_when"),
        field("round_limit", whole(1, MOST_ROUNDS)).or(100),
        optional_formula("tiebreak"),
    ];
    let preference = record("Takes", [needed("action", name()), optional_formula("when")]);
    let tactic = [needed("takes", list_of(preference, MOST_STEPS)), field("at_random", flag())];
    let pure = || needed("is", Shape::Formula);
    record(
        "Game",
        [
            needed("version", whole(1, VERSION)),
            needed("name", name()),
            field("about", Shape::Text(500)),
            section("stats", "Stat", &stat, [0, MOST_STATS]),
            section("constants", "Constant", &stat, [0, MOST_STATS]),
            section("figures", "Figure", &[pure(), field("shown", flag())], [0, MOST_FORMULAS]),
            section(
                "formulas",
                "Formula",
                &[by_name("inputs", number(), MOST_INPUTS), pure()],
                [0, MOST_FORMULAS],
            ),
            section("pools", "Pool", &[formula("max"), optional_formula("start")], [1, MOST_POOLS]),
            needed("round", Shape::Choice(rounds)),
            script("at_turn_start"),
            script("at_turn_end"),
            section("effects", "Effect", &effect, [0, MOST_EFFECTS]),
            section("actions", "Action", &action, [1, MOST_ACTIONS]),
            field("end", record("End", end)),
            section("tactics", "Tactic", &tactic, [0, MOST_TACTICS]),
        ],
    )
}
