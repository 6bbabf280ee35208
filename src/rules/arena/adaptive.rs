//! The `Adaptive` tactic: the solver's mix, until the opponent's plans show a pattern.
//!
//! Each pattern foretells the next plan. Its evidence is how much better it has done so than a
//! guess that knows no pattern, and Bayes' rule turns the evidence into belief.

use super::Arena;
use super::fighter::Tactic;
use super::memory::{Notes, PATTERNS};
use super::plan::{Move, Plan};
use super::plan_game::PlanGame;
use super::state::{RoundStart, State};
use crate::actor::Side;
use crate::engine::{Dice, NoAnswer, Purpose, Tone, Trace, Watch, explain};
use crate::message::{Message, chance, msg};

static PUNISH: Purpose = Purpose::of_tactic("punish");

/// Evidence is held to this size, so that a few rounds of something new can outweigh it.
const MOST_EVIDENCE: f64 = 7.0;
/// Fewer rounds show no habit worth telling of.
const LEAST_ROUNDS: usize = 3;

#[derive(Clone, Copy)]
enum Pattern {
    /// Each plan is the one of so many rounds before.
    Cycle(usize),
    /// Each move comes as often as it has so far.
    Favorites,
}

impl Pattern {
    /// With its odds against there being no pattern, before any evidence.
    const ALL: [(Pattern, f64); PATTERNS] = [
        (Pattern::Cycle(1), 0.5),
        (Pattern::Cycle(2), 0.1),
        (Pattern::Cycle(3), 0.05),
        (Pattern::Favorites, 0.25),
    ];

    /// Those of the plans seen that it takes the next to be like. There are none at first.
    fn models(self, seen: &[Plan]) -> &[Plan] {
        match self {
            Pattern::Cycle(length) => seen.get(length - 1..length).unwrap_or_default(),
            Pattern::Favorites => seen,
        }
    }

    /// The chance that it gave this plan. A plan may stray from its models, as when OD runs short.
    fn chance_of(self, plan: Plan, models: &[Plan], repertoire: Plan) -> f64 {
        let uses = |action| models.iter().filter(|model| model.contains(action)).count() as f64;
        let often = |action| (uses(action) + 0.15) / (models.len() as f64 + 0.3);
        let alike = chance_by_moves(plan, repertoire, often);
        match self {
            Pattern::Cycle(_) => 0.6 * f64::from(models == [plan]) + 0.4 * alike,
            Pattern::Favorites => alike,
        }
    }
}

/// The chance of a plan, if each move is taken or left by a chance of its own.
fn chance_by_moves(plan: Plan, repertoire: Plan, often: impl Fn(Move) -> f64) -> f64 {
    let chance = |action| if plan.contains(action) { often(action) } else { 1.0 - often(action) };
    repertoire.actions().map(chance).product()
}

/// The chance of each pattern. What they leave is the chance that there is none.
fn beliefs(notes: &Notes) -> [(Pattern, f64); PATTERNS] {
    let odds: [_; PATTERNS] = std::array::from_fn(|index| {
        let (pattern, prior) = Pattern::ALL[index];
        let foretells = !pattern.models(notes.plans()).is_empty();
        (pattern, f64::from(foretells) * prior * libm::exp(notes.evidence[index].0.into()))
    });
    let total = odds.iter().fold(1.0, |sum, (_, odds)| sum + odds);
    odds.map(|(pattern, odds)| (pattern, odds / total))
}

fn belief_in_any(notes: &Notes) -> f64 {
    beliefs(notes).iter().map(|(_, belief)| belief).sum()
}

impl Arena {
    /// The chance that it leaves the solver's mix, and the plan that it then plays.
    pub(super) fn punishment(
        &self,
        state: &State,
        side: Side,
        watch: &Watch,
    ) -> Result<(Plan, f64), NoAnswer> {
        let (notes, start) = (&state.memory.notes[side], RoundStart::of(state));
        let (belief, solution) = (belief_in_any(notes), self.solution(start, watch)?);
        let unpatterned = solution.mixes[side.other()].iter();
        let mut expected =
            Vec::from_iter(unpatterned.map(|&(it, share)| (it, share * (1.0 - belief))));
        for (pattern, belief) in beliefs(notes) {
            let models = pattern.models(notes.plans());
            expected.extend(models.iter().map(|&plan| (plan, belief / models.len() as f64)));
        }
        Ok((self.round_game(start, watch)?.best_reply(side, &expected).0, punishing_chance(notes)))
    }

    pub(super) fn adaptive_plan(
        &self,
        state: &State,
        side: Side,
        dice: &mut impl Dice,
        watch: &Watch,
    ) -> Result<Plan, NoAnswer> {
        let chance = punishing_chance(&state.memory.notes[side]);
        if dice.check(PUNISH.by(side.first(), 0), chance).passed {
            return Ok(self.punishment(state, side, watch)?.0);
        }
        Ok(self.solution(RoundStart::of(state), watch)?.draw(side, dice))
    }

    /// A side's notes, once it has seen the opponent's plan for this round.
    pub(super) fn notes_after(
        &self,
        state: &State,
        side: Side,
        watch: &Watch,
    ) -> Result<Notes, NoAnswer> {
        let (mut notes, foe) = (state.memory.notes[side], side.other());
        let (plan, repertoire) = (state.plans[foe], self.sides[foe].repertoire);
        // One who has no pattern plays either well or at random.
        let solution = self.solution(RoundStart::of(state), watch)?;
        let played_well = solution.mixes[foe].iter().find(|it| it.0 == plan).map_or(0.0, |it| it.1);
        let density = plan.len() as f64 / repertoire.len() as f64;
        let at_random = chance_by_moves(plan, repertoire, |_| density);
        let unpatterned = 0.5 * played_well + 0.5 * at_random;
        for (index, (pattern, _)) in Pattern::ALL.into_iter().enumerate() {
            if let models @ [_, ..] = pattern.models(notes.plans()) {
                let gain = libm::log(pattern.chance_of(plan, models, repertoire) / unpatterned);
                let evidence = f64::from(notes.evidence[index].0) + gain;
                notes.evidence[index].0 = evidence.clamp(-MOST_EVIDENCE, MOST_EVIDENCE) as f32;
            }
        }
        notes.add(plan);
        Ok(notes)
    }

    #[inline(never)]
    pub(super) fn tell_what_was_noticed(&self, state: &State, t: &mut impl Trace) {
        for side in Side::BOTH {
            if let Tactic::Adaptive = self.sides[side].fighter.tactic {
                let notes = &state.memory.notes[side];
                explain!(t, House, "step-belief", rounds = notes.plans().len()
                    => chance(belief_in_any(notes)));
                t.event(None, Tone::Note, || self.noticed(notes, side));
            }
        }
    }

    fn noticed(&self, notes: &Notes, side: Side) -> Message {
        let (seen, foe) = (notes.plans(), side.other());
        let rounds = seen.len();
        if rounds < LEAST_ROUNDS || belief_in_any(notes) < 0.9 {
            return msg!("noticed-nothing", side, foe, rounds);
        }
        let likeliest = beliefs(notes).into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((Pattern::Cycle(length @ 2..), _)) = likeliest {
            return msg!("noticed-cycle", side, foe, length);
        }
        let uses = |action: &Move| seen.iter().filter(|plan| plan.contains(*action)).count();
        let usual = self.sides[foe].repertoire.actions().filter(|it| 3 * uses(it) >= 2 * rounds);
        let usual = Plan::from_iter(usual);
        match usual.actions().map(|action| uses(&action)).min() {
            Some(least) => {
                let moves = self.sides[foe].order_of(usual).in_words();
                msg!("noticed-moves", side, foe, moves, least, rounds, always = least == rounds)
            }
            None => msg!("noticed-little-change", side, foe),
        }
    }
}

/// A pattern that is as likely as not is always answered. The answer allows for the doubt.
fn punishing_chance(notes: &Notes) -> f64 {
    (2.0 * belief_in_any(notes)).min(1.0)
}
