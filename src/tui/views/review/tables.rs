//! Luck and choices in figures, for a whole line or for one round.

use std::ops::{Add, Range};

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::study::LineStudy;
use crate::actor::{BySide, Side};
use crate::analysis::{Fortune, Luck};
use crate::message::msg;
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, cut};
use crate::tui::theme;
use crate::tui::widgets::columns::side_by_side;

#[derive(Clone, Copy)]
pub enum LuckTable {
    /// With the id of its title.
    Whole(&'static str),
    Round(usize),
}

impl LuckTable {
    fn rounds(self, study: &LineStudy) -> Range<usize> {
        if let LuckTable::Round(round) = self { round - 1..round } else { 0..study.ends.len() }
    }

    pub fn rows(self, voice: &Voice, study: &LineStudy) -> Vec<(String, BySide<String>)> {
        let rounds = self.rounds(study);
        let luck = BySide::from_fn(|side| {
            study.luck[rounds.clone()]
                .iter()
                .map(|round| round[side])
                .fold(Luck::default(), Add::add)
        });
        let row = |id, cell: &dyn Fn(Side) -> String| (voice.word(id), BySide::from_fn(cell));
        let about = |side: Side| if luck[side].is_sampled { "≈" } else { "" };
        let health = |side: Side| {
            study.ends[rounds.clone()].last().map(|end| end.vitals.life_of(side).to_string())
        };
        let lucky = |Fortune { dealt, expected, variance }| {
            format!(
                "{} ±{}",
                voice.signed(dealt as f64 - expected, 0),
                voice.fixed(variance.sqrt(), 0)
            )
        };
        let mut rows = vec![
            (String::new(), voice.facing(&study.fight.matchup).names),
            row("review-health", &|side| health(side).unwrap_or_default()),
            row("review-dealt", &|side| luck[side].damage.dealt.to_string()),
            row("review-expected", &|side| {
                format!("{}{}", about(side), voice.fixed(luck[side].damage.expected, 1))
            }),
            row("review-luck", &|side| lucky(luck[side].damage)),
        ];
        // Only the arena has energy and a coach.
        if study.fight.matchup.is_arena_duel() {
            rows.push(row("review-luck-energy", &|side| lucky(luck[side].energy)));
            rows.push(row("review-given-up", &|side| match study.critique() {
                Some(critique) => {
                    let choices = critique[side].choices[rounds.clone()].iter();
                    voice.fixed(100.0 * choices.fold(0.0, |sum, it| sum + it.1), 1)
                }
                None => "…".into(),
            }));
        }
        rows
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, area: Rect, study: &LineStudy) {
        let voice = &canvas.voice.facing(&study.fight.matchup);
        let (rounds, outcome) =
            (study.ends.len() as u32, study.ends.last().and_then(|end| end.outcome));
        let result =
            outcome.map_or(msg!("review-unfinished", round = rounds + 1), |it| it.describe(rounds));
        let title = match self {
            LuckTable::Whole(title) => voice.word(title),
            LuckTable::Round(round) => tr!(voice, "log-round", round),
        };
        let inner = canvas.titled(area, &title, false);
        let width = usize::from(inner.width);
        if !matches!(self, LuckTable::Round(_)) {
            let result = format!(" {} ", cut(&voice.say(&result), width - 2));
            canvas.label(
                Rect { y: inner.bottom(), height: 1, ..inner },
                Line::styled(result, theme::BOLD),
            );
        }
        canvas.lines(inner, side_by_side(&self.rows(voice, study), width));
    }
}
