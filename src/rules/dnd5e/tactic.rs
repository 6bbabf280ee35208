//! What a creature does when no person chooses: whatever is expected to be worth the most damage.

use std::ops::Range;

use super::actions::Follows;
use super::combatant::{ReadyRoll, ReadyStrike};
use super::damage::DamageShare;
use super::deed::{Cost, Deed, Does, When};
use super::simulator::Dnd5e;
use super::spells::SpellLimit;
use super::state::State;
use super::strike::{Effect, Roll, Strike};
use super::terms::{Condition, RollMode};
use crate::actor::{Actor, Members, Targeting};
use crate::engine::{Silent, Trace, explain};
use crate::rules::end_part;

/// No condition is counted on for more turns than these.
const TURNS_AHEAD: u8 = 3;
/// A spell that goes on by itself is counted on for so many turns.
pub const LINGERING_TURNS: f64 = 2.0;
/// A tie goes to the earlier, whichever way the floats fall.
const TIE: f64 = 1e-9;

/// The first of the best, if any is worth more than `least`.
pub fn best_of(scored: impl Iterator<Item = (u16, f64)>, least: f64) -> Option<u16> {
    scored
        .fold(
            (None, least),
            |best, (place, worth)| if worth > best.1 + TIE { (Some(place), worth) } else { best },
        )
        .0
}

impl Dnd5e {
    /// The next deed of the turn in hand, if any is worth doing.
    #[inline]
    pub(super) fn next_deed(&self, state: &State, t: &mut impl Trace) -> Option<u16> {
        let deeds = &self.creatures[state.turn.actor].repertoire.deeds;
        let attacks = (state.turn.spent.actions == 0 && !deeds[0].swings().is_empty()).then_some(0);
        let chosen = if deeds.len() == 1 && state.turn.spent.actions == 0 {
            attacks
        } else {
            self.weigh_deeds(state, t).or(attacks)
        };
        end_part(t);
        chosen
    }

    #[inline(never)]
    fn weigh_deeds(&self, state: &State, t: &mut impl Trace) -> Option<u16> {
        let (actor, purse) = (state.turn.actor, &state.lineup[state.turn.actor].purse);
        let repertoire = &self.creatures[actor].repertoire;
        let open = repertoire.numbered().filter(|(_, deed)| state.turn.spent.allows(deed, purse));
        if let Some(rescue) = self.rescue(state, actor, open.clone(), t) {
            return Some(rescue);
        }
        let keeps_last_slot = self.keeps_last_slot(state, actor);
        let open = open.filter(|(_, deed)| {
            !(purse.would_drop_spell(deed) || keeps_last_slot && matches!(deed.cost, Cost::Slot(_)))
        });
        let scored = |(place, deed)| (place, self.worth(state, actor, deed));
        let free = open.clone().filter(|(_, deed)| matches!(deed.when, When::Free(_)));
        if let Some(free) = best_of(free.map(scored), 0.0) {
            return Some(free);
        }
        t.show(|t| {
            self.explain_worths(state, open.clone().filter(|(place, _)| *place > 0).collect(), t)
        });
        best_of(open.map(scored), 0.0)
    }

    /// Each spell is shown once, at its best slot.
    fn explain_worths(&self, state: &State, deeds: Vec<(u16, &Deed)>, t: &mut impl Trace) {
        let actor = state.turn.actor;
        let attacks = self.worth(state, actor, self.creatures[actor].repertoire.deed(0));
        for same in deeds.chunk_by(|(_, a), (_, b)| a.name == b.name) {
            let worth =
                same.iter().map(|(_, deed)| self.worth(state, actor, deed)).fold(0.0, f64::max);
            let is_idle_heal = worth == 0.0 && same[0].1.swings().is_empty();
            explain!(t, House, "step-worth", power = same[0].1.name.clone(), attacks => worth, if !is_idle_heal);
        }
    }

    /// Healing goes to a fallen ally before all else: by a bonus action if it can, and the lowest slot.
    fn rescue<'a>(
        &self,
        state: &State,
        actor: Actor,
        open: impl Iterator<Item = (u16, &'a Deed)>,
        t: &mut impl Trace,
    ) -> Option<u16> {
        let heals =
            open.filter(|(_, deed)| matches!(deed.does, Does::Heals { self_only: false, .. }));
        let (place, _) =
            heals.min_by_key(|(_, deed)| (deed.when == When::Action, deed.spell_level))?;
        let ally = self.fallen_ally(state, actor)?;
        explain!(t, House, "step-rescue" => ally);
        Some(place)
    }

    /// A healer keeps its last slot for an ally who may fall and live.
    fn keeps_last_slot(&self, state: &State, actor: Actor) -> bool {
        let purse = &state.lineup[actor].purse;
        let heals = |deed: &Deed| {
            matches!((&deed.does, deed.cost), (Does::Heals { .. }, Cost::Slot(_)))
                && purse.can_pay(deed)
        };
        let mut allies = state.lineup.standing()[actor.side].without(actor.member).iter();
        purse.slots.iter().sum::<u8>() == 1
            && self.creatures[actor].repertoire.deeds.iter().any(heals)
            && allies.any(|ally| self.fighter(actor.side.member(ally)).death_saves)
    }

    /// With few chances left to spend its points, a dear option loses nothing by its price.
    #[inline(never)]
    pub(super) fn legendary_deed(&self, state: &State, actor: Actor) -> Option<u16> {
        let purse = &state.lineup[actor].purse;
        let chances = state.lineup.standing().actors().count() - 1;
        let spare = f64::from(purse.legendary_actions) / chances as f64;
        let scored = |(place, deed): (u16, &Deed)| {
            let price = purse.legendary_price(deed).filter(|_| !purse.would_drop_spell(deed))?;
            Some((place, self.worth(state, actor, deed) / spare.max(price.into())))
        };
        best_of(self.creatures[actor].repertoire.numbered().filter_map(scored), 0.0)
    }

    /// In expected damage.
    fn worth(&self, state: &State, actor: Actor, deed: &Deed) -> f64 {
        let swings = match deed.does {
            Does::Strikes(ref swings) => swings,
            Does::Heals { ref dice, self_only, .. } => {
                let is_low = state.lineup.life(actor) <= self.fighter(actor).hit_points / 2;
                return if self_only && is_low { dice.mean() } else { 0.0 };
            }
            // Each point turns one face of the d20 from a hit into a miss.
            Does::RaisesArmor(armor) => {
                let threat = self.over_targets(state, (actor, Members::default()), 0..1, |foe| {
                    self.pairs[(foe, actor)].threat[0]
                });
                return threat * f64::from(armor) / 20.0 * LINGERING_TURNS;
            }
        };
        let (mut total, mut last_lands) = (0.0, 1.0);
        for (nth, swing) in swings.iter().enumerate() {
            let strike = &self.creatures[actor].repertoire.strikes[swing.strike];
            let outlook = |target| {
                self.outlook(
                    state,
                    (actor, target),
                    (strike, &self.pairs[(actor, target)].strikes[swing.strike]),
                    nth == 0,
                )
            };
            let aim = (actor, self.harmable[actor][swing.strike]);
            let (targets, made) = match strike.follows {
                _ if strike.area => (0..self.area_targets(), 1.0),
                Follows::AfterHit => (0..1, last_lands),
                Follows::AtOtherTarget if nth > 0 => (1..2, 1.0),
                _ => (0..1, 1.0),
            };
            total += made * self.over_targets(state, aim, targets, |target| outlook(target).0);
            if swings.get(nth + 1).is_some_and(|next| {
                self.creatures[actor].repertoire.strikes[next.strike].follows == Follows::AfterHit
            }) {
                last_lands = made * self.over_targets(state, aim, 0..1, |target| outlook(target).1);
            }
        }
        if deed.lingers { total * LINGERING_TURNS } else { total }
    }

    /// The expected sum over the opponents who would be picked in these places of the order.
    fn over_targets(
        &self,
        state: &State,
        (actor, harmable): (Actor, Members),
        places: Range<usize>,
        of: impl Fn(Actor) -> f64,
    ) -> f64 {
        let (foes, targeting) = (actor.side.other(), self.targeting[actor.side]);
        let mut left = state.lineup.standing()[foes].preferring(harmable);
        let places = places.start..places.end.min(left.len());
        if targeting == Targeting::Random {
            let all = left.iter().fold(0.0, |sum, member| sum + of(foes.member(member)));
            return all * places.len() as f64 / left.len().max(1) as f64;
        }
        let picked = std::iter::from_fn(|| {
            state.lineup.ranked_first(targeting, foes, left).inspect(|&it| left = left.without(it))
        });
        picked
            .take(places.end)
            .skip(places.start)
            .fold(0.0, |sum, member| sum + of(foes.member(member)))
    }

    /// What a strike is worth against a target, and its chance to land.
    fn outlook(
        &self,
        state: &State,
        pair @ (actor, target): (Actor, Actor),
        (strike, ready): (&Strike, &ReadyStrike),
        is_first: bool,
    ) -> (f64, f64) {
        if !self.is_open_to(state, target, strike) {
            return (0.0, 0.0);
        }
        let (damage, lands) = match (&strike.roll, &ready.roll) {
            (Roll::Attack(attack), ReadyRoll::Attack(_, chances)) => {
                let edge = self.attack_edge(state, pair, attack, &mut Silent);
                let adds =
                    is_first && strike.is_weapon && self.has_opening(state, actor, attack, edge);
                let ([hit, critical], harm) =
                    (chances[edge as usize], &ready.harms[usize::from(adds)]);
                let is_helpless =
                    !attack.ranged && state.lineup[target].conditions.has(Condition::Paralyzed);
                let plain =
                    harm.mean(if is_helpless { DamageShare::Critical } else { DamageShare::Full });
                (hit * plain + critical * harm.mean(DamageShare::Critical), hit + critical)
            }
            (&Roll::Save(save, on_save), ReadyRoll::Save(_, chances)) => {
                let saves =
                    self.save_edge(state, target, save).map_or(0.0, |edge| chances[edge as usize]);
                let mean =
                    |saved| ready.harms[0].mean(self.creatures[target].share(save, on_save, saved));
                let shrugs_off = state.lineup[target].legendary_resistance > 0;
                (
                    saves * mean(true) + (1.0 - saves) * mean(false),
                    if shrugs_off { 0.0 } else { 1.0 - saves },
                )
            }
            _ if matches!(strike.limit, Some(SpellLimit::KillsUpTo(_))) => {
                (state.lineup.life(target).into(), 1.0)
            }
            _ => (ready.harms[0].mean(DamageShare::Full), 1.0),
        };
        let damage = if strike.limit == Some(SpellLimit::LeavesOneHitPoint) {
            damage.min(f64::from(state.lineup.life(target) - 1))
        } else {
            damage
        };
        let rider = strike.rider.as_deref().zip(ready.rider.as_deref());
        let further = rider.map_or(0.0, |rider| self.outlook(state, pair, rider, false).0)
            + strike
                .effect
                .map_or(0.0, |effect| self.worth_of_condition(state, pair, effect, ready.holds));
        (damage + lands * further, lands)
    }

    /// The damage that it denies the target, and that it adds to the attacker's side.
    fn worth_of_condition(
        &self,
        state: &State,
        (actor, target): (Actor, Actor),
        effect: Effect,
        holds: f64,
    ) -> f64 {
        let (condition, has) = (effect.condition, &state.lineup[target].conditions);
        // One who is prone stands up before it acts.
        if self.is_immune(target, effect)
            || has.has(condition)
            || has.incapacitate()
            || condition == Condition::Prone
        {
            return 0.0;
        }
        let threat = |pair, edge: RollMode| self.pairs[pair].threat[edge as usize];
        let left = if condition.incapacitates() {
            0.0
        } else {
            threat((target, actor), RollMode::Disadvantage)
        };
        let denied = threat((target, actor), RollMode::Normal) - left;
        let gained = threat((actor, target), RollMode::Advantage)
            - threat((actor, target), RollMode::Normal);
        let added = if condition.exposes() {
            gained * state.lineup.standing()[actor.side].len() as f64
        } else {
            0.0
        };
        let turns = effect.turns.unwrap_or(TURNS_AHEAD).min(TURNS_AHEAD);
        (denied + added) * (0..turns).fold(0.0, |later, _| 1.0 + holds * later)
    }
}
