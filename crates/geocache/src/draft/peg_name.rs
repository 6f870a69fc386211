//! What a question calls a peg: by its part in the solution, or by its place.

use knobel_puzzles::hanoi::Peg;
use strum::{IntoStaticStr, VariantArray};

use crate::Rules;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PegName {
    Start,
    Middle,
    Goal,
    Left,
    Right,
    Spare,
}

impl PegName {
    pub fn of_place(peg: Peg) -> PegName {
        [PegName::Left, PegName::Middle, PegName::Right][peg.index()]
    }

    pub fn peg(self, rules: Rules) -> Peg {
        match self {
            PegName::Start => rules.from(),
            PegName::Goal => rules.to(),
            PegName::Spare => rules.from().third(rules.to()),
            PegName::Left => Peg::Start,
            PegName::Middle => Peg::Middle,
            PegName::Right => Peg::Goal,
        }
    }

    /// Its sign in a link.
    pub fn letter(self) -> char {
        ['A', 'B', 'C', 'L', 'R', 'S'][self as usize]
    }
}

impl From<Peg> for PegName {
    fn from(peg: Peg) -> PegName {
        PegName::VARIANTS[peg.index()]
    }
}
