//! One attack roll or one saving throw, and the damage that follows.

use std::sync::{Arc, LazyLock};

use super::dice_tables::table_of;
use super::fighter::{
    Damage, DamageKind, Fighter, MOST_PARTS, OnSave, Power, RollMode, WeaponDefense,
};
use crate::actor::Actor;
use crate::engine::{ChanceTable, Dice, Purpose, Stopped, Tone, Trace, Watch, explain, work};
use crate::form::DiceSum;
use crate::message::{Source, list, msg, term};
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

/// `Miss`, `Hit` or `Critical`.
#[inline]
pub fn landing(roll: i32, bonus: i32, armor_class: i32) -> Tone {
    match roll {
        20 => Tone::Critical,
        2.. if meets(roll, bonus, armor_class) => Tone::Hit,
        _ => Tone::Miss,
    }
}

#[inline]
pub fn roll_to_hit(
    bonus: i32,
    edge: RollMode,
    armor_class: i32,
    (actor, slot): (Actor, usize),
    dice: &mut impl Dice,
    t: &mut impl Trace,
) -> Tone {
    t.formula(|| msg!("attack-roll", bonus, armor_class, edge = term(edge)));
    let tone = |roll: i32| landing(roll, bonus, armor_class);
    let roll = dice.banded(HIT.by(actor, slot), d20(edge), tone);
    explain!(t, Published, "step-d20", edge = <&str>::from(edge) => roll);
    explain!(t, Published, "step-to-hit", roll, bonus, total = roll + bonus, armor_class => tone(roll) != Tone::Miss);
    let chance_of = |tones: &[Tone]| d20(edge).chance_of(|roll| tones.contains(&tone(roll)));
    checked("roll-hit", || chance_of(&[Tone::Hit, Tone::Critical]), tone(roll) != Tone::Miss, t);
    checked("roll-critical", || chance_of(&[Tone::Critical]), tone(roll) == Tone::Critical, t);
    tone(roll)
}

/// All that a save asks: it knows no natural 1 or 20.
#[inline]
pub fn meets(roll: i32, bonus: i32, dc: i32) -> bool {
    roll + bonus >= dc
}

/// The dice are those of the power's user, whose action this is.
#[inline]
pub fn roll_to_save(
    power: &Power,
    target: &Fighter,
    (actor, slot): (Actor, usize),
    dice: &mut impl Dice,
    t: &mut impl Trace,
) -> bool {
    let edge = if power.damage.magical && target.magic_resistance {
        RollMode::Advantage
    } else {
        RollMode::Normal
    };
    let (bonus, dc) = (target.saves.bonus(power.save), power.dc);
    t.formula(|| msg!("saving-throw", bonus, dc, edge = term(edge)));
    let saves = |roll: i32| meets(roll, bonus, dc);
    let roll = dice.banded(SAVE.by(actor, slot), d20(edge), saves);
    explain!(t, Published, "step-d20", edge = <&str>::from(edge) => roll);
    explain!(t, Published, "step-save", ability = term(power.save), roll, bonus, total = roll + bonus, dc => saves(roll));
    checked("roll-save", || d20(edge).chance_of(saves), saves(roll), t);
    saves(roll)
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

/// One kind of an attack's damage, and how the target takes it.
pub struct DamagePart {
    kind: DamageKind,
    /// Plain, then critical.
    rolls: [(DiceSum, Arc<ChanceTable>); 2],
    immune: bool,
    resistant: bool,
    vulnerable: bool,
    /// With several kinds, that a save halves each apart is our reading.
    alone: bool,
}

impl DamagePart {
    fn rolls(dice: &DiceSum, watch: &Watch) -> Result<[(DiceSum, Arc<ChanceTable>); 2], Stopped> {
        let with_table = |dice: DiceSum| table_of(&dice, watch).map(|table| (dice, table));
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

    #[inline]
    pub fn roll(
        &self,
        force: DamageShare,
        (actor, slot): (Actor, usize),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> i32 {
        let kind = self.kind;
        if force == DamageShare::Nothing {
            return 0;
        }
        if self.immune {
            explain!(t, Published, "step-immune", kind = term(kind) => 0);
            t.scene(|scene| scene.deals(msg!("way-immune", kind = term(kind)), 0));
            return 0;
        }
        let critical = force == DamageShare::Critical;
        t.formula(|| {
            msg!(
                "mean-damage",
                dice = self.rolls[0].0.to_string(),
                critical,
                halved = force == DamageShare::Half,
                resistant = self.resistant,
                vulnerable = self.vulnerable
            )
        });
        let (pool, table) = &self.rolls[usize::from(critical)];
        let rolled = dice.draw(DAMAGE.by(actor, slot), table);
        let mut damage = (rolled + pool.flat).max(0);
        explain!(t, Published, "step-dice", kind = term(kind), pool = pool.to_string(), rolled,
            flat = pool.flat, critical, floored = rolled + pool.flat < 0 => damage);
        t.scene(|scene| {
            scene.deals(msg!("way-dice", dice = pool.to_string(), kind = term(kind)), damage)
        });
        let mut adjust =
            |applies: bool, source: Source, [id, way]: [&'static str; 2], to: fn(i32) -> i32| {
                if applies {
                    damage = work!(t, to(damage) => source, id, kind = term(kind), damage);
                    t.scene(|scene| scene.leaves(msg!(way), damage));
                }
            };
        let halving = if self.alone { Source::Published } else { Source::Reading };
        adjust(force == DamageShare::Half, halving, ["step-saved-half", "way-saved"], |damage| {
            damage / 2
        });
        adjust(self.resistant, Source::Published, ["step-resistant", "way-resistant"], |damage| {
            damage / 2
        });
        adjust(self.vulnerable, Source::Published, ["step-doubled", "way-vulnerable"], |damage| {
            damage * 2
        });
        damage
    }
}

#[inline(always)]
pub fn roll_damage(
    harms: &[DamagePart],
    force: DamageShare,
    (actor, slot): (Actor, usize),
    dice: &mut impl Dice,
    t: &mut impl Trace,
) -> i32 {
    let mut parts = [0; MOST_PARTS];
    for (index, (harm, part)) in harms.iter().zip(&mut parts).enumerate() {
        *part = harm.roll(force, (actor, slot * MOST_PARTS + index), dice, t);
    }
    let damage: i32 = parts.iter().sum();
    if harms.len() > 1 && force != DamageShare::Nothing {
        explain!(t, Published, "step-sum", terms = list(parts.into_iter().take(harms.len())) => damage);
    }
    damage
}
