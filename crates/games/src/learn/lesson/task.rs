//! One step of a lesson.

use knobel_puzzles::hanoi::Position;
use knobel_puzzles::juniper::{Game, Level, winning_moves};
use knobel_puzzles::poison::{Bottle, Cellar, Cup, Design, Poison, Pour, Pouring, Setup};
use strum::{IntoStaticStr, VariantArray};

use crate::learn::exercise::{
    CellarTask, Duel, Exercise, Freedom, KingsCellar, Tasting, TowerGoal, TowerTask,
};
use crate::learn::path::{Path, Step};

/// In characters. More would push the board off a phone.
pub const LONGEST_WORDS: usize = 140;
const MOST_CARDS: u32 = 100;
const MOST_TASTERS: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub source: Source,
    /// The teacher's own, in place of the usual goal. Links carry them, and codes do not.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Step(Step),
    Own(OwnTask),
}

/// A position of the teacher's, with its goal.
#[derive(Clone, Debug, PartialEq)]
pub enum OwnTask {
    /// Win from here.
    Cards { start: Game, level: Level },
    /// Finish the tower. If it is strict, without a detour.
    Tower { start: Position, is_strict: bool },
    /// Finish the plan, and find the bottle.
    Pouring(Pouring),
    /// Name this one of the king's bottles from its tasters.
    Naming(Bottle),
}

/// Why a position cannot join a lesson.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Unfit {
    NoSuchStep,
    TooLarge,
    OutOfReach,
    AlreadyMet,
    LessonIsFull,
}

impl From<Source> for Task {
    fn from(source: Source) -> Task {
        Task {
            source,
            words: String::new(),
        }
    }
}

impl Task {
    pub fn step(&self) -> Option<Step> {
        match self.source {
            Source::Step(step) => Some(step),
            Source::Own(_) => None,
        }
    }

    pub fn path(&self) -> Path {
        match self.source {
            Source::Step(step) => step.path(),
            Source::Own(OwnTask::Cards { .. }) => Path::Juniper,
            Source::Own(OwnTask::Tower { .. }) => Path::Hanoi,
            Source::Own(OwnTask::Pouring(_) | OwnTask::Naming(_)) => Path::Poison,
        }
    }

    pub fn exercise(&self) -> Exercise {
        match self.source.clone() {
            Source::Step(step) => step.exercise(),
            Source::Own(OwnTask::Cards { start, level }) => Exercise::Duel(Duel {
                level,
                ..Duel::new(start)
            }),
            Source::Own(OwnTask::Tower { start, is_strict }) => {
                let goal = if is_strict {
                    TowerGoal::Fewest
                } else {
                    TowerGoal::Whole
                };
                Exercise::Tower(TowerTask::new(start, goal))
            }
            Source::Own(OwnTask::Pouring(start)) => {
                Exercise::Tasting(Tasting::new(start, Freedom::Any))
            }
            Source::Own(OwnTask::Naming(bottle)) => {
                Exercise::KingsCellar(KingsCellar::new(CellarTask::Name, bottle.number()))
            }
        }
    }
}

impl OwnTask {
    pub fn pouring(tasters: u32, design: &Design) -> Option<OwnTask> {
        let empty = Pouring::empty(design.bottles().count() as u32, tasters, 1);
        let pours = |bottle| {
            design.sippers(bottle).iter().map(move |taster| Pour {
                bottle,
                cup: Cup { taster, day: 0 },
            })
        };
        design
            .bottles()
            .flat_map(pours)
            .try_fold(empty, |plan, pour| plan.toggled(pour))
            .map(OwnTask::Pouring)
    }

    pub fn naming(setup: &Setup) -> Option<OwnTask> {
        match setup.poison() {
            Poison::Picked(bottle) if setup.cellar() == Cellar::CLASSIC => {
                Some(OwnTask::Naming(bottle))
            }
            _ => None,
        }
    }

    /// A pupil must have something to do, and be able to do it.
    pub fn checked(self) -> Result<OwnTask, Unfit> {
        match &self {
            OwnTask::Cards { start, .. } if start.setup().cards > MOST_CARDS => {
                Err(Unfit::TooLarge)
            }
            OwnTask::Cards { start, .. } if start.winner().is_some() => Err(Unfit::OutOfReach),
            OwnTask::Cards { start, level }
                if *level != Level::Easy && winning_moves(start).is_empty() =>
            {
                Err(Unfit::OutOfReach)
            }
            OwnTask::Tower { start, .. } if start.is_solved() => Err(Unfit::AlreadyMet),
            OwnTask::Pouring(plan) if plan.tasters() > MOST_TASTERS => Err(Unfit::TooLarge),
            OwnTask::Pouring(plan) if plan.bottle_count() > 1 << plan.tasters() => {
                Err(Unfit::OutOfReach)
            }
            _ => Ok(self),
        }
    }
}
