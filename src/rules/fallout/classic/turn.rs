//! A turn: waking, standing up, and attacking while AP last.

use std::cmp::Ordering;
use std::sync::LazyLock;

use super::attack::{CriticalInputs, DamageInputs, HitInputs};
use super::combatant::{Classic, Combatant};
use super::gear::{Critical, CriticalEffect, GEAR, Stat, Zone};
use super::settings::{Game, Settings};
use crate::actor::{Actor, BySide, Side};
use crate::engine::{ChanceTable, Dice, Flow, Purpose, Silent, Tone, Trace, explain, tell, work};
use crate::formula::Failure;
use crate::message::{Id, Message, Source, list, msg, term};
use crate::rules::turns::{Turn, coin};
use crate::rules::{checked, duel, end_part, hurt, report, roll_for, show_if_own};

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
    Choosing { ap: u8 },
    Attacking { ap: u8, nth: u8, aim: Option<Zone> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub phase: Phase,
    pub turn: Turn,
    pub health: BySide<i32>,
    pub injuries: BySide<Injuries>,
    /// The AP that count as armor. Without that rule they stay at 0, so that they part no states.
    pub spare_ap: BySide<u8>,
}

impl Classic {
    #[inline(always)]
    pub(super) fn advance(
        &self,
        state: &mut State,
        chosen: Option<Option<Zone>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        let side = state.turn.now;
        match state.phase {
            Phase::Ordering => {
                (state.turn, state.phase) = (Turn::led_by(self.first(dice, t)), Phase::Opening);
                Ok(Flow::Continue)
            }
            Phase::Opening => Ok(self.open(state, side, t)),
            Phase::Choosing { ap } => {
                let aim = chosen.unwrap_or(self.sides[side].usual_aim(ap));
                let cost = self.sides[side].cost(aim);
                if ap < cost {
                    self.sides[side].show_house_figures(t);
                    explain!(t, Published, "step-too-few-ap", ap = i32::from(ap), aimed = aim.is_some() => i32::from(cost));
                    return Ok(self.pass(state, ap, msg!("event-no-ap"), t));
                }
                self.attack(state, (ap, 0), aim, dice, t)
            }
            Phase::Attacking { ap, nth, aim } => self.attack(state, (ap, nth), aim, dice, t),
        }
    }

    /// Who has the higher Perception, or failing that the higher Luck.
    fn quicker(&self) -> Option<Side> {
        let BySide([a, b]) = BySide::from_fn(|side| {
            (self.sides[side].fighter.perception, self.sides[side].fighter.luck)
        });
        match a.cmp(&b) {
            Ordering::Greater => Some(Side::A),
            Ordering::Less => Some(Side::B),
            Ordering::Equal => None,
        }
    }

    fn first(&self, dice: &mut impl Dice, t: &mut impl Trace) -> Side {
        for side in Side::BOTH {
            let fighter = &self.sides[side].fighter;
            explain!(t, Published, "step-sequence", side, luck = fighter.luck => fighter.perception);
            end_part(t);
            show_if_own(t, |t| fighter.hit_points(&self.sides[side].rules, t));
        }
        let first = self.quicker().unwrap_or_else(|| coin(dice, t));
        t.event(Some(first.first()), Tone::Note, || msg!("event-first"));
        first
    }

    /// Fallout 2 refills everyone's AP as a round starts. Fallout 1 waits for one's own turn.
    #[inline]
    pub(super) fn begin_round(&self, state: &mut State) {
        if self.settings().ap_as_armor && self.settings().game == Game::Fallout2 {
            state.spare_ap = BySide::from_fn(|side| self.sides[side].action_points);
        }
    }

    #[inline]
    fn end_turn(&self, state: &mut State, ap_left: u8) -> Flow {
        if self.settings().ap_as_armor {
            state.spare_ap[state.turn.now] = ap_left;
        }
        state.phase = Phase::Opening;
        let flow = state.turn.pass();
        if flow == Flow::EndOfRound {
            self.begin_round(state);
        }
        flow
    }

    /// Ends a turn in which nothing could be done.
    fn pass(&self, state: &mut State, ap_left: u8, why: Message, t: &mut impl Trace) -> Flow {
        t.event(Some(state.turn.now.first()), Tone::Note, || why);
        self.end_turn(state, ap_left)
    }

    /// How things will stand on a side's turn, if the other first takes its usual turn and does no
    /// harm. By then it may have stood up, and spent its AP. A coin is taken to favor this side.
    pub(super) fn on_turn_of(&self, side: Side, mut state: State) -> State {
        if state.phase == Phase::Ordering {
            (state.turn, state.phase) =
                (Turn::led_by(self.quicker().unwrap_or(side)), Phase::Opening);
        }
        let foe = &self.sides[side.other()];
        while state.turn.now != side {
            match state.phase {
                Phase::Ordering | Phase::Opening => {
                    self.open(&mut state, side.other(), &mut Silent)
                }
                Phase::Choosing { ap } => {
                    self.end_turn(&mut state, ap % foe.cost(foe.usual_aim(ap)))
                }
                Phase::Attacking { ap, aim, .. } => self.end_turn(&mut state, ap % foe.cost(aim)),
            };
        }
        state
    }

    #[inline]
    fn open(&self, state: &mut State, side: Side, t: &mut impl Trace) -> Flow {
        let (who, injuries) = (&self.sides[side], &mut state.injuries[side]);
        if injuries.lost_turns > 0 {
            injuries.lost_turns -= 1;
            explain!(t, Published, "step-lost-turn" => i32::from(injuries.lost_turns));
            return self.pass(state, state.spare_ap[side], msg!("event-loses-turn"), t);
        }
        t.try_show(|t| who.fighter.action_points(&who.rules, t).map(drop));
        let mut ap = i32::from(who.action_points);
        if std::mem::take(&mut injuries.down) {
            let cost = self.settings().stand_up_ap;
            ap = work!(t, ap - cost => Published, "step-stand-up", ap, cost);
            t.event(Some(side.first()), Tone::Note, || msg!("event-stands-up"));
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
        side: Side,
        aim: Option<Zone>,
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let (who, target) = (&self.sides[side], &self.sides[side.other()]);
        let (blind, prone) = (state.injuries[side].blind, state.injuries[side.other()].down);
        let target_ap = state.spare_ap[side.other()];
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
        aim: Option<Zone>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        let (side, slot) = (state.turn.now, usize::from(nth));
        let actor = side.first();
        let cost = self.sides[side].cost(aim);
        self.sides[side].show_house_figures(t);
        explain!(t, Published, "step-spend-ap", ap = i32::from(ap), cost = i32::from(cost), aimed = aim.is_some() => i32::from(ap - cost));
        end_part(t);
        t.scene(|scene| {
            scene
                .struck
                .push((side.other().first(), Id::new_static(aim.unwrap_or(Zone::Torso).into())))
        });
        let hit_chance = self.hit_chance(state, side, aim, t)?;
        let roll = dice.banded(HIT.by(actor, slot), &D100, |roll| {
            (roll <= hit_chance)
                .then(|| self.sides[side].rules.margin(roll, hit_chance).map(|it| it.value).ok())
        });
        explain!(t, Published, "step-d100", roll, hit_chance => roll <= hit_chance);
        checked("roll-hit", || D100.chance_of(|roll| roll <= hit_chance), roll <= hit_chance, t);
        if roll <= hit_chance {
            let luck = self.sides[side].critical_inputs(aim, hit_chance, roll);
            self.land(state, (actor, slot), luck, dice, t)?;
        } else {
            report(duel::blow(side, Tone::Miss, 0), || term(aim.unwrap_or(Zone::Torso)), true, t);
        }
        if state.health[side.other()] == 0 {
            return Ok(Flow::Won(side));
        }
        if ap - cost < cost {
            return Ok(self.end_turn(state, ap - cost));
        }
        state.phase = Phase::Attacking { ap: ap - cost, nth: nth + 1, aim };
        Ok(Flow::Continue)
    }

    #[inline]
    fn land(
        &self,
        state: &mut State,
        (actor, slot): (Actor, usize),
        luck: CriticalInputs,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        let side = actor.side;
        let (who, foe, zone) = (&self.sides[side], side.other(), luck.aim.unwrap_or(Zone::Torso));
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
        let (m, effects) =
            if critical { self.critical((actor, slot), zone, dice, t) } else { (2, Vec::new()) };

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
            armor: &self.sides[foe].armor,
        };
        let damage = who
            .damage
            .recall(who.place_of_wound(roll, m, bypassed), t, |t| who.rules.wound(wound, t))?;
        hurt(&mut state.health, foe, damage, t);
        effects.iter().try_for_each(|&effect| self.afflict(state, foe, zone, effect, t))?;

        let blow = duel::blow(side, Tone::of_hit(critical), damage);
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
        zone: Zone,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> (i32, Vec<CriticalEffect>) {
        let side = actor.side;
        let bonus = if self.sides[side].fighter.perks.better_criticals {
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
            let target = &self.sides[side.other()].fighter;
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
        side: Side,
        zone: Zone,
        effect: CriticalEffect,
        t: &mut impl Trace,
    ) -> Result<(), Failure> {
        let injuries = &mut state.injuries[side];
        match (effect, zone) {
            (CriticalEffect::LoseTurn, _) => injuries.lost_turns = injuries.lost_turns.max(1),
            (CriticalEffect::KnockDown, _) => injuries.down = true,
            (CriticalEffect::KnockOut, _) => {
                let endurance = self.sides[side].fighter.endurance;
                let turns = self.sides[side.other()].rules.turns_knocked_out(endurance)?;
                let turns = tell!(t, turns => "step-knock-out");
                (injuries.lost_turns, injuries.down) = (injuries.lost_turns.max(turns as u8), true);
            }
            (CriticalEffect::Cripple, Zone::RightArm) => injuries.crippled_arms[0] = true,
            (CriticalEffect::Cripple, Zone::LeftArm) => injuries.crippled_arms[1] = true,
            (CriticalEffect::Blind, _) => injuries.blind = true,
            (CriticalEffect::Dead, _) => {
                explain!(t, Published, "step-dead", side => 0);
                state.health[side] = 0;
            }
            // A crippled leg is only logged, since fighters stand still.
            (CriticalEffect::Cripple | CriticalEffect::Bypass, _) => {}
        }
        Ok(())
    }
}
