//! Challenges that build the 40-card strategy backwards. Each leads into the one before.

use super::{Card, Game, Opening, Setup};
use crate::History;

/// A position that the player to move can win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    pub cards: u32,
    pub moves: &'static [Card],
    /// The winning cards that lead into the rungs before. Empty where it has no one lesson.
    pub keys: &'static [Card],
}

pub const LADDER: [Rung; 8] = [
    Rung {
        cards: 40,
        moves: &[Card(38), Card(19), Card(1)],
        keys: &[],
    },
    Rung {
        cards: 40,
        moves: &[Card(30), Card(5)],
        keys: &[Card(25)],
    },
    Rung {
        cards: 40,
        moves: &[Card(28), Card(7)],
        keys: &[Card(35)],
    },
    Rung {
        cards: 40,
        moves: &[Card(30), Card(3)],
        keys: &[Card(21)],
    },
    Rung {
        cards: 40,
        moves: &[Card(26), Card(13)],
        keys: &[Card(39)],
    },
    Rung {
        cards: 40,
        moves: &[Card(38), Card(2)],
        keys: &[Card(22), Card(26)],
    },
    Rung {
        cards: 40,
        moves: &[],
        keys: &[],
    },
    Rung {
        cards: 100,
        moves: &[],
        keys: &[],
    },
];

impl Rung {
    /// With its moves pinned.
    pub fn history(self) -> History<Game> {
        let setup = Setup {
            cards: self.cards,
            opening: Opening::Even,
        };
        History::replay(setup, self.moves)
            .map_or(History::new(setup), |history| history.pin(self.moves.len()))
    }
}
