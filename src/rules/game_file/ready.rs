//! A matchup of a game file, made ready to play.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use serde::Deserialize;
use serde_json::{Map, Value};

use super::dice_pool::KnownFalls;
use super::program::{Effect, Program, places};
use super::state::{Layout, State};
use crate::actor::{Actor, ByActor, BySide, Targeting};
use crate::engine::Pairs;
use crate::formula::{Formulas, holds_formulas};

#[derive(Clone, Deserialize)]
pub struct Settings {
    pub round_limit: u32,
    #[serde(flatten)]
    pub constants: Map<String, Value>,
    #[serde(skip)]
    pub formulas: Formulas,
}

holds_formulas!(Settings);

/// What stays the same of one fighter.
pub struct Sheet {
    pub stats: Vec<f64>,
    pub maxima: Vec<i32>,
    /// What one stack of an effect adds to a stat: the stat, the cell of the stacks, and how much.
    pub changes: Vec<(usize, usize, f64)>,
    /// By action. They are 0 for one that has none.
    pub uses: Vec<i32>,
    pub cooldowns: Vec<i32>,
    /// The solver is none of the game's.
    pub tactic: Option<usize>,
}

/// Plans, each with its chance.
pub type Mixes = BySide<Vec<(u32, f64)>>;

pub struct Ready {
    pub program: Arc<Program>,
    pub layout: Layout,
    pub settings: Pairs<Settings>,
    pub constants: Vec<f64>,
    pub sheets: ByActor<Sheet>,
    pub targeting: BySide<Targeting>,
    /// Whether the end of a turn can change anything.
    pub has_turn_ends: bool,
    pub start: State,
    /// For each two fighters, the values of [`Program::fixed`]. One that has none is NaN.
    pub fixed: Vec<OnceLock<Vec<f64>>>,
    pub falls: KnownFalls,
    pub solved: Mutex<HashMap<State, Arc<Mixes>>>,
}

impl Ready {
    /// A bit for each.
    #[inline]
    pub fn effects_on(&self, state: &State, actor: Actor) -> u32 {
        (0..self.program.effects.len()).fold(0, |bits, effect| {
            bits | u32::from(state[actor][self.layout.stacks(effect)] > 0) << effect
        })
    }

    /// Holds its stacks to their bounds. With none left, it has no turns either.
    pub fn bound_effect(&self, state: &mut State, bearer: Actor, effect: usize) {
        let (stacks, row) = (self.layout.stacks(effect), &mut state[bearer]);
        row[stacks] = row[stacks].clamp(0, self.program.effects[effect].max_stacks);
        if row[stacks] == 0 {
            row[self.layout.turns(effect)] = 0;
        }
    }

    /// The effect that denies all of these actions, if one does.
    #[inline]
    pub fn denial(&self, state: &State, actor: Actor, actions: u32) -> Option<&Effect> {
        let mut on =
            places(self.effects_on(state, actor)).map(|effect| &self.program.effects[effect]);
        on.find(|effect| effect.denies & actions == actions)
    }

    /// A formula of the user's own may read the two.
    pub fn formulas(&self, own: Actor, other: Actor) -> &Formulas {
        if own.side == other.side {
            &self.settings.own(own).formulas
        } else {
            &self.settings[(own, other)].formulas
        }
    }
}
