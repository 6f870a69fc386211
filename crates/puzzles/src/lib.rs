//! Rules and solvers for Knobel's three puzzles.
//!
//! Nothing here knows the browser, a clock or a human language, and all chance comes from a seed.

pub mod hanoi;
mod history;
pub mod juniper;
mod numbered;
pub mod poison;
mod random;

pub use history::{History, Place, Puzzle, Rejected};
pub use random::Random;

/// Long work, cut into steps of a few milliseconds at most. Whoever drives it can show progress and
/// stop.
pub trait Work {
    /// Does nothing once the work is done.
    fn step(&mut self);
    fn is_done(&self) -> bool;

    fn finish(&mut self) {
        while !self.is_done() {
            self.step();
        }
    }
}
