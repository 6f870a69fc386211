//! What grows with the number of tasters.

use crate::engine::exercise::Law;

/// The bottles that can be told apart with this many days to pour on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcomes {
    pub days: u32,
}

impl Law for Outcomes {
    fn at(self, tasters: u32) -> u128 {
        u128::from(self.days + 1).pow(tasters)
    }

    fn largest_size(self) -> u32 {
        20
    }
}
