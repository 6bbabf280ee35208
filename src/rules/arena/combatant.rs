//! A fighter made ready. Every table here is filled by calling the rule code.

use std::sync::Arc;

use super::costs::{Ladder, WornItem};
use super::deck::{Deck, PLACES};
use super::energy::StrikeResult;
use super::fighter::{Ability, Fighter, Piece, Stats};
use super::plan::{MOST_ABILITIES, MOVES, Move, Order, Plan, ZONE_SETS};
use super::settings::{Drain, Settings};
use crate::actor::Actor;
use crate::engine::{Memo, Pool, Silent, Trace, explain, tell, work};
use crate::formula::Failure;
use crate::message::{Message, msg};
use crate::rules::description::{ENERGY, HEALTH};
use crate::rules::end_part;
use crate::rules::layers::damage::{Body, SwingRoll};
use crate::rules::layers::gear::{DamageKind, Delivery, LayerOrigin};
use crate::rules::layers::zone::ZoneSet;

pub struct Combatant {
    pub rules: Settings,
    pub fighter: Fighter,
    pub body: Body,
    pub hands: Vec<ReadyWeapon>,
    /// By ability slot.
    pub arrows: [Option<ReadyWeapon>; MOST_ABILITIES],
    /// Every action that the fighter has.
    pub repertoire: Plan,
    /// The strikes and the arrows.
    pub attacks: Plan,
    /// By the abilities that a plan uses.
    stats: [Stats; 1 << MOST_ABILITIES],
    arrow_energy: [i32; 1 << MOST_ABILITIES],
    /// By the abilities that a plan uses, the action, whether it pierced, and the swing.
    pub damage: Memo,
    /// By energy. A formula that fails at one stops only a fight that comes to it.
    costs_by_energy: Vec<Result<CostsAtEnergy, Failure>>,
}

/// A weapon or an arrow.
pub struct ReadyWeapon {
    /// Bare hands have none.
    pub name: Option<Arc<str>>,
    pub delivery: Delivery,
}

/// What follows from a fighter's energy.
#[derive(Clone, Copy)]
pub struct CostsAtEnergy {
    pub energy: i32,
    pub influence: f64,
    /// What there is to spend.
    pub od: i32,
    pub strikes: Ladder,
    pub blocks: Ladder,
    /// The cost of each action, in a plan of its own.
    pub alone: [i32; PLACES],
    /// The whole repertoire.
    pub deck: Deck,
}

impl Fighter {
    pub fn body(&self) -> Body {
        let layers = self.armor.iter().map(|piece| piece.layer.clone()).collect();
        Body { layers, resistances: self.resistances.clone() }
    }

    pub fn influence(
        &self,
        rules: &Settings,
        energy: i32,
        whose: Option<Actor>,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        rules.energy_influence(energy, self.energy, self.skills.second_wind, whose, t)
    }

    pub fn od_a_round(
        &self,
        rules: &Settings,
        energy: i32,
        influence: f64,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        Ok(tell!(t, rules.od_a_round(self.od, energy, self.energy, influence)?))
    }

    pub fn base_strike(&self, rules: &Settings, t: &mut impl Trace) -> Result<i32, Failure> {
        rules.strike_od(&Vec::from_iter(self.weapons.iter().map(|weapon| weapon.od)), t)
    }

    pub fn base_block(&self, rules: &Settings, t: &mut impl Trace) -> Result<i32, Failure> {
        let is_item =
            |piece: &&Piece| matches!(piece.layer.source, LayerOrigin::Worn | LayerOrigin::Shield);
        for piece in self.armor.iter().filter(|piece| !is_item(piece)) {
            explain!(t, Reading, "step-no-item", layer = &piece.layer.name => 0);
        }
        let items = self.armor.iter().filter(is_item).map(|piece| WornItem {
            name: (&piece.layer.name).into(),
            defense: piece.layer.protection.0.iter().sum(),
            artifact: piece.artifact,
        });
        let shield_and_weapon = self.shields() > 0 && !self.weapons.is_empty();
        rules.block_od(&Vec::from_iter(items), shield_and_weapon, self.skills.defense_master, t)
    }

    /// The fighter's figures, with what the plan's techniques add.
    pub fn stats(&self, plan: Plan, t: &mut impl Trace) -> Stats {
        let Fighter { accuracy, evasion, critical, block_break, armor_pierce, .. } = *self;
        let mut stats = Stats { accuracy, evasion, critical, block_break, armor_pierce, power: 0 };
        for ability in plan.abilities().filter_map(|slot| self.abilities.get(slot)) {
            let Ability::Technique { name, adds, .. } = ability else { continue };
            macro_rules! raise {
                ($($stat:ident $label:literal),*) => {$(
                    if f64::from(adds.$stat) != 0.0 {
                        let (before, added) = (stats.$stat, adds.$stat);
                        stats.$stat = work!(t, before + added => House, "step-technique",
                            technique = name, stat = msg!($label), before, added);
                    }
                )*};
            }
            raise!(
                accuracy "field-accuracy", evasion "field-evasion", critical "field-critical",
                block_break "field-block_break", armor_pierce "field-armor_pierce",
                power "field-Technique-power"
            );
        }
        stats
    }
}

impl Combatant {
    pub fn new(rules: &Settings, fighter: &Fighter) -> Result<Combatant, Failure> {
        let t = &mut Silent;
        let arm = |name: Option<&Arc<str>>, delivery: Delivery| ReadyWeapon {
            name: name.cloned(),
            delivery,
        };
        let mut hands =
            Vec::from_iter(fighter.weapons.iter().map(|w| arm(Some(&w.name), w.delivery)));
        if hands.is_empty() {
            let (power, penetration) = (rules.bare_hands.power, rules.bare_hands.penetration);
            hands.push(arm(
                None,
                Delivery { power, penetration, intensity: 0.0, kind: DamageKind::Blunt },
            ));
        }

        let mut arrows = [const { None }; MOST_ABILITIES];
        let (mut ability_od, mut energy) = ([0; MOST_ABILITIES], [0; MOST_ABILITIES]);
        let (mut repertoire, mut attacks) = (Plan(Plan::STRIKES.0 | Plan::BLOCKS.0), Plan::STRIKES);
        for (slot, ability) in fighter.abilities.iter().enumerate().take(MOST_ABILITIES) {
            repertoire = repertoire.with(Move::Ability(slot));
            ability_od[slot] =
                rules.od_of_ability(ability.od(), fighter.skills.unseen_techniques, t)?;
            if let Ability::Arrow { name, level, delivery, .. } = ability {
                attacks = attacks.with(Move::Ability(slot));
                arrows[slot] = Some(arm(Some(name), *delivery));
                energy[slot] = rules.energy_of_arrow(*level, t)?;
            }
        }

        let (strike, block) = (fighter.base_strike(rules, t)?, fighter.base_block(rules, t)?);
        let costs = |energy| {
            let (t, swift_strikes) = (&mut Silent, fighter.skills.swift_strikes);
            let influence = fighter.influence(rules, energy, None, t)?;
            let strikes = rules.ladder(strike, influence, swift_strikes, t)?;
            let blocks = rules.ladder(block, influence, swift_strikes, t)?;
            let alone = std::array::from_fn(|index| match Move::at(index) {
                Move::Strike(zone) => strikes.cost(ZoneSet::from_iter([zone])),
                Move::Block(zone) => blocks.cost(ZoneSet::from_iter([zone])),
                Move::Ability(slot) => ability_od.get(slot).copied().unwrap_or(0),
            });
            let (od, deck) =
                (fighter.od_a_round(rules, energy, influence, t)?, Deck::new(repertoire, &alone));
            Ok(CostsAtEnergy { energy, influence, od, strikes, blocks, alone, deck })
        };
        Ok(Combatant {
            rules: rules.clone(),
            fighter: fighter.clone(),
            body: fighter.body(),
            hands,
            arrows,
            repertoire,
            attacks,
            stats: std::array::from_fn(|bits| fighter.stats(Plan::of_ability_bits(bits), t)),
            arrow_energy: std::array::from_fn(|bits| {
                Plan::of_ability_bits(bits).abilities().map(|slot| energy[slot]).sum()
            }),
            damage: Memo::new((MOVES * 2 * SwingRoll::WAYS) << fighter.abilities.len()),
            costs_by_energy: (0..=fighter.energy).map(costs).collect(),
        })
    }

    #[inline(always)]
    pub fn costs_at(&self, energy: i32) -> Result<&CostsAtEnergy, Failure> {
        Ok(self.costs_by_energy[energy as usize].as_ref()?)
    }

    #[inline]
    pub fn pools(&self, health: i32, energy: i32) -> impl Iterator<Item = Pool> + use<> {
        [HEALTH.at(health, self.fighter.health), ENERGY.at(energy, self.fighter.energy)].into_iter()
    }

    #[inline]
    pub fn stats(&self, plan: Plan) -> &Stats {
        &self.stats[plan.ability_bits()]
    }

    #[inline]
    pub fn arrow_energy(&self, plan: Plan) -> i32 {
        self.arrow_energy[plan.ability_bits()]
    }

    /// Says what the plan lacks, if it cannot be afforded.
    pub fn afford(&self, plan: Plan, costs: &CostsAtEnergy) -> Result<Plan, Message> {
        let (cost, CostsAtEnergy { od, energy, .. }) = (costs.of(plan), *costs);
        let needed = self.arrow_energy(plan);
        if cost > od {
            Err(msg!("plan-lacks-od", lacking = cost - od, cost, od))
        } else if needed > energy {
            Err(msg!("plan-lacks-energy", lacking = needed - energy, needed, energy))
        } else {
            Ok(plan)
        }
    }

    #[inline]
    pub fn can_afford(&self, plan: Plan, costs: &CostsAtEnergy) -> bool {
        costs.of(plan) <= costs.od && self.arrow_energy(plan) <= costs.energy
    }

    /// As [`Combatant::can_afford`], for asking about thousands of plans.
    pub fn affordable(&self, energy: i32) -> Result<impl Fn(Plan) -> bool, Failure> {
        let costs = self.costs_at(energy)?;
        let by_zones = |ladder: &Ladder| -> [i32; ZONE_SETS] {
            std::array::from_fn(|set| ladder.cost(ZoneSet(set as u8)))
        };
        let (strikes, blocks) = (by_zones(&costs.strikes), by_zones(&costs.blocks));
        let abilities: [i32; 1 << MOST_ABILITIES] =
            std::array::from_fn(|bits| costs.of(Plan::of_ability_bits(bits)));
        Ok(move |plan: Plan| {
            let marks =
                strikes[usize::from(plan.strikes().0)] + blocks[usize::from(plan.blocks().0)];
            marks + abilities[plan.ability_bits()] <= costs.od && self.arrow_energy(plan) <= energy
        })
    }

    /// The energy that one of its attacks costs each side.
    #[inline(always)]
    pub fn drain_of(
        &self,
        action: Move,
        result: StrikeResult,
        t: &mut impl Trace,
    ) -> Result<Drain, Failure> {
        match action {
            Move::Ability(_) => {
                Ok(Drain { attacker: self.arrow_energy(Plan::default().with(action)), target: 0 })
            }
            _ => self.rules.drain(result, self.fighter.skills.exhausting_technique, t),
        }
    }

    /// Whether it fights a round in just the same way at these two energies.
    pub fn is_alike_at(&self, one: i32, other: i32) -> bool {
        let figures = |energy| {
            let costs = self.costs_at(energy).ok()?;
            Some((costs.influence, costs.od, self.arrow_energy(self.repertoire).min(energy)))
        };
        figures(one) == figures(other)
    }

    /// What is left after a round that has drained so much.
    pub fn energy_after(&self, energy: i32, drained: i32) -> Result<i32, Failure> {
        Ok(self.rules.energy_after_round(energy, drained, self.fighter.energy)?.value)
    }

    /// As [`Combatant::energy_after`], with its working.
    #[inline(always)]
    pub fn settle(
        &self,
        actor: Actor,
        before: i32,
        drained: i32,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let after = self.rules.energy_after_round(before, drained, self.fighter.energy)?;
        let after =
            tell!(t, after => "step-settle", side = actor, before, regen = self.rules.energy_regen);
        end_part(t);
        Ok(after)
    }

    /// Says why an order cannot be carried out with this energy, if it cannot.
    pub fn admit(&self, order: &Order, energy: i32) -> Result<Plan, Message> {
        match order.abilities.iter().find(|name| self.fighter.ability_named(name).is_none()) {
            Some(name) => Err(msg!("order-names-nothing", name)),
            None => self.afford(self.plan_of(order), self.costs_at(energy)?),
        }
    }

    /// The moves of which any one could be added to a plan.
    pub fn room_in(&self, plan: Plan, costs: &CostsAtEnergy) -> Plan {
        let others = Plan(self.repertoire.0 & !plan.0).actions();
        others.filter(|&action| self.can_afford(plan.with(action), costs)).collect()
    }

    /// The order's actions, less any ability that the fighter no longer has.
    pub fn plan_of(&self, order: &Order) -> Plan {
        let strikes = order.strikes.iter().copied().map(Move::Strike);
        let blocks = order.blocks.iter().copied().map(Move::Block);
        let slots = order.abilities.iter().filter_map(|name| self.fighter.ability_named(name));
        strikes.chain(blocks).chain(slots.map(Move::Ability)).collect()
    }

    pub fn order_of(&self, plan: Plan) -> Order {
        let name = |slot: usize| self.fighter.abilities[slot].name().clone();
        Order {
            strikes: plan.strikes().iter().collect(),
            blocks: plan.blocks().iter().collect(),
            abilities: plan.abilities().map(name).collect(),
        }
    }
}

impl CostsAtEnergy {
    pub fn of(&self, plan: Plan) -> i32 {
        self.strikes.cost(plan.strikes())
            + self.blocks.cost(plan.blocks())
            + plan.abilities().map(|slot| self.alone[Move::Ability(slot).index()]).sum::<i32>()
    }
}
