//! `#/juniper/proof`: three primes win every large board.

use knobel_puzzles::juniper::ThreePrimes;

use super::exercises::{Exercise, Settled, Trap};
use super::winners;
use crate::engine::link::{LinkError, Number, Params, Settings};

pub const CARDS: Number = Number {
    default: 200,
    ..winners::CARDS
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProofSettings {
    pub cards: u32,
}

impl Settings for ProofSettings {
    fn read(params: &Params) -> Result<Self, LinkError> {
        CARDS.read(params).map(|cards| Self { cards })
    }

    fn write(&self) -> Params {
        CARDS.always_written(self.cards)
    }
}

pub fn on_board(cards: u32) -> Exercise {
    match ThreePrimes::among(cards) {
        Some(plan) => Exercise::Trap(Trap::new(cards, plan)),
        None => Exercise::Settled(Settled::new(cards)),
    }
}

pub fn read(params: &Params) -> Result<(Params, Exercise), LinkError> {
    ProofSettings::read(params).map(|settings| (settings.write(), on_board(settings.cards)))
}
