//! The Tower of Hanoi's screens.

mod cache;
pub mod exercises;
mod figure;
mod maker;
mod play;
mod tall_tower;
mod timeline;
pub mod views;
mod worksheet;
