//! Rules and two loadouts: all that can be edited.

use std::sync::Arc;

use serde_json::Value;

use super::{AnySimulator, Game};
use crate::actor::{ByActor, BySide, Side};
use crate::engine::{NoAnswer, Watch};
use crate::form::{Form, Problem};
use crate::formula::{Declared, FORMULAS, Fighters, Formulas, check_text};
use crate::message::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Loadout {
    pub game: Arc<Game>,
    pub sheet: Form,
}

impl Loadout {
    /// For a value that has been read, whose derived numbers may be stale or left out.
    pub fn from_value(game: &Arc<Game>, value: Value) -> Loadout {
        let mut sheet = Form { shape: game.sheet.clone(), value };
        sheet.derive();
        Loadout { game: game.clone(), sheet }
    }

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
        let own = self.game.ruleset.settings_problems(&self.form);
        [self.form.problems(), own, self.formula_problems(None)].concat()
    }

    pub fn formulas(&self, fighters: Fighters<'_>) -> Formulas {
        Formulas::new(&self.game.declared, &self.form, fighters)
    }

    /// The names that the formulas use and nothing has. Those of `fighters` count if there are any.
    fn formula_problems(&self, fighters: Option<Fighters<'_>>) -> Vec<Problem> {
        let problem = |formula: &&Declared| {
            let text = formula.changed_text(&self.form)?;
            let fault = check_text(formula, text, &self.form, fighters).err()?;
            Some(Problem::at(formula.name, fault.describe(text)).under(FORMULAS))
        };
        self.game.declared.iter().filter_map(problem).collect()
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

    /// How a field's path begins.
    pub fn key(self) -> &'static str {
        match self {
            Part::Fighter(side) => side.key(),
            Part::Rules => "rules",
        }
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
            Part::Rules => {
                let with = |side| self.rules.formula_problems(Some(self.fighters(side)));
                [self.rules.problems(), with(Side::A), with(Side::B)].concat()
            }
        }
    }

    /// As a formula sees them when this side is the attacker.
    pub fn fighters(&self, side: Side) -> Fighters<'_> {
        Fighters::facing(&self.sides[side].sheet, &self.sides[side.other()].sheet)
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
