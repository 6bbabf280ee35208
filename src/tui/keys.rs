//! The one table behind the keys, the footer, the help and the palette.

use crossterm::event::KeyEvent;

use super::keyboard::name_of;

/// A view goes by the name that it gives itself.
pub type ViewName = &'static str;

/// A key that the footer offers, and the id of its word.
pub type Offer = (KeyAction, &'static str);

/// What a key, or a click, asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "action-")]
pub enum KeyAction {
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
    Guesses,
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
    Swap,
    Undo,
    Redo,
    NewFighter,
    AddMember,
    CopyMember,
    Import,
    Open,
    Save,
    SaveAs,
    Export,
    Report,
    Share,
    Show(ViewName),
    Ruleset,
    Afresh,
    EarlierSandbox,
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

pub type Binding = (KeyAction, &'static [&'static str]);

/// An action's first key is the one that the footer shows. Punctuation has F-key twins, because
/// other layouts move it.
pub const KEYS: &[(Section, &[Binding])] = {
    use KeyAction::*;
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
        (
            Section::Learning,
            &[(Inspect, &["i"]), (Picture, &["v"]), (Drill, &["T"]), (Guesses, &["G"])],
        ),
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
                (Swap, &["s"]),
                (Undo, &["u"]),
                (Redo, &["U", "^R", "^Y"]),
            ],
        ),
        (
            Section::Files,
            &[
                (Open, &["o", "^O"]),
                (Save, &["^S"]),
                (SaveAs, &["S"]),
                (Export, &["E"]),
                (Report, &["P"]),
                (Share, &["Y"]),
                (NewFighter, &["N"]),
                (AddMember, &["A"]),
                (CopyMember, &["V"]),
                (Import, &["I"]),
            ],
        ),
        (
            Section::Sandbox,
            &[
                (Ruleset, &["m"]),
                (Language, &["^L", "F4"]),
                (Afresh, &["F"]),
                (EarlierSandbox, &["O"]),
                (Palette, &[":", "F2"]),
                (Help, &["?", "F1"]),
                (Suspend, &["^Z"]),
                (Quit, &["q", "^C"]),
            ],
        ),
    ]
};

fn fixed_bindings() -> impl Iterator<Item = Binding> {
    KEYS.iter().flat_map(|(_, bindings)| bindings.iter().copied())
}

impl KeyAction {
    /// Of its description in the catalog.
    pub fn id(self) -> String {
        match self {
            KeyAction::Show(view) => format!("action-{view}-view"),
            _ => <&str>::from(self).into(),
        }
    }

    /// A view's key is not here, but in the keymap.
    pub fn key(self) -> &'static str {
        self.key_among(fixed_bindings())
    }

    pub(super) fn key_among(self, mut bindings: impl Iterator<Item = Binding>) -> &'static str {
        let keys = bindings.find(|(action, _)| *action == self).map(|(_, keys)| keys);
        debug_assert!(keys.is_some(), "{self:?} is not bound");
        keys.and_then(|keys| keys.first()).copied().unwrap_or_default()
    }

    /// Where this action moves a cursor in a list, if it moves it at all.
    pub fn moved(self, cursor: usize, length: usize, page: usize) -> Option<usize> {
        let moved = match self {
            KeyAction::Up => cursor.saturating_sub(1),
            KeyAction::Down => cursor + 1,
            KeyAction::PageUp => cursor.saturating_sub(page),
            KeyAction::PageDown => cursor + page,
            KeyAction::Top => 0,
            KeyAction::Bottom => length,
            _ => return None,
        };
        Some(moved.min(length.saturating_sub(1)))
    }

    pub fn moves_cursor(self) -> bool {
        self.moved(0, 1, 1).is_some()
    }

    /// Whether it is one of the keys that edit the row of a form.
    pub fn edits(self) -> bool {
        use KeyAction::{Activate, Add, Mark, MoveDown, MoveUp, Remove, Swap};
        self.nudge().is_some()
            || matches!(self, Activate | Mark | Add | Remove | MoveUp | MoveDown | Swap)
    }

    /// By how many steps this action moves a value, if it does.
    pub fn nudge(self) -> Option<i32> {
        match self {
            KeyAction::Left | KeyAction::Lower => Some(-1),
            KeyAction::Right | KeyAction::Raise => Some(1),
            KeyAction::LowerTen => Some(-10),
            KeyAction::RaiseTen => Some(10),
            _ => None,
        }
    }

    pub fn of(key: KeyEvent) -> Option<KeyAction> {
        KeyAction::among(fixed_bindings(), key)
    }

    pub(super) fn among(
        mut bindings: impl Iterator<Item = Binding>,
        key: KeyEvent,
    ) -> Option<KeyAction> {
        let name = name_of(key)?;
        bindings.find(|(_, keys)| keys.contains(&name.as_str())).map(|(action, _)| action)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::keyboard::parse_key;

    #[test]
    fn a_russian_layout_works() {
        let action = |key| parse_key(key).and_then(KeyAction::of);
        assert_eq!(
            ["й", "т", "Ж"].map(action),
            [KeyAction::Quit, KeyAction::FinishRound, KeyAction::Palette].map(Some)
        );
    }
}
