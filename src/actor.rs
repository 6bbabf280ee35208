//! Who fights: two sides, and the actors on each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::VariantNames,
)]
pub enum Side {
    A,
    B,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::A, Side::B];

    #[inline]
    pub fn other(self) -> Side {
        match self {
            Side::A => Side::B,
            Side::B => Side::A,
        }
    }

    /// Its first member, and in a duel its only one.
    #[inline]
    pub fn first(self) -> Actor {
        Actor { side: self, member: 0 }
    }

    /// The side's name in JSON and in field paths.
    pub fn key(self) -> &'static str {
        match self {
            Side::A => "a",
            Side::B => "b",
        }
    }
}

/// One fighter in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Actor {
    pub side: Side,
    /// Its place in its side's list, from 0.
    pub member: u8,
}

impl Actor {
    /// Its name in JSON: `a` for side A's first member, then `a2`, `a3` and so on.
    pub fn key(self) -> String {
        match self.member {
            0 => self.side.key().into(),
            member => format!("{}{}", self.side.key(), usize::from(member) + 1),
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    #[inline]
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        BySide([make(Side::A), make(Side::B)])
    }

    pub fn try_from_fn<E>(mut make: impl FnMut(Side) -> Result<T, E>) -> Result<Self, E> {
        Ok(BySide([make(Side::A)?, make(Side::B)?]))
    }

    #[inline]
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> BySide<U> {
        BySide(self.0.map(change))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

/// One value for each actor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByActor<T>(pub BySide<Vec<T>>);

impl<T> ByActor<T> {
    /// `sizes` says how many members each side has.
    pub fn from_fn(sizes: BySide<u8>, mut make: impl FnMut(Actor) -> T) -> Self {
        ByActor(BySide::from_fn(|side| {
            (0..sizes[side]).map(|member| make(Actor { side, member })).collect()
        }))
    }

    /// One actor on each side.
    pub fn duel(sides: BySide<T>) -> Self {
        ByActor(sides.map(|only| vec![only]))
    }

    pub fn side(&self, side: Side) -> &[T] {
        &self.0[side]
    }

    pub fn map<U>(&self, mut change: impl FnMut(&T) -> U) -> ByActor<U> {
        ByActor(BySide::from_fn(|side| self.side(side).iter().map(&mut change).collect()))
    }
}

impl<T> Index<Actor> for ByActor<T> {
    type Output = T;

    #[inline]
    fn index(&self, actor: Actor) -> &T {
        &self.0[actor.side][usize::from(actor.member)]
    }
}

impl<T> IndexMut<Actor> for ByActor<T> {
    #[inline]
    fn index_mut(&mut self, actor: Actor) -> &mut T {
        &mut self.0[actor.side][usize::from(actor.member)]
    }
}
