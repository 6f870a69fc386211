//! A trial as the player goes through it: back and forth in time, and working backwards.

use knobel_puzzles::Puzzle;
use knobel_puzzles::poison::{Bottle, Falls, Illegal, Move, Setup, Taster, Trial};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PoisonMove {
    GoTo(u32),
    Name(Bottle),
    /// For working backwards: the day on which the taster is supposed to have fallen, if any.
    Mark(Taster, Option<u32>),
}

/// A bottle that has been named stays found, whichever day is on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Naming {
    pub bottle: Bottle,
    pub day: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    setup: Setup,
    /// On the day that is on show.
    pub trial: Trial,
    pub naming: Option<Naming>,
    pub marked: Falls,
}

impl Study {
    pub fn found(&self) -> Option<Bottle> {
        self.naming
            .map(|naming| naming.bottle)
            .or_else(|| self.trial.found())
    }
}

impl Puzzle for Study {
    type Setup = Setup;
    type Move = PoisonMove;
    type Illegal = Illegal;

    fn start(setup: &Setup) -> Self {
        Study {
            setup: setup.clone(),
            trial: Trial::start(setup),
            naming: None,
            marked: Falls::default(),
        }
    }

    fn play(&self, step: PoisonMove) -> Result<Self, Illegal> {
        let mut next = self.clone();
        match (step, self.naming) {
            (PoisonMove::GoTo(day), _) => {
                let first_day = Trial::start(&self.setup);
                next.trial = (0..day).try_fold(first_day, |trial, _| trial.play(Move::NextDay))?;
            }
            (PoisonMove::Name(_), Some(naming)) => {
                return Err(Illegal::AlreadyFound(naming.bottle));
            }
            (PoisonMove::Name(bottle), None) => {
                self.trial.play(Move::Name(bottle))?;
                next.naming = Some(Naming {
                    bottle,
                    day: self.trial.day(),
                });
            }
            (PoisonMove::Mark(taster, day), _) => {
                let plan = self.setup.plan().map_err(Illegal::Unworkable)?;
                let is_possible = taster.number() <= self.setup.cellar().tasters
                    && day.is_none_or(|day| plan.result_days().any(|result_day| result_day == day));
                if is_possible {
                    next.marked.set(taster, day);
                }
            }
        }
        Ok(next)
    }
}
