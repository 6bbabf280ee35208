//! Which actions a fighter can take, and those that it takes.

use smallvec::SmallVec;

use super::limits::{LARGEST, MOST_ACTIONS, MOST_POOLS};
use super::program::{Round, Tactic, places};
use super::ready::Ready;
use super::state::{Decision, State};
use super::written::Aim;
use crate::actor::Actor;
use crate::engine::{Dice, NoAnswer, Purpose, Silent, Trace};
use crate::expression::arithmetic::below;
use crate::message::{Message, list, msg};

pub static AT_RANDOM: Purpose = Purpose::of_tactic("action");

#[derive(Clone, Copy)]
pub enum Obstacle {
    Denied,
    UsedUp,
    CoolingDown(i32),
    Condition,
    Cost(usize),
    Price,
    OnlyOne,
}

/// A decision in the making.
#[derive(Clone, Copy)]
pub struct Draft<'a> {
    game: &'a Ready,
    state: &'a State,
    actor: Actor,
    pub decision: Decision,
    /// Of the budget, and of each pool.
    pub points: f64,
    costs: [i32; MOST_POOLS],
}

impl Decision {
    /// Whom an action with this aim calls its target. Of several, it is the one that would be picked.
    #[inline]
    pub fn target(self, actor: Actor, aim: Aim) -> Actor {
        match aim {
            Aim::Opponent | Aim::AllOpponents => actor.side.other().member(self.foe),
            Aim::Ally | Aim::AllAllies => actor.side.member(self.ally),
            Aim::Oneself => actor,
        }
    }
}

impl Ready {
    /// Unless a person has `wanted` another, the ally is the one with the least share of its life.
    #[inline]
    pub fn draft<'a>(
        &'a self,
        state: &'a State,
        actor: Actor,
        foe: u8,
        wanted: Option<u8>,
    ) -> Draft<'a> {
        let allies = state.lineup.standing()[actor.side];
        let share = |member: &u8| {
            let ally = actor.side.member(*member);
            f64::from(state[ally][0]) / f64::from(self.sheets[ally].maxima[0])
        };
        let most_hurt = || allies.iter().min_by(|a, b| share(a).total_cmp(&share(b)));
        let ally = if allies.is_several() {
            wanted.filter(|&it| allies.contains(it)).or_else(most_hurt)
        } else {
            None
        };
        let decision = Decision { actions: 0, foe, ally: ally.unwrap_or(actor.member) };
        Draft { game: self, state, actor, decision, points: 0.0, costs: [0; MOST_POOLS] }
    }

    pub fn plan_in_words(&self, actions: u32) -> Message {
        msg!(
            "game-plan",
            actions = list(places(actions).map(|it| self.program.actions[it].words.label.clone()))
        )
    }
}

impl<'a> Draft<'a> {
    /// The same with one more action, or why it cannot be taken.
    #[inline]
    pub fn with(mut self, place: usize) -> Result<Result<Draft<'a>, Obstacle>, NoAnswer> {
        let (game, state, actor) = (self.game, self.state, self.actor);
        let (action, row) = (&game.program.actions[place], &state[actor]);
        let wait = game.layout.cooldowns[place].map_or(0, |cell| row[cell]);
        if self.decision.actions != 0 && action.price.is_none() {
            return Ok(Err(Obstacle::OnlyOne));
        }
        if game.denial(state, actor, 1 << place).is_some() {
            return Ok(Err(Obstacle::Denied));
        }
        if game.layout.used[place].is_some_and(|cell| row[cell] >= game.sheets[actor].uses[place]) {
            return Ok(Err(Obstacle::UsedUp));
        }
        if wait > 0 {
            return Ok(Err(Obstacle::CoolingDown(wait)));
        }
        self.decision.actions |= 1 << place;
        if action.when.is_none() && action.costs.is_empty() && action.price.is_none() {
            return Ok(Ok(self));
        }

        let frame = game.frame(actor, self.decision.target(actor, action.aim));
        let reading = game.reading(state, &frame);
        if let Some(when) = &action.when
            && reading.value(when)? == 0.0
        {
            return Ok(Err(Obstacle::Condition));
        }
        for (pool, cost) in &action.costs {
            self.costs[*pool] += reading.whole(cost, LARGEST)?;
            if self.costs[*pool] > row[*pool] {
                return Ok(Err(Obstacle::Cost(*pool)));
            }
        }
        if let (Some(price), Round::Plans { budget }) = (&action.price, &game.program.round) {
            self.points += reading.value(price)?.max(0.0);
            if below(reading.value(budget)?.max(0.0), self.points) {
                return Ok(Err(Obstacle::Price));
            }
        }
        Ok(Ok(self))
    }

    /// With those of the `actions` that can be taken.
    pub fn with_each(self, actions: u32) -> Result<Draft<'a>, NoAnswer> {
        places(actions).try_fold(self, |draft, action| Ok(draft.with(action)?.unwrap_or(draft)))
    }

    pub fn refusal(&self, place: usize, obstacle: Obstacle) -> Message {
        let (program, action) = (&self.game.program, &self.game.program.actions[place]);
        let reason = match obstacle {
            Obstacle::Denied => {
                let effect = self
                    .game
                    .denial(self.state, self.actor, 1 << place)
                    .map(|it| it.words.label.clone());
                msg!("game-is-denied", effect = list(effect))
            }
            Obstacle::UsedUp => msg!("game-is-used-up"),
            Obstacle::CoolingDown(turns) => msg!("game-is-cooling", turns),
            Obstacle::Condition => {
                msg!("game-is-unmet", when = action.when.as_ref().map_or("", |it| &it.text))
            }
            Obstacle::Cost(pool) => {
                msg!("game-lacks-pool", pool = program.pools[pool].words.label.clone())
            }
            Obstacle::Price | Obstacle::OnlyOne => msg!("game-lacks-points"),
        };
        msg!("game-refused", action = action.words.label.clone(), reason)
    }

    /// With the tactic's entry at this place, if that applies and can be taken.
    #[inline]
    fn with_entry(
        self,
        tactic: &Tactic,
        entry: usize,
        t: &mut impl Trace,
    ) -> Result<Option<Draft<'a>>, NoAnswer> {
        let (action, when) = &tactic.takes[entry];
        if self.decision.actions >> action & 1 == 1 {
            return Ok(None);
        }
        let (Ok(next), game) = (self.with(*action)?, self.game) else { return Ok(None) };
        let Some(when) = when else { return Ok(Some(next)) };
        let frame = game
            .frame(self.actor, self.decision.target(self.actor, game.program.actions[*action].aim));
        let what = || {
            msg!("game-tactic-entry", action = game.program.actions[*action].words.label.clone())
        };
        Ok(game.reading(self.state, &frame).holds(what, when, t)?.then_some(next))
    }

    /// The tactic's first action, if nothing has to be worked out to know that it is taken.
    #[inline(always)]
    pub fn first_at_hand(&self, tactic: &Tactic) -> Option<Decision> {
        let &(action, None) = tactic.takes.first().filter(|_| !tactic.at_random)? else {
            return None;
        };
        let is_open = self.game.program.actions[action].is_free()
            && self.game.effects_on(self.state, self.actor) == 0;
        is_open.then_some(Decision { actions: 1 << action, ..self.decision })
    }

    /// Under a budget it goes on taking actions for as long as it can.
    #[inline]
    pub fn following(
        mut self,
        tactic: &Tactic,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Draft<'a>, NoAnswer> {
        let most =
            if matches!(self.game.program.round, Round::Plans { .. }) { MOST_ACTIONS } else { 1 };
        if tactic.at_random {
            return self.following_at_random(tactic, most, dice);
        }
        for entry in 0..tactic.takes.len() {
            if let Some(next) = self.with_entry(tactic, entry, t)? {
                self = next;
                if most == 1 {
                    break;
                }
            }
        }
        Ok(self)
    }

    /// What cannot be taken now cannot be later, so this is the same as shuffling them.
    fn following_at_random(
        mut self,
        tactic: &Tactic,
        most: usize,
        dice: &mut impl Dice,
    ) -> Result<Draft<'a>, NoAnswer> {
        let mut entries = SmallVec::<[usize; 8]>::from_iter(0..tactic.takes.len());
        for slot in 0..most {
            let mut options = SmallVec::<[Draft<'a>; 4]>::new();
            for entry in std::mem::take(&mut entries) {
                if let Some(next) = self.with_entry(tactic, entry, &mut Silent)? {
                    entries.push(entry);
                    options.push(next);
                }
            }
            self = match options[..] {
                [] => break,
                [only] => only,
                _ => options[dice.pick(AT_RANDOM.by(self.actor, slot), options.len())],
            };
        }
        Ok(self)
    }
}
