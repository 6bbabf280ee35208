//! What each pair of plans does at given energies, whatever the fighters' health.

use std::cell::{Cell, OnceCell};

use super::volley::Volley;
use crate::actor::{BySide, Side};
use crate::formula::Failure;
use crate::rules::arena::plan::{MOST_ABILITIES, MOVES, Plan};
use crate::rules::layers::zone::Zone;

const ZONES: usize = Zone::ALL.len();
/// Each zone is left alone, struck, or struck and blocked.
const WAYS: usize = 3_usize.pow(ZONES as u32);
const ABILITY_SETS: usize = 1 << MOST_ABILITIES;

/// A set of zones, read as a number in base 3.
const TERNARY: [usize; 1 << ZONES] = {
    let (mut all, mut set) = ([0; 1 << ZONES], 1);
    while set < all.len() {
        all[set] = 3 * all[set / 2] + set % 2;
        set += 1;
    }
    all
};

/// What an attack that gets through does. Energy has no say in it.
pub struct Wounds {
    /// So much damage makes a grain.
    pub grain: f64,
    /// This many grains fell the target from full health.
    pub deadly: usize,
    /// By the attacker's abilities, and the move.
    pub hits: Vec<[HitsByKind; MOVES]>,
    /// The most energy that any one hit costs the attacker, and the target.
    pub most_drain: [i32; 2],
}

/// By [`hit_kind`]. A formula that fails on one stops only a fight in which it can happen.
pub type HitsByKind = Vec<Result<Volley, Failure>>;

pub fn hit_kind(critical: bool, pierced: bool, broke_block: bool) -> usize {
    4 * usize::from(critical) + 2 * usize::from(pierced) + usize::from(broke_block)
}

/// One side's single attacks, given both sides' abilities.
pub struct Attacks {
    /// By zone: when it is open, and when it is blocked.
    pub strikes: Vec<[Volley; 2]>,
    /// All that are planned, together.
    pub arrows: Volley,
}

/// One side's volleys. Each is worked out when it is first wanted.
pub struct Arsenal {
    attacks: Vec<Attacks>,
    /// The place in `attacks`, by the attacker's abilities and the target's.
    places: [[u8; ABILITY_SETS]; ABILITY_SETS],
    volleys: Vec<OnceCell<Box<Volley>>>,
    worked_out: Cell<usize>,
    pub grain: f64,
    pub deadly: usize,
}

pub struct Exchange {
    /// Those that are considered, the fullest first.
    pub plans: BySide<Vec<Plan>>,
    pub arsenals: BySide<Arsenal>,
    /// Each side's energy after a round that drains less than usual, and one that drains more.
    pub energies: BySide<[EnergyAfter; 2]>,
}

#[derive(Clone, Copy)]
pub struct EnergyAfter {
    pub drained: i32,
    pub left: i32,
}

impl Arsenal {
    pub fn new(
        attacks: Vec<Attacks>,
        places: [[u8; ABILITY_SETS]; ABILITY_SETS],
        wounds: &Wounds,
    ) -> Arsenal {
        let volleys = vec![OnceCell::new(); attacks.len() * WAYS];
        let Wounds { grain, deadly, .. } = *wounds;
        Arsenal { attacks, places, volleys, worked_out: Cell::new(0), grain, deadly }
    }

    pub fn len(&self) -> usize {
        self.volleys.len()
    }

    /// Pairs of plans that have the same number have the same volley.
    #[inline]
    pub fn number(&self, own: Plan, foe: Plan) -> usize {
        let strikes = usize::from(own.strikes().0);
        let blocked = strikes & usize::from(foe.blocks().0);
        let place = usize::from(self.places[own.ability_bits()][foe.ability_bits()]);
        place * WAYS + TERNARY[strikes] + TERNARY[blocked]
    }

    pub fn volley(&self, number: usize) -> &Volley {
        self.volleys[number].get_or_init(|| {
            self.worked_out.set(self.worked_out.get() + 1);
            let (attacks, ways) = (&self.attacks[number / WAYS], number % WAYS);
            let Some(zone) = ways.checked_ilog(3) else { return attacks.arrows.clone().into() };
            let (way, rest) = (ways / 3_usize.pow(zone), ways % 3_usize.pow(zone));
            let others = self.volley(number - ways + rest);
            others.and(&attacks.strikes[zone as usize][way - 1], self.deadly).into()
        })
    }

    /// With many abilities, all the volleys together would not fit in memory.
    pub fn forget_if_large(&mut self) {
        if self.worked_out.get() > 1500 {
            self.volleys.fill(OnceCell::new());
            self.worked_out.set(0);
        }
    }
}

impl Exchange {
    pub fn volley(&self, side: Side, plans: BySide<Plan>) -> &Volley {
        let arsenal = &self.arsenals[side];
        arsenal.volley(arsenal.number(plans[side], plans[side.other()]))
    }
}
