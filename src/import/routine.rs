//! Chooses the attacks of a turn: the routine with the most damage that needs no opening.

use serde_json::{Value, json};

use super::actions::description;
use super::attack::ParsedAttack;
use super::entry;
use super::notes::{Notes, Topic};
use super::prose::{self, mentions};
use crate::form::DiceSum;
use crate::message::{Message, msg};

pub struct KnownAttacks<'a> {
    pub attacks: &'a [ParsedAttack<'a>],
    pub has_shield: bool,
    pub magic_weapons: bool,
    /// The traits' text, which may say how many heads there are to bite with.
    pub lore: &'a str,
}

#[derive(Default)]
struct Routine<'a> {
    /// Places in [`KnownAttacks::attacks`], each with its count.
    blows: Vec<(usize, i32)>,
    multiattack: Option<&'a str>,
    /// It names something that is not a plain attack, or its text sets conditions.
    partial: bool,
    disputed: bool,
    fixed_counts: Vec<Message>,
}

impl Routine<'_> {
    fn add(&mut self, other: Routine<'_>) {
        for (attack, count) in other.blows {
            match self.blows.iter_mut().find(|(known, _)| *known == attack) {
                Some((_, total)) => *total = total.saturating_add(count),
                None => self.blows.push((attack, count)),
            }
        }
        self.partial |= other.partial;
        self.disputed |= other.disputed;
        self.fixed_counts.extend(other.fixed_counts);
    }
}

/// A multiattack may say "Claws" for "Claw (Oni Form Only)".
fn bare(name: &str) -> String {
    prose::plain(name.split('(').next().unwrap_or_default()).trim_end_matches('s').into()
}

impl<'a> KnownAttacks<'a> {
    /// The loadout's `attacks`.
    pub fn choose(&self, multiattacks: &[&'a Value], notes: &mut Notes) -> Result<Value, Message> {
        let (mut routines, mut names) = (Vec::new(), Vec::new());
        for multiattack in multiattacks {
            let name = entry::name(multiattack)?;
            routines.push(self.multiattack(name, multiattack).map_err(entry::within(name))?);
            names.push(name);
        }
        let single = |attack| Routine { blows: vec![(attack, 1)], ..Routine::default() };
        routines.extend((0..self.attacks.len()).map(single));
        let best = self.ranked(routines).into_iter().next().unwrap_or_default();

        notes.extend(Topic::Actions, names.into_iter().filter(|it| Some(*it) != best.multiattack));
        notes.extend(Topic::Effects, best.multiattack.filter(|_| best.partial));
        notes.extend(Topic::Disputed, best.multiattack.filter(|_| best.disputed));
        notes.extend(Topic::Counts, best.fixed_counts.iter().cloned());
        let two_hands = self.has_both_hands(&best);
        for (index, attack) in self.attacks.iter().enumerate() {
            let rider = |damage| msg!("import-rider", name = attack.name, damage);
            notes.extend(Topic::Riders, attack.rider.as_deref().map(rider));
            if best.blows.iter().all(|(used, _)| *used != index) {
                notes.add(Topic::Actions, attack.name);
                continue;
            }
            let other_grip = attack.damage.is_versatile() && !two_hands;
            notes.extend(Topic::Grips, other_grip.then_some(attack.name));
            notes.extend(Topic::Effects, attack.partial.then_some(attack.name));
            notes.extend(Topic::Disputed, attack.disputed.then_some(attack.name));
        }
        let write = |&(index, count): &(usize, i32)| {
            let attack = &self.attacks[index];
            let mut fields = attack.damage.fields(two_hands);
            fields["name"] = json!(attack.name);
            fields["count"] = json!(count);
            fields["bonus"] = json!(attack.bonus);
            fields["magical"] = json!(attack.is_spell || self.magic_weapons);
            fields
        };
        Ok(best.blows.iter().map(write).collect())
    }

    fn has_both_hands(&self, routine: &Routine<'_>) -> bool {
        !self.has_shield && routine.blows.len() == 1
    }

    /// The best first. Equals keep the stat block's order.
    fn ranked(&self, mut routines: Vec<Routine<'a>>) -> Vec<Routine<'a>> {
        let is_plain = |routine: &Routine<'_>| {
            let needs_opening = |(index, _): &(usize, i32)| self.attacks[*index].needs_opening;
            !routine.blows.is_empty() && !routine.blows.iter().any(needs_opening)
        };
        let mean = |routine: &Routine<'_>| -> f64 {
            let each = |index: usize| self.attacks[index].damage.mean(self.has_both_hands(routine));
            routine.blows.iter().map(|&(index, count)| f64::from(count) * each(index)).sum()
        };
        routines.sort_by(|a, b| is_plain(b).cmp(&is_plain(a)).then(mean(b).total_cmp(&mean(a))));
        routines
    }

    fn multiattack(&self, name: &'a str, action: &Value) -> Result<Routine<'a>, Message> {
        let (text, choice) = (description(action)?, &action["action_options"]);
        // Where there are options, the text's numbers cannot be matched to one of them.
        let counts = if choice.is_null() { text.as_str() } else { "" };
        let mut routine = self.all_of(entry::items(action, "actions")?, counts)?;
        routine.add(self.best_of(choice)?);
        routine.partial |= mentions(&text, &["if ", "while ", "can't"]);
        Ok(Routine { multiattack: Some(name), ..routine })
    }

    fn all_of(&self, items: &[Value], text: &str) -> Result<Routine<'a>, Message> {
        let mut routine = Routine::default();
        for item in items {
            routine.add(self.item(item, text)?);
        }
        Ok(routine)
    }

    fn best_of(&self, choice: &Value) -> Result<Routine<'a>, Message> {
        let options = entry::options(choice)?.iter().map(|option| self.item(option, ""));
        let ranked = self.ranked(options.collect::<Result<_, _>>()?);
        let chosen = entry::whole(choice, "choose")?.unwrap_or(1).max(0) as usize;
        let mut routine = Routine::default();
        ranked.into_iter().take(chosen).for_each(|option| routine.add(option));
        Ok(routine)
    }

    fn item(&self, item: &Value, text: &str) -> Result<Routine<'a>, Message> {
        if !item["items"].is_null() {
            return self.all_of(entry::items(item, "items")?, text);
        }
        if let Some(choice) = [&item["choice"], item].into_iter().find(|it| !it["from"].is_null()) {
            return self.best_of(choice);
        }
        let name = entry::required(entry::text(item, "action_name")?, "action_name")?;
        let exact = self.attacks.iter().position(|attack| attack.name == name);
        let alike = || self.attacks.iter().position(|attack| bare(attack.name) == bare(name));
        let Some(attack) = exact.or_else(alike) else {
            return Ok(Routine { partial: true, ..Routine::default() });
        };
        let mut routine = Routine::default();
        let mut count = match (entry::whole(item, "count"), item["count"].as_str()) {
            (Err(_), Some(given)) => {
                let count = self.usual_count(&prose::plain(given));
                routine.fixed_counts.push(msg!("import-count", name, count, given));
                count
            }
            (count, _) => count?.unwrap_or(1),
        };
        if let [said] = prose::numbers_before(text, &format!(" {} attack", prose::plain(name)))[..]
        {
            (routine.disputed, count) = (said != count, said);
        }
        routine.blows.extend((count != 0).then_some((attack, count)));
        Ok(routine)
    }

    /// For "1d4" the mean, rounded down as in a stat block. For "number of heads", "five heads".
    fn usual_count(&self, given: &str) -> i32 {
        let counted = || {
            let things = format!(" {}", prose::words(given).next_back()?);
            prose::numbers_before(self.lore, &things).first().copied()
        };
        let rolled = DiceSum::parse(given).map(|dice| dice.mean() as i32);
        rolled.or_else(|| prose::number(given)).or_else(counted).unwrap_or(1).max(1)
    }
}
