//! What every ruleset stands on: dice, traces, the fight's state machine and its timeline.

mod arithmetic;
mod dice;
mod equilibrium;
mod fight;
mod forcing;
mod formula;
mod message;
mod outcomes;
mod playback;
mod pool;
mod ruleset;
mod side;
mod table;
mod timeline;
mod trace;

pub use arithmetic::{round, round_to_hundredths};
pub use dice::{Check, Dice, Key, Purpose, Seeded};
pub use equilibrium::{ZeroSum, equilibrium};
pub use fight::{Fight, Outcome, Point};
pub use forcing::{Faces, Fall, Forced, Roll, RollId};
pub use formula::{Bar, Formula, Illustration, Inputs, Picture, Unit};
pub use message::{Arg, Message, chance, list, term};
pub(crate) use message::{args, msg};
pub use outcomes::Every;
pub use playback::{Entry, Halt, Playback, Tally};
pub use pool::Pool;
pub use ruleset::{Critique, Figure, Flow, Gauge, Race, Ruleset, Shortcut, Status, Vitals};
pub use side::{BySide, Side};
pub use table::Table;
pub use timeline::{Moment, Script, Timeline};
pub(crate) use trace::explain;
pub use trace::{Blow, Detail, Event, Mark, Recorder, Silent, Step, Tone, Trace};
