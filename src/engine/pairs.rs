//! Something for each attacker and target.

use std::ops::Index;

use crate::actor::{Actor, ByActor, BySide, Side};

/// More than a side has members.
const ROW: usize = 32;
const PLACES: usize = 2 * ROW * ROW;

/// Copies of one fighter share their entries, so eight goblins cost no more than one.
pub struct Pairs<T> {
    /// For each actor, the first on its side that is just like it.
    originals: ByActor<Actor>,
    places: Box<[u16; PLACES]>,
    entries: Vec<T>,
}

#[inline]
fn place(attacker: Actor, target: Actor) -> usize {
    let row = attacker.side as usize * ROW + usize::from(attacker.member);
    (row * ROW + usize::from(target.member)) % PLACES
}

impl<T> Pairs<T> {
    pub fn of<F: PartialEq, E>(
        fighters: &ByActor<F>,
        make: impl FnMut(Actor, Actor) -> Result<T, E>,
    ) -> Result<Pairs<T>, E> {
        let original = |actor: Actor| {
            let place = fighters.side(actor.side).iter().position(|it| *it == fighters[actor]);
            place.map_or(actor, |member| actor.side.member(member as u8))
        };
        Pairs::fill(ByActor::from_fn(fighters.sizes(), original), false, make)
    }

    /// If it `is_mutual`, two opponents have one entry between them.
    fn fill<E>(
        originals: ByActor<Actor>,
        is_mutual: bool,
        mut make: impl FnMut(Actor, Actor) -> Result<T, E>,
    ) -> Result<Pairs<T>, E> {
        let (mut places, mut entries) = (Box::new([0; PLACES]), Vec::new());
        for (attacker, &like_attacker) in originals.iter() {
            for (target, &like_target) in
                originals.iter().filter(|(it, _)| it.side != attacker.side)
            {
                places[place(attacker, target)] = if is_mutual && attacker.side == Side::B {
                    places[place(target, attacker)]
                } else if (attacker, target) == (like_attacker, like_target) {
                    entries.push(make(attacker, target)?);
                    entries.len() as u16 - 1
                } else {
                    places[place(like_attacker, like_target)]
                };
            }
        }
        Ok(Pairs { originals, places, entries })
    }

    pub fn try_map<U, E>(
        &self,
        mut make: impl FnMut(&T, Actor, Actor) -> Result<U, E>,
    ) -> Result<Pairs<U>, E> {
        Pairs::fill(self.originals.clone(), false, |attacker, target| {
            make(&self[(attacker, target)], attacker, target)
        })
    }

    /// One entry for each two opponents, whichever of them attacks.
    pub fn try_map_duels<U, E>(
        &self,
        mut make: impl FnMut(BySide<Actor>) -> Result<U, E>,
    ) -> Result<Pairs<U>, E> {
        Pairs::fill(self.originals.clone(), true, |a, b| make(BySide([a, b])))
    }

    /// The entry against its first opponent, for what does not depend on the target.
    #[inline]
    pub fn own(&self, actor: Actor) -> &T {
        &self[(actor, actor.side.other().first())]
    }

    /// For what all entries share.
    #[inline]
    pub fn any(&self) -> &T {
        &self.entries[0]
    }

    pub fn sizes(&self) -> BySide<u8> {
        self.originals.sizes()
    }

    #[inline]
    pub fn is_duel(&self) -> bool {
        self.sizes().0 == [1, 1]
    }
}

impl<T> Index<(Actor, Actor)> for Pairs<T> {
    type Output = T;

    #[inline]
    fn index(&self, (attacker, target): (Actor, Actor)) -> &T {
        &self.entries[usize::from(self.places[place(attacker, target)])]
    }
}
