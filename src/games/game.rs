//! One ruleset, described by shapes in place of types.

use std::fmt;
use std::sync::Arc;

use super::{AnySimulator, Calculator};
use crate::actor::{ByActor, BySide};
use crate::engine::{Description, Labelled, NoAnswer, Ruleset, Watch};
use crate::form::{Field, Form, Problem, Shape, field, name, record};
use crate::message::Id;

pub struct Game {
    pub name: Id,
    pub tag: Id,
    /// The loadouts that the sandbox opens with.
    pub first_pair: BySide<Id>,
    /// A loadout's name and notes, then its fighter's fields.
    pub sheet: Arc<Shape>,
    /// Every field has its default.
    pub settings: Arc<Shape>,
    pub order: Arc<Shape>,
    pub pools: Vec<Labelled>,
    pub purposes: Vec<Labelled>,
    pub formulas: Vec<Arc<Calculator>>,
    pub(super) ruleset: Box<dyn AnyRuleset>,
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
        let Description { name, tag, fighter, settings, order, pools, purposes, formulas } =
            ruleset.describe();
        Game {
            name,
            first_pair: BySide(first_pair.map(Id::from)),
            sheet: record(tag.clone(), [Game::title_fields().into(), fighter].concat()).into(),
            tag,
            settings: record("Settings", settings).into(),
            order: record("Order", order).into(),
            pools,
            purposes,
            formulas: formulas.into_iter().map(|it| Calculator::of(it).into()).collect(),
            ruleset: Box::new(ruleset),
        }
    }

    pub fn formula(&self, name: &str) -> Option<&Arc<Calculator>> {
        self.formulas.iter().find(|formula| formula.name == name)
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
        watch: &Watch,
    ) -> Result<Arc<dyn AnySimulator>, NoAnswer> {
        self.ruleset.simulator(settings, fighters, watch)
    }
}

/// A ruleset that takes forms in place of its own types.
pub(super) trait AnyRuleset: Send + Sync {
    fn fighter_problems(&self, fighter: &Form) -> Vec<Problem>;
    fn settings_problems(&self, settings: &Form) -> Vec<Problem>;
    fn simulator(
        &self,
        settings: &Form,
        fighters: &ByActor<&Form>,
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

    fn simulator(
        &self,
        settings: &Form,
        fighters: &ByActor<&Form>,
        watch: &Watch,
    ) -> Result<Arc<dyn AnySimulator>, NoAnswer> {
        let team = |side| fighters.side(side).iter().map(|form| form.typed()).collect();
        let fighters = ByActor(BySide::try_from_fn::<Problem>(team)?);
        Ok(Arc::new(Ruleset::simulator(self, settings.typed()?, fighters, watch)?))
    }
}
