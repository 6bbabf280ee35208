//! The parts of a panel that take no cursor: its frame, its bars and its figures.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::actor::Side;
use crate::games::Part;
use crate::text::tr;
use crate::tui::canvas::{Canvas, ClickTarget, below, cut, wrap};
use crate::tui::context::ViewContext;
use crate::tui::keys::KeyAction;
use crate::tui::theme;
use crate::tui::widgets::pools::pool_lines;

pub fn draw_frame(
    canvas: &mut Canvas<'_>,
    area: Rect,
    (side, is_list): (Side, bool),
    focused: bool,
    context: &ViewContext,
) -> Rect {
    let actor = context.session.member(side);
    let (voice, status) = (&context.voice, &context.session.playback().status[actor]);
    let player = match (context.session.is_person(side), context.session.is_locked(side)) {
        (true, true) => tr!(voice, "panel-locked"),
        (true, false) if context.session.is_person(side.other()) => {
            tr!(voice, "panel-player", number = side as usize + 1)
        }
        (true, false) => tr!(voice, "panel-you"),
        (false, _) if is_list => tr!(voice, "tactic-auto"),
        (false, _) => voice.say(&status.tactic),
    };
    let room = usize::from(area.width).saturating_sub(4);
    let unsaved = if context.session.is_unsaved(Part::Team(side)) { "*" } else { "" };
    let name = if is_list { voice.names[side].clone() } else { voice.actor(actor) };
    let name = format!(" {}{unsaved} ", cut(&name, room - unsaved.len()));
    let player = format!("· {player} ");
    // A long name keeps the top edge to itself.
    let shares_top = name.width() + player.width() <= room + 2;
    let title = Line::styled(name.clone(), theme::side(side).bold());
    let inner = canvas.frame(area, title, theme::side(side), focused);
    let mut foot = Rect { y: inner.bottom(), height: 1, ..inner };
    let (place, player) = if shares_top {
        (Rect::new(inner.x + name.width() as u16, area.y, player.width() as u16, 1), player)
    } else {
        let player = player.replacen('·', "", 1);
        let place = Rect { width: foot.width.min(player.width() as u16), ..foot };
        foot = Rect { x: place.right(), width: foot.width - place.width, ..foot };
        (place, player)
    };
    canvas.label(place, player.into());
    canvas.clickable(place, ClickTarget::Action(KeyAction::TakeSide));
    if is_list && context.session.is_person(side) {
        let text = cut(&tr!(voice, "team-orders-of", actor), foot.width.saturating_sub(2).into());
        canvas.label(foot, Line::styled(format!(" {text} "), theme::side(side)));
    } else if !is_list && !status.conditions.is_empty() {
        let conditions =
            Vec::from_iter(status.conditions.iter().map(|condition| voice.say(condition)));
        let text = cut(&conditions.join(", "), foot.width.saturating_sub(2).into());
        canvas.label(foot, Line::styled(format!(" {text} "), theme::WARNING.bold()));
    }
    inner
}

/// Draws the bars and the headline figures, and gives the area left below them.
pub fn draw_status(canvas: &mut Canvas<'_>, area: Rect, side: Side, context: &ViewContext) -> Rect {
    let (voice, playback, width) =
        (&context.voice, context.session.playback(), usize::from(area.width));
    let actor = context.session.member(side);
    let (vitals, status) = (&playback.vitals[actor], &playback.status[actor]);
    let mut lines = pool_lines(voice, vitals, width);
    for figure in status.figures.iter().filter(|figure| figure.headline) {
        lines.extend(wrap(&voice.say_short(&figure.message), width).into_iter().map(Line::from));
    }
    let height = lines.len();
    canvas
        .clickable(Rect { height: height as u16, ..area }, ClickTarget::Action(KeyAction::Explain));
    canvas.lines(area, lines);
    below(area, height)
}
