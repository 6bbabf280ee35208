//! One attack roll, or one saving throw.

use std::sync::LazyLock;

use super::settings::Settings;
use super::terms::{AbilityScore, RollMode};
use crate::engine::{ChanceTable, Dice, Purpose, RollKey, Tone, Trace, explain, tell};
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

/// What each face of one attack's d20 comes to, as things stand.
#[derive(Clone, Copy)]
pub struct Aim<'a> {
    pub faces: &'a Faces<Tone>,
    pub critical_from: i32,
    pub edge: RollMode,
    /// Against a paralyzed target in reach.
    pub hits_are_critical: bool,
    /// If the target can raise a shield, the faces against that.
    pub shielded: Option<&'a Faces<Tone>>,
}

impl Faces<Tone> {
    /// The chances of a plain hit and of a critical.
    pub fn chances(&self, edge: RollMode) -> [f64; 2] {
        [Tone::Hit, Tone::Critical].map(|tone| d20(edge).chance_of(|roll| self.at(roll) == tone))
    }
}

impl Faces<bool> {
    pub fn chance(&self, edge: RollMode) -> f64 {
        d20(edge).chance_of(|roll| self.at(roll))
    }
}

impl Settings {
    /// Each face is a `Miss`, a `Hit` or a `Critical`.
    pub fn attack_faces(
        &self,
        bonus: i32,
        armor_class: i32,
        critical_from: i32,
    ) -> Result<Faces<Tone>, Failure> {
        Faces::new(bonus, armor_class, |roll| {
            let critical = self.is_critical(roll, bonus, armor_class, critical_from)?.value;
            let hits = self.hits(roll, bonus, armor_class, critical)?.value;
            Ok(if hits { Tone::of_hit(critical) } else { Tone::Miss })
        })
    }

    pub fn save_faces(&self, bonus: i32, dc: i32) -> Result<Faces<bool>, Failure> {
        Faces::new(bonus, dc, |roll| Ok(self.saves(roll, bonus, dc)?.value))
    }

    /// It is `Blocked` if it hits, but would miss once the target has raised its shield.
    #[inline(always)]
    pub fn roll_to_hit(
        &self,
        aim: Aim<'_>,
        key: RollKey<'_>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Tone {
        let Aim { faces, critical_from, edge, hits_are_critical, shielded } = aim;
        let (bonus, armor_class) = (faces.bonus, faces.against);
        let tone = |roll| match faces.at(roll) {
            Tone::Hit if hits_are_critical => Tone::Critical,
            Tone::Hit if shielded.is_some_and(|faces| faces.at(roll) == Tone::Miss) => {
                Tone::Blocked
            }
            tone => tone,
        };
        t.formula(|| msg!("attack-roll", bonus, armor_class, edge = term(edge)));
        let roll = dice.banded(key, d20(edge), tone);
        explain!(t, Published, "step-d20", edge = <&str>::from(edge) => roll);
        t.try_show(|t| {
            let critical = tell!(t, self.is_critical(roll, bonus, armor_class, critical_from)?);
            tell!(t, self.hits(roll, bonus, armor_class, critical)? => "step-to-hit", total = roll + bonus,
                case = if critical { "critical" } else if roll == 1 { "one" } else { "sum" });
            Ok(())
        });
        let chance_of = |tones: &[Tone]| d20(edge).chance_of(|roll| tones.contains(&tone(roll)));
        checked(
            "roll-hit",
            || chance_of(&[Tone::Hit, Tone::Critical, Tone::Blocked]),
            tone(roll) != Tone::Miss,
            t,
        );
        explain!(t, Published, "step-paralyzed-critical" => true, if tone(roll) == Tone::Critical && faces.at(roll) == Tone::Hit);
        checked("roll-critical", || chance_of(&[Tone::Critical]), tone(roll) == Tone::Critical, t);
        tone(roll)
    }

    #[inline]
    pub fn roll_to_save(
        &self,
        faces: &Faces<bool>,
        (ability, edge): (AbilityScore, RollMode),
        key: RollKey<'_>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> bool {
        let (bonus, dc, saves) = (faces.bonus, faces.against, |roll| faces.at(roll));
        t.formula(|| msg!("saving-throw", bonus, dc, edge = term(edge)));
        let roll = dice.banded(key, d20(edge), saves);
        explain!(t, Published, "step-d20", edge = <&str>::from(edge) => roll);
        t.try_show(|t| {
            tell!(t, self.saves(roll, bonus, dc)? => "step-save", ability = term(ability), total = roll + bonus);
            Ok(())
        });
        checked("roll-save", || faces.chance(edge), saves(roll), t);
        saves(roll)
    }
}
