//! A game in the making, and what the expression in hand may read.

use indexmap::IndexMap;

use super::names::{quantities, section};
use crate::engine::Purpose;
use crate::expression::Expression;
use crate::form::{Path, Problem};
use crate::message::{Id, Message, Source, msg};
use crate::rules::game_file::program::{Quantity, Roll, Slot};
use crate::rules::game_file::written;

/// How much of a fight there is for an expression to read, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Moment {
    /// Before the pools have their sizes.
    Sheet,
    /// The pools are being filled.
    Start,
    /// Plans, if there are any, are still secret.
    Choosing,
    Acting,
    /// After the scores of an exchange.
    Exchanged,
}

/// A name that a step has set.
#[derive(Clone, PartialEq)]
pub struct Local {
    pub slot: Slot,
    /// Its place among the fixed parts, while it is sure to hold one.
    pub fixed: Option<usize>,
}

/// Where the expressions in hand stand.
pub struct Place {
    pub moment: Moment,
    pub has_target: bool,
    pub may_roll: bool,
    /// What the purposes of its rolls begin with, and what they are called.
    pub owner: (String, Message),
    pub purposes: usize,
    /// The rolls before this one are made before any target is known.
    pub first_aimed_roll: usize,
    pub locals: IndexMap<String, Local>,
    /// By cell, the name that it holds. A name keeps its cell in every branch.
    pub cells: Vec<String>,
}

impl Place {
    /// With no target and no dice.
    pub fn at(moment: Moment) -> Place {
        Place {
            moment,
            has_target: false,
            may_roll: false,
            owner: (String::new(), Message::literal("")),
            purposes: 0,
            first_aimed_roll: 0,
            locals: IndexMap::new(),
            cells: Vec::new(),
        }
    }

    pub fn rolling_for(self, name: &str, label: &Message) -> Place {
        Place { may_roll: true, owner: (name.into(), label.clone()), ..self }
    }

    pub fn with_target(self, has_target: bool) -> Place {
        Place { has_target, ..self }
    }

    /// After steps that run once. A name that they set may be set again for one target after another.
    pub fn for_each_target(mut self, first_aimed_roll: usize) -> Place {
        self.locals.values_mut().for_each(|local| local.fixed = None);
        Place { first_aimed_roll, ..self }
    }

    pub fn new_cell(&mut self, name: &str) -> usize {
        self.cells.push(name.into());
        self.cells.len() - 1
    }
}

/// What is known of a figure without its fighter.
#[derive(Clone, Copy)]
pub struct FigureFacts {
    pub moment: Moment,
    pub is_fixed: bool,
    pub work: usize,
}

pub struct Compiler<'a> {
    pub game: &'a written::Game,
    pub source: Source,
    pub quantities: IndexMap<String, Quantity>,
    pub constants: Vec<String>,
    pub formulas: Vec<String>,
    pub actions: Vec<String>,
    /// Of those that have been compiled.
    pub figures: Vec<FigureFacts>,
    pub place: Place,
    pub rolls: Vec<Roll>,
    pub purposes: Vec<(Id, Message)>,
    pub local_labels: Vec<Message>,
    pub fixed: Vec<Expression<Slot>>,
    pub may_rise: Vec<Quantity>,
    pub counts_rounds: bool,
    /// The most that all which has been compiled could come to.
    pub work: usize,
    pub problems: Vec<Problem>,
}

impl<'a> Compiler<'a> {
    pub fn new(game: &'a written::Game, source: Source) -> Compiler<'a> {
        let mut problems = Vec::new();
        Compiler {
            game,
            source,
            quantities: quantities(game, &mut problems),
            constants: section(
                "constants",
                game.constants.iter().map(|it| &it.words),
                &mut problems,
            ),
            formulas: section("formulas", game.formulas.iter().map(|it| &it.words), &mut problems),
            actions: section("actions", game.actions.iter().map(|it| &it.words), &mut problems),
            figures: Vec::new(),
            place: Place::at(Moment::Sheet),
            rolls: Vec::new(),
            purposes: Vec::new(),
            local_labels: Vec::new(),
            fixed: Vec::new(),
            may_rise: Vec::new(),
            counts_rounds: game.end.tiebreak.is_some(),
            work: 0,
            problems,
        }
    }

    pub fn complain(&mut self, path: &Path, message: Message) {
        self.problems.push(Problem::new(path, message));
    }

    pub fn add_work(&mut self, work: usize) {
        self.work = self.work.saturating_add(work);
    }

    /// What `compile` gives, and its work, which is not added to the sum.
    pub fn weighed<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> (T, usize) {
        let before = std::mem::take(&mut self.work);
        let compiled = compile(self);
        (compiled, std::mem::replace(&mut self.work, before))
    }

    /// Its name counts only the rolls of its own action, so an edit elsewhere leaves it its dice.
    pub fn new_purpose(&mut self, what: Message) -> Purpose {
        self.place.purposes += 1;
        let (owner, label) = &self.place.owner;
        let purpose = Purpose::from(&*format!("{owner}.{}", self.place.purposes));
        self.purposes
            .push((purpose.name.clone(), msg!("game-purpose", owner = label.clone(), what)));
        purpose
    }

    /// The earliest at which it has a value.
    pub fn moment_of(&self, quantity: Quantity) -> Moment {
        match quantity {
            Quantity::Stat(_) => Moment::Sheet,
            Quantity::Figure(figure) => {
                self.figures.get(figure).map_or(Moment::Sheet, |it| it.moment)
            }
            Quantity::PoolMax(_) => Moment::Start,
            Quantity::Planned(_) => Moment::Acting,
            _ => Moment::Choosing,
        }
    }

    /// Whether no turn can change it.
    pub fn is_fixed(&self, quantity: Quantity) -> bool {
        match quantity {
            Quantity::Stat(stat) => {
                let (name, mut changes) = (
                    self.game.stats[stat].words.key(),
                    self.game.effects.iter().flat_map(|it| &it.changes),
                );
                changes.all(|(changed, _)| changed.to_lowercase() != name)
            }
            Quantity::Figure(figure) => self.figures.get(figure).is_some_and(|it| it.is_fixed),
            Quantity::PoolMax(_) => true,
            _ => false,
        }
    }

    /// That of reading it.
    pub fn work_of(&self, quantity: Quantity) -> usize {
        match quantity {
            Quantity::Figure(figure) => self.figures.get(figure).map_or(1, |it| it.work),
            _ => 1,
        }
    }

    /// The place of a stat, a pool or an effect, which `pick` tells from the others.
    pub fn find(
        &mut self,
        path: &Path,
        name: &str,
        kind: &str,
        pick: fn(Quantity) -> Option<usize>,
    ) -> usize {
        let name = name.trim().to_lowercase();
        let found = self.quantities.get(&name).copied();
        found.and_then(pick).unwrap_or_else(|| {
            let known = Vec::from_iter(
                self.quantities.iter().filter(|(_, it)| pick(**it).is_some()).map(|(name, _)| name),
            );
            let message = match found {
                Some(_) => {
                    msg!("problem-game-wrong-kind", name, kind, known = crate::message::list(known))
                }
                None => Problem::unknown_name(&name, &known),
            };
            self.complain(path, message);
            0
        })
    }

    pub fn find_action(&mut self, path: &Path, name: &str) -> usize {
        let name = name.trim().to_lowercase();
        self.actions.iter().position(|it| *it == name).unwrap_or_else(|| {
            self.complain(path, Problem::unknown_name(&name, &self.actions));
            0
        })
    }
}

impl Quantity {
    pub fn stat(self) -> Option<usize> {
        if let Quantity::Stat(place) = self { Some(place) } else { None }
    }

    pub fn pool(self) -> Option<usize> {
        if let Quantity::Pool(place) = self { Some(place) } else { None }
    }

    pub fn effect(self) -> Option<usize> {
        if let Quantity::Stacks(place) = self { Some(place) } else { None }
    }
}

/// How many names, numbers and signs an expression has.
pub fn size<N>(expression: &Expression<N>) -> usize {
    1 + expression.operands().iter().map(size).sum::<usize>()
}
