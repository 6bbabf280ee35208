//! A replay: all that decides a fight, and how it went.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::formats::typed;
use super::formats::{VERSION, by_ruleset, ruleset_of, version_field};
use super::named_games::{CARRIED, carried_field};
use super::{Format, embedded};
use crate::actor::{Actor, ByActor, BySide, MOST_MEMBERS, Side};
use crate::engine::{NoAnswer, Outcome, Point, RollId, RollValue, Script, TARGET, Watch};
use crate::form::{
    Field, Problem, Shape, choice, field, list_of, name, optional, record, variant, whole,
};
use crate::games::{Fight, Game, RoundResults};
use crate::message::{Id, Message, msg};
use crate::rules::MOST_ROUNDS;
use crate::rules::game_file::MOST_POOLS;

const MOST_FORCED: usize = 10_000;

const RESULTS: [(&str, Option<Outcome>); 5] = [
    ("Unfinished", None),
    ("AWins", Some(Outcome::Won(Side::A))),
    ("BWins", Some(Outcome::Won(Side::B))),
    ("BothFall", Some(Outcome::BothFell)),
    ("OutOfRounds", Some(Outcome::OutOfRounds)),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub fight: Fight,
    pub recorded: RoundResults,
    /// The sides that people play. Without it, they are told from the orders.
    pub people: Option<Vec<Side>>,
}

#[derive(Serialize, Deserialize)]
struct GivenOrder {
    round: u32,
    side: Side,
    /// From 1, as is the target.
    member: u8,
    target: Option<u8>,
    order: Value,
}

impl GivenOrder {
    fn into_entry(self) -> ((u32, Actor), Value) {
        let mut order = self.order;
        if let Some(target) = self.target {
            order[TARGET] = (target - 1).into();
        }
        ((self.round, self.side.member(self.member - 1)), order)
    }
}

#[derive(Serialize, Deserialize)]
struct ForcedRoll {
    round: u32,
    side: Side,
    member: u8,
    slot: usize,
    purpose: Id,
    to: RollValue,
}

#[derive(Serialize, Deserialize)]
struct PoolsAfterRound {
    a_health: i32,
    a_energy: Option<i32>,
    b_health: i32,
    b_energy: Option<i32>,
    /// The pools after those two.
    a_more: Vec<i32>,
    b_more: Vec<i32>,
    /// The pools of each member after the first.
    a_others: Vec<Vec<i32>>,
    b_others: Vec<Vec<i32>>,
}

impl Replay {
    pub fn of(fight: Fight, watch: &Watch) -> Result<Replay, NoAnswer> {
        Ok(Replay { recorded: fight.results(watch)?, fight, people: None })
    }

    /// Says so, if the fight no longer comes out as it was recorded.
    pub fn discrepancy(&self, watch: &Watch) -> Option<Message> {
        let played = self.fight.results(watch).ok()?;
        // What a file leaves out cannot differ.
        let mut recorded = self.recorded.clone();
        if recorded.rounds.is_empty() {
            recorded.rounds.clone_from(&played.rounds);
            recorded.outcome = recorded.outcome.or(played.outcome);
        }
        let round = recorded.parts_from(&played)?;
        Some(msg!("replay-differs", round))
    }
}

fn round_field(most: i32) -> Field {
    field("round", whole(1, most)).required(1)
}

fn side_field() -> Field {
    field("side", choice::<Side>()).required("A")
}

fn member_number() -> Shape {
    whole(1, MOST_MEMBERS as i32)
}

pub(super) fn point_field(key: &'static str) -> Field {
    field(key, record("Point", [round_field(MOST_ROUNDS + 1), field("action", whole(0, 100_000))]))
}

pub(super) fn orders_field(key: &'static str, game: &Game) -> Field {
    let given = [
        round_field(MOST_ROUNDS),
        side_field(),
        field("member", member_number()),
        field(TARGET, optional(member_number())),
        field("order", Shape::clone(&game.order)),
    ];
    field(key, list_of(record("Given", given), 2 * MOST_MEMBERS * MOST_ROUNDS as usize))
}

pub(super) fn read_orders(list: &Value) -> Result<BTreeMap<(u32, Actor), Value>, Vec<Problem>> {
    let given = typed::<Vec<GivenOrder>>(list)?.into_iter();
    Ok(given.map(GivenOrder::into_entry).collect())
}

pub(super) fn write_orders(orders: &BTreeMap<(u32, Actor), Value>) -> Value {
    json!(Vec::from_iter(orders.iter().map(|(&(round, actor), order)| GivenOrder {
        round,
        side: actor.side,
        member: actor.member + 1,
        target: order[TARGET].as_u64().map(|target| target as u8 + 1),
        order: order.clone(),
    })))
}

fn fight_fields(game: &Game, in_full: bool) -> Vec<Field> {
    let mut fields = embedded::fields(game);
    if in_full {
        fields[0] = fields[0].clone().written_in_full();
    }
    fields.push(orders_field("orders", game));
    fields
}

/// `in_full` writes every setting, so that a reader need look up no default.
pub(super) fn shape(in_full: bool, own: &[Arc<Game>]) -> Shape {
    let fields = [
        version_field(),
        field("seed", Shape::Seed).required(0),
        by_ruleset("fight", own, |game| fight_fields(game, in_full)),
        forced_field(),
        field("people", optional(list_of(choice::<Side>(), 2))),
        point_field("played_to"),
    ];
    record("Replay", [&fields[..], &recorded_fields(), &[carried_field()]].concat())
}

fn forced_field() -> Field {
    let falls =
        vec![variant("Yes", None), variant("No", None), variant("Face", whole(-20_000, 20_000))];
    let force = [
        round_field(MOST_ROUNDS),
        side_field(),
        field("member", member_number()),
        field("slot", whole(0, 100_000_000)).required(0),
        field("purpose", name()).required(""),
        field("to", Shape::Choice(falls)).required("Yes"),
    ];
    field("forced", list_of(record("Force", force), MOST_FORCED))
}

pub(super) fn result_field() -> Field {
    field("result", Shape::Choice(RESULTS.iter().map(|(name, _)| variant(*name, None)).collect()))
}

pub(super) fn outcome_named(result: &Value) -> Option<Outcome> {
    RESULTS.iter().find(|(name, _)| result == name).and_then(|it| it.1)
}

pub(super) fn result_name(outcome: Option<Outcome>) -> Option<&'static str> {
    RESULTS.iter().find(|it| it.1 == outcome).map(|it| it.0)
}

fn recorded_fields() -> [Field; 2] {
    let health = |key| field(key, whole(0, i32::MAX)).required(0);
    let energy = |key| field(key, optional(whole(0, i32::MAX)));
    let pools = || list_of(whole(0, i32::MAX), MOST_POOLS);
    let others = |key| field(key, list_of(pools(), MOST_MEMBERS - 1));
    let bars = [
        health("a_health"),
        energy("a_energy"),
        field("a_more", pools()),
        others("a_others"),
        health("b_health"),
        energy("b_energy"),
        field("b_more", pools()),
        others("b_others"),
    ];
    [result_field(), field("after_each_round", list_of(record("Bars", bars), MOST_ROUNDS as usize))]
}

/// Of every ruleset: a roll that is never made is harmless, and a misspelt one is still caught.
fn known_purposes(own: &[Arc<Game>]) -> Vec<Id> {
    let all =
        Game::all_with(own).flat_map(|game| &game.purposes).map(|purpose| purpose.name.clone());
    indexmap::IndexSet::<Id>::from_iter(all).into_iter().collect()
}

impl Format for Replay {
    const TELLING_FIELD: &'static str = "fight";
    const MOST_MEBIBYTES: u32 = 8;

    fn shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| shape(true, &[]));
        &SHAPE
    }

    fn shape_with(own: &[Arc<Game>]) -> Shape {
        shape(true, own)
    }

    fn games(&self) -> Vec<&Arc<Game>> {
        vec![self.fight.matchup.game()]
    }

    fn from_file(file: &Value, own: &[Arc<Game>]) -> Result<Replay, Vec<Problem>> {
        let (game, fight) = ruleset_of(&file["fight"], own)?;
        let (matchup, mut problems) = (embedded::read(game, fight, "fight")?, Vec::new());
        let mut script = Script::new(typed(&file["seed"])?);
        let purposes = known_purposes(own);
        let repeated = |path: String, round| Problem::at(&path, msg!("problem-said-twice", round));
        for (index, given) in typed::<Vec<GivenOrder>>(&fight["orders"])?.into_iter().enumerate() {
            let (key @ (round, _), order) = given.into_entry();
            if script.orders.insert(key, order).is_some() {
                problems.push(repeated(format!("fight.orders.{index}"), round));
            }
        }
        for (index, ForcedRoll { round, side, member, slot, purpose, to }) in
            typed::<Vec<ForcedRoll>>(&file["forced"])?.into_iter().enumerate()
        {
            let roll = RollId { round, actor: side.member(member - 1), slot, purpose };
            if script.forced.insert(roll.clone(), to).is_some() {
                problems.push(repeated(format!("forced.{index}"), roll.round));
            } else if !purposes.contains(&roll.purpose) {
                problems.push(Problem::at(
                    &format!("forced.{index}.purpose"),
                    Problem::unknown_name(&roll.purpose, &purposes),
                ));
            }
        }
        let pools = |first, second: Option<i32>, more: Vec<i32>, others| {
            [vec![[first].into_iter().chain(second).chain(more).collect()], others].concat()
        };
        let rounds = typed::<Vec<PoolsAfterRound>>(&file["after_each_round"])?.into_iter();
        let recorded = RoundResults {
            rounds: rounds
                .map(|it| {
                    ByActor(BySide([
                        pools(it.a_health, it.a_energy, it.a_more, it.a_others),
                        pools(it.b_health, it.b_energy, it.b_more, it.b_others),
                    ]))
                })
                .collect(),
            outcome: outcome_named(&file["result"]),
        };
        let fight = Fight { matchup, script, reached: typed::<Point>(&file["played_to"])? };
        let people = typed(&file["people"])?;
        if problems.is_empty() { Ok(Replay { fight, recorded, people }) } else { Err(problems) }
    }

    fn to_file(&self) -> Value {
        let Replay { fight: Fight { matchup, script, reached }, recorded, people } = self;
        let forced = script.forced.iter().map(|(roll, &to)| {
            let RollId { round, actor, slot, purpose } = roll.clone();
            ForcedRoll { round, side: actor.side, member: actor.member + 1, slot, purpose, to }
        });
        let bars = |pools: &ByActor<Vec<i32>>| {
            let [a, b] = Side::BOTH.map(|side| &pools[side.first()]);
            PoolsAfterRound {
                a_health: a[0],
                a_energy: a.get(1).copied(),
                b_health: b[0],
                b_energy: b.get(1).copied(),
                a_more: a.iter().skip(2).copied().collect(),
                b_more: b.iter().skip(2).copied().collect(),
                a_others: pools.side(Side::A)[1..].into(),
                b_others: pools.side(Side::B)[1..].into(),
            }
        };
        let mut fight = embedded::write(matchup);
        fight["orders"] = write_orders(&script.orders);
        json!({
            "version": VERSION,
            "seed": script.seed,
            "fight": {matchup.game().tag.as_str(): fight},
            "forced": Vec::from_iter(forced),
            "people": people,
            "played_to": reached,
            "result": result_name(recorded.outcome),
            "after_each_round": Vec::from_iter(recorded.rounds.iter().map(bars)),
            CARRIED: matchup.game().own_text(),
        })
    }
}
