//! A plan of one's own for a few bottles: who sips from which, all on one day.

use super::{Bottle, Taster, Tasters};
use crate::Puzzle;

/// Gives the sip, or takes it back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sip {
    pub taster: Taster,
    pub bottle: Bottle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoSuchSip;

#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    tasters: u32,
    /// One a bottle.
    sippers: Vec<Tasters>,
}

impl Design {
    pub fn bottles(&self) -> impl Iterator<Item = Bottle> + use<> {
        Bottle::up_to(self.sippers.len() as u32)
    }

    /// Also who falls if this is the poisoned bottle.
    pub fn sippers(&self, bottle: Bottle) -> Tasters {
        self.sippers[bottle.0 as usize - 1]
    }

    /// Another bottle with the same outcome.
    pub fn twin_of(&self, bottle: Bottle) -> Option<Bottle> {
        self.bottles()
            .find(|&other| other != bottle && self.sippers(other) == self.sippers(bottle))
    }

    /// How many bottles share their outcome with another. A plan works exactly when none does.
    pub fn confused(&self) -> u32 {
        self.bottles()
            .filter_map(|bottle| self.twin_of(bottle))
            .count() as u32
    }

    /// Two bottles that cannot be told apart. One where somebody falls makes the better example.
    pub fn clash(&self) -> Option<(Bottle, Bottle)> {
        let clashes = self
            .bottles()
            .filter_map(|bottle| Some((bottle, self.twin_of(bottle)?)));
        clashes.min_by_key(|&(bottle, _)| self.sippers(bottle).count() == 0)
    }

    /// Every way in which the tasters can stand or fall.
    pub fn outcomes(&self) -> impl ExactSizeIterator<Item = Tasters> + use<> {
        (0..1 << self.tasters).map(Tasters)
    }

    pub fn unused_outcome(&self) -> Option<Tasters> {
        self.outcomes()
            .filter(|outcome| !self.sippers.contains(outcome))
            .min_by_key(|outcome| outcome.count())
    }

    pub fn is_hopeless(&self) -> bool {
        self.sippers.len() > self.outcomes().len()
    }
}

impl Puzzle for Design {
    /// Bottles and tasters.
    type Setup = (u32, u32);
    type Move = Sip;
    type Illegal = NoSuchSip;

    fn start(&(bottles, tasters): &(u32, u32)) -> Self {
        Self {
            tasters,
            sippers: vec![Tasters::default(); bottles as usize],
        }
    }

    fn play(&self, Sip { taster, bottle }: Sip) -> Result<Self, NoSuchSip> {
        let mut next = self.clone();
        let sippers = next
            .sippers
            .get_mut(bottle.0 as usize - 1)
            .filter(|_| taster.0 <= self.tasters)
            .ok_or(NoSuchSip)?;
        sippers.0 ^= taster.value();
        Ok(next)
    }
}
