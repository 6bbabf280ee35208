//! Seeded dice on which some rolls are made to fall as a person says.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{ChanceTable, Check, Dice, Recorder, RollKey, SeededDice, Trace};
use crate::actor::Actor;
use crate::message::Id;

/// Names one roll of a fight.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RollId {
    pub round: u32,
    pub actor: Actor,
    pub slot: usize,
    pub purpose: Id,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RollValue {
    Yes,
    No,
    Face(i32),
}

pub type Forced = BTreeMap<RollId, RollValue>;

/// What a roll could have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Faces {
    YesOrNo,
    Numbers(i32, i32),
    /// A face is a place in this list.
    Variants(Vec<Id>),
}

/// A roll that was made.
#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub id: RollId,
    pub fell: RollValue,
    pub is_forced: bool,
    pub faces: Faces,
    /// For each other way that the rules could branch on it, the nearest fall.
    pub turns: Vec<RollValue>,
}

/// A fall that a roll cannot have, such as a hit at no chance at all, is not forced.
pub struct ForcedDice<'a> {
    fair: SeededDice,
    round: u32,
    forced: &'a Forced,
    /// Whether fair rolls are kept too.
    keeps_all: bool,
    pub rolls: Vec<Roll>,
    /// Shared with the recorder.
    just_forced: Rc<Cell<bool>>,
}

impl<'a> ForcedDice<'a> {
    pub fn new(fair: SeededDice, forced: &'a Forced, recorder: &Recorder) -> Self {
        let (keeps_all, just_forced) = (recorder.explains(), recorder.just_forced.clone());
        ForcedDice { fair, round: 0, forced, keeps_all, rolls: Vec::new(), just_forced }
    }

    pub fn fair(&self) -> SeededDice {
        self.fair
    }

    /// `turns` is given the fall that stands.
    fn settle(
        &mut self,
        key: RollKey<'_>,
        fair: RollValue,
        faces: &Faces,
        can_be: impl Fn(RollValue) -> bool,
        turns: impl FnOnce(RollValue) -> Vec<RollValue>,
    ) -> RollValue {
        let RollKey { actor, slot, purpose } = key;
        if purpose.is_tactics || (!self.keeps_all && self.forced.is_empty()) {
            return fair;
        }
        let id = RollId { round: self.round, actor, slot, purpose: purpose.name.clone() };
        let forced = self.forced.get(&id).copied().filter(|&fall| can_be(fall));
        let fell = forced.unwrap_or(fair);
        // A pool of dice has one step for them all.
        self.just_forced.update(|earlier| earlier || forced.is_some());
        if self.keeps_all || forced.is_some() {
            self.rolls.push(Roll {
                id,
                fell,
                is_forced: forced.is_some(),
                faces: faces.clone(),
                turns: turns(fell),
            });
        }
        fell
    }

    fn face(
        &mut self,
        key: RollKey<'_>,
        fair: i32,
        faces: Faces,
        turns: impl FnOnce(i32) -> Vec<i32>,
    ) -> i32 {
        let face = |fall| if let RollValue::Face(face) = fall { face } else { fair };
        let can_be = |fall| match (fall, &faces) {
            (RollValue::Face(face), &Faces::Numbers(low, high)) => (low..=high).contains(&face),
            (RollValue::Face(face), Faces::Variants(all)) => (0..all.len() as i32).contains(&face),
            _ => false,
        };
        let turns = |fell| turns(face(fell)).into_iter().map(RollValue::Face).collect();
        face(self.settle(key, RollValue::Face(fair), &faces, can_be, turns))
    }
}

impl Dice for ForcedDice<'_> {
    fn begin_round(&mut self, round: u32) {
        self.round = round;
        self.fair.begin_round(round);
    }

    fn check(&mut self, key: RollKey<'_>, chance: f64) -> Check {
        let fair = self.fair.check(key, chance);
        let can_be = |fall| {
            (fall == RollValue::Yes && chance > 0.0) || (fall == RollValue::No && chance < 1.0)
        };
        let turns = |fell| {
            [RollValue::Yes, RollValue::No]
                .into_iter()
                .filter(|&it| it != fell && can_be(it))
                .collect()
        };
        let fell = if fair.passed { RollValue::Yes } else { RollValue::No };
        // The roll moves to the other side of the chance, so that the working still adds up.
        match self.settle(key, fell, &Faces::YesOrNo, can_be, turns) {
            RollValue::Yes if !fair.passed => Check { passed: true, roll: chance * fair.roll },
            RollValue::No if fair.passed => {
                Check { passed: false, roll: chance + (1.0 - chance) * fair.roll }
            }
            _ => fair,
        }
    }

    fn pick(&mut self, key: RollKey<'_>, count: usize) -> usize {
        self.fair.pick(key, count)
    }

    fn die(&mut self, key: RollKey<'_>, low: i32, high: i32) -> i32 {
        let fair = self.fair.die(key, low, high);
        self.face(key, fair, Faces::Numbers(low, high), |_| Vec::new())
    }

    fn among(&mut self, key: RollKey<'_>, variants: &[impl AsRef<str>]) -> usize {
        let fair = self.fair.among(key, variants) as i32;
        let others = |fell| (0..variants.len() as i32).filter(|&it| it != fell).collect();
        let names = variants.iter().map(Id::new).collect();
        self.face(key, fair, Faces::Variants(names), others) as usize
    }

    fn draw(&mut self, key: RollKey<'_>, table: &ChanceTable) -> i32 {
        let fair = self.fair.draw(key, table);
        self.face(key, fair, Faces::Numbers(table.lowest(), table.highest()), |_| Vec::new())
    }

    fn banded<Band: PartialEq>(
        &mut self,
        key: RollKey<'_>,
        table: &ChanceTable,
        band: impl Fn(i32) -> Band,
    ) -> i32 {
        let (fair, low, high) = (self.fair.draw(key, table), table.lowest(), table.highest());
        self.face(key, fair, Faces::Numbers(low, high), |fell| {
            let (mut faces, mut turns) = (Vec::from_iter(low..=high), vec![fell]);
            faces.sort_by_key(|face| face.abs_diff(fell));
            for face in faces {
                if turns.iter().all(|&known| band(known) != band(face)) {
                    turns.push(face);
                }
            }
            turns.split_off(1)
        })
    }
}
