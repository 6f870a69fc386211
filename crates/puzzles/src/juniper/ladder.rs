//! Challenges that build the 40-card strategy backwards. Each leads into the one before.

use super::{Card, Game, Opening, Setup};
use crate::History;

/// A position that the player to move can win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    pub cards: u32,
    pub moves: &'static [Card],
}

pub const LADDER: [Rung; 8] = [
    Rung {
        cards: 40,
        moves: &[Card(38), Card(19), Card(1)],
    },
    Rung {
        cards: 40,
        moves: &[Card(30), Card(5)],
    },
    Rung {
        cards: 40,
        moves: &[Card(28), Card(7)],
    },
    Rung {
        cards: 40,
        moves: &[Card(30), Card(3)],
    },
    Rung {
        cards: 40,
        moves: &[Card(26), Card(13)],
    },
    Rung {
        cards: 40,
        moves: &[Card(38), Card(2)],
    },
    Rung {
        cards: 40,
        moves: &[],
    },
    Rung {
        cards: 100,
        moves: &[],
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
