//! The Rivals view's three pages.

use super::real_fight::RealFightPage;
use super::rehearsals::RehearsalsPage;
use super::scouting::ScoutingPage;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    RealFight,
    Scouting,
    Rehearsals,
}

impl Tab {
    /// With the ids of each one's name and line of help.
    pub const ALL: [(Tab, &str, &str); 3] = [
        (Tab::RealFight, "rivals-real-fight", "rivals-hint-real-fight"),
        (Tab::Scouting, "rivals-scouting", "rivals-hint-scouting"),
        (Tab::Rehearsals, "rivals-rehearsals", "rivals-hint-rehearsals"),
    ];
}

#[derive(Default)]
pub struct RivalsView {
    pub(super) tab: Tab,
    /// By tab.
    pub(super) cursors: [usize; Tab::ALL.len()],
    pub(super) real_fight: RealFightPage,
    pub(super) scouting: ScoutingPage,
    pub(super) rehearsals: RehearsalsPage,
}

impl RivalsView {
    pub(super) fn cursor(&self) -> usize {
        self.cursors[self.tab as usize]
    }

    pub(super) fn point_at(&mut self, cursor: usize) {
        self.cursors[self.tab as usize] = cursor;
    }

    /// The saved files may change before these pages are next looked at.
    pub(super) fn forget_files(&mut self) {
        self.scouting.task.forget();
        self.rehearsals.task.forget();
    }
}
