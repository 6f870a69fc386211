//! Long work, done in slices between frames.

use knobel_puzzles::Work;

/// A model that sometimes has a solver running.
pub trait Working {
    fn has_work(&self) -> bool;

    /// Works for as long as `has_time` says so.
    fn work(&mut self, has_time: impl Fn() -> bool) -> Slice;
}

/// Whether a slice of work has left anything new to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slice {
    Visible,
    Unseen,
}

pub fn work_a_slice(work: &mut impl Work, has_time: impl Fn() -> bool) {
    while !work.is_done() && has_time() {
        work.step();
    }
}

/// Long enough to see one's own move land before the computer's reply does.
pub const THINKING_MS: u32 = 600;
