//! Solving a geocache riddle.

mod casework;
mod draft;
mod gpx;
mod link;
mod row;
mod solver;

pub use casework::Casework;
pub use draft::{Answer, Draft, Flaw, MOST_ROWS, Outcome};
pub use gpx::gpx;
pub use row::{Field, Row, RowKind};
pub use solver::{Action, RowEdit, Solver};
