//! Geocache riddles: questions on the tower's shortest solution, whose answers fill in coordinates.

mod angle;
mod arithmetic;
mod coordinates;
pub mod draft;
mod formula;
pub mod listing;
mod maker;
mod problem;
mod riddle;
mod rules;
mod signs;
pub mod target;
mod template;

pub use coordinates::{Coordinates, TargetError};
pub use formula::Formula;
pub use maker::{FEWEST_DISKS, make};
pub use problem::{Ambiguity, Problem};
pub use riddle::{Definition, Kind, Question, Riddle, Solution, digit_sum};
pub use rules::Rules;
pub use signs::{DEEPEST_BRACKETS, LONGEST_TEMPLATE, is_too_deep};
pub use template::{Piece, Template};

/// The tallest tower that a riddle may have.
pub const MOST_DISKS: u32 = 100;
