//! The one table behind the keys, the footer, the help and the palette.

use crossterm::event::KeyEvent;

use super::keyboard::name_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "action-")]
pub enum Action {
    Step,
    FinishRound,
    FinishFight,
    Back,
    BackRound,
    JumpHere,
    AutoPlay,
    Faster,
    Slower,
    Restart,
    NewSeed,
    TypeSeed,
    TakeSide,
    Mark,
    ClearPlan,
    Coach,
    TakeAdvice,
    WhatIf,
    SwapLines,
    Explain,
    Inspect,
    Picture,
    Drill,
    Copy,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Top,
    Bottom,
    NextPane,
    PreviousPane,
    Zoom,
    Find,
    Activate,
    Cancel,
    Raise,
    Lower,
    RaiseTen,
    LowerTen,
    Add,
    Remove,
    MoveUp,
    MoveDown,
    Undo,
    Redo,
    Open,
    Save,
    SaveAs,
    Export,
    Share,
    FightView,
    OddsView,
    TuneView,
    LabView,
    RulesView,
    ReviewView,
    LessonsView,
    Ruleset,
    Language,
    Palette,
    Help,
    Suspend,
    Quit,
}

/// A heading of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "keys-")]
pub enum Section {
    Time,
    Playing,
    Learning,
    Moving,
    Editing,
    Files,
    Sandbox,
}

type Bindings = &'static [(Action, &'static [&'static str])];

/// An action's first key is the one that the footer shows. Punctuation has F-key twins, because
/// other layouts move it.
pub const KEYS: &[(Section, Bindings)] = {
    use Action::*;
    &[
        (
            Section::Time,
            &[
                (Step, &["space"]),
                (FinishRound, &["n"]),
                (FinishFight, &["f"]),
                (Back, &["b"]),
                (BackRound, &["B"]),
                (JumpHere, &["t"]),
                (WhatIf, &["w"]),
                (SwapLines, &["W"]),
                (AutoPlay, &["g"]),
                (Faster, &["]", "F8"]),
                (Slower, &["[", "F7"]),
                (Restart, &["r"]),
                (NewSeed, &["R"]),
                (TypeSeed, &["D"]),
            ],
        ),
        (
            Section::Playing,
            &[
                (TakeSide, &["p"]),
                (Mark, &["x"]),
                (ClearPlan, &["X"]),
                (Coach, &["c"]),
                (TakeAdvice, &["C"]),
                (Explain, &["e"]),
                (Copy, &["y"]),
            ],
        ),
        (Section::Learning, &[(Inspect, &["i"]), (Picture, &["v"]), (Drill, &["T"])]),
        (
            Section::Moving,
            &[
                (Up, &["↑", "k"]),
                (Down, &["↓", "j"]),
                (Left, &["←", "h"]),
                (Right, &["→", "l"]),
                (PageUp, &["pgup"]),
                (PageDown, &["pgdn"]),
                (Top, &["home"]),
                (Bottom, &["end"]),
                (NextPane, &["tab"]),
                (PreviousPane, &["shift+tab"]),
                (Zoom, &["z"]),
                (Find, &["/", "F3"]),
                (Cancel, &["esc"]),
            ],
        ),
        (
            Section::Editing,
            &[
                (Activate, &["enter"]),
                (Raise, &["+", "="]),
                (Lower, &["-"]),
                (RaiseTen, &["L", "shift+→"]),
                (LowerTen, &["H", "shift+←"]),
                (Add, &["a", "ins"]),
                (Remove, &["d", "del"]),
                (MoveUp, &["K", "shift+↑"]),
                (MoveDown, &["J", "shift+↓"]),
                (Undo, &["u"]),
                (Redo, &["U", "^R", "^Y"]),
            ],
        ),
        (
            Section::Files,
            &[
                (Open, &["o", "^O"]),
                (Save, &["^S", "s"]),
                (SaveAs, &["S"]),
                (Export, &["E"]),
                (Share, &["Y"]),
            ],
        ),
        (
            Section::Sandbox,
            &[
                (FightView, &["1"]),
                (OddsView, &["2"]),
                (TuneView, &["3"]),
                (LabView, &["4"]),
                (RulesView, &["5"]),
                (ReviewView, &["6"]),
                (LessonsView, &["7"]),
                (Ruleset, &["m"]),
                (Language, &["^L", "F4"]),
                (Palette, &[":", "F2"]),
                (Help, &["?", "F1"]),
                (Suspend, &["^Z"]),
                (Quit, &["q", "^C"]),
            ],
        ),
    ]
};

pub fn bindings() -> impl Iterator<Item = (Action, &'static [&'static str])> {
    KEYS.iter().flat_map(|(_, bindings)| bindings.iter().copied())
}

impl Action {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn key(self) -> &'static str {
        let keys = bindings().find(|(action, _)| *action == self).map(|(_, keys)| keys);
        keys.and_then(|keys| keys.first()).copied().unwrap_or_default()
    }

    /// Where this action moves a cursor in a list, if it moves it at all.
    pub fn moved(self, cursor: usize, length: usize, page: usize) -> Option<usize> {
        let moved = match self {
            Action::Up => cursor.saturating_sub(1),
            Action::Down => cursor + 1,
            Action::PageUp => cursor.saturating_sub(page),
            Action::PageDown => cursor + page,
            Action::Top => 0,
            Action::Bottom => length,
            _ => return None,
        };
        Some(moved.min(length.saturating_sub(1)))
    }

    /// By how many steps this action moves a value, if it does.
    pub fn nudge(self) -> Option<i32> {
        match self {
            Action::Left | Action::Lower => Some(-1),
            Action::Right | Action::Raise => Some(1),
            Action::LowerTen => Some(-10),
            Action::RaiseTen => Some(10),
            _ => None,
        }
    }

    pub fn of(key: KeyEvent) -> Option<Action> {
        let name = name_of(key)?;
        bindings().find(|(_, keys)| keys.contains(&name.as_str())).map(|(action, _)| action)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::parse_key;

    #[test]
    fn every_key_reaches_its_own_action() {
        for (action, keys) in bindings() {
            for key in keys {
                assert_eq!(parse_key(key).and_then(Action::of), Some(action), "{key}");
            }
        }
    }

    #[test]
    fn a_russian_layout_works() {
        let action = |key| parse_key(key).and_then(Action::of);
        assert_eq!(
            ["й", "т", "Ж"].map(action),
            [Action::Quit, Action::FinishRound, Action::Palette].map(Some)
        );
    }
}
