//! Readies a matchup of a game file, and plays its steps.

use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::limits::{LARGEST, MOST_COUNT};
use super::orders::{Choice, Order};
use super::play::Play;
use super::program::{Action, Calc, Program, Round, Stat};
use super::reading::Frame;
use super::ready::{Ready, Settings, Sheet};
use super::state::{Layout, Phase, State};
use crate::actor::{Actor, BySide, Side};
use crate::engine::{
    Aimed, BestPlans, Dice, Entrants, Fates, FightState, Flow, NoAnswer, Outcome, Pool, Simulator,
    Status, Trace, Watch,
};
use crate::message::{Message, msg};

/// The work of a turn that takes about as long as a step of a built-in ruleset.
const ORDINARY_WORK: usize = 500;

impl Ready {
    pub fn new(
        program: &Arc<Program>,
        Entrants { settings, fighters, targeting }: Entrants<Settings, Value>,
    ) -> Result<Ready, NoAnswer> {
        let numbers = |stats: &[Stat], value: &dyn Fn(&str) -> Option<f64>| {
            Vec::from_iter(stats.iter().map(|it| value(&it.words.name).unwrap_or(it.default)))
        };
        let sheets = fighters.map(|fighter| Sheet {
            stats: numbers(&program.stats, &|key| fighter[key].as_f64()),
            maxima: Vec::new(),
            changes: Vec::new(),
            uses: Vec::new(),
            cooldowns: Vec::new(),
            tactic: program
                .tactics
                .iter()
                .position(|it| fighter["tactic"] == it.words.name.as_str()),
        });
        let (layout, sizes) = (Layout::of(program), fighters.sizes());
        let start = State::blank(sizes, &layout);
        if !start.lineup.is_duel() && sheets.iter().any(|(_, sheet)| sheet.tactic.is_none()) {
            return Err(msg!("error-game-solver-in-team").into());
        }
        let mut ready = Ready {
            program: program.clone(),
            has_turn_ends: !program.effects.is_empty()
                || !program.upkeep[1].steps.is_empty()
                || program.out_when.is_some()
                || program.actions.iter().any(|it| it.cooldown.is_some()),
            constants: numbers(&program.constants, &|key| {
                settings.any().constants.get(key)?.as_f64()
            }),
            fixed: vec![OnceLock::new(); start.lineup.count().pow(2)],
            falls: Default::default(),
            solved: Default::default(),
            layout,
            settings,
            sheets,
            targeting,
            start,
        };
        fighters.iter().try_for_each(|(actor, _)| ready.fill(actor))?;
        Ok(ready)
    }

    /// Sizes and fills a fighter's pools, and works out all else that its sheet holds.
    fn fill(&mut self, actor: Actor) -> Result<(), NoAnswer> {
        let (program, frame) = (self.program.clone(), Frame::bare([actor; 2]));
        let reading = self.reading(&self.start, &frame);
        let maxima = program
            .pools
            .iter()
            .map(|pool| reading.whole(&pool.max, LARGEST))
            .collect::<Result<Vec<_>, _>>()?;
        if maxima[0] == 0 {
            return Err(reading.failure(&program.pools[0].max, Some(msg!("problem-game-no-life"))));
        }
        self.sheets[actor].maxima.clone_from(&maxima);

        let (reading, mut levels, mut changes) =
            (self.reading(&self.start, &frame), Vec::new(), Vec::new());
        for (pool, most) in program.pools.iter().zip(maxima) {
            levels.push(
                pool.start
                    .as_ref()
                    .map_or(Ok(most), |start| reading.whole(start, LARGEST))?
                    .min(most),
            );
        }
        for (place, effect) in program.effects.iter().enumerate() {
            for (stat, by) in &effect.changes {
                changes.push((*stat, self.layout.stacks(place), reading.value(by)?));
            }
        }
        let of_actions = |limit: fn(&Action) -> &Option<Calc>| {
            let count =
                |action| limit(action).as_ref().map_or(Ok(0), |it| reading.whole(it, MOST_COUNT));
            program.actions.iter().map(count).collect::<Result<Vec<_>, _>>()
        };
        let (uses, cooldowns, sheet) =
            (of_actions(|it| &it.uses)?, of_actions(|it| &it.cooldown)?, &mut self.sheets[actor]);
        (sheet.changes, sheet.uses, sheet.cooldowns) = (changes, uses, cooldowns);
        self.start[actor][..levels.len()].copy_from_slice(&levels);
        self.start.lineup.swap_life(actor, levels[0]);
        Ok(())
    }

    pub fn weight(&self) -> usize {
        self.program.work.div_ceil(ORDINARY_WORK).max(1)
    }

    #[inline]
    pub fn play<'a, D, T>(
        &'a self,
        state: &'a mut State,
        dice: &'a mut D,
        t: &'a mut T,
        watch: &'a Watch,
    ) -> Play<'a, D, T> {
        Play { game: self, state, view: None, touched: BySide::default(), dice, t, watch }
    }

    #[inline]
    pub fn advance(
        &self,
        state: &mut State,
        choice: Option<Aimed<Choice>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
        watch: &Watch,
    ) -> Result<Flow, NoAnswer> {
        let (phase, mut play) = (state.phase, self.play(state, dice, t, watch));
        let flow = match (&self.program.round, phase) {
            (Round::Turns { order, each_round }, _) => {
                play.take_turns((order, *each_round), choice)
            }
            (_, Phase::Choosing(actor)) => play.plan(actor, choice),
            (_, Phase::CarryingOut(action)) => play.carry_out_plans(action),
            (Round::Exchange { score, tie }, Phase::Exchanging) => play.exchange(score, tie),
            _ => play.open_round(),
        }?;
        // Those of a step that ends the fight go with its result.
        if Outcome::of(flow).is_none() {
            t.close();
        }
        Ok(flow)
    }
}

impl Simulator for Ready {
    type Order = Aimed<Order>;
    type Choice = Aimed<Choice>;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        self.settings.sizes()
    }

    fn round_limit(&self) -> u32 {
        self.settings.any().round_limit
    }

    fn dice_pick_attackers(&self) -> bool {
        true
    }

    fn start(&self) -> State {
        self.start.clone()
    }

    /// One who must skip its turn is not asked.
    fn chooser(&self, state: &State) -> Option<Actor> {
        let Phase::Choosing(actor) = state.phase else { return None };
        self.denial(state, actor, u32::MAX).is_none().then_some(actor)
    }

    fn admit(
        &self,
        state: &State,
        actor: Actor,
        order: &Aimed<Order>,
    ) -> Result<Aimed<Choice>, Message> {
        self.admitted(state, actor, order)
    }

    fn carry_over(&self, state: &State, actor: Actor, last: Option<Aimed<Order>>) -> Aimed<Order> {
        state.lineup.carry_aim(actor, last, |last| self.carried(state, actor, last))
    }

    #[inline]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Aimed<Choice>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
        watch: &Watch,
    ) -> Result<Flow, NoAnswer> {
        self.advance(state, choice, dice, t, watch)
    }

    fn pools(&self, state: &State, actor: Actor) -> impl Iterator<Item = Pool> {
        let levels = state[actor].iter().zip(&self.sheets[actor].maxima);
        self.program.pools.iter().zip(levels).map(|(pool, (&now, &max))| Pool {
            name: pool.words.name.clone(),
            now,
            max,
        })
    }

    fn swap_life(&self, state: &mut State, actor: Actor, life: i32) -> i32 {
        state.lineup.swap_life(actor, life);
        std::mem::replace(&mut state[actor][0], life)
    }

    /// One who is out with life left does not die.
    fn fates(&self, state: &State, _: Outcome) -> Fates {
        let fallen = state.lineup.fallen();
        let dies = BySide::from_fn(|side: Side| {
            fallen[side].iter().filter(|&it| state[side.member(it)][0] <= 0).collect()
        });
        Fates { dies, ..Fates::of_dead(fallen) }
    }

    fn status(&self, state: &State, actor: Actor) -> Status {
        self.panel(state, actor)
    }

    fn step_weight(&self) -> usize {
        self.weight()
    }

    fn best_plans(
        &self,
        fight: &FightState<State>,
        whole_fight: bool,
        watch: &Watch,
    ) -> Result<Option<BestPlans>, NoAnswer> {
        let rounds = whole_fight.then(|| self.round_limit() + 1 - fight.round);
        self.program
            .has_secret_plans()
            .then(|| self.advise(&fight.state, rounds, watch))
            .transpose()
    }
}
