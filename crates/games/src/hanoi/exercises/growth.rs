//! What grows with the number of disks.

use knobel_puzzles::hanoi::{LEGENDARY_DISKS, total_moves};

use crate::engine::exercise::Law;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    Moves,
    /// At one move a second.
    Seconds,
}

impl Law for Growth {
    fn at(self, disks: u32) -> u128 {
        total_moves(disks)
    }

    fn largest_size(self) -> u32 {
        LEGENDARY_DISKS
    }
}
