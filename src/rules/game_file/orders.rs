//! What a person decides: an action, or where there is a budget, a mark for each.

use serde_json::{Map, Value, json};

use super::program::{Program, Round, places, tag_of};
use super::ready::Ready;
use super::state::State;
use super::written::Aim;
use crate::actor::{Actor, MOST_MEMBERS};
use crate::engine::{Aimed, NoAnswer};
use crate::form::{Field, Problem, Shape, Variant, field, flag, optional, variant, whole};
use crate::message::{Message, msg};

const ACTION: &str = "action";
const ALLY: &str = "ally";

pub type Order = Map<String, Value>;

#[derive(Clone, Copy, Default)]
pub struct Choice {
    /// A bit for each. Without any, the tactic decides.
    pub actions: Option<u32>,
    pub ally: Option<u8>,
}

impl Program {
    fn has_budget(&self) -> bool {
        matches!(self.round, Round::Plans { .. })
    }

    fn aims_at_an_ally(&self) -> bool {
        self.actions.iter().any(|it| it.aim == Aim::Ally)
    }

    pub fn order_fields(&self) -> Vec<Field> {
        let words = self.actions.iter().map(|it| &it.words);
        let mut fields = if self.has_budget() {
            words.map(|it| it.field(flag())).collect()
        } else {
            let variants = words.map(|it| Variant {
                label: Some(it.label.clone()),
                about: it.help.clone().map(Into::into),
                ..variant(tag_of(&it.name), None)
            });
            vec![Field {
                label: Some(msg!("game-action")),
                help: Some(msg!("game-action-help")),
                ..field(ACTION, optional(Shape::Choice(variants.collect())))
            }]
        };
        fields.extend(self.aims_at_an_ally().then(|| Field {
            label: Some(msg!("game-ally")),
            help: Some(msg!("game-ally-help")),
            ..field(ALLY, optional(whole(1, MOST_MEMBERS as i32)))
        }));
        fields
    }

    pub fn order_of(&self, Choice { actions, ally }: Choice) -> Order {
        let mut chosen = places(actions.unwrap_or(0));
        let mut order = if self.has_budget() {
            let mark = |(place, action): (usize, &super::program::Action)| {
                (action.words.name.to_string(), json!(chosen.clone().any(|it| it == place)))
            };
            self.actions.iter().enumerate().map(mark).collect()
        } else {
            Order::from_iter([(
                ACTION.into(),
                json!(chosen.next().map(|it| tag_of(&self.actions[it].words.name))),
            )])
        };
        order.extend(self.aims_at_an_ally().then(|| (ALLY.into(), json!(ally.map(|it| it + 1)))));
        order
    }

    fn choice_in(&self, order: &Order) -> Result<Choice, Message> {
        let ally =
            order.get(ALLY).and_then(Value::as_u64).map(|number| number.saturating_sub(1) as u8);
        let names = self.actions.iter().map(|it| &it.words.name);
        if self.has_budget() {
            let marked = names
                .enumerate()
                .filter(|(_, name)| order.get(name.as_str()) == Some(&Value::Bool(true)));
            return Ok(Choice {
                actions: Some(marked.fold(0, |bits, (place, _)| bits | 1 << place)),
                ally,
            });
        }
        let tags = Vec::from_iter(names.map(|name| tag_of(name)));
        let bit = |tag: &str| {
            tags.iter()
                .position(|it| it == tag)
                .map(|place| 1 << place)
                .ok_or_else(|| Problem::unknown_name(tag, &tags))
        };
        Ok(Choice {
            actions: order.get(ACTION).and_then(Value::as_str).map(bit).transpose()?,
            ally,
        })
    }
}

impl Ready {
    pub fn admitted(
        &self,
        state: &State,
        actor: Actor,
        order: &Aimed<Order>,
    ) -> Result<Aimed<Choice>, Message> {
        let choice = self.program.choice_in(&order.what)?;
        let wanted =
            order.target.filter(|&it| state.lineup.standing()[actor.side.other()].contains(it));
        let foe = wanted.unwrap_or_else(|| {
            state.lineup.likely_target(self.targeting[actor.side], actor).member
        });
        let mut draft = self.draft(state, actor, foe, choice.ally);
        for action in places(choice.actions.unwrap_or(0)) {
            draft = draft
                .with(action)
                .map_err(NoAnswer::reason)?
                .map_err(|obstacle| draft.refusal(action, obstacle))?;
        }
        Ok(order.with(choice))
    }

    /// What can no longer be taken is dropped.
    pub fn carried(&self, state: &State, actor: Actor, last: Option<Order>) -> Order {
        let mut choice =
            last.and_then(|order| self.program.choice_in(&order).ok()).unwrap_or_default();
        let foe = state.lineup.likely_target(self.targeting[actor.side], actor).member;
        let kept = choice
            .actions
            .and_then(|actions| self.draft(state, actor, foe, choice.ally).with_each(actions).ok());
        choice.actions = kept.map(|draft| draft.decision.actions);
        self.program.order_of(choice)
    }
}
