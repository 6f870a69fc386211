//! A riddle as it is typed, which may not make sense yet.

use knobel_puzzles::cache::{Kind, Problem, Question, Riddle};
use knobel_puzzles::hanoi::{Peg, Position};

use crate::hanoi::TALL_TOWERS;
use crate::text::joined;
use crate::typed_number;

pub const MOST_ROWS: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowKind {
    Sum,
    Count,
    Check,
}

impl RowKind {
    pub const ALL: [RowKind; 3] = [RowKind::Sum, RowKind::Count, RowKind::Check];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub kind: RowKind,
    pub peg: Peg,
    /// Indexed by the constants below.
    pub typed: [String; 6],
}

impl Row {
    pub const LETTER: usize = 0;
    pub const MOVE: usize = 1;
    pub const TABLE: usize = 2;
    pub const DISKS: usize = 3;
    pub const YES: usize = 4;
    pub const NO: usize = 5;

    pub fn letter(&self) -> Option<char> {
        self.typed[Self::LETTER]
            .trim()
            .parse::<char>()
            .ok()
            .filter(char::is_ascii_alphabetic)
            .map(|letter| letter.to_ascii_uppercase())
    }

    /// Or the field that cannot be read.
    pub fn question(&self) -> Result<Question, usize> {
        let numbers = |field: usize| {
            let text = Some(&self.typed[field])
                .filter(|text| !text.contains(|sign: char| sign.is_ascii_alphabetic()))
                .ok_or(field)?;
            let digits = text
                .split(|sign: char| !sign.is_ascii_digit())
                .filter(|digits| !digits.is_empty());
            digits
                .map(|digits| digits.parse().map_err(|_| field))
                .collect::<Result<Vec<u32>, usize>>()
        };
        let value = |field: usize| self.typed[field].trim().parse().map_err(|_| field);
        let letter = self.letter().ok_or(Self::LETTER)?;
        let after = typed_number::parse_power(&self.typed[Self::MOVE]).ok_or(Self::MOVE)?;
        let kind = match self.kind {
            RowKind::Sum => Kind::Sum,
            RowKind::Count => {
                let entries = Some(numbers(Self::TABLE)?)
                    .filter(|entries| entries.len().is_multiple_of(2))
                    .ok_or(Self::TABLE)?;
                Kind::Count {
                    table: entries.chunks(2).map(|pair| (pair[0], pair[1])).collect(),
                }
            }
            RowKind::Check => {
                let disks = Some(numbers(Self::DISKS)?)
                    .filter(|disks| !disks.is_empty())
                    .ok_or(Self::DISKS)?;
                Kind::Check {
                    disks,
                    yes: value(Self::YES)?,
                    no: value(Self::NO)?,
                }
            }
        };
        Ok(Question {
            letter,
            kind,
            peg: self.peg,
            after,
        })
    }
}

impl From<&Question> for Row {
    fn from(question: &Question) -> Row {
        let mut typed: [String; 6] = Default::default();
        (typed[Row::LETTER], typed[Row::MOVE]) =
            (question.letter.into(), question.after.to_string());
        let kind = match &question.kind {
            Kind::Sum => RowKind::Sum,
            Kind::Count { table } => {
                typed[Row::TABLE] = joined(
                    table
                        .iter()
                        .map(|(count, value)| format!("{count}={value}")),
                    ", ",
                );
                RowKind::Count
            }
            Kind::Check { disks, yes, no } => {
                (typed[Row::DISKS], typed[Row::YES], typed[Row::NO]) =
                    (joined(disks, ", "), yes.to_string(), no.to_string());
                RowKind::Check
            }
        };
        Row {
            kind,
            peg: question.peg,
            typed,
        }
    }
}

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
        field: usize,
    },
    Riddle(Problem),
}

#[derive(Default)]
pub struct Outcome {
    /// One a row: its position, and its value.
    pub answers: Vec<(Option<Position>, Option<u32>)>,
    pub flaws: Vec<Flaw>,
    pub coordinates: Option<knobel_puzzles::cache::Coordinates>,
}

impl Draft {
    /// The figures of the mystery cache "Der Turm von Hanoi".
    pub fn example() -> Draft {
        use Peg::{Goal, Middle, Start};
        let table = |values: [u32; 3]| Kind::Count {
            table: (0..).zip(values).collect(),
        };
        let questions = [
            (Kind::Sum, Middle, 4),
            (Kind::Sum, Start, 23),
            (Kind::Sum, Start, 13),
            (
                Kind::Check {
                    disks: vec![2, 3],
                    yes: 6,
                    no: 0,
                },
                Start,
                22,
            ),
            (table([2, 1, 4]), Middle, 28),
            (Kind::Sum, Middle, 6),
            (Kind::Sum, Goal, 15),
            (table([9, 6, 2]), Goal, 13),
            (Kind::Sum, Goal, 8),
            (Kind::Sum, Start, 24),
        ];
        let row = |(letter, (kind, peg, after)): (char, (Kind, Peg, u8))| {
            Row::from(&Question {
                letter,
                kind,
                peg,
                after: after.into(),
            })
        };
        Draft {
            title: "Der Turm von Hanoi".into(),
            disks: "5".into(),
            template: "N53° AB.CDE E12° FG.HIJ".into(),
            rows: ('A'..).zip(questions).map(row).collect(),
            ..Draft::default()
        }
    }

    pub fn solve(&self) -> Outcome {
        let Some(disks) = typed_number::parse_within(&self.disks, &TALL_TOWERS) else {
            return Outcome {
                flaws: vec![Flaw::NoDisks],
                ..Outcome::default()
            };
        };
        let (read, mut outcome): (Vec<_>, _) = (
            self.rows.iter().map(Row::question).collect(),
            Outcome::default(),
        );
        let riddle = Riddle {
            disks,
            ends_on_middle: self.ends_on_middle,
            questions: read.iter().flatten().cloned().collect(),
            template: self.template.clone(),
            uses_digit_sums: self.uses_digit_sums,
        };
        let solution = riddle.solve();
        let mut values = solution.values.into_iter();
        for (row, question) in (1..).zip(read) {
            outcome.answers.push(match question {
                Ok(question) => (riddle.position(question.after), values.next().flatten()),
                Err(field) => {
                    outcome.flaws.push(Flaw::Unreadable { row, field });
                    (None, None)
                }
            });
        }
        let has_row = |letter| self.rows.iter().any(|row| row.letter() == Some(letter));
        let problems = solution
            .problems
            .into_iter()
            .filter(|problem| !matches!(*problem, Problem::Undefined(letter) if has_row(letter)));
        outcome.flaws.extend(problems.map(Flaw::Riddle));
        Outcome {
            coordinates: solution.coordinates,
            ..outcome
        }
    }
}
