//! A lesson as a typed code, alone or with a pupil's results. Like its signs, this may only grow.

use knobel_puzzles::History;
use knobel_puzzles::hanoi::{Peg, Position};
use knobel_puzzles::juniper::{Card, Game, Level, Opening, Setup};
use knobel_puzzles::poison::{Bottle, Cellar, Pouring};
use strum::VariantArray;

use super::plan::{Lesson, MOST_TASKS, Results};
use super::ready::Ready;
use super::task::{OwnTask, Source, Task};
use crate::aid::Aid;
use crate::code_signs::{self, Digit, Number, Unchecked};
use crate::learn::path::Path;
use crate::link::{CodeError, Options};
use crate::looks::Story;

const LESSON_SLOT: u32 = 5;
const PROGRESS_SLOT: u32 = 6;
/// 0 says that the steps follow.
const READY_SLOTS: u32 = 16;
/// 0 ends the list. Then come twenty for each path, and then the kinds of own task.
const TASK_SLOTS: u32 = 70;
const STEPS_A_PATH: u32 = 20;
const CARDS: u32 = 61;
const TOWER: u32 = 62;
const POURING: u32 = 63;
const NAMING: u32 = 64;
/// Numbers count from 1, and 0 ends a list of them.
const CARD_BASE: u32 = 101;
const MOST_DISKS: usize = 10;

const RESULTS: [Option<Aid>; 3] = [None, Some(Aid::Helped), Some(Aid::Alone)];
const LEVELS: [Level; 3] = [Level::Perfect, Level::Easy, Level::Clever];
const OPENINGS: [Opening; 3] = [Opening::Even, Opening::EvenLow, Opening::Any];

/// What a progress code holds besides its lesson.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub results: Results,
    /// No code holds the teacher's words, but it can say that they are missing.
    pub had_words: bool,
}

pub fn write(lesson: &Lesson) -> String {
    code_signs::write(LESSON_SLOT, lesson.options, digits(lesson))
}

pub fn write_progress(lesson: &Lesson, tally: &Tally) -> String {
    let mut digits = digits(lesson);
    digits.extend(tally.results.iter().map(|result| one_of(&RESULTS, result)));
    digits.push(Digit::new(tally.had_words.into(), 2));
    code_signs::write(PROGRESS_SLOT, lesson.options, digits)
}

/// The lesson, and the results if the code has any.
pub fn read(typed: &str) -> Result<(Lesson, Option<Tally>), CodeError> {
    let Unchecked {
        tidy,
        slot,
        options,
        rest: mut number,
    } = code_signs::read(typed)?;
    let lesson = read_lesson(&mut number, options).ok_or(CodeError::Mistyped)?;
    let tally = (slot == PROGRESS_SLOT).then(|| Tally {
        results: lesson
            .tasks
            .iter()
            .map(|_| pick(&mut number, &RESULTS))
            .collect(),
        had_words: number.pop(2) == 1,
    });
    let written = tally
        .as_ref()
        .map_or_else(|| write(&lesson), |tally| write_progress(&lesson, tally));
    (written == tidy)
        .then_some((lesson, tally))
        .ok_or(CodeError::Mistyped)
}

fn digits(lesson: &Lesson) -> Vec<Digit> {
    let ready = lesson.as_ready();
    let mut digits = vec![
        Digit::new((lesson.options.story == Some(Story::Potion)).into(), 2),
        Digit::new(ready.map_or(0, |ready| ready as u32 + 1), READY_SLOTS),
    ];
    if ready.is_none() {
        digits.extend(lesson.tasks.iter().flat_map(task_digits));
        digits.push(Digit::new(0, TASK_SLOTS));
    }
    digits
}

fn read_lesson(number: &mut Number, options: Options) -> Option<Lesson> {
    let options = Options {
        story: (number.pop(2) == 1).then_some(Story::Potion),
        ..options
    };
    if let Some(index) = number.pop_index(READY_SLOTS) {
        return Some(Lesson::ready(*Ready::VARIANTS.get(index)?, options));
    }
    let mut tasks = Vec::new();
    while let slot @ 1.. = number.pop(TASK_SLOTS) {
        tasks.push(
            read_source(slot, number)
                .filter(|_| tasks.len() < MOST_TASKS)?
                .into(),
        );
    }
    (!tasks.is_empty()).then_some(Lesson { tasks, options })
}

fn task_digits(task: &Task) -> Vec<Digit> {
    let (slot, rest) = match &task.source {
        Source::Step(step) => (
            step.path() as u32 * STEPS_A_PATH + step.number(),
            Vec::new(),
        ),
        Source::Own(OwnTask::Cards { start, level }) => {
            let Setup { cards, opening } = start.setup();
            let numbers = [cards]
                .into_iter()
                .chain(start.chain().iter().map(|card| card.number()))
                .chain([0]);
            let rules = [one_of(&LEVELS, level), one_of(&OPENINGS, &opening)];
            (
                CARDS,
                rules
                    .into_iter()
                    .chain(numbers.map(|number| Digit::new(number, CARD_BASE)))
                    .collect(),
            )
        }
        Source::Own(OwnTask::Tower { start, is_strict }) => {
            let pegs = start
                .to_string()
                .into_bytes()
                .into_iter()
                .map(|letter| u32::from(letter - b'A') + 1);
            let pegs = pegs.chain([0]).map(|peg| Digit::new(peg, 4));
            (
                TOWER,
                [Digit::new((*is_strict).into(), 2)]
                    .into_iter()
                    .chain(pegs)
                    .collect(),
            )
        }
        Source::Own(OwnTask::Pouring(plan)) => {
            let size = [
                Digit::new(plan.bottle_count(), 17),
                Digit::new(plan.tasters(), 6),
            ];
            let sips = plan
                .pours()
                .map(|pour| Digit::new(plan.holds(pour).into(), 2));
            (POURING, size.into_iter().chain(sips).collect())
        }
        Source::Own(OwnTask::Naming(bottle)) => (
            NAMING,
            vec![Digit::new(bottle.number() - 1, Cellar::CLASSIC.bottles)],
        ),
    };
    [vec![Digit::new(slot, TASK_SLOTS)], rest].concat()
}

fn read_source(slot: u32, number: &mut Number) -> Option<Source> {
    let own = match slot {
        CARDS => {
            let (level, opening) = (pick(number, &LEVELS), pick(number, &OPENINGS));
            let setup = Setup {
                cards: Some(number.pop(CARD_BASE)).filter(|&cards| cards > 0)?,
                opening,
            };
            let moves: Vec<Card> =
                std::iter::from_fn(|| Card::new(number.pop(CARD_BASE))).collect();
            OwnTask::Cards {
                start: History::<Game>::replay(setup, &moves)
                    .ok()?
                    .position()
                    .clone(),
                level,
            }
        }
        TOWER => {
            let is_strict = number.pop(2) == 1;
            let pegs = std::iter::from_fn(|| Some(Peg::ALL[number.pop_index(4)?].letter()));
            OwnTask::Tower {
                start: Position::from_letters(&pegs.take(MOST_DISKS + 1).collect::<String>())
                    .filter(|start| start.disk_count() as usize <= MOST_DISKS)?,
                is_strict,
            }
        }
        POURING => {
            let (bottles @ 2.., tasters @ 1..) = (number.pop(17), number.pop(6)) else {
                return None;
            };
            let empty = Pouring::empty(bottles, tasters, 1);
            let mut poured = empty.pours().filter(|_| number.pop(2) == 1);
            OwnTask::Pouring(poured.try_fold(empty.clone(), |plan, pour| plan.toggled(pour))?)
        }
        NAMING => OwnTask::Naming(Bottle::new(number.pop(Cellar::CLASSIC.bottles) + 1)?),
        _ => {
            let path = Path::VARIANTS.get(((slot - 1) / STEPS_A_PATH) as usize)?;
            return path.step((slot - 1) % STEPS_A_PATH + 1).map(Source::Step);
        }
    };
    own.checked().ok().map(Source::Own)
}

fn one_of<T: PartialEq>(values: &[T], value: &T) -> Digit {
    Digit::new(
        values.iter().position(|known| known == value).unwrap_or(0) as u32,
        values.len() as u32,
    )
}

fn pick<T: Copy>(number: &mut Number, values: &[T]) -> T {
    values[number.pop(values.len() as u32) as usize]
}
