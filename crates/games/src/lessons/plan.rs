//! The steps of a lesson, and its options.

use super::ready::Ready;
use super::task::{Source, Task};
use crate::engine::aid::Aid;
use crate::engine::link::{Options, PuzzleId};

pub const MOST_TASKS: usize = 12;

/// One for each step. `None` until it is done.
pub type Results = Vec<Option<Aid>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// From 1 to [`MOST_TASKS`].
    pub tasks: Vec<Task>,
    /// The class's language, story, hints and lock.
    pub options: Options,
}

impl Lesson {
    pub fn ready(ready: Ready, options: Options) -> Lesson {
        let steps = ready.steps();
        Lesson {
            tasks: steps.map(|step| Source::Step(step).into()).collect(),
            options,
        }
    }

    /// The ready lesson that this is, whatever its words and options.
    pub fn as_ready(&self) -> Option<Ready> {
        Ready::all().find(|ready| {
            self.tasks
                .iter()
                .map(Task::step)
                .eq(ready.steps().map(Some))
        })
    }

    /// How many steps are for everyone. The rest are for the quick.
    pub fn core(&self) -> usize {
        self.as_ready()
            .map_or(self.tasks.len(), |ready| ready.record.core.len())
    }

    /// Of its first step.
    pub fn puzzle(&self) -> PuzzleId {
        self.tasks[0].puzzle()
    }
}
