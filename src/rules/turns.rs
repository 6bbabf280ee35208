//! Taking turns: a round is one turn for each.

use strum::VariantNames;

use crate::actor::Side;
use crate::engine::{Dice, Flow, Purpose, Trace, explain};

pub static COIN: Purpose = Purpose::new("coin");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub first: Side,
    pub now: Side,
}

impl Turn {
    pub fn led_by(first: Side) -> Turn {
        Turn { first, now: first }
    }

    #[inline]
    pub fn pass(&mut self) -> Flow {
        self.now = self.now.other();
        if self.now == self.first { Flow::EndOfRound } else { Flow::Continue }
    }
}

pub fn coin(dice: &mut impl Dice, t: &mut impl Trace) -> Side {
    let side = Side::BOTH[dice.among(COIN.by(Side::A.first(), 0), Side::VARIANTS)];
    explain!(t, House, "step-coin" => side);
    side
}
