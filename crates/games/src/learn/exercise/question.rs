//! A table that grows row by row, and a number to be predicted from it.

use std::cmp::Ordering;

use itertools::Itertools;
use knobel_puzzles::hanoi::total_moves;

use super::act::{Act, Refusal, Rules, Verdict};

/// The table keeps this many of the sizes that were tried.
const MOST_TRIED: usize = 3;

/// What grows with the number of disks or tasters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Law {
    Moves,
    /// At one move a second.
    Seconds,
    /// The bottles that can be told apart with this many days to pour on.
    Bottles {
        days: u32,
    },
}

impl Law {
    pub fn at(self, size: u32) -> u128 {
        match self {
            Law::Moves | Law::Seconds => total_moves(size),
            Law::Bottles { days } => u128::from(days + 1).pow(size),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    AmountAt(u32),
    SmallestSizeFor(u128),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub size: u32,
    /// `None` while it is the question.
    pub amount: Option<u128>,
    /// Whether the question or the latest answer is about it.
    pub is_current: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub law: Law,
    /// The sizes that the table starts with.
    known: Vec<u32>,
    pub ask: Ask,
    /// The latest comes last.
    answers: Vec<u32>,
}

impl Question {
    pub fn new(law: Law, known: impl IntoIterator<Item = u32>, ask: Ask) -> Question {
        Question {
            law,
            known: known.into_iter().collect(),
            ask,
            answers: Vec::new(),
        }
    }

    pub fn largest_answer(&self) -> u32 {
        match (self.ask, self.law) {
            (Ask::AmountAt(_), _) => 9999,
            (_, Law::Bottles { .. }) => 20,
            _ => 64,
        }
    }

    /// The latest answer, and how it stands to the right one.
    pub fn answer(&self) -> Option<(u32, Ordering)> {
        let answer = *self.answers.last()?;
        Some((answer, answer.cmp(&self.right_answer()?)))
    }

    /// Once the last of the towers is predicted, the table shows the powers of two behind it.
    pub fn shows_powers(&self) -> bool {
        self.law == Law::Moves && self.ask == Ask::AmountAt(6) && self.verdict() == Verdict::Met
    }

    pub fn rows(&self) -> Vec<Row> {
        let asked = match self.ask {
            Ask::AmountAt(size) => vec![size],
            Ask::SmallestSizeFor(_) => self.answers.clone(),
        };
        let is_covered = matches!(self.ask, Ask::AmountAt(_)) && self.verdict() != Verdict::Met;
        let row = |&size: &u32| {
            let is_current = asked.last() == Some(&size);
            Row {
                size,
                amount: (!(is_current && is_covered)).then(|| self.law.at(size)),
                is_current,
            }
        };
        self.known
            .iter()
            .chain(&asked)
            .sorted()
            .dedup()
            .map(row)
            .collect()
    }

    fn right_answer(&self) -> Option<u32> {
        match self.ask {
            Ask::AmountAt(size) => self.law.at(size).try_into().ok(),
            Ask::SmallestSizeFor(amount) => {
                (1..=self.largest_answer()).find(|&size| self.law.at(size) >= amount)
            }
        }
    }
}

impl Rules for Question {
    fn play(&mut self, act: Act) -> Result<(), Refusal> {
        let Act::Number(answer) = act else {
            return Err(Refusal::NotNow);
        };
        self.answers = self
            .answers
            .iter()
            .copied()
            .chain([answer])
            .tail(MOST_TRIED)
            .collect();
        Ok(())
    }

    fn verdict(&self) -> Verdict {
        match self.answer() {
            Some((_, Ordering::Equal)) => Verdict::Met,
            _ => Verdict::Open,
        }
    }

    fn try_again(&mut self) {
        self.answers.clear();
    }

    fn asks_for_answer(&self) -> bool {
        true
    }

    fn is_miss(&self, act: Act) -> bool {
        matches!(act, Act::Number(_)) && Some(act) != self.best_act()
    }

    fn best_act(&self) -> Option<Act> {
        self.right_answer().map(Act::Number)
    }
}
