//! What a fighter's panel says: the figures of its next attack, and its injuries.

use super::combatant::Classic;
use super::gear::Zone;
use super::turn::{Injuries, Phase, State};
use crate::actor::Actor;
use crate::engine::{Figure, Recorder, Silent, Status, Trace};
use crate::formula::Failure;
use crate::message::{Message, chance, msg, term};

impl Classic {
    pub(super) fn panel(&self, state: &State, actor: Actor) -> Status {
        let pair = (actor, state.lineup.likely_target(self.targeting[actor.side], actor));
        let (who, next) = (&self.pairs[pair], self.on_turn_of(actor, state.clone()));
        let aim = match next.phase {
            _ if next.turns.now() != actor => who.usual_aim(who.action_points),
            Phase::Attacking { aim, .. } => aim,
            Phase::Choosing { ap } => who.usual_aim(ap),
            _ => who.usual_aim(who.action_points),
        };
        let figures = [
            Figure::headline(|t| self.turn_figure(pair, aim, t)),
            Figure::headline(|t| self.critical_figure(&next, pair, aim, t)),
            Figure::headline(|t| self.hit_figure(&next, pair, t)),
        ];
        Status {
            tactic: msg!("tactic-auto"),
            figures: figures.into(),
            conditions: conditions(state.lineup[actor].injuries),
        }
    }

    fn turn_figure(
        &self,
        pair: (Actor, Actor),
        aim: Option<Zone>,
        t: &mut Recorder,
    ) -> Result<Message, Failure> {
        let who = &self.pairs[pair];
        who.fighter.hit_points(&who.rules, t)?;
        who.show_house_figures(t);
        let (ap, (min, max)) = (who.fighter.action_points(&who.rules, t)?, who.damage_range(t)?);
        let cost = i32::from(who.cost(aim));
        Ok(msg!("figure-classic-turn", ap, cost, aimed = aim.is_some(), min, max))
    }

    /// A range, because the chance grows with the margin of the hit.
    fn critical_figure(
        &self,
        state: &State,
        pair: (Actor, Actor),
        aim: Option<Zone>,
        t: &mut Recorder,
    ) -> Result<Message, Failure> {
        let hit_chance = self.hit_chance(state, pair, aim, &mut Silent)?.max(1);
        let [least, most] = [(hit_chance, false), (1, true)].map(|(roll, best)| {
            t.heading(|| msg!("heading-margin", best));
            self.pairs[pair]
                .rules
                .chance_by_either_check(self.pairs[pair].critical_inputs(aim, hit_chance, roll), t)
        });
        let (least, most) = (least?, most?);
        Ok(msg!(
            "figure-classic-critical",
            chances = msg!(
                "figure-span",
                least = chance(least),
                most = chance(most),
                varies = least < most
            ),
            aimed = aim.is_some(),
            zone = term(aim.unwrap_or(Zone::Torso))
        ))
    }

    fn hit_figure(
        &self,
        state: &State,
        pair: (Actor, Actor),
        t: &mut Recorder,
    ) -> Result<Message, Failure> {
        let plain = self.hit_chance(state, pair, None, t)?.max(0);
        let aims = [Zone::Legs, Zone::RightArm, Zone::Groin, Zone::Head, Zone::Eyes];
        let [legs, arm, groin, head, eyes] = aims.map(|zone| {
            t.heading(|| msg!("heading-aim", zone = term(zone)));
            self.hit_chance(state, pair, Some(zone), t).map(|chance| chance.max(0))
        });
        Ok(msg!(
            "figure-classic-chances",
            plain,
            legs = legs?,
            arm = arm?,
            groin = groin?,
            head = head?,
            eyes = eyes?
        ))
    }
}

fn conditions(Injuries { lost_turns, down, blind, crippled_arms }: Injuries) -> Vec<Message> {
    let conditions = [
        (lost_turns > 0).then(|| msg!("condition-out", turns = i32::from(lost_turns))),
        down.then(|| msg!("condition-down")),
        blind.then(|| msg!("condition-blind")),
        crippled_arms
            .contains(&true)
            .then(|| msg!("condition-crippled", both = crippled_arms == [true; 2])),
    ];
    conditions.into_iter().flatten().collect()
}
