//! One attack roll, or one saving throw.

use std::sync::LazyLock;

use super::fighter::{Fighter, Power, RollMode};
use super::settings::Settings;
use crate::actor::Actor;
use crate::engine::{ChanceTable, Dice, Purpose, Tone, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{msg, term};
use crate::rules::checked;

pub static HIT: Purpose = Purpose::new("hit");
pub static SAVE: Purpose = Purpose::new("save");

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
