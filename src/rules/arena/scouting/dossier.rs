//! What scouting has found: the fitted habits, and which of them the evidence bears out.

use super::fit::{FIRST_CUE, Fit};
use super::observations::{Observations, Observed};
use crate::engine::{Stopped, Watch, round_to_hundredths};
use crate::message::{Message, chance, msg, term};
use crate::rules::arena::habits::{AbilityWeight, Cue, HEAVIEST, Habits};
use crate::rules::arena::plan::{MOVES, Move};
use crate::rules::layers::zone::{ByZone, Zone};

pub struct Dossier {
    pub rounds: usize,
    pub habits: Habits,
    /// The surest first.
    pub tendencies: Vec<Tendency>,
    /// The share of the rounds with each move, by [`Move::index`].
    pub shares: [f64; MOVES],
    /// The rounds in which it left OD for a move that it does make. `Habits` never does.
    pub thrifty_rounds: usize,
}

pub struct Tendency {
    pub what: Message,
    pub certainty: Certainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Certainty {
    Likely,
    Sure,
}

impl Certainty {
    /// From how many standard deviations a figure lies from no habit. Some fifteen figures are
    /// looked at, and luck makes any of them likely for one rival in 15, and sure for one in 200.
    fn of(deviations: f64) -> Option<Certainty> {
        match deviations {
            3.6.. => Some(Certainty::Sure),
            2.85.. => Some(Certainty::Likely),
            _ => None,
        }
    }
}

impl Dossier {
    /// Fewer rounds prove nothing.
    pub const LEAST_ROUNDS: usize = 6;
}

impl Observations {
    pub fn dossier(&self, watch: &Watch) -> Result<Dossier, Stopped> {
        let (mut fit, rounds) = (Fit::default(), self.rounds.len());
        let best = fit.improve(&self.rounds, None, watch)?;
        let moves = 0..Move::Ability(self.abilities.len()).index();
        let mut found = Vec::from_iter(moves.map(|place| self.liking(place)));
        for (cue, figure) in Cue::ALL.into_iter().zip(FIRST_CUE..) {
            let mut without = fit;
            without.0[figure] = 0.0;
            let gain = best - without.improve(&self.rounds, Some(figure), watch)?;
            found.push(((2.0 * gain).max(0.0).sqrt(), reaction(cue, libm::exp(fit.0[figure]))));
        }
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        let tendencies = found.into_iter().filter(|_| rounds >= Dossier::LEAST_ROUNDS).filter_map(
            |(deviations, what)| Some(Tendency { what, certainty: Certainty::of(deviations)? }),
        );
        let uses: [usize; MOVES + 1] = std::array::from_fn(|place| self.uses(place));
        let is_thrifty =
            |it: &&Observed| it.passed_over().indices().any(|index| uses[it.places[index]] > 0);
        Ok(Dossier {
            rounds,
            habits: self.habits(&fit),
            tendencies: tendencies.collect(),
            shares: std::array::from_fn(|place| uses[place] as f64 / rounds.max(1) as f64),
            thrifty_rounds: self.rounds.iter().filter(is_thrifty).count(),
        })
    }

    fn uses(&self, place: usize) -> usize {
        self.rounds.iter().filter(|round| round.has(round.plan, place)).count()
    }

    /// How far its use of a move is from that of a fighter with no habits, and that in words.
    fn liking(&self, place: usize) -> (f64, Message) {
        let by_chance = |it: &Observed| {
            (0..MOVES)
                .filter(|&index| it.places[index] == place)
                .map(|index| it.by_chance[index])
                .sum::<f64>()
        };
        let (uses, rounds) = (self.uses(place), self.rounds.len());
        let expected = self.rounds.iter().map(by_chance).sum::<f64>() / rounds as f64;
        let share = uses as f64 / rounds as f64;
        // The G-test. A move that the sheet can never afford tells of no habit.
        let surprise = |seen: f64, due: f64| {
            if seen > 0.0 && due > 1e-9 { seen * libm::log(seen / due) } else { 0.0 }
        };
        let test = 2.0
            * rounds as f64
            * (surprise(share, expected) + surprise(1.0 - share, 1.0 - expected));
        let action = match Move::at(place) {
            Move::Strike(zone) => msg!("tendency-strikes", zone = term(zone)),
            Move::Block(zone) => msg!("tendency-blocks", zone = term(zone)),
            Move::Ability(slot) => msg!("tendency-uses", name = &self.abilities[slot]),
        };
        let percent = |share: f64| chance(round_to_hundredths(share));
        let what = msg!(
            "tendency-move",
            action,
            often = share > expected,
            uses,
            rounds,
            share = percent(share),
            expected = percent(expected)
        );
        (test.max(0.0).sqrt(), what)
    }

    fn habits(&self, fit: &Fit) -> Habits {
        // Any weight above 0 would make it fill spare OD with a move that it passes over.
        let is_shunned = |place: usize| {
            let passed_over =
                self.rounds.iter().filter(|it| it.has(it.passed_over(), place)).count();
            self.rounds.len() >= Dossier::LEAST_ROUNDS && passed_over >= 2 && self.uses(place) == 0
        };
        let figure =
            |place: usize| round_to_hundredths(libm::exp(fit.0[place])).clamp(0.01, HEAVIEST);
        let weight =
            |action: Move| if is_shunned(action.index()) { 0.0 } else { figure(action.index()) };
        let named = |(slot, name): (usize, &_)| AbilityWeight {
            name: Clone::clone(name),
            weight: weight(Move::Ability(slot)),
        };
        let [after_landing, after_blocked, after_hurt, after_blocking] =
            std::array::from_fn(|cue| figure(FIRST_CUE + cue));
        Habits {
            strikes: ByZone(Zone::ALL.map(|zone| weight(Move::Strike(zone)))),
            blocks: ByZone(Zone::ALL.map(|zone| weight(Move::Block(zone)))),
            abilities: 1.0,
            by_ability: self.abilities.iter().enumerate().map(named).collect(),
            after_landing,
            after_blocked,
            after_hurt,
            after_blocking,
        }
    }
}

fn reaction(cue: Cue, factor: f64) -> Message {
    let (id, times) = (<&str>::from(cue), (10.0 * factor.max(1.0 / factor)).round() / 10.0);
    msg!("tendency-reaction", cue = id, more = factor > 1.0, times)
}
