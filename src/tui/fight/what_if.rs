//! What if: another plan or another roll at a past action, played on with the same dice.

use crate::actor::Side;
use crate::engine::{Detail, Faces, Point, Roll, RollId, RollValue, Tone, Watch};
use crate::form::whole;
use crate::games::Fight;
use crate::message::{Message, msg};
use crate::text::tr;
use crate::tui::app::{App, Notice};
use crate::tui::keys::Action;
use crate::tui::modal::{Item, Modal, Pick, Picker, Prompt, Purpose};
use crate::tui::views::Pane;
use crate::tune::{rolls_at, twists};

pub enum WhatIf {
    /// By its place in the log.
    Entry(usize),
    /// A roll with no fall is set free.
    Force(Point, Vec<(RollId, Option<RollValue>)>),
    TypeFace(Point, Box<Roll>),
    Revise(Point, Side),
}

fn wish(tone: Tone) -> &'static str {
    match tone {
        Tone::Critical => "whatif-critical",
        Tone::Hit => "whatif-hit",
        Tone::Blocked => "whatif-blocked",
        Tone::Fumble => "whatif-fumble",
        Tone::Miss | Tone::Note | Tone::Result => "whatif-miss",
    }
}

impl App {
    pub(in crate::tui) fn ask_what_if(&mut self, index: usize) {
        let (voice, session) = (&self.voice, &self.session);
        let (entry, simulator) = (&session.playback().entries[index], &**session.simulator());
        let at = entry.at;
        let item = |label, detail, what| Item { detail, ..Item::new(label, Pick::WhatIf(what)) };
        let mut items = Vec::from_iter(
            twists(simulator, session.script(), at, &Watch::default())
                .unwrap_or_default()
                .into_iter()
                .map(|(tone, twist)| {
                    let rolls = twist.into_iter().map(|(roll, fall)| (roll, Some(fall)));
                    item(voice.word(wish(tone)), String::new(), WhatIf::Force(at, rolls.collect()))
                }),
        );
        for roll in
            rolls_at(simulator, session.script(), at, &Watch::default()).unwrap_or_default().0
        {
            let was =
                tr!(voice, "whatif-was", side = roll.id.actor, fell = voice.fall(&roll, roll.fell));
            let force = |label, fall| {
                item(label, was.clone(), WhatIf::Force(at, vec![(roll.id.clone(), fall)]))
            };
            if let Faces::Numbers(low, high) = roll.faces {
                let label = tr!(voice, "whatif-type", purpose = voice.purpose(&roll), low, high);
                items.extend(
                    (low < high).then(|| {
                        item(label, was.clone(), WhatIf::TypeFace(at, roll.clone().into()))
                    }),
                );
            } else {
                let label = |fall| tr!(voice, "whatif-force", roll = voice.roll(&roll, fall));
                items.extend(roll.turns.iter().map(|&fall| force(label(fall), Some(fall))));
            }
            items.extend(
                roll.is_forced.then(|| {
                    force(tr!(voice, "whatif-free", purpose = voice.purpose(&roll)), None)
                }),
            );
        }
        let chosen = session
            .playback()
            .asked
            .iter()
            .filter(|(asked, _)| asked.round == at.round && *asked <= at);
        items.extend(chosen.map(|&(at, side)| {
            item(
                tr!(voice, "whatif-revise", side, round = at.round),
                String::new(),
                WhatIf::Revise(at, side.side),
            )
        }));
        if items.is_empty() {
            return self.notice = Some(Notice::info(tr!(voice, "whatif-nothing")));
        }
        let title = tr!(voice, "whatif-title", entry = voice.entry(entry));
        self.modal = Some(Modal::Picker(Picker::new(title, items)));
    }

    pub(in crate::tui) fn what_if(&mut self, what: WhatIf) {
        let voice = &self.voice;
        match what {
            WhatIf::Entry(index) => self.ask_what_if(index),
            WhatIf::Force(at, rolls) => {
                self.session.force(at, rolls);
                self.tell_of_lines();
                let entries = &self.session.playback().entries;
                if let Some(index) = entries.iter().position(|entry| entry.at == at) {
                    self.fight.log.close();
                    self.fight.log.point_at(index, 0);
                    self.fight.focus(Pane::Log);
                }
            }
            WhatIf::TypeFace(at, roll) => {
                let Faces::Numbers(low, high) = roll.faces else { return };
                let (title, now) = (voice.purpose(&roll), voice.fall(&roll, roll.fell));
                let about = tr!(voice, "whatif-type-about", low, high);
                self.modal = Some(Modal::Prompt(
                    Prompt::new(Purpose::Face(at, roll), now).titled(title, about),
                ));
            }
            WhatIf::Revise(at, side) => {
                let go = Action::FinishRound.key();
                self.notice = Some(Notice::info(tr!(voice, "whatif-revising", side, go)));
                self.session.revise(at, side);
                self.show_fight();
                self.fight.focus(Pane::Panel(side));
                self.point_in_panel(side, 0, 0);
            }
        }
    }

    pub(in crate::tui) fn force_face(
        &mut self,
        at: Point,
        roll: Roll,
        typed: &str,
    ) -> Result<(), Message> {
        if let Faces::Numbers(low, high) = roll.faces {
            let face =
                whole(low, high).parse(typed)?.as_i64().map(|face| RollValue::Face(face as i32));
            self.what_if(WhatIf::Force(at, vec![(roll.id, face)]));
        }
        Ok(())
    }

    pub(in crate::tui) fn swap_lines(&mut self) {
        if self.session.swap_lines() {
            self.tell_of_lines();
        } else {
            self.notice =
                Some(Notice::info(tr!(self.voice, "whatif-one-line", key = Action::WhatIf.key())));
        }
    }

    pub(super) fn tell_of_lines(&mut self) {
        self.fight.auto_play.stop();
        self.fight.log.follow();
        let result = |fight: Fight| {
            let end = fight.play(Detail::Nothing, &Watch::default()).ok()?;
            let voice = self.voice.facing(&fight.matchup);
            let open = msg!("review-unfinished", round = end.round);
            let result = end.outcome.map_or(open, |outcome| outcome.describe(end.round));
            let [a, b] = Side::BOTH.map(|side| end.vitals[side.first()].life().now);
            Some(tr!(voice, "whatif-result", result, a, b))
        };
        if let (Some(this), Some(other)) =
            (result(self.session.fight()), self.session.other_line().and_then(result))
        {
            let (what_if, played) =
                if self.session.is_what_if() { (this, other) } else { (other, this) };
            let review = Action::ReviewView.key();
            self.notice =
                Some(Notice::info(tr!(self.voice, "whatif-lines", what_if, played, review)));
        }
        self.after_edit();
    }
}
