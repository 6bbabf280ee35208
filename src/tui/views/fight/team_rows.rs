//! The rows of a panel that are about teams: the members, and whom they attack.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::focus::Focus;
use crate::actor::{Actor, Side};
use crate::session::Session;
use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, ClickTarget, blocks, cut, fit, pointer, shortened};
use crate::tui::context::ViewContext;
use crate::tui::keys::{KeyAction, Offer};
use crate::tui::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeamRow {
    /// From an open member, to the list.
    Back,
    /// A person's pick, for the member in hand.
    Target,
    Member(u8),
    Targeting,
    Add,
}

/// A member's bar keeps at least so many columns.
const SHORTEST_BAR: usize = 4;

impl TeamRow {
    /// `place` is the side, and the row's index in its panel.
    pub fn draw(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        (side, row): (Side, usize),
        selected: bool,
        ViewContext { session, voice, .. }: &ViewContext,
    ) {
        let width = usize::from(area.width).saturating_sub(1);
        let choice = |label: String, value: String| {
            let value = cut(&value, width.saturating_sub(label.width() + 3).max(width / 2));
            let value = if selected { format!("‹{value}›") } else { format!("{value} ") };
            vec![Span::raw(fit(&label, width.saturating_sub(value.width()))), Span::raw(value)]
        };
        let plain = |text: String| vec![Span::styled(fit(&text, width), theme::DIM)];
        let spans = match self {
            TeamRow::Back => plain(format!("◂ {}", voice.names[side])),
            TeamRow::Add => plain(format!("+ {}", tr!(voice, "team-add"))),
            TeamRow::Target => choice(
                tr!(voice, "team-target"),
                target_name(session.target(side), side, session, voice),
            ),
            TeamRow::Targeting => choice(
                tr!(voice, "team-targeting"),
                voice.targeting(session.matchup().sides[side].targeting),
            ),
            TeamRow::Member(member) => member_spans(side.member(member), width, session, voice),
        };
        let line = Line::from_iter([pointer(selected)].into_iter().chain(spans));
        canvas.line(area, if selected { line.style(theme::SELECTED) } else { line });
        let then = (selected || matches!(self, TeamRow::Back | TeamRow::Add))
            .then_some(KeyAction::Activate);
        canvas.clickable(
            area,
            ClickTarget::Row { pane: Focus::Panel(side).pane(), row, column: 0, then },
        );
    }

    pub fn hint(self, side: Side, ViewContext { session, voice, .. }: &ViewContext) -> String {
        match self {
            TeamRow::Back => tr!(voice, "team-hint-back"),
            TeamRow::Add => tr!(voice, "team-hint-add"),
            TeamRow::Target => tr!(voice, "team-hint-target", actor = session.member(side)),
            TeamRow::Targeting => tr!(
                voice,
                "team-hint-targeting",
                how = <&str>::from(session.matchup().sides[side].targeting)
            ),
            TeamRow::Member(member) => {
                let (actor, playback) = (side.member(member), session.playback());
                let pools = playback.vitals.get(actor).into_iter().flat_map(|it| &it.0);
                let pools = pools
                    .map(|pool| format!("{} {}/{}", voice.pool(&pool.name), pool.now, pool.max));
                let conditions =
                    playback.status.get(actor).into_iter().flat_map(|it| &it.conditions);
                format!(
                    "{}: {}.",
                    voice.actor(actor),
                    Vec::from_iter(pools.chain(conditions.map(|it| voice.say(it)))).join("; ")
                )
            }
        }
    }

    pub fn offers(self) -> Vec<Offer> {
        match self {
            TeamRow::Member(_) => vec![
                (KeyAction::Activate, "offer-open-member"),
                (KeyAction::CopyMember, "offer-copy-member"),
                (KeyAction::Remove, "offer-remove"),
            ],
            TeamRow::Back => vec![(KeyAction::Activate, "offer-return")],
            TeamRow::Add => vec![(KeyAction::Activate, "offer-add")],
            TeamRow::Target | TeamRow::Targeting => vec![(KeyAction::Activate, "offer-edit")],
        }
    }
}

/// With no target, the side's targeting picks.
pub fn target_name(target: Option<Actor>, side: Side, session: &Session, voice: &Voice) -> String {
    target.map_or_else(
        || voice.targeting(session.matchup().sides[side].targeting),
        |it| voice.actor(it),
    )
}

fn member_spans(
    actor: Actor,
    width: usize,
    session: &Session,
    voice: &Voice,
) -> Vec<Span<'static>> {
    let playback = session.playback();
    let (Some(vitals), Some(status)) = (playback.vitals.get(actor), playback.status.get(actor))
    else {
        return Vec::new();
    };
    let most = playback.vitals.side(actor.side).iter().map(|it| it.life().max).max().unwrap_or(0);
    let (life, digits) = (vitals.life(), most.to_string().len());
    let longest = voice.members.side(actor.side).iter().map(|it| it.width()).max().unwrap_or(0);
    let names = longest.min(width.saturating_sub(digits + SHORTEST_BAR + 2));
    let room = width.saturating_sub(names + digits + 2);
    let name = fit(&shortened(&voice.actor(actor), names), names) + " ";
    if life.now == 0 {
        let state = status
            .conditions
            .first()
            .filter(|it| voice.render(&it.id, Some("short"), &it.args).is_some());
        let state = state.map_or_else(|| tr!(voice, "team-down"), |it| voice.say_short(it));
        return vec![
            Span::styled(name, theme::DIM),
            Span::styled(fit(&state, room + digits + 1), theme::WARNING),
        ];
    }
    let is_asked = session.is_person(actor.side) && session.member(actor.side) == actor;
    let bar = blocks(life.share(), room);
    vec![
        Span::styled(
            name,
            if is_asked { theme::side(actor.side).bold().underlined() } else { theme::PLAIN },
        ),
        Span::styled(bar.clone(), theme::health(life.share())),
        Span::styled("·".repeat(room - bar.width()), theme::DIM),
        Span::raw(format!(" {:>digits$}", life.now)),
    ]
}
