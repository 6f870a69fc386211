//! Where an exercise comes from.

use super::daily::{Daily, Date};
use super::exercise::Exercise;
use super::lesson::Seat;
use super::path::{Path, Step};
use super::proof::Proof;
use crate::link::{LinkError, Params, Route, Settings};

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Step(Step),
    Daily(Daily),
    Proof(Proof),
    Lesson(Seat),
}

impl Origin {
    /// What the link leaves out is taken from `usual`, which is on the same screen.
    pub fn read(params: &Params, usual: &Origin) -> Result<Origin, LinkError> {
        Ok(match *usual {
            Origin::Step(step) => {
                let number = params.number("step", 1..=step.path().length())?;
                Origin::Step(
                    number
                        .and_then(|number| step.path().step(number))
                        .unwrap_or(step),
                )
            }
            Origin::Proof(proof) => Origin::Proof(proof.with(params)?),
            Origin::Lesson(ref seat) => Origin::Lesson(Seat::read(params, seat)?),
            Origin::Daily(daily) => Origin::Daily(Daily::read(params, daily.date)?),
        })
    }

    /// What a screen shows unless its link says otherwise.
    pub fn usual(route: Route, today: Date, first_open: impl Fn(Path) -> Option<Step>) -> Origin {
        match Path::of(route.area()) {
            None if route == Route::Lesson => Origin::Lesson(Seat::default()),
            None => Origin::Daily(Daily::on(today)),
            Some(path) if route.is_proof() => Origin::Proof(path.proof().1),
            Some(path) => Origin::Step(first_open(path).unwrap_or(path.proof().0)),
        }
    }

    pub fn write(&self) -> Params {
        match *self {
            Origin::Step(step) => Params::default().with("step", step.number()),
            Origin::Daily(daily) => daily.write(),
            Origin::Proof(proof) => proof.write(),
            Origin::Lesson(ref seat) => seat.write(),
        }
    }

    pub fn route(&self) -> Route {
        match *self {
            Origin::Step(step) => step.path().route(),
            Origin::Daily(_) => Route::Daily,
            Origin::Proof(proof) => proof.route(),
            Origin::Lesson(_) => Route::Lesson,
        }
    }

    pub fn path(&self) -> Path {
        match *self {
            Origin::Step(step) => step.path(),
            Origin::Daily(daily) => daily.path(),
            Origin::Proof(Proof::Primes { .. }) => Path::Juniper,
            Origin::Proof(Proof::Map { .. }) => Path::Hanoi,
            Origin::Proof(Proof::Bound { .. }) => Path::Poison,
            Origin::Lesson(ref seat) => seat.task().path(),
        }
    }

    pub fn exercise(&self) -> Exercise {
        match *self {
            Origin::Step(step) => step.exercise(),
            Origin::Daily(daily) => daily.exercise(),
            Origin::Proof(proof) => proof.exercise(),
            Origin::Lesson(ref seat) => seat.task().exercise(),
        }
    }

    /// `None` at the end of a path.
    pub fn next(&self) -> Option<Origin> {
        match *self {
            Origin::Step(step) => step.next().map(Origin::Step),
            Origin::Daily(daily) => Some(Origin::Daily(daily.another())),
            Origin::Proof(_) => None,
            Origin::Lesson(ref seat) => seat.at(seat.number + 1).map(Origin::Lesson),
        }
    }

    /// The step of a path that it is, or that its lesson has taken.
    pub fn step(&self) -> Option<Step> {
        match self {
            Origin::Step(step) => Some(*step),
            Origin::Lesson(seat) => seat.task().step(),
            Origin::Daily(_) | Origin::Proof(_) => None,
        }
    }

    pub fn seat(&self) -> Option<&Seat> {
        match self {
            Origin::Lesson(seat) => Some(seat),
            _ => None,
        }
    }
}
