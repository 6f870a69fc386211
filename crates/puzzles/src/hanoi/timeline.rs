//! The shortest solution of a whole tower, and the position after any of its moves.

use super::{Disk, Move, Peg, Position};

/// 2ⁿ − 1, for up to [`Position::MOST_DISKS`] disks.
pub fn total_moves(disks: u32) -> u128 {
    (1 << disks) - 1
}

/// A stretch of the shortest solution that moves the smallest `disks` disks as a tower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub disks: u32,
    pub journey: Move,
    /// How many moves come before it.
    pub offset: u128,
}

impl Block {
    pub fn whole(disks: u32) -> Block {
        Block {
            disks,
            journey: Move {
                from: Peg::Start,
                to: Peg::Goal,
            },
            offset: 0,
        }
    }

    /// The smaller tower's trips before and after the largest disk's one move. They are empty for
    /// one disk.
    pub fn halves(self) -> [Block; 2] {
        let (Move { from, to }, disks) = (self.journey, self.disks - 1);
        let spare = from.third(to);
        [
            Block {
                disks,
                journey: Move { from, to: spare },
                offset: self.offset,
            },
            Block {
                disks,
                journey: Move { from: spare, to },
                offset: self.offset + (1 << disks),
            },
        ]
    }
}

/// What one binary digit of a move number says about its disk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Digit {
    pub disk: Disk,
    /// The disk's move in the block that the move number falls into.
    pub journey: Move,
    /// The digit itself: whether that move has been made.
    pub has_moved: bool,
}

impl Digit {
    pub fn peg(self) -> Peg {
        if self.has_moved {
            self.journey.to
        } else {
            self.journey.from
        }
    }
}

/// Largest disk first. Each digit also picks the half of the block in which the next disk is found.
pub fn digits(disks: u32, moves: u128) -> impl Iterator<Item = Digit> {
    let mut block = Block::whole(disks);
    Disk::up_to(disks).rev().map(move |disk| {
        let digit = Digit {
            disk,
            journey: block.journey,
            has_moved: moves >> (disk.0 - 1) & 1 == 1,
        };
        block = block.halves()[usize::from(digit.has_moved)];
        digit
    })
}

/// `None` past the last move.
pub fn position_after(disks: u32, moves: u128) -> Option<Position> {
    let mut pegs: Vec<Peg> = digits(disks, moves).map(Digit::peg).collect();
    pegs.reverse();
    (moves <= total_moves(disks)).then_some(Position(pegs))
}
