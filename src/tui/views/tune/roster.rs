//! The roster tool: choosing who takes part, and then their standings.

use std::sync::Arc;

use strum::VariantArray;

use super::entrants::{Choice, Entrant, Group, InHand, MOST_UNASKED, entrants};
use super::tools::FIGHTS;
use crate::actor::BySide;
use crate::engine::NoAnswer;
use crate::games::{Matchup, Part};
use crate::store::Library;
use crate::tui::canvas::Pane;
use crate::tui::context::ViewContext;
use crate::tui::effects::Effects;
use crate::tui::keys::{KeyAction, Offer};
use crate::tune::{Evaluator, Method, Roster, SEED, roster_in_stages};
use crate::workers::{AnyTask, Job, Priority, Task};

pub const ROSTER_ROWS: Pane = Pane("roster");
/// Its height is how many of the opponents' columns were in view.
pub const ROSTER_COLUMNS: Pane = Pane("roster columns");

/// A row of the list to choose from.
#[derive(Clone, Copy, PartialEq)]
pub enum ChoiceRow {
    Group(Group),
    /// By its place among all.
    Entrant(usize),
}

pub struct RosterTool {
    listing: Task<InHand, Vec<Entrant>>,
    pub standings: Task<(Matchup, Arc<[Entrant]>), Roster>,
    /// Everyone who could take part, and whether each does.
    pub all: Vec<Entrant>,
    pub takes_part: Vec<bool>,
    chosen: Arc<[Entrant]>,
    choice: Choice,
    /// Those for whom the user last started a roster.
    started: Arc<[Entrant]>,
    wants_to_choose: bool,
    pub row: usize,
    /// The first of the opponents in view.
    pub column: usize,
}

impl Default for RosterTool {
    fn default() -> RosterTool {
        RosterTool {
            listing: Task::new(Priority::Long),
            standings: Task::new(Priority::Long),
            all: Vec::new(),
            takes_part: Vec::new(),
            chosen: Arc::default(),
            choice: Choice::default(),
            started: Arc::default(),
            wants_to_choose: false,
            row: 0,
            column: 0,
        }
    }
}

fn play(
    matchup: &Matchup,
    chosen: &[Entrant],
    library: &Library,
    job: &Job<Roster>,
) -> Result<(), NoAnswer> {
    let load = |entrant: &Entrant| {
        job.watch.go_on()?;
        entrant.load(&matchup.sides, library)
    };
    let fighters = chosen.iter().map(load).collect::<Result<Vec<_>, NoAnswer>>()?;
    let evaluator =
        Evaluator { method: Method::Best, seed: SEED, fights: FIGHTS, watch: &job.watch };
    let post = |roster| job.post(roster);
    roster_in_stages(&Vec::from_iter(&fighters), &matchup.rules, evaluator, post).map(post)
}

impl RosterTool {
    pub fn is_choosing(&self) -> bool {
        let may_start =
            (2..=MOST_UNASKED).contains(&self.chosen.len()) || self.chosen == self.started;
        !self.all.is_empty() && (self.wants_to_choose || !may_start || self.chosen.is_empty())
    }

    pub fn members(&self, group: Group) -> impl Iterator<Item = usize> + Clone {
        (0..self.all.len()).filter(move |&index| self.all[index].group() == group)
    }

    /// The groups come first, so that a long list does not hide one.
    pub fn choice_rows(&self) -> Vec<ChoiceRow> {
        let groups = Group::VARIANTS.iter().filter(|&&group| self.members(group).next().is_some());
        let entrants = (0..self.all.len()).map(ChoiceRow::Entrant);
        groups.copied().map(ChoiceRow::Group).chain(entrants).collect()
    }

    /// Finds out who could take part.
    pub fn ask_entrants(&mut self, ViewContext { session, library, .. }: &ViewContext) {
        let matchup = session.matchup();
        let in_hand = BySide::from_fn(|side| {
            (matchup.sides[side].clone(), session.origin(Part::Team(side)).cloned())
        });
        if !self.listing.is_about(&in_hand) {
            let library = library.clone();
            self.listing
                .ask_once(in_hand.clone(), move |watch| Ok(entrants(&in_hand, &library, watch)?));
            self.all.clear();
            self.row = 0;
        }
        if let Some(all) = self.listing.take_answer() {
            self.all = all;
            self.take_choice();
        }
    }

    pub fn ask_tasks(&mut self, context @ ViewContext { session, library, .. }: &ViewContext) {
        self.ask_entrants(context);
        let question = (session.matchup().clone(), self.chosen.clone());
        if self.all.is_empty() || self.is_choosing() {
            self.standings.shelve();
        } else if !self.standings.is_about(&question) {
            let ((matchup, chosen), library) = (question.clone(), library.clone());
            self.column = 0;
            self.standings.ask(question, move |job| play(&matchup, &chosen, &library, job));
        }
    }

    pub fn tasks(&mut self) -> [&mut dyn AnyTask; 2] {
        [&mut self.listing, &mut self.standings]
    }

    /// Fighters may be saved before it is next shown.
    pub fn hide(&mut self) {
        self.listing.forget();
        self.standings.shelve();
    }

    fn take_choice(&mut self) {
        self.takes_part = self.choice.among(&self.all);
        let chosen = self.all.iter().zip(&self.takes_part).filter(|(_, takes_part)| **takes_part);
        self.chosen = chosen.map(|(entrant, _)| entrant.clone()).collect();
    }

    pub fn set_taking_part(&mut self, entrant: &Entrant, takes_part: bool) {
        self.choice.set(entrant, takes_part);
        self.take_choice();
    }

    /// Puts them all in, unless they all are.
    fn toggle(&mut self, entrants: Vec<usize>) {
        let takes_part = !entrants.iter().all(|&index| self.takes_part[index]);
        self.choose(entrants, takes_part);
    }

    fn choose(&mut self, entrants: impl IntoIterator<Item = usize>, takes_part: bool) {
        entrants.into_iter().for_each(|index| self.choice.set(&self.all[index], takes_part));
        self.wants_to_choose = true;
        self.take_choice();
    }

    pub fn go_to(&mut self, entrant: usize) {
        let rows = self.choice_rows();
        self.row = rows.iter().position(|&row| row == ChoiceRow::Entrant(entrant)).unwrap_or(0);
    }

    pub fn update(&mut self, action: KeyAction, context: &ViewContext) -> Effects {
        let page = context.painted.height_of(ROSTER_ROWS);
        if !self.is_choosing() {
            let count = self.chosen.len();
            let last = count.saturating_sub(context.painted.height_of(ROSTER_COLUMNS));
            if let Some(by) = action.nudge() {
                self.column = self.column.saturating_add_signed(by as isize).min(last);
            }
            self.row = action.moved(self.row, count, page).unwrap_or(self.row);
            if action == KeyAction::Mark {
                (self.wants_to_choose, self.row) = (true, 0);
            }
            return Effects::none();
        }
        let rows = self.choice_rows();
        match (action, rows.get(self.row)) {
            (KeyAction::Mark, Some(&ChoiceRow::Group(group))) => {
                self.toggle(self.members(group).collect())
            }
            (KeyAction::Mark, Some(&ChoiceRow::Entrant(index))) => self.toggle(vec![index]),
            (KeyAction::ClearPlan, _) => self.choose(0..self.all.len(), false),
            (KeyAction::Activate, _) => {
                if let Err(problem) = Roster::check_size(self.chosen.len()) {
                    return Effects::error(context.voice.say(&problem));
                }
                (self.started, self.wants_to_choose, self.row) = (self.chosen.clone(), false, 0);
            }
            _ => self.row = action.moved(self.row, rows.len(), page).unwrap_or(self.row),
        }
        Effects::none()
    }

    pub fn offers(&self) -> Vec<Offer> {
        if !self.is_choosing() {
            return vec![(KeyAction::Mark, "offer-entrants"), (KeyAction::Right, "offer-scroll")];
        }
        vec![
            (KeyAction::Activate, "offer-start-roster"),
            (KeyAction::Mark, "offer-in-or-out"),
            (KeyAction::ClearPlan, "offer-nobody"),
            (KeyAction::Find, "offer-find"),
        ]
    }
}
