//! `d12`: the fights of a role-playing forum.

mod damage;
mod formulas;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use self::damage::{BANDS, BAR, Band, Fighter, First, Mode, Settings};
use super::turns::{COIN, Turn, coin};
use super::{checked, hurt};
use crate::actor::{Actor, ByActor, BySide, Side};
use crate::engine::{
    ChanceTable, Description, Dice, Figure, Flow, NoAnswer, Pool, Purpose, Race, Ruleset, Shortcut,
    Silent, Simulator, Status, Tone, Trace, Watch, explain,
};
use crate::form::{Problem, field, optional, whole};
use crate::formula::Failure;
use crate::message::{Message, msg};
use crate::rules::description::{HEALTH, purposes};
use crate::rules::duel;

static ROLL: Purpose = Purpose::new("d12");

static DIE: LazyLock<ChanceTable> = LazyLock::new(|| ChanceTable::sum_of(1, 1, 12));

pub struct D12 {
    /// For each side as the attacker.
    settings: BySide<Settings>,
    fighters: BySide<Fighter>,
    /// By band.
    damage: BySide<[Result<i32, Failure>; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Unset until the coin has been tossed.
    turn: Option<Turn>,
    health: BySide<i32>,
}

/// A forum player rolls on the forum, and types the roll in.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Order {
    roll: Option<i32>,
}

impl D12 {
    fn rules(&self) -> &Settings {
        &self.settings[Side::A]
    }

    fn floor(&self) -> i32 {
        if self.rules().mode == Mode::Quest { self.rules().quest_threshold } else { 0 }
    }

    fn is_beaten(&self, health: i32) -> bool {
        health <= self.floor()
    }

    /// How the fight ends, if it has.
    #[inline]
    fn verdict(&self, health: BySide<i32>, t: &mut impl Trace) -> Option<Flow> {
        let standing = BySide::from_fn(|side| !self.is_beaten(health[side]));
        let by_the_bars =
            Some(Flow::after_round(standing)).filter(|&flow| flow != Flow::EndOfRound)?;
        if self.rules().mode == Mode::Quest {
            for side in Side::BOTH.into_iter().filter(|&side| !standing[side]) {
                explain!(t, Reading, "step-first-aid", threshold = self.rules().quest_threshold => health[side]);
                t.event(Some(side.first()), Tone::Fumble, || msg!("event-first-aid"));
            }
        }
        let Some(winner) = self.winner_at_limit() else { return Some(by_the_bars) };
        explain!(t, Published, "step-scripted" => winner);
        Some(Flow::Won(winner))
    }

    fn open(&self, dice: &mut impl Dice, t: &mut impl Trace) -> Side {
        let named = match self.rules().first {
            First::Random => None,
            First::A => Some(Side::A),
            First::B => Some(Side::B),
        };
        if let Some(side) = named {
            explain!(t, House, "step-named-first" => side);
        }
        let first = named.unwrap_or_else(|| coin(dice, t));
        t.event(Some(first.first()), Tone::Note, || msg!("event-first"));
        first
    }
}

pub struct D12Rules;

impl Ruleset for D12Rules {
    type Fighter = Fighter;
    type Settings = Settings;
    type Simulator = D12;

    fn describe(&self) -> Description<Self::Settings> {
        Description {
            name: "d12".into(),
            tag: "D12".into(),
            fighter: Fighter::fields(),
            settings: Settings::fields(),
            order: vec![field("roll", optional(whole(1, 12)))],
            pools: vec![HEALTH.labelled()],
            purposes: purposes(&[&ROLL, &COIN]),
            formula_sets: &["d12"],
            formulas: vec![formulas::damage().drawn_by(formulas::bands)],
        }
    }

    fn fighter_problems(&self, fighter: &Fighter) -> Vec<Problem> {
        fighter.problems()
    }

    fn simulator(
        &self,
        settings: BySide<Settings>,
        fighters: ByActor<Fighter>,
        _: &Watch,
    ) -> Result<D12, NoAnswer> {
        let fighters = duel::duellists(fighters)?;
        let damage = |side: Side| {
            BANDS.map(|band| {
                settings[side].damage(band, &fighters[side], &fighters[side.other()], &mut Silent)
            })
        };
        Ok(D12 { damage: BySide::from_fn(damage), settings, fighters })
    }
}

impl Simulator for D12 {
    type Order = Order;
    type Choice = Order;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        duel::TEAM_SIZES
    }

    fn round_limit(&self) -> u32 {
        self.rules().round_limit
    }

    fn winner_at_limit(&self) -> Option<Side> {
        self.rules().scripted_winner.filter(|_| self.rules().mode == Mode::Quest)
    }

    fn orders_are_rolls(&self) -> bool {
        true
    }

    fn start(&self) -> State {
        State { turn: None, health: BySide::from_fn(|side| self.fighters[side].health) }
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        state.turn.map(|turn| turn.now.first())
    }

    fn admit(&self, _: &State, _: Actor, order: &Order) -> Result<Order, Message> {
        Ok(*order)
    }

    /// A roll is made once.
    fn carry_over(&self, _: &State, _: Actor, _: Option<Order>) -> Order {
        Order::default()
    }

    #[inline(always)]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Order>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
        _: &Watch,
    ) -> Result<Flow, NoAnswer> {
        let Some(turn) = &mut state.turn else {
            // Wounded bars can end a quest before it begins.
            return Ok(self.verdict(state.health, t).unwrap_or_else(|| {
                state.turn = Some(Turn::led_by(self.open(dice, t)));
                Flow::Continue
            }));
        };
        let (side, typed) = (turn.now, choice.and_then(|order| order.roll));
        let roll = typed.unwrap_or_else(|| dice.banded(ROLL.by(side.first(), 0), &DIE, Band::of));
        let (band, fighters) = (Band::of(roll), &self.fighters);
        t.formula(|| formulas::of_roll(roll, &fighters[side], &fighters[side.other()]));
        checked(
            "roll-critical",
            || DIE.chance_of(|face| Band::of(face) == Band::Critical),
            band == Band::Critical,
            t,
        );
        let work = |t: &mut _| {
            self.settings[side].damage(band, &fighters[side], &fighters[side.other()], t)
        };
        let damage = t.recall(Ok(*self.damage[side][band as usize].as_ref()?), work)?;
        hurt(&mut state.health, side.other(), damage, t);
        let blow = duel::blow(side, Tone::of_hit(band == Band::Critical), damage);
        t.blow(blow, || msg!("event-d12", roll, typed = typed.is_some(), damage));
        Ok(self.verdict(state.health, t).unwrap_or_else(|| turn.pass()))
    }

    fn shortcut(&self, state: &State) -> Shortcut {
        let Some(turn) = state.turn else { return Shortcut::AfterOpening };
        Shortcut::Race(Race {
            leader: Some(turn.first),
            floor: self.floor(),
            scripted_winner: self.winner_at_limit(),
            ..Race::default()
        })
    }

    #[inline]
    fn life_mut<'s>(&self, state: &'s mut State, actor: Actor) -> &'s mut i32 {
        &mut state.health[actor.side]
    }

    #[inline]
    fn pools(&self, state: &State, Actor { side, .. }: Actor) -> impl Iterator<Item = Pool> {
        [HEALTH.at(state.health[side], BAR)].into_iter()
    }

    fn status(&self, state: &State, Actor { side, .. }: Actor) -> Status {
        let bands = Figure::headline(|t| {
            let [glancing, half, full, critical] = BANDS.map(|band| {
                t.heading(|| msg!("heading-band", band = band as usize));
                self.settings[side].damage(
                    band,
                    &self.fighters[side],
                    &self.fighters[side.other()],
                    t,
                )
            });
            Ok(msg!(
                "figure-bands",
                glancing = glancing?,
                half = half?,
                full = full?,
                critical = critical?
            ))
        });
        let needs_aid = self.rules().mode == Mode::Quest && self.is_beaten(state.health[side]);
        Status {
            tactic: msg!("tactic-auto"),
            figures: vec![bands],
            conditions: Vec::from_iter(needs_aid.then(|| msg!("condition-first-aid"))),
        }
    }
}
