//! The views, a folder for each.

mod fight;
mod lab;
mod lessons;
mod odds;
mod review;
mod rivals;
mod rules;
mod tune;

use super::keymap::Keymap;
use super::view::View;

/// In the order of their tabs, which gives each its digit.
pub const VIEWS: &[Registration] = &[
    Registration::for_each_ruleset::<fight::FightView>(),
    Registration::once::<odds::OddsView>(),
    Registration::once::<tune::TuneView>(),
    Registration::once::<lab::LabView>(),
    Registration::for_each_ruleset::<rules::RulesView>(),
    Registration::once::<review::ReviewView>(),
    Registration::once::<lessons::LessonsView>(),
    Registration::once::<rivals::RivalsView>(),
];

pub struct Registration {
    pub make: fn() -> Box<dyn View>,
    pub is_for_each_ruleset: bool,
}

impl Registration {
    const fn once<V: View + Default>() -> Registration {
        Registration { make: || Box::new(V::default()), is_for_each_ruleset: false }
    }

    /// Each session has its own, which is parked with it.
    const fn for_each_ruleset<V: View + Default>() -> Registration {
        Registration { is_for_each_ruleset: true, ..Registration::once::<V>() }
    }
}

pub fn keymap() -> Keymap {
    Keymap::new(VIEWS.iter().map(|view| (view.make)().name()))
}
