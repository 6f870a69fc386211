use std::rc::Rc;

use super::{Bottle, Cellar, Falls, Method, Plan, Taster, Unworkable};
use crate::{Puzzle, Random};

/// Where the poison is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Poison {
    Picked(Bottle),
    Hidden { seed: u64 },
}

/// The plan is worked out once, and shared by every day of the trial.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    cellar: Cellar,
    method: Method,
    poison: Poison,
    plan: Rc<Result<Plan, Unworkable>>,
    /// All falls to come, and the day on which they leave one suspect.
    fate: (Falls, u32),
}

impl Setup {
    /// A picked bottle must be in the cellar.
    pub fn new(cellar: Cellar, method: Method, poison: Poison) -> Setup {
        let plan = Plan::new(method, cellar);
        let poisoned = match poison {
            Poison::Picked(bottle) => bottle,
            Poison::Hidden { seed } => cellar.draw(&mut Random::new(seed)),
        };
        let fate = plan.as_ref().map_or((Falls::default(), u32::MAX), |plan| {
            let falls = plan.run(poisoned).falls;
            (falls, plan.day_of_certainty(&falls))
        });
        Setup {
            cellar,
            method,
            poison,
            plan: Rc::new(plan),
            fate,
        }
    }

    pub fn cellar(&self) -> Cellar {
        self.cellar
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn poison(&self) -> Poison {
        self.poison
    }

    pub fn plan(&self) -> Result<&Plan, Unworkable> {
        (*self.plan).as_ref().map_err(|&why| why)
    }

    /// The feast or the plan's end, whichever is later.
    pub fn last_day(&self) -> u32 {
        self.plan()
            .map_or(self.cellar.delay, |plan| plan.cost().days)
            .max(self.cellar.deadline)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    NextDay,
    Name(Bottle),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Illegal {
    Unworkable(Unworkable),
    NoMoreDays,
    /// More than one bottle is still a suspect.
    TooEarly,
    AlreadyFound(Bottle),
    NotInCellar {
        bottles: u32,
    },
    /// This taster sipped from the named bottle and still stands.
    SippedButStands {
        bottle: Bottle,
        taster: Taster,
    },
    /// This taster fell without having sipped from the named bottle.
    FellWithoutSip {
        bottle: Bottle,
        taster: Taster,
    },
    /// With the named bottle, this taster would have fallen on `day` instead.
    OtherDay {
        bottle: Bottle,
        taster: Taster,
        day: u32,
    },
}

/// A plan, run day by day against one poisoned bottle.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    setup: Setup,
    day: u32,
    named: bool,
}

impl Trial {
    pub fn day(&self) -> u32 {
        self.day
    }

    /// The day since which one suspect is left, once it has come.
    pub fn certain_since(&self) -> Option<u32> {
        Some(self.setup.fate.1).filter(|&day| day <= self.day)
    }

    pub fn has_result(&self) -> bool {
        self.certain_since().is_some()
    }

    /// The falls so far.
    pub fn seen(&self) -> Falls {
        self.setup.fate.0.until(self.day)
    }

    /// The one bottle that fits what has been seen. It is worked out from that alone.
    pub fn deduced(&self) -> Option<Bottle> {
        let (plan, seen) = (
            self.setup.plan().ok().filter(|_| self.has_result())?,
            self.seen(),
        );
        Bottle::up_to(self.setup.cellar.bottles)
            .find(|&bottle| plan.suspects(bottle, &seen, self.day))
    }

    /// As [`Self::deduced`], but a hidden bottle stays secret until the player has named it.
    pub fn found(&self) -> Option<Bottle> {
        (self.named || matches!(self.setup.poison, Poison::Picked(_))).then(|| self.deduced())?
    }

    fn check_name(&self, plan: &Plan, bottle: Bottle) -> Result<(), Illegal> {
        let bottles = self.setup.cellar.bottles;
        if !self.has_result() {
            return Err(Illegal::TooEarly);
        }
        if let Some(found) = self.found() {
            return Err(Illegal::AlreadyFound(found));
        }
        if bottle.0 > bottles {
            return Err(Illegal::NotInCellar { bottles });
        }
        let (expected, seen) = (plan.run(bottle).falls, self.seen());
        let Some((_, taster)) = expected.until(self.day).first_difference(&seen) else {
            return Ok(());
        };
        Err(match (expected.day_of(taster), seen.day_of(taster)) {
            (None, _) => Illegal::FellWithoutSip { bottle, taster },
            (Some(_), None) => Illegal::SippedButStands { bottle, taster },
            (Some(day), Some(_)) => Illegal::OtherDay {
                bottle,
                taster,
                day,
            },
        })
    }
}

impl Puzzle for Trial {
    type Setup = Setup;
    type Move = Move;
    type Illegal = Illegal;

    fn start(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            day: 0,
            named: false,
        }
    }

    fn play(&self, step: Move) -> Result<Self, Illegal> {
        let plan = self.setup.plan().map_err(Illegal::Unworkable)?;
        match step {
            Move::NextDay if self.day == self.setup.last_day() => Err(Illegal::NoMoreDays),
            Move::NextDay => Ok(Self {
                day: self.day + 1,
                ..self.clone()
            }),
            Move::Name(bottle) => self.check_name(plan, bottle).map(|()| Self {
                named: true,
                ..self.clone()
            }),
        }
    }
}
