//! From a game as it is written to its program, or else to all that is wrong with it.

mod context;
mod expressions;
mod formulas;
mod names;
mod steps;

use self::context::{Compiler, Moment, Place};
use self::expressions::Gives;
use super::limits::{LONGEST_NAME, MOST_WORK};
use super::program::{
    Action, Effect, Pool, Program, Quantity, Round, Stat, Tactic, Upkeep, Words, tag_of,
};
use super::written::{self, Aim};
use crate::form::{Path, Problem};
use crate::message::{Message, Source, msg};

/// The tactics that no file need write.
pub const RANDOM: &str = "Random";
pub const SOLVER: &str = "Solver";

/// It names files and a variant in them, and is typed on the command line.
pub fn admit_game_name(name: &str) -> Result<(), Message> {
    let is_word = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    (is_word && name.chars().count() <= LONGEST_NAME)
        .then_some(())
        .ok_or_else(|| msg!("problem-game-title", name, longest = LONGEST_NAME))
}

/// Compiles each item of a section, with its path.
fn each<'w, W, T>(key: &str, all: &'w [W], mut compile: impl FnMut(&Path, &'w W) -> T) -> Vec<T> {
    all.iter().enumerate().map(|(index, it)| compile(&Path::parse(key).join(index), it)).collect()
}

pub fn compile(game: &written::Game, source: Source) -> Result<Program, Vec<Problem>> {
    let (mut it, end) = (Compiler::new(game, source), Path::parse("end"));
    it.problems
        .extend(admit_game_name(&game.name).err().map(|message| Problem::at("name", message)));
    let stats = each("stats", &game.stats, |path, stat| it.stat(path, stat));
    let constants = each("constants", &game.constants, |path, stat| it.stat(path, stat));
    let figures = Vec::from_iter(
        game.figures.iter().enumerate().map(|(place, figure)| it.figure(place, figure)),
    );
    let called =
        game.formulas.iter().enumerate().map(|(place, formula)| it.formula(place, formula));
    let formulas = figures.iter().map(|figure| figure.formula).chain(called).collect();
    let pools = each("pools", &game.pools, |path, pool| it.pool(path, pool));
    let round = it.round();
    let upkeep = it.upkeep(
        &Path::default(),
        &game.upkeep,
        "",
        [msg!("game-turn-start"), msg!("game-turn-end")].each_ref(),
    );
    let effects = each("effects", &game.effects, |path, effect| it.effect(path, effect));
    it.place = Place::at(Moment::Choosing);
    let out_when =
        it.optional_calc(&end.join("out_when"), game.end.out_when.as_ref(), Gives::Truth);
    let tiebreak =
        it.optional_calc(&end.join("tiebreak"), game.end.tiebreak.as_ref(), Gives::Number);
    let (tactics, actions) = (it.tactics(), it.actions());
    if !it.problems.is_empty() {
        return Err(it.problems);
    }
    let Compiler { rolls, purposes, local_labels, fixed, may_rise, counts_rounds, work, .. } = it;
    Ok(Program {
        name: game.name.to_lowercase().into(),
        about: Message::literal(&game.about),
        round_limit: game.end.round_limit,
        source,
        stats,
        constants,
        figures,
        formulas,
        pools,
        round,
        upkeep,
        effects,
        actions,
        out_when,
        tiebreak,
        tactics,
        rolls,
        purposes,
        local_labels,
        fixed,
        may_rise,
        counts_rounds,
        work,
    })
}

impl Compiler<'_> {
    fn stat(&mut self, path: &Path, stat: &written::Stat) -> Stat {
        if stat.min > stat.max {
            self.complain(
                &path.join("min"),
                msg!("problem-above", found = stat.min, most = stat.max, other = "max"),
            );
        } else if let Err(message) = stat.range().admit(stat.default) {
            self.complain(&path.join("default"), message);
        }
        Stat { words: stat.words.compiled(), range: stat.range(), default: stat.default }
    }

    fn pool(&mut self, path: &Path, pool: &written::Pool) -> Pool {
        self.place = Place::at(Moment::Sheet);
        let max = self.calc(&path.join("max"), &pool.max, Gives::Number);
        self.place = Place::at(Moment::Start);
        Pool {
            words: pool.words.compiled(),
            max,
            start: self.optional_calc(&path.join("start"), pool.start.as_ref(), Gives::Number),
        }
    }

    fn round(&mut self) -> Round {
        let path = Path::parse("round");
        match &self.game.round {
            written::Round::Turns { order, each_round } => {
                self.place = Place::at(Moment::Choosing).rolling_for(".order", &msg!("game-order"));
                Round::Turns {
                    order: self.calc(&path.join("order"), order, Gives::Number),
                    each_round: *each_round,
                }
            }
            written::Round::Plans { budget } => {
                self.place = Place::at(Moment::Choosing);
                Round::Plans { budget: self.calc(&path.join("budget"), budget, Gives::Number) }
            }
            written::Round::Exchange { score, tie } => {
                self.place = Place::at(Moment::Acting)
                    .with_target(true)
                    .rolling_for(".score", &msg!("game-score"));
                let score = self.calc(&path.join("score"), score, Gives::Number);
                let place = Place::at(Moment::Exchanged)
                    .with_target(true)
                    .rolling_for(".tie", &msg!("game-tie"));
                Round::Exchange { score, tie: self.script(&path.join("tie"), tie, place) }
            }
        }
    }

    fn upkeep(
        &mut self,
        path: &Path,
        upkeep: &written::Upkeep,
        owner: &str,
        labels: [&Message; 2],
    ) -> Upkeep {
        let times = [
            ("at_turn_start", &upkeep.at_turn_start, Moment::Choosing, labels[0]),
            ("at_turn_end", &upkeep.at_turn_end, Moment::Acting, labels[1]),
        ];
        times.map(|(key, steps, moment, label)| {
            self.script(
                &path.join(key),
                steps,
                Place::at(moment).rolling_for(&format!("{owner}.{key}"), label),
            )
        })
    }

    fn effect(&mut self, path: &Path, effect: &written::Effect) -> Effect {
        let words = effect.words.compiled();
        self.place = Place::at(Moment::Start);
        let change = |(stat, by): &(String, String)| {
            let path = path.join("changes").join(stat);
            (self.find(&path, stat, "stat", Quantity::stat), self.calc(&path, by, Gives::Number))
        };
        let changes = effect.changes.iter().map(change).collect();
        let denied = each(&path.join("denies").to_string(), &effect.denies, |path, name| {
            self.find_action(path, name)
        });
        let denies = if effect.skips_turn {
            u32::MAX
        } else {
            denied.into_iter().fold(0, |bits, action| bits | 1 << action)
        };
        let upkeep = self.upkeep(path, &effect.upkeep, &words.name, [&words.label; 2]);
        Effect { words, max_stacks: effect.max_stacks, changes, denies, upkeep }
    }

    /// They come last, so that a turn with too much work can be blamed on the heaviest.
    fn actions(&mut self) -> Vec<Action> {
        let weighed = each("actions", &self.game.actions, |path, action| {
            self.weighed(|it| it.action(path, action))
        });
        let (actions, works): (Vec<_>, Vec<_>) = weighed.into_iter().unzip();
        let (heaviest, most) =
            works.iter().copied().enumerate().max_by_key(|(_, work)| *work).unwrap_or_default();
        let takes_several = matches!(self.game.round, written::Round::Plans { .. });
        let own =
            if takes_several { works.into_iter().fold(0, usize::saturating_add) } else { most };
        let path = if own > self.work {
            Path::parse("actions").join(heaviest).join("steps")
        } else {
            Path::default()
        };
        self.add_work(own);
        if self.work > MOST_WORK {
            self.complain(
                &path,
                msg!("problem-game-work", work = self.work as f64, most = MOST_WORK),
            );
        }
        actions
    }

    fn action(&mut self, path: &Path, action: &written::Action) -> Action {
        let (words, has_target) = (action.words.compiled(), action.aim != Aim::Oneself);
        self.place = Place::at(Moment::Choosing).with_target(has_target);
        let when = self.optional_calc(&path.join("when"), action.when.as_ref(), Gives::Truth);
        let cost = |(pool, amount): &(String, String)| {
            let path = path.join("costs").join(pool);
            (
                self.find(&path, pool, "pool", Quantity::pool),
                self.calc(&path, amount, Gives::Amount),
            )
        };
        let costs = action.costs.iter().map(cost).collect();
        let has_budget = matches!(self.game.round, written::Round::Plans { .. });
        if action.price.is_some() && !has_budget {
            self.complain(&path.join("price"), msg!("problem-game-no-budget"));
        }
        let price = has_budget.then(|| {
            self.calc(&path.join("price"), action.price.as_deref().unwrap_or("1"), Gives::Amount)
        });
        let moment = if matches!(self.game.round, written::Round::Exchange { .. }) {
            Moment::Exchanged
        } else {
            Moment::Acting
        };
        self.place = Place::at(Moment::Start);
        let uses = self.optional_calc(&path.join("uses"), action.uses.as_ref(), Gives::Amount);
        let cooldown =
            self.optional_calc(&path.join("cooldown"), action.cooldown.as_ref(), Gives::Amount);
        let first = self.script(
            &path.join("first"),
            &action.first,
            Place::at(moment).rolling_for(&words.name, &words.label),
        );
        let place =
            std::mem::replace(&mut self.place, Place::at(moment)).for_each_target(self.rolls.len());
        let script = self.script(&path.join("steps"), &action.steps, place.with_target(has_target));
        Action { words, aim: action.aim, when, costs, price, uses, cooldown, first, script }
    }

    fn tactics(&mut self) -> Vec<Tactic> {
        let game = self.game;
        names::section("tactics", game.tactics.iter().map(|it| &it.words), &mut self.problems);
        let (mut taken, mut most) = (vec![RANDOM.into(), SOLVER.into()], 0);
        let mut all = each("tactics", &game.tactics, |path, tactic| {
            let words = Words { name: tag_of(&tactic.words.key()), ..tactic.words.compiled() };
            if taken.contains(&words.name) {
                self.complain(
                    &path.join("name"),
                    msg!("problem-game-name-taken", name = &words.name),
                );
            }
            taken.push(words.name.clone());
            let (takes, work) = self.weighed(|it| {
                each(&path.join("takes").to_string(), &tactic.takes, |path, preference| {
                    let action = it.find_action(&path.join("action"), &preference.action);
                    it.place = Place::at(Moment::Choosing)
                        .with_target(game.actions[action].aim != Aim::Oneself);
                    (
                        action,
                        it.optional_calc(
                            &path.join("when"),
                            preference.when.as_ref(),
                            Gives::Truth,
                        ),
                    )
                })
            });
            most = work.max(most);
            Tactic { words, takes, at_random: tactic.at_random && tactic.takes.len() > 1 }
        });
        self.add_work(most);
        let words = Words {
            name: RANDOM.into(),
            label: msg!("term-Random"),
            help: Some(msg!("game-random-help")),
        };
        all.push(Tactic {
            words,
            takes: (0..game.actions.len()).map(|action| (action, None)).collect(),
            at_random: game.actions.len() > 1,
        });
        all
    }
}
