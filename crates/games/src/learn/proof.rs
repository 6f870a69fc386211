//! `#/juniper/proof`, `#/hanoi/map` and `#/poison/bound`: the last step of each path, at any size.

use itertools::Itertools;
use knobel_puzzles::hanoi::{Position, all_positions};
use knobel_puzzles::juniper::ThreePrimes;
use knobel_puzzles::poison::{Bottle, Taster, Tasters};

use super::exercise::{Boxes, Exercise, Settled, Trap, Walk};
use crate::hanoi::tower::{Tower, read_start};
use crate::juniper::winners;
use crate::link::{LinkError, Linked, Number, Params, Route, Settings};
use crate::poison::blueprint::{self, Blueprint};

pub const CARDS: Number = Number {
    default: 200,
    ..winners::CARDS
};
/// With more disks the map's lines run into each other.
pub const DISKS: Number = Number {
    key: "disks",
    least: 1,
    most: 6,
    default: 3,
};
const MOST_BOTTLES: usize = blueprint::BOTTLES.most as usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Proof {
    Primes {
        cards: u32,
    },
    /// `start` is a position's place in [`all_positions`].
    Map {
        disks: u32,
        start: usize,
    },
    /// `sips` is a plan that the link brings along.
    Bound {
        bottles: u32,
        tasters: u32,
        sips: Option<[Tasters; MOST_BOTTLES]>,
    },
}

impl Proof {
    pub const PRIMES: Proof = Proof::Primes {
        cards: CARDS.default,
    };
    pub const MAP: Proof = Proof::Map {
        disks: DISKS.default,
        start: 0,
    };
    pub const BOUND: Proof = Proof::Bound {
        bottles: 9,
        tasters: 3,
        sips: None,
    };

    pub fn route(self) -> Route {
        match self {
            Proof::Primes { .. } => Route::Proof,
            Proof::Map { .. } => Route::Map,
            Proof::Bound { .. } => Route::Bound,
        }
    }

    /// The same proof, with the link's sizes.
    pub fn with(self, params: &Params) -> Result<Proof, LinkError> {
        Ok(match self {
            Proof::Primes { .. } => Proof::Primes {
                cards: CARDS.read(params)?,
            },
            Proof::Map { .. } => {
                let position = read_start(params, DISKS)?;
                let disks = position.disk_count();
                Proof::Map {
                    disks,
                    start: all_positions(disks)
                        .take_while(|other| *other != position)
                        .count(),
                }
            }
            Proof::Bound { .. } => read_bound(params)?,
        })
    }

    /// Without the position or the plan that a link has brought.
    pub fn sizes(self) -> Proof {
        match self {
            Proof::Primes { .. } => self,
            Proof::Map { disks, .. } => Proof::Map { disks, start: 0 },
            Proof::Bound {
                bottles, tasters, ..
            } => Proof::Bound {
                bottles,
                tasters,
                sips: None,
            },
        }
    }

    pub fn exercise(self) -> Exercise {
        match self {
            Proof::Primes { cards } => match ThreePrimes::among(cards) {
                Some(plan) => Exercise::Trap(Trap::new(cards, plan)),
                None => Exercise::Settled(Settled::new(cards)),
            },
            Proof::Map { disks, start } => Exercise::Walk(Walk::from(position(disks, start))),
            Proof::Bound {
                bottles,
                tasters,
                sips,
            } => {
                let placed = sips.into_iter().flatten().take(bottles as usize).collect();
                Exercise::Boxes(Boxes {
                    bottles,
                    tasters,
                    placed,
                })
            }
        }
    }
}

fn position(disks: u32, place: usize) -> Position {
    all_positions(disks)
        .nth(place)
        .expect("the place was counted among them")
}

/// Unless the link says otherwise, there is one bottle too many.
fn read_bound(params: &Params) -> Result<Proof, LinkError> {
    let tasters = blueprint::TASTERS.read(params)?;
    let one_too_many = Number {
        default: ((1 << tasters) + 1).min(blueprint::BOTTLES.most),
        ..blueprint::BOTTLES
    };
    let bottles = one_too_many.read(params)?;
    let read_plan = |written| {
        let plan = Blueprint::read(
            &Params::default()
                .with("bottles", bottles)
                .with("tasters", tasters)
                .with("sips", written),
        )?;
        let mut sips = [Tasters::default(); MOST_BOTTLES];
        for (sippers, bottle) in sips.iter_mut().zip(plan.design().bottles()) {
            *sippers = plan.design().sippers(bottle);
        }
        Ok(sips)
    };
    Ok(Proof::Bound {
        bottles,
        tasters,
        sips: params.get("sips").map(read_plan).transpose()?,
    })
}

impl Settings for Proof {
    /// A form always has its proof's size, and that says which it is. The map has no form.
    fn read(params: &Params) -> Result<Self, LinkError> {
        let kind = if params.has_any(&[CARDS.key]) {
            Proof::PRIMES
        } else {
            Proof::BOUND
        };
        kind.with(params)
    }

    fn write(&self) -> Params {
        match *self {
            Proof::Primes { cards } => CARDS.always_written(cards),
            Proof::Map { disks, start: 0 } => DISKS.always_written(disks),
            Proof::Map { disks, start } => DISKS
                .always_written(disks)
                .with("start", position(disks, start)),
            Proof::Bound {
                bottles,
                tasters,
                sips,
            } => {
                let mut params = blueprint::BOTTLES.always_written(bottles);
                blueprint::TASTERS.write(&mut params, tasters);
                if let Some(sips) = sips {
                    let bottles_of = |taster| {
                        let sipped = Bottle::up_to(bottles)
                            .zip(sips)
                            .filter(|(_, sippers)| sippers.contains(taster));
                        sipped.map(|(bottle, _)| bottle).join(",")
                    };
                    params.set("sips", Taster::up_to(tasters).map(bottles_of).join("_"));
                }
                params
            }
        }
    }
}

/// The same game on the map, if that has room for it.
pub fn walk_of(tower: &Tower) -> Params {
    if DISKS.range().contains(&tower.settings().disks) {
        tower.write()
    } else {
        Params::default()
    }
}
