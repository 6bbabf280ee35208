//! Where rule code reports what happened, and its working.

use super::{DamageStage, Scene};
use crate::actor::Actor;
use crate::message::{Arg, Message, Source};

/// One line of a calculation.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub rule: Message,
    pub result: Arg,
    pub source: Source,
    /// Names the part of the calculation that begins here.
    pub heading: Option<Message>,
    /// The formula that this step is part of, or that came last before it, with its inputs.
    pub formula: Option<Message>,
    /// A calculation folds into parts, such as "to hit" and "damage". This is set on a part's last step.
    pub ends_part: Option<Summary>,
    /// Whether it tells of a roll that was forced. A roll's step is the first after the roll.
    pub is_forced: bool,
}

/// What a folded part of a calculation says.
#[derive(Clone, Debug, PartialEq)]
pub enum Summary {
    LastStep,
    /// Its catalog entry has a label too.
    Said(Message),
    /// The blow's way, and the damage that it came to.
    Damage(Vec<DamageStage>, i32),
}

impl Step {
    /// Whether it is the same rule, with the same result.
    pub fn repeats(&self, other: &Step) -> bool {
        let numbers = self.result.number().zip(other.result.number());
        self.rule.id == other.rule.id
            && numbers.map_or(self.result == other.result, |(a, b)| (a - b).abs() < 1e-6)
    }
}

/// What kind of news an event is, which decides its color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Note,
    Miss,
    Fumble,
    Blocked,
    Hit,
    Critical,
    Result,
}

impl Tone {
    #[inline]
    pub fn of_hit(critical: bool) -> Tone {
        if critical { Tone::Critical } else { Tone::Hit }
    }
}

/// One attack, in the terms that all rulesets share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub attacker: Actor,
    pub target: Actor,
    /// A blow's tone is `Miss`, `Fumble`, `Blocked`, `Hit` or `Critical`.
    pub tone: Tone,
    pub damage: i32,
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub actor: Option<Actor>,
    pub tone: Tone,
    pub message: Message,
    /// Present if the event is an attack.
    pub blow: Option<Blow>,
    /// The calculation. Empty unless the trace was asked to explain.
    pub steps: Vec<Step>,
    /// Likewise.
    pub scene: Option<Box<Scene>>,
}

/// Everything is passed as a closure, so that a trace which wants none of it costs nothing.
pub trait Trace {
    fn explains(&self) -> bool {
        false
    }

    /// Adds to the calculation of the next event.
    fn step(&mut self, _step: impl FnOnce() -> Step) {}

    /// Gives the next step a heading.
    fn heading(&mut self, _heading: impl FnOnce() -> Message) {}

    /// Names the formula that the next steps work, with its inputs as operands.
    fn formula(&mut self, _formula: impl FnOnce() -> Message) {}

    /// Folds the steps since the last such call into one part of the calculation.
    fn sum_up(&mut self, _summary: impl FnOnce(&Scene) -> Summary) {}

    /// Adds to the picture of the next event.
    fn scene(&mut self, _add: impl FnOnce(&mut Scene)) {}

    fn event(&mut self, _actor: Option<Actor>, _tone: Tone, _message: impl FnOnce() -> Message) {}

    fn blow(&mut self, _blow: Blow, _message: impl FnOnce() -> Message) {}

    /// Runs `work`, whose steps come between a roll and the step that tells of it.
    #[inline]
    fn apart_from_roll<V>(&mut self, work: impl FnOnce(&mut Self) -> V) -> V {
        work(self)
    }

    /// Runs `working`, which only reports, if there is anyone to report to. It lets a rule do its
    /// arithmetic first, and keep the telling apart.
    #[inline]
    fn show(&mut self, working: impl FnOnce(&mut Self)) {
        if self.explains() {
            working(self);
        }
    }

    /// A figure that `work` gave earlier. It is worked again only to explain it.
    #[inline]
    fn recall<V>(&mut self, known: V, work: impl FnOnce(&mut Self) -> V) -> V {
        if self.explains() { work(self) } else { known }
    }
}

/// The trace that compiles to nothing.
pub struct Silent;

impl Trace for Silent {}

/// Reports one step: `explain!(t, Published, "step-force", power, swing => force)`. A step that says
/// nothing in most fights takes a condition: `… => force, if swing != 1.0`.
macro_rules! explain {
    ($trace:expr, $source:expr, $id:expr $(, $name:ident $(= $value:expr)?)* => $result:expr, if $shown:expr) => {
        if $crate::engine::Trace::explains(&*$trace) && $shown {
            $crate::engine::explain!($trace, $source, $id $(, $name $(= $value)?)* => $result);
        }
    };
    ($trace:expr, $source:expr, $id:expr $(, $name:ident $(= $value:expr)?)* => $result:expr) => {
        $trace.step(|| {
            #[allow(unused_imports)]
            use $crate::message::Source::*;
            $crate::engine::Step {
                rule: $crate::message::msg!($id $(, $name $(= $value)?)*),
                result: $result.into(),
                source: $source,
                heading: None,
                formula: None,
                ends_part: None,
                is_forced: false,
            }
        })
    };
}

/// Works out a figure, reports it as a step and gives it, so that the arithmetic is written once:
/// `work!(t, round(exact) => Published, "step-rounding", exact)`.
macro_rules! work {
    ($trace:expr, $result:expr => $($step:tt)*) => {{
        let result = $result;
        $crate::engine::explain!($trace, $($step)* => result);
        result
    }};
}

pub(crate) use {explain, work};
