//! How one actor stands.

use super::{Recorder, Step};
use crate::actor::{ByActor, Side};
use crate::formula::Failure;
use crate::message::{Id, Message, msg};

/// Something that an actor has so much of, and that is shown as a bar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    /// As the ruleset's description lists it.
    pub name: Id,
    pub now: i32,
    pub max: i32,
}

impl Pool {
    pub fn share(&self) -> f64 {
        f64::from(self.now) / f64::from(self.max.max(1))
    }
}

/// An actor's pools. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vitals(pub Vec<Pool>);

impl Vitals {
    /// The first pool: the one that damage comes out of.
    pub fn life(&self) -> &Pool {
        &self.0[0]
    }

    pub fn named(&self, name: &str) -> Option<&Pool> {
        self.0.iter().find(|pool| pool.name == name)
    }
}

impl ByActor<Vitals> {
    /// All that a side's members have left.
    pub fn life_of(&self, side: Side) -> i32 {
        self.side(side).iter().map(|it| it.life().now).sum()
    }
}

/// What a panel says of a fighter, beyond the bars.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    /// Who decides when no person does.
    pub tactic: Message,
    pub figures: Vec<Figure>,
    /// Passing states, such as being off balance.
    pub conditions: Vec<Message>,
}

/// A derived figure and its working.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub message: Message,
    pub steps: Vec<Step>,
    /// Whether the panel always shows it, or only on being asked to explain.
    pub headline: bool,
}

impl Figure {
    /// If a formula of the user's own fails, the figure says so.
    pub fn headline(work: impl FnOnce(&mut Recorder) -> Result<Message, Failure>) -> Figure {
        let (message, mut steps) = Recorder::working(work);
        let message = message.unwrap_or_else(|failure| {
            steps.push(Step::of_failure(failure));
            msg!("figure-no-value")
        });
        Figure { message, steps, headline: true }
    }

    pub fn detail(work: impl FnOnce(&mut Recorder) -> Result<Message, Failure>) -> Figure {
        Figure { headline: false, ..Figure::headline(work) }
    }
}
