//! What a person does with a turn.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::form::{Field, Shape, field, optional, variant, whole};

/// The tactic plays whatever else the turn has room for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Order {
    pub action: TurnAction,
    /// For a spell. Unset, it is the lowest that is left.
    pub slot: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnAction {
    #[default]
    Attacks,
    Power(Arc<str>),
    Cast(Arc<str>),
    Innate(Arc<str>),
    Healing(Arc<str>),
}

impl Order {
    pub fn fields() -> Vec<Field> {
        let named = |name: &str, list: &str| variant(name, Shape::Ref(list.into()));
        let actions = vec![
            variant("Attacks", None),
            named("Power", "powers"),
            named("Cast", "spells"),
            named("Innate", "innate_spells"),
            named("Healing", "heals"),
        ];
        vec![
            field("action", Shape::Choice(actions)),
            field("slot", optional(whole(1, 9))).needing("spell_slots"),
        ]
    }
}
