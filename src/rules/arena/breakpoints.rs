//! Where a plan stops fitting, and what it would take to fit one more mark.

use super::combatant::Combatant;
use super::fighter::{MOST_OD, MOST_SKILL, Skills};
use super::plan::{Move, Plan};
use crate::engine::Silent;
use crate::formula::Failure;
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
    pub fn breakpoints(&self, plan: Plan, energy: i32) -> Result<Breakpoints, Failure> {
        let fails =
            |&energy: &i32| self.costs_at(energy).is_ok_and(|it| self.afford(plan, it).is_err());
        Ok(Breakpoints {
            fails_at: (0..=energy).rev().find(fails),
            strike: self.room(plan, energy, Move::Strike)?,
            block: self.room(plan, energy, Move::Block)?,
        })
    }

    fn room(
        &self,
        plan: Plan,
        energy: i32,
        mark: fn(Zone) -> Move,
    ) -> Result<RoomForMove, Failure> {
        let (Combatant { rules, fighter, .. }, costs) = (self, self.costs_at(energy)?);
        let more = Zone::ALL.map(mark).into_iter().filter(|&action| !plan.contains(action));
        let grown = Vec::from_iter(more.map(|action| plan.with(action)));
        let Some(cheapest) = grown.iter().map(|&plan| costs.of(plan)).min() else {
            return Ok(RoomForMove::AllMarked);
        };
        if cheapest <= costs.od {
            return Ok(RoomForMove::Fits);
        }
        // A formula that reads a field for itself would not see it raised here.
        let can_try = |path: &str| !rules.formulas.reads_of_fighters(path);
        let buys = |&od: &i32| {
            let budget = rules.od_a_round(od, energy, fighter.energy, costs.influence);
            budget.is_ok_and(|budget| budget.value >= cheapest)
        };
        let enough = (fighter.od + 1..=MOST_OD).find(buys).filter(|_| can_try("od"));
        let mut rises = Vec::from_iter(enough.map(|od| ("od", od - fighter.od)));
        let mut trained = fighter.clone();
        for (key, skill) in SKILLS.into_iter().filter(|(key, _)| can_try(&format!("skills.{key}")))
        {
            trained.skills = fighter.skills;
            let now = *skill(&mut trained.skills);
            let enough = (now + 1..=MOST_SKILL).find(|&level| {
                *skill(&mut trained.skills) = level;
                let mut priced =
                    grown.iter().flat_map(|&plan| trained.costs(rules, energy, plan, &mut Silent));
                priced.any(|(costs, od)| costs.iter().sum::<i32>() <= od)
            });
            rises.extend(enough.map(|level| (key, level - now)));
        }
        rises.sort_by_key(|&(_, rise)| rise);
        Ok(RoomForMove::Needs(rises))
    }
}
