//! A turn: waking, standing up, and attacking while AP last.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::attack::{CriticalInputs, DamageInputs, HitInputs};
use super::combatant::{Classic, Combatant};
use super::gear::{Critical, CriticalEffect, GEAR, Stat, Zone};
use super::settings::{Game, Settings};
use crate::actor::Actor;
use crate::engine::{
    Aimed, ChanceTable, Dice, Flow, Purpose, Silent, Tone, Trace, explain, tell, work,
};
use crate::formula::Failure;
use crate::message::{Id, Message, Source, list, msg, term};
use crate::rules::turns::Turns;
use crate::rules::{Lineup, blow, checked, end_part, report, roll_for, show_if_own};

pub static HIT: Purpose = Purpose::new("hit");
pub static CRITICAL: Purpose = Purpose::new("critical");
pub static SNIPER: Purpose = Purpose::new("sniper");
pub static SEVERITY: Purpose = Purpose::new("severity");
pub static STAT_CHECK: Purpose = Purpose::new("stat_check");
pub static DAMAGE: Purpose = Purpose::new("damage");

static D100: LazyLock<ChanceTable> = LazyLock::new(|| ChanceTable::sum_of(1, 1, 100));
static D10: LazyLock<ChanceTable> = LazyLock::new(|| ChanceTable::sum_of(1, 1, 10));

/// What criticals have done to a fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Injuries {
    pub lost_turns: u8,
    /// One who is knocked out is down too, and wakes lying.
    pub down: bool,
    pub blind: bool,
    /// The right and the left.
    pub crippled_arms: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Ordering,
    Opening,
    Choosing {
        ap: u8,
    },
    /// `wanted` is the target that a person has picked.
    Attacking {
        ap: u8,
        nth: u8,
        aim: Option<Zone>,
        wanted: Option<u8>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub phase: Phase,
    pub turns: Turns,
    pub lineup: Lineup<Member>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Member {
    pub injuries: Injuries,
    /// The AP that count as armor. Without that rule they stay at 0, so that they part no states.
    spare_ap: u8,
}

impl Classic {
    #[inline(always)]
    pub(super) fn advance(
        &self,
        state: &mut State,
        chosen: Option<Aimed<Option<Zone>>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        match state.phase {
            Phase::Ordering => {
                (state.turns, state.phase) = (self.order(state, dice, t), Phase::Opening);
                Ok(Flow::Continue)
            }
            Phase::Opening => Ok(self.open(state, t)),
            Phase::Choosing { ap } => {
                let who = self.pairs.own(state.turns.now());
                let aim = chosen.unwrap_or(Aimed { what: who.usual_aim(ap), target: None });
                let cost = who.cost(aim.what);
                if ap < cost {
                    who.show_house_figures(t);
                    explain!(t, Published, "step-too-few-ap", ap = i32::from(ap), aimed = aim.what.is_some() => i32::from(cost));
                    return Ok(self.pass(state, ap, msg!("event-no-ap"), t));
                }
                self.attack(state, (ap, 0), aim, dice, t)
            }
            Phase::Attacking { ap, nth, aim, wanted } => {
                self.attack(state, (ap, nth), Aimed { what: aim, target: wanted }, dice, t)
            }
        }
    }

    /// The higher Perception goes first, or failing that the higher Luck.
    fn rank(&self, actor: Actor) -> (i32, i32) {
        let fighter = &self.pairs.own(actor).fighter;
        (fighter.perception, fighter.luck)
    }

    fn order(&self, state: &State, dice: &mut impl Dice, t: &mut impl Trace) -> Turns {
        let everyone = state.lineup.standing().actors();
        for actor in everyone.clone() {
            let Combatant { fighter, rules, .. } = self.pairs.own(actor);
            explain!(t, Published, "step-sequence", side = actor, luck = fighter.luck => fighter.perception);
            end_part(t);
            show_if_own(t, |t| fighter.hit_points(rules, t));
        }
        let turns =
            Turns::by_rank(everyone.map(|actor| (self.rank(actor), actor)).collect(), dice, t);
        turns.announce(t);
        turns
    }

    /// Fallout 2 refills everyone's AP as a round starts. Fallout 1 waits for one's own turn.
    #[inline]
    pub(super) fn begin_round(&self, state: &mut State) {
        if self.settings().ap_as_armor && self.settings().game == Game::Fallout2 {
            for actor in state.lineup.standing().actors() {
                state.lineup[actor].spare_ap = self.pairs.own(actor).action_points;
            }
        }
    }

    #[inline]
    fn end_turn(&self, state: &mut State, ap_left: u8) -> Flow {
        if self.settings().ap_as_armor {
            state.lineup[state.turns.now()].spare_ap = ap_left;
        }
        state.phase = Phase::Opening;
        let flow = state.turns.pass(|it| state.lineup.stands(it));
        if flow == Flow::EndOfRound {
            self.begin_round(state);
        }
        flow
    }

    /// Ends a turn in which nothing could be done.
    fn pass(&self, state: &mut State, ap_left: u8, why: Message, t: &mut impl Trace) -> Flow {
        t.event(Some(state.turns.now()), Tone::Note, || why);
        self.end_turn(state, ap_left)
    }

    /// How things will stand on a fighter's turn, if the others first take their usual turns and do
    /// no harm. By then they may have stood up, and spent their AP. A lot is taken to favor it.
    pub(super) fn on_turn_of(&self, actor: Actor, mut state: State) -> State {
        if state.phase == Phase::Ordering {
            let mut order = Vec::from_iter(state.lineup.standing().actors());
            order.sort_by_key(|&it| Reverse((self.rank(it), it == actor)));
            (state.turns, state.phase) = (Turns::from_iter(order), Phase::Opening);
        }
        while state.turns.now() != actor && state.lineup.stands(actor) {
            let other = self.pairs.own(state.turns.now());
            match state.phase {
                Phase::Ordering | Phase::Opening => self.open(&mut state, &mut Silent),
                Phase::Choosing { ap } => {
                    self.end_turn(&mut state, ap % other.cost(other.usual_aim(ap)))
                }
                Phase::Attacking { ap, aim, .. } => self.end_turn(&mut state, ap % other.cost(aim)),
            };
        }
        state
    }

    #[inline]
    fn open(&self, state: &mut State, t: &mut impl Trace) -> Flow {
        let actor = state.turns.now();
        let (who, injuries) = (self.pairs.own(actor), &mut state.lineup[actor].injuries);
        if injuries.lost_turns > 0 {
            injuries.lost_turns -= 1;
            explain!(t, Published, "step-lost-turn" => i32::from(injuries.lost_turns));
            return self.pass(state, state.lineup[actor].spare_ap, msg!("event-loses-turn"), t);
        }
        t.try_show(|t| who.fighter.action_points(&who.rules, t).map(drop));
        let mut ap = i32::from(who.action_points);
        if std::mem::take(&mut injuries.down) {
            let cost = self.settings().stand_up_ap;
            ap = work!(t, ap - cost => Published, "step-stand-up", ap, cost);
            t.event(Some(actor), Tone::Note, || msg!("event-stands-up"));
        }
        let (hands, needed) = (
            injuries.crippled_arms.iter().filter(|crippled| !**crippled).count(),
            who.weapon.item.hands(),
        );
        let ap = ap.max(0) as u8;
        if hands < needed {
            // Which weapons need both hands is ours.
            explain!(t, if hands == 0 { Published } else { House }, "step-hands", weapon = who.weapon.name(), needed => hands);
            return self.pass(state, ap, msg!("event-cannot-wield"), t);
        }
        state.phase = Phase::Choosing { ap };
        Flow::Continue
    }

    #[inline]
    pub(super) fn hit_chance(
        &self,
        state: &State,
        (actor, foe): (Actor, Actor),
        aim: Option<Zone>,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let (who, target) = (&self.pairs[(actor, foe)], self.pairs.own(foe));
        let (blind, prone) = (state.lineup[actor].injuries.blind, state.lineup[foe].injuries.down);
        let target_ap = state.lineup[foe].spare_ap;
        who.hit_chances.recall(Combatant::place_of_hit(target_ap, aim, blind, prone), t, |t| {
            // Strength is shown only where it may matter.
            let shows_strength = who.fighter.strength < who.weapon.item.min_strength
                || who.rules.formulas.is_own(Settings::STRENGTH);
            let shot = HitInputs {
                skill: who.fighter.skill,
                strength: if shows_strength { who.strength(t) } else { who.strength(&mut Silent) }?,
                perception: who.fighter.perception,
                weapon: &who.weapon.item,
                aim,
                blind,
                player: who.fighter.player,
                target_agility: target.fighter.agility,
                target_ap: target_ap.into(),
                armor: &target.armor,
                prone,
            };
            who.rules.chance_to_hit(&shot, t)
        })
    }

    #[inline]
    fn attack(
        &self,
        state: &mut State,
        (ap, nth): (u8, u8),
        Aimed { what: aim, target: wanted }: Aimed<Option<Zone>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        let (actor, slot) = (state.turns.now(), usize::from(nth));
        let picked =
            state.lineup.pick_target(self.targeting[actor.side], wanted, (actor, slot), dice);
        state.lineup.explain_target(self.targeting[actor.side], actor, picked, t);
        let target = picked.of(actor);
        let who = &self.pairs[(actor, target)];
        let cost = who.cost(aim);
        who.show_house_figures(t);
        explain!(t, Published, "step-spend-ap", ap = i32::from(ap), cost = i32::from(cost), aimed = aim.is_some() => i32::from(ap - cost));
        end_part(t);
        t.scene(|scene| {
            scene.struck.push((target, Id::new_static(aim.unwrap_or(Zone::Torso).into())))
        });
        let hit_chance = self.hit_chance(state, (actor, target), aim, t)?;
        let roll = dice.banded(HIT.by(actor, slot), &D100, |roll| {
            (roll <= hit_chance).then(|| who.rules.margin(roll, hit_chance).map(|it| it.value).ok())
        });
        explain!(t, Published, "step-d100", roll, hit_chance => roll <= hit_chance);
        checked("roll-hit", || D100.chance_of(|roll| roll <= hit_chance), roll <= hit_chance, t);
        if roll <= hit_chance {
            let luck = who.critical_inputs(aim, hit_chance, roll);
            self.land(state, (actor, slot), target, luck, dice, t)?;
        } else {
            report(
                blow(actor, target, Tone::Miss, 0),
                || term(aim.unwrap_or(Zone::Torso)),
                true,
                t,
            );
        }
        state.lineup.tell_if_fallen(target, t);
        if state.lineup.is_beaten(target.side) {
            return Ok(Flow::Won(actor.side));
        }
        if ap - cost < cost {
            return Ok(self.end_turn(state, ap - cost));
        }
        state.phase = Phase::Attacking { ap: ap - cost, nth: nth + 1, aim, wanted };
        Ok(Flow::Continue)
    }

    #[inline]
    fn land(
        &self,
        state: &mut State,
        (actor, slot): (Actor, usize),
        foe: Actor,
        luck: CriticalInputs,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        let (who, zone) = (&self.pairs[(actor, foe)], luck.aim.unwrap_or(Zone::Torso));
        let (first, second) = who.rules.critical_chances(luck, t)?;
        let mut rolls = |what, purpose: &Purpose, percent: i32| {
            roll_for(
                what,
                Source::Published,
                purpose.by(actor, slot),
                f64::from(percent) / 100.0,
                dice,
                t,
            )
            .passed
        };
        let critical = rolls("roll-critical", &CRITICAL, first)
            || second.is_some_and(|it| rolls("roll-sniper", &SNIPER, it));
        let (m, effects) = if critical {
            self.critical((actor, slot), foe, zone, dice, t)
        } else {
            (2, Vec::new())
        };

        let (weapon, (min, max)) =
            (&who.weapon.item, t.recall(Ok(who.damage_rolls), |t| who.damage_range(t))?);
        let roll = dice.die(DAMAGE.by(actor, slot), min, max);
        explain!(t, if weapon.house { House } else { Published }, "step-damage-roll", weapon = who.weapon.name(), min, max => roll);
        t.scene(|scene| scene.deals(msg!("way-weapon", weapon = who.weapon.name()), roll));
        let bypassed = effects.contains(&CriticalEffect::Bypass);
        let wound = DamageInputs {
            roll,
            m,
            bypassed,
            finesse: luck.perks.finesse,
            weapon,
            armor: &self.pairs.own(foe).armor,
        };
        let damage = who
            .damage
            .recall(who.place_of_wound(roll, m, bypassed), t, |t| who.rules.wound(wound, t))?;
        state.lineup.hurt(foe, damage, t);
        effects
            .iter()
            .try_for_each(|&effect| self.afflict(state, (actor, foe), zone, effect, t))?;

        let blow = blow(actor, foe, Tone::of_hit(critical), damage);
        match effects.as_slice() {
            [] => report(blow, || term(zone), true, t),
            _ => t.blow(blow, || {
                msg!(
                    "event-maims",
                    what = term(zone),
                    damage,
                    effects = list(effects.iter().copied().map(term))
                )
            }),
        }
        Ok(())
    }

    /// M, and the effects. Everyone uses the table for human men.
    fn critical(
        &self,
        (actor, slot): (Actor, usize),
        foe: Actor,
        zone: Zone,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> (i32, Vec<CriticalEffect>) {
        let bonus = if self.pairs.own(actor).fighter.perks.better_criticals {
            self.settings().better_criticals_bonus
        } else {
            0
        };
        let column = |roll: i32| [20, 45, 70, 90, 100].partition_point(|&top| top < roll + bonus);
        let roll = dice.banded(SEVERITY.by(actor, slot), &D100, column);
        let Critical(m, effects, check) = &GEAR.criticals(zone)[column(roll)];
        explain!(t, Published, "step-severity", roll, bonus, zone = term(zone), effects = list(effects.iter().copied().map(term)) => *m);
        end_part(t);
        let mut effects = effects.clone();
        if let Some((stat, modifier, effect)) = *check {
            let target = &self.pairs.own(foe).fighter;
            let own = if matches!(stat, Stat::Endurance) { target.endurance } else { target.luck };
            let befalls = |roll: i32| roll > own + modifier;
            let roll = dice.banded(STAT_CHECK.by(actor, slot), &D10, befalls);
            explain!(t, Published, "step-stat-check", roll, stat = term(stat), own, modifier, total = own + modifier,
                effect = term(effect) => befalls(roll));
            checked("roll-injury", || D10.chance_of(befalls), befalls(roll), t);
            effects.extend(befalls(roll).then_some(effect));
        }
        (*m, effects)
    }

    fn afflict(
        &self,
        state: &mut State,
        (attacker, target): (Actor, Actor),
        zone: Zone,
        effect: CriticalEffect,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        let injuries = &mut state.lineup[target].injuries;
        match (effect, zone) {
            (CriticalEffect::LoseTurn, _) => injuries.lost_turns = injuries.lost_turns.max(1),
            (CriticalEffect::KnockDown, _) => injuries.down = true,
            (CriticalEffect::KnockOut, _) => {
                let endurance = self.pairs.own(target).fighter.endurance;
                let turns = self.pairs[(attacker, target)].rules.turns_knocked_out(endurance)?;
                let turns = tell!(t, turns => "step-knock-out");
                (injuries.lost_turns, injuries.down) = (injuries.lost_turns.max(turns as u8), true);
            }
            (CriticalEffect::Cripple, Zone::RightArm) => injuries.crippled_arms[0] = true,
            (CriticalEffect::Cripple, Zone::LeftArm) => injuries.crippled_arms[1] = true,
            (CriticalEffect::Blind, _) => injuries.blind = true,
            (CriticalEffect::Dead, _) => {
                explain!(t, Published, "step-dead", side = target => 0);
                state.lineup.swap_life(target, 0);
            }
            // A crippled leg is only logged, since fighters stand still.
            (CriticalEffect::Cripple | CriticalEffect::Bypass, _) => {}
        }
        Ok(())
    }
}
