//! What if: another plan or another roll at a past action, played on with the same dice.

use super::focus::Focus;
use super::state::FightView;
use crate::actor::{Actor, Side};
use crate::engine::{Faces, Playback, Point, Roll, RollId, RollValue, Tone};
use crate::form::whole;
use crate::message::msg;
use crate::session::{LineEnds, Session};
use crate::text::{Voice, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem, Prompt};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::flows::halts::tell_of_halt;
use crate::tui::keys::KeyAction;
use crate::tune::{rolls_at, twists};

#[derive(Clone)]
enum WhatIf {
    /// A roll with no fall is set free.
    Force(Vec<(RollId, Option<RollValue>)>),
    TypeFace(Box<Roll>),
    Revise(Point, Actor),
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

/// `index` is in the log.
pub fn ask_what_if(index: usize) -> Effects {
    let explore = SessionWork::new(move |session, watch| {
        let (simulator, script, at) =
            (&**session.simulator(), session.script(), session.playback().entries[index].at);
        Ok((
            twists(simulator, script, session.playback(), index, watch)?,
            rolls_at(simulator, script, at, watch)?.0,
        ))
    });
    explore.then(move |(twists, rolls), context| {
        let (voice, playback) = (&context.voice, context.session.playback());
        let (entry, at) = (&playback.entries[index], playback.entries[index].at);
        let mut items = Vec::from_iter(twists.into_iter().map(|(tone, twist)| {
            let rolls = twist.into_iter().map(|(roll, fall)| (roll, Some(fall)));
            PickerItem::new(voice.word(wish(tone)), WhatIf::Force(rolls.collect()))
        }));
        items.extend(rolls.iter().flat_map(|roll| ways_to_force(roll, voice)));
        let chosen =
            playback.asked.iter().filter(|(asked, _)| asked.round == at.round && *asked <= at);
        items.extend(chosen.map(|&(at, actor)| {
            PickerItem::new(
                tr!(voice, "whatif-revise", side = actor, round = at.round),
                WhatIf::Revise(at, actor),
            )
        }));
        if items.is_empty() {
            return Effects::info(tr!(voice, "whatif-nothing"));
        }
        Picker::new(tr!(voice, "whatif-title", entry = voice.entry(entry)), items).then(
            move |what, context| match what {
                WhatIf::Force(rolls) => force(at, rolls),
                WhatIf::TypeFace(roll) => ask_face(at, *roll, &context.voice),
                WhatIf::Revise(at, actor) => revise(at, actor),
            },
        )
    })
}

fn ways_to_force(roll: &Roll, voice: &Voice) -> Vec<PickerItem<WhatIf>> {
    let was = tr!(voice, "whatif-was", side = roll.id.actor, fell = voice.fall(roll, roll.fell));
    let item = |label, what| PickerItem { detail: was.clone(), ..PickerItem::new(label, what) };
    let forced = |label, fall| item(label, WhatIf::Force(vec![(roll.id.clone(), fall)]));
    let mut items = Vec::new();
    if let Faces::Numbers(low, high) = roll.faces {
        let label = tr!(voice, "whatif-type", purpose = voice.purpose(roll), low, high);
        items.extend((low < high).then(|| item(label, WhatIf::TypeFace(roll.clone().into()))));
    } else {
        let label = |fall| tr!(voice, "whatif-force", roll = voice.roll(roll, fall));
        items.extend(roll.turns.iter().map(|&fall| forced(label(fall), Some(fall))));
    }
    if roll.is_forced {
        items.push(forced(tr!(voice, "whatif-free", purpose = voice.purpose(roll)), None));
    }
    items
}

fn force(at: Point, rolls: Vec<(RollId, Option<RollValue>)>) -> Effects {
    SessionWork::new(move |session, watch| session.force(at, rolls, watch)).then_in(
        move |view: &mut FightView, (), context| {
            let effects = view.tell_of_lines();
            if let Some(index) =
                context.session.playback().entries.iter().position(|entry| entry.at == at)
            {
                view.log.close();
                view.log.point_at(index, 0);
                view.focus_on(Focus::Log);
            }
            effects
        },
    )
}

fn ask_face(at: Point, roll: Roll, voice: &Voice) -> Effects {
    let Faces::Numbers(low, high) = roll.faces else { return Effects::none() };
    let about = tr!(voice, "whatif-type-about", low, high);
    Prompt::new(voice.purpose(&roll), about, voice.fall(&roll, roll.fell)).then(
        move |typed, context| match whole(low, high).parse(&typed) {
            Ok(face) => force(
                at,
                vec![(roll.id.clone(), face.as_i64().map(|it| RollValue::Face(it as i32)))],
            ),
            Err(message) => Effects::refuse(context.voice.say(&message)),
        },
    )
}

fn revise(at: Point, actor: Actor) -> Effects {
    SessionWork::new(move |session, watch| session.revise(at, actor, watch)).then_in(
        move |view: &mut FightView, (), context| {
            view.open_member(actor, context);
            let go = KeyAction::FinishRound.key();
            view.show().and(Effects::info(tr!(context.voice, "whatif-revising", side = actor, go)))
        },
    )
}

impl FightView {
    pub(super) fn swap_lines(&mut self, context: &ViewContext) -> Effects {
        if !context.session.has_other_line() {
            return Effects::info(tr!(
                context.voice,
                "whatif-one-line",
                key = KeyAction::WhatIf.key()
            ));
        }
        SessionWork::new(Session::swap_lines)
            .then_in(|view: &mut FightView, (), _| view.tell_of_lines())
    }

    pub(super) fn tell_of_lines(&mut self) -> Effects {
        self.auto_play.stop();
        self.log.follow();
        let notice =
            SessionWork::new(|session, watch| session.line_ends(watch)).then(|ends, context| {
                let Some(LineEnds { played, what_if }) = ends else { return Effects::none() };
                let [played, what_if] = [played, what_if]
                    .map(|(matchup, end)| line_result(&context.voice.facing(&matchup), &end));
                Effects::info(tr!(
                    context.voice,
                    "whatif-lines",
                    what_if,
                    played,
                    review = context.view_key("review")
                ))
            });
        notice.and(tell_of_halt())
    }
}

fn line_result(voice: &Voice, end: &Playback) -> String {
    let open = msg!("review-unfinished", round = end.round);
    let result = end.outcome.map_or(open, |outcome| outcome.describe(end.round));
    let [a, b] = Side::BOTH.map(|side| end.vitals.life_of(side));
    tr!(voice, "whatif-result", result, a, b)
}
