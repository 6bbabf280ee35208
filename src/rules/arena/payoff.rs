//! A round as a zero-sum game: what each pair of plans is worth.
//!
//! Given both sides' abilities, a strike's mean damage depends only on its zone and on whether that
//! is blocked. So the rule code is run for each zone, and not for each pair of plans.

use super::Arena;
use super::energy::Landing;
use super::fighter::{Ability, MOST_ABILITIES};
use super::plan::{ACTIONS, Action, Plan};
use super::round::State;
use super::strike::{Attack, Odds};
use crate::engine::{BySide, Every, Side, Silent, ZeroSum};
use crate::rules::layers::zone::Zone;

const ZONE_SETS: usize = 1 << Zone::ALL.len();

/// The mean damage of an attack that gets through, by the attacker's abilities, the action, and
/// whether it is critical and has pierced. Energy has no say in it.
pub type Wounds = Vec<[[[f64; 2]; 2]; ACTIONS]>;

/// All that both sides know when they plan, and that the round's game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outset {
    pub energy: BySide<i32>,
    pub off_balance: BySide<bool>,
}

impl Outset {
    #[inline]
    pub fn of(state: &State) -> Outset {
        Outset { energy: state.energy, off_balance: state.off_balance }
    }

    fn with_plans(self, side: Side, own: Plan, foe: Plan) -> State {
        let mut state = State::new_round(BySide::default(), self.energy, self.off_balance);
        (state.plans[side], state.plans[side.other()]) = (own, foe);
        state
    }
}

/// One side's mean takings, in shares of the target's maximum health.
#[derive(Clone, PartialEq, PartialOrd)]
struct Takings {
    /// By the set of zones struck.
    open: [f64; ZONE_SETS],
    blocked: [f64; ZONE_SETS],
    arrows: f64,
}

pub struct RoundGame {
    /// The plans that are considered.
    pub plans: BySide<Vec<Plan>>,
    /// By the attacker's abilities, then the target's.
    takings: BySide<Vec<Vec<Takings>>>,
}

impl RoundGame {
    #[inline]
    fn taken(&self, side: Side, own: Plan, foe: Plan) -> f64 {
        let takings = &self.takings[side][own.ability_bits()][foe.ability_bits()];
        let (strikes, blocks) = (usize::from(own.strikes().0), usize::from(foe.blocks().0));
        takings.open[strikes & !blocks] + takings.blocked[strikes & blocks] + takings.arrows
    }

    /// The share of the foe's maximum health that a plan takes, less the share of one's own lost.
    #[inline]
    pub fn worth(&self, side: Side, own: Plan, foe: Plan) -> f64 {
        self.taken(side, own, foe) - self.taken(side.other(), foe, own)
    }

    pub fn worth_against(&self, side: Side, own: Plan, foe: &[(Plan, f64)]) -> f64 {
        foe.iter().map(|&(foe, chance)| self.worth(side, own, foe) * chance).sum()
    }

    /// What a block of this zone takes from a strike by `side`, with no abilities in play.
    pub fn stake(&self, side: Side, zone: Zone) -> f64 {
        let (takings, set) = (&self.takings[side][0][0], 1 << zone as usize);
        takings.open[set] - takings.blocked[set]
    }

    /// The plan that is worth most against a mix, and what it is worth.
    pub fn best_reply(&self, side: Side, foe: &[(Plan, f64)]) -> (Plan, f64) {
        let replies = self.plans[side].iter().map(|&it| (it, self.worth_against(side, it, foe)));
        replies.rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }

    /// The side that comes first by its figures alone, so that swapping the fighters swaps every
    /// answer. There is none if the two are alike.
    pub fn leader(&self) -> Option<Side> {
        let figures = |side: Side| {
            (&self.takings[side], Vec::from_iter(self.plans[side].iter().map(|plan| plan.0)))
        };
        let order = figures(Side::A).partial_cmp(&figures(Side::B))?;
        order.is_ne().then_some(if order.is_gt() { Side::A } else { Side::B })
    }
}

impl ZeroSum for RoundGame {
    fn choices(&self, side: Side) -> usize {
        self.plans[side].len()
    }

    #[inline]
    fn payoff(&self, side: Side, own: usize, other: usize) -> f64 {
        self.worth(side, self.plans[side][own], self.plans[side.other()][other])
    }
}

impl Arena {
    pub(super) fn round_game(&self, outset: Outset) -> RoundGame {
        RoundGame {
            plans: BySide::from_fn(|side| self.full_plans(side, outset.energy[side])),
            takings: BySide::from_fn(|side| {
                self.ability_sets(side).map(|own| self.takings(outset, side, own)).collect()
            }),
        }
    }

    fn ability_sets(&self, side: Side) -> impl Iterator<Item = Plan> + use<> {
        (0..1 << self.sides[side].fighter.abilities.len()).map(Plan::of_ability_bits)
    }

    /// The affordable plans, less those with room for a mark that could do no harm.
    fn full_plans(&self, side: Side, energy: i32) -> Vec<Plan> {
        let who = &self.sides[side];
        let costs = |shift: usize, sets: usize| {
            Vec::from_iter((0..sets).map(|set| who.cost(Plan((set << shift) as u16), energy)))
        };
        let zones = Zone::ALL.len();
        let (strikes, blocks) = (costs(0, ZONE_SETS), costs(zones, ZONE_SETS));
        let abilities = costs(2 * zones, 1 << MOST_ABILITIES);
        let fits = |plan: &Plan| {
            let marks =
                strikes[usize::from(plan.strikes().0)] + blocks[usize::from(plan.blocks().0)];
            marks + abilities[plan.ability_bits()] <= who.fighter.od
                && who.arrow_energy(*plan) <= energy
        };
        // Changed rules can make a critical weaker than a plain hit.
        let may_harm = |action: &Action| {
            let Action::Ability(slot) = *action else { return false };
            matches!(who.fighter.abilities[slot], Ability::Technique { adds, .. } if adds.critical > 0.0)
                && self.settings.shared.critical_may_be_weaker()
        };
        let harmless = Vec::from_iter(who.repertoire.actions().filter(|it| !may_harm(it)));
        let is_full =
            |plan: &Plan| harmless.iter().all(|&it| plan.contains(it) || !fits(&plan.with(it)));
        (0..=who.repertoire.0).map(Plan).filter(fits).filter(is_full).collect()
    }

    fn wounds(&self, side: Side) -> &Wounds {
        let of = |own: Plan| {
            let state = Outset { energy: BySide::default(), off_balance: BySide::default() };
            let state = state.with_plans(side, own, Plan::default());
            let mut wounds = [[[0.0; 2]; 2]; ACTIONS];
            for action in self.sides[side].attacks.actions() {
                let attack = self.attack(&state, side, action, Odds::default());
                wounds[action.index()] = [false, true].map(|critical| {
                    [false, true].map(|pierced| {
                        Every::mean(|dice| {
                            attack.damage(critical, pierced, dice, &mut Silent).into()
                        })
                    })
                });
            }
            wounds
        };
        self.solver.wounds[side].get_or_init(|| self.ability_sets(side).map(of).collect())
    }

    /// With the abilities of `own`, against each set of the foe's.
    fn takings(&self, outset: Outset, side: Side, own: Plan) -> Vec<Takings> {
        let wounds = &self.wounds(side)[own.ability_bits()];
        let health = f64::from(self.sides[side.other()].fighter.health);
        let work = |odds: Odds| {
            let share = |action: Action, blocks: Plan| {
                let attack = self.attack(&outset.with_plans(side, own, blocks), side, action, odds);
                mean_damage(&attack, &wounds[action.index()]) / health
            };
            let [open, blocked] = [Plan::default(), Plan::BLOCKS]
                .map(|blocks| sums(Zone::ALL.map(|zone| share(Action::Strike(zone), blocks))));
            let arrows = Plan(own.0 & self.sides[side].attacks.0).actions();
            Takings { open, blocked, arrows: arrows.map(|it| share(it, Plan::default())).sum() }
        };
        // The foe's abilities count only through the odds, which most of them leave alone.
        let mut all: Vec<(Odds, Takings)> = Vec::new();
        for foe in self.ability_sets(side.other()) {
            let odds = self.odds(&outset.with_plans(side, own, foe), side, &mut Silent);
            let known = all.iter().find(|(known, _)| *known == odds).cloned();
            all.push(known.unwrap_or_else(|| (odds, work(odds))));
        }
        all.into_iter().map(|(_, takings)| takings).collect()
    }
}

fn mean_damage(attack: &Attack<'_>, wounds: &[[f64; 2]; 2]) -> f64 {
    Every::mean(|dice| match attack.land(dice, &mut Silent, |_, _, _, _| 0) {
        Landing::Hit { critical, pierced, .. } => {
            wounds[usize::from(critical)][usize::from(pierced)]
        }
        Landing::Missed { .. } | Landing::Blocked => 0.0,
    })
}

/// The sum over every set of zones.
fn sums(by_zone: [f64; Zone::ALL.len()]) -> [f64; ZONE_SETS] {
    let mut sums = [0.0; ZONE_SETS];
    for set in 1..ZONE_SETS {
        sums[set] = sums[set & (set - 1)] + by_zone[set.trailing_zeros() as usize];
    }
    sums
}
