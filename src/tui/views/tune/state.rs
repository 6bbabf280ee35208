//! What the Tune view is asking, and where its cursors stand.

use strum::VariantArray;

use super::roster::RosterTool;
use super::study_state::Studies;
use super::tools::{ToolQuery, ToolResult};
use crate::games::{Matchup, Owner};
use crate::text::tr;
use crate::tui::canvas::Pane;
use crate::tui::context::ViewContext;
use crate::tui::effects::Effects;
use crate::tui::flows::halts::tell_of_halt;
use crate::tui::keys::KeyAction;
use crate::tune::{Axis, BalanceVerdict, Sweep, TunableField};
use crate::workers::{Priority, Task};

pub const TUNE_LIST: Pane = Pane("tune list");
pub const SWEEP_PLOT: Pane = Pane("sweep");
pub const TOOL_TABS: Pane = Pane("tools");

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "tool-")]
pub enum Tool {
    #[default]
    Sweep,
    Weights,
    Balance,
    Roster,
    Compare,
    Optimize,
    Even,
    Why,
    Files,
}

impl Tool {
    /// Whether it shows settings, and a page under them.
    pub fn has_page(self) -> bool {
        !matches!(self, Tool::Sweep | Tool::Weights | Tool::Balance | Tool::Roster)
    }
}

pub const STEPS: [u32; 5] = [1, 2, 5, 10, 20];

pub struct TuneView {
    pub(super) task: Task<(Matchup, ToolQuery), ToolResult>,
    pub(super) tool: Tool,
    pub(super) roster: RosterTool,
    pub(super) studies: Studies,
    pub(super) tunables: Vec<TunableField>,
    /// What the knobs are of.
    pub(super) knobs_of: Option<Matchup>,
    /// In `knobs`.
    pub(super) field: usize,
    /// The heat map's second field, by name.
    pub(super) pinned: Option<String>,
    /// How many times the sweep's span has been widened.
    pub(super) zoom: i32,
    /// The cursor in a sweep, as row and column. Without one, it is on the present values.
    pub(super) point: Option<(usize, usize)>,
    /// The cursor in the weights.
    pub(super) row: usize,
    /// The field that was searched for, until its weight is known.
    pub(super) sought: Option<String>,
    /// Whose fields are weighed.
    pub(super) owner: Owner,
    /// In [`STEPS`].
    pub(super) steps: usize,
    /// In twentieths, from an even fight.
    pub(super) lean: i32,
}

impl Default for TuneView {
    fn default() -> TuneView {
        TuneView {
            task: Task::new(Priority::Long),
            tool: Tool::default(),
            roster: RosterTool::default(),
            studies: Studies::default(),
            tunables: Vec::new(),
            knobs_of: None,
            field: 0,
            pinned: None,
            zoom: 0,
            point: None,
            row: 0,
            sought: None,
            owner: Owner::ALL[0],
            steps: 0,
            lean: 0,
        }
    }
}

/// The place of the value that the field has now.
pub fn present(axis: &Axis) -> usize {
    axis.values.iter().position(|&value| value == axis.tunable.start()).unwrap_or(0)
}

impl TuneView {
    pub fn query(&self) -> Option<ToolQuery> {
        let tunable = self.tunables.get(self.field)?.clone();
        let pinned =
            self.tunables.iter().find(|it| Some(it.name()) == self.pinned && **it != tunable);
        let axis = |tunable: TunableField, points| {
            let usual = Axis::usual_stride(&tunable, points);
            Axis::around(tunable, points, Axis::widened(usual, self.zoom))
        };
        Some(match (self.tool, pinned) {
            (Tool::Sweep, Some(down)) => {
                ToolQuery::Sweep(Box::new(axis(tunable, 7)), Some(Box::new(axis(down.clone(), 7))))
            }
            (Tool::Sweep, None) => ToolQuery::Sweep(Box::new(axis(tunable, 21)), None),
            (Tool::Weights, _) => ToolQuery::Weights(self.owner, STEPS[self.steps]),
            (Tool::Balance, _) => ToolQuery::Balance(tunable, f64::from(10 + self.lean) / 20.0),
            _ => return None,
        })
    }

    /// Passes over an owner with nothing to weigh.
    pub fn weigh_next_owner(&mut self, by: isize) {
        let owners = Vec::from_iter(Owner::ALL.into_iter().filter(|&it| {
            self.tunables
                .iter()
                .any(|field| field.owner.side().map_or(field.owner, Owner::Team) == it)
        }));
        let at = owners.iter().position(|&it| it == self.owner).unwrap_or(0) as isize;
        let next = (at + by).checked_rem_euclid(owners.len() as isize);
        self.owner = next.map_or(self.owner, |next| owners[next as usize]);
    }

    pub fn choose_field(&mut self, field: usize) {
        (self.field, self.zoom) = (field, 0);
    }

    pub fn sweep_cursor(&self, sweep: &Sweep) -> (usize, usize) {
        let (row, column) =
            self.point.unwrap_or((sweep.down.as_ref().map_or(0, present), present(&sweep.across)));
        (row.min(sweep.rows.len() - 1), column.min(sweep.across.values.len() - 1))
    }

    pub fn move_in_sweep(&mut self, down: isize, across: isize) {
        if let Some(ToolResult::Sweep(sweep)) = self.task.answer() {
            let (row, column) = self.sweep_cursor(sweep);
            self.point =
                Some((row.saturating_add_signed(down), column.saturating_add_signed(across)));
        }
    }

    /// As one edit, which undo takes back.
    pub fn apply_result(&self, context: &mut ViewContext) -> Effects {
        let turns = match self.task.answer() {
            Some(ToolResult::Sweep(sweep)) => {
                let (row, column) = self.sweep_cursor(sweep);
                let down = sweep.down.iter().map(|down| (&down.tunable, down.values[row]));
                down.chain([(&sweep.across.tunable, sweep.across.values[column])]).collect()
            }
            Some(ToolResult::Weights(_, weights)) => {
                Vec::from_iter(weights.get(self.row).map(|it| (&it.tunable, it.to)))
            }
            Some(ToolResult::Balance(balance)) if balance.verdict != BalanceVerdict::OutOfReach => {
                vec![(&balance.tunable, balance.best.value)]
            }
            _ => Vec::new(),
        };
        let before = context.session.matchup().clone();
        let turned = turns
            .into_iter()
            .try_fold(before.clone(), |so_far, (tunable, value)| tunable.turned(&so_far, value));
        let done = turned.and_then(|turned| context.session.change_to(turned));
        let notice = match (done, context.voice.change(&before, context.session.matchup())) {
            (Err(problem), _) => Effects::error(context.voice.say(&problem.describe())),
            (_, Some(change)) => Effects::info(tr!(
                context.voice,
                "tune-applied",
                change,
                undo = KeyAction::Undo.key()
            )),
            (_, None) => Effects::none(),
        };
        notice.and(tell_of_halt())
    }
}
