//! The key table, with a digit for each view.

use crossterm::event::KeyEvent;

use super::keys::{Binding, KEYS, KeyAction, Section, ViewName};

const DIGITS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

pub struct Keymap {
    pub sections: Vec<(Section, Vec<Binding>)>,
}

impl Keymap {
    /// The views take the digits in order. Any beyond them have only a tab and a palette entry.
    pub fn new(views: impl IntoIterator<Item = ViewName>) -> Keymap {
        Keymap::for_system(views, cfg!(unix))
    }

    fn for_system(views: impl IntoIterator<Item = ViewName>, can_suspend: bool) -> Keymap {
        let digits = DIGITS.iter().map(std::slice::from_ref).chain(std::iter::repeat(&[][..]));
        let views = Vec::from_iter(views.into_iter().map(KeyAction::Show).zip(digits));
        let section = |&(section, bindings): &(Section, &[Binding])| match section {
            Section::Sandbox => {
                let mut all = [&views, bindings].concat();
                all.retain(|(action, _)| can_suspend || *action != KeyAction::Suspend);
                (section, all)
            }
            _ => (section, bindings.to_vec()),
        };
        Keymap { sections: KEYS.iter().map(section).collect() }
    }

    pub fn bindings(&self) -> impl Iterator<Item = Binding> {
        self.sections.iter().flat_map(|(_, bindings)| bindings.iter().copied())
    }

    /// The one that the footer shows.
    pub fn key(&self, action: KeyAction) -> &'static str {
        action.key_among(self.bindings())
    }

    pub fn action(&self, key: KeyEvent) -> Option<KeyAction> {
        KeyAction::among(self.bindings(), key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::keyboard::parse_key;

    #[test]
    fn suspending_is_offered_only_where_the_system_has_it() {
        let action = |can_suspend| Keymap::for_system([], can_suspend).action(parse_key("^Z")?);
        assert_eq!([true, false].map(action), [Some(KeyAction::Suspend), None]);
    }

    #[test]
    fn every_key_reaches_its_own_action() {
        let keymap = Keymap::new(["first", "second"]);
        assert_eq!(keymap.key(KeyAction::Show("second")), "2");
        for (action, keys) in keymap.bindings() {
            for key in keys {
                assert_eq!(
                    parse_key(key).and_then(|key| keymap.action(key)),
                    Some(action),
                    "{key}"
                );
            }
        }
    }
}
