//! `d12`: the fights of a role-playing forum.

mod damage;
mod formulas;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use self::damage::{BAR, Band, Fighter, First, Mode, Settings};
use super::hurt;
use super::turns::{Turn, coin};
use crate::engine::{
    Blow, BySide, Dice, Figure, Flow, Formula, Illustration, Message, Purpose, Race, Recorder,
    Ruleset, Shortcut, Side, Silent, Status, Table, Tone, Trace, Vitals, explain, msg,
};
use crate::form::{Field, Problem, field, optional, whole};

const ROLL: Purpose = Purpose::new("d12");
const BANDS: [Band; 4] = [Band::Glancing, Band::Half, Band::Full, Band::Critical];
static DIE: LazyLock<Table> = LazyLock::new(|| Table::sum_of(1, 1, 12));

pub struct D12 {
    settings: Settings,
    fighters: BySide<Fighter>,
    /// By band.
    damage: BySide<[i32; 4]>,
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
    fn floor(&self) -> i32 {
        if self.settings.mode == Mode::Quest { self.settings.quest_threshold } else { 0 }
    }

    fn is_beaten(&self, health: i32) -> bool {
        health <= self.floor()
    }

    /// How the fight ends, if it has.
    #[inline]
    fn verdict(&self, health: BySide<i32>, t: &mut impl Trace) -> Option<Flow> {
        let standing = BySide::from_fn(|side| i32::from(!self.is_beaten(health[side])));
        let by_the_bars =
            Some(Flow::after_round(standing)).filter(|&flow| flow != Flow::EndOfRound)?;
        if self.settings.mode == Mode::Quest {
            for side in Side::BOTH.into_iter().filter(|&side| standing[side] == 0) {
                explain!(t, Reading, "step-first-aid", threshold = self.settings.quest_threshold => health[side]);
                t.event(Some(side), Tone::Fumble, || msg!("event-first-aid"));
            }
        }
        let Some(winner) = self.winner_at_limit() else { return Some(by_the_bars) };
        explain!(t, Published, "step-scripted" => winner);
        Some(Flow::Won(winner))
    }

    fn open(&self, dice: &mut impl Dice, t: &mut impl Trace) -> Side {
        let named = match self.settings.first {
            First::Random => None,
            First::A => Some(Side::A),
            First::B => Some(Side::B),
        };
        if let Some(side) = named {
            explain!(t, House, "step-named-first" => side);
        }
        let first = named.unwrap_or_else(|| coin(dice, t));
        t.event(Some(first), Tone::Note, || msg!("event-first"));
        first
    }
}

impl Ruleset for D12 {
    const NAME: &'static str = "d12";
    const TAG: &'static str = "D12";
    const ORDERS_ARE_ROLLS: bool = true;

    type Fighter = Fighter;
    type Settings = Settings;
    type Order = Order;
    type Choice = Order;
    type State = State;

    fn fighter_fields() -> Vec<Field> {
        Fighter::fields()
    }

    fn settings_fields() -> Vec<Field> {
        Settings::fields()
    }

    fn order_fields() -> Vec<Field> {
        vec![field("roll", optional(whole(1, 12)))]
    }

    fn formulas() -> Vec<Formula<Settings>> {
        vec![formulas::damage()]
    }

    fn illustrations() -> Vec<Illustration<Settings>> {
        vec![("d12-damage", formulas::bands)]
    }

    fn fighter_problems(fighter: &Fighter) -> Vec<Problem> {
        fighter.problems()
    }

    fn new(settings: Settings, fighters: BySide<Fighter>) -> D12 {
        let damage = |side: Side| {
            BANDS.map(|band| {
                settings.damage(band, &fighters[side], &fighters[side.other()], &mut Silent)
            })
        };
        D12 { settings, fighters, damage: BySide::from_fn(damage) }
    }

    fn round_limit(&self) -> u32 {
        self.settings.round_limit
    }

    fn winner_at_limit(&self) -> Option<Side> {
        self.settings.scripted_winner.filter(|_| self.settings.mode == Mode::Quest)
    }

    fn start(&self) -> State {
        State { turn: None, health: BySide::from_fn(|side| self.fighters[side].health) }
    }

    fn chooser(&self, state: &State) -> Option<Side> {
        state.turn.map(|turn| turn.now)
    }

    fn admit(&self, _: &State, _: Side, order: &Order) -> Result<Order, Message> {
        Ok(*order)
    }

    /// A roll is made once.
    fn carry_over(&self, _: &State, _: Side, _: Option<Order>) -> Order {
        Order::default()
    }

    #[inline]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Order>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Flow {
        let Some(turn) = &mut state.turn else {
            // Wounded bars can end a quest before it begins.
            return self.verdict(state.health, t).unwrap_or_else(|| {
                state.turn = Some(Turn::led_by(self.open(dice, t)));
                Flow::Continue
            });
        };
        let (side, typed) = (turn.now, choice.and_then(|order| order.roll));
        let roll = typed.unwrap_or_else(|| dice.banded(ROLL.by(side, 0), &DIE, Band::of));
        let (band, fighters) = (Band::of(roll), &self.fighters);
        t.formula(|| formulas::of_roll(roll, &fighters[side], &fighters[side.other()]));
        let work =
            |t: &mut _| self.settings.damage(band, &fighters[side], &fighters[side.other()], t);
        let damage = t.recall(self.damage[side][band as usize], work);
        hurt(&mut state.health, side.other(), damage, t);
        let blow = Blow { attacker: side, tone: Tone::of_hit(band == Band::Critical), damage };
        t.blow(blow, || msg!("event-d12", roll, typed = typed.is_some(), damage));
        self.verdict(state.health, t).unwrap_or_else(|| turn.pass())
    }

    fn shortcut(&self, state: &State) -> Shortcut {
        let Some(turn) = state.turn else { return Shortcut::AfterOpening };
        Shortcut::Race(Race {
            leader: Some(turn.first),
            floor: self.floor(),
            scripted_winner: self.winner_at_limit(),
        })
    }

    #[inline]
    fn health(state: &mut State) -> &mut BySide<i32> {
        &mut state.health
    }

    #[inline]
    fn vitals(&self, state: &State, side: Side) -> Vitals {
        Vitals::of_health(state.health[side], BAR)
    }

    fn status(&self, state: &State, side: Side) -> Status {
        let bands = Recorder::working(|t| {
            let [glancing, half, full, critical] = BANDS.map(|band| {
                t.heading(|| msg!("heading-band", band = band as usize));
                self.settings.damage(band, &self.fighters[side], &self.fighters[side.other()], t)
            });
            msg!("figure-bands", glancing, half, full, critical)
        });
        let needs_aid = self.settings.mode == Mode::Quest && self.is_beaten(state.health[side]);
        Status {
            tactic: msg!("tactic-auto"),
            figures: vec![Figure::headline(bands)],
            conditions: Vec::from_iter(needs_aid.then(|| msg!("event-first-aid"))),
        }
    }
}
