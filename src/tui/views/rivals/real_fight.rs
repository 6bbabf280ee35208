//! The page of a real fight: its rounds as they were written down, and their review.

use std::path::PathBuf;
use std::sync::Arc;

use super::page::Page;
use crate::actor::{BySide, Side};
use crate::engine::{Critique, NoAnswer};
use crate::games::{Matchup, RecordedFight};
use crate::message::{Message, msg};
use crate::rules::arena::{Audit, RealFight};
use crate::session::Session;
use crate::text::{Voice, printable, tr};
use crate::tui::context::ViewContext;
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::workers::{Priority, Task};

#[derive(Clone, Copy)]
pub enum RecordRow {
    /// By its index. The one after the last is still to be written.
    Round(usize),
    Outcome,
}

pub struct OpenRecord {
    pub path: PathBuf,
    pub fight: RecordedFight,
    /// What the file holds, as far as is known.
    pub saved: Option<RecordedFight>,
}

pub struct RealFightPage {
    pub record: Option<OpenRecord>,
    /// The audit comes first, and the critique once the coach's table is built.
    pub review: Task<RecordedFight, (Arc<Audit>, Option<BySide<Critique>>)>,
}

impl Default for RealFightPage {
    fn default() -> RealFightPage {
        RealFightPage { record: None, review: Task::new(Priority::Short) }
    }
}

fn has_same_fighters(own: &Matchup, other: &Matchup) -> bool {
    let is_same = |&side: &Side| own.sides[side].name() == other.sides[side].name();
    own.game() == other.game() && Side::BOTH.iter().all(is_same)
}

pub fn outcome_in_words(fight: &RealFight) -> Message {
    fight.outcome.map_or(msg!("record-unfinished"), |it| it.describe(fight.rounds.len() as u32))
}

impl RealFightPage {
    /// The facts, with the session's sheets and rules while it has the same two fighters.
    pub fn fight(&self, session: &Session) -> RecordedFight {
        let (own, now) = (self.record.as_ref().map(|it| &it.fight), session.matchup());
        let kept = own.map(|it| &it.matchup).filter(|own| !has_same_fighters(own, now));
        let facts = own.map(|it| it.facts.clone()).unwrap_or_default();
        RecordedFight { matchup: kept.unwrap_or(now).clone(), facts }
    }

    pub fn ask_task(&mut self, session: &Session) {
        let fight = self.fight(session);
        if fight.facts.rounds.is_empty() {
            return self.review.forget();
        }
        if !self.review.is_about(&fight) {
            let readied = session.arena().filter(|_| *session.matchup() == fight.matchup);
            self.review.ask(fight.clone(), move |job| {
                let arena = readied.map_or_else(|| fight.matchup.arena(&job.watch), Ok)?;
                let audit = Arc::new(arena.audit(&fight.facts).map_err(NoAnswer::from)?);
                job.post((audit.clone(), None));
                // The flags stand, if a formula fails on the way to the critique.
                let critique = arena.criticize(&audit.planned(), &job.watch).ok();
                job.post((audit, critique));
                Ok(())
            });
        }
    }

    pub fn page(&self, context: &ViewContext) -> Page<RecordRow> {
        let RecordedFight { matchup, facts } = &self.fight(&context.session);
        let voice = &context.voice.facing(matchup);
        let mut page = Page::new(self.title(voice, context), context.screen.width);
        let (audit, critique) =
            self.review.answer().map(|(audit, it)| (audit, it.as_ref())).unzip();
        for (index, deeds) in facts.rounds.iter().enumerate() {
            let audited = audit.and_then(|audit| audit.rounds.get(index));
            let mut heading = tr!(voice, "log-round", round = index + 1);
            heading.extend(audited.map(|it| {
                let (BySide([health_a, health_b]), BySide([energy_a, energy_b])) =
                    (it.health, it.energy);
                format!(" · {}", tr!(voice, "record-left", health_a, health_b, energy_a, energy_b))
            }));
            page.begin(&heading, theme::BOLD, RecordRow::Round(index));
            for side in Side::BOTH {
                let lost = critique.flatten().and_then(|it| it[side].choices.get(index));
                let misplay = lost
                    .map(|it| tr!(voice, "record-misplay", points = voice.fixed(100.0 * it.1, 1)));
                let text = format!(
                    "{} — {}. {}",
                    voice.names[side],
                    voice.deeds(&deeds[side]),
                    misplay.unwrap_or_default()
                );
                page.add(2, &text, theme::side(side));
            }
            for flag in audited.iter().flat_map(|it| &it.flags) {
                page.add(2, &format!("! {}", voice.say(flag)), theme::WARNING);
            }
        }
        let next = facts.rounds.len();
        page.begin(
            &format!("+ {}", tr!(voice, "record-add", round = next + 1)),
            theme::PLAIN,
            RecordRow::Round(next),
        );
        if facts.rounds.is_empty() {
            page.add_gap();
            page.add(
                0,
                &tr!(voice, "record-empty", view = context.view_key("fight")),
                theme::PLAIN,
            );
            return page;
        }
        page.begin(
            &tr!(voice, "record-outcome", outcome = outcome_in_words(facts)),
            theme::PLAIN,
            RecordRow::Outcome,
        );
        page.add_gap();
        if context.has_unsaved_record {
            page.add(
                0,
                &tr!(voice, "record-not-saved", save = KeyAction::Save.key()),
                theme::ERROR,
            );
        }
        if let Some(reason) = self.review.failure() {
            page.add(0, &voice.say(reason), theme::ERROR);
        } else if let Some(count) = audit.map(|audit| audit.flags().count()) {
            let style = if count == 0 { theme::GOOD } else { theme::WARNING };
            page.add(0, &tr!(voice, "record-flags", count), style);
        }
        if matchup != context.session.matchup() {
            page.add(0, &tr!(voice, "record-own-sheets"), theme::DIM);
        }
        page
    }

    fn title(&self, voice: &Voice, context: &ViewContext) -> String {
        let title = tr!(voice, "record-title", a = Side::A, b = Side::B);
        let Some(OpenRecord { path, saved, .. }) = &self.record else { return title };
        let file = path.strip_prefix(&context.library.saves).unwrap_or(path).display().to_string();
        let mark = if *saved == Some(self.fight(&context.session)) { "" } else { "*" };
        format!("{title} · {}{mark}", printable(&file))
    }
}
