//! The order of a round's attacks.

use crate::actor::{Actor, ByActor, BySide, Members, Side};
use crate::engine::{Flow, Trace};
use crate::form::{Field, field, flag};
use crate::message::Source;
use crate::rules::{Lineup, Target};

pub fn fallen_stop_field() -> Field {
    field("fallen_stop", flag()).sourced(Source::House)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Tossing,
    Choosing(Actor),
    /// At this place in the round's [`Schedule`].
    Attacking(u16),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub phase: Phase,
    pub lineup: Lineup<Member>,
    /// Those who stood when the round began.
    pub acting: BySide<Members>,
    /// Who is first when two attacks land at the same moment. Only where the fallen stop does the
    /// order decide anything.
    pub quicker: Side,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Member {
    pub vats: bool,
    /// A person's pick.
    pub wanted: Option<u8>,
    /// Where the fallen do not stop, all of a round's attacks go to it.
    pub target: Target,
}

impl State {
    #[inline]
    pub fn begin_round(&mut self) {
        self.acting = self.lineup.standing();
        self.phase = Phase::Choosing(self.acting.next_after(None).unwrap_or(Side::A.first()));
    }

    #[inline]
    pub fn end_round(&mut self, fallen_stop: bool, t: &mut impl Trace) -> Flow {
        for actor in self.acting.actors() {
            self.lineup[actor] = Member::default();
            if !fallen_stop {
                self.lineup.tell_if_fallen(actor, t);
            }
        }
        self.begin_round();
        self.lineup.after_round()
    }
}

/// Every attack of a round: whose it is, and how many they have made before it.
pub type Schedule = Vec<(Actor, u8)>;

/// Where the order matters, each fighter's attacks are spread evenly: the second of three lands two
/// thirds of the way through the round.
pub fn schedule(attacks: &ByActor<u8>, quicker: Option<Side>) -> Schedule {
    let each = attacks.iter().flat_map(|(actor, &count)| (0..count).map(move |made| (actor, made)));
    let mut all = Vec::from_iter(each);
    if let Some(quicker) = quicker {
        // Over the common denominator of the two moments.
        let moment = |(actor, made): (Actor, u8), other: Actor| {
            ((u32::from(made) + 1) * u32::from(attacks[other]), actor.side != quicker)
        };
        all.sort_by(|&a, &b| moment(a, b.0).cmp(&moment(b, a.0)));
    }
    all
}
