//! One attack roll or one saving throw, and the damage that follows.

use std::sync::{Arc, LazyLock};

use super::dice_tables::table_of;
use super::fighter::{
    Damage, DamageKind, Fighter, MOST_PARTS, OnSave, Power, RollMode, WeaponDefense,
};
use super::settings::Settings;
use crate::actor::Actor;
use crate::engine::{ChanceTable, Dice, Memo, Purpose, Stopped, Tone, Trace, Watch, explain, tell};
use crate::form::DiceSum;
use crate::formula::Failure;
use crate::message::{list, msg, term};
use crate::rules::checked;

pub static HIT: Purpose = Purpose::new("hit");
pub static SAVE: Purpose = Purpose::new("save");
pub static DAMAGE: Purpose = Purpose::new("damage");

pub fn d20(edge: RollMode) -> &'static ChanceTable {
    static D20: LazyLock<[ChanceTable; 3]> = LazyLock::new(|| {
        let plain = ChanceTable::sum_of(1, 1, 20);
        [plain.clone(), plain.higher_of_two(), plain.lower_of_two()]
    });
    &D20[edge as usize]
}

/// A d20 with its bonus against a figure, and what each face of it comes to.
pub struct Faces<Outcome> {
    bonus: i32,
    against: i32,
    outcomes: [Outcome; 20],
}

impl<Outcome: Copy> Faces<Outcome> {
    fn new(
        bonus: i32,
        against: i32,
        of: impl Fn(i32) -> Result<Outcome, Failure>,
    ) -> Result<Self, Failure> {
        let mut outcomes = [of(1)?; 20];
        for (outcome, roll) in outcomes.iter_mut().zip(1..) {
            *outcome = of(roll)?;
        }
        Ok(Faces { bonus, against, outcomes })
    }

    #[inline]
    pub fn at(&self, roll: i32) -> Outcome {
        self.outcomes[roll as usize - 1]
    }
}

impl Settings {
    /// Each face is a `Miss`, a `Hit` or a `Critical`.
    pub fn attack_faces(&self, bonus: i32, armor_class: i32) -> Result<Faces<Tone>, Failure> {
        Faces::new(bonus, armor_class, |roll| {
            let critical = self.is_critical(roll, bonus, armor_class)?.value;
            let hits = self.hits(roll, bonus, armor_class, critical)?.value;
            Ok(if hits { Tone::of_hit(critical) } else { Tone::Miss })
        })
    }

    pub fn save_faces(&self, bonus: i32, dc: i32) -> Result<Faces<bool>, Failure> {
        Faces::new(bonus, dc, |roll| Ok(self.saves(roll, bonus, dc)?.value))
    }

    #[inline(always)]
    pub fn roll_to_hit(
        &self,
        faces: &Faces<Tone>,
        edge: RollMode,
        (actor, slot): (Actor, usize),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Tone {
        let (bonus, armor_class, tone) = (faces.bonus, faces.against, |roll| faces.at(roll));
        t.formula(|| msg!("attack-roll", bonus, armor_class, edge = term(edge)));
        let roll = dice.banded(HIT.by(actor, slot), d20(edge), tone);
        explain!(t, Published, "step-d20", edge = <&str>::from(edge) => roll);
        t.try_show(|t| {
            let critical = tell!(t, self.is_critical(roll, bonus, armor_class)?);
            tell!(t, self.hits(roll, bonus, armor_class, critical)? => "step-to-hit", total = roll + bonus,
                case = if critical { "critical" } else if roll == 1 { "one" } else { "sum" });
            Ok(())
        });
        let chance_of = |tones: &[Tone]| d20(edge).chance_of(|roll| tones.contains(&tone(roll)));
        checked(
            "roll-hit",
            || chance_of(&[Tone::Hit, Tone::Critical]),
            tone(roll) != Tone::Miss,
            t,
        );
        checked("roll-critical", || chance_of(&[Tone::Critical]), tone(roll) == Tone::Critical, t);
        tone(roll)
    }

    /// The dice are those of the power's user, whose action this is.
    #[inline]
    pub fn roll_to_save(
        &self,
        faces: &Faces<bool>,
        (power, target): (&Power, &Fighter),
        (actor, slot): (Actor, usize),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> bool {
        let edge = if power.damage.magical && target.magic_resistance {
            RollMode::Advantage
        } else {
            RollMode::Normal
        };
        let (bonus, dc, saves) = (faces.bonus, faces.against, |roll| faces.at(roll));
        t.formula(|| msg!("saving-throw", bonus, dc, edge = term(edge)));
        let roll = dice.banded(SAVE.by(actor, slot), d20(edge), saves);
        explain!(t, Published, "step-d20", edge = <&str>::from(edge) => roll);
        t.try_show(|t| {
            tell!(t, self.saves(roll, bonus, dc)? => "step-save", ability = term(power.save), total = roll + bonus);
            Ok(())
        });
        checked("roll-save", || d20(edge).chance_of(saves), saves(roll), t);
        saves(roll)
    }
}

/// How much of the damage is rolled and dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamageShare {
    Nothing,
    Half,
    Full,
    Critical,
}

impl DamageShare {
    pub fn of_attack(tone: Tone) -> DamageShare {
        match tone {
            Tone::Critical => DamageShare::Critical,
            Tone::Hit => DamageShare::Full,
            _ => DamageShare::Nothing,
        }
    }

    pub fn of_power(power: &Power, saved: bool) -> DamageShare {
        match (saved, power.on_save) {
            (false, _) => DamageShare::Full,
            (true, OnSave::Half) => DamageShare::Half,
            (true, OnSave::Negated) => DamageShare::Nothing,
        }
    }
}

struct Roll {
    pool: DiceSum,
    table: Arc<ChanceTable>,
    /// What the target takes, by the roll and by whether a save halves it.
    taken: Memo,
}

/// One kind of an attack's damage, and how the target takes it.
pub struct DamagePart {
    kind: DamageKind,
    /// Plain, then critical.
    rolls: [Roll; 2],
    immune: bool,
    resistant: bool,
    vulnerable: bool,
    /// With several kinds, that a save halves each apart is our reading.
    alone: bool,
}

impl DamagePart {
    fn rolls(dice: &DiceSum, watch: &Watch) -> Result<[Roll; 2], Stopped> {
        let with_table = |pool: DiceSum| {
            table_of(&pool, watch).map(|table| Roll {
                taken: Memo::new(2 * table.chances().len()),
                pool,
                table,
            })
        };
        Ok([with_table(dice.clone())?, with_table(dice.doubled())?])
    }

    /// Of no kind in particular.
    pub fn plain(
        pool: &DiceSum,
        resistant: bool,
        vulnerable: bool,
        watch: &Watch,
    ) -> Result<DamagePart, Stopped> {
        Ok(DamagePart {
            kind: DamageKind::Force,
            rolls: DamagePart::rolls(pool, watch)?,
            immune: false,
            resistant,
            vulnerable,
            alone: true,
        })
    }

    /// A power is no weapon, so a defense against nonmagical weapons does not meet it.
    pub fn all(
        damage: &Damage,
        is_weapon: bool,
        target: &Fighter,
        watch: &Watch,
    ) -> Result<Vec<DamagePart>, Stopped> {
        let parts = damage.parts();
        let alone = parts.len() == 1;
        let harm = |kind: DamageKind, pool: DiceSum| {
            let is_mundane = is_weapon && !damage.magical && kind.is_physical();
            let has = |kinds: &[DamageKind], against| {
                kinds.contains(&kind) || is_mundane && target.nonmagical_weapons == against
            };
            Ok(DamagePart {
                kind,
                rolls: DamagePart::rolls(&pool, watch)?,
                immune: has(&target.immunities, WeaponDefense::Immune),
                resistant: has(&target.resistances, WeaponDefense::Resistant),
                vulnerable: target.vulnerabilities.contains(&kind),
                alone,
            })
        };
        parts.into_iter().map(|part| harm(part.kind, part.damage)).collect()
    }

    #[inline(always)]
    pub fn roll(
        &self,
        rules: &Settings,
        force: DamageShare,
        (actor, slot): (Actor, usize),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let kind = self.kind;
        if force == DamageShare::Nothing {
            return Ok(0);
        }
        if self.immune {
            explain!(t, Published, "step-immune", kind = term(kind) => 0);
            t.scene(|scene| scene.deals(msg!("way-immune", kind = term(kind)), 0));
            return Ok(0);
        }
        let critical = force == DamageShare::Critical;
        t.formula(|| {
            msg!(
                "mean-damage",
                dice = self.rolls[0].pool.to_string(),
                critical,
                halved = force == DamageShare::Half,
                resistant = self.resistant,
                vulnerable = self.vulnerable
            )
        });
        let Roll { table, taken, .. } = &self.rolls[usize::from(critical)];
        let rolled = dice.draw(DAMAGE.by(actor, slot), table);
        let place =
            2 * (rolled - table.lowest()) as usize + usize::from(force == DamageShare::Half);
        taken.recall(place, t, move |t| self.taken(rules, force, rolled, t))
    }

    fn taken(
        &self,
        rules: &Settings,
        force: DamageShare,
        rolled: i32,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let (kind, critical) = (self.kind, force == DamageShare::Critical);
        let pool = &self.rolls[usize::from(critical)].pool;
        let flat = pool.flat;
        let mut damage = tell!(t, rules.rolled_damage(rolled, flat, critical)? => "step-dice", kind = term(kind),
            pool = pool.to_string(), rolled, flat, floored = rolled + flat < 0);
        t.scene(|scene| {
            scene.deals(msg!("way-dice", dice = pool.to_string(), kind = term(kind)), damage)
        });
        if force == DamageShare::Half {
            damage = tell!(t, rules.saved_damage(damage)? => "step-saved-half", kind = term(kind);
                as if self.alone { Published } else { Reading });
            t.scene(|scene| scene.leaves(msg!("way-saved"), damage));
        }
        if self.resistant {
            damage =
                tell!(t, rules.resisted_damage(damage)? => "step-resistant", kind = term(kind));
            t.scene(|scene| scene.leaves(msg!("way-resistant"), damage));
        }
        if self.vulnerable {
            damage =
                tell!(t, rules.vulnerable_damage(damage)? => "step-doubled", kind = term(kind));
            t.scene(|scene| scene.leaves(msg!("way-vulnerable"), damage));
        }
        Ok(damage)
    }
}

#[inline(always)]
pub fn roll_damage(
    rules: &Settings,
    harms: &[DamagePart],
    force: DamageShare,
    (actor, slot): (Actor, usize),
    dice: &mut impl Dice,
    t: &mut impl Trace,
) -> Result<i32, Failure> {
    let mut parts = [0; MOST_PARTS];
    for (index, (harm, part)) in harms.iter().zip(&mut parts).enumerate() {
        *part = harm.roll(rules, force, (actor, slot * MOST_PARTS + index), dice, t)?;
    }
    let damage: i32 = parts.iter().sum();
    if harms.len() > 1 && force != DamageShare::Nothing {
        explain!(t, Published, "step-sum", terms = list(parts.into_iter().take(harms.len())) => damage);
    }
    Ok(damage)
}
