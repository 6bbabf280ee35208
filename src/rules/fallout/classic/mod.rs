//! `fallout_classic`: Fallout, Fallout 2 and Tactics.

mod attack;
mod fighter;
mod formulas;
mod gear;
mod settings;
mod turn;

use self::fighter::{Fighter, Order, aim_field};
use self::gear::{Armor, GEAR, Weapon, Zone};
use self::settings::Settings;
use self::turn::{Injuries, Phase, State};
use super::catalog::Picked;
use crate::engine::{
    BySide, Dice, Figure, Flow, Formula, Message, Recorder, Ruleset, Side, Silent, Status, Trace,
    Vitals, explain, msg, term,
};
use crate::form::{Field, Problem};
use crate::rules::turns::Turn;

pub struct Classic {
    settings: Settings,
    sides: BySide<Combatant>,
}

struct Combatant {
    fighter: Fighter,
    weapon: Picked<Weapon>,
    armor: Armor,
    hit_points: i32,
}

impl Combatant {
    /// In AP.
    #[inline]
    fn cost(&self, aim: Option<Zone>) -> u8 {
        self.weapon.item.ap as u8 + u8::from(aim.is_some())
    }

    /// The rules that use a weapon's figures are the game's, even where the figures are ours.
    #[inline]
    fn show_house_figures(&self, t: &mut impl Trace) {
        let Weapon { house, min_damage: min, max_damage: max, min_strength, ap, .. } =
            self.weapon.item;
        if house {
            explain!(t, House, "step-house-weapon", weapon = self.weapon.name(), min, max, min_strength => ap);
        }
    }

    #[inline]
    fn damage_range(&self, t: &mut impl Trace) -> (i32, i32) {
        let (Weapon { class, min_damage: min, max_damage: max, .. }, strength) =
            (self.weapon.item, self.fighter.strength);
        if !class.is_melee() {
            return (min, max);
        }
        let raised = max + (strength - 5).max(1);
        explain!(t, Published, "step-melee-bonus", max, strength => raised);
        (min, raised)
    }
}

impl Ruleset for Classic {
    const NAME: &'static str = "fallout_classic";
    const TAG: &'static str = "FalloutClassic";

    type Fighter = Fighter;
    type Settings = Settings;
    type Order = Order;
    type Choice = Option<Zone>;
    type State = State;

    fn fighter_fields() -> Vec<Field> {
        Fighter::fields()
    }

    fn settings_fields() -> Vec<Field> {
        Settings::fields()
    }

    fn order_fields() -> Vec<Field> {
        vec![aim_field()]
    }

    fn formulas() -> Vec<Formula<Settings>> {
        formulas::formulas()
    }

    fn fighter_problems(fighter: &Fighter) -> Vec<Problem> {
        fighter.problems()
    }

    fn new(settings: Settings, BySide(fighters): BySide<Fighter>) -> Classic {
        let ready = |fighter: Fighter| Combatant {
            weapon: GEAR.weapons.pick(&fighter.weapon),
            armor: GEAR.armor.pick(&fighter.armor).item,
            hit_points: fighter.hit_points(&mut Silent),
            fighter,
        };
        Classic { settings, sides: BySide(fighters.map(ready)) }
    }

    fn round_limit(&self) -> u32 {
        self.settings.round_limit
    }

    fn start(&self) -> State {
        let health = |side: Side| {
            self.sides[side].fighter.start_health.unwrap_or(self.sides[side].hit_points)
        };
        State {
            phase: Phase::Ordering,
            turn: Turn::led_by(Side::A),
            health: BySide::from_fn(health),
            injuries: BySide::default(),
        }
    }

    fn chooser(&self, state: &State) -> Option<Side> {
        matches!(state.phase, Phase::Choosing { .. }).then_some(state.turn.now)
    }

    /// An aim is refused only where it would waste a turn that an unaimed attack could use.
    fn admit(&self, state: &State, side: Side, order: &Order) -> Result<Option<Zone>, Message> {
        let (plain, cost) = (self.sides[side].cost(None), self.sides[side].cost(order.aim));
        match state.phase {
            Phase::Choosing { ap } if state.turn.now == side && (plain..cost).contains(&ap) => {
                Err(msg!("order-cannot-aim", ap = i32::from(ap), cost = i32::from(cost)))
            }
            _ => Ok(order.aim),
        }
    }

    fn carry_over(&self, state: &State, side: Side, last: Option<Order>) -> Order {
        let order = last.unwrap_or(Order { aim: self.sides[side].fighter.aim });
        Order { aim: self.admit(state, side, &order).ok().flatten() }
    }

    #[inline]
    fn step(
        &self,
        state: &mut State,
        choice: Option<Option<Zone>>,
        dice: &mut impl Dice,
        trace: &mut impl Trace,
    ) -> Flow {
        self.advance(state, choice, dice, trace)
    }

    #[inline]
    fn health(state: &mut State) -> &mut BySide<i32> {
        &mut state.health
    }

    #[inline]
    fn vitals(&self, state: &State, side: Side) -> Vitals {
        Vitals::of_health(state.health[side], self.sides[side].hit_points)
    }

    fn status(&self, state: &State, side: Side) -> Status {
        let who = &self.sides[side];
        let turn = Recorder::working(|t| {
            who.fighter.hit_points(t);
            who.show_house_figures(t);
            let (ap, (min, max)) = (who.fighter.action_points(t), who.damage_range(t));
            msg!("figure-classic-turn", ap, cost = who.weapon.item.ap, min, max)
        });
        let aims = [Zone::Legs, Zone::RightArm, Zone::Groin, Zone::Head, Zone::Eyes];
        let chances = Recorder::working(|t| {
            let plain = self.hit_chance(state, side, None, t).max(0);
            let [legs, arm, groin, head, eyes] = aims.map(|zone| {
                t.heading(|| msg!("heading-aim", zone = term(zone)));
                self.hit_chance(state, side, Some(zone), t).max(0)
            });
            msg!("figure-classic-chances", plain, legs, arm, groin, head, eyes)
        });
        let Injuries { lost_turns, down, blind, crippled_arms } = state.injuries[side];
        let conditions = [
            (lost_turns > 0).then(|| msg!("condition-out", turns = i32::from(lost_turns))),
            down.then(|| msg!("condition-down")),
            blind.then(|| msg!("condition-blind")),
            crippled_arms
                .contains(&true)
                .then(|| msg!("condition-crippled", both = crippled_arms == [true; 2])),
        ];
        Status {
            tactic: msg!("tactic-auto"),
            figures: vec![Figure::headline(turn), Figure::headline(chances)],
            conditions: conditions.into_iter().flatten().collect(),
        }
    }
}
