//! One step of a lesson.

use std::rc::Rc;

use crate::catalogue::Exercise;
use crate::engine::link::PuzzleId;
use crate::paths::Step;

/// In characters. More would push the board off a phone.
pub const LONGEST_WORDS: usize = 140;

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub source: Source,
    /// The teacher's own, in place of the usual goal. Links carry them, and codes do not.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Step(Step),
    /// A position of the teacher's, with its goal.
    Own(Rc<Exercise>),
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

    pub fn puzzle(&self) -> PuzzleId {
        match &self.source {
            Source::Step(step) => step.puzzle,
            Source::Own(exercise) => exercise.puzzle(),
        }
    }

    pub fn exercise(&self) -> Exercise {
        match &self.source {
            Source::Step(step) => step.exercise(),
            Source::Own(exercise) => Exercise::clone(exercise),
        }
    }
}
