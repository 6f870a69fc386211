//! Whether a result is the player's own.

use strum::{IntoStaticStr, VariantArray};

/// A step or a day with this many misses counts as helped, for good.
pub const MISSES_AS_HELP: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Aid {
    Alone,
    /// A hint, the solver or a search had a part.
    Helped,
}

/// As [`Aid`], with the reason why a result is not the player's own.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Credit {
    Alone,
    Helped,
    /// Some of the moves came in somebody else's link.
    Borrowed,
}

impl From<Credit> for Aid {
    fn from(credit: Credit) -> Aid {
        Aid::of(credit != Credit::Alone)
    }
}

impl From<Aid> for Credit {
    fn from(aid: Aid) -> Credit {
        match aid {
            Aid::Alone => Credit::Alone,
            Aid::Helped => Credit::Helped,
        }
    }
}

impl Aid {
    pub fn of(was_helped: bool) -> Aid {
        if was_helped { Aid::Helped } else { Aid::Alone }
    }

    /// As the tables of progress hold it, where more is better.
    pub fn mark(self) -> u32 {
        (self == Aid::Alone).into()
    }

    pub fn from_mark(mark: u32) -> Aid {
        Aid::of(mark == 0)
    }
}
