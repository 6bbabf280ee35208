//! The scouting page: what the saved fights say of one fighter.

use std::collections::BTreeSet;
use std::path::PathBuf;

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::page::Page;
use crate::actor::Side;
use crate::engine::{NoAnswer, Watch};
use crate::games::{Fight, FormKey};
use crate::message::msg;
use crate::rules::arena::Certainty;
use crate::store::{Library, Origin};
use crate::text::{Voice, printable, tr};
use crate::tui::canvas::fit;
use crate::tui::context::ViewContext;
use crate::tui::effects::Effects;
use crate::tui::flows::halts::tell_of_halt;
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tune::{Scouted, Sighting, scout};
use crate::workers::{Priority, Task};

/// A saved fight's file. The fight in hand has none.
type Source = Option<PathBuf>;

#[derive(Clone)]
pub enum ScoutRow {
    Apply,
    Fight(Source),
}

#[derive(Clone, PartialEq)]
pub struct Question {
    side: Side,
    in_hand: Fight,
    /// The fights that the user has taken in or left out, against the default.
    switched: BTreeSet<Source>,
}

pub struct Report {
    fights: Vec<FoundFight>,
    scouted: Scouted,
}

struct FoundFight {
    source: Source,
    is_by_person: bool,
    /// Whether the fighter of that name is on the other side in it.
    is_across: bool,
    is_counted: bool,
}

pub struct ScoutingPage {
    pub side: Side,
    switched: BTreeSet<Source>,
    pub task: Task<Question, Report>,
}

impl Default for ScoutingPage {
    fn default() -> ScoutingPage {
        ScoutingPage { side: Side::B, switched: BTreeSet::new(), task: Task::new(Priority::Long) }
    }
}

fn report(question: Question, library: &Library, watch: &Watch) -> Result<Report, NoAnswer> {
    let Question { side, in_hand, switched } = question;
    let saved = library.saved(watch).filter_map(|listed| {
        let Origin::File(path) = listed.origin else { return None };
        Some((Some(path), listed.contents.ok()?.into_sighting()?))
    });
    let name = in_hand.matchup.sides[side].name();
    let with_rival = |(source, sighting): (Source, Sighting)| {
        let matchup = Some(sighting.matchup()).filter(|it| it.is_arena_duel())?;
        let side = [side, side.other()].into_iter().find(|&it| matchup.sides[it].name() == name)?;
        Some((source, sighting, side))
    };
    let mut found = Vec::from_iter(saved.filter_map(with_rival));
    watch.go_on()?;
    let played = Sighting::Played(in_hand.clone());
    if in_hand.reached.round > 1 && !found.iter().any(|(_, saved, _)| played.is_part_of(saved)) {
        found.push((None, played, side));
    }

    // A rehearsal against the fitted rival must not pass for evidence of the real one.
    let is_by_person = |sighting: &Sighting, side: Side| match sighting {
        Sighting::Played(fight) => fight.script.orders.keys().any(|(_, actor)| actor.side == side),
        Sighting::Recorded(_) => true,
    };
    let has_person = found
        .iter()
        .any(|(_, sighting, its_side)| *its_side == side && is_by_person(sighting, side));
    let (mut fights, mut counted) = (Vec::new(), Vec::new());
    for (source, sighting, its_side) in found {
        // A namesake on the other side may well be the player.
        let (is_by_person, is_across) = (is_by_person(&sighting, its_side), its_side != side);
        let is_counted =
            (!is_across && (is_by_person || !has_person)) != switched.contains(&source);
        counted.extend(is_counted.then_some((sighting, its_side)));
        fights.push(FoundFight { source, is_by_person, is_across, is_counted });
    }
    Ok(Report { fights, scouted: scout(&counted, (&in_hand.matchup, side), watch)? })
}

impl ScoutingPage {
    pub fn ask_task(&mut self, ViewContext { session, library, .. }: &ViewContext) {
        let question =
            Question { side: self.side, in_hand: session.fight(), switched: self.switched.clone() };
        if !self.task.is_about(&question) {
            let library = library.clone();
            self.task.ask_once(question.clone(), move |watch| report(question, &library, watch));
        }
    }

    pub fn activate(&mut self, row: ScoutRow, context: &mut ViewContext) -> Effects {
        match (row, self.task.answer()) {
            (ScoutRow::Fight(source), _) => {
                self.switched = &self.switched ^ &BTreeSet::from([source]);
                Effects::none()
            }
            (ScoutRow::Apply, None) => Effects::none(),
            (ScoutRow::Apply, Some(report)) => {
                let (side, sheet) = (self.side, report.scouted.rival.sheet.clone());
                let applied = context.session.edit(FormKey::Fighter(side.first()), |form| {
                    *form = sheet;
                    Ok(())
                });
                let (view, coach, undo) =
                    (context.view_key("fight"), KeyAction::Coach.key(), KeyAction::Undo.key());
                match applied {
                    Ok(()) => {
                        Effects::info(tr!(context.voice, "scout-applied", side, view, coach, undo))
                            .and(tell_of_halt())
                    }
                    Err(problem) => Effects::error(context.voice.say(&problem.describe())),
                }
            }
        }
    }

    pub fn page(&self, context: &ViewContext) -> Page<ScoutRow> {
        let (voice, side, width) = (&context.voice, self.side, context.screen.width);
        let mut page = Page::new(tr!(voice, "scout-page", side), width);
        let Some(Report { fights, scouted }) = self.task.answer() else {
            page.begin(
                &voice.say(self.task.failure().unwrap_or(&msg!("odds-working"))),
                theme::PLAIN,
                None,
            );
            return page;
        };
        if scouted.dossier.rounds == 0 {
            let (save, review) = (KeyAction::Save.key(), context.view_key("review"));
            page.begin(&tr!(voice, "scout-empty", side, save, review), theme::PLAIN, None);
        } else {
            page.title = voice.scouting_title(scouted);
            findings(&mut page, voice, scouted, side);
        }
        if !fights.is_empty() {
            page.add_gap();
            page.begin(&tr!(voice, "scout-fights"), theme::BOLD, None);
        }
        for FoundFight { source, is_by_person, is_across, is_counted } in fights {
            let file =
                source.as_ref().map(|it| it.strip_prefix(&context.library.saves).unwrap_or(it));
            let name =
                file.map_or(tr!(voice, "scout-in-hand"), |it| printable(&it.display().to_string()));
            let text = tr!(
                voice,
                "scout-fight",
                name,
                is_by_person = *is_by_person,
                is_across = *is_across
            );
            let (mark, style) =
                if *is_counted { ("[x]", theme::PLAIN) } else { ("[ ]", theme::DIM) };
            page.begin(&format!("{mark} {text}"), style, ScoutRow::Fight(source.clone()));
        }
        page
    }
}

fn findings(page: &mut Page<ScoutRow>, voice: &Voice, scouted: &Scouted, side: Side) {
    let Scouted { dossier, stats, rival, .. } = scouted;
    page.begin(
        &tr!(voice, "scout-apply", side, has_stats = !stats.is_empty()),
        theme::BOLD,
        ScoutRow::Apply,
    );
    page.add_gap();
    for (index, row) in
        voice.zone_shares(|action| dossier.shares[action.index()]).iter().enumerate()
    {
        let cells =
            row[1..].iter().map(|cell| fit("", 13_usize.saturating_sub(cell.width())) + cell);
        let line = format!("  {}{}", fit(&row[0], 7), String::from_iter(cells));
        page.add_line(Line::styled(line, if index == 0 { theme::DIM } else { theme::side(side) }));
    }
    page.add_gap();
    page.begin(&tr!(voice, "scout-habits"), theme::BOLD, None);
    for (index, line) in voice.tendencies(dossier).iter().enumerate() {
        let is_sure =
            dossier.tendencies.get(index).is_none_or(|it| it.certainty == Certainty::Sure);
        // The cursor stops at each few, so that a long list can be scrolled through.
        if index > 0 && index % 3 == 0 {
            page.begin_empty();
        }
        page.add(2, line, if is_sure { theme::PLAIN } else { theme::DIM });
    }
    if !stats.is_empty() {
        page.add_gap();
        page.begin(&tr!(voice, "scout-stats"), theme::BOLD, None);
        let style = if scouted.unexplained == 0 { theme::DIM } else { theme::WARNING };
        page.add(2, &voice.stats_note(scouted), style);
        stats.iter().for_each(|stat| page.add(2, &voice.stat_range(rival, stat), theme::PLAIN));
    }
}
