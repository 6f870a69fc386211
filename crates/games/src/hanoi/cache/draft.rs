//! A riddle as it is typed, which may not make sense yet.

use knobel_puzzles::cache::{Coordinates, Kind, Problem, Question, Riddle};
use knobel_puzzles::hanoi::{Peg, Position};

use super::row::{Field, Row};
use crate::hanoi::TALL_TOWER;
use crate::typed_number;

/// One for each letter.
pub const MOST_ROWS: usize = 26;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub title: String,
    pub disks: String,
    pub template: String,
    /// What the listing says that the result's digits add up to.
    pub digit_sum: String,
    pub ends_on_middle: bool,
    pub uses_digit_sums: bool,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    NoDisks,
    /// The row is counted from 1.
    Unreadable {
        row: usize,
        field: Field,
    },
    Riddle(Problem),
}

/// As much of one row's answer as can be worked out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    pub position: Option<Position>,
    pub value: Option<u32>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    /// One a row.
    pub answers: Vec<Answer>,
    pub flaws: Vec<Flaw>,
    pub coordinates: Option<Coordinates>,
}

impl Outcome {
    /// Whether digit sums might mend it.
    pub fn has_long_value(&self) -> bool {
        self.flaws
            .iter()
            .any(|flaw| matches!(flaw, Flaw::Riddle(Problem::TwoDigits { .. })))
    }
}

impl Draft {
    /// The figures of the mystery cache "Der Turm von Hanoi".
    pub fn example() -> Draft {
        use Peg::{Goal, Middle, Start};
        let count = |values: [u32; 3]| Kind::Count {
            table: (0..).zip(values).collect(),
        };
        let row = |letter, kind, peg, after| {
            Row::from(&Question {
                letter,
                kind,
                peg,
                after,
            })
        };
        let check = Kind::Check {
            disks: vec![2, 3],
            yes: 6,
            no: 0,
        };
        Draft {
            title: "Der Turm von Hanoi".into(),
            disks: "5".into(),
            template: "N53° AB.CDE E12° FG.HIJ".into(),
            rows: vec![
                row('A', Kind::Sum, Middle, 4),
                row('B', Kind::Sum, Start, 23),
                row('C', Kind::Sum, Start, 13),
                row('D', check, Start, 22),
                row('E', count([2, 1, 4]), Middle, 28),
                row('F', Kind::Sum, Middle, 6),
                row('G', Kind::Sum, Goal, 15),
                row('H', count([9, 6, 2]), Goal, 13),
                row('I', Kind::Sum, Goal, 8),
                row('J', Kind::Sum, Start, 24),
            ],
            ..Draft::default()
        }
    }

    pub fn has_row(&self, letter: char) -> bool {
        self.rows.iter().any(|row| row.letter() == Some(letter))
    }

    pub fn solve(&self) -> Outcome {
        let Some(disks) = typed_number::parse_within(&self.disks, &TALL_TOWER.range()) else {
            return Outcome {
                flaws: vec![Flaw::NoDisks],
                ..Outcome::default()
            };
        };
        let questions: Vec<_> = self.rows.iter().map(Row::question).collect();
        let riddle = Riddle {
            disks,
            ends_on_middle: self.ends_on_middle,
            questions: questions.iter().flatten().cloned().collect(),
            template: self.template.clone(),
            uses_digit_sums: self.uses_digit_sums,
        };
        let solution = riddle.solve();
        let mut outcome = Outcome {
            coordinates: solution.coordinates,
            ..Outcome::default()
        };
        let mut values = solution.values.into_iter();
        for (row, question) in (1..).zip(questions) {
            outcome.answers.push(match question {
                Ok(question) => Answer {
                    position: riddle.position(question.after),
                    value: values.next().flatten(),
                },
                Err(field) => {
                    outcome.flaws.push(Flaw::Unreadable { row, field });
                    Answer::default()
                }
            });
        }
        // An unreadable row has been reported, and its letter need not be missed as well.
        let is_reported = |problem: &Problem| matches!(*problem, Problem::Undefined(letter) if self.has_row(letter));
        let problems = solution
            .problems
            .into_iter()
            .filter(|problem| !is_reported(problem));
        outcome.flaws.extend(problems.map(Flaw::Riddle));
        outcome
    }
}
