//! The two fighters, and what passes between them.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::body::{BODY_HEIGHT, BODY_WIDTH, BodyPicture, CHEST_ROW, place_of};
use crate::actor::{Actor, ByActor, BySide, Side};
use crate::engine::{Blow, Event, Tone, Vitals};
use crate::message::Id;
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, below, cut};
use crate::tui::theme;
use crate::tui::widgets::pools::pool_lines;

/// The names, and the figures under them.
pub const FIGHTERS_HEIGHT: u16 = 1 + BODY_HEIGHT;

/// Further apart, the two could not be taken in at a glance.
const WIDEST_ARROW: u16 = 30;

fn halves(area: Rect) -> BySide<Rect> {
    BySide(Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas(area))
}

/// Whom the stage shows for each side: those whom the action concerns.
fn cast(event: Option<&Event>, vitals: &ByActor<Vitals>) -> BySide<Actor> {
    let concerned = event.map(|event| [event.actor, event.blow.map(|blow| blow.target)]);
    let of_side = |side| concerned?.into_iter().flatten().find(|actor| actor.side == side);
    let standing = |side| vitals.iter().find(|(actor, it)| actor.side == side && it.life().now > 0);
    BySide::from_fn(|side| {
        of_side(side).or_else(|| Some(standing(side)?.0)).unwrap_or(side.first())
    })
}

pub fn draw_fighters(
    canvas: &mut Canvas<'_>,
    area: Rect,
    event: Option<&Event>,
    vitals: &ByActor<Vitals>,
) {
    let (voice, cast) = (canvas.voice, cast(event, vitals));
    let between = area.width.saturating_sub(2 * BODY_WIDTH).min(WIDEST_ARROW);
    let columns = [BODY_WIDTH, between, BODY_WIDTH].map(Constraint::Length);
    let [left, middle, right] =
        Layout::horizontal(columns).flex(ratatui::layout::Flex::Center).areas(below(area, 1));
    let scene = event.and_then(|event| event.scene.as_deref());
    for (side, place) in Side::BOTH.into_iter().zip([left, right]) {
        let (actor, half) = (cast[side], halves(area)[side]);
        let name = cut(&voice.actor(actor), half.width.into());
        let width = name.width() as u16;
        let x = (place.x + BODY_WIDTH / 2).saturating_sub(width / 2);
        let x = x.clamp(half.x, half.right() - width);
        canvas.line(Rect::new(x, area.y, width, 1), Span::styled(name, theme::side(side).bold()));
        let picture = BodyPicture {
            style: theme::side(side),
            has_fallen: vitals[actor].life().now == 0,
            struck: scene.map(|scene| zones_of(&scene.struck, actor)).unwrap_or_default(),
            struck_style: event.map_or(theme::PLAIN, |event| theme::tone(event.tone)),
            blocked: scene.map(|scene| zones_of(&scene.blocked, actor)).unwrap_or_default(),
        };
        canvas.lines(place, picture.lines());
        draw_ranks(canvas, area, place, actor, vitals);
    }
    if let Some(blow) = event.and_then(|event| event.blow) {
        let zone = scene.and_then(|scene| zones_of(&scene.struck, blow.target).pop());
        draw_arrow(canvas, middle, blow, zone);
    }
}

/// A sign for each member of a team, in the room behind the one who is on the stage.
fn draw_ranks(
    canvas: &mut Canvas<'_>,
    area: Rect,
    body: Rect,
    shown: Actor,
    vitals: &ByActor<Vitals>,
) {
    let (team, rows) = (vitals.side(shown.side), BODY_HEIGHT - 1);
    for (member, own) in (0..).zip(team).filter(|_| team.len() > 1) {
        let (behind, y) = (1 + 2 * (member / rows), body.y + member % rows);
        let x = if shown.side == Side::A {
            body.x.checked_sub(behind + 1)
        } else {
            Some(body.right() + behind)
        };
        let (sign, style) = match own.life() {
            _ if member == u16::from(shown.member) => ("◆", theme::side(shown.side).bold()),
            life if life.now == 0 => ("×", theme::DIM),
            life => ("○", theme::health(life.share())),
        };
        if let Some(x) = x.filter(|x| (area.x..area.right()).contains(x)) {
            canvas.line(Rect::new(x, y, 1, 1), Span::styled(sign, style));
        }
    }
}

fn zones_of(all: &[(Actor, Id)], owner: Actor) -> Vec<&Id> {
    all.iter().filter(|(actor, _)| *actor == owner).map(|(_, zone)| zone).collect()
}

/// It flies at the height of its zone, whose name stands beside it.
fn draw_arrow(canvas: &mut Canvas<'_>, area: Rect, blow: Blow, zone: Option<&Id>) {
    let row = zone.and_then(|zone| place_of(zone)).map_or(CHEST_ROW, |(row, ..)| row);
    let line = |row: usize| Rect { y: area.y + row as u16, height: 1, ..area };
    let arrow = arrow(canvas.voice, blow, usize::from(area.width).saturating_sub(2));
    canvas.line(line(row), Line::styled(arrow, theme::tone(blow.tone).bold()).centered());
    if let Some(zone) = zone {
        let name = Line::styled(canvas.voice.term(zone), theme::DIM).centered();
        canvas.line(line(row.checked_sub(1).unwrap_or(1)), name);
    }
}

fn arrow(voice: &Voice, Blow { attacker, tone, damage, .. }: Blow, width: usize) -> String {
    let (shaft, [rightward, leftward]) = match tone {
        Tone::Critical => ("═", ["▶", "◀"]),
        Tone::Hit => ("─", ["▶", "◀"]),
        Tone::Blocked => ("─", ["┤", "├"]),
        _ => ("╌", ["▷", "◁"]),
    };
    let words = format!(" {} ", tr!(voice, "stage-arrow", tone = <&str>::from(tone), damage));
    let length = width.saturating_sub(words.width() + 1);
    let flight = shaft.repeat(length / 2) + &words + &shaft.repeat(length - length / 2);
    if attacker.side == Side::A { flight + rightward } else { leftward.to_owned() + &flight }
}

/// Gives the lines that it took.
pub fn draw_pools(
    canvas: &mut Canvas<'_>,
    area: Rect,
    event: Option<&Event>,
    vitals: &ByActor<Vitals>,
) -> usize {
    let (halves, cast) = (halves(area), cast(event, vitals));
    let draw = |side: Side| {
        let lines = pool_lines(canvas.voice, &vitals[cast[side]], halves[side].width.into());
        let height = lines.len();
        canvas.lines(halves[side], lines);
        height
    };
    Side::BOTH.into_iter().map(draw).max().unwrap_or(0)
}
