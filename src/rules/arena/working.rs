//! Shows where a plan's cost comes from, by running the cost rules again with a trace.

use super::Arena;
use super::fighter::{Ability, Fighter, Skills};
use super::plan::{Move, Plan};
use super::settings::Settings;
use super::state::{Cast, State};
use crate::actor::Side;
use crate::engine::{Figure, Tone, Trace, explain, round};
use crate::formula::Failure;
use crate::message::{chance, list, msg, term};
use crate::rules::layers::zone::Zone;
use crate::rules::{end_part, sum_up};

impl Arena {
    #[inline]
    pub(super) fn reveal(
        &self,
        state: &State,
        side: Side,
        (cast, is_duel): (Cast, bool),
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        let (who, plan, energy) = (&self.sides[side], state.plans[side], state.energy[side]);
        let costs = who.costs_at(energy)?;
        t.try_show(|t| {
            let (terms, od) = who.fighter.costs(&who.rules, energy, plan, t)?;
            explain!(t, Published, "step-plan", count = terms.len(), terms = list(terms), od => costs.of(plan));
            Ok(())
        });
        t.scene(|scene| {
            state.show_blocks(cast, scene);
            // In a team fight, the target may be striking at someone else.
            for side in Side::BOTH.into_iter().filter(|&it| is_duel || it == side) {
                let zones = state.plans[side].strikes().iter();
                scene.struck.extend(zones.map(|zone| (cast[side.other()], zone.id())));
            }
        });
        t.event(Some(cast[side]), Tone::Note, || {
            let order = who.order_of(plan);
            msg!(
                if is_duel { "event-plan" } else { "event-plan-against" },
                foe = cast[side.other()],
                plan = order.in_words(),
                strikes = list(order.strikes.into_iter().map(term)),
                blocks = list(order.blocks.into_iter().map(term)),
                uses = order.abilities.len(),
                abilities = list(&order.abilities),
                cost = costs.of(plan),
                od = costs.od,
            )
        });
        Ok(())
    }

    pub(super) fn figures(&self, state: &State, side: Side) -> Vec<Figure> {
        let (who, energy) = (&self.sides[side], state.energy[side]);
        let influence = Figure::headline(|t| {
            let influence = who.fighter.influence(&who.rules, energy, None, t)?;
            Ok(msg!("figure-influence", influence, percent = round(100.0 * influence)))
        });
        let costs = Figure::detail(|t| {
            who.fighter.costs(&who.rules, energy, who.repertoire, t)?;
            let alone = who.costs_at(energy)?.alone;
            let [strike, block] =
                [Move::Strike, Move::Block].map(|it| alone[it(Zone::Head).index()]);
            Ok(msg!("figure-costs", strike, block))
        });
        vec![influence, costs]
    }
}

impl Fighter {
    /// Gives the cost of each part of the plan, and the OD that there are to spend.
    pub fn costs(
        &self,
        rules: &Settings,
        energy: i32,
        plan: Plan,
        t: &mut impl Trace,
    ) -> Result<(Vec<i32>, i32), Failure> {
        let influence = self.influence(rules, energy, None, t)?;
        sum_up(|| msg!("part-strength", share = chance(influence)), t);
        let od = self.od_a_round(rules, energy, influence, t)?;
        end_part(t);
        let mut costs = Vec::new();
        for (zones, strikes) in [(plan.strikes(), true), (plan.blocks(), false)] {
            if zones.0 == 0 {
                continue;
            }
            t.heading(|| if strikes { msg!("heading-strikes") } else { msg!("heading-blocks") });
            let base =
                if strikes { self.base_strike(rules, t) } else { self.base_block(rules, t) }?;
            let (Skills { swift_strikes, second_wind, .. }, max_energy) =
                (self.skills, self.energy);
            t.formula(|| {
                msg!(
                    "zones-od",
                    base,
                    zones = list(zones.iter().map(term)),
                    swift_strikes,
                    energy,
                    max_energy,
                    second_wind,
                    od
                )
            });
            let ladder = rules.ladder(base, influence, swift_strikes, t)?;
            let rungs = rules.rungs(&ladder, zones, t)?;
            sum_up(
                || {
                    let each = zones.iter().zip(&rungs);
                    let terms = list(
                        each.map(|(zone, &cost)| msg!("part-zone-cost", zone = term(zone), cost)),
                    );
                    msg!("part-zones", strikes, terms)
                },
                t,
            );
            costs.extend(rungs);
        }
        for slot in plan.abilities() {
            let ability = &self.abilities[slot];
            t.heading(|| msg!("weapon-named", name = ability.name()));
            let cost = rules.od_of_ability(ability.od(), self.skills.unseen_techniques, t)?;
            self.explain_arrow_energy(rules, slot, t);
            sum_up(|| msg!("part-ability", name = ability.name(), cost), t);
            costs.push(cost);
        }
        self.stats(plan, t);
        end_part(t);
        Ok((costs, od))
    }

    #[inline]
    pub fn explain_arrow_energy(&self, rules: &Settings, slot: usize, t: &mut impl Trace) {
        t.try_show(|t| match self.abilities[slot] {
            Ability::Arrow { level, .. } => rules.energy_of_arrow(level, t).map(drop),
            Ability::Technique { .. } => Ok(()),
        });
    }
}
