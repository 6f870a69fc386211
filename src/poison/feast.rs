//! A trial and the way it is told.

use std::ops::RangeInclusive;

use knobel_puzzles::History;
use knobel_puzzles::poison::{Cellar, Illegal, Move, Setup, Trial};

use super::Story;
use crate::session::Playable;

pub const BOTTLES: RangeInclusive<u32> = 2..=10_000;
pub const TASTERS: RangeInclusive<u32> = 1..=Cellar::MOST_TASTERS;
pub const DELAYS: RangeInclusive<u32> = 1..=30;
pub const DEADLINES: RangeInclusive<u32> = 1..=60;

#[derive(Clone, Debug, PartialEq)]
pub struct Feast {
    pub history: History<Trial>,
    pub story: Story,
}

impl Feast {
    pub fn trial(&self) -> &Trial {
        self.history.position()
    }

    pub fn setup(&self) -> &Setup {
        self.history.setup()
    }

    pub fn wait_until(&mut self, day: u32) -> Result<(), Illegal> {
        (self.trial().day()..day).try_for_each(|_| self.history.play(Move::NextDay))
    }

    /// Lets the app name the bottle.
    pub fn give_up(&mut self) -> Result<(), Illegal> {
        self.history
            .play(Move::Name(self.trial().deduced().ok_or(Illegal::TooEarly)?))
    }
}

impl Playable for Feast {
    type Rules = Trial;

    fn history(&self) -> &History<Trial> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Trial> {
        &mut self.history
    }
}
