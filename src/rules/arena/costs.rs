//! What strikes, blocks and abilities cost in OD.

use super::settings::{LadderStart, Settings};
use crate::engine::{Trace, explain, round, round_to_hundredths, work};
use crate::message::{Arg, Source, list, msg, term};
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
}

impl Settings {
    pub fn base_strike(&self, weapons: &[i32], t: &mut impl Trace) -> i32 {
        t.formula(|| msg!("strike-od", weapons = list(weapons.iter().copied())));
        let (sum, least) = (weapons.iter().sum::<i32>(), self.least_strike_od);
        work!(t, sum.max(least) => Published, "step-base-strike",
            terms = list(weapons.iter().copied()), count = weapons.len(), least)
    }

    pub fn base_block(
        &self,
        items: &[WornItem],
        shield_and_weapon: bool,
        defense_master: i32,
        t: &mut impl Trace,
    ) -> i32 {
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
        let mut terms = vec![self.block_base];
        for WornItem { name, defense, artifact } in items {
            let counted = if *artifact { round(f64::from(*defense) / 2.0) } else { *defense };
            explain!(t, Published, "step-item", item = name.clone(), defense = *defense,
                artifact = *artifact => counted);
            terms.push(counted);
        }
        let factor = if shield_and_weapon { self.shield_block_factor } else { self.block_factor };
        let exact = factor * f64::from(terms.iter().sum::<i32>());
        let base = round(exact);
        explain!(t, Published, "step-base-block", factor, terms = list(terms), shield_and_weapon, exact
            => base);
        if defense_master == 0 {
            return base;
        }
        let exact = f64::from(base) * (1.0 - f64::from(defense_master) / 100.0);
        work!(t, round(exact) => Published, "step-defense-master", base, defense_master, exact)
    }

    pub fn ladder(
        &self,
        base: i32,
        influence: f64,
        swift_strikes: i32,
        t: &mut impl Trace,
    ) -> Ladder {
        let exact = f64::from(base) / influence;
        let first = round(exact);
        // The formula is published, but that its E has Second Wind and the cap is our reading.
        explain!(t, Reading, "step-first", base, influence, exact => first);

        let (plain, divisor) = (self.ladder_coefficient, self.swift_strikes_divisor);
        let exact = plain - f64::from(swift_strikes) / divisor;
        let coefficient = round_to_hundredths(exact);
        explain!(t, Published, "step-coefficient", plain, swift_strikes, divisor, exact => coefficient);

        let exact = f64::from(first) * coefficient;
        let step = round(exact);
        explain!(t, Published, "step-rise", first, coefficient, exact => step);
        Ladder { first, step, start: self.ladder }
    }

    pub fn ability_od(&self, od: i32, unseen_techniques: i32, t: &mut impl Trace) -> i32 {
        t.formula(|| msg!("ability-od", od, unseen_techniques));
        let divisor = self.unseen_techniques_divisor;
        let exact = f64::from(od) * (1.0 - f64::from(unseen_techniques) / divisor);
        work!(t, round(exact) => Published, "step-ability-od", od, unseen_techniques, divisor, exact)
    }
}

impl Ladder {
    /// What `zone` costs as one of the `marked` zones.
    pub fn rung(&self, zone: Zone, marked: ZoneSet, t: &mut impl Trace) -> i32 {
        let Ladder { first, step, start } = *self;
        let (bottom, source) = match start {
            LadderStart::FromHead => (Zone::Head, Source::Published),
            LadderStart::FromFirstMark => (marked.iter().next().unwrap_or(zone), Source::Reading),
        };
        let place = zone as i32 - bottom as i32;
        let cost = first + place * step;
        // Only changed settings can make a ladder fall this far.
        let floored = cost < 0;
        work!(t, cost.max(0) => if floored { House } else { source }, "step-rung", zone = term(zone),
            first, place, step, floored)
    }

    pub fn cost(&self, marked: ZoneSet, t: &mut impl Trace) -> i32 {
        marked.iter().map(|zone| self.rung(zone, marked, t)).sum()
    }
}
