//! Legendary actions: most point to an attack, a power or the spells that the monster already has.

use serde_json::{Value, json};

use super::actions::{Actions, description};
use super::entry;
use super::notes::{Notes, Topic};
use super::prose::{self, mentions};
use super::usage::Timing;
use crate::message::Message;

/// What a monster has where its file gives no number, as 5e-database's never does.
const USUAL_POINTS: i32 = 3;

/// Sets the points, and the cost of a spell. The rest goes into `actions`.
pub fn read<'a>(
    monster: &'a Value,
    actions: &mut Actions<'a>,
    fields: &mut Value,
    notes: &mut Notes,
) -> Result<(), Message> {
    const KEY: &str = "legendary_actions";
    let listed = entry::items(monster, KEY)?;
    for action in listed {
        let name = entry::required(entry::label(action), "name").map_err(entry::within(KEY))?;
        add(name, action, actions, fields, notes).map_err(entry::within(name))?;
    }
    if !listed.is_empty() {
        let about = prose::plain(entry::text(monster, "legendary_desc")?.unwrap_or_default());
        let said = prose::numbers_before(&about, " legendary action").first().copied();
        let points = prose::number_after(&about, "uses:").or(said).unwrap_or(USUAL_POINTS);
        fields[KEY] = json!(points);
    }
    Ok(())
}

fn add<'a>(
    name: &'a str,
    action: &'a Value,
    actions: &mut Actions<'a>,
    fields: &mut Value,
    notes: &mut Notes,
) -> Result<(), Message> {
    let text = description(action)?;
    let said = prose::number_after(&prose::plain(name), "costs");
    let cost = said.or(entry::whole(action, "legendary_action_cost")?).unwrap_or(1);
    let points_away = mentions(&text, &["makes ", "uses ", "attacks "])
        && !mentions(&text, &["dc ", "to hit", "if "]);
    let is_meant = |other: &str| points_away && prose::names(&text, other);
    let known = (actions.attacks.len(), actions.powers.len(), actions.heals.len());
    if let Some(attack) = actions
        .attacks
        .iter_mut()
        .find(|it| is_meant(it.name) && !it.needs_opening && it.legendary_cost.is_none())
    {
        attack.legendary_cost = Some(cost);
        notes
            .extend(Topic::Effects, mentions(&text, &[" or ", "attacks", " and "]).then_some(name));
    } else if let Some(power) = actions.powers.iter_mut().find(|it| is_meant(it.name)) {
        power.legendary_cost = Some(cost);
    } else if mentions(&text, &["casts a cantrip", "casts one cantrip"]) {
        fields["legendary_cantrip_cost"] = json!(cost);
    } else if mentions(&text, &["casts a spell", "casts one spell"]) {
        fields["legendary_spell_cost"] = json!(cost);
    } else {
        actions.add(name, action, Timing::LegendaryOnly)?;
        actions.attacks[known.0..].iter_mut().for_each(|it| it.legendary_cost = Some(cost));
        actions.powers[known.1..].iter_mut().for_each(|it| it.legendary_cost = Some(cost));
        actions.heals[known.2..].iter_mut().for_each(|it| it.legendary_cost = Some(cost));
    }
    Ok(())
}
