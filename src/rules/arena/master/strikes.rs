//! Fills in an exchange, by running the rule code on every outcome of each single attack.

use std::cmp::Reverse;

use super::exchange::{Arsenal, Attacks, EnergyAfter, Exchange, HitsByKind, Wounds, hit_kind};
use super::volley::Volley;
use crate::actor::{BySide, Side};
use crate::engine::{EveryOutcome, NoAnswer, Silent, Watch};
use crate::formula::Failure;
use crate::rules::arena::Arena;
use crate::rules::arena::energy::StrikeResult;
use crate::rules::arena::plan::{Move, Plan};
use crate::rules::arena::state::RoundStart;
use crate::rules::arena::strike::{Attack, HitChance};
use crate::rules::layers::zone::Zone;

/// Up to this much health, a grain is one point of damage.
pub const FINE_HEALTH: i32 = 128;
/// Beyond it, the heaviest blow is about so many grains.
const GRAINS: f64 = 20.0;

impl Arena {
    pub(super) fn wounds(&self, side: Side) -> &Wounds {
        self.worked_out.master.wounds[side].get_or_init(|| self.work_out_wounds(side))
    }

    fn work_out_wounds(&self, side: Side) -> Wounds {
        let health = self.first_state().health[side.other()];
        let means = self.mean_damages(side).iter().flatten().flatten().flatten().flatten();
        let heaviest = means.fold(0.0, |most, &mean| f64::max(most, mean)).min(health.into());
        let grain = if health <= FINE_HEALTH { 1.0 } else { (heaviest / GRAINS).ceil().max(1.0) };
        let (deadly, mut most_drain) = ((f64::from(health) / grain).ceil() as usize + 1, [0; 2]);

        let mut hit = |attack: &Attack<'_>,
                       action: Move,
                       [critical, pierced, broke_block]: [bool; 3]| {
            let mut volley = Volley::default();
            let damages =
                EveryOutcome::all(|dice| attack.damage(critical, pierced, dice, &mut Silent))?;
            for (damage, chance) in damages {
                // A formula of the user's own may make one rare blow far heavier than any mean.
                let grains = (f64::from(damage) / grain).min(deadly as f64).min(50.0 * GRAINS);
                volley.add_damage(grains, chance);
                let result = StrikeResult::Hit { broke_block, critical, pierced, damage };
                let drain = attack.attacker.drain_of(action, result, &mut Silent)?;
                most_drain = [drain.attacker.max(most_drain[0]), drain.target.max(most_drain[1])];
                volley.spent += f64::from(drain.attacker) * chance;
                volley.taken += f64::from(drain.target) * chance;
            }
            Ok(volley)
        };
        let with = |own: Plan| {
            let start = RoundStart { energy: BySide::default(), off_balance: BySide::default() };
            let state = start.with_plans(side, own, Plan::default());
            let mut hits: [HitsByKind; _] = Default::default();
            for action in Plan(self.sides[side].attacks.0 & (own.0 | Plan::STRIKES.0)).actions() {
                let attack = self.attack(&state, side, action, HitChance::default());
                let kinds = (0..8).map(|kind| [4, 2, 1].map(|bit| kind & bit != 0));
                hits[action.index()] = kinds.map(|kind| hit(&attack, action, kind)).collect();
            }
            hits
        };
        let hits = self.ability_sets(side).map(with).collect();
        Wounds { grain, deadly, hits, most_drain }
    }

    pub(super) fn exchange(&self, start: RoundStart, watch: &Watch) -> Result<Exchange, NoAnswer> {
        let plans = BySide::try_from_fn(|side| self.guarded_plans(side, start.energy[side]))?;
        let arsenals = BySide::try_from_fn(|side| self.arsenal(start, side, watch))?;
        let none = EnergyAfter { drained: 0, left: 0 };
        let mut exchange = Exchange { plans, arsenals, energies: BySide([[none; 2]; 2]) };
        let fullest = BySide::from_fn(|side| exchange.plans[side][0]);
        exchange.energies = BySide::try_from_fn::<Failure>(|side| {
            let usual =
                exchange.volley(side, fullest).spent + exchange.volley(side.other(), fullest).taken;
            let after = |drained: i32| {
                let left = self.sides[side].energy_after(start.energy[side], drained)?;
                Ok::<_, Failure>(EnergyAfter { drained, left })
            };
            Ok([after((0.8 * usual) as i32)?, after((1.2 * usual) as i32 + 1)?])
        })?;
        Ok(exchange)
    }

    /// The affordable plans that have no room for another block. Anything else may be worth
    /// leaving out: an attack costs energy, and may leave its maker off balance.
    pub(super) fn guarded_plans(&self, side: Side, energy: i32) -> Result<Vec<Plan>, Failure> {
        let who = &self.sides[side];
        let fits = who.affordable(energy)?;
        let is_guarded = |plan: &Plan| {
            Plan(Plan::BLOCKS.0 & !plan.0).indices().all(|index| !fits(Plan(plan.0 | 1 << index)))
        };
        let plans = (0..=who.repertoire.0).map(Plan).filter(|&plan| fits(plan));
        let mut plans = Vec::from_iter(plans.filter(is_guarded));
        plans.sort_by_key(|plan| Reverse((plan.len(), Plan(plan.0 & who.attacks.0).len())));
        Ok(plans)
    }

    fn arsenal(&self, start: RoundStart, side: Side, watch: &Watch) -> Result<Arsenal, NoAnswer> {
        let (mut attacks, mut places) = (Vec::new(), [[0; _]; _]);
        for own in self.ability_sets(side) {
            watch.go_on()?;
            // The foe's abilities count only through the odds, which most of them leave alone.
            let (first, mut known) = (attacks.len(), Vec::new());
            for foe in self.ability_sets(side.other()) {
                let odds = self.odds(&start.with_plans(side, own, foe), side, &mut Silent)?;
                if !known.contains(&odds) {
                    known.push(odds);
                    attacks.push(self.attacks(start, side, own, odds)?);
                }
                let place = first + known.iter().take_while(|&&it| it != odds).count();
                places[own.ability_bits()][foe.ability_bits()] = place as u8;
            }
        }
        Ok(Arsenal::new(attacks, places, self.wounds(side)))
    }

    fn attacks(
        &self,
        start: RoundStart,
        side: Side,
        own: Plan,
        odds: HitChance,
    ) -> Result<Attacks, Failure> {
        let wounds = self.wounds(side);
        let single = |action: Move, blocks: Plan| {
            let attack = self.attack(&start.with_plans(side, own, blocks), side, action, odds);
            let hits = &wounds.hits[own.ability_bits()][action.index()];
            let mut volley = Volley::default();
            for (result, chance) in attack.results()? {
                if let StrikeResult::Hit { broke_block, critical, pierced, .. } = result {
                    volley
                        .add_way(hits[hit_kind(critical, pierced, broke_block)].as_ref()?, chance);
                    continue;
                }
                let drain = attack.attacker.drain_of(action, result, &mut Silent)?;
                let is_steady = result != StrikeResult::Missed { fumbled: true };
                volley.add_at(0, [chance, chance * f64::from(is_steady)]);
                volley.spent += f64::from(drain.attacker) * chance;
                volley.taken += f64::from(drain.target) * chance;
            }
            Ok::<_, Failure>(volley)
        };
        let strike = |zone| {
            Ok([
                single(Move::Strike(zone), Plan::default())?,
                single(Move::Strike(zone), Plan::BLOCKS)?,
            ])
        };
        let mut arrows = Volley::of_no_attack();
        for arrow in Plan(own.0 & self.sides[side].attacks.0).actions() {
            arrows = arrows.and(&single(arrow, Plan::default())?, wounds.deadly);
        }
        Ok(Attacks {
            strikes: Zone::ALL.into_iter().map(strike).collect::<Result<_, Failure>>()?,
            arrows,
        })
    }
}
