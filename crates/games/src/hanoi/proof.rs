//! `#/hanoi/map`: the map of all positions shows why no way is shorter.

use knobel_puzzles::hanoi::Position;

use super::exercises::{Exercise, Walk};
use super::game::{HanoiGame, read_start};
use crate::engine::link::{LinkError, Linked, Number, Params};

/// With more disks the map's lines run into each other.
pub const DISKS: Number = Number {
    key: "disks",
    least: 1,
    most: 6,
    default: 3,
};

pub fn read(params: &Params) -> Result<(Params, Exercise), LinkError> {
    let start = read_start(params, DISKS)?;
    let mut params = DISKS.always_written(start.disk_count());
    params.set_unless("start", &start, &Position::tower(start.disk_count()));
    Ok((params, Exercise::Walk(Walk::from(start))))
}

/// The same game on the map, if that has room for it.
pub fn walk_of(tower: &HanoiGame) -> Params {
    if DISKS.range().contains(&tower.settings().disks) {
        tower.write()
    } else {
        Params::default()
    }
}
