//! Telling what kind of file a text is.

use crate::notation::ScannedText;

/// The one that tells a game file.
pub const GAME_FIELD: &str = "actions";

/// For each kind that people open: the field that only it has, and its outer name.
const KINDS: [(&str, &str); 7] = [
    ("fighter", "Loadout"),
    ("rules", "Rules"),
    ("fight", "Replay"),
    ("steps", "Lesson"),
    ("recorded", "Record"),
    ("members", "Team"),
    (GAME_FIELD, "Game"),
];

/// The field that tells this kind of file from the others.
pub fn telling_field(document: &ScannedText<'_>) -> Option<&'static str> {
    // With that field misspelt, the outer name still tells.
    let by_name = || KINDS.into_iter().find(|&(_, name)| document.peek("") == Some(name));
    let kind = KINDS.into_iter().find(|(field, _)| document.peek(field).is_some()).or_else(by_name);
    kind.map(|(field, _)| field)
}
