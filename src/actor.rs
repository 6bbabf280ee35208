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

    #[inline]
    pub fn member(self, member: u8) -> Actor {
        Actor { side: self, member }
    }

    /// The side's name in JSON and in field paths.
    pub fn key(self) -> &'static str {
        match self {
            Side::A => "a",
            Side::B => "b",
        }
    }
}

pub const MOST_MEMBERS: usize = 30;

/// Which of the opponents who stand a side attacks. Ties go to the one listed first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantNames,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
pub enum Targeting {
    /// By the points of life that are left, and not by their share.
    #[default]
    Weakest,
    Strongest,
    Random,
    First,
}

/// Some of one side's members, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Members(u32);

impl Members {
    #[inline]
    pub fn contains(self, member: u8) -> bool {
        self.0.checked_shr(member.into()).is_some_and(|rest| rest & 1 == 1)
    }

    #[inline]
    pub fn with(self, member: u8) -> Members {
        Members(self.0 | 1 << member)
    }

    /// Those of them who are among the `wanted`, or else all of them.
    #[inline]
    pub fn preferring(self, wanted: Members) -> Members {
        if self.0 & wanted.0 == 0 { self } else { Members(self.0 & wanted.0) }
    }

    #[inline]
    pub fn without(self, member: u8) -> Members {
        Members(self.0 & !(1 << member))
    }

    /// Those who are listed later than this one.
    #[inline]
    pub fn after(self, member: u8) -> Members {
        Members(self.0 & (!1 << member))
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn is_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn first(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8)
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0 - 1))
    }
}

impl FromIterator<u8> for Members {
    fn from_iter<I: IntoIterator<Item = u8>>(members: I) -> Members {
        members.into_iter().fold(Members::default(), Members::with)
    }
}

impl BySide<Members> {
    /// Side A's come first.
    #[inline]
    pub fn actors(self) -> impl Iterator<Item = Actor> + Clone {
        let of = |side: Side| self[side].iter().map(move |member| Actor { side, member });
        of(Side::A).chain(of(Side::B))
    }

    #[inline]
    pub fn has(self, actor: Actor) -> bool {
        self[actor.side].contains(actor.member)
    }

    /// The first of them to be listed after `last`, or else the first of all.
    #[inline]
    pub fn next_after(self, last: Option<Actor>) -> Option<Actor> {
        let first = |side: Side, members: Members| Some(side.member(members.first()?));
        let Some(Actor { side, member }) = last else { return self.actors().next() };
        let later = first(side, self[side].after(member));
        if side == Side::A { later.or(first(Side::B, self[Side::B])) } else { later }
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

    pub fn sizes(&self) -> BySide<u8> {
        BySide::from_fn(|side| self.side(side).len() as u8)
    }

    /// Side A's come first.
    pub fn iter(&self) -> impl Iterator<Item = (Actor, &T)> + Clone {
        let of = |side: Side| {
            self.side(side).iter().zip(0..).map(move |(it, member)| (side.member(member), it))
        };
        of(Side::A).chain(of(Side::B))
    }

    pub fn get(&self, actor: Actor) -> Option<&T> {
        self.side(actor.side).get(usize::from(actor.member))
    }

    pub fn try_map<U, E>(
        &self,
        mut change: impl FnMut(Actor, &T) -> Result<U, E>,
    ) -> Result<ByActor<U>, E> {
        let of = |side: Side| {
            self.side(side)
                .iter()
                .zip(0..)
                .map(|(it, member)| change(side.member(member), it))
                .collect()
        };
        BySide::try_from_fn(of).map(ByActor)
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
