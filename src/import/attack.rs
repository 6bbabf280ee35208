//! An action that rolls to hit.

use serde_json::{Value, json};

use super::damage::{self, ParsedDamage};
use super::effect::ParsedEffect;
use super::entry;
use super::notes::{Notes, Topic};
use super::prose::{self, mentions, pattern};
use super::usage::{Timing, UsageLimit};
use crate::message::{Message, msg};

pub struct ParsedAttack<'a> {
    pub name: &'a str,
    bonus: i32,
    pub damage: ParsedDamage,
    is_spell: bool,
    pub is_melee: bool,
    pub is_ranged: bool,
    /// It needs a target that is already prone, held or helpless.
    pub needs_opening: bool,
    pub timing: Timing,
    pub legendary_cost: Option<i32>,
    rider: Option<ParsedEffect>,
    /// It does more than is modelled.
    partial: bool,
    /// Damage that takes more than a hit and a failed save.
    further_damage: Option<String>,
    /// Its data and its text differ.
    disputed: bool,
    /// Some damage in its text cannot be read, so the data is taken.
    garbled: bool,
}

pub fn rolls_to_hit(action: &Value, text: &str) -> bool {
    !action["attack_bonus"].is_null() || mentions(text, &[" attack:", "attack roll:"])
}

/// What a hit does beside its damage, and whether that is all that the text says.
fn rider_in(rest: &str) -> (Option<ParsedEffect>, bool) {
    let is_idle = |lead: &str| {
        pattern!(r"^[ ,.]*(and |if the target is a creature, )?(the target |the creature |it )?(must )?(succeed on|make on|make)? ?(an? )?$")
            .is_match(lead)
    };
    let said = prose::save(rest)
        .filter(|it| !mentions(it.before, &["grappled", "swallowed", "hit points or fewer,"]));
    match said.and_then(|said| Some((ParsedEffect::of_save(&said)?, said.before))) {
        Some((effect, lead)) => {
            let is_all = is_idle(lead) && !effect.partial && !effect.damage.has_several_kinds();
            (Some(effect), is_all)
        }
        None => (ParsedEffect::of_grapple(rest), prose::words(rest).next().is_none()),
    }
}

impl<'a> ParsedAttack<'a> {
    /// `None` unless it can be made every turn, and deals damage at once.
    pub fn read(
        action: &'a Value,
        text: &str,
        timing: Timing,
    ) -> Result<Option<ParsedAttack<'a>>, Message> {
        let (aim, hit) = text.split_once("hit:").unwrap_or((text, ""));
        // Data that cannot be read gives way to a text that can.
        let data = match ParsedDamage::from_data(action) {
            Err(_)
                if damage::find(hit).is_some()
                    || prose::save(hit).is_some()
                    || hit.contains("escape dc") =>
            {
                ParsedDamage::default()
            }
            data => data?,
        };
        let (mut disputed, mut garbled, mut unread) = (false, false, false);
        let (damage, rest) = match ParsedDamage::from_text(hit) {
            Some((damage, rest)) => {
                let slip = pattern!(r"^,? plus [^.,]*? damage").find(rest);
                match slip
                    .filter(|it| damage::find(it.as_str()).is_none() && damage.is_start_of(&data))
                {
                    Some(slip) => {
                        garbled = true;
                        (data, &rest[slip.end()..])
                    }
                    None => {
                        disputed = damage.contradicts(&data) && !damage.is_start_of(&data);
                        (damage, rest)
                    }
                }
            }
            None if prose::save(hit).is_some_and(|said| {
                damage::find(said.before).is_none() && !said.before.contains(" damage")
            }) || damage::find(hit).is_some()
                || data.is_empty() =>
            {
                (ParsedDamage::default(), hit)
            }
            // A text that cannot be read may say anything.
            None => {
                (garbled, unread) = (!hit.is_empty(), !text.is_empty());
                (data, "")
            }
        };
        let (rider, is_all) = rider_in(rest);
        let by_rider = rider.as_ref().map_or(0.0, |it| it.damage.mean(false));
        if UsageLimit::of(action)?.is_limited() || damage.mean(false) + by_rider <= 0.0 {
            return Ok(None);
        }
        let listed = entry::whole(action, "attack_bonus")?;
        let bonus = entry::required(prose::attack_bonus(aim).or(listed), "attack_bonus")?;
        let target = if hit.is_empty() { "" } else { aim };
        let is_held = mentions(target, &["prone", "grappled", "restrained", "incapacitated"]);
        let name = entry::name(action)?;
        // "(Bloodied Only)" waits for something, while a shapechanger picks its form.
        let must_wait = prose::plain(name).ends_with(" only)") && !prose::names(name, "form");
        Ok(Some(ParsedAttack {
            name,
            bonus,
            is_spell: aim.contains("spell attack"),
            is_melee: aim.contains("melee") || !aim.contains("ranged"),
            is_ranged: aim.contains("ranged"),
            needs_opening: must_wait || is_held && !target.contains(" not "),
            timing,
            legendary_cost: None,
            partial: unread
                || !is_all
                || damage.partial
                || is_held
                || target.contains("or smaller"),
            further_damage: damage::quote(rest).filter(|_| by_rider <= 0.0).map(String::from),
            disputed: disputed || listed.is_some_and(|listed| listed != bonus),
            garbled,
            rider,
            damage,
        }))
    }

    pub fn has_effect(&self) -> bool {
        self.partial || self.rider.is_some()
    }

    /// For choosing between attacks.
    pub fn worth(&self, two_hands: bool) -> f64 {
        let hit = self.damage.mean(two_hands);
        self.rider.as_ref().map_or(hit, |rider| rider.worth_with(hit))
    }

    pub fn fields(&self, two_hands: bool, magic_weapons: bool, notes: &mut Notes) -> Value {
        let name = self.name;
        let further = self.further_damage.as_deref();
        notes.extend(Topic::Riders, further.map(|damage| msg!("import-rider", name, damage)));
        notes.extend(Topic::Grips, (self.damage.is_versatile() && !two_hands).then_some(name));
        notes.extend(Topic::Effects, self.partial.then_some(name));
        notes.extend(Topic::Disputed, self.disputed.then_some(name));
        notes.extend(Topic::Garbled, self.garbled.then_some(name));
        let mut fields = self.damage.fields(two_hands);
        fields["name"] = json!(prose::without_cost(name));
        fields["bonus"] = json!(self.bonus);
        fields["magical"] = json!(self.is_spell || magic_weapons);
        fields["ranged"] = json!(!self.is_melee);
        fields["rider"] = json!(self.rider.as_ref().map(ParsedEffect::fields));
        fields["timing"] = json!(self.timing);
        fields["legendary_cost"] = json!(self.legendary_cost);
        fields
    }
}
