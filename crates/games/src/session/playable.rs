//! What a session needs of a game.

use knobel_puzzles::{Place, Random};

use crate::link::{Linked, Params};

pub trait Playable: Linked {
    /// Without moves, every edit brings another game.
    const HAS_MOVES: bool = true;

    /// The parameters of a record that say which puzzle the game is an attempt at.
    const PUZZLE: &[&str];

    /// The answer is then the same in every attempt, and no move brings it nearer. So help stays with
    /// the puzzle, and a link's moves are none.
    const HAS_FIXED_ANSWER: bool = false;

    fn place(&self) -> Place;

    /// Undoes or redoes until this many moves are played.
    fn seek(&mut self, moves: usize);

    /// The game as the link or the teacher began it.
    fn restarted(&self, random: &mut Random) -> Self;

    /// The same settings with no move pinned, in a game that can be played from an empty board.
    fn emptied(&self) -> Option<Self> {
        None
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
