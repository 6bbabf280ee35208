//! The offense of a rating: the best that a monster can do each round, if everything hits.

use super::actions::Opening;
use super::deed::{Deed, Purse, TurnSpent};
use super::fighter::Fighter;
use super::repertoire::Repertoire;
use super::settings::Settings;
use super::strike::{Roll, Strike};
use super::tactic::{LINGERING_TURNS, best_of};
use crate::engine::{Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{Arg, list, msg};

/// Damage, and the same with each point multiplied by the attack bonus that it is dealt at.
#[derive(Clone, Default)]
pub struct RatedRound {
    pub damage: f64,
    pub weighted: f64,
    /// What it is made of.
    parts: Vec<(Arg, f64)>,
}

impl RatedRound {
    fn add(&mut self, name: &Arg, (damage, weighted): (f64, f64)) {
        self.damage += damage;
        self.weighted += weighted;
        self.parts.push((name.clone(), damage));
    }
}

struct RatedMonster<'a> {
    fighter: &'a Fighter,
    repertoire: &'a Repertoire,
    /// By deed, the damage and the weighted damage.
    deeds: Vec<(f64, f64)>,
}

impl Settings {
    pub(super) fn rated_rounds_of(
        &self,
        fighter: &Fighter,
        repertoire: &Repertoire,
        t: &mut impl Trace,
    ) -> Result<Vec<RatedRound>, Failure> {
        self.explain_strikes(fighter, t)?;
        let rated = |strike: &Strike| {
            let bonus = match &strike.roll {
                Roll::Attack(attack) => attack.bonus,
                Roll::Save(save, _) => self.power_bonus(save.dc)?.value,
                Roll::Outright => fighter.spell_attack,
            };
            let damage = strike.full_damage() * if strike.area { self.area_targets } else { 1.0 };
            Ok((damage, damage * f64::from(bonus)))
        };
        let strikes: Vec<_> =
            repertoire.strikes.iter().map(rated).collect::<Result<_, Failure>>()?;
        let sum = |deed: &Deed| {
            deed.swings()
                .iter()
                .map(|it| strikes[it.strike])
                .fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1))
        };
        let monster =
            RatedMonster { fighter, repertoire, deeds: repertoire.deeds.iter().map(sum).collect() };
        let mut purse = repertoire.purse;
        let rounds = Vec::from_iter((0..self.rated_rounds).map(|_| monster.round(&mut purse)));
        // The steps so far say it all for a monster that only attacks, or uses a power.
        let is_told = rounds.iter().all(|it| it.parts.len() <= 1)
            && fighter.spells.is_empty()
            && fighter.innate_spells.is_empty();
        for (round, number) in rounds.iter().zip(1_usize..).filter(|_| !is_told) {
            let terms = round
                .parts
                .iter()
                .map(|(name, damage)| msg!("rated-part", name = name.clone(), damage = *damage));
            explain!(t, Reading, "step-rated-round", number, terms = list(terms) => round.damage);
        }
        Ok(rounds)
    }

    fn explain_strikes(&self, fighter: &Fighter, t: &mut impl Trace) -> Result<(), Failure> {
        for attack in &fighter.attacks {
            let (count, each) = (i32::from(attack.count), Strike::of_attack(attack).full_damage());
            explain!(t, Published, "step-rated-attack",
                name = &attack.name, count, each, bonus = attack.bonus => f64::from(count) * each);
        }
        for power in &fighter.powers {
            let (each, targets) = (
                Strike::of_power(power).full_damage(),
                if power.area { self.area_targets } else { 1.0 },
            );
            let uses = power
                .uses
                .map_or(if power.recharge.is_some() { 1 } else { self.rated_rounds }, u32::from);
            let bonus = tell!(t, self.power_bonus(power.dc)?);
            explain!(t, if power.recharge.is_some() { Reading } else { Published }, "step-rated-power",
                name = &power.name, each, targets, dc = power.dc, bonus, uses => each * targets);
        }
        Ok(())
    }
}

impl RatedMonster<'_> {
    /// `price` is nothing for a deed that is not open to it.
    fn best(&self, purse: &Purse, price: impl Fn(&Deed) -> Option<u8>) -> Option<u16> {
        let scored = |(place, deed): (u16, &Deed)| {
            let damage =
                self.deeds[usize::from(place)].0 * if deed.lingers { LINGERING_TURNS } else { 1.0 };
            Some((
                place,
                damage / f64::from(price(deed).filter(|_| !purse.would_drop_spell(deed))?),
            ))
        };
        best_of(self.repertoire.numbered().filter_map(scored), 0.0)
    }

    /// Its turn, and then all its legendary actions.
    fn round(&self, purse: &mut Purse) -> RatedRound {
        let (mut round, mut spent, mut added) =
            (RatedRound::default(), TurnSpent::default(), self.fighter.once_a_turn.as_ref());
        while let Some(place) = self.best(purse, |deed| spent.allows(deed, purse).then_some(1)) {
            let deed = self.repertoire.deed(place);
            purse.pay(deed, place);
            spent.spend(deed, purse);
            round.add(&deed.name, self.deeds[usize::from(place)]);
            if let Some(bonus) = added.and_then(|it| self.bonus_with(it.needs, deed))
                && let Some(added) = added.take()
            {
                let damage = added.damage.mean().max(0.0);
                round.add(&(&added.name).into(), (damage, damage * f64::from(bonus)));
            }
        }
        purse.legendary_actions = self.fighter.legendary_actions;
        while let Some(place) = self.best(purse, |deed| purse.legendary_price(deed)) {
            let deed = self.repertoire.deed(place);
            purse.legendary_actions -= deed.legendary_cost.unwrap_or(1);
            purse.pay(deed, place);
            round.add(
                &msg!("rated-legendary", name = deed.name.clone()).into(),
                self.deeds[usize::from(place)],
            );
        }
        round
    }

    /// That of the deed's first attack which could get the damage that is added once a turn.
    fn bonus_with(&self, needs: Opening, deed: &Deed) -> Option<i32> {
        deed.swings().iter().map(|it| &self.repertoire.strikes[it.strike]).find_map(|strike| {
            match &strike.roll {
                Roll::Attack(attack)
                    if strike.is_weapon
                        && (needs != Opening::SneakAttack || attack.finesse || attack.ranged) =>
                {
                    Some(attack.bonus)
                }
                _ => None,
            }
        })
    }
}
