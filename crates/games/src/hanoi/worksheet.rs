//! The numbers on the tower's worksheet. The solver gives every answer.

use std::ops::RangeInclusive;

use knobel_puzzles::hanoi::{
    Disk, Move, Position, best_move, fewest_moves, position_after, total_moves,
};

#[derive(Debug, PartialEq)]
pub struct HanoiSheet {
    pub position: Position,
    pub best_move: Option<(Disk, Move)>,
    pub moves_left: u128,
    /// The towers in the table to fill in.
    pub table: RangeInclusive<u32>,
    /// A tower too tall to try out.
    pub far_disks: u32,
    /// The move after which the tower is to be drawn, and how it looks then.
    pub drawn_after: u128,
    pub drawn: Position,
}

impl HanoiSheet {
    pub fn of(position: &Position) -> Option<Self> {
        let disks = position.disk_count();
        let drawn_after = (total_moves(disks) * 3 / 4).max(1);
        Some(Self {
            position: position.clone(),
            best_move: best_move(position).and_then(|step| Some((position.top(step.from)?, step))),
            moves_left: fewest_moves(position),
            table: 1..=disks.max(4) + 1,
            far_disks: disks + 5,
            drawn_after,
            drawn: position_after(disks, drawn_after)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_disks_are_drawn_after_move_five() {
        let sheet = HanoiSheet::of(&Position::tower(3)).unwrap();
        assert_eq!((sheet.moves_left, sheet.drawn_after), (7, 5));
        assert_eq!(sheet.drawn.to_string(), "ABC");
    }
}
