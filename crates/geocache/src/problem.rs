use std::ops::Range;

/// What keeps a riddle from its coordinates. A `place` is a part of a formula, as it is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    PastTheEnd {
        letter: char,
        last: u128,
    },
    /// The question asks for move 0, and the start counts as move 1.
    BeforeTheStart(char),
    NoTableEntry {
        letter: char,
        count: u32,
    },
    NoSuchDisk {
        letter: char,
        disk: u32,
    },

    Undefined(char),
    /// The letter's formula needs the letter's own value.
    Circular(char),
    TwoDigits {
        place: String,
        value: u32,
        digit_sum: u32,
    },
    TooManyDigits {
        place: String,
        value: u32,
        most: usize,
    },
    /// Negative, fractional or huge.
    NoDigits {
        place: String,
    },
    BadArithmetic {
        place: String,
    },
    /// `3A` in a sum is a product, or digits side by side.
    SideBySide(Ambiguity),
    /// Too few decimals of a minute lack zeros in front, or behind.
    FewDecimals(Ambiguity),
    Minutes(u32),
    Degrees {
        most: u32,
    },
    TooDeep,
    TooLong,
    NotCoordinates,
}

/// A part of a formula that can mean two things.
#[derive(Clone, Debug, PartialEq)]
pub struct Ambiguity {
    /// Whose formula it is in. `None` for the template.
    pub letter: Option<char>,
    pub span: Range<usize>,
    pub written: String,
    /// What to write in its place to say each.
    pub readings: [String; 2],
}
