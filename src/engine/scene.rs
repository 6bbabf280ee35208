//! An action as data, so that one picture serves every ruleset.

use crate::actor::Actor;
use crate::message::{Id, Message};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Zones that are struck at, each with whose it is.
    pub struck: Vec<(Actor, Id)>,
    pub blocked: Vec<(Actor, Id)>,
    pub checks: Vec<CheckMade>,
    /// The blow's way from its force to its damage. The last total rounds to the damage.
    pub way: Vec<DamageStage>,
    /// The target's life, before and after.
    pub life: Option<[i32; 2]>,
    /// How much likelier the attack would have been to hit, had the attacker been fresh.
    pub chance_lost_to_tiredness: f64,
    /// What the earlier weapons or kinds of damage came to.
    earlier: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheckMade {
    pub what: Message,
    pub chance: f64,
    pub passed: bool,
}

/// Something that adds to a blow or takes from it.
#[derive(Clone, Debug, PartialEq)]
pub struct DamageStage {
    pub label: Message,
    /// The whole blow, after this stage.
    pub total: f64,
    pub role: StageRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageRole {
    /// What a weapon brings.
    Force,
    /// What a critical adds, where the rules keep that apart from the force.
    Critical,
    Other,
}

impl Scene {
    fn total(&self) -> f64 {
        self.way.last().map_or(0.0, |stage| stage.total)
    }

    /// One more weapon, or kind of damage, joins the blow.
    pub fn deals(&mut self, label: Message, amount: impl Into<f64>) {
        self.earlier = self.total();
        self.way.push(DamageStage {
            label,
            total: self.earlier + amount.into(),
            role: StageRole::Force,
        });
    }

    /// So much is left of what was last dealt. A stage that changes nothing is not shown.
    pub fn leaves(&mut self, label: Message, left: impl Into<f64>) {
        self.multiplies(label, left, false);
    }

    /// As [`Scene::leaves`], for a stage that may be the work of a critical.
    pub fn multiplies(&mut self, label: Message, left: impl Into<f64>, is_critical: bool) {
        let role = if is_critical { StageRole::Critical } else { StageRole::Other };
        let total = self.earlier + left.into();
        if (total - self.total()).abs() > 1e-9 {
            self.way.push(DamageStage { label, total, role });
        }
    }

    /// Takes up to so much from what was last dealt.
    pub fn stops(&mut self, label: Message, most: f64) {
        self.way.push(DamageStage {
            label,
            total: (self.total() - most).max(self.earlier),
            role: StageRole::Other,
        });
    }

    /// So much is left of all that was dealt.
    pub fn leaves_in_all(&mut self, label: Message, left: f64) {
        self.earlier = 0.0;
        self.leaves(label, left);
    }
}
