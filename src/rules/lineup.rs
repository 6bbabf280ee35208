//! Everyone in a fight: the life that each has left, and whatever else a ruleset keeps of them.

use std::ops::{Index, IndexMut};

use smallvec::SmallVec;

use super::reports::hurt;
use crate::actor::{Actor, BySide, Members, Side};
use crate::engine::{Flow, Tone, Trace, explain};
use crate::message::msg;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Lineup<M> {
    /// Side A's come first. A duel's need no allocation.
    all: SmallVec<[(i32, M); 2]>,
    size_of_a: u8,
    /// A fighter is down at this much life or less.
    floor: i32,
    /// These two follow from the lives. They are kept so that an attack need not look at everyone.
    standing: BySide<Members>,
    weakest: BySide<u8>,
}

impl<M: Copy> Clone for Lineup<M> {
    #[inline]
    fn clone(&self) -> Self {
        Lineup { all: SmallVec::from_slice(&self.all), ..*self }
    }
}

impl<M> Lineup<M> {
    /// `start` gives an actor's life, and the rest of its state.
    pub fn new(sizes: BySide<u8>, floor: i32, start: impl Fn(Actor) -> (i32, M)) -> Lineup<M> {
        let everyone = sizes.map(|size| Members::from_iter(0..size));
        let all = everyone.actors().map(start).collect();
        let mut lineup = Lineup {
            all,
            size_of_a: sizes[Side::A],
            floor,
            standing: everyone,
            weakest: BySide::default(),
        };
        everyone.actors().for_each(|actor| _ = lineup.swap_life(actor, lineup.life(actor)));
        Side::BOTH.into_iter().for_each(|side| lineup.find_weakest(side));
        lineup
    }

    /// Among all the fighters.
    #[inline]
    pub fn place(&self, Actor { side, member }: Actor) -> usize {
        usize::from(member) + usize::from(self.size_of_a) * side as usize
    }

    #[inline]
    pub fn life(&self, actor: Actor) -> i32 {
        self.all[self.place(actor)].0
    }

    #[inline]
    pub fn standing(&self) -> BySide<Members> {
        self.standing
    }

    #[inline]
    pub fn stands(&self, actor: Actor) -> bool {
        self.standing.has(actor)
    }

    /// Of those who stand, the first with the least life.
    #[inline]
    pub fn weakest(&self, side: Side) -> u8 {
        self.weakest[side]
    }

    #[inline]
    pub fn size(&self, side: Side) -> u8 {
        if side == Side::A { self.size_of_a } else { self.all.len() as u8 - self.size_of_a }
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.all.len()
    }

    #[inline]
    pub fn is_duel(&self) -> bool {
        self.all.len() == 2
    }

    /// Those who do not stand.
    pub fn fallen(&self) -> BySide<Members> {
        BySide::from_fn(|side| {
            (0..self.size(side)).filter(|&it| !self.standing[side].contains(it)).collect()
        })
    }

    fn find_weakest(&mut self, side: Side) {
        let weakest = self.standing[side].iter().min_by_key(|&it| self.life(side.member(it)));
        self.weakest[side] = weakest.unwrap_or(0);
    }

    /// Gives the life that was.
    #[inline]
    pub fn swap_life(&mut self, actor: Actor, life: i32) -> i32 {
        let (Actor { side, member }, place) = (actor, self.place(actor));
        let before = std::mem::replace(&mut self.all[place].0, life);
        // The usual case: the weakest is hurt, and stays the weakest.
        if member != self.weakest[side] || life > before || life <= self.floor {
            self.rank_anew(actor);
        }
        before
    }

    fn rank_anew(&mut self, actor @ Actor { side, member }: Actor) {
        let (standing, weakest) = (self.standing[side], self.weakest[side]);
        let stands = self.life(actor) > self.floor;
        self.standing[side] = if stands { standing.with(member) } else { standing.without(member) };
        if member == weakest || !standing.contains(weakest) {
            self.find_weakest(side);
        } else if stands && (self.life(actor), member) < (self.life(side.member(weakest)), weakest)
        {
            self.weakest[side] = member;
        }
    }

    #[inline]
    pub fn hurt(&mut self, target: Actor, damage: i32, t: &mut impl Trace) {
        let left = hurt(target, self.life(target), damage, t);
        self.swap_life(target, left);
    }

    /// Whether a side has nobody left.
    #[inline]
    pub fn is_beaten(&self, side: Side) -> bool {
        self.standing[side].is_empty()
    }

    /// How things stand, were the round to end now.
    #[inline]
    pub fn after_round(&self) -> Flow {
        Flow::after_round(self.standing.map(|it| !it.is_empty()))
    }

    /// In a duel the result says as much.
    #[inline]
    pub fn tell_if_fallen(&self, actor: Actor, t: &mut impl Trace) {
        if !self.stands(actor) && !self.is_duel() {
            explain!(t, House, "step-still-standing", side = actor.side => self.standing[actor.side].len());
            t.event(Some(actor), Tone::Fumble, || msg!("event-falls"));
        }
    }
}

impl<M> Index<Actor> for Lineup<M> {
    type Output = M;

    #[inline]
    fn index(&self, actor: Actor) -> &M {
        &self.all[self.place(actor)].1
    }
}

impl<M> IndexMut<Actor> for Lineup<M> {
    #[inline]
    fn index_mut(&mut self, actor: Actor) -> &mut M {
        let place = self.place(actor);
        &mut self.all[place].1
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn the_weakest_is_kept_up_through_wounds_falls_and_healing() {
        let (rng, mut lives) = (&mut crate::tests::random::rng(1), [4, 0, 3, 3, 5]);
        let mut lineup = Lineup::new(BySide([1, 5]), 0, |it| (lives[usize::from(it.member)], ()));
        for _ in 0..2000 {
            let standing = Vec::from_iter((0..5).filter(|&it| lives[usize::from(it)] > 0));
            assert_eq!(Vec::from_iter(lineup.standing()[Side::B].iter()), standing);
            let weakest = standing.into_iter().min_by_key(|&it| lives[usize::from(it)]);
            assert_eq!(lineup.weakest(Side::B), weakest.unwrap_or(0), "{lives:?}");
            let (member, life) = (rng.random_range(0..5), rng.random_range(-2..4).max(0));
            lives[usize::from(member)] = life;
            lineup.swap_life(Side::B.member(member), life);
        }
    }
}
