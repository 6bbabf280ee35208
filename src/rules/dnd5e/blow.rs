//! One strike at one target, from its roll to its damage and its condition.

use super::attack::{Aim, Faces, HIT, SAVE};
use super::combatant::{ReadyRoll, ReadyStrike};
use super::damage::{DAMAGE, DamageShare, Rolled, Wound};
use super::deed::{Does, When};
use super::settings::Settings;
use super::simulator::Dnd5e;
use super::spells::SpellLimit;
use super::state::State;
use super::strike::{AttackRoll, Effect, Roll, Strike};
use super::terms::Condition;
use super::wounds::Landed;
use crate::actor::Actor;
use crate::engine::{Dice, Purpose, RollKey, Silent, Tone, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{Message, msg};
use crate::rules::{blow, checked};

pub static RIDER_SAVE: Purpose = Purpose::new("rider_save");
pub static RIDER_DAMAGE: Purpose = Purpose::new("rider_damage");

/// Who makes which strike at whom.
#[derive(Clone, Copy)]
pub struct Exchange<'a> {
    pub actor: Actor,
    pub target: Actor,
    pub strike: &'a Strike,
    pub ready: &'a ReadyStrike,
    pub rules: &'a Settings,
    /// Of its dice.
    pub slot: usize,
}

/// How a strike's roll has gone.
#[derive(Clone, Copy)]
struct Verdict {
    share: DamageShare,
    /// It has hit, or the save has failed.
    lands: bool,
    is_shielded: bool,
    adds_damage: bool,
}

impl Verdict {
    const LANDS: Verdict =
        Verdict { share: DamageShare::Full, lands: true, is_shielded: false, adds_damage: false };
    const FAILS: Verdict = Verdict { share: DamageShare::Nothing, lands: false, ..Verdict::LANDS };
    const SHIELDED: Verdict = Verdict { is_shielded: true, ..Verdict::FAILS };
}

impl Dnd5e {
    /// Whether a spell's own terms let it touch the target.
    #[inline]
    pub(super) fn is_open_to(&self, state: &State, target: Actor, strike: &Strike) -> bool {
        match strike.limit {
            Some(SpellLimit::HumanoidsOnly) => self.fighter(target).humanoid,
            Some(SpellLimit::UpTo(most) | SpellLimit::KillsUpTo(most)) => {
                state.lineup.life(target) <= most
            }
            _ => true,
        }
    }

    /// Gives whether it has landed.
    #[inline(always)]
    pub(super) fn strike(
        &self,
        state: &mut State,
        it: Exchange<'_>,
        rolled: &mut Rolled,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<bool, Failure> {
        let Exchange { actor, target, strike, ready, rules, slot } = it;
        let verdict = match (&strike.roll, &ready.roll) {
            (Roll::Attack(attack), ReadyRoll::Attack(faces, _)) => {
                self.attack_roll(state, it, (attack, faces), dice, t)
            }
            _ => self.save_or_none(state, it, SAVE.by(actor, slot), dice, t),
        };
        let (mut wound, parts) =
            (Wound::default(), &ready.harms[usize::from(verdict.adds_damage)].parts);
        wound.add((rules, parts), verdict.share, (DAMAGE.by(actor, slot), rolled), dice, t)?;
        let mut effect = strike.effect.filter(|_| verdict.lands);
        if verdict.lands && strike.rider.is_some() {
            effect = self.ride(state, it, &mut wound, dice, t)?;
        }
        let (before, mut damage) = (state.lineup.life(target), wound.total(t));
        let kills = verdict.lands && matches!(strike.limit, Some(SpellLimit::KillsUpTo(_)));
        if strike.limit.is_some() || self.fighter(target).uncanny_dodge {
            damage = self.adjusted(state, it, (damage, kills), t)?;
        }
        state.lineup.hurt(target, damage, t);
        let tone = match verdict.share {
            _ if verdict.is_shielded => Tone::Blocked,
            DamageShare::Critical => Tone::Critical,
            _ if verdict.lands => Tone::Hit,
            DamageShare::Half if !strike.parts.is_empty() => Tone::Hit,
            _ => Tone::Miss,
        };
        let blow = blow(actor, target, tone, damage);
        t.blow(blow, || report(strike, verdict, damage));
        if damage > 0 {
            self.suffer(state, &Landed { blow, wound, before, kills, slot }, dice, t)?;
        }
        if let Some(effect) = effect.filter(|_| state.lineup.stands(target)) {
            self.inflict(state, (actor, target), effect, t);
        }
        Ok(verdict.lands)
    }

    #[inline(always)]
    fn attack_roll(
        &self,
        state: &mut State,
        it: Exchange<'_>,
        (attack, faces): (&AttackRoll, &[Faces<Tone>; 4]),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Verdict {
        let Exchange { actor, target, strike, rules, slot, .. } = it;
        let edge = self.attack_edge(state, (actor, target), attack, t);
        let has_wards = self.creatures[target].wards != [None; 2];
        let (wards, shield) = if has_wards { self.wards(state, target, t) } else { (0, None) };
        let shield = shield.filter(|_| it.ready.can_harm);
        let aim = Aim {
            faces: &faces[wards],
            critical_from: attack.critical_from,
            edge,
            hits_are_critical: !attack.ranged
                && state.lineup[target].conditions.has(Condition::Paralyzed),
            shielded: shield.map(|_| &faces[wards | 2]),
        };
        let share = match rules.roll_to_hit(aim, HIT.by(actor, slot), dice, t) {
            Tone::Hit => DamageShare::Full,
            Tone::Critical => DamageShare::Critical,
            Tone::Blocked => return self.raise_shield(state, target, shield, t),
            _ => return Verdict::FAILS,
        };
        let adds_damage = strike.is_weapon
            && !state.turn.has_added_damage
            && self.has_opening(state, actor, attack, edge);
        state.turn.has_added_damage |= adds_damage;
        if let Some(added) = self.fighter(actor).once_a_turn.as_ref().filter(|_| adds_damage) {
            explain!(t, Published, "step-once-a-turn", name = &added.name,
                needs = <&str>::from(added.needs) => added.damage.to_string());
        }
        explain!(t, Published, "step-critical-dice" => attack.critical_dice.to_string(),
            if share == DamageShare::Critical && !attack.critical_dice.is_nothing());
        Verdict { share, adds_damage, ..Verdict::LANDS }
    }

    /// The target's wards that are up, as bits, and the deed by which it could raise a shield.
    #[inline(never)]
    fn wards(&self, state: &State, target: Actor, t: &mut impl Trace) -> (usize, Option<u16>) {
        let (member, creature) = (&state.lineup[target], &self.creatures[target]);
        let kept = member.purse.concentration().map(|cast| &creature.repertoire.deed(cast).does);
        let up = [matches!(kept, Some(Does::RaisesArmor(_))), member.is_shielded];
        let added: i32 = up
            .iter()
            .zip(creature.wards)
            .filter_map(|(&is_up, armor)| armor.filter(|_| is_up))
            .sum();
        let own = creature.repertoire.armor_class;
        explain!(t, Published, "step-warded", own, added => own + added, if added > 0);
        let can_react = !member.has_reacted && state.can_act(target);
        let mut deeds = creature.repertoire.numbered().filter(|_| can_react);
        let shield =
            deeds.find(|(_, deed)| deed.when == When::Reaction && member.purse.can_pay(deed));
        (usize::from(up[0]) + 2 * usize::from(up[1]), shield.map(|(place, _)| place))
    }

    #[inline(never)]
    fn raise_shield(
        &self,
        state: &mut State,
        target: Actor,
        shield: Option<u16>,
        t: &mut impl Trace,
    ) -> Verdict {
        if let Some(place) = shield {
            let (creature, member) = (&self.creatures[target], &mut state.lineup[target]);
            member.purse.pay(creature.repertoire.deed(place), place);
            (member.has_reacted, member.is_shielded) = (true, true);
            explain!(t, Published, "step-shield" => creature.wards[1].unwrap_or(0));
        }
        checked("roll-shield", || 1.0, true, t);
        Verdict::SHIELDED
    }

    #[inline(never)]
    fn save_or_none(
        &self,
        state: &mut State,
        it: Exchange<'_>,
        key: RollKey<'_>,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Verdict {
        let Exchange { actor, target, strike, ready, .. } = it;
        let is_open = self.is_open_to(state, target, strike);
        if let (&Roll::Save(save, on_save), ReadyRoll::Save(faces, _), true) =
            (&strike.roll, &ready.roll, is_open)
        {
            let saved = self.saving_throw(state, (target, actor), (save, faces), key, dice, t);
            explain!(t, Published, "step-evasion" => saved, if self.creatures[target].evades(save, on_save));
            return Verdict {
                share: self.creatures[target].share(save, on_save, saved),
                lands: !saved,
                ..Verdict::LANDS
            };
        }
        explain!(t, Published, "step-outright" => is_open);
        checked("roll-hit", || f64::from(is_open), is_open, t);
        if strike.limit == Some(SpellLimit::StoppedByShield)
            && let (wards, shield) = self.wards(state, target, &mut Silent)
            && (wards & 2 != 0 || shield.is_some())
        {
            return self.raise_shield(state, target, shield, t);
        }
        if is_open { Verdict::LANDS } else { Verdict::FAILS }
    }

    /// Adds a hit's rider to its wound, and gives the condition that the rider inflicts.
    #[inline(never)]
    fn ride(
        &self,
        state: &mut State,
        hit: Exchange<'_>,
        wound: &mut Wound,
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> Result<Option<Effect>, Failure> {
        let (Some(strike), Some(ready)) = (hit.strike.rider.as_deref(), hit.ready.rider.as_deref())
        else {
            return Ok(None);
        };
        let Exchange { actor, target, rules, slot, .. } = hit;
        if strike.parts.is_empty()
            && strike.effect.is_none_or(|effect| self.is_immune(target, effect))
        {
            return Ok(None);
        }
        explain!(t, Reading, "step-rider" => matches!(strike.roll, Roll::Save(..)));
        let verdict = match strike.roll {
            Roll::Outright => Verdict::LANDS,
            _ => self.save_or_none(
                state,
                Exchange { strike, ready, ..hit },
                RIDER_SAVE.by(actor, slot),
                dice,
                t,
            ),
        };
        let dice_of = (RIDER_DAMAGE.by(actor, slot), &mut Rolled::default());
        wound.add((rules, &ready.harms[0].parts), verdict.share, dice_of, dice, t)?;
        Ok(strike.effect.filter(|_| verdict.lands))
    }

    /// The damage, after what bears on a blow as a whole.
    #[inline(never)]
    fn adjusted(
        &self,
        state: &mut State,
        it: Exchange<'_>,
        (damage, kills): (i32, bool),
        t: &mut impl Trace,
    ) -> Result<i32, Failure> {
        let (Exchange { target, strike, rules, .. }, life) = (it, state.lineup.life(it.target));
        if kills {
            explain!(t, Published, "step-slain" => life);
            t.scene(|scene| scene.deals(msg!("way-weapon", weapon = strike.name.clone()), life));
            return Ok(life);
        }
        if strike.limit == Some(SpellLimit::LeavesOneHitPoint) && damage >= life {
            explain!(t, Published, "step-spared", damage => life - 1);
            t.scene(|scene| scene.leaves_in_all(msg!("way-spared"), (life - 1).into()));
            return Ok(life - 1);
        }
        let member = &state.lineup[target];
        let is_ready = self.fighter(target).uncanny_dodge
            && !member.has_reacted
            && !member.conditions.has(Condition::Blinded);
        if !is_ready
            || damage == 0
            || !state.can_act(target)
            || !matches!(strike.roll, Roll::Attack(_))
        {
            return Ok(damage);
        }
        state.lineup[target].has_reacted = true;
        let left = tell!(t, rules.saved_damage(damage)? => "step-uncanny-dodge");
        t.scene(|scene| scene.leaves_in_all(msg!("way-uncanny-dodge"), left.into()));
        Ok(left)
    }
}

fn report(
    strike: &Strike,
    Verdict { share, lands, is_shielded, .. }: Verdict,
    damage: i32,
) -> Message {
    let (what, zoned) = (strike.name.clone(), false);
    match strike.roll {
        _ if is_shielded => msg!("event-shielded", what),
        Roll::Attack(_) if !lands => msg!("event-miss", what, zoned),
        Roll::Save(..) if !strike.parts.is_empty() => {
            msg!("event-power", power = what, saved = !lands, damage)
        }
        Roll::Save(..) | Roll::Outright if damage == 0 && strike.parts.is_empty() => {
            msg!("event-harmless-power", power = what, lands)
        }
        _ => msg!("event-hit", what, zoned, damage, critical = share == DamageShare::Critical),
    }
}
