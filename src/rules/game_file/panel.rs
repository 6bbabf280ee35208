//! What a panel says of a fighter of a game file.

use super::program::{Calc, Quantity, Slot, Whose, places};
use super::reading::Frame;
use super::ready::Ready;
use super::state::{FOR_GOOD, State};
use crate::actor::Actor;
use crate::engine::{Figure, Status};
use crate::expression::Expression;
use crate::formula::Failure;
use crate::message::{Message, msg};

impl Ready {
    pub fn panel(&self, state: &State, actor: Actor) -> Status {
        let (program, frame) = (&self.program, Frame::bare([actor; 2]));
        let figure = |label: Message, calc: &Calc, state: &State| {
            Figure::detail(|t| {
                let value = self
                    .reading(state, &frame)
                    .figure(|| label.clone(), calc, t)
                    .map_err(|it| Failure::from(it.reason()))?;
                Ok(msg!("game-figure", label, value))
            })
        };
        let own = program.figures.iter().enumerate().map(|(place, written)| {
            let name = Expression::Name(Slot::Of(Whose::Own, Quantity::Figure(place)));
            let calc = Calc {
                rolls: Vec::new(),
                written: name.clone(),
                quick: name,
                text: written.formula.name.into(),
            };
            let mut shown = Figure {
                headline: written.is_shown,
                ..figure(written.formula.title(), &calc, state)
            };
            // The formula's own step has said it all.
            shown.steps.retain(|step| step.rule.id != "step-game-figure");
            shown
        });
        let maxima = program.pools.iter().enumerate().map(|(place, pool)| {
            figure(program.label_of(Quantity::PoolMax(place)), &pool.max, &self.start)
        });
        let tactic = self.sheets[actor]
            .tactic
            .map_or(msg!("term-Solver"), |it| program.tactics[it].words.label.clone());
        Status {
            tactic,
            figures: own.chain(maxima).collect(),
            conditions: self.conditions(state, actor),
        }
    }

    fn conditions(&self, state: &State, actor: Actor) -> Vec<Message> {
        let (layout, row) = (&self.layout, &state[actor]);
        let mut all = Vec::from_iter(
            (!state.lineup.stands(actor) && row[0] > 0).then(|| msg!("game-is-out")),
        );
        all.extend(places(self.effects_on(state, actor)).map(|place| {
            let (effect, turns) =
                (self.program.effects[place].words.label.clone(), row[layout.turns(place)]);
            msg!(
                "game-effect",
                effect,
                stacks = row[layout.stacks(place)],
                turns = if turns == FOR_GOOD { 0 } else { turns }
            )
        }));
        for (place, action) in self.program.actions.iter().enumerate() {
            let (left, turns) = (
                layout.used[place].map(|cell| self.sheets[actor].uses[place] - row[cell]),
                layout.cooldowns[place].map(|cell| row[cell]),
            );
            let action = || action.words.label.clone();
            all.extend(left.map(|left| msg!("game-uses", action = action(), left)));
            all.extend(
                turns
                    .filter(|&it| it > 0)
                    .map(|turns| msg!("game-cooldown", action = action(), turns)),
            );
        }
        all
    }
}
