//! A geocache riddle as it is typed and linked, which may not make sense yet.

mod doubt;
mod form;

mod peg_name;
mod row;
mod settlement;

pub use doubt::{Doubt, DoubtKind};
pub use form::{Answer, Draft, Flaw, MOST_ROWS, Outcome};
pub use peg_name::PegName;
pub use row::{Field, Row, RowKind};
pub use settlement::Settlement;
