//! Puts one monster's loadout together.

use serde_json::{Value, json};

use super::actions::Actions;
use super::file::MonsterEntry;
use super::notes::{Notes, Topic};
use super::power::ParsedPower;
use super::routine::KnownAttacks;
use super::traits::Traits;
use super::{defenses, entry, prose, sheet};
use crate::games::Loadout;
use crate::message::{Message, list, msg};
use crate::text::Voice;

/// The fields that are read, beside the six abilities.
const READ: &str = "name hit_points armor_class challenge_rating proficiencies speed senses \
    damage_vulnerabilities damage_resistances damage_immunities condition_immunities \
    special_abilities actions bonus_actions legendary_actions reactions";
/// The fields that a fight has no use for, or that follow from the others.
const IDLE: &str = "index url image updated_at desc size type subtype alignment languages forms \
    hit_dice hit_points_roll proficiency_bonus xp";

/// The loadout, with its notes in the voice's language, or the reason why there is none.
pub fn convert(found: &MonsterEntry, voice: &Voice) -> Result<Loadout, Message> {
    let monster = &found.value;
    if !monster.is_object() {
        return Err(msg!("import-not-a-monster"));
    }
    if let Some(key) = &found.repeated {
        return Err(msg!("problem-repeated", key));
    }
    let (name, mut notes) = (entry::name(monster)?, Notes::default());
    let hit_points = entry::needed_whole(monster, "hit_points")?;
    let armor = defenses::armor(monster, &mut notes)?;
    let (traits, actions) = (Traits::of(monster, &mut notes)?, Actions::of(monster)?);
    if actions.attacks.is_empty() && actions.powers.is_empty() {
        let any = !actions.others.is_empty();
        return Err(msg!("import-harmless", any, actions = list(actions.others)));
    }
    let armory = KnownAttacks {
        attacks: &actions.attacks,
        has_shield: armor.has_shield,
        magic_weapons: traits.magic_weapons,
        lore: &traits.lore,
    };
    let mut fields = json!({
        "name": prose::spaced(name),
        "hit_points": hit_points,
        "armor_class": armor.class,
        "initiative": defenses::modifier(monster, "dexterity")?,
        "regeneration": traits.regeneration,
        "attacks": armory.choose(&actions.multiattacks, &mut notes)?,
        "powers": Value::from_iter(actions.powers.iter().map(ParsedPower::fields)),
        "magic_resistance": traits.magic_resistance,
        "legendary_resistance": traits.legendary_resistance,
        "challenge_rating": challenge_rating(monster)?,
    });
    defenses::saves(monster, &mut fields, &mut notes)?;
    defenses::kinds(monster, &mut fields, &mut notes)?;
    note_the_rest(monster, &actions, &mut notes)?;
    fields["notes"] = json!(notes.text(voice));
    sheet::loadout(&fields)
}

/// `xp` is not read: where the two disagree, the rating is right.
fn challenge_rating(monster: &Value) -> Result<Value, Message> {
    const KEY: &str = "challenge_rating";
    match &monster[KEY] {
        Value::Null => Ok(Value::Null),
        Value::String(text) => sheet::parse(KEY, text),
        other => sheet::parse(KEY, &other.to_string()),
    }
    .map_err(entry::within(KEY))
}

fn note_the_rest(monster: &Value, actions: &Actions<'_>, notes: &mut Notes) -> Result<(), Message> {
    notes.extend(Topic::Actions, actions.others.iter().copied());
    for power in &actions.powers {
        notes.extend(Topic::Effects, power.partial.then_some(power.name));
        notes.extend(Topic::Disputed, power.disputed.then_some(power.name));
    }
    let lists = [
        ("bonus_actions", Topic::BonusActions),
        ("legendary_actions", Topic::Legendary),
        ("reactions", Topic::Reactions),
        ("condition_immunities", Topic::Conditions),
    ];
    for (key, topic) in lists {
        for listed in entry::items(monster, key)? {
            let name = entry::required(entry::label(listed), "name");
            notes.add(topic, name.map_err(entry::within(key))?);
        }
    }
    let is_special = |key: &&String| !["walk", "passive_perception"].contains(&key.as_str());
    for key in ["speed", "senses"] {
        notes.extend(Topic::Movement, entry::keys(&monster[key])?.filter(is_special));
        notes.extend(Topic::Movement, monster[key].as_str().filter(|text| !text.is_empty()));
    }
    let known = || READ.split(' ').chain(IDLE.split(' ')).chain(prose::ABILITIES);
    let is_unknown = |key: &&String| known().all(|known| known != *key);
    notes.extend(Topic::Unread, entry::keys(monster)?.filter(is_unknown));
    Ok(())
}
