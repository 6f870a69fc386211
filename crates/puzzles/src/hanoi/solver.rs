use super::{Disk, Move, Peg, Position};

/// The length of the shortest way to the goal.
pub fn fewest_moves(position: &Position) -> u128 {
    // A misplaced disk moves once, and then the whole tower of smaller disks follows it.
    misplaced(position).map(|(disk, _)| 1 << (disk.0 - 1)).sum()
}

/// The first move of the shortest way to the goal; `None` if the tower is there.
pub fn best_move(position: &Position) -> Option<Move> {
    misplaced(position).last().map(|(_, step)| step)
}

/// The disks that are in the way, largest first, each with the move it has to make.
///
/// The largest disk belongs on the goal. Whenever a disk has to move, all smaller ones belong on
/// the third peg.
fn misplaced(position: &Position) -> impl Iterator<Item = (Disk, Move)> {
    let mut target = Peg::Goal;
    position.disks().filter_map(move |(disk, from)| {
        let to = target;
        (from != to).then(|| {
            target = from.third(to);
            (disk, Move { from, to })
        })
    })
}
