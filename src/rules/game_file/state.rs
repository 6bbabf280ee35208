//! All that changes during a fight. Each fighter is one row of whole numbers.

use std::ops::{Index, IndexMut};

use smallvec::SmallVec;

use super::program::Program;
use crate::actor::{Actor, BySide, Side};
use crate::rules::Lineup;
use crate::rules::turns::Turns;

/// The turns of an effect that lasts until it is removed.
pub const FOR_GOOD: i32 = -1;

/// What a fighter is to do, and at whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Decision {
    /// A bit for each.
    pub actions: u32,
    pub foe: u8,
    pub ally: u8,
}

/// What the next step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// It orders the turns, or else starts everyone's at once.
    Opening,
    TurnStart,
    Choosing(Actor),
    /// The fighter whose turn it is does what it has chosen.
    Acting(Decision),
    /// All who have planned this action carry it out.
    CarryingOut(usize),
    Exchanging,
}

/// Where things stand in a row. The pools come first.
pub struct Layout {
    effects: usize,
    /// By action, if it has any: the cell of the times that it was used, and that of its cooldown.
    pub used: Vec<Option<usize>>,
    pub cooldowns: Vec<Option<usize>>,
    /// A bit for each effect that was on when the turn began.
    pub ticking: usize,
    /// Where plans are secret: the actions, the two targets, and whether it has had its exchange.
    plan: usize,
    width: usize,
}

impl Layout {
    pub fn of(program: &Program) -> Layout {
        let mut width = program.pools.len() + 2 * program.effects.len();
        let mut take = |count: usize| {
            width += count;
            width - count
        };
        Layout {
            effects: program.pools.len(),
            used: program.actions.iter().map(|it| it.uses.as_ref().map(|_| take(1))).collect(),
            cooldowns: program
                .actions
                .iter()
                .map(|it| it.cooldown.as_ref().map(|_| take(1)))
                .collect(),
            ticking: take(program.effects.len().min(1)),
            plan: take(if program.has_secret_plans() { 4 } else { 0 }),
            width,
        }
    }

    #[inline]
    pub fn stacks(&self, effect: usize) -> usize {
        self.effects + 2 * effect
    }

    /// Of those that have yet to begin.
    #[inline]
    pub fn turns(&self, effect: usize) -> usize {
        self.stacks(effect) + 1
    }

    pub fn has_exchanged(&self) -> usize {
        self.plan + 3
    }

    pub fn plan_in(&self, row: &[i32]) -> Decision {
        Decision {
            actions: row[self.plan] as u32,
            foe: row[self.plan + 1] as u8,
            ally: row[self.plan + 2] as u8,
        }
    }

    pub fn put_plan(&self, row: &mut [i32], Decision { actions, foe, ally }: Decision) {
        row[self.plan..].copy_from_slice(&[actions as i32, foe.into(), ally.into(), 0]);
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub phase: Phase,
    pub turns: Option<Turns>,
    /// It stays 1 in a game that never reads it, so that equal states of different rounds merge.
    pub round: u32,
    /// Who stands, and with what life, as of the last time that falls were judged.
    pub lineup: Lineup<()>,
    rows: SmallVec<[i32; 16]>,
    width: u8,
}

impl Clone for State {
    #[inline]
    fn clone(&self) -> State {
        State { lineup: self.lineup.clone(), rows: SmallVec::from_slice(&self.rows), ..*self }
    }
}

impl State {
    /// Everyone stands, and every cell is 0.
    pub fn blank(sizes: BySide<u8>, layout: &Layout) -> State {
        let count = usize::from(sizes[Side::A] + sizes[Side::B]);
        State {
            phase: Phase::Opening,
            turns: None,
            round: 1,
            lineup: Lineup::new(sizes, 0, |_| (1, ())),
            rows: SmallVec::from_elem(0, count * layout.width),
            width: layout.width as u8,
        }
    }

    #[inline]
    fn cells(&self, actor: Actor) -> std::ops::Range<usize> {
        let (place, width) = (self.lineup.place(actor), usize::from(self.width));
        place * width..(place + 1) * width
    }
}

impl Index<Actor> for State {
    type Output = [i32];

    #[inline]
    fn index(&self, actor: Actor) -> &[i32] {
        &self.rows[self.cells(actor)]
    }
}

impl IndexMut<Actor> for State {
    #[inline]
    fn index_mut(&mut self, actor: Actor) -> &mut [i32] {
        let cells = self.cells(actor);
        &mut self.rows[cells]
    }
}
