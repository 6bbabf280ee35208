//! Sorts a monster's actions into attacks, powers, heals and the rest.

use serde_json::Value;

use super::attack::{ParsedAttack, rolls_to_hit};
use super::heal::ParsedHeal;
use super::power::ParsedPower;
use super::prose::{self, pattern};
use super::usage::{Timing, UsageLimit};
use super::{entry, multiattack, sheet};
use crate::message::Message;
use crate::rules::dnd5e::{MOST_HEALS, MOST_POWERS};

#[derive(Default)]
pub struct Actions<'a> {
    pub multiattacks: Vec<&'a Value>,
    pub attacks: Vec<ParsedAttack<'a>>,
    pub powers: Vec<ParsedPower<'a>>,
    pub heals: Vec<ParsedHeal<'a>>,
    /// Those that a loadout cannot hold.
    pub others: Vec<(Timing, &'a str)>,
}

/// An action's or a trait's text, as [`prose`] takes it.
pub fn description(action: &Value) -> Result<String, Message> {
    let text = prose::plain(entry::text(action, "desc")?.unwrap_or_default());
    // Of the kinds that it may choose from, the first.
    let text = match pattern!(r"damage of (the chosen|that) type").find(&text) {
        Some(found) => {
            let kind =
                prose::words(&text).find(|word| sheet::kind(word).is_ok()).unwrap_or_default();
            text.replace(found.as_str(), &format!("{kind} damage"))
        }
        None => text,
    };
    // Newer books lead with the ability.
    Ok(pattern!(r"(\w+) saving throw: (dc \d+)").replace_all(&text, "$2 $1 saving throw").into())
}

impl<'a> Actions<'a> {
    pub fn of(monster: &'a Value) -> Result<Actions<'a>, Message> {
        let mut actions = Actions::default();
        for (key, timing) in [("actions", Timing::Action), ("bonus_actions", Timing::BonusAction)] {
            for action in entry::items(monster, key)? {
                let name =
                    entry::required(entry::label(action), "name").map_err(entry::within(key))?;
                actions.add(name.trim(), action, timing).map_err(entry::within(name))?;
            }
        }
        for action in &actions.multiattacks {
            let text = description(action)?;
            for power in actions.powers.iter_mut().filter(|it| it.timing == Timing::Action) {
                power.timing = multiattack::timing_of(power.name, &text);
            }
        }
        Ok(actions)
    }

    pub fn is_harmless(&self) -> bool {
        self.attacks.is_empty() && self.powers.iter().all(|power| power.effect.damage.is_empty())
    }

    pub fn add(&mut self, name: &'a str, action: &'a Value, timing: Timing) -> Result<(), Message> {
        if !action.is_object() {
            self.others.push((timing, name));
            return Ok(());
        }
        let (text, usage) = (description(action)?, UsageLimit::of(action)?);
        let is_multiattack = !entry::items(action, "actions")?.is_empty()
            || !action["action_options"].is_null()
            || prose::bare(name).replace(' ', "") == "multiattack";
        if is_multiattack && timing == Timing::Action {
            self.multiattacks.push(action);
        } else if rolls_to_hit(action, &text) {
            // Such a bonus action or legendary action waits for something that is not played.
            let is_open =
                timing == Timing::Action || text.starts_with("melee") || text.starts_with("ranged");
            match ParsedAttack::read(action, &text, timing)?
                .filter(|it| is_open && (timing == Timing::Action || !it.needs_opening))
            {
                Some(attack) => self.attacks.push(attack),
                None => self.others.push((timing, name)),
            }
        } else if !entry::options(&action["options"])?.is_empty() {
            self.add_best_option(action, &text, timing)?;
        } else if let Some(power) = ParsedPower::read(action, &text, usage, timing)? {
            self.add_power(power);
        } else {
            match ParsedHeal::read(name, &text, usage, timing)
                .filter(|_| self.heals.len() < MOST_HEALS)
            {
                Some(heal) => self.heals.push(heal),
                None => self.others.push((timing, name)),
            }
        }
        Ok(())
    }

    fn add_power(&mut self, power: ParsedPower<'a>) {
        let name = prose::without_cost(power.name);
        if self.powers.len() < MOST_POWERS
            && self.powers.iter().all(|it| prose::without_cost(it.name) != name)
        {
            self.powers.push(power);
        } else {
            self.others.push((power.timing, power.name));
        }
    }

    /// A dragon's breaths share one recharge, so only one of them can be a power.
    fn add_best_option(
        &mut self,
        action: &'a Value,
        text: &str,
        timing: Timing,
    ) -> Result<(), Message> {
        let (options, usage) = (entry::options(&action["options"])?, UsageLimit::of(action)?);
        let names = options.iter().map(entry::name).collect::<Result<Vec<_>, _>>()?;
        let headings = Vec::from_iter(names.iter().map(|name| prose::plain(name) + ". "));
        let mut powers = Vec::new();
        for (option, heading) in options.iter().zip(&headings) {
            let onward = text.split_once(heading).map_or("", |(_, onward)| onward);
            let end = headings.iter().filter_map(|next| onward.find(next)).min();
            let own = onward[..end.unwrap_or(onward.len())].trim();
            powers.extend(ParsedPower::read(option, own, usage, timing)?);
        }
        let mean = |power: &ParsedPower<'_>| power.effect.damage.mean(false);
        let best = powers.into_iter().min_by(|a, b| mean(b).total_cmp(&mean(a)));
        let taken = best.as_ref().map(|power| power.name);
        self.others.extend(
            names.into_iter().filter(|name| Some(*name) != taken).map(|name| (timing, name)),
        );
        best.into_iter().for_each(|power| self.add_power(power));
        Ok(())
    }
}
