//! Chooses the attacks of a turn: the routine with the most damage that needs no opening.

use serde_json::{Value, json};

use super::actions::description;
use super::attack::ParsedAttack;
use super::notes::{Notes, Topic};
use super::prose::{self, bare};
use super::usage::Timing;
use super::{entry, multiattack};
use crate::form::DiceSum;
use crate::message::{Message, msg};

pub struct KnownAttacks<'a> {
    pub attacks: &'a [ParsedAttack<'a>],
    /// Those that a multiattack may name beside the attacks.
    pub powers: Vec<&'a str>,
    pub has_shield: bool,
    /// A monster's Sneak Attack works with any of its weapons.
    pub finesse: bool,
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
    /// How its last attack depends on the one before, as a loadout says it.
    follows: Option<&'static str>,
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
        routines.extend(self.of_the_action().map(|(index, _)| single(index)));
        let best = self.ranked(routines).into_iter().next().unwrap_or_default();

        notes.extend(Topic::Actions, names.into_iter().filter(|it| Some(*it) != best.multiattack));
        notes.extend(Topic::Effects, best.multiattack.filter(|_| best.partial));
        notes.extend(Topic::Disputed, best.multiattack.filter(|_| best.disputed));
        notes.extend(Topic::Counts, best.fixed_counts.iter().cloned());
        let mut written = Vec::new();
        for &(index, count) in &best.blows {
            let mut fields =
                self.attacks[index].fields(self.has_both_hands(&best), self.magic_weapons, notes);
            fields["count"] = json!(count);
            written.push(fields);
        }
        if let [_, .., last] = &mut written[..] {
            last["follows"] = json!(best.follows);
        }
        for (index, attack) in self.attacks.iter().enumerate() {
            if best.blows.iter().any(|(used, _)| *used == index) {
                continue;
            }
            if attack.timing == Timing::Action && attack.legendary_cost.is_none() {
                notes.add(
                    if attack.needs_opening || attack.has_effect() {
                        Topic::Actions
                    } else {
                        Topic::Weaker
                    },
                    attack.name,
                );
                continue;
            }
            let mut fields = attack.fields(false, self.magic_weapons, notes);
            if attack.timing == Timing::Action {
                fields["timing"] = json!(Timing::LegendaryOnly);
            }
            written.push(fields);
        }
        written.iter_mut().for_each(|fields| fields["finesse"] = json!(self.finesse));
        Ok(written.into())
    }

    fn of_the_action(&self) -> impl Iterator<Item = (usize, &ParsedAttack<'a>)> {
        self.attacks.iter().enumerate().filter(|(_, attack)| attack.timing == Timing::Action)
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
            let each = |index: usize| self.attacks[index].worth(self.has_both_hands(routine));
            routine.blows.iter().map(|&(index, count)| f64::from(count) * each(index)).sum()
        };
        routines.sort_by(|a, b| is_plain(b).cmp(&is_plain(a)).then(mean(b).total_cmp(&mean(a))));
        routines
    }

    fn multiattack(&self, name: &'a str, action: &Value) -> Result<Routine<'a>, Message> {
        let (text, listed) = (description(action)?, entry::items(action, "actions")?);
        let mut routine = match &action["action_options"] {
            Value::Null if listed.is_empty() => {
                let attacks = Vec::from_iter(self.of_the_action().map(|(_, attack)| attack));
                self.best_of(&multiattack::options(&text, &attacks))?
            }
            Value::Null => self.all_of(listed, &multiattack::plain_sentences(&text).join(" "))?,
            // The text's numbers cannot be matched to one of the options.
            choice => {
                let mut routine = self.all_of(listed, "")?;
                routine.add(self.best_of(choice)?);
                routine
            }
        };
        routine.partial |= multiattack::is_partial(&text, &self.powers);
        if multiattack::follows_a_hit(&text) {
            routine.follows = Some("AfterHit");
        } else if multiattack::needs_two_targets(&text) {
            let worth = |(index, _): &(usize, i32)| self.attacks[*index].worth(false);
            routine.blows.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
            routine.follows = Some("AtOtherTarget");
        }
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
        let exact = self.of_the_action().find(|(_, attack)| attack.name == name);
        let alike = || self.of_the_action().find(|(_, attack)| bare(attack.name) == bare(name));
        let Some((attack, _)) = exact.or_else(alike) else {
            let partial = self.powers.iter().all(|power| bare(power) != bare(name));
            return Ok(Routine { partial, ..Routine::default() });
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
