//! What strikes, blocks and abilities cost in OD.

use super::settings::{LadderStart, Settings};
use crate::engine::{Trace, tell};
use crate::formula::Failure;
use crate::message::{Arg, list, msg, term};
use crate::rules::layers::zone::{Zone, ZoneSet};

/// A worn piece or a shield, as it weighs on a block.
pub struct WornItem {
    pub name: Arg,
    /// Its protection, summed over the zones.
    pub defense: i32,
    pub artifact: bool,
}

/// The costs of striking, or of blocking, the five zones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladder {
    first: i32,
    step: i32,
    start: LadderStart,
    /// By the zone's place on the ladder.
    rungs: [i32; Zone::ALL.len()],
}

impl Settings {
    pub fn strike_od(&self, weapons: &[i32], t: &mut impl Trace) -> Result<i32, Failure> {
        let terms = || list(weapons.iter().copied());
        t.formula(|| msg!("strike-od", weapons = terms()));
        Ok(tell!(t, self.base_strike(weapons.iter().sum::<i32>())? => "step-base-strike",
            terms = terms(), count = weapons.len(), least = self.least_strike_od))
    }

    pub fn block_od(
        &self,
        items: &[WornItem],
        shield_and_weapon: bool,
        defense_master: i32,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let defenses =
            |artifact| list(items.iter().filter(|it| it.artifact == artifact).map(|it| it.defense));
        t.formula(|| {
            msg!(
                "block-od",
                items = defenses(false),
                artifacts = defenses(true),
                shield_and_weapon,
                defense_master
            )
        });
        let mut counted = Vec::new();
        for &WornItem { ref name, defense, artifact } in items {
            counted.push(tell!(t, self.item_defense(defense, artifact)? => "step-item", item = name.clone(), defense));
        }
        let factor = if shield_and_weapon { self.shield_block_factor } else { self.block_factor };
        let base = tell!(t, self.base_block(counted.iter().sum::<i32>(), shield_and_weapon)? => "step-base-block",
            factor, terms = list([self.block_base].into_iter().chain(counted)));
        Ok(tell!(t, self.trained_block(base, defense_master)? => "step-defense-master", base;
            if defense_master != 0))
    }

    pub fn ladder(
        &self,
        base: i32,
        influence: f64,
        swift_strikes: i32,
        t: &mut impl Trace,
    ) -> Result<Ladder, Failure> {
        let first = tell!(t, self.first_zone(base, influence)? => "step-first", base);
        let coefficient = tell!(t, self.ladder_coefficient(swift_strikes)? => "step-coefficient",
            plain = self.ladder_coefficient, divisor = self.swift_strikes_divisor);
        let step = tell!(t, self.ladder_step(first, coefficient)? => "step-rise", first);
        let mut rungs = [0; Zone::ALL.len()];
        for (rung, place) in rungs.iter_mut().zip(0..) {
            *rung = self.zone_cost(place, first, step)?.value;
        }
        Ok(Ladder { first, step, start: self.ladder, rungs })
    }

    /// What each of the `marked` zones costs.
    pub fn rungs(
        &self,
        ladder: &Ladder,
        marked: ZoneSet,
        t: &mut impl Trace,
    ) -> Result<Vec<i32>, Failure> {
        let Ladder { first, step, start, .. } = *ladder;
        let rung = |zone: Zone| {
            let place = ladder.place(zone, marked) as i32;
            let cost = self.zone_cost(place, first, step)?;
            // Only changed settings can make a ladder fall this far.
            let floored = || cost.working().exact() < 0.0;
            Ok(tell!(t, cost => "step-rung", zone = term(zone), first, floored = floored();
                as if floored() { House } else if start == LadderStart::FromHead { Published } else { Reading }))
        };
        marked.iter().map(rung).collect()
    }

    pub fn od_of_ability(
        &self,
        od: i32,
        unseen_techniques: i32,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        t.formula(|| msg!("ability-od", od, unseen_techniques));
        Ok(tell!(t, self.ability_od(od, unseen_techniques)? => "step-ability-od",
            divisor = self.unseen_techniques_divisor))
    }
}

impl Ladder {
    fn place(&self, zone: Zone, marked: ZoneSet) -> usize {
        match self.start {
            LadderStart::FromHead => zone as usize,
            LadderStart::FromFirstMark => {
                zone as usize - marked.iter().next().unwrap_or(zone) as usize
            }
        }
    }

    /// What `zone` costs as one of the `marked` zones.
    pub fn rung(&self, zone: Zone, marked: ZoneSet) -> i32 {
        self.rungs[self.place(zone, marked)]
    }

    pub fn cost(&self, marked: ZoneSet) -> i32 {
        marked.iter().map(|zone| self.rung(zone, marked)).sum()
    }
}
