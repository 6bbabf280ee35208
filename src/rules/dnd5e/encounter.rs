//! A party's XP budgets, and how hard an encounter is for it.

use super::settings::Settings;
use crate::engine::{Silent, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{list, msg, term};

/// Easy, medium, hard and deadly, for one character of each level.
const THRESHOLDS: [[i32; 4]; 20] = [
    [25, 50, 75, 100],
    [50, 100, 150, 200],
    [75, 150, 225, 400],
    [125, 250, 375, 500],
    [250, 500, 750, 1100],
    [300, 600, 900, 1400],
    [350, 750, 1100, 1700],
    [450, 900, 1400, 2100],
    [550, 1100, 1600, 2400],
    [600, 1200, 1900, 2800],
    [800, 1600, 2400, 3600],
    [1000, 2000, 3000, 4500],
    [1100, 2200, 3400, 5100],
    [1250, 2500, 3800, 5700],
    [1400, 2800, 4300, 6400],
    [1600, 3200, 4800, 7200],
    [2000, 3900, 5900, 8800],
    [2100, 4200, 6300, 9500],
    [2400, 4900, 7300, 10900],
    [2800, 5700, 8500, 12700],
];

pub fn thresholds_at(level: usize) -> [i32; 4] {
    THRESHOLDS[level.clamp(1, 20) - 1]
}

/// The first and the last are reached only through the party's size.
const MULTIPLIERS: [f64; 8] = [0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Difficulty {
    Trivial,
    Easy,
    Medium,
    Hard,
    Deadly,
}

impl Difficulty {
    pub const BUDGETED: [Difficulty; 4] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Deadly];
}

/// A character's magic bonuses, each 0 to 3.
#[derive(Clone, Copy, Debug, Default)]
pub struct Magic {
    pub attack: usize,
    pub defense: usize,
    pub damage: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Character {
    /// 1 to 20.
    pub level: usize,
    pub magic: Magic,
}

pub struct Encounter {
    /// In the order of [`Difficulty::BUDGETED`].
    pub budgets: [f64; 4],
    /// Unset if there are no monsters.
    pub threat: Option<Threat>,
    /// How many monsters are far weaker than the strongest.
    pub weak_monsters: u32,
    /// If there are any, the threat by the way of counting that the settings do not choose.
    pub recounted: Option<Threat>,
}

#[derive(Clone, Copy)]
pub struct Threat {
    pub xp: f64,
    pub multiplier: f64,
    pub adjusted_xp: f64,
    pub difficulty: Difficulty,
}

impl Settings {
    /// What a character's magic items multiply their thresholds by.
    pub fn worth_of_magic(&self, magic: Magic, t: &mut impl Trace) -> Result<f64, Failure> {
        let worth = |row: &[f64; 3], bonus: usize| {
            bonus.checked_sub(1).and_then(|index| row.get(index)).map_or(0.0, |it| *it)
        };
        let attack = worth(&self.roll_bonus_worth, magic.attack);
        let defense = worth(&self.roll_bonus_worth, magic.defense);
        let damage = worth(&self.damage_bonus_worth, magic.damage);
        let factor = self.magic_factor(attack, defense, damage)?;
        Ok(tell!(t, factor => "step-magic-items"; if factor.value != 1.0))
    }

    /// What a day of few encounters multiplies the budget by.
    pub fn worth_of_day(&self, encounters: usize, t: &mut impl Trace) -> Result<f64, Failure> {
        let worth = self.short_day_worth.get(encounters.saturating_sub(1)).copied().unwrap_or(0.0);
        Ok(tell!(t, self.day_factor(worth)? => "step-day", encounters))
    }

    /// `monsters` are each an XP and a count.
    pub fn encounter(
        &self,
        party: &[Character],
        encounters: usize,
        monsters: &[(f64, u32)],
        t: &mut impl Trace,
    ) -> Result<Encounter, Failure> {
        t.heading(|| msg!("heading-party"));
        let mut thresholds = Vec::new();
        for (index, member) in party.iter().enumerate() {
            let (row, factor) =
                (thresholds_at(member.level), self.worth_of_magic(member.magic, t)?);
            let own = row.map(|xp| f64::from(xp) * factor);
            explain!(t, Published, "step-thresholds", number = index + 1, level = member.level, row = list(row),
                factor, raised = factor != 1.0 => list(own));
            thresholds.push(own);
        }
        let (day, mut budgets) = (self.worth_of_day(encounters, t)?, [0.0; 4]);
        for (column, difficulty) in Difficulty::BUDGETED.into_iter().enumerate() {
            let terms = thresholds.iter().map(|own| own[column]);
            budgets[column] = tell!(t, self.budget(terms.clone().sum::<f64>(), day)? => "step-budget",
                difficulty = term(difficulty), count = party.len(), terms = list(terms), day);
        }
        let strongest = monsters.iter().map(|&(xp, _)| xp).fold(0.0, f64::max);
        let share = self.weak_monster_share;
        let weak = monsters.iter().filter(|(xp, _)| xp * 100.0 < strongest * share);
        let weak_monsters: u32 = weak.map(|(_, count)| count).sum();
        let (skipped, otherwise) =
            if self.skip_weak_monsters { (weak_monsters, 0) } else { (0, weak_monsters) };
        let chosen = (!monsters.is_empty()).then(|| {
            t.heading(|| msg!("heading-monsters"));
            explain!(t, House, "step-weak-monsters", share, strongest => skipped, if skipped > 0);
            threat(self, monsters, skipped, party.len(), budgets, t)
        });
        let recounted = (weak_monsters > 0)
            .then(|| threat(self, monsters, otherwise, party.len(), budgets, &mut Silent));
        Ok(Encounter {
            budgets,
            threat: chosen.transpose()?,
            weak_monsters,
            recounted: recounted.transpose()?,
        })
    }
}

/// So many monsters are `skipped` in the count. Their XP is added all the same.
fn threat(
    rules: &Settings,
    monsters: &[(f64, u32)],
    skipped: u32,
    party: usize,
    budgets: [f64; 4],
    t: &mut impl Trace,
) -> Result<Threat, Failure> {
    let terms = monsters.iter().map(|&(xp, count)| xp * f64::from(count));
    let (xp, count) =
        (terms.clone().sum::<f64>(), monsters.iter().map(|(_, count)| count).sum::<u32>());
    let multiplier = multiplier(count - skipped, party, t);
    let adjusted_xp = tell!(t, rules.encounter_xp(xp, multiplier)? => "step-encounter-xp", count = monsters.len(), terms = list(terms));
    let reached = Difficulty::BUDGETED
        .into_iter()
        .zip(budgets)
        .rfind(|(_, budget)| adjusted_xp >= budget - 1e-6);
    let (difficulty, budget) = reached.unwrap_or((Difficulty::Trivial, budgets[0]));
    // The rules have no name for less than easy.
    explain!(t, if reached.is_some() { Published } else { House }, "step-difficulty", adjusted_xp, budget,
        reached = reached.is_some() => term(difficulty));
    Ok(Threat { xp, multiplier, adjusted_xp, difficulty })
}

pub fn multiplier(monsters: u32, party: usize, t: &mut impl Trace) -> f64 {
    let place = 1 + [2, 3, 7, 11, 15].partition_point(|&least| least <= monsters);
    let (size, shifted) = match party {
        ..3 => ("small", place + 1),
        3..6 => ("usual", place),
        6.. => ("large", place - 1),
    };
    explain!(t, Published, "step-multiplier", monsters, party, size, plain = MULTIPLIERS[place] => MULTIPLIERS[shifted]);
    MULTIPLIERS[shifted]
}
