//! What a session needs of a game.

use knobel_puzzles::{Place, Random};

use crate::link::{Linked, Params};

pub trait Playable: Linked {
    /// Without moves, every edit brings another game.
    const HAS_MOVES: bool = true;

    fn place(&self) -> Place;

    /// Undoes or redoes until this many moves are played.
    fn seek(&mut self, moves: usize);

    /// Marks the next move as one that had help.
    fn note_help(&mut self);

    /// The game as the link or the teacher began it.
    fn restarted(&self, random: &mut Random) -> Self;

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
