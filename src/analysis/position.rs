//! Where the odds are taken from.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use crate::actor::Actor;
use crate::engine::{FightState, Playback};

/// By default, the start of the fight. It holds no seed, so it gives no dice away.
#[derive(Clone, Debug, Default)]
pub struct Position {
    /// The ruleset's own `State`, and the round.
    reached: Option<(Arc<dyn Any + Send + Sync>, u32)>,
    /// What people have marked for this round. Where there is nothing, the tactic decides.
    pub marked: BTreeMap<Actor, Value>,
}

impl Position {
    pub(super) fn at<State: Any + Send + Sync>(fight: FightState<State>) -> Position {
        Position { reached: Some((Arc::new(fight.state), fight.round)), ..Position::default() }
    }

    /// The fight must not be over.
    pub fn of(playback: &Playback) -> Position {
        Position { reached: Some((playback.state.clone(), playback.round)), ..Position::default() }
    }

    /// Nothing, at the start of the fight.
    pub fn reached<State: Any + Clone>(&self) -> Option<FightState<State>> {
        let (state, round) = self.reached.as_ref()?;
        let state = state.downcast_ref::<State>()?.clone();
        Some(FightState { state, round: *round, outcome: None })
    }
}
