//! A monster's spells, from the lists of its Spellcasting traits.

use serde_json::{Value, json};

use super::actions::description;
use super::defenses::modifier;
use super::entry;
use super::notes::{Notes, Topic};
use super::prose::{self, pattern};
use super::usage::UsageLimit;
use crate::message::Message;
use crate::rules::dnd5e::{MOST_SPELLS, Spell};

#[derive(Clone, Copy)]
enum Payment {
    Slots,
    Innate { uses: Option<i32> },
}

#[derive(Default)]
pub struct Casting {
    known: Vec<(&'static Spell, Payment)>,
    slots: [i32; 9],
    level: Option<i32>,
    dc: Option<i32>,
    attack: Option<i32>,
    ability: Option<&'static str>,
    /// The trait that those four come from.
    source: String,
}

/// Also by its name in the Player's Handbook, such as "Melf's acid arrow".
fn in_catalog(name: &str) -> Option<&'static Spell> {
    let name = prose::plain(name.split('/').next()?);
    let name =
        String::from_iter(prose::words(name.split_once("'s ").map_or(&name, |(_, rest)| rest)));
    Spell::all().iter().find(|spell| spell.name.eq_ignore_ascii_case(&name))
}

impl Casting {
    /// Whether the trait lists any spell.
    pub fn add(&mut self, ability: &Value, notes: &mut Notes) -> Result<bool, Message> {
        let (text, data) = (description(ability)?, &ability["spellcasting"]);
        let mut listed = self.lists_in(entry::text(ability, "desc")?.unwrap_or_default());
        if listed.is_empty() {
            listed = self.lists_of(data, UsageLimit::of(ability)?)?;
        }
        let (known, mut unknown) = (self.known.len(), Vec::new());
        for (name, payment) in &listed {
            match in_catalog(name).filter(|_| self.known.len() < MOST_SPELLS) {
                Some(spell) if self.known.iter().any(|(it, _)| it.name == spell.name) => {}
                Some(spell) => self.known.push((spell, *payment)),
                None => unknown.push(name),
            }
        }
        // The strongest come last in a stat block, and matter most.
        notes.extend(Topic::Spells, unknown.into_iter().rev());
        let (name, dc) = (
            entry::name(ability)?,
            prose::number_after(&text, "save dc").or(entry::whole(data, "dc")?),
        );
        let added = &self.known[known..];
        // A loadout has one set of figures. A caster's own come before innate ones.
        let is_main = !added.is_empty()
            && (known == 0 || added.iter().any(|(_, it)| matches!(it, Payment::Slots)));
        if known > 0 && !added.is_empty() && dc != self.dc {
            notes.add(Topic::Effects, if is_main { self.source.as_str() } else { name });
        }
        // A spell that is cast at a higher level, or uses that several spells share.
        let has_terms =
            pattern!(r"\((as a |cast at |at )?\d\w\w[- ]level[^)]*\)|\(level \d|\d/day: [^:.]*,")
                .is_match(&text);
        notes.extend(Topic::Effects, (has_terms && !added.is_empty()).then_some(name));
        if is_main {
            self.source = name.into();
            let level = pattern!(r"(\d+)\w\w[- ]level spellcaster").captures(&text);
            self.level =
                level.and_then(|found| found[1].parse().ok()).or(entry::whole(data, "level")?);
            self.dc = dc;
            self.attack = prose::attack_bonus(&text)
                .or(entry::whole(data, "modifier")?.filter(|&it| it != 0));
            let said = prose::words(&text).find(|word| prose::ABILITIES.contains(word));
            self.ability = said.or(entry::label(&data["ability"])).and_then(prose::ability);
        }
        Ok(!listed.is_empty())
    }

    /// Reads lines such as "3rd level (2 slots): fireball, fly" and "1/day each: web, darkness".
    fn lists_in(&mut self, text: &str) -> Vec<(String, Payment)> {
        let text = pattern!(r"\([^)\d]*only\)|[*_]").replace_all(text, "");
        let heading = pattern!(
            r"(?i)(?:(cantrips?(?: \(at will\))?)|at will|(\d)\w\w[- ]level \((\d+) (?:\S+ )?slots?\)|(\d+)/day(?: each)?) ?:"
        );
        let (found, mut listed) = (Vec::from_iter(heading.captures_iter(&text)), Vec::new());
        for (head, list) in found.iter().zip(heading.split(&text).skip(1)) {
            let number = |group| head.get(group).and_then(|it| it.as_str().parse::<i32>().ok());
            if let (Some(level @ 1..), Some(slots)) = (number(2), number(3)) {
                self.slots[level as usize - 1] = slots;
            }
            let by_slots = head.get(1).or(head.get(2)).is_some();
            let payment =
                if by_slots { Payment::Slots } else { Payment::Innate { uses: number(4) } };
            let line = pattern!(r"\([^)]*\)")
                .replace_all(list.trim_start().lines().next().unwrap_or_default(), "");
            let names = line.split(". ").next().unwrap_or_default().split(',');
            let names =
                names.map(|name| prose::spaced(name.trim_matches(|c: char| !c.is_alphanumeric())));
            listed.extend(names.filter(|name| !name.is_empty()).map(|name| (name, payment)));
        }
        listed
    }

    fn lists_of(
        &mut self,
        data: &Value,
        whole_trait: UsageLimit,
    ) -> Result<Vec<(String, Payment)>, Message> {
        for (level, slots) in (1..).zip(&mut self.slots) {
            *slots = entry::whole(&data["slots"], &format!("{level}"))?.unwrap_or(*slots);
        }
        let listed = |spell: &Value| {
            let payment = match (&spell["usage"], &data["slots"]) {
                (Value::Null, Value::Null) => Payment::Innate { uses: whole_trait.uses },
                (Value::Null, _) => Payment::Slots,
                _ => Payment::Innate { uses: UsageLimit::of(spell)?.uses },
            };
            Ok((entry::required(entry::label(spell), "name")?.to_owned(), payment))
        };
        entry::items(data, "spells")?.iter().map(listed).collect()
    }

    pub fn deals_damage(&self) -> bool {
        self.known.iter().any(|(spell, _)| spell.deals_damage())
    }

    /// `fields` already has the armor class and the challenge rating.
    pub fn write(mut self, monster: &Value, fields: &mut Value) -> Result<(), Message> {
        // A listed armor class above the bare one has the spell, or armor, in it already.
        let is_bare = fields["armor_class"] == 10 + modifier(monster, "dexterity")?;
        self.known.retain(|(spell, _)| is_bare || spell.name != "MageArmor");
        if self.known.is_empty() {
            return Ok(());
        }
        let (mut slotted, mut innate) = (Vec::new(), Vec::new());
        for (spell, payment) in self.known {
            match payment {
                Payment::Slots => slotted.push(json!(spell.name)),
                Payment::Innate { uses } => innate.push(json!([spell.name, uses])),
            }
        }
        let rating = fields["challenge_rating"].as_f64().unwrap_or(1.0) as i32;
        let own = modifier(monster, self.ability.unwrap_or("charisma"))?;
        let proficiency = 2 + (rating - 1).max(0) / 4;
        let attack =
            self.attack.or(self.dc.map(|dc| dc.saturating_sub(8))).unwrap_or(own + proficiency);
        let levels = self.slots.iter().rposition(|&slots| slots > 0).map_or(0, |last| last + 1);
        fields["spells"] = slotted.into();
        fields["innate_spells"] = innate.into();
        fields["spell_slots"] = json!(self.slots[..levels]);
        // With no level given, an innate cantrip grows with the challenge rating.
        fields["caster_level"] = json!(self.level.unwrap_or(rating).clamp(1, 20));
        fields["spell_attack"] = json!(attack);
        fields["spell_dc"] = json!(self.dc.unwrap_or(attack.saturating_add(8)));
        fields["spell_modifier"] = json!(own);
        Ok(())
    }
}
