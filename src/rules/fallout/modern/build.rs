//! What a fighter may have in an edition, and what its perks and gear add up to against one opponent.

use super::edition::Edition;
use super::fighter::{Fighter, condition_field, vats_field};
use super::gear::{
    AppliedBonus, Armor, ArmorWeight, Bonus, Bonuses, Gear, Need, Weapon, WeaponClass,
};
use crate::engine::{Trace, explain};
use crate::form::{Field, Problem, field, list_of, percent, whole};
use crate::formula::Declared;
use crate::message::{msg, term};
use crate::rules::fallout::catalog::ChosenGear;
use crate::rules::fallout::{special, start_health_field, start_health_problem};

impl Fighter {
    /// An edition adds `stats` and `gear` of its own.
    pub fn fields<E: Edition>(stats: Field, gear: Option<Field>) -> Vec<Field> {
        let catalog = E::gear();
        let mut fields = vec![field("level", whole(1, 50)).group("stats")];
        fields.extend(["endurance", "agility", "luck"].map(special));
        fields.extend([
            stats.group("stats"),
            field("skill", whole(0, 100)).required(75).group("stats"),
            field("hit_chance", percent(whole(0, 95))).required(75).group("stats"),
            start_health_field(),
            vats_field(),
            Field { required: true, ..field("weapon", catalog.weapon_shape()).gear() },
            condition_field(),
            field("armor", catalog.armor_shape(E::HAS_DT)).gear(),
        ]);
        fields.extend(gear);
        fields.push(field("perks", list_of(catalog.bonus_shape(&catalog.perks), 24)));
        fields
    }

    pub fn problems<E: Edition>(&self) -> Vec<Problem> {
        let too_often = self.perks.iter().enumerate().filter_map(|(index, name)| {
            let perk = E::gear().perks.named(name);
            let (earlier, ranks) = (
                self.perks[..index].iter().filter(|it| *it == name).count(),
                perk.item.extra_ranks + 1,
            );
            (earlier >= ranks).then(|| {
                Problem::at(
                    &format!("perks.{index}"),
                    msg!("problem-ranks", perk = perk.name(), ranks),
                )
            })
        });
        let inputs = [self.level, self.endurance].map(f64::from);
        let most = Declared::numbered(E::HIT_POINTS).built_in_value(&inputs).ok();
        too_often
            .chain(most.and_then(|most| start_health_problem(self.start_health, most as i32)))
            .collect()
    }
}

/// A fighter with its picks looked up.
pub struct Build {
    pub fighter: Fighter,
    pub weapon: ChosenGear<Weapon>,
    pub armor: ChosenGear<Armor>,
    bonuses: Vec<ChosenGear<Bonus>>,
}

impl Build {
    pub fn new(fighter: Fighter, gear: &Gear) -> Build {
        let armor = gear.armor.pick(&fighter.armor);
        let mut bonuses = Vec::from_iter(fighter.perks.iter().map(|perk| gear.perks.named(perk)));
        bonuses.extend(fighter.headgear.iter().map(|headgear| gear.headgear.named(headgear)));
        bonuses.extend(armor.item.bonus.clone().map(|item| ChosenGear { id: armor.id, item }));
        Build { weapon: gear.weapons.pick(&fighter.weapon), armor, bonuses, fighter }
    }

    fn meets(&self, need: &Need, foe: &Build) -> bool {
        let class = self.weapon.item.class;
        match need {
            Need::Nothing => true,
            Need::Melee => class == WeaponClass::HandToHand,
            Need::Laser => class == WeaponClass::Laser,
            Need::LaserOrPlasma => matches!(class, WeaponClass::Laser | WeaponClass::Plasma),
            Need::LightArmor => self.armor.item.weight == ArmorWeight::Light,
            Need::Robot => foe.fighter.robot,
            Need::Perk(perk) => self.fighter.perks.contains(perk),
        }
    }

    /// Shows each bonus that applies, and why each other one does not.
    pub fn bonuses<E: Edition>(
        &self,
        rules: &E::Settings,
        foe: &Build,
        t: &mut impl Trace,
    ) -> Bonuses {
        let mut sum = Bonuses::default();
        for bonus in &self.bonuses {
            let Bonus { effect, needs, reading, .. } = &bonus.item;
            // That no armor counts as light armor is our reading, and each armor's weight is ours.
            if *needs == Need::LightArmor {
                explain!(t, if self.armor.id == "NoArmor" { Reading } else { House }, "step-weight",
                    armor = self.armor.name() => term(self.armor.item.weight));
            }
            if !self.meets(needs, foe) {
                explain!(t, Published, "step-bonus-idle", bonus = bonus.name(), need = needs.message(E::gear()) => 0);
                continue;
            }
            let (id, amount) = match E::resolve(rules, *effect) {
                AppliedBonus::Luck(points) => ("step-bonus-luck", add(&mut sum.luck, points)),
                AppliedBonus::Standing(points) => {
                    ("step-bonus-standing", add(&mut sum.standing, points))
                }
                AppliedBonus::Conditional(points) => {
                    ("step-bonus-conditional", add(&mut sum.conditional, points))
                }
                AppliedBonus::Factor(factor) => ("step-bonus-factor", *sum.factor.insert(factor)),
                AppliedBonus::CriticalDamage(factor) => {
                    ("step-bonus-damage", *sum.critical_damage.insert(factor))
                }
            };
            explain!(t, if *reading { Reading } else { Published }, id, bonus = bonus.name() => amount);
        }
        sum
    }
}

fn add(sum: &mut f64, points: f64) -> f64 {
    *sum += points;
    points
}
