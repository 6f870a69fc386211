//! The settings of a feast, and what keeps them from working.

use knobel_puzzles::poison::{Cellar, Method, Plan, Unworkable};

use crate::engine::link::{Choice, LinkError, Number, Params, Settings};

const CLASSIC: Cellar = Cellar::CLASSIC;

pub const BOTTLES: Number = Number {
    key: "bottles",
    least: 2,
    most: 10_000,
    default: CLASSIC.bottles,
};
pub const TASTERS: Number = Number {
    key: "tasters",
    least: 1,
    most: Cellar::MOST_TASTERS,
    default: CLASSIC.tasters,
};
pub const DELAY: Number = Number {
    key: "delay",
    least: 1,
    most: 30,
    default: CLASSIC.delay,
};
pub const DEADLINE: Number = Number {
    key: "deadline",
    least: 1,
    most: 60,
    default: CLASSIC.deadline,
};
pub const PLAN: Choice<Method> = Choice {
    key: "plan",
    default: Method::Binary,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoisonSettings {
    pub cellar: Cellar,
    pub method: Method,
}

impl Settings for PoisonSettings {
    fn read(params: &Params) -> Result<Self, LinkError> {
        let cellar = Cellar {
            bottles: BOTTLES.read(params)?,
            tasters: TASTERS.read(params)?,
            delay: DELAY.read(params)?,
            deadline: DEADLINE.read(params)?,
        };
        Ok(Self {
            cellar,
            method: PLAN.read(params)?,
        })
    }

    fn write(&self) -> Params {
        let mut params = BOTTLES.always_written(self.cellar.bottles);
        TASTERS.write(&mut params, self.cellar.tasters);
        DELAY.write(&mut params, self.cellar.delay);
        DEADLINE.write(&mut params, self.cellar.deadline);
        PLAN.write(&mut params, self.method);

        params
    }
}

impl PoisonSettings {
    pub fn shortfall(self) -> Option<Shortfall> {
        let plan = Plan::new(self.method, self.cellar);
        Shortfall::of(plan.as_ref().map_err(|&why| why), self.cellar)
    }

    pub fn mended(self, remedy: Remedy) -> Self {
        let cellar = match remedy {
            Remedy::Tasters(tasters) => Cellar {
                tasters,
                ..self.cellar
            },
            Remedy::Deadline(deadline) => Cellar {
                deadline,
                ..self.cellar
            },
        };
        Self { cellar, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    Unworkable(Unworkable),
    TooLate { days: u32, deadline: u32 },
}

impl Shortfall {
    pub fn of(plan: Result<&Plan, Unworkable>, Cellar { deadline, .. }: Cellar) -> Option<Self> {
        match plan.map(|plan| plan.cost().days) {
            Ok(days) => (days > deadline).then_some(Shortfall::TooLate { days, deadline }),
            Err(why) => Some(Shortfall::Unworkable(why)),
        }
    }
}

/// The one number to change so that a plan works.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    Tasters(u32),
    Deadline(u32),
}

impl Remedy {
    pub fn of(shortfall: Shortfall, cellar: Cellar) -> Option<Remedy> {
        match shortfall {
            Shortfall::Unworkable(
                Unworkable::TooFewOutcomes { tasters_needed, .. }
                | Unworkable::SetsRunOut { tasters_needed, .. },
            ) => (tasters_needed <= TASTERS.most).then_some(Remedy::Tasters(tasters_needed)),
            Shortfall::Unworkable(Unworkable::NoPouringDay { deadline_needed }) => {
                Some(Remedy::Deadline(deadline_needed))
            }
            // Being late is the lesson of the rounds, so they are left to run where one round is in
            // time.
            Shortfall::TooLate { days, .. } => {
                (cellar.is_too_late() && days <= DEADLINE.most).then_some(Remedy::Deadline(days))
            }
        }
    }
}
