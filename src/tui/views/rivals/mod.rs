//! The Rivals view: writing a real arena fight down, scouting a rival, and the rehearsals.

mod page;
mod real_fight;
mod rehearsals;
mod round_dialog;
mod scouting;
mod state;
mod writing;

use ratatui::layout::{Margin, Rect};

use self::real_fight::{OpenRecord, RecordRow};
pub use self::state::RivalsView;
use self::state::Tab;
use crate::store::{Format, Replay};
use crate::text::{capitalized, tr};
use crate::tui::canvas::{Canvas, ClickTarget, Pane, below};
use crate::tui::context::ViewContext;
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::flows::files::{offer_replay, pick_record_file};
use crate::tui::keys::{KeyAction, Offer, ViewName};
use crate::tui::requests::ViewRequest;
use crate::tui::theme;
use crate::tui::view::View;
use crate::workers::AnyTask;

const TABS: Pane = Pane("rivals' tabs");

impl View for RivalsView {
    fn name(&self) -> ViewName {
        "rivals"
    }

    fn update(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        let tab = self.tab as usize;
        match action {
            KeyAction::Open => return pick_record_file(context),
            KeyAction::Save => return self.save(context),
            KeyAction::NextPane | KeyAction::Right => self.turn_to(tab + 1),
            KeyAction::PreviousPane | KeyAction::Left => self.turn_to(tab + Tab::ALL.len() - 1),
            _ if !context.session.matchup().is_arena_duel() => {}
            _ => match action.moved(self.cursor(), self.paragraphs(context), 4) {
                Some(cursor) => self.point_at(cursor),
                None => return self.act_on_page(action, context),
            },
        }
        Effects::none()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
        let (voice, matchup) = (&context.voice, context.session.matchup());
        if !matchup.is_arena_duel() {
            let inner =
                canvas.titled(area, &voice.word("view-rivals"), true).inner(Margin::new(1, 0));
            let reason = capitalized(&tr!(voice, "error-only-arena", game = &matchup.game().name));
            let text = match matchup.is_arena() {
                true => tr!(voice, "error-duels-only"),
                false => tr!(voice, "rivals-elsewhere", reason, key = KeyAction::Ruleset.key()),
            };
            return canvas.paragraph(inner, &text, theme::PLAIN);
        }
        let tabs = Tab::ALL.into_iter().map(|(tab, name, _)| {
            (
                voice.word(name),
                ClickTarget::Row { pane: TABS, row: tab as usize, column: 0, then: None },
            )
        });
        canvas.tabs(Rect { height: 1, ..area }, tabs, self.tab as usize, 3);
        let (area, cursor) = (below(area, 1), self.cursor());
        match self.tab {
            Tab::RealFight => self.real_fight.page(context).draw(canvas, area, cursor),
            Tab::Scouting => self.scouting.page(context).draw(canvas, area, cursor),
            Tab::Rehearsals => self.rehearsals.page(context).draw(canvas, area, cursor),
        }
    }

    fn hint(&self, context: &ViewContext) -> String {
        let is_arena = context.session.matchup().is_arena_duel();
        if is_arena { context.voice.word(Tab::ALL[self.tab as usize].2) } else { String::new() }
    }

    fn offers(&self, context: &ViewContext) -> Vec<Offer> {
        if !context.session.matchup().is_arena_duel() {
            return vec![(KeyAction::Ruleset, "offer-ruleset")];
        }
        let mut offers = match self.tab {
            Tab::RealFight => vec![
                (KeyAction::Activate, "offer-write"),
                (KeyAction::NewFighter, "offer-new-record"),
                (KeyAction::Open, "offer-open"),
                (KeyAction::Remove, "offer-remove"),
                (KeyAction::Save, "offer-save"),
            ],
            Tab::Scouting => vec![
                (KeyAction::Activate, "offer-choose"),
                (KeyAction::TakeSide, "offer-other-side"),
                (KeyAction::Undo, "offer-undo"),
            ],
            Tab::Rehearsals => vec![(KeyAction::Activate, "offer-open-fight")],
        };
        offers.insert(1, (KeyAction::NextPane, "offer-next-page"));
        offers
    }

    fn click(&mut self, pane: Pane, row: usize, _: usize, _: &mut ViewContext) -> Effects {
        if pane == TABS {
            self.turn_to(row)
        } else {
            self.point_at(row)
        }
        Effects::none()
    }

    fn ask_tasks(&mut self, context: &ViewContext) {
        match self.tab {
            _ if !context.session.matchup().is_arena_duel() => {}
            Tab::RealFight => self.real_fight.ask_task(&context.session),
            Tab::Scouting => self.scouting.ask_task(context),
            Tab::Rehearsals => self.rehearsals.ask_task(context),
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.real_fight.review, &mut self.scouting.task, &mut self.rehearsals.task]
    }

    fn claims(&self) -> &'static [KeyAction] {
        &[KeyAction::Open, KeyAction::Save, KeyAction::NewFighter]
    }

    fn receive(&mut self, request: &ViewRequest, context: &mut ViewContext) -> Effects {
        match request {
            ViewRequest::FightMoved if context.session.has_finished_rehearsal() => {
                keep_rehearsal(context)
            }
            ViewRequest::ShowRecord(fight, path) => {
                context.has_unsaved_record = false;
                let (path, fight) = (path.clone(), (**fight).clone());
                self.real_fight.record =
                    Some(OpenRecord { path, saved: Some(fight.clone()), fight });
                self.turn_to(Tab::RealFight as usize);
                self.point_at(0);
                Effects::show(self.name())
            }
            _ => Effects::none(),
        }
    }

    fn hide(&mut self) {
        self.forget_files();
    }
}

impl RivalsView {
    fn turn_to(&mut self, tab: usize) {
        self.tab = Tab::ALL[tab % Tab::ALL.len()].0;
        self.forget_files();
    }

    fn paragraphs(&self, context: &ViewContext) -> usize {
        match self.tab {
            Tab::RealFight => self.real_fight.page(context).len(),
            Tab::Scouting => self.scouting.page(context).len(),
            Tab::Rehearsals => self.rehearsals.page(context).len(),
        }
    }

    fn act_on_page(&mut self, action: KeyAction, context: &mut ViewContext) -> Effects {
        let cursor = self.cursor();
        let effects = match (self.tab, action) {
            (Tab::RealFight, _) => self.act_on_record(action, context),
            (Tab::Scouting, KeyAction::TakeSide) => {
                self.scouting.side = self.scouting.side.other();
                None
            }
            (Tab::Scouting, KeyAction::Activate | KeyAction::Mark) => {
                let row = self.scouting.page(context).into_value(cursor);
                row.map(|row| self.scouting.activate(row, context))
            }
            (Tab::Rehearsals, KeyAction::Activate) => {
                self.rehearsals.page(context).into_value(cursor).map(|path| {
                    SessionWork::new(move |_, _| Ok(Replay::load(&path))).then(|replay, context| {
                        match replay {
                            Ok(replay) => offer_replay(replay.into(), None, context),
                            Err(error) => Effects::error(context.voice.brief(&error)),
                        }
                    })
                })
            }
            _ => None,
        };
        effects.unwrap_or_default()
    }

    fn act_on_record(&mut self, action: KeyAction, context: &ViewContext) -> Option<Effects> {
        let next = RecordRow::Round(self.real_fight.fight(&context.session).facts.rounds.len());
        Some(match (action, self.real_fight.page(context).into_value(self.cursor())?) {
            (KeyAction::Activate, row) => self.edit(row, context),
            (KeyAction::Add, _) => self.edit(next, context),
            (KeyAction::Remove, RecordRow::Round(index)) => self.ask_to_remove(index, context),

            (KeyAction::NewFighter, _) if context.has_unsaved_record => self.save(context),
            (KeyAction::NewFighter, _) if self.real_fight.record.is_some() => {
                self.real_fight.record = None;
                Effects::info(tr!(context.voice, "record-begun", open = KeyAction::Open.key()))
            }
            _ => return None,
        })
    }
}

fn keep_rehearsal(context: &ViewContext) -> Effects {
    let library = context.library.clone();
    let keep =
        SessionWork::new(move |session, watch| Ok(library.keep_rehearsal(&session.replay(watch)?)));
    keep.then(|kept, context| match kept {
        Ok(()) => Effects::none(),
        Err(error) => Effects::error(tr!(
            context.voice,
            "rehearsal-not-kept",
            reason = context.voice.brief(&error)
        )),
    })
}
