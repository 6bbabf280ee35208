//! Rules and two teams: all that can be edited.

use std::sync::Arc;

use super::team::check_rulesets;
use super::{AnySimulator, Game, Loadout, Team};
use crate::actor::{Actor, ByActor, BySide, Side};
use crate::engine::{NoAnswer, Watch};
use crate::form::{Form, Problem};
use crate::formula::{Declared, FORMULAS, Fighters, Formulas, check_text};
use crate::message::{Message, msg};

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

/// One of the three parts of a matchup that are opened and saved, each with a file of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Team(Side),
    Rules,
}

impl Part {
    pub const ALL: [Part; 3] = [Part::Team(Side::A), Part::Team(Side::B), Part::Rules];

    /// Its place in [`Part::ALL`].
    pub fn index(self) -> usize {
        match self {
            Part::Team(side) => side as usize,
            Part::Rules => 2,
        }
    }
}

/// What a [`Part`] holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Holding {
    Team(Team),
    Rules(Rules),
}

/// One of a matchup's forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKey {
    Fighter(Actor),
    Rules,
}

impl FormKey {
    /// How a field's path begins.
    pub fn key(self) -> String {
        match self {
            FormKey::Fighter(actor) => actor.key(),
            FormKey::Rules => "rules".into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Matchup {
    pub rules: Rules,
    pub sides: BySide<Team>,
}

impl Matchup {
    /// Without `rules`, the fighters' ruleset has its defaults.
    pub fn new(sides: BySide<impl Into<Team>>, rules: Option<Rules>) -> Result<Matchup, Message> {
        let sides: BySide<Team> = sides.map(Into::into);
        let game = sides[Side::A].game();
        check_rulesets(sides[Side::A].first(), sides[Side::B].first())?;
        let rules = rules.unwrap_or_else(|| Rules::default_for(game));
        if rules.game != *game {
            return Err(msg!("error-foreign-rules", rules = &rules.game.name, game = &game.name));
        }
        Ok(Matchup { rules, sides })
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.rules.game
    }

    pub fn sizes(&self) -> BySide<u8> {
        BySide::from_fn(|side| self.sides[side].size())
    }

    pub fn is_duel(&self) -> bool {
        self.sizes().0 == [1, 1]
    }

    pub fn actors(&self) -> impl Iterator<Item = Actor> + Clone + use<> {
        let sizes = self.sizes();
        Side::BOTH.into_iter().flat_map(move |side| (0..sizes[side]).map(move |it| side.member(it)))
    }

    /// Those who are like no earlier member of their side.
    pub fn distinct_actors(&self) -> impl Iterator<Item = Actor> {
        Side::BOTH
            .into_iter()
            .flat_map(|side| self.sides[side].distinct().map(move |it| side.member(it)))
    }

    pub fn loadout(&self, Actor { side, member }: Actor) -> &Loadout {
        self.sides[side].member(member)
    }

    pub fn holding(&self, part: Part) -> Holding {
        match part {
            Part::Team(side) => Holding::Team(self.sides[side].clone()),
            Part::Rules => Holding::Rules(self.rules.clone()),
        }
    }

    pub fn holds(&self, part: Part, holding: &Holding) -> bool {
        match (part, holding) {
            (Part::Team(side), Holding::Team(team)) => self.sides[side] == *team,
            (Part::Rules, Holding::Rules(rules)) => self.rules == *rules,
            _ => false,
        }
    }

    pub fn put(&mut self, part: Part, holding: Holding) {
        match (part, holding) {
            (Part::Team(side), Holding::Team(team)) => self.sides[side] = team,
            (_, Holding::Rules(rules)) => self.rules = rules,
            (Part::Rules, Holding::Team(_)) => {}
        }
    }

    /// The fighters', and then the rules'.
    pub fn form_keys(&self) -> impl Iterator<Item = FormKey> + use<> {
        self.actors().map(FormKey::Fighter).chain([FormKey::Rules])
    }

    pub fn form(&self, key: FormKey) -> &Form {
        match key {
            FormKey::Fighter(actor) => &self.loadout(actor).sheet,
            FormKey::Rules => &self.rules.form,
        }
    }

    pub fn form_mut(&mut self, key: FormKey) -> &mut Form {
        match key {
            FormKey::Fighter(Actor { side, member }) => self.sides[side].sheet_mut(member),
            FormKey::Rules => &mut self.rules.form,
        }
    }

    pub fn problems(&self, key: FormKey) -> Vec<Problem> {
        let FormKey::Fighter(actor) = key else {
            let all = Vec::from_iter(self.distinct_actors());
            let pairs = all.iter().flat_map(|&own| {
                all.iter().filter(move |it| it.side != own.side).map(move |&foe| (own, foe))
            });
            let with_fighters = pairs
                .flat_map(|(own, foe)| self.rules.formula_problems(Some(self.facing(own, foe))));
            return self.rules.problems().into_iter().chain(with_fighters).collect();
        };
        self.loadout(actor).problems()
    }

    /// As a formula sees them.
    pub fn facing(&self, attacker: Actor, target: Actor) -> Fighters<'_> {
        Fighters::facing(&self.loadout(attacker).sheet, &self.loadout(target).sheet)
    }

    /// The same, for this side's first member and the other's.
    pub fn fighters(&self, side: Side) -> Fighters<'_> {
        self.facing(side.first(), side.other().first())
    }

    /// The first fault in any of the forms.
    pub fn check(&self) -> Result<(), Problem> {
        let first = |key: FormKey| Some(self.problems(key).into_iter().next()?.under(&key.key()));
        let mut keys = self.distinct_actors().map(FormKey::Fighter).chain([FormKey::Rules]);
        keys.find_map(first).map_or(Ok(()), Err)
    }

    /// Checks all the forms, and readies the fighters.
    pub fn simulator(&self, watch: &Watch) -> Result<Arc<dyn AnySimulator>, NoAnswer> {
        self.check()?;
        let fighters = ByActor::from_fn(self.sizes(), |actor| &self.loadout(actor).sheet);
        let targeting = BySide::from_fn(|side| self.sides[side].targeting);
        self.game().simulator(&self.rules.form, &fighters, targeting, watch)
    }
}
