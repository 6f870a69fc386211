//! Whatever a typed code can stand for.

use super::activity::Activity;
use super::code;
use crate::engine::link::{CodeError, Link, Options, PuzzleId};
use crate::lessons::code::Tally;
use crate::lessons::{self, Lesson};

#[derive(Clone, Debug, PartialEq)]
pub enum Handout {
    Activity(Activity),
    Lesson(Lesson),
    /// From a pupil's card.
    Progress(Lesson, Tally),
}

impl Handout {
    pub fn read(typed: &str) -> Result<Handout, CodeError> {
        code::read(typed)
            .map(Handout::Activity)
            .or_else(|_| match lessons::code::read(typed)? {
                (lesson, None) => Ok(Handout::Lesson(lesson)),
                (lesson, Some(tally)) => Ok(Handout::Progress(lesson, tally)),
            })
    }

    pub fn code(&self) -> String {
        match self {
            Handout::Activity(activity) => code::write(activity)
                .expect("an activity comes from a code, or from a form that has tried its code"),
            Handout::Lesson(lesson) => lessons::code::write(lesson),
            Handout::Progress(lesson, tally) => lessons::code::write_progress(lesson, tally),
        }
    }

    pub fn link(&self) -> Link {
        match self {
            Handout::Activity(activity) => activity.link(),
            Handout::Lesson(lesson) | Handout::Progress(lesson, _) => lesson.link(),
        }
    }

    /// For the teacher's own screen, which needs a way back.
    pub fn unlocked(mut self) -> Handout {
        match &mut self {
            Handout::Activity(Activity { options, .. })
            | Handout::Lesson(Lesson { options, .. })
            | Handout::Progress(Lesson { options, .. }, _) => options.lock = false,
        }
        self
    }

    pub fn options(&self) -> Options {
        match self {
            Handout::Activity(activity) => activity.options,
            Handout::Lesson(lesson) | Handout::Progress(lesson, _) => lesson.options,
        }
    }

    pub fn puzzle(&self) -> PuzzleId {
        match self {
            Handout::Activity(activity) => activity.puzzle,
            Handout::Lesson(lesson) | Handout::Progress(lesson, _) => lesson.puzzle(),
        }
    }
}
