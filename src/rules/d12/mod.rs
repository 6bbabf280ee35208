//! `d12`: the fights of a role-playing forum.

mod damage;
mod formulas;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use self::damage::{BANDS, BAR, Band, Fighter, First, Mode, Settings};
use super::turns::{COIN, Turns, coin};
use super::{Lineup, blow, checked};
use crate::actor::{Actor, ByActor, BySide, Side, Targeting};
use crate::engine::{
    Aimed, ChanceTable, Description, Dice, Entrants, Fates, Figure, Flow, NoAnswer, Outcome, Pairs,
    Pool, Purpose, Race, Ruleset, Shortcut, Silent, Simulator, Status, Tone, Trace, Watch, Wrapper,
    explain,
};
use crate::form::{Problem, field, optional, whole};
use crate::formula::Failure;
use crate::message::{Message, msg};
use crate::rules::description::{HEALTH, purposes};

static ROLL: Purpose = Purpose::new("d12");

static DIE: LazyLock<ChanceTable> = LazyLock::new(|| ChanceTable::sum_of(1, 1, 12));

pub struct D12 {
    pairs: Pairs<Combatant>,
    fighters: ByActor<Fighter>,
    targeting: BySide<Targeting>,
}

/// A fighter made ready for one opponent.
struct Combatant {
    rules: Settings,
    /// By band.
    damage: [Result<i32, Failure>; 4],
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Unset until the coin has been tossed.
    turns: Option<Turns>,
    lineup: Lineup<()>,
}

/// A forum player rolls on the forum, and types the roll in.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Order {
    roll: Option<i32>,
}

impl D12 {
    fn rules(&self) -> &Settings {
        &self.pairs.any().rules
    }

    fn floor(&self) -> i32 {
        if self.rules().mode == Mode::Quest { self.rules().quest_threshold } else { 0 }
    }

    #[inline]
    fn tell_if_out(&self, lineup: &Lineup<()>, actor: Actor, t: &mut impl Trace) {
        if lineup.stands(actor) || self.rules().mode != Mode::Quest {
            return lineup.tell_if_fallen(actor, t);
        }
        explain!(t, Reading, "step-first-aid", threshold = self.rules().quest_threshold => lineup.life(actor));
        t.event(Some(actor), Tone::Fumble, || msg!("event-first-aid"));
    }

    /// How the fight ends, if it has.
    #[inline]
    fn verdict(&self, lineup: &Lineup<()>, t: &mut impl Trace) -> Option<Flow> {
        let by_the_bars = Some(lineup.after_round()).filter(|&flow| flow != Flow::EndOfRound)?;
        let Some(winner) = self.winner_at_limit() else { return Some(by_the_bars) };
        explain!(t, Published, "step-scripted" => winner);
        Some(Flow::Won(winner))
    }

    /// The sides alternate, by their members' places in the lists.
    fn open(&self, lineup: &Lineup<()>, dice: &mut impl Dice, t: &mut impl Trace) -> Turns {
        let named = match self.rules().first {
            First::Random => None,
            First::A => Some(Side::A),
            First::B => Some(Side::B),
        };
        if let Some(side) = named {
            explain!(t, House, "step-named-first" => side);
        }
        let first = named.unwrap_or_else(|| coin(dice, t));
        let longer = lineup.size(Side::A).max(lineup.size(Side::B));
        let all =
            (0..longer).flat_map(|member| [first, first.other()].map(|side| side.member(member)));
        let turns = Turns::from_iter(all.filter(|&actor| lineup.stands(actor)));
        turns.announce(t);
        turns
    }
}

pub struct D12Rules;

impl Ruleset for D12Rules {
    type Fighter = Fighter;
    type Settings = Settings;

    fn describe(&self) -> Description<Self::Settings> {
        Description {
            name: "d12".into(),
            tag: "D12".into(),
            fighter: Fighter::fields(),
            settings: Settings::fields(),
            order: vec![field("roll", optional(whole(1, 12)))],
            pools: vec![HEALTH.labelled()],
            purposes: purposes(&[&ROLL, &COIN]),
            formula_sets: &["d12"],
            formulas: vec![formulas::damage().drawn_by(formulas::bands)],
        }
    }

    fn fighter_problems(&self, fighter: &Fighter) -> Vec<Problem> {
        fighter.problems()
    }

    fn simulator<W: Wrapper>(
        &self,
        Entrants { settings, fighters, targeting }: Entrants<Settings, Fighter>,
        _: &Watch,
    ) -> Result<W, NoAnswer> {
        let pairs = settings.try_map(|rules, attacker, target| {
            let damage =
                |band| rules.damage(band, &fighters[attacker], &fighters[target], &mut Silent);
            Ok::<_, NoAnswer>(Combatant { rules: rules.clone(), damage: BANDS.map(damage) })
        })?;
        Ok(W::wrap(D12 { pairs, fighters, targeting }))
    }
}

impl Simulator for D12 {
    type Order = Aimed<Order>;
    type Choice = Aimed<Order>;
    type State = State;

    fn team_sizes(&self) -> BySide<u8> {
        self.pairs.sizes()
    }

    fn round_limit(&self) -> u32 {
        self.rules().round_limit
    }

    fn winner_at_limit(&self) -> Option<Side> {
        self.rules().scripted_winner.filter(|_| self.rules().mode == Mode::Quest)
    }

    fn orders_are_rolls(&self) -> bool {
        true
    }

    fn start(&self) -> State {
        let start = |actor| (self.fighters[actor].health, ());
        State { turns: None, lineup: Lineup::new(self.team_sizes(), self.floor(), start) }
    }

    fn chooser(&self, state: &State) -> Option<Actor> {
        state.turns.as_ref().map(Turns::now)
    }

    fn admit(&self, _: &State, _: Actor, order: &Aimed<Order>) -> Result<Aimed<Order>, Message> {
        Ok(*order)
    }

    /// A roll is made once.
    fn carry_over(&self, state: &State, actor: Actor, last: Option<Aimed<Order>>) -> Aimed<Order> {
        state.lineup.carry_aim(actor, last, |_| Order::default())
    }

    #[inline(always)]
    fn step(
        &self,
        State { turns, lineup }: &mut State,
        choice: Option<Aimed<Order>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
        _: &Watch,
    ) -> Result<Flow, NoAnswer> {
        let Some(turns) = turns else {
            // Wounded bars can end a quest before it begins.
            lineup.fallen().actors().for_each(|actor| self.tell_if_out(lineup, actor, t));
            return Ok(self.verdict(lineup, t).unwrap_or_else(|| {
                *turns = Some(self.open(lineup, dice, t));
                Flow::Continue
            }));
        };
        let (actor, Aimed { what: Order { roll: typed }, target: wanted }) =
            (turns.now(), choice.unwrap_or_default());
        let picked = lineup.pick_target(self.targeting[actor.side], wanted, (actor, 0), dice);
        lineup.explain_target(self.targeting[actor.side], actor, picked, t);
        let target = picked.of(actor);
        let (who, attacker, foe) =
            (&self.pairs[(actor, target)], || &self.fighters[actor], || &self.fighters[target]);
        let roll = typed.unwrap_or_else(|| dice.banded(ROLL.by(actor, 0), &DIE, Band::of));
        let band = Band::of(roll);
        t.formula(|| formulas::of_roll(roll, attacker(), foe()));
        checked(
            "roll-critical",
            || DIE.chance_of(|face| Band::of(face) == Band::Critical),
            band == Band::Critical,
            t,
        );
        let work = |t: &mut _| who.rules.damage(band, attacker(), foe(), t);
        let damage = t.recall(Ok(*who.damage[band as usize].as_ref()?), work)?;
        lineup.hurt(target, damage, t);
        let blow = blow(actor, target, Tone::of_hit(band == Band::Critical), damage);
        t.blow(blow, || msg!("event-d12", roll, typed = typed.is_some(), damage));
        self.tell_if_out(lineup, target, t);
        Ok(self.verdict(lineup, t).unwrap_or_else(|| turns.pass(|it| lineup.stands(it))))
    }

    /// One who is out of a quest only needs first aid.
    fn fates(&self, state: &State, _: Outcome) -> Fates {
        let fates = Fates::of_dead(state.lineup.fallen());
        if self.rules().mode == Mode::Quest {
            Fates { dies: BySide::default(), ..fates }
        } else {
            fates
        }
    }

    fn shortcut(&self, state: &State) -> Shortcut {
        let Some(turns) = state.turns else { return Shortcut::AfterOpening };
        Shortcut::Race(Race {
            leader: Some(turns.first().side),
            floor: self.floor(),
            scripted_winner: self.winner_at_limit(),
            ..Race::default()
        })
    }

    #[inline]
    fn swap_life(&self, state: &mut State, actor: Actor, life: i32) -> i32 {
        state.lineup.swap_life(actor, life)
    }

    #[inline]
    fn pools(&self, state: &State, actor: Actor) -> impl Iterator<Item = Pool> {
        [HEALTH.at(state.lineup.life(actor), BAR)].into_iter()
    }

    fn status(&self, state: &State, actor: Actor) -> Status {
        let target = state.lineup.likely_target(self.targeting[actor.side], actor);
        let bands = Figure::headline(|t| {
            let [glancing, half, full, critical] = BANDS.map(|band| {
                t.heading(|| msg!("heading-band", band = band as usize));
                self.pairs[(actor, target)].rules.damage(
                    band,
                    &self.fighters[actor],
                    &self.fighters[target],
                    t,
                )
            });
            Ok(msg!(
                "figure-bands",
                glancing = glancing?,
                half = half?,
                full = full?,
                critical = critical?
            ))
        });
        let needs_aid = self.rules().mode == Mode::Quest && !state.lineup.stands(actor);
        Status {
            tactic: msg!("tactic-auto"),
            figures: vec![bands],
            conditions: Vec::from_iter(needs_aid.then(|| msg!("condition-first-aid"))),
        }
    }
}
