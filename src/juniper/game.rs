//! A game and who plays it.

use std::ops::RangeInclusive;

use knobel_puzzles::History;
use knobel_puzzles::juniper::{Game, LADDER, Level, Player};

use crate::session::Playable;

pub const CARDS: RangeInclusive<u32> = 1..=1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub history: History<Game>,
    /// `None` for two people on one device.
    pub opponent: Option<Level>,
    /// The person's side against the computer.
    pub you: Player,
    pub marks: bool,
}

/// A player, as the texts address them.
#[derive(Clone, Copy, PartialEq)]
pub enum Who {
    You,
    Computer,
    Person(u32),
}

impl Match {
    pub fn game(&self) -> &Game {
        self.history.position()
    }

    pub fn who(&self, player: Player) -> Who {
        match self.opponent {
            None => Who::Person(player.number()),
            Some(_) if player == self.you => Who::You,
            Some(_) => Who::Computer,
        }
    }

    pub fn awaits_computer(&self) -> bool {
        self.who(self.game().to_move()) == Who::Computer && self.game().winner().is_none()
    }

    pub fn awaits_person(&self) -> bool {
        self.who(self.game().to_move()) != Who::Computer && self.game().winner().is_none()
    }

    pub fn is_won_by_person(&self) -> bool {
        self.game()
            .last()
            .and(self.game().winner())
            .is_some_and(|winner| self.who(winner) != Who::Computer)
    }

    /// The person goes on from the end of `history`, against the computer.
    pub fn taking_over(&self, history: History<Game>, level: Level) -> Match {
        Match {
            you: history.position().to_move(),
            history,
            opponent: Some(level),
            marks: self.marks,
        }
    }

    /// Which rung of the ladder this is. A link to the same position counts too.
    pub fn rung(&self) -> Option<usize> {
        let pinned = &self.history.played()[..self.history.pinned()];
        let is_challenge =
            self.opponent == Some(Level::Perfect) && self.you == Player::after(pinned.len());
        let setup = self.history.setup();
        LADDER.iter().position(|rung| {
            is_challenge && rung.moves == pinned && rung.history().setup() == setup
        })
    }
}

impl Playable for Match {
    type Rules = Game;

    fn history(&self) -> &History<Game> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Game> {
        &mut self.history
    }

    fn rests_after(&self, moves: usize) -> bool {
        self.who(Player::after(moves)) != Who::Computer
    }
}
