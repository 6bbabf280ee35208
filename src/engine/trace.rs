//! Where rule code reports what happened, and its working.

use super::{DamageStage, Scene};
use crate::actor::Actor;
use crate::formula::{Failure, Working};
use crate::message::{Arg, Message, Source, args, msg};

/// One line of a calculation.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub rule: Message,
    pub result: Arg,
    pub source: Source,
    /// If it is the use of a declared formula.
    pub working: Option<Working>,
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
    pub fn new(rule: Message, result: Arg, source: Source) -> Step {
        let (working, heading, formula, ends_part) = (None, None, None, None);
        Step { rule, result, source, working, heading, formula, ends_part, is_forced: false }
    }

    /// The formula's inputs join the rule's operands. Without a `source`, it has the formula's.
    pub fn of_formula(working: Working, mut rule: Message, source: Option<Source>) -> Step {
        for (name, operand) in working.operands().chain(args!(exact = working.exact())) {
            if rule.args.iter().all(|(given, _)| *given != name) {
                rule.args.push((name, operand));
            }
        }
        let built_in = source.unwrap_or(working.formula.source);
        let source = if working.is_own() { Source::Yours } else { built_in };
        let step = Step::new(rule, working.result(), source);
        Step { working: Some(working), ..step }
    }

    /// Ends a calculation that a formula of the user's own has cut short.
    pub fn of_failure(failure: Failure) -> Step {
        let rule = msg!("step-no-value", failure = Message::from(failure));
        Step::new(rule, Arg::Flag(false), Source::Yours)
    }

    /// Whether it is the same rule, with the same result.
    pub fn repeats(&self, other: &Step) -> bool {
        let numbers = self.result.number().zip(other.result.number());
        let formula = |step: &Step| step.working.as_ref().map(|working| working.formula);
        let is_same_formula = formula(self).is_some() && formula(self) == formula(other);
        (self.rule.id == other.rule.id || is_same_formula)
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
    pub energy: EnergyDrain,
}

/// What an attack costs in energy, where the rules have any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EnergyDrain {
    /// By the attacker.
    pub spent: i32,
    /// From the target.
    pub taken: i32,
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

    /// Gives the last event the steps that came after it, and led to no other.
    fn close(&mut self) {}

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

    /// As [`Trace::show`], for a `working` with formulas in it. One that fails here has no say in
    /// the fight, so the failure is only shown.
    #[inline]
    fn try_show(&mut self, working: impl FnOnce(&mut Self) -> Result<(), Failure>) {
        if self.explains()
            && let Err(failure) = working(self)
        {
            self.step(|| Step::of_failure(failure));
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
            let rule = $crate::message::msg!($id $(, $name $(= $value)?)*);
            $crate::engine::Step::new(rule, $result.into(), $source)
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

/// Reports the use of a declared formula as a step, and gives its value:
/// `tell!(t, rules.force(power, swing)? => "step-force", weapon)`.
///
/// `; as House` overrides the formula's source, `; aside factor` adds the working of an input, and
/// `; if factor != 1.0` hides a step that says nothing. A formula of the user's own is always
/// shown, even one that is given no step.
macro_rules! tell {
    ($trace:expr, $worked:expr) => {{
        let worked = $worked;
        $crate::engine::tell!($trace, worked => "step-formula", title = worked.working().formula.title(); if false)
    }};
    ($trace:expr, $worked:expr => $id:expr $(, $name:ident $(= $value:expr)?)*
        $(; as $source:expr)? $(; aside $aside:expr)? $(; if $shown:expr)?) => {{
        let worked = $worked;
        if $crate::engine::Trace::explains(&*$trace)
            $(&& [$shown, worked.is_own()].contains(&true))?
        {
            $trace.step(|| {
                #[allow(unused_imports)]
                use $crate::message::Source::*;
                let working = worked.working()$(.with_aside($aside.working()))?;
                let rule = $crate::message::msg!($id $(, $name $(= $value)?)*);
                $crate::engine::Step::of_formula(working, rule, None$(.or(Some($source)))?)
            });
        }
        worked.value
    }};
}

pub(crate) use {explain, tell, work};
