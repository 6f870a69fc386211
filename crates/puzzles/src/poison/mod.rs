//! The king's bottles: find the one poisoned bottle from which tasters fall.

mod cellar;
mod falls;
mod one_round;
mod plan;
mod pouring;
mod rounds;
mod trial;

pub use cellar::{Bottle, Cellar, Taster, Tasters};
pub use falls::Falls;
pub use plan::{Cost, Method, Plan, Run, Unworkable};
pub use pouring::{Cup, NoSuchDrop, Pour, Pouring};
pub use rounds::{Glass, Round};
pub use trial::{Illegal, Move, Poison, Setup, Trial};
