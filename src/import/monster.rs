//! Puts one monster's loadout together.

use serde_json::{Value, json};

use super::actions::Actions;
use super::file::MonsterEntry;
use super::notes::{Notes, Topic};
use super::routine::KnownAttacks;
use super::traits::Traits;
use super::usage::Timing;
use super::{defenses, dialects, entry, legendary, prose, sheet};
use crate::games::Loadout;
use crate::message::{Message, list, msg};
use crate::text::Voice;

/// The fields that are read, beside the six abilities.
const READ: &str = "name hit_points armor_class challenge_rating proficiencies speed senses \
    damage_vulnerabilities damage_resistances damage_immunities condition_immunities \
    special_abilities actions bonus_actions legendary_actions legendary_desc reactions armor_desc";
/// The fields that a fight has no use for, or that follow from the others.
const IDLE: &str = "index url image updated_at desc size type subtype alignment languages forms \
    hit_dice hit_points_roll proficiency_bonus xp";

/// The loadout, with its notes in the voice's language, or the reason why there is none.
pub fn convert(found: &MonsterEntry, voice: &Voice) -> Result<Loadout, Message> {
    if !found.value.is_object() {
        return Err(msg!("import-not-a-monster"));
    }
    if let Some(key) = &found.repeated {
        return Err(msg!("problem-repeated", key));
    }
    let monster = &dialects::usual_shape(&found.value)?;
    let (name, mut notes) = (entry::name(monster)?, Notes::default());
    let hit_points = entry::needed_whole(monster, "hit_points")?;
    let armor = defenses::armor(monster, &mut notes)?;
    let mut fields = json!({
        "name": prose::spaced(name),
        "hit_points": hit_points,
        "armor_class": armor.class,
        "initiative": defenses::modifier(monster, "dexterity")?,
        "humanoid": entry::label(&monster["type"]).is_some_and(|it| prose::names(it, "humanoid")),
        "challenge_rating": challenge_rating(monster)?,
    });
    let (traits, mut actions) =
        (Traits::of(monster, &mut fields, &mut notes)?, Actions::of(monster)?);
    if actions.is_harmless() && !traits.casting.deals_damage() {
        let names = Vec::from_iter(
            actions
                .others
                .iter()
                .map(|(_, name)| *name)
                .chain(actions.powers.iter().map(|it| it.name)),
        );
        return Err(msg!("import-harmless", any = !names.is_empty(), actions = list(names)));
    }
    legendary::read(monster, &mut actions, &mut fields, &mut notes)?;
    let armory = KnownAttacks {
        attacks: &actions.attacks,
        powers: actions.powers.iter().map(|power| power.name).collect(),
        has_shield: armor.has_shield,
        finesse: traits.sneak_attack,
        magic_weapons: traits.magic_weapons,
        lore: &traits.lore,
    };
    fields["attacks"] = armory.choose(&actions.multiattacks, &mut notes)?;
    fields["powers"] = actions.powers.iter().map(|power| power.fields(&mut notes)).collect();
    fields["heals"] = actions.heals.iter().map(|heal| heal.fields(&mut notes)).collect();
    traits.casting.write(monster, &mut fields)?;
    defenses::saves(monster, &mut fields, &mut notes)?;
    defenses::kinds(monster, &mut fields, &mut notes)?;
    defenses::conditions(monster, &mut fields, &mut notes)?;
    note_the_rest(monster, &actions, &mut notes)?;
    fields["not_played"] = json!(notes.not_played(voice));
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
    for &(timing, name) in &actions.others {
        let topic = match timing {
            Timing::BonusAction => Topic::BonusActions,
            Timing::LegendaryOnly => Topic::Legendary,
            _ => Topic::Actions,
        };
        notes.add(topic, name);
    }
    for (key, id) in [
        ("lair_actions", "import-lair"),
        ("legendaryGroup", "import-lair"),
        ("mythic_actions", "import-mythic"),
        ("mythic", "import-mythic"),
    ] {
        notes.extend(Topic::Actions, (!monster[key].is_null()).then(|| msg!(id)));
    }
    let is_special = |key: &&String| !["walk", "passive_perception"].contains(&key.as_str());
    for key in ["speed", "senses"] {
        notes.extend(Topic::Movement, entry::keys(&monster[key])?.filter(is_special));
        let parts = monster[key]
            .as_str()
            .unwrap_or_default()
            .split(',')
            .filter_map(|it| it.split_whitespace().next());
        notes.extend(
            Topic::Movement,
            parts.filter(|word| {
                word.starts_with(char::is_alphabetic) && !word.eq_ignore_ascii_case("passive")
            }),
        );
    }
    let known = || READ.split(' ').chain(IDLE.split(' ')).chain(prose::ABILITIES);
    let is_unknown = |key: &&String| known().all(|known| known != *key);
    notes.extend(Topic::Unread, entry::keys(monster)?.filter(is_unknown));
    Ok(())
}
