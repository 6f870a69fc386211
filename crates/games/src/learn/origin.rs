//! Where an exercise comes from.

use super::daily::{Daily, Date};
use super::exercise::Exercise;
use super::path::{Path, Step};
use super::proof::Proof;
use crate::link::{LinkError, Params, Route, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Step(Step),
    Daily(Daily),
    Proof(Proof),
}

impl Origin {
    /// What the link leaves out is taken from `usual`, which is on the same screen.
    pub fn read(params: &Params, usual: Origin) -> Result<Origin, LinkError> {
        Ok(match usual {
            Origin::Step(step) => {
                let number = params.number("step", 1..=step.path().length())?;
                Origin::Step(
                    number
                        .and_then(|number| step.path().step(number))
                        .unwrap_or(step),
                )
            }
            Origin::Proof(proof) => Origin::Proof(proof.with(params)?),
            Origin::Daily(daily) => Origin::Daily(Daily::read(params, daily.date)?),
        })
    }

    /// What a screen shows unless its link says otherwise.
    pub fn usual(route: Route, today: Date, first_open: impl Fn(Path) -> Option<Step>) -> Origin {
        match Path::of(route.area()) {
            None => Origin::Daily(Daily::on(today)),
            Some(path) if route.is_proof() => Origin::Proof(path.proof().1),
            Some(path) => Origin::Step(first_open(path).unwrap_or(path.proof().0)),
        }
    }

    pub fn write(self) -> Params {
        match self {
            Origin::Step(step) => Params::default().with("step", step.number()),
            Origin::Daily(daily) => daily.write(),
            Origin::Proof(proof) => proof.write(),
        }
    }

    pub fn route(self) -> Route {
        match self {
            Origin::Step(step) => step.path().route(),
            Origin::Daily(_) => Route::Daily,
            Origin::Proof(proof) => proof.route(),
        }
    }

    pub fn path(self) -> Path {
        match self {
            Origin::Step(step) => step.path(),
            Origin::Daily(daily) => daily.path(),
            Origin::Proof(Proof::Primes { .. }) => Path::Juniper,
            Origin::Proof(Proof::Map { .. }) => Path::Hanoi,
            Origin::Proof(Proof::Bound { .. }) => Path::Poison,
        }
    }

    pub fn exercise(self) -> Exercise {
        match self {
            Origin::Step(step) => step.exercise(),
            Origin::Daily(daily) => daily.exercise(),
            Origin::Proof(proof) => proof.exercise(),
        }
    }

    /// `None` at the end of a path.
    pub fn next(self) -> Option<Origin> {
        match self {
            Origin::Step(step) => step.next().map(Origin::Step),
            Origin::Daily(daily) => Some(Origin::Daily(daily.another())),
            Origin::Proof(_) => None,
        }
    }
}
