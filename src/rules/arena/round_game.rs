//! A round played for damage alone: what each pair of plans is worth.

use super::plan::{Plan, ZONE_SETS};
use super::plan_game::PlanGame;
use crate::actor::{BySide, Side};

use crate::rules::layers::zone::Zone;

/// One side's mean takings, in shares of the target's maximum health.
#[derive(Clone, PartialEq, PartialOrd)]
pub struct ExpectedDamage {
    /// By the set of zones struck.
    pub open: [f64; ZONE_SETS],
    pub blocked: [f64; ZONE_SETS],
    pub arrows: f64,
}

pub struct RoundGame {
    /// The plans that are considered.
    pub plans: BySide<Vec<Plan>>,
    /// By the attacker's abilities, then the target's.
    pub expected: BySide<Vec<Vec<ExpectedDamage>>>,
}

impl ExpectedDamage {
    fn is_at_least(&self, other: &ExpectedDamage) -> bool {
        let each = |it: &ExpectedDamage| it.open.into_iter().chain(it.blocked).chain([it.arrows]);
        each(self).zip(each(other)).all(|(own, other)| own >= other - 1e-12)
    }
}

impl RoundGame {
    /// Whether adding an ability to any plan deals no less, and lets in no more, against any plan.
    pub fn never_hurts(&self, side: Side, slot: usize) -> bool {
        let (dealt, taken) = (&self.expected[side], &self.expected[side.other()]);
        let mut pairs =
            (0..dealt.len()).flat_map(|own| (0..taken.len()).map(move |foe| (own, foe)));
        pairs.all(|(without, foe)| {
            let with = without | 1 << slot;
            dealt[with][foe].is_at_least(&dealt[without][foe])
                && taken[foe][without].is_at_least(&taken[foe][with])
        })
    }

    #[inline]
    fn taken(&self, side: Side, own: Plan, foe: Plan) -> f64 {
        let expected = &self.expected[side][own.ability_bits()][foe.ability_bits()];
        let (strikes, blocks) = (usize::from(own.strikes().0), usize::from(foe.blocks().0));
        expected.open[strikes & !blocks] + expected.blocked[strikes & blocks] + expected.arrows
    }

    /// What a block of this zone takes from a strike by `side`, with no abilities in play.
    pub fn stake(&self, side: Side, zone: Zone) -> f64 {
        let (expected, set) = (&self.expected[side][0][0], 1 << zone as usize);
        expected.open[set] - expected.blocked[set]
    }

    /// The side that comes first by its figures alone, so that swapping the fighters swaps every
    /// answer. There is none if the two are alike.
    pub fn leader(&self) -> Option<Side> {
        let figures = |side: Side| {
            (&self.expected[side], Vec::from_iter(self.plans[side].iter().map(|plan| plan.0)))
        };
        let order = figures(Side::A).partial_cmp(&figures(Side::B))?;
        order.is_ne().then_some(if order.is_gt() { Side::A } else { Side::B })
    }
}

impl PlanGame for RoundGame {
    #[inline]
    fn plans(&self, side: Side) -> &[Plan] {
        &self.plans[side]
    }

    /// The share of the foe's maximum health that a plan takes, less the share of one's own lost.
    #[inline]
    fn worth(&self, side: Side, own: Plan, foe: Plan) -> f64 {
        self.taken(side, own, foe) - self.taken(side.other(), foe, own)
    }
}
