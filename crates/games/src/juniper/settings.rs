//! The settings of a game of Juniper Green.

use knobel_puzzles::juniper::{Level, Opening, Player, Setup};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::link::{Choice, LinkError, Number, Params, Settings, Switch};

pub const CARDS: Number = Number {
    key: "cards",
    least: 1,
    most: 1000,
    default: 100,
};
pub const OPPONENT: Choice<Opponent> = Choice {
    key: "opponent",
    default: Opponent::Clever,
};
pub const FIRST: Choice<First> = Choice {
    key: "first",
    default: First::You,
};
pub const OPENING: Choice<Opening> = Choice {
    key: "opening",
    default: Opening::Even,
};
pub const MARKS: Switch = Switch {
    key: "marks",
    default: true,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JuniperSettings {
    pub cards: u32,
    pub opening: Opening,
    pub opponent: Opponent,
    pub first: First,
    /// Whether the cards that fit are marked.
    pub marks: bool,
}

impl JuniperSettings {
    pub fn setup(self) -> Setup {
        Setup {
            cards: self.cards,
            opening: self.opening,
        }
    }
}

impl Settings for JuniperSettings {
    fn read(params: &Params) -> Result<Self, LinkError> {
        Ok(Self {
            cards: CARDS.read(params)?,
            opening: OPENING.read(params)?,
            opponent: OPPONENT.read(params)?,
            first: FIRST.read(params)?,
            marks: MARKS.read(params)?,
        })
    }

    fn write(&self) -> Params {
        let mut params = CARDS.always_written(self.cards);
        OPPONENT.write(&mut params, self.opponent);
        FIRST.write(&mut params, self.first);
        OPENING.write(&mut params, self.opening);
        MARKS.write(&mut params, self.marks);
        params
    }
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opponent {
    /// A second person on the same device.
    #[strum(serialize = "none")]
    Friend,
    Easy,
    Clever,
    Perfect,
}

impl Opponent {
    pub fn level(self) -> Option<Level> {
        match self {
            Opponent::Friend => None,
            Opponent::Easy => Some(Level::Easy),
            Opponent::Clever => Some(Level::Clever),
            Opponent::Perfect => Some(Level::Perfect),
        }
    }
}

/// Who starts a game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum First {
    You,
    Computer,
}

impl First {
    /// Who starts if the person has this side.
    pub fn seating(person: Player) -> First {
        match person {
            Player::First => First::You,
            Player::Second => First::Computer,
        }
    }
}
