//! A round: everyone makes one attack, at the same time.

use strum::VariantNames;

use super::check::{Degree, fumbles};
use super::damage::{Body, Impact, SwingRoll};
use super::fighter::{Attack, AttackStyle, Fighter, Order, Tactic};
use super::settings::Settings;
use super::zone::Zone;
use crate::actor::{Actor, BySide, Members, Side, Targeting};
use crate::engine::{Aimed, Dice, Flow, Memo, Pairs, Purpose, Tone, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{Message, Source, msg, term};
use crate::rules::{Lineup, Target, blow, end_part, roll_for};

static ATTACK: Purpose = Purpose::of_tactic("attack");
pub static ZONE: Purpose = Purpose::new("zone");
pub static HIT: Purpose = Purpose::new("hit");
pub static CRITICAL: Purpose = Purpose::new("critical");

pub struct Layers {
    pub(super) pairs: Pairs<Combatant>,
    pub(super) targeting: BySide<Targeting>,
}

/// A fighter made ready for one opponent.
pub struct Combatant {
    pub rules: Settings,
    pub fighter: Fighter,
    body: Body,
    /// By attack, zone and swing.
    damage: Memo,
}

impl Combatant {
    pub fn new(rules: Settings, fighter: Fighter) -> Combatant {
        let body = Body { layers: fighter.armor.clone(), resistances: fighter.resistances.clone() };
        let damage = Memo::new(fighter.attacks.len() * Zone::ALL.len() * SwingRoll::WAYS);
        Combatant { rules, fighter, body, damage }
    }

    pub fn choice(&self, Order { attack: name, aim }: &Order) -> Result<Choice, Message> {
        let attack = self.fighter.attacks.iter().position(|attack| attack.name == *name);
        Ok(Choice {
            attack: attack.ok_or_else(|| msg!("order-names-nothing", name))? as u8,
            aim: *aim,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    pub attack: u8,
    pub aim: Option<Zone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Choosing(Actor),
    Attacking(Actor),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub phase: Phase,
    pub lineup: Lineup<Member>,
    /// Those who stood when the round began.
    acting: BySide<Members>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Member {
    pub off_balance: bool,
    /// A person's choice. A tactic chooses as it attacks, which keeps the states few.
    chosen: Option<Choice>,
    target: Target,
    fumbled: bool,
}

impl State {
    pub fn new(lineup: Lineup<Member>) -> State {
        State { phase: Phase::Choosing(Side::A.first()), acting: lineup.standing(), lineup }
    }

    #[inline]
    fn turn_round(&mut self, t: &mut impl Trace) -> Flow {
        for actor in self.acting.actors() {
            self.lineup[actor] =
                Member { off_balance: self.lineup[actor].fumbled, ..Member::default() };
            self.lineup.tell_if_fallen(actor, t);
        }
        self.acting = self.lineup.standing();
        self.phase = Phase::Choosing(self.acting.next_after(None).unwrap_or(Side::A.first()));
        self.lineup.after_round()
    }
}

impl Layers {
    #[inline(always)]
    pub(super) fn advance(
        &self,
        state: &mut State,
        chosen: Option<Aimed<Choice>>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Flow, Failure> {
        let next = match state.phase {
            Phase::Choosing(actor) => {
                let wanted = chosen.and_then(|it| it.target);
                let target =
                    state.lineup.pick_target(self.targeting[actor.side], wanted, (actor, 0), dice);
                let member = &mut state.lineup[actor];
                (member.chosen, member.target) = (chosen.map(|it| it.what), target);
                let first_attack = || state.acting.next_after(None).map(Phase::Attacking);
                state.acting.next_after(Some(actor)).map(Phase::Choosing).or_else(first_attack)
            }
            Phase::Attacking(actor) => {
                let choice = state.lineup[actor]
                    .chosen
                    .take()
                    .unwrap_or_else(|| self.by_tactic(actor, dice));
                self.attack(state, actor, choice, dice, t)?;
                state.acting.next_after(Some(actor)).map(Phase::Attacking)
            }
        };
        let Some(phase) = next else { return Ok(state.turn_round(t)) };
        state.phase = phase;
        Ok(Flow::Continue)
    }

    #[inline]
    fn by_tactic(&self, actor: Actor, dice: &mut impl Dice) -> Choice {
        let Fighter { attacks, tactic, aim, .. } = &self.pairs.own(actor).fighter;
        let attack = if *tactic == Tactic::Random {
            dice.pick(ATTACK.by(actor, 0), attacks.len())
        } else {
            0
        };
        Choice { attack: attack as u8, aim: *aim }
    }

    /// The effective skill, and its chance.
    #[inline(always)]
    pub(super) fn odds(
        &self,
        state: &State,
        (actor, target): (Actor, Actor),
        attack: &Attack,
        t: &mut impl Trace,
    ) -> Result<(f64, f64), Failure> {
        let (evasion, off_balance) =
            (self.pairs.own(target).fighter.evasion, state.lineup[target].off_balance);
        let rules = &self.pairs[(actor, target)].rules;
        let skill = tell!(t, rules.effective_skill(attack.skill, evasion, off_balance)? => "step-effective-skill",
            name = &attack.name, opening = if off_balance { rules.off_balance } else { 0 });
        Ok((skill, rules.chance_on_curve(skill, t)?))
    }

    #[inline(always)]
    fn attack<T: Trace>(
        &self,
        state: &mut State,
        actor: Actor,
        choice: Choice,
        dice: &mut impl Dice,
        t: &mut T,
    ) -> Result<(), Failure> {
        let picked = std::mem::take(&mut state.lineup[actor].target);
        state.lineup.explain_target(self.targeting[actor.side], actor, picked, t);
        let target = picked.of(actor);
        let (who, key) = (&self.pairs[(actor, target)], (actor, 0));
        let (rules, fighter) = (&who.rules, &who.fighter);
        let attack = &fighter.attacks[usize::from(choice.attack)];
        let (skill, chance) = self.odds(state, (actor, target), attack, t)?;
        let check = roll_for("roll-hit", Source::Published, HIT.by(actor, 0), chance, dice, t);
        if !check.passed {
            let (own, weapon) =
                (fighter.criticals.critical_failure, attack.criticals.critical_failure);
            let percent = tell!(t, rules.fumble_share(own, weapon)? => "step-critical-share", own, weapon,
                what = msg!("roll-fumble"), base = rules.critical_failure; if own != 0.0 || weapon != 0.0);
            let critical = fumbles(percent, key, dice, t);
            rules.show_degree(skill, Degree { check, critical, talent: 0.0 }, t);
            state.lineup[actor].fumbled = critical;
            let (tone, what) = (if critical { Tone::Fumble } else { Tone::Miss }, &attack.name);
            t.blow(blow(actor, target, tone, 0), || match (critical, attack.style) {
                (false, _) => msg!("event-miss", what, zoned = false),
                (true, AttackStyle::Spell) => msg!("event-distorted", what),
                (true, _) => msg!("event-left-open", what),
            });
            return Ok(());
        }

        let (own, weapon) = (fighter.criticals.critical_success, attack.criticals.critical_success);
        let percent = tell!(t, rules.critical_share(own, weapon)? => "step-critical-share", own, weapon,
            what = msg!("roll-critical"), base = rules.critical_success; if own != 0.0 || weapon != 0.0);
        let critical = roll_for(
            "roll-critical",
            Source::Published,
            CRITICAL.by(actor, 0),
            percent / 100.0,
            dice,
            t,
        )
        .passed;
        rules.show_degree(skill, Degree { check, critical, talent: fighter.talent }, t);
        let zone =
            choice.aim.unwrap_or_else(|| Zone::ALL[dice.among(ZONE.by(actor, 0), Zone::VARIANTS)]);
        explain!(t, House, "step-zone", aimed = choice.aim.is_some() => term(zone));
        end_part(t);
        t.scene(|scene| scene.struck.push((target, zone.id())));
        let twice = match attack.style {
            AttackStyle::Melee => fighter.good_strike,
            AttackStyle::Ranged => fighter.good_shot,
            AttackStyle::Spell => false,
        };
        let swing = SwingRoll::new(critical, twice, key, dice);
        let place =
            (usize::from(choice.attack) * Zone::ALL.len() + zone as usize) * SwingRoll::WAYS;
        let damage = who.damage.recall(place + swing.index(), t, |t| {
            let impact = Impact {
                rules,
                delivery: &attack.delivery,
                body: &self.pairs.own(target).body,
                zone,
                swing: rules.swing_from(swing, twice, t)?,
                extra_power: 0,
                pierced: None,
                zone_factor: rules.zone_factor[zone],
            };
            let passed = impact.passes(|| msg!("weapon-named", name = &attack.name), t)?;
            rules.wound(passed, impact.zone_factor, t)
        })?;
        state.lineup.hurt(target, damage, t);
        let blow = blow(actor, target, Tone::of_hit(critical), damage);
        t.blow(blow, || {
            msg!("event-wound", what = &attack.name, zone = term(zone), damage, critical)
        });
        Ok(())
    }
}
