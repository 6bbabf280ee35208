//! A matchup, made ready.

use std::sync::Arc;

use super::combatant::{Combatant, Creature};
use super::deed::{Deed, Does, Keep, When};
use super::dice_tables::table_of;
use super::fighter::Fighter;
use super::settings::Settings;
use super::spells::SpellLimit;
use super::state::{Member, Phase, State, Turn};
use super::strike::Strike;
use crate::actor::{Actor, ByActor, BySide, Members, Side, Targeting};
use crate::engine::{ChanceTable, Entrants, NoAnswer, Pairs, Watch};
use crate::rules::Lineup;
use crate::rules::turns::Turns;

pub struct Dnd5e {
    pub(super) creatures: ByActor<Creature>,
    pub(super) pairs: Pairs<Combatant>,
    /// By deed, the table of one that heals.
    pub(super) healing: ByActor<Vec<Option<Arc<ChanceTable>>>>,
    pub(super) targeting: BySide<Targeting>,
    /// For each of a creature's strikes, the opponents that it can harm.
    pub(super) harmable: ByActor<Vec<Members>>,
    /// Those who have legendary actions.
    pub(super) legends: BySide<Members>,
    /// Whether anyone can inflict a condition.
    pub(super) has_conditions: bool,
}

impl Dnd5e {
    pub(super) fn new(
        Entrants { settings, fighters, targeting }: Entrants<Settings, Fighter>,
        watch: &Watch,
    ) -> Result<Dnd5e, NoAnswer> {
        let creatures = fighters.map(Creature::of);
        let pairs = settings.try_map(|rules, own, foe| {
            Combatant::new(rules, &creatures[own], &creatures[foe], watch)
        })?;
        let table = |does: &Does| {
            if let Does::Heals { dice, .. } = does {
                table_of(dice, watch).map(Some)
            } else {
                Ok(None)
            }
        };
        let healing = creatures
            .try_map(|_, it| it.repertoire.deeds.iter().map(|deed| table(&deed.does)).collect())?;
        let legends = BySide::from_fn(|side| {
            (0..)
                .zip(creatures.side(side))
                .filter(|(_, it)| {
                    it.fighter.legendary_actions > 0
                        && it.repertoire.deeds.iter().any(|deed| deed.legendary_cost.is_some())
                })
                .map(|(member, _)| member)
                .collect()
        });
        let has_conditions = creatures.iter().any(|(actor, it)| {
            let foes = fighters.side(actor.side.other());
            let mut effects = it.repertoire.strikes.iter().filter_map(Strike::any_effect);
            effects.any(|effect| {
                foes.iter().any(|foe| !foe.condition_immunities.contains(&effect.condition))
            })
        });
        let harmable = ByActor::from_fn(fighters.sizes(), |actor| {
            let foes = actor.side.other();
            let by = |strike: usize| {
                let all = 0..fighters.sizes()[foes];
                all.filter(|&it| pairs[(actor, foes.member(it))].strikes[strike].can_harm).collect()
            };
            (0..creatures[actor].repertoire.strikes.len()).map(by).collect()
        });
        Ok(Dnd5e { harmable, creatures, pairs, healing, targeting, legends, has_conditions })
    }

    /// For the constants, which everyone shares.
    #[inline]
    pub(super) fn settings(&self) -> &Settings {
        &self.pairs.any().rules
    }

    #[inline]
    pub(super) fn fighter(&self, actor: Actor) -> &Fighter {
        &self.creatures[actor].fighter
    }

    /// How many opponents an area takes in.
    #[inline]
    pub(super) fn area_targets(&self) -> usize {
        self.settings().area_targets as usize
    }

    pub(super) fn first_state(&self) -> State {
        let lineup = Lineup::new(self.pairs.sizes(), 0, |actor| {
            let Creature { fighter, repertoire, .. } = &self.creatures[actor];
            let member = Member {
                purse: repertoire.purse,
                legendary_resistance: fighter.legendary_resistance,
                ..Member::default()
            };
            (fighter.start_hit_points.unwrap_or(fighter.hit_points), member)
        });
        let turns = Turns::from_iter(lineup.standing().actors());
        State { phase: Phase::Initiative, turns, turn: Turn::of(Side::A.first()), lineup }
    }

    /// Whether nothing that one side rolls or suffers has a say in what the other deals or does.
    pub(super) fn is_race(&self) -> bool {
        let keeps_to_itself = |Creature { fighter, repertoire, .. }: &Creature| {
            let reads_life = |strike: &Strike| {
                !matches!(
                    strike.limit,
                    None | Some(SpellLimit::StoppedByShield | SpellLimit::HumanoidsOnly)
                )
            };
            let is_plain = |deed: &Deed| {
                matches!(deed.does, Does::Strikes(_))
                    && deed.when != When::Reaction
                    && deed.keeps != Some(Keep::ByConcentration)
            };
            !(fighter.undead_fortitude
                || fighter.uncanny_dodge
                || repertoire.strikes.iter().any(reads_life))
                && repertoire.deeds.iter().all(is_plain)
        };
        !self.has_conditions
            && self.legends == BySide::default()
            && self.creatures.iter().all(|(_, it)| keeps_to_itself(it))
    }
}
