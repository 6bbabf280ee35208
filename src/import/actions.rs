//! Sorts a monster's actions into attacks, powers and the rest.

use serde_json::Value;

use super::attack::{ParsedAttack, rolls_to_hit};
use super::power::ParsedPower;
use super::usage::UsageLimit;
use super::{entry, prose};
use crate::message::Message;

#[derive(Default)]
pub struct Actions<'a> {
    pub multiattacks: Vec<&'a Value>,
    pub attacks: Vec<ParsedAttack<'a>>,
    pub powers: Vec<ParsedPower<'a>>,
    pub others: Vec<&'a str>,
}

/// An action's or a trait's text, as [`prose`] takes it.
pub fn description(action: &Value) -> Result<String, Message> {
    Ok(prose::plain(entry::text(action, "desc")?.unwrap_or_default()))
}

impl<'a> Actions<'a> {
    pub fn of(monster: &'a Value) -> Result<Actions<'a>, Message> {
        let mut actions = Actions::default();
        for action in entry::items(monster, "actions")? {
            let name = entry::name(action).map_err(entry::within("actions"))?;
            actions.add(name, action).map_err(entry::within(name))?;
        }
        Ok(actions)
    }

    fn add(&mut self, name: &'a str, action: &'a Value) -> Result<(), Message> {
        let text = description(action)?;
        if !entry::items(action, "actions")?.is_empty() || !action["action_options"].is_null() {
            self.multiattacks.push(action);
        } else if rolls_to_hit(action, &text) {
            match ParsedAttack::read(action, &text)? {
                Some(attack) => self.attacks.push(attack),
                None => self.others.push(name),
            }
        } else if !entry::options(&action["options"])?.is_empty() {
            self.add_best_option(action, &text)?;
        } else {
            match ParsedPower::read(action, &text, UsageLimit::of(action)?)? {
                Some(power) => self.powers.push(power),
                None => self.others.push(name),
            }
        }
        Ok(())
    }

    /// A dragon's breaths share one recharge, so only one of them can be a power.
    fn add_best_option(&mut self, action: &'a Value, text: &str) -> Result<(), Message> {
        let (options, usage) = (entry::options(&action["options"])?, UsageLimit::of(action)?);
        let names = options.iter().map(entry::name).collect::<Result<Vec<_>, _>>()?;
        let headings = Vec::from_iter(names.iter().map(|name| prose::plain(name) + ". "));
        let mut powers = Vec::new();
        for (option, heading) in options.iter().zip(&headings) {
            let onward = text.split_once(heading).map_or("", |(_, onward)| onward);
            let end = headings.iter().filter_map(|next| onward.find(next)).min();
            powers.extend(ParsedPower::read(
                option,
                onward[..end.unwrap_or(onward.len())].trim(),
                usage,
            )?);
        }
        let mean = |power: &ParsedPower<'_>| power.damage.mean(false);
        let best = powers.into_iter().min_by(|a, b| mean(b).total_cmp(&mean(a)));
        let taken = best.as_ref().map(|power| power.name);
        self.others.extend(names.into_iter().filter(|name| Some(*name) != taken));
        self.powers.extend(best);
        Ok(())
    }
}
