//! Follows a real fight under our rules, and finds the facts that they do not allow.

use super::facts::{Deeds, Fact, RealFight};
use crate::actor::{BySide, Side};
use crate::engine::{EveryOutcome, Silent, Tone};
use crate::formula::Failure;
use crate::message::{Arg, Message, msg, term};
use crate::rules::arena::Arena;
use crate::rules::arena::energy::StrikeResult;
use crate::rules::arena::plan::Move;
use crate::rules::arena::planned::PlannedRound;
use crate::rules::arena::strike::Attack;

pub struct Audit {
    pub rounds: Vec<AuditedRound>,
}

pub struct AuditedRound {
    pub planned: PlannedRound,
    /// By the fighters' sheets, when the round is over.
    pub health: BySide<i32>,
    pub energy: BySide<i32>,
    /// Each is a fact that the rules or the sheets do not allow.
    pub flags: Vec<Message>,
}

/// One written-down attack, as the rules see it.
pub(super) struct SeenAttack<'a> {
    pub side: Side,
    pub action: Move,
    pub attack: Attack<'a>,
    pub result: StrikeResult,
}

impl Audit {
    pub fn planned(&self) -> Vec<PlannedRound> {
        self.rounds.iter().map(|round| round.planned).collect()
    }

    /// Each with its round.
    pub fn flags(&self) -> impl Iterator<Item = Message> {
        self.rounds.iter().flat_map(|it| {
            it.flags
                .iter()
                .map(|flag| msg!("flag-in-round", round = it.planned.number, flag = flag.clone()))
        })
    }
}

impl Arena {
    /// Each round as it began, and then the one after the last.
    fn states(&self, fight: &RealFight) -> Result<Vec<PlannedRound>, Failure> {
        let (mut state, mut rounds) = (self.first_state(), Vec::new());
        for (deeds, number) in fight.rounds.iter().chain([&BySide::default()]).zip(1..) {
            let plans = BySide::from_fn(|side| self.sides[side].plan_of(&deeds[side].order()));
            let planned = PlannedRound { state, number, plans };
            rounds.push(planned);
            state.memory.aftermath = Default::default();
            for SeenAttack { side, action, result, .. } in self.seen_attacks(&planned, deeds)? {
                let (drain, (tone, _)) = (
                    self.sides[side].drain_of(action, result, &mut Silent)?,
                    result.tone_and_damage(),
                );
                state.drained[side] += drain.attacker;
                state.drained[side.other()] += drain.target;
                state.fumbled[side] |= tone == Tone::Fumble;
                if let Move::Strike(zone) = action {
                    state.memory.aftermath.note_strike(side, zone, tone);
                }
            }
            // One who fights on has some health, whatever its sheet says.
            state.health =
                BySide::from_fn(|side| (state.health[side] - deeds[side.other()].damage()).max(1));
            state.turn_round(BySide::try_from_fn(|side| {
                self.sides[side].energy_after(state.energy[side], state.drained[side])
            })?);
        }
        Ok(rounds)
    }

    /// The energies follow from the facts, by our rules.
    pub fn follow(&self, fight: &RealFight) -> Result<Vec<PlannedRound>, Failure> {
        let mut rounds = self.states(fight)?;
        rounds.pop();
        Ok(rounds)
    }

    pub fn audit(&self, fight: &RealFight) -> Result<Audit, Failure> {
        let (states, first) = (self.states(fight)?, self.first_state().health);
        let (mut rounds, mut lost) = (Vec::new(), BySide([0_i32; 2]));
        for ((deeds, &planned), next) in fight.rounds.iter().zip(&states).zip(&states[1..]) {
            let mut flags = Vec::new();
            for side in Side::BOTH {
                flags.extend(self.plan_flags(&planned, side, &deeds[side])?);
            }
            for seen in self.seen_attacks(&planned, deeds)? {
                flags.extend(self.attack_flag(&seen)?);
            }
            let is_last = rounds.len() + 1 == fight.rounds.len();
            for side in Side::BOTH {
                let (most, stood) = (first[side], lost[side] < first[side]);
                lost[side] = lost[side].saturating_add(deeds[side.other()].damage());
                let (lost, has_fallen) = (lost[side], is_last && fight.has_fallen(side));
                let stands = !has_fallen && (!is_last || fight.outcome.is_some());
                flags.extend(
                    (has_fallen && lost < most).then(|| msg!("flag-fell", side, lost, most)),
                );
                flags.extend(
                    (stands && stood && lost >= most)
                        .then(|| msg!("flag-stands", side, lost, most)),
                );
            }
            let health = BySide::from_fn(|side| (first[side] - lost[side]).max(0));
            rounds.push(AuditedRound { planned, health, energy: next.state.energy, flags });
        }
        Ok(Audit { rounds })
    }

    fn plan_flags(
        &self,
        round: &PlannedRound,
        side: Side,
        deeds: &Deeds,
    ) -> Result<Vec<Message>, Failure> {
        let who = &self.sides[side];
        let flag_of = |name, fact: Fact| match who.fighter.ability_named(name) {
            None => Some(msg!("flag-no-ability", side, name)),
            Some(slot) if who.arrows[slot].is_some() == (fact == Fact::Used) => {
                Some(msg!("flag-other-ability", side, name, arrow = fact == Fact::Used))
            }
            Some(_) => None,
        };
        let mut flags =
            Vec::from_iter(deeds.abilities.iter().filter_map(|it| flag_of(&it.name, it.was)));
        let afforded = who.afford(round.plans[side], who.costs_at(round.state.energy[side])?);
        flags.extend(afforded.err().map(|reason| msg!("flag-unaffordable", side, reason)));
        Ok(flags)
    }

    pub(super) fn seen_attacks(
        &self,
        round: &PlannedRound,
        deeds: &BySide<Deeds>,
    ) -> Result<Vec<SeenAttack<'_>>, Failure> {
        let (mut state, mut seen) = (round.state, Vec::new());
        state.plans = round.plans;
        for side in Side::BOTH {
            let (who, deeds, odds) =
                (&self.sides[side], &deeds[side], self.odds(&state, side, &mut Silent)?);
            let strikes = deeds.strikes.iter().map(|&(zone, fact)| (Move::Strike(zone), fact));
            let arrows = deeds.abilities.iter().filter_map(|it| {
                let slot = who
                    .fighter
                    .ability_named(&it.name)
                    .filter(|&slot| who.arrows[slot].is_some())?;
                Some((Move::Ability(slot), it.was))
            });
            seen.extend(strikes.chain(arrows).filter_map(|(action, fact)| {
                let attack = self.attack(&state, side, action, odds);
                let result = match fact {
                    Fact::Used => return None,
                    Fact::Miss | Fact::Fumble => {
                        StrikeResult::Missed { fumbled: fact == Fact::Fumble }
                    }
                    Fact::Blocked => StrikeResult::Blocked,
                    Fact::Hit(damage) | Fact::Critical(damage) => StrikeResult::Hit {
                        broke_block: attack.meets_block,
                        critical: fact == Fact::Critical(damage),
                        pierced: attack.is_strike && deeds.pierced.contains(&attack.zone),
                        damage,
                    },
                };
                Some(SeenAttack { side, action, attack, result })
            }));
        }
        Ok(seen)
    }

    fn attack_flag(&self, seen: &SeenAttack<'_>) -> Result<Option<Message>, Failure> {
        let SeenAttack { side, action, ref attack, result } = *seen;
        let target: Arg = match action {
            Move::Ability(slot) => self.sides[side].fighter.abilities[slot].name().into(),
            _ => term(attack.zone),
        };
        let what = msg!("flag-attack", side, target, is_strike = attack.is_strike);
        let flag = |id| Ok(Some(msg!(id, what = what.clone(), foe = side.other())));
        let tone = result.tone_and_damage().0;
        let mut ways = Vec::from_iter(attack.results()?.into_iter().map(|(way, _)| way));
        let can_land = ways.iter().any(|way| matches!(way, StrikeResult::Hit { .. }));
        ways.retain(|way| way.tone_and_damage().0 == tone);

        let (critical, is_pierced, damage) = match result {
            StrikeResult::Blocked if !attack.meets_block => return flag("flag-no-block"),
            StrikeResult::Hit { .. } if !can_land && attack.meets_block => {
                return flag("flag-no-break");
            }
            StrikeResult::Hit { critical: true, .. } if ways.is_empty() => {
                return flag("flag-no-critical");
            }
            _ if ways.is_empty() => return flag("flag-no-chance"),
            StrikeResult::Hit { critical, pierced, damage, .. } => (critical, pierced, damage),
            _ => return Ok(None),
        };
        // Not every game says when armor is pierced, so any hit may have.
        let mut possible = Vec::new();
        for way in ways {
            if let StrikeResult::Hit { pierced, .. } = way
                && (pierced || !is_pierced)
            {
                let damages =
                    EveryOutcome::all(|dice| attack.damage(critical, pierced, dice, &mut Silent))?;
                let damages = || damages.iter().map(|it| it.0);
                possible.extend(damages().min().zip(damages().max()));
            }
        }
        if possible.is_empty() {
            return flag("flag-no-pierce");
        }
        if possible.iter().any(|&(least, most)| (least..=most).contains(&damage)) {
            return Ok(None);
        }
        possible.sort();
        possible.dedup_by(|later, earlier| {
            let overlaps = later.0 <= earlier.1;
            earlier.1 = earlier.1.max(if overlaps { later.1 } else { 0 });
            overlaps
        });
        let range =
            |&(least, most): &(i32, i32)| msg!("flag-range", least, most, is_one = least == most);
        let allowed = possible.iter().map(range).reduce(|first, then| msg!("flag-or", first, then));
        Ok(allowed.map(|allowed| msg!("flag-damage", what, critical, damage, allowed)))
    }
}
