//! One ruleset, described by shapes in place of types.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{AnySimulator, Calculator};
use crate::actor::{ByActor, BySide, Targeting};
use crate::engine::{Description, Entrants, Labelled, NoAnswer, Pairs, Ruleset, Watch};
use crate::form::{Field, Form, Problem, Shape, bag_field, derived_fields, field, name, record};
use crate::formula::{Declared, FORMULAS, Fighters, Formulas};
use crate::message::{Id, Message, msg};
use crate::rules::game_file::FileRules;

pub struct Game {
    pub name: Id,
    pub tag: Id,
    /// The loadouts that the sandbox opens with.
    pub first_pair: BySide<Id>,
    /// A loadout's name and notes, its fighter's fields, and then its extra stats and derivations.
    pub sheet: Arc<Shape>,
    /// Every field has its default.
    pub settings: Arc<Shape>,
    pub order: Arc<Shape>,
    pub pools: Vec<Labelled>,
    pub purposes: Vec<Labelled>,
    /// The formulas that users can change.
    pub declared: Vec<&'static Declared>,
    /// What `calc` lists. Most are several declared formulas, one after another.
    pub formulas: Vec<Arc<Calculator>>,
    /// Tactics that a balanced roster is tried under, beside the plain ones, as `--set` takes them.
    pub trial_tactics: Vec<(Message, &'static str)>,
    /// If a file describes it.
    pub file: Option<GameFile>,
    pub(super) single_formulas: OnceLock<Vec<Arc<Calculator>>>,
    pub(super) ruleset: Box<dyn AnyRuleset>,
}

pub struct GameFile {
    pub text: Arc<str>,
    pub is_built_in: bool,
    pub rules: FileRules,
}

/// A game that is made again, from a changed file, is another game under the same name.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Game {
    /// The settings have the defaults of their fields.
    pub fn new(ruleset: impl Ruleset, first_pair: [&str; 2]) -> Game {
        let Description {
            name,
            tag,
            mut fighter,
            mut settings,
            order,
            pools,
            purposes,
            formula_sets,
            formulas,
        } = ruleset.describe();
        fighter.extend(bag_field(&tag, &fighter));
        let declared = [&Declared::in_sets(formula_sets), ruleset.own_formulas()].concat();
        settings.extend((!declared.is_empty()).then(|| formulas_field(&declared)));
        Game {
            file: None,
            trial_tactics: ruleset.trial_tactics(),
            single_formulas: OnceLock::new(),
            declared,
            name,
            first_pair: BySide(first_pair.map(Id::from)),
            sheet: record(
                tag.clone(),
                [Game::title_fields().into(), fighter, derived_fields().into()].concat(),
            )
            .into(),
            tag,
            settings: record("Settings", settings).into(),
            order: record("Order", order).into(),
            pools,
            purposes,
            formulas: formulas.into_iter().map(|it| Calculator::of(it).into()).collect(),
            ruleset: Box::new(ruleset),
        }
    }

    /// The text of a game that did not come with Tiltyard.
    pub fn own_text(&self) -> Option<&str> {
        self.file.as_ref().filter(|it| !it.is_built_in).map(|it| &*it.text)
    }

    /// A few words on what it is.
    pub fn about(&self) -> Message {
        self.file
            .as_ref()
            .map_or_else(|| msg!(format!("ruleset-{}", self.name)), |it| it.rules.about().clone())
    }

    pub fn formula(&self, name: &str) -> Option<&Arc<Calculator>> {
        self.formulas.iter().chain(self.single_formulas()).find(|formula| formula.name == name)
    }

    /// One for each declared formula, under the name `RULESET.FORMULA`.
    pub fn single_formulas(&self) -> &[Arc<Calculator>] {
        let of = |formula: &&'static Declared| Calculator::of_declared(&self.name, formula).into();
        self.single_formulas.get_or_init(|| self.declared.iter().map(of).collect())
    }

    pub fn declared_as(&self, name: &str) -> Option<&'static Declared> {
        self.declared.iter().copied().find(|formula| formula.name == name)
    }

    /// Those of a loadout that are the ruleset's own.
    pub fn fighter_fields(&self) -> &[Field] {
        let all = self.sheet.fields();
        &all[Game::title_fields().len()..all.len() - derived_fields().len()]
    }

    /// The fields that every loadout has, whatever its ruleset.
    pub fn title_fields() -> [Field; 2] {
        [field("name", name()).required(""), field("notes", Shape::Text(20_000))]
    }

    /// The forms must have been checked.
    pub fn simulator(
        &self,
        settings: &Form,
        fighters: &ByActor<&Form>,
        targeting: BySide<Targeting>,
        watch: &Watch,
    ) -> Result<Arc<dyn AnySimulator>, NoAnswer> {
        let formulas = Pairs::of(fighters, |attacker, target| {
            watch.go_on().map(|()| {
                Formulas::new(
                    &self.declared,
                    settings,
                    Fighters::facing(fighters[attacker], fighters[target]),
                )
            })
        })?;
        let entrants = Entrants { settings: formulas, fighters: fighters.clone(), targeting };
        self.ruleset.simulator(settings, entrants, watch)
    }
}

/// The setting that holds the text of each formula. A formula goes by its name there.
fn formulas_field(declared: &[&Declared]) -> Field {
    let text = |formula: &&Declared| Field {
        label: Some(Message::literal(formula.name)),
        help: Some(formula.help()),
        ..field(formula.name, Shape::Formula).or(formula.text).sourced(formula.source)
    };
    field(FORMULAS, record("Formulas", Vec::from_iter(declared.iter().map(text))))
}

/// A ruleset that takes forms in place of its own types.
pub(super) trait AnyRuleset: Send + Sync {
    fn fighter_problems(&self, fighter: &Form) -> Vec<Problem>;
    fn settings_problems(&self, settings: &Form) -> Vec<Problem>;
    fn unplayed(&self, fighter: &Form) -> Vec<Message>;
    fn simulator(
        &self,
        settings: &Form,
        entrants: Entrants<Formulas, &Form>,
        watch: &Watch,
    ) -> Result<Arc<dyn AnySimulator>, NoAnswer>;
}

impl<R: Ruleset> AnyRuleset for R {
    fn fighter_problems(&self, fighter: &Form) -> Vec<Problem> {
        fighter
            .typed()
            .map_or_else(|misfit| vec![misfit], |it| Ruleset::fighter_problems(self, &it))
    }

    fn settings_problems(&self, settings: &Form) -> Vec<Problem> {
        settings
            .typed()
            .map_or_else(|misfit| vec![misfit], |it| Ruleset::settings_problems(self, &it))
    }

    fn unplayed(&self, fighter: &Form) -> Vec<Message> {
        fighter.typed().map(|it| Ruleset::unplayed(self, &it)).unwrap_or_default()
    }

    fn simulator(
        &self,
        settings: &Form,
        entrants: Entrants<Formulas, &Form>,
        watch: &Watch,
    ) -> Result<Arc<dyn AnySimulator>, NoAnswer> {
        let fighters = entrants.fighters.try_map(|_, form| form.typed())?;
        let settings = entrants.settings.try_map(|formulas, _, _| formulas.settings(settings))?;
        Ruleset::simulator(
            self,
            Entrants { settings, fighters, targeting: entrants.targeting },
            watch,
        )
    }
}
