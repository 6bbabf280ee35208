//! Rules and two loadouts: all that can be edited.

use std::sync::Arc;

use super::{AnySimulator, Game};
use crate::actor::{ByActor, BySide, Side};
use crate::engine::{NoAnswer, Watch};
use crate::form::{Form, Path, Problem};
use crate::message::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Loadout {
    pub game: Arc<Game>,
    pub sheet: Form,
}

impl Loadout {
    pub fn name(&self) -> &str {
        self.sheet.value["name"].as_str().unwrap_or_default()
    }

    pub fn notes(&self) -> &str {
        self.sheet.value["notes"].as_str().unwrap_or_default()
    }

    pub fn problems(&self) -> Vec<Problem> {
        [self.sheet.problems(), self.game.ruleset.fighter_problems(&self.sheet)].concat()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub game: Arc<Game>,
    pub form: Form,
}

impl Rules {
    pub fn default_for(game: &Arc<Game>) -> Rules {
        Rules { game: game.clone(), form: Form::blank(&game.settings) }
    }

    pub fn is_default(&self) -> bool {
        let fields = self.game.settings.fields();
        fields.iter().all(|field| self.form.value[field.key.as_str()] == field.default)
    }

    pub fn problems(&self) -> Vec<Problem> {
        [self.form.problems(), self.game.ruleset.settings_problems(&self.form)].concat()
    }
}

/// One of a matchup's three forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Fighter(Side),
    Rules,
}

impl Part {
    pub const ALL: [Part; 3] = [Part::Fighter(Side::A), Part::Fighter(Side::B), Part::Rules];

    /// Its place in [`Part::ALL`].
    pub fn index(self) -> usize {
        match self {
            Part::Fighter(side) => side as usize,
            Part::Rules => 2,
        }
    }

    /// The side whose score a change to this part is judged by.
    pub fn scorer(self) -> Side {
        if let Part::Fighter(side) = self { side } else { Side::A }
    }

    /// How a field's path begins.
    pub fn key(self) -> &'static str {
        match self {
            Part::Fighter(side) => side.key(),
            Part::Rules => "rules",
        }
    }

    /// Splits `a.weapons.0.power`. The file's `fighter` may stand in it, or be left out.
    pub fn locate(field: &str) -> Option<(Part, Path)> {
        let path = Path::parse(field);
        let (first, rest) = path.0.split_first()?;
        let part = Part::ALL.into_iter().find(|part| part.key().eq_ignore_ascii_case(first))?;
        let rest = match rest {
            [first, rest @ ..] if first.eq_ignore_ascii_case("fighter") => rest,
            _ => rest,
        };
        (!rest.is_empty()).then(|| (part, Path(rest.to_vec())))
    }

    /// Splits `a.weapons.0.power=30`.
    pub fn locate_change(change: &str) -> Result<(Part, Path, &str), Message> {
        let malformed = || msg!("usage-set", found = change);
        let (field, value) = change.split_once('=').ok_or_else(malformed)?;
        let (part, path) = Part::locate(field).ok_or_else(malformed)?;
        Ok((part, path, value))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Matchup {
    pub rules: Rules,
    pub sides: BySide<Loadout>,
}

impl Matchup {
    /// Without `rules`, the fighters' ruleset has its defaults.
    pub fn new(sides: BySide<Loadout>, rules: Option<Rules>) -> Result<Matchup, Message> {
        let BySide([a, b]) = &sides;
        if a.game != b.game {
            let (game_a, game_b) = (&a.game.name, &b.game.name);
            return Err(msg!("error-mixed-rulesets", a = a.name(), game_a, b = b.name(), game_b));
        }
        let rules = rules.unwrap_or_else(|| Rules::default_for(&a.game));
        if rules.game != a.game {
            return Err(msg!("error-foreign-rules", rules = &rules.game.name, game = &a.game.name));
        }
        Ok(Matchup { rules, sides })
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.rules.game
    }

    pub fn form(&self, part: Part) -> &Form {
        match part {
            Part::Fighter(side) => &self.sides[side].sheet,
            Part::Rules => &self.rules.form,
        }
    }

    pub fn form_mut(&mut self, part: Part) -> &mut Form {
        match part {
            Part::Fighter(side) => &mut self.sides[side].sheet,
            Part::Rules => &mut self.rules.form,
        }
    }

    pub fn problems(&self, part: Part) -> Vec<Problem> {
        match part {
            Part::Fighter(side) => self.sides[side].problems(),
            Part::Rules => self.rules.problems(),
        }
    }

    /// The first fault in any of the three forms.
    pub fn check(&self) -> Result<(), Problem> {
        let first = |part: Part| Some(self.problems(part).into_iter().next()?.under(part.key()));
        Part::ALL.into_iter().find_map(first).map_or(Ok(()), Err)
    }

    /// Checks all three forms, and readies the fighters.
    pub fn simulator(&self, watch: &Watch) -> Result<Arc<dyn AnySimulator>, NoAnswer> {
        self.check()?;
        let fighters = ByActor::duel(BySide::from_fn(|side| &self.sides[side].sheet));
        self.game().simulator(&self.rules.form, &fighters, watch)
    }
}
