//! Solving a geocache riddle.

mod casework;
mod gpx;
mod solver;

pub use casework::Casework;
pub use gpx::gpx;
pub use solver::{Action, RowEdit, Solver};
