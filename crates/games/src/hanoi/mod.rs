//! The Tower of Hanoi: playing it, any move of any tower, and geocache riddles.

pub mod cache;
pub mod legend;
pub mod listing;
pub mod maker;
pub mod play;
pub mod riddle;
pub mod target;
pub mod timeline;
pub mod tower;

use crate::link::Number;

/// For the screens that work positions out rather than play them.
pub const TALL_TOWER: Number = Number {
    key: "disks",
    least: 1,
    most: 100,
    default: 5,
};
