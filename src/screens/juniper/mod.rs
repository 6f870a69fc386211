//! Juniper Green's screens.

mod chain;
pub mod exercises;
mod fields;
mod play;
mod trail;
pub mod views;
mod winners;
mod worksheet;
