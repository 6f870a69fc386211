//! Solving a geocache riddle.

mod gpx;
mod link;
mod model;
mod state;

pub use gpx::gpx;
pub use model::{Action, CacheModel, RowEdit};
pub use state::RiddleState;
