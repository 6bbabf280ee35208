//! How keys are spelt, on either layout.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const NAMED: [(&str, KeyCode); 16] = [
    ("space", KeyCode::Char(' ')),
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("shift+tab", KeyCode::BackTab),
    ("backspace", KeyCode::Backspace),
    ("↑", KeyCode::Up),
    ("↓", KeyCode::Down),
    ("←", KeyCode::Left),
    ("→", KeyCode::Right),
    ("pgup", KeyCode::PageUp),
    ("pgdn", KeyCode::PageDown),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("ins", KeyCode::Insert),
    ("del", KeyCode::Delete),
];

/// A key as the table spells it.
pub fn name_of(key: KeyEvent) -> Option<String> {
    let named = NAMED.iter().find(|(_, code)| *code == key.code).map(|(name, _)| *name);
    let is_arrow = matches!(key.code, KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right);
    match key.code {
        KeyCode::Char(c) if key.modifiers == KeyModifiers::CONTROL => {
            Some(format!("^{}", qwerty(c).to_ascii_uppercase()))
        }
        KeyCode::Char(c) if is_chord(key) || is_alt_gr(key) && c.is_alphabetic() => None,
        _ if key.modifiers == KeyModifiers::ALT => None,
        _ if is_arrow && key.modifiers == KeyModifiers::SHIFT => Some(format!("shift+{}", named?)),
        KeyCode::F(number) => Some(format!("F{number}")),
        KeyCode::Char(c) if named.is_none() => Some(qwerty(c).into()),
        _ => named.map(String::from),
    }
}

/// Windows reports AltGr as Ctrl+Alt. It never types a space or a plain Latin letter.
pub fn is_alt_gr(key: KeyEvent) -> bool {
    key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL | KeyModifiers::ALT
        && key.code.as_char().is_some_and(|c| c != ' ' && !c.is_ascii_alphabetic())
}

/// Whether a character's key was pressed with a modifier that keeps it from being typed.
pub fn is_chord(key: KeyEvent) -> bool {
    !(key.modifiers - KeyModifiers::SHIFT).is_empty() && !is_alt_gr(key)
}

/// The key that the table spells this way.
pub fn parse_key(name: &str) -> Option<KeyEvent> {
    if let Some((_, code)) = NAMED.iter().find(|(known, _)| *known == name) {
        return Some((*code).into());
    }
    if let Some(key) = name.strip_prefix("shift+").and_then(parse_key) {
        return Some(KeyEvent::new(key.code, KeyModifiers::SHIFT));
    }
    match Vec::from_iter(name.chars())[..] {
        [c] => Some(KeyCode::Char(c).into()),
        ['^', c] => {
            Some(KeyEvent::new(KeyCode::Char(c.to_ascii_lowercase()), KeyModifiers::CONTROL))
        }
        _ => Some(KeyCode::F(name.strip_prefix('F')?.parse().ok()?).into()),
    }
}

/// The Latin character on the key that types `c` on a Russian layout.
fn qwerty(c: char) -> char {
    const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбюЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ,.";
    const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>?/";
    RUSSIAN
        .chars()
        .zip(LATIN.chars())
        .find(|(russian, _)| *russian == c)
        .map_or(c, |(_, latin)| latin)
}
