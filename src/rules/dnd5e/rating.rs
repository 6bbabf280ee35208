//! A monster's XP and challenge rating, after tomedunn's *The Finished Book*.

use super::fighter::Fighter;
use super::repertoire::Repertoire;
use super::settings::{Settings, XpFormula};
use super::strike::Strike;
use super::terms::{Condition, DamageKind, WeaponDefense};
use crate::engine::{Silent, Trace, explain, tell, work};
use crate::formula::Failure;
use crate::message::{Source, list, msg};

/// XP at CR 0, 1/8, 1/4 and 1/2, then at 1 to 30.
const XP: [f64; 34] = [
    10., 25., 50., 100., 200., 450., 700., 1100., 1800., 2300., 2900., 3900., 5000., 5900., 7200.,
    8400., 10000., 11500., 13000., 15000., 18000., 20000., 22000., 25000., 33000., 41000., 50000.,
    62000., 75000., 90000., 105000., 120000., 135000., 155000.,
];

fn cr_of_row(row: usize) -> f64 {
    [0.0, 0.125, 0.25, 0.5].get(row).copied().unwrap_or(row as f64 - 3.0)
}

/// The figures that a rating is made from.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Profile {
    pub hp: f64,
    pub ac: f64,
    pub dpr: f64,
    pub attack: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    pub profile: Profile,
    pub effective_hp: f64,
    pub effective_damage: f64,
    pub xp: f64,
    pub cr: f64,
}

fn at_least_zero(uncut: f64, source: Source, t: &mut impl Trace) -> f64 {
    explain!(t, source, "step-at-least-zero", uncut => 0, if uncut < 0.0);
    if uncut > 0.0 { uncut } else { 0.0 }
}

/// The XP that the table lists, or that lies on the line between two of its rows.
pub fn xp_of_cr(cr: f64) -> f64 {
    let row = (1..XP.len()).find(|&row| cr_of_row(row) >= cr).unwrap_or(XP.len() - 1);
    let (from, to) = (cr_of_row(row - 1), cr_of_row(row));
    XP[row - 1] + (XP[row] - XP[row - 1]) * (cr - from) / (to - from)
}

/// What Undead Fortitude is worth in hit points, by the band of CR.
const FORTITUDE_HP: [f64; 4] = [7.0, 14.0, 21.0, 28.0];

/// Whether it can inflict such a condition.
fn inflicts(repertoire: &Repertoire, is_such: fn(Condition) -> bool) -> bool {
    repertoire.strikes.iter().filter_map(Strike::any_effect).any(|effect| is_such(effect.condition))
}

/// A trait that the guide counts as one point, or that is like one which it does.
fn with_trait(
    figure: f64,
    (has, cause): (bool, &'static str),
    source: Source,
    t: &mut impl Trace,
) -> f64 {
    explain!(t, source, "step-rated-trait", cause, figure => figure + 1.0, if has);
    figure + f64::from(has)
}

impl Settings {
    pub fn xp_of(&self, profile: Profile, t: &mut impl Trace) -> Result<f64, Failure> {
        let Profile { hp, ac, dpr, attack } = profile;
        let id = match self.xp_formula {
            XpFormula::Linear => "step-xp",
            XpFormula::Exponential => "step-xp-exponential",
        };
        let uncut = tell!(t, self.monster_xp(hp, dpr, ac, attack)? => id, hp, dpr, ac, attack);
        Ok(at_least_zero(uncut, Source::Published, t))
    }

    pub fn rated_hp(&self, hp: f64, ac: f64, t: &mut impl Trace) -> Result<f64, Failure> {
        Ok(tell!(t, self.effective_hp(ac, hp)? => "step-effective-hp", hp, ac))
    }

    pub fn rated_damage(&self, dpr: f64, attack: f64, t: &mut impl Trace) -> Result<f64, Failure> {
        let uncut =
            tell!(t, self.effective_damage(attack, dpr)? => "step-effective-damage", dpr, attack);
        Ok(at_least_zero(uncut, Source::House, t))
    }

    pub fn fractional_cr(&self, xp: f64, t: &mut impl Trace) -> Result<f64, Failure> {
        let row = XP.partition_point(|&listed| listed <= xp).clamp(1, XP.len() - 1);
        let (low, high, from, to) = (XP[row - 1], XP[row], cr_of_row(row - 1), cr_of_row(row));
        Ok(
            tell!(t, self.challenge_rating(xp, low, high, from, to)? => "step-cr", low, high, from, to,
            within = (low..=high).contains(&xp)),
        )
    }

    pub fn rate(&self, monster: &Fighter, t: &mut impl Trace) -> Result<Rating, Failure> {
        t.heading(|| msg!("heading-offense"));
        let repertoire = Repertoire::of(monster);
        let (dpr, attack) = self.offense(monster, &repertoire, t)?;
        let plain = Profile {
            hp: monster.hit_points.into(),
            ac: repertoire.armor_class.into(),
            dpr,
            attack,
        };

        t.heading(|| msg!("heading-defense"));
        let cr = match monster.challenge_rating {
            Some(listed) => listed,
            None => self.fractional_cr(self.xp_of(plain, &mut Silent)?, &mut Silent)?,
        };
        let band = [5.0, 11.0, 17.0].partition_point(|&lowest| lowest <= cr);
        explain!(t, House, "step-band", listed = monster.challenge_rating.is_some(), cr => band);
        let profile = Profile {
            hp: self.adjusted_hp(monster, band, t)?,
            ac: self.adjusted_ac(monster, &repertoire, t)?,
            ..plain
        };

        t.heading(|| msg!("heading-rating"));
        let effective_hp = self.rated_hp(profile.hp, profile.ac, t)?;
        let effective_damage = self.rated_damage(dpr, attack, t)?;
        let xp = self.xp_of(profile, t)?;
        Ok(Rating { profile, effective_hp, effective_damage, xp, cr: self.fractional_cr(xp, t)? })
    }

    /// DPR and eAB: each round the best that is left, with every attack hitting.
    fn offense(
        &self,
        monster: &Fighter,
        repertoire: &Repertoire,
        t: &mut impl Trace,
    ) -> Result<(f64, f64), Failure> {
        let rounds = self.rated_rounds_of(monster, repertoire, t)?;
        let (total, weighted) = rounds
            .iter()
            .fold((0.0, 0.0), |sums, round| (sums.0 + round.damage, sums.1 + round.weighted));
        let adjustment = monster.damage_adjustment;
        let dpr = tell!(t, self.damage_a_round(total, adjustment)? => "step-dpr",
            terms = list(rounds.iter().map(|round| round.damage)), rounds = self.rated_rounds, adjusted = adjustment != 0.0);
        let (dpr, adjustment) = (at_least_zero(dpr, Source::House, t), monster.attack_adjustment);
        let attack = tell!(t, self.attack_bonus(weighted, total, adjustment)? => "step-eab", weighted, total,
            armed = total > 0.0, adjusted = adjustment != 0.0);
        let attack = with_trait(attack, (monster.pack_tactics, "Pack"), Source::Published, t);
        let exposes = inflicts(repertoire, Condition::exposes);
        Ok((dpr, with_trait(attack, (exposes, "Exposes"), Source::House, t)))
    }

    fn adjusted_hp(
        &self,
        monster: &Fighter,
        band: usize,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        let Fighter { resistances, immunities, .. } = monster;
        let by_kind = DamageKind::PHYSICAL.map(|kind| monster.against_plain_weapons(kind));
        let weapons = &by_kind.into_iter().min().unwrap_or(WeaponDefense::Normal);
        let common = |has: &dyn Fn(&DamageKind) -> bool| {
            let kinds = self.common_kinds.iter().enumerate();
            kinds
                .filter(|(index, kind)| has(kind) && !self.common_kinds[..*index].contains(kind))
                .count()
        };
        let immune =
            *weapons == WeaponDefense::Immune || common(&|kind| immunities.contains(kind)) >= 3;
        let resistant = *weapons == WeaponDefense::Resistant
            || common(&|kind| immunities.contains(kind) || resistances.contains(kind)) >= 3;

        let mut hp = f64::from(monster.hit_points);
        if immune || resistant {
            let factor = if immune { self.immune_hp[band] } else { self.resistant_hp[band] };
            // Which kinds are common is our choice, where weapons are named outright.
            let by_weapons =
                *weapons == if immune { WeaponDefense::Immune } else { WeaponDefense::Resistant };
            let source = if by_weapons { Source::Published } else { Source::Reading };
            hp = tell!(t, self.tough_hp(hp, factor)? => "step-tough", immune, hp; as source);
        }
        // The guide does not say whether the factor comes before the additions.
        let source =
            if hp == f64::from(monster.hit_points) { Source::Published } else { Source::Reading };
        let (count, each) = (f64::from(monster.legendary_resistance), self.legendary_hp[band]);
        hp = tell!(t, self.legendary_hp(count, hp, each)? => "step-legendary-hp", hp, count, each;
            as source; if count * each > 0.0);
        if monster.undead_fortitude {
            hp = work!(t, hp + FORTITUDE_HP[band] => source, "step-fortitude-hp", hp, added = FORTITUDE_HP[band]);
        }
        for heal in monster.heals.iter().filter(|heal| heal.self_only) {
            let (count, each) = (
                heal.uses.map_or(self.rated_rounds, u32::from).min(self.rated_rounds),
                heal.healing.mean().max(0.0),
            );
            hp = work!(t, hp + f64::from(count) * each => House, "step-healing-hp", name = &heal.name, hp, count, each);
        }
        let (count, each) = (f64::from(self.rated_rounds), f64::from(monster.regeneration));
        Ok(
            tell!(t, self.regenerated_hp(each, hp)? => "step-regeneration-hp", hp, count, each; as source; if each > 0.0),
        )
    }

    fn adjusted_ac(
        &self,
        monster: &Fighter,
        repertoire: &Repertoire,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        let &Fighter { armor_class: own, proficient_saves: proficient, magic_resistance, .. } =
            monster;
        let ac = repertoire.armor_class;
        explain!(t, House, "step-warded", own, added = ac - own => ac, if ac != own);
        let effective = self.effective_ac(proficient, ac, magic_resistance)?;
        let magic = if magic_resistance { self.magic_resistance_ac } else { 0 };
        let ac = tell!(t, effective => "step-eac", ac, magic, saves = effective.value - ac - magic, proficient);
        // One who is prone stands up before it attacks.
        let hampers = inflicts(repertoire, |it| it != Condition::Prone);
        let ac = with_trait(ac.into(), (hampers, "Hampers"), Source::Reading, t);
        Ok(with_trait(
            ac,
            (repertoire.ward(true).is_some() || monster.uncanny_dodge, "Parries"),
            Source::House,
            t,
        ))
    }
}
