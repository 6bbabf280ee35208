//! Both sides' best mixes of secret plans, in a duel. Every figure comes of playing the rules.

use std::ops::ControlFlow;
use std::sync::{Arc, PoisonError};

use foldhash::fast::FixedState;
use indexmap::{IndexMap, IndexSet};

use super::choosing::AT_RANDOM;
use super::orders::Choice;
use super::program::{Round, places};
use super::ready::{Mixes, Ready};
use super::state::{Decision, Phase, State};
use crate::actor::{Actor, BySide, Side};
use crate::engine::{
    AdvisedPlan, BestPlans, Dice, Equilibrium, EveryOutcome, Flow, NoAnswer, Outcome, Silent,
    Watch, ZeroSum, equilibrium, equilibrium_from,
};
use crate::message::msg;

/// For one side.
const MOST_PLANS: usize = 256;
/// Runs of ordinary steps, for one answer.
const MOST_OUTCOMES: usize = 3_000_000;
/// Cells of the tables that are solved, for the whole fight.
const MOST_CELLS: usize = 20_000_000;
const MOST_REMEMBERED: usize = 50_000;

/// Where a round leaves the duel: over, or at the next planning.
struct Sequel {
    state: State,
    outcome: Option<Outcome>,
    /// Whether the next round had begun.
    is_late: bool,
    chance: f64,
}

/// A's worth of each pair of plans, row by row.
struct Table {
    plans: BySide<Vec<u32>>,
    worths: Vec<f64>,
}

impl ZeroSum for Table {
    fn choices(&self, side: Side) -> usize {
        self.plans[side].len()
    }

    fn payoff(&self, side: Side, own: usize, other: usize) -> f64 {
        let width = self.plans[Side::B].len();
        if side == Side::A {
            self.worths[own * width + other]
        } else {
            -self.worths[other * width + own]
        }
    }
}

/// One start of a round, among all that a fight can come to.
struct Node {
    table: Table,
    /// By pair of plans: A's score from the endings in this round, and what else may follow.
    sequels: Vec<(f64, Vec<(Next, f64)>)>,
    solved: Option<Equilibrium>,
}

enum Next {
    Node(usize),
    LateEnd(f64),
}

struct Solver<'a> {
    game: &'a Ready,
    watch: &'a Watch,
    outcomes: usize,
}

fn too_large() -> NoAnswer {
    msg!("error-game-too-large-to-solve", plans = MOST_PLANS).into()
}

impl Solver<'_> {
    fn plans(&self, state: &State, side: Side) -> Result<Vec<u32>, NoAnswer> {
        let mut drafts = vec![self.game.draft(state, side.first(), 0, None)];
        for action in 0..self.game.program.actions.len() {
            for known in 0..drafts.len() {
                drafts.extend(drafts[known].with(action)?.ok());
            }
            if drafts.len() > MOST_PLANS {
                return Err(too_large());
            }
        }
        // In an exchange a fighter cannot choose to do nothing.
        let must_act =
            matches!(self.game.program.round, Round::Exchange { .. }) && drafts.len() > 1;
        Ok(drafts[usize::from(must_act)..].iter().map(|it| it.decision.actions).collect())
    }

    /// Plays on until someone must plan, with equal states merged after each step.
    fn sequels(
        &mut self,
        state: State,
        mut plans: Option<BySide<u32>>,
    ) -> Result<Vec<Sequel>, NoAnswer> {
        let (game, watch, mut sequels) = (self.game, self.watch, Vec::new());
        let mut wave = vec![((state, Flow::Continue, false), 1.0)];
        while !wave.is_empty() {
            let mut next = IndexMap::<_, f64, FixedState>::default();
            for ((state, flow, is_late), reached) in wave {
                let outcome = Outcome::of(flow);
                if outcome.is_some()
                    || (plans.is_none() && matches!(state.phase, Phase::Choosing(_)))
                {
                    sequels.push(Sequel { state, outcome, is_late, chance: reached });
                    continue;
                }
                let is_late = is_late || flow == Flow::EndOfRound;
                let step = |dice: &mut EveryOutcome| {
                    let (mut state, t) = (state.clone(), &mut Silent);
                    let Some(plans) = plans else {
                        return game
                            .advance(&mut state, None, dice, t, watch)
                            .map(|flow| (state, flow, is_late));
                    };
                    for side in Side::BOTH {
                        game.layout.put_plan(
                            &mut state[side.first()],
                            Decision { actions: plans[side], foe: 0, ally: 0 },
                        );
                    }
                    let flow = game.play(&mut state, dice, t, watch).reveal()?;
                    Ok((state, flow, is_late))
                };
                let visited = EveryOutcome::default().visit(step, |played, chance| {
                    self.outcomes += game.weight();
                    match played {
                        Ok(_) if self.outcomes > MOST_OUTCOMES => ControlFlow::Break(too_large()),
                        Ok(key) => {
                            *next.entry(key).or_default() += reached * chance;
                            ControlFlow::Continue(())
                        }
                        Err(error) => ControlFlow::Break(error),
                    }
                });
                visited.break_value().map_or(Ok(watch.go_on()?), Err)?;
            }
            (wave, plans) = (next.into_iter().collect(), None);
        }
        Ok(sequels)
    }

    /// What `judge` makes of the sequels of each pair of plans.
    fn each_pair<T>(
        &mut self,
        state: &State,
        mut judge: impl FnMut(Vec<Sequel>) -> T,
    ) -> Result<(BySide<Vec<u32>>, Vec<T>), NoAnswer> {
        let (plans, mut all) = (BySide::try_from_fn(|side| self.plans(state, side))?, Vec::new());
        for &a in &plans[Side::A] {
            for &b in &plans[Side::B] {
                all.push(judge(self.sequels(state.clone(), Some(BySide([a, b])))?));
            }
        }
        Ok((plans, all))
    }

    /// A plan is worth what it adds to A's lead in shares of life.
    fn one_round(&mut self, state: &State) -> Result<(Table, Equilibrium), NoAnswer> {
        let sheets = &self.game.sheets;
        let share = |state: &State, actor: Actor| {
            let most = sheets[actor].maxima[0];
            f64::from(state.lineup.life(actor).min(most)) / f64::from(most)
        };
        let lead = |state: &State| share(state, Side::A.first()) - share(state, Side::B.first());
        let (plans, worths) = self.each_pair(state, |all| {
            all.iter().map(|it| (lead(&it.state) - lead(state)) * it.chance).sum()
        })?;
        let table = Table { plans, worths };
        let solved = equilibrium(&table, Side::A, self.watch)?;
        Ok((table, solved))
    }

    fn graph(&mut self, root: &State) -> Result<Vec<Node>, NoAnswer> {
        let (mut states, mut nodes) =
            (IndexSet::<State, FixedState>::from_iter([root.clone()]), Vec::new());
        let limit = self.game.settings.any().round_limit;
        while let Some(state) = states.get_index(nodes.len()).cloned() {
            let (plans, sequels) = self.each_pair(&state, |all| {
                let (mut settled, mut open) = (0.0, Vec::new());
                for Sequel { state, outcome, is_late, chance } in all {
                    let score = outcome
                        .and_then(Outcome::winner)
                        .map_or(0.5, |side| f64::from(side == Side::A));
                    match outcome {
                        Some(_) if !is_late => settled += score * chance,
                        // Only a game that counts its rounds gets here, and it would count for ever.
                        _ if state.round > limit => settled += 0.5 * chance,
                        Some(_) => open.push((Next::LateEnd(score), chance)),
                        None => open.push((Next::Node(states.insert_full(state).0), chance)),
                    }
                }
                (settled, open)
            })?;
            nodes.push(Node { table: Table { plans, worths: Vec::new() }, sequels, solved: None });
        }
        Ok(nodes)
    }

    /// From the last round back. A fight that runs out of rounds is a draw.
    fn whole_fight(&mut self, root: &State, rounds: u32) -> Result<(Table, Equilibrium), NoAnswer> {
        let (mut nodes, mut cells) = (self.graph(root)?, 0);
        let mut scores = vec![0.5; nodes.len()];
        for left in 1..=rounds {
            let (later, mut has_moved) = (scores.clone(), left == 1);
            let score = |(next, chance): &(Next, f64)| {
                chance
                    * match *next {
                        Next::Node(node) => later[node],
                        Next::LateEnd(score) => {
                            if left > 1 {
                                score
                            } else {
                                0.5
                            }
                        }
                    }
            };
            for (Node { table, sequels, solved }, own) in nodes.iter_mut().zip(&mut scores) {
                let worths = Vec::from_iter(
                    sequels
                        .iter()
                        .map(|(settled, open)| settled + open.iter().map(score).sum::<f64>()),
                );
                if solved.is_some()
                    && worths.iter().zip(&table.worths).all(|(new, old)| (new - old).abs() < 1e-11)
                {
                    continue;
                }
                // A small table costs as much to set up as to solve.
                cells += worths.len().max(50);
                if cells > MOST_CELLS {
                    return Err(too_large());
                }
                (table.worths, has_moved) = (worths, true);
                let used = BySide::from_fn(|side| {
                    solved.as_ref().map_or(vec![0], |it| {
                        it.mixes[side].iter().map(|(plan, _)| *plan).collect()
                    })
                });
                *own =
                    solved.insert(equilibrium_from(table, Side::A, used, 1e-11, self.watch)?).value;
            }
            self.watch.progress(left as usize, rounds as usize);
            if !has_moved {
                break;
            }
        }
        let Node { table, solved, .. } = nodes.swap_remove(0);
        Ok((table, solved.ok_or_else(too_large)?))
    }
}

impl Ready {
    /// As it stood before anyone had planned.
    fn unplanned(&self, state: &State) -> State {
        let mut state = state.clone();
        self.layout.put_plan(&mut state[Side::A.first()], Decision::default());
        state.phase = Phase::Choosing(Side::A.first());
        state
    }

    pub fn draw_best_plan(
        &self,
        state: &State,
        actor: Actor,
        dice: &mut impl Dice,
        watch: &Watch,
    ) -> Result<u32, NoAnswer> {
        let (state, solved) =
            (self.unplanned(state), || self.solved.lock().unwrap_or_else(PoisonError::into_inner));
        let known = solved().get(&state).cloned();
        let mixes = match known {
            Some(mixes) => mixes,
            None => {
                let (table, best) = Solver { game: self, watch, outcomes: 0 }.one_round(&state)?;
                let mixes: Arc<Mixes> = BySide::from_fn(|side| {
                    best.mixes[side]
                        .iter()
                        .map(|&(plan, chance)| (table.plans[side][plan], chance))
                        .collect()
                })
                .into();
                let mut solved = solved();
                if solved.len() == MOST_REMEMBERED {
                    solved.clear();
                }
                solved.insert(state, mixes.clone());
                mixes
            }
        };
        let (mix, mut left) = (&mixes[actor.side], 1.0);
        for (slot, &(plan, chance)) in mix.iter().enumerate() {
            if slot + 1 == mix.len() || dice.check(AT_RANDOM.by(actor, slot), chance / left).passed
            {
                return Ok(plan);
            }
            left -= chance;
        }
        Ok(0)
    }

    /// With `rounds` left, it is for the whole fight.
    pub fn advise(
        &self,
        state: &State,
        rounds: Option<u32>,
        watch: &Watch,
    ) -> Result<BestPlans, NoAnswer> {
        if !state.lineup.is_duel() {
            return Err(msg!("error-duels-only").into());
        }
        let mut solver = Solver { game: self, watch, outcomes: 0 };
        let is_open = matches!(state.phase, Phase::Opening | Phase::Choosing(_));
        let starts = if is_open { solver.sequels(state.clone(), None)? } else { Vec::new() };
        let [Sequel { state, outcome: None, .. }] = &starts[..] else {
            return Err(msg!("error-game-not-planning").into());
        };
        let state = self.unplanned(state);
        let (table, best) = match rounds {
            Some(rounds) => solver.whole_fight(&state, rounds)?,
            None => solver.one_round(&state)?,
        };
        let advised = |side: Side| {
            let plan = |(place, &actions): (usize, &u32)| AdvisedPlan {
                actions: places(actions)
                    .map(|it| self.program.actions[it].words.name.clone())
                    .collect(),
                words: self.plan_in_words(actions),
                order: self.program.order_of(Choice { actions: Some(actions), ally: None }).into(),
                chance: best.mixes[side]
                    .iter()
                    .find(|(it, _)| *it == place)
                    .map_or(0.0, |(_, chance)| *chance),
            };
            table.plans[side].iter().enumerate().map(plan).collect()
        };
        Ok(BestPlans {
            plans: BySide::from_fn(advised),
            payoffs: table.worths.chunks(table.plans[Side::B].len()).map(Vec::from).collect(),
            value: best.value,
            exploitability: best.exploitability,
        })
    }
}
