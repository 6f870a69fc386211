//! The exercises with cards.

mod duel;
mod fits;
mod pairs;
mod trap;

use std::ops::{Deref, DerefMut};

pub use duel::Duel;
pub use fits::Fits;
pub use pairs::Pairs;
pub use trap::{Settled, Trap, secondary_boards};

use crate::engine::exercise::Rules;

#[derive(Clone, Debug, PartialEq)]
pub enum Exercise {
    Fits(Fits),
    Duel(Duel),
    Pairs(Pairs),
    Trap(Trap),
    Settled(Settled),
}

impl Deref for Exercise {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        match self {
            Exercise::Fits(rules) => rules,
            Exercise::Duel(rules) => rules,
            Exercise::Pairs(rules) => rules,
            Exercise::Trap(rules) => rules,
            Exercise::Settled(rules) => rules,
        }
    }
}

impl DerefMut for Exercise {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Exercise::Fits(rules) => rules,
            Exercise::Duel(rules) => rules,
            Exercise::Pairs(rules) => rules,
            Exercise::Trap(rules) => rules,
            Exercise::Settled(rules) => rules,
        }
    }
}
