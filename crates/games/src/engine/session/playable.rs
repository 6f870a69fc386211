//! What a session needs of a game.

use knobel_puzzles::{History, Place, Puzzle, Random};

use crate::engine::link::{Linked, Params};

pub trait Playable: Linked {
    /// The parameters of a record that say which puzzle the game is an attempt at.
    const PUZZLE: &[&str] = &[];

    /// The answer is then the same in every attempt, and no move brings it nearer. So help stays
    /// with the puzzle, and a link's moves are none.
    const HAS_FIXED_ANSWER: bool = false;

    /// Without one, every edit brings another game.
    fn history(&self) -> Option<&dyn Moves> {
        None
    }

    fn history_mut(&mut self) -> Option<&mut dyn Moves> {
        None
    }

    fn place(&self) -> Place {
        self.history().map(Moves::place).unwrap_or_default()
    }

    /// Undoes or redoes until this many moves are played.
    fn seek(&mut self, moves: usize) {
        if let Some(history) = self.history_mut() {
            history.seek(moves);
        }
    }

    /// The same game with this many moves played and pinned, and the rest forgotten.
    fn starting_after(&self, moves: usize) -> Self {
        let mut game = self.clone();
        if let Some(history) = game.history_mut() {
            history.start_after(moves);
        }
        game
    }

    /// The game as the link or the teacher began it.
    fn restarted(&self, _random: &mut Random) -> Self {
        self.starting_after(self.place().pinned)
    }

    /// The same settings with no move pinned, in a game that can be played from an empty board.
    fn emptied(&self) -> Option<Self> {
        Some(self.starting_after(0))
    }

    /// Whether undo and redo may stop after this many moves. They pass over the computer's turns.
    fn rests_after(&self, _moves: usize) -> bool {
        true
    }

    /// For a game whose link does not hold its history.
    fn write_record(&self) -> Params {
        self.write()
    }

    fn read_record(params: &Params) -> Option<Self> {
        Self::read(params).ok()
    }
}

/// A [`History`], whatever its puzzle.
pub trait Moves {
    fn place(&self) -> Place;
    fn seek(&mut self, moves: usize);
    fn start_after(&mut self, moves: usize);
    fn unpin(&mut self);
}

impl<P: Puzzle> Moves for History<P> {
    fn place(&self) -> Place {
        self.place()
    }

    fn seek(&mut self, moves: usize) {
        self.seek(moves);
    }

    fn start_after(&mut self, moves: usize) {
        *self = self.clone().pin(moves).restarted();
    }

    fn unpin(&mut self) {
        *self = self.clone().pin(0);
    }
}
