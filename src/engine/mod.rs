//! What every ruleset stands on: dice, traces, the fight's state machine and its timeline.

mod arithmetic;
mod best_plans;
mod dice;
mod equilibrium;

mod flow;
mod forcing;
mod formula;
mod kept_dice;
mod memo;
mod outcomes;
mod pairs;
mod playback;
mod recorder;
mod rounds;
mod ruleset;
mod scene;
mod simulator;
mod status;
mod table;
mod timeline;
mod trace;
mod watch;

pub use arithmetic::{round, round_to_hundredths, without_overshoot};
pub use best_plans::{AdvisedPlan, BestPlans};
pub use dice::{Check, Dice, Purpose, RollKey, SeededDice};
pub use equilibrium::{Equilibrium, ZeroSum, equilibrium, equilibrium_from};
pub use flow::{Fates, FightState, Flow, Outcome, Point};
pub use forcing::{Faces, Forced, Roll, RollId, RollValue};
pub use formula::{Bar, Formula, Inputs, Picture, Unit};
pub use memo::Memo;
pub use outcomes::EveryOutcome;
pub use pairs::Pairs;
pub use playback::{Halt, LogEntry, Playback, Tally};
pub use recorder::{Detail, Recorder};
pub use ruleset::{Description, Entrants, Labelled, Ruleset, Wrapper};
pub use scene::{CheckMade, DamageStage, Scene, StageRole};
pub use simulator::{Aimed, Critique, PlayedStep, Race, Shortcut, Simulator, TARGET};
pub use status::{Figure, Pool, Status, Vitals};
pub use table::ChanceTable;
pub use timeline::{Script, Timeline};
pub use trace::{Blow, EnergyDrain, Event, Silent, Step, Summary, Tone, Trace};
pub(crate) use trace::{explain, tell, work};
pub use watch::{NoAnswer, Stopped, Watch};
