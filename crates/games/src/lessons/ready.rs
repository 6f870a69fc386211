//! The ready lessons of all puzzles.

use crate::engine::description::ReadyLesson;
use crate::engine::link::PuzzleId;
use crate::engine::named::Named;
use crate::paths::Step;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ready {
    pub puzzle: PuzzleId,
    pub record: &'static ReadyLesson,
}

impl Ready {
    pub fn all() -> impl Iterator<Item = Ready> {
        PuzzleId::all().flat_map(|puzzle| {
            let records = puzzle.lessons().iter();
            records.map(move |record| Ready { puzzle, record })
        })
    }

    pub fn first() -> Ready {
        Ready::all().next().expect("there are ready lessons")
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        let numbers = self.record.core.iter().chain(self.record.extra);
        numbers.filter_map(move |&number| Step::numbered(self.puzzle, number))
    }
}
