//! The figures that the planner shows, and the marking of a plan.

use std::sync::Arc;

use super::Arena;
use super::plan::{Move, Order, Plan};
use super::state::{Phase, State};
use crate::actor::Side;
use crate::formula::Failure;
use crate::message::Message;
use crate::rules::layers::zone::{ByZone, Zone};

/// One side's planner.
pub struct Board {
    /// The protection of all layers together.
    pub armor: ByZone<i32>,
    /// Whether the round is being resolved, so that the marks are the plan being carried out.
    pub revealed: bool,
    pub abilities: Vec<Arc<str>>,
    /// By [`Move::index`].
    cells: Vec<Cell>,
    pub spent: i32,
    pub od: i32,
}

pub struct Cell {
    pub marked: bool,
    /// Its share of the plan's cost if it is marked, and else what marking it would add.
    pub cost: i32,
    pub energy: i32,
    /// The order with this mark set or cleared, or what setting it lacks.
    pub toggled: Result<Order, Message>,
}

impl Board {
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| !cell.marked)
    }

    pub fn can_mark(&self) -> bool {
        self.cells.iter().any(|cell| cell.toggled.is_ok())
    }

    pub fn cell(&self, action: Move) -> Option<&Cell> {
        self.cells.get(action.index())
    }
}

impl Arena {
    pub fn board(&self, state: &State, side: Side, draft: &Order) -> Result<Board, Failure> {
        let (who, energy) = (&self.sides[side], state.energy[side]);
        let revealed = state.phase == Phase::Resolving;
        let plan = if revealed { state.plans[side] } else { who.plan_of(draft) };
        let costs = who.costs_at(energy)?;
        let spent = costs.of(plan);
        let cell = |action: Move| {
            let marked = plan.contains(action);
            let cost = match action {
                Move::Strike(zone) if marked => costs.strikes.rung(zone, plan.strikes()),
                Move::Block(zone) if marked => costs.blocks.rung(zone, plan.blocks()),
                Move::Ability(_) => costs.alone[action.index()],
                _ => costs.of(plan.with(action)) - spent,
            };
            let toggled = if marked {
                Ok(plan.without(action))
            } else {
                who.afford(plan.with(action), costs)
            };
            let energy = who.arrow_energy(Plan::default().with(action));
            Cell { marked, cost, energy, toggled: toggled.map(|plan| who.order_of(plan)) }
        };
        let armor = |zone: Zone| who.body.layers.iter().map(|layer| layer.protection[zone]).sum();
        Ok(Board {
            armor: ByZone(Zone::ALL.map(armor)),
            revealed,
            abilities: who.fighter.abilities.iter().map(|ability| ability.name().clone()).collect(),
            cells: who.repertoire.actions().map(cell).collect(),
            spent,
            od: costs.od,
        })
    }
}
