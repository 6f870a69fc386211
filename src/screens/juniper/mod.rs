//! Juniper Green's screens.

mod chain;
mod fields;
mod play;
mod trail;
mod winners;

pub use chain::{ChainFigure, ChainScreen};
pub use fields::{ChainFields, MatchFields};
pub use play::{PlayFigure, PlayScreen};
pub use winners::WinnersScreen;
