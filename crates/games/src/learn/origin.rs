//! Where an exercise comes from.

use super::daily::{Daily, Date};
use super::exercise::Exercise;
use super::path::{Path, Step};
use crate::link::{LinkError, Params, Route};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Step(Step),
    Daily(Daily),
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
            Origin::Daily(daily) => Origin::Daily(Daily::read(params, daily.date)?),
        })
    }

    /// What a screen shows unless its link says otherwise.
    pub fn usual(route: Route, today: Date, next_step: impl Fn(Path) -> Option<Step>) -> Origin {
        let step = Path::of(route.area()).and_then(next_step);
        step.map_or(Origin::Daily(Daily::on(today)), Origin::Step)
    }

    pub fn write(self) -> Params {
        match self {
            Origin::Step(step) => Params::default().with("step", step.number()),
            Origin::Daily(daily) => daily.write(),
        }
    }

    pub fn route(self) -> Route {
        match self {
            Origin::Step(step) => step.path().route(),
            Origin::Daily(_) => Route::Daily,
        }
    }

    pub fn path(self) -> Path {
        match self {
            Origin::Step(step) => step.path(),
            Origin::Daily(daily) => daily.path(),
        }
    }

    pub fn exercise(self) -> Exercise {
        match self {
            Origin::Step(step) => step.exercise(),
            Origin::Daily(daily) => daily.exercise(),
        }
    }

    /// `None` at the end of a path.
    pub fn next(self) -> Option<Origin> {
        match self {
            Origin::Step(step) => step.next().map(Origin::Step),
            Origin::Daily(daily) => Some(Origin::Daily(daily.another())),
        }
    }
}
