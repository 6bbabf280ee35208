//! Where a plan stops fitting, and what it would take to fit one more mark.

use super::combatant::Combatant;
use super::fighter::{MOST_OD, MOST_SKILL, Skills};
use super::plan::{Move, Plan};
use super::settings::Settings;
use crate::engine::Silent;
use crate::rules::layers::zone::Zone;

#[derive(Debug, PartialEq)]
pub struct Breakpoints {
    /// The highest energy, from the present down, at which the plan cannot be afforded.
    pub fails_at: Option<i32>,
    pub strike: RoomForMove,
    pub block: RoomForMove,
}

/// For one more strike, or one more block.
#[derive(Debug, PartialEq)]
pub enum RoomForMove {
    AllMarked,
    Fits,
    /// Each field that could buy it alone, and by how much it must rise. The least comes first.
    Needs(Vec<(&'static str, i32)>),
}

type Skill = (&'static str, fn(&mut Skills) -> &mut i32);

/// Those that have a say in any cost.
const SKILLS: [Skill; 4] = [
    ("second_wind", |skills| &mut skills.second_wind),
    ("swift_strikes", |skills| &mut skills.swift_strikes),
    ("defense_master", |skills| &mut skills.defense_master),
    ("unseen_techniques", |skills| &mut skills.unseen_techniques),
];

impl Combatant {
    pub fn breakpoints(&self, rules: &Settings, plan: Plan, energy: i32) -> Breakpoints {
        Breakpoints {
            fails_at: (0..=energy).rev().find(|&energy| self.afford(plan, energy).is_err()),
            strike: self.room(rules, plan, energy, Move::Strike),
            block: self.room(rules, plan, energy, Move::Block),
        }
    }

    fn room(
        &self,
        rules: &Settings,
        plan: Plan,
        energy: i32,
        mark: fn(Zone) -> Move,
    ) -> RoomForMove {
        let more = Zone::ALL.map(mark).into_iter().filter(|&action| !plan.contains(action));
        let grown = Vec::from_iter(more.map(|action| plan.with(action)));
        let Some(cheapest) = grown.iter().map(|&plan| self.cost(plan, energy)).min() else {
            return RoomForMove::AllMarked;
        };
        let mut trained = self.fighter.clone();
        if cheapest <= trained.od {
            return RoomForMove::Fits;
        }
        let mut rises =
            Vec::from_iter((cheapest <= MOST_OD).then_some(("od", cheapest - trained.od)));
        for (key, skill) in SKILLS {
            trained.skills = self.fighter.skills;
            let now = *skill(&mut trained.skills);
            let enough = (now + 1..=MOST_SKILL).find(|&level| {
                *skill(&mut trained.skills) = level;
                let cost =
                    |plan| trained.costs(rules, energy, plan, &mut Silent).into_iter().sum::<i32>();
                grown.iter().any(|&plan| cost(plan) <= trained.od)
            });
            rises.extend(enough.map(|level| (key, level - now)));
        }
        rises.sort_by_key(|&(_, rise)| rise);
        RoomForMove::Needs(rises)
    }
}
