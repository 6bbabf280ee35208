//! Everything that one creature can do, whoever it fights.

use super::actions::{Attack, MOST_REPEATS, Timing, Usage};
use super::deed::{COUNTERS, Cost, Deed, Does, Keep, Purse, Swing, When};
use super::fighter::{Fighter, MOST_HEALS, MOST_POWERS, SLOT_LEVELS};
use super::order::TurnAction;
use super::spells::{Cast, Casting, Spell, SpellEffect};
use super::strike::Strike;
use crate::message::{Arg, term};

/// Where each kind's dice begin. Those of the attacks come first.
const POWER_SLOTS: usize = 1000;
const HEAL_SLOTS: usize = 1100;
const SPELL_SLOTS: usize = 2000;
/// More than all of them.
pub const SLOTS: usize = 4000;

pub struct Repertoire {
    pub strikes: Vec<Strike>,
    /// The first is the attacks of its action, even if it has none.
    pub deeds: Vec<Deed>,
    /// As a fight begins.
    pub purse: Purse,
    /// With any spell that was cast beforehand.
    pub armor_class: i32,
    /// Whether a turn can hold more than one deed.
    pub has_long_turns: bool,
}

impl Deed {
    fn plain(name: Arg, does: Does) -> Deed {
        Deed {
            name,
            order: None,
            does,
            when: When::Action,
            legendary_cost: None,
            cost: Cost::Nothing,
            spell_level: None,
            keeps: None,
            lingers: false,
        }
    }

    pub fn swings(&self) -> &[Swing] {
        if let Does::Strikes(swings) = &self.does { swings } else { &[] }
    }
}

impl Repertoire {
    pub fn of(fighter: &Fighter) -> Repertoire {
        let mut purse = Purse {
            extra_actions: fighter.extra_actions,
            legendary_actions: fighter.legendary_actions,
            ..Purse::default()
        };
        purse.slots.iter_mut().zip(&fighter.spell_slots).for_each(|(slots, given)| *slots = *given);
        let mut all = Repertoire {
            strikes: Vec::new(),
            deeds: Vec::new(),
            purse,
            armor_class: fighter.armor_class,
            has_long_turns: false,
        };
        all.add_attacks(fighter);
        all.add_powers(fighter);
        all.add_heals(fighter);
        all.add_spells(fighter);
        let is_besides = |deed: &Deed| matches!(deed.when, When::BonusAction | When::Free(_));
        all.has_long_turns = fighter.extra_actions > 0 || all.deeds.iter().any(is_besides);
        all
    }

    fn swings(&mut self, strike: Strike, count: u8, slot: usize) -> Vec<Swing> {
        self.strikes.push(strike);
        (0..count.into())
            .map(|nth: usize| Swing { strike: self.strikes.len() - 1, slot: slot + nth })
            .collect()
    }

    fn add_attacks(&mut self, fighter: &Fighter) {
        let swings = |(index, attack): (usize, &Attack)| {
            self.swings(Strike::of_attack(attack), attack.count, index * MOST_REPEATS)
        };
        let each =
            Vec::from_iter(fighter.attacks.iter().enumerate().map(swings).zip(&fighter.attacks));
        let routine = each.iter().filter(|(_, attack)| attack.usage.timing == Timing::Action);
        let routine = Does::Strikes(routine.flat_map(|(swings, _)| swings).copied().collect());
        self.deeds.push(Deed {
            order: Some(TurnAction::Attacks),
            ..Deed::plain(term("Attacks"), routine)
        });
        for (swings, attack) in each {
            let deed =
                |swings: &[Swing]| Deed::plain((&attack.name).into(), Does::Strikes(swings.into()));
            if !matches!(attack.usage.timing, Timing::Action | Timing::LegendaryOnly) {
                self.add(deed(&swings), Usage { legendary_cost: None, ..attack.usage });
            }
            // A legendary action makes the attack once.
            if attack.usage.legendary_cost.is_some() {
                self.add(
                    deed(&swings[..1]),
                    Usage { timing: Timing::LegendaryOnly, ..attack.usage },
                );
            }
        }
    }

    fn add(&mut self, deed: Deed, Usage { timing, legendary_cost }: Usage) {
        // The first bits are for the spells that are kept up.
        let free =
            2 + self.deeds.iter().filter(|it| matches!(it.when, When::Free(2..))).count() as u8;
        let when = match timing {
            Timing::Action | Timing::InPlaceOfAttack => When::Action,
            Timing::BonusAction => When::BonusAction,
            Timing::Free => When::Free(free),
            Timing::LegendaryOnly => When::LegendaryOnly,
        };
        if timing != Timing::InPlaceOfAttack || deed.swings().is_empty() {
            return self.deeds.push(Deed { when, legendary_cost, ..deed });
        }
        let mut rest = self.deeds[0].swings().to_vec();
        let damage = |place: &usize| self.strikes[rest[*place].strike].full_damage();
        if let Some(weakest) = (0..rest.len()).min_by(|a, b| damage(a).total_cmp(&damage(b))) {
            rest.remove(weakest);
        }
        self.deeds
            .push(Deed { does: Does::Strikes([deed.swings(), &rest].concat()), ..deed.clone() });
        self.deeds.extend(legendary_cost.map(|_| Deed {
            when: When::LegendaryOnly,
            legendary_cost,
            order: None,
            ..deed
        }));
    }

    fn counted(&mut self, counter: usize, uses: Option<u8>) -> Cost {
        uses.map_or(Cost::Nothing, |uses| {
            self.purse.uses[counter] = uses;
            Cost::Use(counter)
        })
    }

    fn add_powers(&mut self, fighter: &Fighter) {
        for (index, power) in fighter.powers.iter().enumerate() {
            let does = Does::Strikes(self.swings(Strike::of_power(power), 1, POWER_SLOTS + index));
            let cost = self.counted(index, power.uses.or(power.recharge.map(|_| 1)));
            let order = Some(TurnAction::Power(power.name.clone()));
            self.add(Deed { order, cost, ..Deed::plain((&power.name).into(), does) }, power.usage);
        }
    }

    fn add_heals(&mut self, fighter: &Fighter) {
        for (index, heal) in fighter.heals.iter().enumerate() {
            let does = Does::Heals {
                dice: heal.healing.clone(),
                self_only: heal.self_only,
                slot: HEAL_SLOTS + index,
            };
            let cost = self.counted(MOST_POWERS + index, heal.uses);
            let order = Some(TurnAction::Healing(heal.name.clone()));
            self.add(Deed { order, cost, ..Deed::plain((&heal.name).into(), does) }, heal.usage);
        }
    }

    /// Innate spells come first, so that a tie spends no slot.
    fn add_spells(&mut self, fighter: &Fighter) {
        let mut counters = MOST_POWERS + MOST_HEALS..COUNTERS;
        for (name, uses) in &fighter.innate_spells {
            let counter = if uses.is_some() { counters.next() } else { Some(0) };
            let (Some(spell), Some(counter)) = (Spell::named(name), counter) else { continue };
            let cost = self.counted(counter, *uses);
            self.add_spell(
                fighter,
                spell,
                (spell.level, cost),
                TurnAction::Innate(name.as_str().into()),
            );
        }
        for spell in fighter.spells.iter().filter_map(|name| Spell::named(name)) {
            let order = TurnAction::Cast(spell.name.as_str().into());
            if spell.level == 0 {
                self.add_spell(fighter, spell, (0, Cost::Nothing), order);
                continue;
            }
            for (level, _) in (1..=SLOT_LEVELS as u8)
                .zip(&fighter.spell_slots)
                .filter(|&(level, &slots)| level >= spell.level && slots > 0)
            {
                self.add_spell(fighter, spell, (level, Cost::Slot(level)), order.clone());
            }
        }
    }

    fn add_spell(
        &mut self,
        fighter: &Fighter,
        spell: &Spell,
        (level, cost): (u8, Cost),
        order: TurnAction,
    ) {
        let cast = Cast {
            slot: level,
            caster_level: fighter.caster_level,
            modifier: fighter.spell_modifier,
        };
        // Its place in the catalog picks its dice, so new spells go at the end.
        let slot = SPELL_SLOTS
            + MOST_REPEATS * Spell::all().iter().take_while(|it| it.name != spell.name).count();
        let does = match &spell.does {
            SpellEffect::Heals(dice) => {
                let mut dice = spell.grown(dice, cast);
                dice.flat += if fighter.disciple_of_life { 2 + i32::from(level) } else { 0 };
                Does::Heals { dice, self_only: false, slot }
            }
            &SpellEffect::RaisesArmor(armor) => Does::RaisesArmor(armor),
            _ => Does::Strikes(self.swings(
                Strike::of_spell(spell, fighter, cast),
                spell.rays(cast),
                slot,
            )),
        };
        let keeps = if spell.concentration {
            Some(Keep::ByConcentration)
        } else {
            spell.again.map(|_| Keep::ByItself)
        };
        let when = |casting| match casting {
            Casting::Action | Casting::Beforehand => When::Action,
            Casting::BonusAction => When::BonusAction,
            Casting::Reaction => When::Reaction,
            Casting::Free => When::Free(keeps.map_or(0, |keep| keep as u8)),
        };
        let legendary_cost =
            if level == 0 { fighter.legendary_cantrip_cost } else { fighter.legendary_spell_cost };
        let deed = Deed {
            order: Some(order),
            when: when(spell.casting),
            legendary_cost: legendary_cost.filter(|_| spell.casting != Casting::Reaction),
            cost,
            spell_level: Some(level),
            keeps,
            lingers: spell.again.is_some_and(|again| again != Casting::Action),
            ..Deed::plain(spell.term(), does)
        };
        if let (Casting::Beforehand, &Does::RaisesArmor(armor)) = (spell.casting, &deed.does) {
            if self.armor_class == fighter.armor_class {
                self.purse.pay(&deed, 0);
                self.armor_class += armor;
            }
            return;
        }
        let again = spell.again.map(|again| Deed {
            when: when(again),
            order: deed.order.clone(),
            cost: Cost::Kept(self.deeds.len() as u16),
            ..Deed::plain(spell.term(), deed.does.clone())
        });
        self.deeds.push(deed);
        self.deeds.extend(again);
    }

    /// Each with its place.
    #[inline]
    pub fn numbered(&self) -> impl Iterator<Item = (u16, &Deed)> + Clone {
        (0..).zip(&self.deeds)
    }

    #[inline]
    pub fn deed(&self, place: u16) -> &Deed {
        &self.deeds[usize::from(place)]
    }

    /// What a spell of this timing adds to its armor class, if it has one.
    pub fn ward(&self, is_reaction: bool) -> Option<i32> {
        self.deeds.iter().find_map(|deed| match deed.does {
            Does::RaisesArmor(armor) if (deed.when == When::Reaction) == is_reaction => Some(armor),
            _ => None,
        })
    }
}
