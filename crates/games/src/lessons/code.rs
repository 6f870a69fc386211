//! A lesson as a typed code, alone or with a pupil's results. Like its signs, this may only grow.

use super::plan::{Lesson, MOST_TASKS, Results};
use super::ready::Ready;
use super::task::Source;
use crate::engine::aid::Aid;
use crate::engine::code_alphabet::{self, Base, Digit, Digits};
use crate::engine::link::{CodeError, Options, PuzzleId};
use crate::engine::named::Named;
use crate::engine::view_data::Story;
use crate::paths::Step;

const LESSON: u32 = 5;
const PROGRESS: u32 = 6;
/// 0 says that the steps follow.
const READY: Base = Base {
    short: 16,
    wide: 256,
};
/// 0 ends the list. Then come 20 steps for each of three paths, the kinds of own task from 61, and
/// from 100 on 64 steps for each of 32 paths.
const TASKS: Base = Base {
    short: 70,
    wide: 100 + 32 * 64,
};
const RESULTS: [Option<Aid>; 3] = [None, Some(Aid::Helped), Some(Aid::Alone)];

/// What a progress code holds besides its lesson.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub results: Results,
    /// No code holds the teacher's words, but it can say that they are missing.
    pub had_words: bool,
}

/// With a tally, it is a progress code.
pub fn try_write(lesson: &Lesson, tally: Option<&Tally>) -> Result<String, CodeError> {
    let ready = lesson.as_ready();
    let mut digits = vec![
        Digit::new((lesson.options.story == Some(Story::Potion)).into(), 2),
        Digit::new(ready.map_or(0, |ready| ready.record.number), READY),
    ];
    if ready.is_none() {
        for task in &lesson.tasks {
            let (number, rest) = match &task.source {
                Source::Step(step) => number_of(*step).map(|number| (number, Vec::new())),
                Source::Own(exercise) => exercise.task_code(),
            }
            .ok_or(CodeError::DoesNotFit)?;
            digits.push(Digit::new(number, TASKS));
            digits.extend(rest);
        }
        digits.push(Digit::new(0, TASKS));
    }
    if let Some(Tally { results, had_words }) = tally {
        digits.extend(results.iter().map(|result| Digit::one_of(&RESULTS, result)));
        digits.push(Digit::new((*had_words).into(), 2));
    }
    code_alphabet::write(tally.map_or(LESSON, |_| PROGRESS), lesson.options, digits)
}

const FITS: &str = "a lesson comes from a code, or from a form that has tried its code";

pub fn write(lesson: &Lesson) -> String {
    try_write(lesson, None).expect(FITS)
}

pub fn write_progress(lesson: &Lesson, tally: &Tally) -> String {
    try_write(lesson, Some(tally)).expect(FITS)
}

/// The lesson, and the results if the code has any.
pub fn read(typed: &str) -> Result<(Lesson, Option<Tally>), CodeError> {
    let meaning = |kind, options, digits: &mut Digits| {
        let lesson = read_lesson(digits, options)?;
        let tally = (kind == PROGRESS).then(|| Tally {
            results: lesson.tasks.iter().map(|_| digits.pick(&RESULTS)).collect(),
            had_words: digits.pop(2) == 1,
        });
        Some((lesson, tally))
    };
    code_alphabet::read(typed, meaning, |(lesson, tally)| {
        try_write(lesson, tally.as_ref())
    })
}

fn read_lesson(digits: &mut Digits, options: Options) -> Option<Lesson> {
    let options = Options {
        story: (digits.pop(2) == 1).then_some(Story::Potion),
        ..options
    };
    if let number @ 1.. = digits.pop(READY) {
        let ready = Ready::all().find(|ready| ready.record.number == number)?;
        return Some(Lesson::ready(ready, options));
    }
    let mut tasks = Vec::new();
    while let number @ 1.. = digits.pop(TASKS) {
        let source = match Step::all().find(|&step| number_of(step) == Some(number)) {
            Some(step) => Source::Step(step),
            None => Source::Own(
                PuzzleId::all()
                    .find_map(|puzzle| puzzle.read_task(number, digits))?
                    .into(),
            ),
        };
        tasks.push(Some(source).filter(|_| tasks.len() < MOST_TASKS)?.into());
    }
    (!tasks.is_empty()).then_some(Lesson { tasks, options })
}

fn number_of(step: Step) -> Option<u32> {
    match (step.puzzle as u32, step.number) {
        (path @ ..3, number @ 1..=20) => Some(path * 20 + number),
        (path, number @ 1..=64) => Some(99 + path * 64 + number),
        _ => None,
    }
}
