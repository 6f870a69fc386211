//! A riddle as it is typed, which may not make sense yet.

use itertools::Itertools;
use knobel_puzzles::hanoi::{Peg, Position};

use super::doubt::{Doubt, DoubtKind};
use super::peg_name::PegName;
use super::row::{Field, Row};
use crate::{Coordinates, Kind, MOST_DISKS, Piece, Problem, Question, Riddle, Rules};

/// One for each letter.
pub const MOST_ROWS: usize = 26;
/// Of one disk, so that no sum overflows.
const HIGHEST_VALUE: u32 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub title: String,
    pub disks: String,
    pub template: String,
    /// What the listing says that the result's digits add up to.
    pub digit_sum: String,
    pub rules: Rules,
    /// What the disks count in a sum, from the smallest. It may be empty.
    pub values: String,
    pub uses_digit_sums: bool,
    pub rows: Vec<Row>,
    pub doubts: Vec<Doubt>,
    /// Sentences of its listing that may change the rules. Until the rules are confirmed, which
    /// clears these, it has no coordinates.
    pub unread: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    NoDisks,
    /// There must be one whole number for each disk.
    BadValues {
        disks: u32,
        most: u32,
    },
    /// The row is counted from 1.
    Unreadable {
        row: usize,
        field: Field,
    },
    AskedTwice(char),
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
    /// What each disk counts, from the smallest.
    pub values: Vec<u32>,
    pub flaws: Vec<Flaw>,
    /// Those that keep the coordinates back.
    pub doubts: Vec<Doubt>,
    /// The listing's equations that the values fit.
    pub passed_checks: Vec<String>,
    /// The template with the values put in.
    pub working: Vec<Piece>,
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
        let mut outcome = Outcome::default();
        let (checks, doubts): (Vec<_>, _) = self
            .doubts
            .iter()
            .cloned()
            .partition(|doubt| doubt.kind == DoubtKind::Check);
        outcome.doubts = doubts;
        let Some(disks) = typed_number::parse_within(&self.disks, &(1..=MOST_DISKS)) else {
            outcome.flaws.push(Flaw::NoDisks);
            return outcome;
        };
        let Some(values) = self.values_of(disks) else {
            outcome.flaws.push(Flaw::BadValues {
                disks,
                most: HIGHEST_VALUE,
            });
            return outcome;
        };
        let riddle = Riddle {
            values,
            ..self.riddle(disks, &mut outcome.flaws)
        };
        let tower = Position::tower(disks);
        outcome.values = tower
            .disks()
            .map(|(disk, _)| riddle.value_of(disk))
            .collect();
        outcome.values.reverse();
        let solution = riddle.solve();
        let answer = |row: &Row| Answer {
            position: row
                .question(self.rules)
                .ok()
                .flatten()
                .and_then(|question| riddle.position(question.after)),
            value: row
                .letter()
                .and_then(|letter| solution.values.get(&letter).copied()),
        };
        outcome.answers = self.rows.iter().map(answer).collect();
        for check in checks {
            match check.passes(&solution.values) {
                Some(true) => outcome.passed_checks.push(check.words),
                Some(false) => outcome.doubts.push(check),
                None => {}
            }
        }
        outcome
            .flaws
            .extend(solution.problems.into_iter().map(Flaw::Riddle));
        outcome.working = solution.working;
        let is_sure = outcome.doubts.is_empty() && self.unread.is_empty();
        outcome.coordinates = solution.coordinates.filter(|_| is_sure);
        outcome
    }

    /// The rules by which Start and Goal name pegs. Questions that also ask for Middle mean three
    /// pegs, so for a tower that starts or ends there, the two names are just left and right.
    fn naming(&self) -> Rules {
        let asks_for_middle = self.rows.iter().any(|row| row.peg == PegName::Middle);
        if asks_for_middle && [self.rules.from(), self.rules.to()].contains(&Peg::Middle) {
            Rules::default()
        } else {
            self.rules
        }
    }

    fn values_of(&self, disks: u32) -> Option<Vec<u32>> {
        let typed = self
            .values
            .split(|sign: char| sign.is_whitespace() || ",;".contains(sign));
        let values: Vec<u32> = typed
            .filter(|value| !value.is_empty())
            .map(|value| typed_number::parse_within(value, &(0..=HIGHEST_VALUE)))
            .collect::<Option<_>>()?;
        (values.is_empty() || values.len() == disks as usize).then_some(values)
    }

    /// A row that is in doubt or cannot be read leaves its letter open.
    fn riddle(&self, disks: u32, flaws: &mut Vec<Flaw>) -> Riddle {
        let repeated = self
            .rows
            .iter()
            .filter_map(Row::letter)
            .duplicates()
            .collect_vec();
        flaws.extend(repeated.iter().copied().map(Flaw::AskedTwice));
        let mut riddle = Riddle {
            disks,
            rules: self.rules,
            template: self.template.clone(),
            uses_digit_sums: self.uses_digit_sums,
            ..Riddle::default()
        };
        for (number, row) in (1..).zip(&self.rows) {
            let is_open = !row.doubt.is_empty()
                || row
                    .letter()
                    .is_some_and(|letter| repeated.contains(&letter));
            match row.question(self.naming()) {
                _ if is_open => riddle.open_letters.extend(row.letter()),
                Ok(question) => {
                    riddle.questions.extend(question);
                    riddle.definitions.extend(row.definition());
                }
                Err(field) => {
                    flaws.push(Flaw::Unreadable { row: number, field });
                    riddle.open_letters.extend(row.letter());
                }
            }
        }
        riddle
    }
}
