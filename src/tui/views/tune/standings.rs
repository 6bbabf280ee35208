//! The roster tool on screen.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::entrants::Entrant;
use super::roster::{ChoiceRow, ROSTER_COLUMNS, ROSTER_ROWS, RosterTool};
use super::tables::draw_table;
use crate::analysis::Estimate;
use crate::text::{Voice, printable, tr};
use crate::tui::canvas::{Canvas, cut, fit};
use crate::tui::context::ViewContext;
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tune::{Roster, RosterStage};

const CELL: usize = 5;

impl RosterTool {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &ViewContext) {
        let (voice, game) = (&context.voice, &context.session.matchup().game().name);
        if self.is_choosing() {
            let inner = canvas.titled(area, &tr!(voice, "entrants-title", game), false);
            return self.draw_choice(canvas, inner);
        }
        let inner = canvas.titled(area, &tr!(voice, "roster-title", game), false);
        let padded = inner.inner(Margin::new(1, 0));
        let question = self.standings.question().filter(|_| !self.all.is_empty());
        match (question, self.standings.answer(), self.standings.failure()) {
            (Some((_, chosen)), Some(roster), _) => {
                self.draw_standings(canvas, inner, roster, chosen)
            }
            (Some(_), _, Some(reason)) => {
                canvas.paragraph(padded, &voice.say(reason), theme::ERROR)
            }
            _ => canvas.line(padded, tr!(voice, "odds-working")),
        }
    }

    fn draw_choice(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (voice, rows) = (canvas.voice, self.choice_rows());
        let tick = |chosen: usize, all: usize| match chosen {
            0 => "[ ] ",
            _ if chosen == all => "[x] ",
            _ => "[-] ",
        };
        let row = |index: usize| match rows[index] {
            ChoiceRow::Group(group) => {
                let members = self.members(group);
                let (all, chosen) =
                    (members.clone().count(), members.filter(|&it| self.takes_part[it]).count());
                let label = Span::styled(voice.word(group.into()), theme::BOLD);
                vec![tick(chosen, all).into(), label, format!(" {chosen}/{all}").into()]
            }
            ChoiceRow::Entrant(index) => {
                let entrant = &self.all[index];
                vec![
                    format!("  {}", tick(self.takes_part[index].into(), 1)).into(),
                    fit(&voice.name(&entrant.name), usize::from(area.width) / 2).into(),
                    Span::styled(format!(" {}", printable(&entrant.whence(voice))), theme::DIM),
                ]
            }
        };
        let count = self.takes_part.iter().filter(|&&it| it).count();
        let pairs = voice.count((count * count.saturating_sub(1) / 2) as u64);
        let heading =
            tr!(voice, "entrants-chosen", count, pairs, start = KeyAction::Activate.key());
        draw_table(canvas, area, (ROSTER_ROWS, self.row), (heading, Vec::new()), rows.len(), row);
    }

    fn draw_standings(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        roster: &Roster,
        chosen: &[Entrant],
    ) {
        let (voice, count) = (canvas.voice, chosen.len());
        let ranked = Vec::from_iter(roster.ranking.iter().map(|&index| &chosen[index]));
        let names = voice.told_apart(ranked.iter().map(|it| (&*it.name, it.whence(voice))));
        let is_done = roster.stage == RosterStage::Done;
        let margin = if is_done && roster.sampled == 0 { 0 } else { 6 };
        let room = usize::from(area.width).saturating_sub(12 + margin);
        let widest = names.iter().map(|name| name.width()).max().unwrap_or(0);
        let name = room.saturating_sub(CELL * count).clamp(widest.clamp(12, 20), 24);
        let columns = count.min(room.saturating_sub(name) / CELL);
        canvas.note_length_in_view(ROSTER_COLUMNS, columns);
        let first = self.column.min(count - columns);
        let shown = first..first + columns;

        let cell = |score: &Option<Estimate>| {
            let text = score.map_or("·".into(), |score| voice.score(score, 0));
            let wins = score.is_some_and(|score| score.value > 0.5 + 1e-9);
            Span::styled(format!("{text:>CELL$}"), if wins { theme::GOOD } else { theme::DIM })
        };
        let row = |place: usize| {
            let (mean, side) = (roster.means[place], ranked[place].side);
            let label = format!("{:>3} {}", roster.ranks[place], fit_label(&names[place], name));
            let figure = if is_done {
                voice.score(mean, 1)
            } else {
                format!("≈{}", voice.frequency(mean.value.clamp(0.01, 0.99)))
            };
            let lead = [
                Span::styled(label, side.map_or(theme::PLAIN, theme::side)),
                Span::styled(format!("{figure:>7}"), theme::BOLD),
                Span::styled(format!("{:>margin$}", voice.margin_of(mean)), theme::DIM),
            ];
            lead.into_iter().chain(roster.scores[place][shown.clone()].iter().map(cell)).collect()
        };
        let ranks: String =
            roster.ranks[shown.clone()].iter().map(|rank| format!("{rank:>CELL$}")).collect();
        let heading =
            format!("{:>lead$}{:margin$}{ranks}", tr!(voice, "roster-mean"), "", lead = name + 11);
        let scrolls = (columns < count)
            .then(|| tr!(voice, "roster-columns", first = first + 1, last = shown.end, count));
        let notes = scrolls.into_iter().chain([note(voice, roster)]).collect();
        draw_table(canvas, area, (ROSTER_ROWS, self.row), (heading, notes), count, row);
    }
}

/// What tells namesakes apart is at the end, so the middle gives way.
fn fit_label(label: &str, width: usize) -> String {
    match label.rfind(" (").map(|at| label.split_at(at)) {
        Some((name, end)) if label.width() > width => {
            fit(&(cut(name, width.saturating_sub(end.width()).max(3)) + end), width)
        }
        _ => fit(label, width),
    }
}

fn note(voice: &Voice, roster: &Roster) -> String {
    let (id, done) = match roster.stage {
        RosterStage::Done => return voice.roster_method(roster),
        RosterStage::Rough(done) => ("roster-rough", done),
        RosterStage::Sharpening(done) => ("roster-sharpening", done),
    };
    tr!(voice, id, done = voice.count(done as u64), pairs = voice.count(roster.pairs as u64))
}
