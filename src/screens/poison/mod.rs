//! The screens of the 1000 bottles.

mod design;
mod fields;
mod simulation;

pub use design::{DesignFigure, DesignScreen};
pub use fields::{DesignFields, FeastFields};
pub use simulation::{SimulationFigure, SimulationScreen};
