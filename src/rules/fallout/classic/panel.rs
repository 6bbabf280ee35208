//! What a fighter's panel says: the figures of its next attack, and its injuries.

use super::combatant::Classic;
use super::gear::Zone;
use super::turn::{Injuries, Phase, State};
use crate::actor::Side;
use crate::engine::{Figure, Recorder, Silent, Status, Trace};
use crate::formula::Failure;
use crate::message::{Message, chance, msg, term};

impl Classic {
    pub(super) fn panel(&self, state: &State, side: Side) -> Status {
        let (who, next) = (&self.sides[side], self.on_turn_of(side, *state));
        let aim = match next.phase {
            Phase::Attacking { aim, .. } => aim,
            Phase::Choosing { ap } => who.usual_aim(ap),
            _ => who.usual_aim(who.action_points),
        };
        let figures = [
            Figure::headline(|t| self.turn_figure(side, aim, t)),
            Figure::headline(|t| self.critical_figure(&next, side, aim, t)),
            Figure::headline(|t| self.hit_figure(&next, side, t)),
        ];
        Status {
            tactic: msg!("tactic-auto"),
            figures: figures.into(),
            conditions: conditions(state.injuries[side]),
        }
    }

    fn turn_figure(
        &self,
        side: Side,
        aim: Option<Zone>,
        t: &mut Recorder,
    ) -> Result<Message, Failure> {
        let who = &self.sides[side];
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
        side: Side,
        aim: Option<Zone>,
        t: &mut Recorder,
    ) -> Result<Message, Failure> {
        let hit_chance = self.hit_chance(state, side, aim, &mut Silent)?.max(1);
        let [least, most] = [(hit_chance, false), (1, true)].map(|(roll, best)| {
            t.heading(|| msg!("heading-margin", best));
            self.sides[side]
                .rules
                .chance_by_either_check(self.sides[side].critical_inputs(aim, hit_chance, roll), t)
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

    fn hit_figure(&self, state: &State, side: Side, t: &mut Recorder) -> Result<Message, Failure> {
        let plain = self.hit_chance(state, side, None, t)?.max(0);
        let aims = [Zone::Legs, Zone::RightArm, Zone::Groin, Zone::Head, Zone::Eyes];
        let [legs, arm, groin, head, eyes] = aims.map(|zone| {
            t.heading(|| msg!("heading-aim", zone = term(zone)));
            self.hit_chance(state, side, Some(zone), t).map(|chance| chance.max(0))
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
