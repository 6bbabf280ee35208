//! Compiles a list of steps.

use super::context::{Compiler, Local, Place};
use super::expressions::Gives;
use super::names::{admit, label_of};
use crate::expression::Expression;
use crate::form::Path;
use crate::message::{Message, msg};
use crate::rules::game_file::limits::{LOGGED_WORK, MOST_REPEATS, STEP_WORK};
use crate::rules::game_file::program::{Quantity, Script, Slot, Step, Whose};
use crate::rules::game_file::written;

fn strikes(steps: &[Step]) -> bool {
    steps.iter().any(|step| match step {
        Step::Damage { .. } | Step::Miss { .. } => true,
        Step::Check { branches, .. } | Step::If { branches, .. } => {
            branches.iter().any(|it| strikes(it))
        }
        Step::Repeat { steps, .. } => strikes(steps),
        _ => false,
    })
}

impl Compiler<'_> {
    pub fn script(&mut self, path: &Path, steps: &[written::Step], place: Place) -> Script {
        self.place = place;
        let steps = self.steps(path, steps);
        Script { label: self.place.owner.1.clone(), strikes: strikes(&steps), steps }
    }

    fn steps(&mut self, path: &Path, steps: &[written::Step]) -> Vec<Step> {
        steps
            .iter()
            .enumerate()
            .filter_map(|(index, step)| self.step(&path.join(index), step))
            .collect()
    }

    /// Nothing, after some faults.
    fn step(&mut self, path: &Path, step: &written::Step) -> Option<Step> {
        use written::Step as Written;
        let is_silent = matches!(
            step,
            Written::Let { .. }
                | Written::Roll { .. }
                | Written::Check { .. }
                | Written::If { .. }
                | Written::Repeat { .. }
        );
        self.add_work(if is_silent { STEP_WORK } else { LOGGED_WORK });
        let number =
            |it: &mut Self, key: &str, text: &str| it.calc(&path.join(key), text, Gives::Number);
        Some(match step {
            Written::Let { name, label, is } => {
                let is = number(self, "is", is);
                let fixed = if let Expression::Name(Slot::Fixed(place)) = is.quick {
                    Some(place)
                } else {
                    None
                };
                let (cell, label) = self.set(path, name, label_of(name, label.as_ref()), fixed);
                Step::Let { cell, label, is }
            }
            Written::Roll { name, label, dice, sides } => {
                let (mut size, key) = (
                    [number(self, "dice", dice), number(self, "sides", sides)],
                    self.new_name(path, name, false),
                );
                let mut rolls = Vec::from_iter(size.iter_mut().flat_map(|it| it.rolls.drain(..)));
                let roll = self
                    .new_roll(size, label_of(name, label.as_ref()), &key)
                    .map_err(|it| self.complain(path, it))
                    .ok()?;
                self.place.locals.insert(
                    key,
                    Local { slot: Slot::Sum { cell: self.rolls[roll].cell, roll }, fixed: None },
                );
                rolls.push(roll);
                Step::Roll(rolls)
            }
            Written::Check { label, percent, branches } => {
                let percent = self.calc(&path.join("percent"), percent, Gives::Percent);
                let label =
                    label.as_ref().map_or_else(|| msg!("game-check"), |it| Message::literal(it));
                Step::Check {
                    purpose: self.new_purpose(label.clone()),
                    label,
                    percent,
                    branches: self.branches(path, branches),
                }
            }
            Written::If { when, branches } => Step::If {
                when: self.calc(&path.join("when"), when, Gives::Truth),
                branches: self.branches(path, branches),
            },
            Written::Repeat { times, steps } => self.repeat(path, times, steps),
            Written::Damage(amount) | Written::Critical(amount) => Step::Damage {
                amount: self.calc(path, amount, Gives::Amount),
                is_critical: matches!(step, Written::Critical(_)),
            },
            Written::Miss | Written::Blocked => {
                Step::Miss { is_blocked: matches!(step, Written::Blocked) }
            }
            Written::Gain { pool, by } | Written::Lose { pool, by } => {
                let (whose, pool) = self.owned(&path.join("pool"), pool, "pool", Quantity::pool);
                let is_gain = matches!(step, Written::Gain { .. });
                self.may_rise.extend(is_gain.then_some(Quantity::Pool(pool)));
                Step::Change {
                    whose,
                    pool,
                    by: self.calc(&path.join("by"), by, Gives::Amount),
                    is_gain,
                }
            }
            Written::Add { effect, turns, stacks } => {
                let (whose, effect) =
                    self.owned(&path.join("effect"), effect, "effect", Quantity::effect);
                self.may_rise.push(Quantity::Stacks(effect));
                Step::Add {
                    whose,
                    effect,
                    turns: turns.as_ref().map(|it| number(self, "turns", it)),
                    stacks: self.calc(&path.join("stacks"), stacks, Gives::Amount),
                }
            }
            Written::Remove { effect, stacks } => {
                let (whose, effect) =
                    self.owned(&path.join("effect"), effect, "effect", Quantity::effect);
                Step::Remove {
                    whose,
                    effect,
                    stacks: stacks.as_ref().map(|it| number(self, "stacks", it)),
                }
            }
        })
    }

    /// A pool or an effect, of either fighter.
    fn owned(
        &mut self,
        path: &Path,
        name: &str,
        kind: &str,
        pick: fn(Quantity) -> Option<usize>,
    ) -> (Whose, usize) {
        let name = name.trim().to_lowercase();
        match self.whose(&name) {
            Ok((whose, own)) => (whose, self.find(path, own, kind, pick)),
            Err(message) => {
                self.complain(path, message);
                (Whose::Own, 0)
            }
        }
    }

    /// Only a `Let` may set again what a `Let` has set.
    fn new_name(&mut self, path: &Path, name: &str, is_let: bool) -> String {
        let name = name.trim().to_lowercase();
        let is_taken = self
            .place
            .locals
            .get(&name)
            .is_some_and(|it| !is_let || matches!(it.slot, Slot::Sum { .. }));
        if let Err(message) = admit(&name, is_taken || self.quantities.contains_key(&name)) {
            self.complain(&path.join("name"), message);
        }
        name
    }

    /// Gives the name's cell, and the place of its label.
    fn set(
        &mut self,
        path: &Path,
        name: &str,
        label: Message,
        fixed: Option<usize>,
    ) -> (usize, usize) {
        let name = self.new_name(path, name, true);
        let cell = self
            .place
            .cells
            .iter()
            .position(|it| *it == name)
            .unwrap_or_else(|| self.place.new_cell(&name));
        let label = self.local_labels.iter().position(|it| *it == label).unwrap_or_else(|| {
            self.local_labels.push(label);
            self.local_labels.len() - 1
        });
        self.place.locals.insert(name, Local { slot: Slot::Local { cell, label }, fixed });
        (cell, label)
    }

    /// Afterwards, only the names that both branches leave set can be read.
    fn branches(
        &mut self,
        path: &Path,
        written::Branches { then, otherwise }: &written::Branches,
    ) -> [Vec<Step>; 2] {
        let before = self.place.locals.clone();
        let (then, then_work) = self.weighed(|it| it.steps(&path.join("then"), then));
        let after_then = std::mem::replace(&mut self.place.locals, before);
        let (otherwise, other_work) = self.weighed(|it| it.steps(&path.join("else"), otherwise));
        self.add_work(then_work.max(other_work));
        self.place.locals.retain(|name, local| {
            after_then.get(name).is_some_and(|other| {
                local.fixed = local.fixed.filter(|_| local.fixed == other.fixed);
                matches!((&local.slot, &other.slot), (Slot::Local { .. }, Slot::Local { .. }))
                    || local.slot == other.slot
            })
        });
        [then, otherwise]
    }

    fn repeat(&mut self, path: &Path, times: &str, steps: &[written::Step]) -> Step {
        let times = self.calc(&path.join("times"), times, Gives::Number);
        let most = times.as_number().map_or(MOST_REPEATS, |it| it.ceil() as usize);
        if most > MOST_REPEATS {
            self.complain(&path.join("times"), msg!("problem-game-repeats", most = MOST_REPEATS));
        }
        // Any pass may set a name again.
        self.place.locals.values_mut().for_each(|local| local.fixed = None);
        let before = self.place.locals.clone();
        let (steps, work) = self.weighed(|it| it.steps(&path.join("steps"), steps));
        self.add_work(work.saturating_add(STEP_WORK).saturating_mul(most.min(MOST_REPEATS)));
        self.place.locals = before;
        Step::Repeat { times, steps }
    }
}
