//! Taking turns: a round is one turn for each.

use std::cmp::Reverse;

use smallvec::SmallVec;
use strum::VariantNames;

use crate::actor::{Actor, MOST_MEMBERS, Side};
use crate::engine::{Dice, Flow, Purpose, Tone, Trace, explain};
use crate::message::{list, msg};

pub static COIN: Purpose = Purpose::new("coin");
static LOT: Purpose = Purpose::of_tactic("lot");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turns {
    /// Each is twice the member, plus the side. Bytes are quick to hash.
    order: [u8; 2 * MOST_MEMBERS],
    count: u8,
    place: u8,
}

impl FromIterator<Actor> for Turns {
    fn from_iter<I: IntoIterator<Item = Actor>>(actors: I) -> Turns {
        let mut turns = Turns { order: [0; 2 * MOST_MEMBERS], count: 0, place: 0 };
        for (packed, actor) in turns.order.iter_mut().zip(actors) {
            *packed = 2 * actor.member + actor.side as u8;
            turns.count += 1;
        }
        turns
    }
}

impl Turns {
    /// The highest rank goes first. Ties are drawn by lot, which in a duel is a coin.
    pub fn by_rank<Rank: Ord + Copy>(
        mut ranked: SmallVec<[(Rank, Actor); 12]>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Turns {
        let is_duel = ranked.len() == 2;
        ranked.sort_by_key(|&(rank, _)| Reverse(rank));
        for tied in ranked.chunk_by_mut(|a, b| a.0 == b.0).filter(|tied| tied.len() > 1) {
            if is_duel {
                tied.swap(0, coin(dice, t) as usize);
                continue;
            }
            let owner = tied[0].1;
            for place in 1..tied.len() {
                tied.swap(place, dice.pick(LOT.by(owner, place), place + 1));
            }
            explain!(t, House, "step-lot" => list(tied.iter().map(|&(_, actor)| actor)));
        }
        ranked.into_iter().map(|(_, actor)| actor).collect()
    }

    #[inline]
    fn at(&self, place: u8) -> Actor {
        let packed = self.order[usize::from(place)];
        Side::BOTH[usize::from(packed & 1)].member(packed / 2)
    }

    #[inline]
    pub fn now(&self) -> Actor {
        self.at(self.place)
    }

    /// How many turns of the round are over.
    pub fn place(&self) -> u8 {
        self.place
    }

    pub fn first(&self) -> Actor {
        self.at(0)
    }

    /// To the next who `plays`. Someone must.
    #[inline]
    pub fn pass(&mut self, plays: impl Fn(Actor) -> bool) -> Flow {
        let mut flow = Flow::Continue;
        for _ in 0..self.count {
            self.place += 1;
            if self.place == self.count {
                (self.place, flow) = (0, Flow::EndOfRound);
            }
            if plays(self.now()) {
                break;
            }
        }
        flow
    }

    pub fn announce(&self, t: &mut impl Trace) {
        match self.count {
            ..=2 => t.event(Some(self.first()), Tone::Note, || msg!("event-first")),
            count => t.event(None, Tone::Note, || {
                msg!("event-order", order = list((0..count).map(|place| self.at(place))))
            }),
        }
    }
}

pub fn coin(dice: &mut impl Dice, t: &mut impl Trace) -> Side {
    let side = Side::BOTH[dice.among(COIN.by(Side::A.first(), 0), Side::VARIANTS)];
    explain!(t, House, "step-coin" => side);
    side
}
