//! The steps of the paths.

use std::sync::LazyLock;

use crate::catalogue::Exercise;
use crate::engine::link::PuzzleId;
use crate::engine::named::Named;

/// A row of a puzzle's table of steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub puzzle: PuzzleId,
    /// For links, codes and stored progress.
    pub number: u32,
    /// On its path, from 1.
    pub place: u32,
    pub name: &'static str,
}

impl Step {
    pub fn path_of(puzzle: PuzzleId) -> &'static [Step] {
        static PATHS: LazyLock<Vec<Vec<Step>>> =
            LazyLock::new(|| PuzzleId::all().map(Step::table_of).collect());
        &PATHS[puzzle as usize]
    }

    fn table_of(puzzle: PuzzleId) -> Vec<Step> {
        let step = |(place, (number, name))| Step {
            puzzle,
            number,
            place,
            name,
        };
        (1..).zip(puzzle.step_records()).map(step).collect()
    }

    pub fn all() -> impl Iterator<Item = Step> {
        PuzzleId::all().flat_map(Step::path_of).copied()
    }

    pub fn numbered(puzzle: PuzzleId, number: u32) -> Option<Step> {
        Step::path_of(puzzle)
            .iter()
            .copied()
            .find(|step| step.number == number)
    }

    pub fn next(self) -> Option<Step> {
        Step::path_of(self.puzzle).get(self.place as usize).copied()
    }

    pub fn exercise(self) -> Exercise {
        self.puzzle.exercise_at(self.place as usize - 1)
    }
}
