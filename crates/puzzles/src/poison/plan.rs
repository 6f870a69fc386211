//! A plan is known by what it comes to for each bottle that could be the poisoned one.

use super::rounds::{self, SetsRunOut};
use super::{Bottle, Cellar, Falls, Round, Tasters, one_round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    Binary,
    Rounds,
    Gentle,
    Staggered,
}

impl Method {
    pub const ALL: [Method; 4] = [
        Method::Binary,
        Method::Rounds,
        Method::Gentle,
        Method::Staggered,
    ];
}

/// What happens if one given bottle is the poisoned one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub falls: Falls,
    /// When the plan has its last result.
    pub days: u32,
    pub drops: u32,
    /// Bottles that are never opened.
    pub sealed: u32,
}

/// Why a plan cannot work, and what would be enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unworkable {
    TooFewOutcomes {
        cellar: Cellar,
        outcomes: u32,
        tasters_needed: u32,
    },
    SetsRunOut {
        round: u32,
        standing: u32,
        tasters_needed: u32,
    },
    /// The feast comes before even a drop on day 0 can work.
    NoPouringDay { deadline_needed: u32 },
}

/// Over all bottles that could be the poisoned one. Days and drops are the worst case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cost {
    pub days: u32,
    pub drops: u32,
    /// The fewest and the most.
    pub sealed: (u32, u32),
    /// Entry k counts the bottles that fell k tasters.
    pub bottles_by_losses: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    method: Method,
    cellar: Cellar,
    /// One a bottle.
    runs: Vec<Run>,
    cost: Cost,
}

impl Plan {
    pub fn new(method: Method, cellar: Cellar) -> Result<Plan, Unworkable> {
        let runs = if method == Method::Rounds {
            run_rounds(cellar)?
        } else {
            run_fixed(method, cellar)?
        };
        let mut cost = Cost {
            days: 0,
            drops: 0,
            sealed: (u32::MAX, 0),
            bottles_by_losses: Vec::new(),
        };
        for run in &runs {
            (cost.days, cost.drops) = (cost.days.max(run.days), cost.drops.max(run.drops));
            cost.sealed = (cost.sealed.0.min(run.sealed), cost.sealed.1.max(run.sealed));
            let lost = run.falls.tasters().count() as usize;
            cost.bottles_by_losses
                .resize(cost.bottles_by_losses.len().max(lost + 1), 0);
            cost.bottles_by_losses[lost] += 1;
        }
        Ok(Plan {
            method,
            cellar,
            runs,
            cost,
        })
    }

    pub fn cost(&self) -> &Cost {
        &self.cost
    }

    /// The bottle must be in the cellar.
    pub fn run(&self, poisoned: Bottle) -> &Run {
        &self.runs[poisoned.0 as usize - 1]
    }

    /// Whether the bottle would have led to what has been seen by the end of `day`.
    pub fn suspects(&self, bottle: Bottle, seen: &Falls, day: u32) -> bool {
        day < self.cellar.delay || self.run(bottle).falls.agrees_with(seen, day)
    }

    /// The bottle that causes exactly these falls, if there is one.
    pub fn identify(&self, seen: &Falls) -> Option<Bottle> {
        self.runs
            .iter()
            .position(|run| run.falls == *seen)
            .map(|index| Bottle(index as u32 + 1))
    }

    /// The first day on which no other bottle fits these falls.
    pub fn day_of_certainty(&self, falls: &Falls) -> u32 {
        self.runs
            .iter()
            .filter_map(|run| run.falls.first_difference(falls))
            .map(|(day, _)| day)
            .max()
            .unwrap_or(0)
    }

    /// The round that is under way. `None` for the plans that have no rounds.
    pub fn round(&self, seen: &Falls, day: u32) -> Option<Round> {
        (self.method == Method::Rounds).then(|| Round::latest(self.cellar, seen, day))?
    }

    /// The days on which anyone can fall.
    pub fn result_days(&self) -> impl Iterator<Item = u32> + use<> {
        let step = if self.method == Method::Rounds {
            self.cellar.delay
        } else {
            1
        };
        (self.cellar.delay..=self.cost.days).step_by(step as usize)
    }

    /// Who gets a drop from the bottle on `day`, given what has been seen by then. The fallen sip
    /// no more.
    pub fn sippers(&self, bottle: Bottle, seen: &Falls, day: u32) -> Tasters {
        let planned = self.run(bottle).falls.on(day + self.cellar.delay);
        let is_poured = planned.count() > 0
            && (self.method != Method::Rounds || self.suspects(bottle, seen, day));
        Tasters(if is_poured {
            planned.0 & !seen.until(day).tasters().0
        } else {
            0
        })
    }
}

fn run_rounds(cellar: Cellar) -> Result<Vec<Run>, Unworkable> {
    rounds::run_all(cellar).map_err(|SetsRunOut { round, standing }| {
        let works = |&tasters: &u32| rounds::run_all(Cellar { tasters, ..cellar }).is_ok();
        let tasters_needed = (cellar.tasters + 1..Cellar::MOST_TASTERS)
            .find(works)
            .unwrap_or(Cellar::MOST_TASTERS);
        Unworkable::SetsRunOut {
            round,
            standing,
            tasters_needed,
        }
    })
}

fn run_fixed(method: Method, cellar: Cellar) -> Result<Vec<Run>, Unworkable> {
    let pouring_days = if method == Method::Staggered {
        (cellar.deadline + 1).saturating_sub(cellar.delay)
    } else {
        1
    };
    // A taster stands, or falls on one of the result days.
    let outcomes = |tasters| (pouring_days + 1).saturating_pow(tasters);
    let Some(tasters_needed) = (1..u32::BITS).find(|&tasters| outcomes(tasters) >= cellar.bottles)
    else {
        return Err(Unworkable::NoPouringDay {
            deadline_needed: cellar.delay,
        });
    };
    if tasters_needed > cellar.tasters {
        return Err(Unworkable::TooFewOutcomes {
            cellar,
            outcomes: outcomes(cellar.tasters),
            tasters_needed,
        });
    }
    let all = if method == Method::Binary {
        one_round::binary(cellar)
    } else {
        one_round::fewest_first(cellar, pouring_days)
    };
    let mut shared = Run::default();
    for falls in &all {
        shared.days = falls
            .tasters()
            .iter()
            .filter_map(|taster| falls.day_of(taster))
            .fold(shared.days, u32::max);
        shared.drops += falls.tasters().count();
        shared.sealed += u32::from(*falls == Falls::default());
    }
    Ok(all
        .into_iter()
        .map(|falls| Run { falls, ..shared })
        .collect())
}
