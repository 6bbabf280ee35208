//! A creature made ready for one opponent. Every figure here comes from the rule code.

use super::attack::Faces;
use super::damage::{DamagePart, DamageShare};
use super::deed::{Cost, Deed, When};
use super::fighter::Fighter;
use super::repertoire::Repertoire;
use super::settings::Settings;
use super::spells::SpellLimit;
use super::strike::{Roll, Save, Strike};
use super::terms::{AbilityScore, OnSave, RollMode};
use crate::engine::{NoAnswer, Tone, Watch};
use crate::form::DiceSum;

/// A creature, and all that it can do.
pub struct Creature {
    pub fighter: Fighter,
    pub repertoire: Repertoire,
    /// What its spells can add to its armor class: one that is kept up, and one that is a reaction.
    pub wards: [Option<i32>; 2],
    pub has_upkeep: bool,
}

impl Creature {
    pub fn of(fighter: &Fighter) -> Creature {
        let repertoire = Repertoire::of(fighter);
        let recharges = fighter.powers.iter().any(|power| power.recharge.is_some());
        Creature {
            wards: [false, true].map(|it| repertoire.ward(it)),
            repertoire,
            has_upkeep: fighter.regeneration > 0 || recharges,
            fighter: fighter.clone(),
        }
    }

    /// What it takes of the damage, having made a save or failed it.
    #[inline]
    pub fn share(&self, save: Save, on_save: OnSave, saved: bool) -> DamageShare {
        match (on_save, saved, self.evades(save, on_save)) {
            (_, false, false) => DamageShare::Full,
            (OnSave::Half, true, false) | (_, false, true) => DamageShare::Half,
            _ => DamageShare::Nothing,
        }
    }

    #[inline]
    pub fn evades(&self, save: Save, on_save: OnSave) -> bool {
        self.fighter.evasion && save.ability == AbilityScore::Dexterity && on_save == OnSave::Half
    }
}

pub struct Combatant {
    pub rules: Settings,
    /// By the attacker's strikes.
    pub strikes: Vec<ReadyStrike>,
    /// The expected damage of the best action that it never runs out of, by [`RollMode`].
    pub threat: [f64; 3],
}

/// One strike against one target.
pub struct ReadyStrike {
    pub roll: ReadyRoll,
    /// As it is, and with the damage that is added once a turn.
    pub harms: [Harm; 2],
    pub rider: Option<Box<ReadyStrike>>,
    /// The chance that the target fails a save that would end its condition.
    pub holds: f64,
    /// Whether it can do anything to the target.
    pub can_harm: bool,
}

pub enum ReadyRoll {
    /// The faces are by the target's wards: a bit for each of [`Creature::wards`]. The chances of a hit
    /// and of a critical are by [`RollMode`].
    Attack(Box<[Faces<Tone>; 4]>, [[f64; 2]; 3]),
    /// The chance to save is by [`RollMode`].
    Save(Faces<bool>, [f64; 3]),
    Outright,
}

#[derive(Default)]
pub struct Harm {
    pub parts: Vec<DamagePart>,
    /// By [`DamageShare`].
    means: [f64; 4],
}

impl Harm {
    #[inline]
    pub fn mean(&self, share: DamageShare) -> f64 {
        self.means[share as usize]
    }
}

impl Combatant {
    pub fn new(
        rules: &Settings,
        own: &Creature,
        foe: &Creature,
        watch: &Watch,
    ) -> Result<Combatant, NoAnswer> {
        let added = own.fighter.once_a_turn.as_ref().map(|it| &it.damage);
        let ready = |strike| ReadyStrike::new(rules, strike, added, foe, watch);
        let strikes: Vec<_> = own.repertoire.strikes.iter().map(ready).collect::<Result<_, _>>()?;
        let threat = RollMode::ALL.map(|edge| {
            let damage = |deed: &Deed| {
                let each = deed.swings().iter().map(|it| strikes[it.strike].rough_damage(edge));
                each.fold(0.0, |sum, damage| sum + damage)
            };
            let endless = own
                .repertoire
                .deeds
                .iter()
                .filter(|it| it.when == When::Action && it.cost == Cost::Nothing);
            endless.map(damage).fold(0.0, f64::max)
        });
        Ok(Combatant { rules: rules.clone(), strikes, threat })
    }
}

impl ReadyStrike {
    fn new(
        rules: &Settings,
        strike: &Strike,
        added: Option<&DiceSum>,
        foe: &Creature,
        watch: &Watch,
    ) -> Result<ReadyStrike, NoAnswer> {
        watch.go_on()?;
        let save_faces =
            |save: Save| rules.save_faces(foe.fighter.saves.bonus(save.ability), save.dc);
        let (roll, lesser_or_greater) = match strike.roll {
            Roll::Attack(ref attack) => {
                let [kept, raised] = foe.wards.map(Option::unwrap_or_default);
                let faces = |ward| {
                    rules.attack_faces(
                        attack.bonus,
                        foe.repertoire.armor_class + ward,
                        attack.critical_from,
                    )
                };
                let all = [faces(0)?, faces(kept)?, faces(raised)?, faces(kept + raised)?];
                let chances = RollMode::ALL.map(|edge| all[0].chances(edge));
                (ReadyRoll::Attack(all.into(), chances), Some(DamageShare::Critical))
            }
            Roll::Save(save, on_save) => {
                let faces = save_faces(save)?;
                let chances = RollMode::ALL.map(|edge| faces.chance(edge));
                (
                    ReadyRoll::Save(faces, chances),
                    (on_save == OnSave::Half).then_some(DamageShare::Half),
                )
            }
            Roll::Outright => (ReadyRoll::Outright, None),
        };
        let harm = |added: &DiceSum| {
            let mut harm = Harm {
                parts: DamagePart::all(strike, added, &foe.fighter, watch)?,
                means: [0.0; 4],
            };
            for share in [DamageShare::Full].into_iter().chain(lesser_or_greater) {
                for part in &harm.parts {
                    harm.means[share as usize] += part.mean(rules, share)?;
                }
            }
            Ok::<_, NoAnswer>(harm)
        };
        let with_added = added.filter(|_| strike.is_weapon).map(harm).transpose()?;
        let rider =
            strike.rider.as_ref().map(|rider| ReadyStrike::new(rules, rider, None, foe, watch));
        let ending =
            strike.effect.and_then(|effect| effect.ended_by).map(save_faces).transpose()?;
        let (own, rider) = (harm(&DiceSum::default())?, rider.transpose()?.map(Box::new));
        let afflicts = strike
            .effect
            .is_some_and(|it| !foe.fighter.condition_immunities.contains(&it.condition));
        let can_harm = match strike.limit {
            Some(SpellLimit::HumanoidsOnly) if !foe.fighter.humanoid => false,
            Some(SpellLimit::KillsUpTo(_)) => true,
            _ => afflicts || own.means != [0.0; 4] || rider.as_ref().is_some_and(|it| it.can_harm),
        };
        Ok(ReadyStrike {
            roll,
            harms: [own, with_added.unwrap_or_default()],
            rider,
            can_harm,
            holds: ending.map_or(1.0, |faces| 1.0 - faces.chance(RollMode::Normal)),
        })
    }

    /// Its expected damage, leaving out the target's state and any rider.
    fn rough_damage(&self, edge: RollMode) -> f64 {
        let mean = |share| self.harms[0].mean(share);
        match &self.roll {
            ReadyRoll::Attack(_, chances) => {
                let [hit, critical] = chances[edge as usize];
                hit * mean(DamageShare::Full) + critical * mean(DamageShare::Critical)
            }
            ReadyRoll::Save(_, [saves, ..]) => {
                saves * mean(DamageShare::Half) + (1.0 - saves) * mean(DamageShare::Full)
            }
            ReadyRoll::Outright => mean(DamageShare::Full),
        }
    }
}
