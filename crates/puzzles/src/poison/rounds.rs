//! The plan that narrows the suspects down round by round, and waits in between.

use std::ops::RangeInclusive;

use super::one_round::sets_of;
use super::{Cellar, Falls, Run, Taster, Tasters};

/// A drop from each of these bottles, mixed, for each of these tasters.
#[derive(Clone, Debug, PartialEq)]
pub struct Glass {
    pub bottles: RangeInclusive<u32>,
    pub tasters: Tasters,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// Counted from 1.
    pub number: u32,
    pub standing: Tasters,
    pub glasses: Vec<Glass>,
    /// These suspects go into no glass.
    pub set_aside: RangeInclusive<u32>,
}

/// A round that has more glasses than single tasters, pairs and triples.
pub(super) struct SetsRunOut {
    pub round: u32,
    pub standing: u32,
}

fn size(bottles: &RangeInclusive<u32>) -> u32 {
    bottles.end() + 1 - bottles.start()
}

impl Round {
    fn new(
        cellar: Cellar,
        number: u32,
        suspects: RangeInclusive<u32>,
        fallen: Tasters,
    ) -> Result<Round, SetsRunOut> {
        let standing = Tasters(((1 << cellar.tasters) - 1) & !fallen.0);
        let groups = size(&suspects).min(cellar.tasters.max(2));
        let (smaller, larger_ones) = (size(&suspects) / groups, size(&suspects) % groups);
        let start = |group: u32| {
            suspects.start() + group * smaller + group.saturating_sub(groups - larger_ones)
        };

        let (mut tasters, wanted): (Vec<Taster>, _) =
            (standing.iter().collect(), groups as usize - 1);
        let mut sets = sets_of(&tasters, 1, wanted);
        tasters.reverse();
        for size in [2, 3] {
            sets.extend(sets_of(&tasters, size, wanted - sets.len()));
        }
        if sets.len() < wanted {
            return Err(SetsRunOut {
                round: number,
                standing: standing.count(),
            });
        }
        let glass = |(group, tasters)| Glass {
            bottles: start(group)..=start(group + 1) - 1,
            tasters,
        };
        Ok(Round {
            number,
            standing,
            glasses: (0..).zip(sets).map(glass).collect(),
            set_aside: start(groups - 1)..=*suspects.end(),
        })
    }

    /// The last round poured by `day`, as those who have seen these falls would pour it.
    pub(super) fn latest(cellar: Cellar, seen: &Falls, day: u32) -> Option<Round> {
        let mut round = Round::new(cellar, 1, 1..=cellar.bottles, Tasters::default()).ok()?;
        loop {
            let result_day = round.number * cellar.delay;
            let glass = round
                .glasses
                .iter()
                .find(|glass| glass.tasters == seen.on(result_day));
            let suspects = glass
                .map_or(&round.set_aside, |glass| &glass.bottles)
                .clone();
            if result_day > day || size(&suspects) == 1 {
                return Some(round);
            }
            round = Round::new(
                cellar,
                round.number + 1,
                suspects,
                seen.until(result_day).tasters(),
            )
            .ok()?;
        }
    }

    pub fn drops(&self) -> u32 {
        self.glasses
            .iter()
            .map(|glass| size(&glass.bottles) * glass.tasters.count())
            .sum()
    }

    /// The standing tasters who have no glass.
    pub fn idle(&self) -> Tasters {
        Tasters(
            self.glasses
                .iter()
                .fold(self.standing.0, |idle, glass| idle & !glass.tasters.0),
        )
    }
}

/// Runs the plan against each bottle. Bottles that share their first rounds share the work for
/// them.
pub(super) fn run_all(cellar: Cellar) -> Result<Vec<Run>, SetsRunOut> {
    fn go_on(
        cellar: Cellar,
        suspects: RangeInclusive<u32>,
        so_far: Run,
        runs: &mut Vec<Run>,
    ) -> Result<(), SetsRunOut> {
        if size(&suspects) == 1 {
            runs.push(so_far);
            return Ok(());
        }
        let round = Round::new(
            cellar,
            so_far.days / cellar.delay + 1,
            suspects,
            so_far.falls.tasters(),
        )?;
        let is_unopened = so_far.falls == Falls::default();
        let sealed = if is_unopened {
            size(&round.set_aside)
        } else {
            so_far.sealed
        };
        let after = Run {
            days: so_far.days + cellar.delay,
            drops: so_far.drops + round.drops(),
            sealed,
            ..so_far
        };
        for Glass { bottles, tasters } in round.glasses {
            go_on(
                cellar,
                bottles,
                Run {
                    falls: after.falls.and(tasters, after.days),
                    ..after
                },
                runs,
            )?;
        }
        go_on(cellar, round.set_aside, after, runs)
    }
    let mut runs = Vec::new();
    go_on(cellar, 1..=cellar.bottles, Run::default(), &mut runs).map(|()| runs)
}
