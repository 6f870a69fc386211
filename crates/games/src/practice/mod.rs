//! Plays the exercises that the paths, the proofs, the daily puzzle and lessons hand out.

mod attempt;
mod model;
mod origin;
mod progress;

pub use attempt::Attempt;
pub use model::{Action, Hint, Note, PracticeModel};
pub use origin::Origin;
pub use progress::Progress;
