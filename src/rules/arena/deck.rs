//! Actions that a tactic shuffles.

use super::plan::{MOVES, Plan};

/// Room for every action. As a power of two, it lets a remainder stand in for a check of bounds.
pub const PLACES: usize = MOVES.next_power_of_two();

/// Actions to be shuffled, by index, and the least that one of them costs.
#[derive(Clone, Copy, Default)]
pub struct Deck {
    pub cards: [u8; PLACES],
    pub count: u8,
    pub cheapest: i32,
}

impl Deck {
    pub fn new(Plan(mut actions): Plan, costs: &[i32; PLACES]) -> Deck {
        let mut deck = Deck { cheapest: i32::MAX, ..Deck::default() };
        while actions != 0 {
            let index = actions.trailing_zeros() as usize;
            deck.cards[usize::from(deck.count)] = index as u8;
            (deck.count, deck.cheapest) = (deck.count + 1, deck.cheapest.min(costs[index]));
            actions &= actions - 1;
        }
        deck
    }
}
