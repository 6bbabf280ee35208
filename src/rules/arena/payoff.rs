//! Fills in a round's game, by running the rule code.
//!
//! Given both sides' abilities, a strike's mean damage depends only on its zone and on whether that
//! is blocked. So the rule code is run for each zone, and not for each pair of plans.

use super::Arena;
use super::energy::StrikeResult;
use super::fighter::Ability;
use super::plan::{MOVES, Move, Plan, ZONE_SETS};
use super::round_game::{ExpectedDamage, RoundGame};
use super::simulator::{MeanDamage, MeanDamages};
use super::state::RoundStart;
use super::strike::{Attack, HitChance};
use crate::actor::{BySide, Side};
use crate::engine::{EveryOutcome, NoAnswer, Silent, Watch};
use crate::formula::Failure;
use crate::rules::layers::damage::SWINGS;
use crate::rules::layers::zone::Zone;

impl Arena {
    pub(super) fn round_game(
        &self,
        start: RoundStart,
        watch: &Watch,
    ) -> Result<RoundGame, NoAnswer> {
        let expected = |side| {
            let with = |own| {
                watch.go_on()?;
                Ok(self.expected(start, side, own)?)
            };
            self.ability_sets(side).map(with).collect::<Result<_, NoAnswer>>()
        };
        let mut game =
            RoundGame { plans: BySide::default(), expected: BySide::try_from_fn(expected)? };
        game.plans = BySide::try_from_fn(|side| self.full_plans(side, start.energy[side], &game))?;
        Ok(game)
    }

    pub(super) fn ability_sets(&self, side: Side) -> impl Iterator<Item = Plan> + use<> {
        (0..1 << self.sides[side].fighter.abilities.len()).map(Plan::of_ability_bits)
    }

    /// The affordable plans, less those with room for a mark that could do no harm.
    fn full_plans(&self, side: Side, energy: i32, game: &RoundGame) -> Result<Vec<Plan>, Failure> {
        let who = &self.sides[side];
        let fits = who.affordable(energy)?;
        // Changed constants can make a critical weaker than a plain hit. Under a formula of the
        // user's own, any technique may do harm, and only the figures can tell.
        let swing =
            |critical| who.rules.swing(SWINGS[0].highest(), critical).map(|it| it.value).ok();
        let may_harm = |action: &Move| {
            let Move::Ability(slot) = *action else { return false };
            match who.fighter.abilities[slot] {
                Ability::Arrow { .. } => false,
                _ if who.rules.formulas.is_changed() => !game.never_hurts(side, slot),
                Ability::Technique { adds, .. } => {
                    adds.critical > 0.0 && swing(true) < swing(false)
                }
            }
        };
        let harmless = Vec::from_iter(who.repertoire.actions().filter(|it| !may_harm(it)));
        let is_full =
            |plan: &Plan| harmless.iter().all(|&it| plan.contains(it) || !fits(plan.with(it)));
        Ok((0..=who.repertoire.0).map(Plan).filter(|&plan| fits(plan)).filter(is_full).collect())
    }

    pub(super) fn mean_damages(&self, side: Side) -> &MeanDamages {
        let of = |own: Plan| {
            let state = RoundStart { energy: BySide::default(), off_balance: BySide::default() };
            let state = state.with_plans(side, own, Plan::default());
            let mut mean_damages = [const { [[Ok(0.0), Ok(0.0)], [Ok(0.0), Ok(0.0)]] }; MOVES];
            for action in self.sides[side].attacks.actions() {
                let attack = self.attack(&state, side, action, HitChance::default());
                mean_damages[action.index()] = [false, true].map(|critical| {
                    [false, true].map(|pierced| {
                        EveryOutcome::mean(|dice| {
                            attack.damage(critical, pierced, dice, &mut Silent).map(f64::from)
                        })
                    })
                });
            }
            mean_damages
        };
        self.worked_out.mean_damages[side].get_or_init(|| self.ability_sets(side).map(of).collect())
    }

    /// With the abilities of `own`, against each set of the foe's.
    fn expected(
        &self,
        start: RoundStart,
        side: Side,
        own: Plan,
    ) -> Result<Vec<ExpectedDamage>, Failure> {
        let mean_damages = &self.mean_damages(side)[own.ability_bits()];
        let health = f64::from(self.sides[side.other()].fighter.health);
        let work = |odds: HitChance| -> Result<ExpectedDamage, Failure> {
            let share = |action: Move, blocks: Plan| -> Result<f64, Failure> {
                let attack = self.attack(&start.with_plans(side, own, blocks), side, action, odds);
                Ok(mean_damage(&attack, &mean_damages[action.index()])? / health)
            };
            let (mut open, mut blocked) = ([0.0; Zone::ALL.len()], [0.0; Zone::ALL.len()]);
            for zone in Zone::ALL {
                open[zone as usize] = share(Move::Strike(zone), Plan::default())?;
                blocked[zone as usize] = share(Move::Strike(zone), Plan::BLOCKS)?;
            }
            let arrows = Plan(own.0 & self.sides[side].attacks.0).actions();
            let arrows = arrows.map(|it| share(it, Plan::default())).sum::<Result<_, _>>()?;
            Ok(ExpectedDamage { open: sums(open), blocked: sums(blocked), arrows })
        };
        // The foe's abilities count only through the odds, which most of them leave alone.
        let mut all: Vec<(HitChance, ExpectedDamage)> = Vec::new();
        for foe in self.ability_sets(side.other()) {
            let odds = self.odds(&start.with_plans(side, own, foe), side, &mut Silent)?;
            let known = all.iter().find(|(known, _)| *known == odds);
            all.push((odds, known.map_or_else(|| work(odds), |(_, it)| Ok(it.clone()))?));
        }
        Ok(all.into_iter().map(|(_, expected)| expected).collect())
    }
}

fn mean_damage(attack: &Attack<'_>, mean_damages: &MeanDamage) -> Result<f64, Failure> {
    EveryOutcome::mean(|dice| match attack.land(dice, &mut Silent, |_, _, _, _| Ok(0))? {
        StrikeResult::Hit { critical, pierced, .. } => {
            mean_damages[usize::from(critical)][usize::from(pierced)].clone()
        }
        StrikeResult::Missed { .. } | StrikeResult::Blocked => Ok(0.0),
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
