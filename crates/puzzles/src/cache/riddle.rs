use super::{Coordinates, Template};
use crate::hanoi::{Peg, Position, position_after, total_moves};

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Of the disk numbers on the peg.
    Sum,
    /// Each entry is a count and its value. Without entries, the count is the value.
    Count { table: Vec<(u32, u32)> },
    /// Whether all these disks are on the peg.
    Check { disks: Vec<u32>, yes: u32, no: u32 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// A to Z.
    pub letter: char,
    pub kind: Kind,
    pub peg: Peg,
    pub after: u128,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Riddle {
    pub disks: u32,
    /// The tower is bound for the middle peg, so the other two swap their parts.
    pub ends_on_middle: bool,
    pub questions: Vec<Question>,
    pub template: String,
    /// A value of several digits gives its digit sum where one digit belongs.
    pub uses_digit_sums: bool,
}

/// What keeps a riddle from its coordinates. A `place` is a letter or a bracket of the template.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    PastTheEnd {
        letter: char,
        last: u128,
    },
    NoTableEntry {
        letter: char,
        count: u32,
    },
    NoSuchDisk {
        letter: char,
        disk: u32,
    },
    AskedTwice(char),
    Undefined(char),
    TwoDigits {
        place: String,
        value: u32,
        digit_sum: u32,
    },
    /// Negative, fractional or huge.
    NoDigits {
        place: String,
    },
    BadArithmetic {
        place: String,
    },
    Minutes(u32),
    Degrees {
        most: u32,
    },
    TooDeep,
    TooLong,
    NotCoordinates,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// One a question.
    pub values: Vec<Option<u32>>,
    pub problems: Vec<Problem>,
    pub coordinates: Option<Coordinates>,
}

pub fn digit_sum(text: &str) -> u32 {
    text.chars().filter_map(|sign| sign.to_digit(10)).sum()
}

impl Riddle {
    /// `None` past the last move.
    pub fn position(&self, after: u128) -> Option<Position> {
        let position = position_after(self.disks, after)?;
        Some(if self.ends_on_middle {
            position.bound_for_middle()
        } else {
            position
        })
    }

    pub fn answer(&self, question: &Question) -> Result<u32, Problem> {
        let Question {
            letter,
            ref kind,
            peg,
            after,
        } = *question;
        let position = self.position(after).ok_or(Problem::PastTheEnd {
            letter,
            last: total_moves(self.disks),
        })?;
        let there: Vec<u32> = position.disks_on(peg).map(|disk| disk.number()).collect();
        let count = there.len() as u32;
        match kind {
            Kind::Sum => Ok(there.iter().sum()),
            Kind::Count { table } if table.is_empty() => Ok(count),
            Kind::Count { table } => table
                .iter()
                .find(|entry| entry.0 == count)
                .map(|entry| entry.1)
                .ok_or(Problem::NoTableEntry { letter, count }),
            Kind::Check { disks, yes, no } => {
                match disks.iter().find(|disk| !(1..=self.disks).contains(disk)) {
                    Some(&disk) => Err(Problem::NoSuchDisk { letter, disk }),
                    None => Ok(*if disks.iter().all(|disk| there.contains(disk)) {
                        yes
                    } else {
                        no
                    }),
                }
            }
        }
    }

    pub fn solve(&self) -> Solution {
        let (mut values, mut problems) = (Vec::new(), Vec::new());
        for question in &self.questions {
            let is_repeated = self
                .questions
                .iter()
                .filter(|other| other.letter == question.letter)
                .count()
                > 1;
            let answer = if is_repeated {
                Err(Problem::AskedTwice(question.letter))
            } else {
                self.answer(question)
            };
            values.push(answer.map_err(|problem| problems.push(problem)).ok());
        }
        let place_of = |letter| {
            self.questions
                .iter()
                .position(|question| question.letter == letter)
        };
        let filled = Template::read(&self.template)
            .map_err(|problem| vec![problem])
            .and_then(|template| {
                template.fill(&|letter| values[place_of(letter)?], self.uses_digit_sums)
            });
        // A letter whose question has a problem of its own is not reported again.
        let is_new = |problem: &Problem| !matches!(*problem, Problem::Undefined(letter) if place_of(letter).is_some());
        let coordinates = filled
            .map_err(|more| problems.extend(more.into_iter().filter(is_new)))
            .ok();
        let mut distinct = Vec::new();
        for problem in problems {
            if !distinct.contains(&problem) {
                distinct.push(problem);
            }
        }
        Solution {
            values,
            problems: distinct,
            coordinates,
        }
    }
}
