//! Whatever a typed code can stand for.

use super::activity::Activity;
use super::code;

use crate::learn::lesson::code::Tally;
use crate::learn::lesson::{self, Lesson};
use crate::link::{Area, CodeError, Link, Options};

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
            .or_else(|_| match lesson::code::read(typed)? {
                (lesson, None) => Ok(Handout::Lesson(lesson)),
                (lesson, Some(tally)) => Ok(Handout::Progress(lesson, tally)),
            })
    }

    pub fn code(&self) -> String {
        match self {
            Handout::Activity(activity) => code::write(activity),
            Handout::Lesson(lesson) => lesson::code::write(lesson),
            Handout::Progress(lesson, tally) => lesson::code::write_progress(lesson, tally),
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

    pub fn area(&self) -> Area {
        match self {
            Handout::Activity(activity) => activity.route.area(),
            Handout::Lesson(lesson) | Handout::Progress(lesson, _) => lesson.path().route().area(),
        }
    }
}
