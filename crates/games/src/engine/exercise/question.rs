//! A table that grows row by row, and a number to be predicted from it.

use std::cmp::Ordering;

use itertools::Itertools;

use super::act::{Act, Refusal};
use super::rules::{GoalState, Rules, Secret};

/// The table keeps this many of the sizes that were tried.
const MOST_TRIED: usize = 3;

/// What grows with the size of a puzzle.
pub trait Law: Copy {
    fn at(self, size: u32) -> u128;

    /// The largest size that may be tried.
    fn largest_size(self) -> u32;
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
pub struct Question<L> {
    pub law: L,
    /// The sizes that the table starts with.
    known: Vec<u32>,
    pub ask: Ask,
    /// The latest comes last.
    answers: Vec<u32>,
}

impl<L: Law> Question<L> {
    pub fn new(law: L, known: impl IntoIterator<Item = u32>, ask: Ask) -> Self {
        Question {
            law,
            known: known.into_iter().collect(),
            ask,
            answers: Vec::new(),
        }
    }

    /// The latest answer, and how it stands to the right one.
    pub fn answer(&self) -> Option<(u32, Ordering)> {
        let answer = *self.answers.last()?;
        Some((answer, answer.cmp(&self.right_answer()?)))
    }

    pub fn rows(&self) -> Vec<Row> {
        let asked = match self.ask {
            Ask::AmountAt(size) => vec![size],
            Ask::SmallestSizeFor(_) => self.answers.clone(),
        };
        let is_covered =
            matches!(self.ask, Ask::AmountAt(_)) && self.goal_state() != GoalState::Met;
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

    pub fn right_answer(&self) -> Option<u32> {
        match self.ask {
            Ask::AmountAt(size) => self.law.at(size).try_into().ok(),
            Ask::SmallestSizeFor(amount) => {
                (1..=self.law.largest_size()).find(|&size| self.law.at(size) >= amount)
            }
        }
    }
}

impl<L: Law> Rules for Question<L> {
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

    fn goal_state(&self) -> GoalState {
        match self.answer() {
            Some((_, Ordering::Equal)) => GoalState::Met,
            _ => GoalState::Open,
        }
    }

    fn try_again(&mut self) {
        self.answers.clear();
    }

    fn largest_answer(&self) -> Option<u32> {
        Some(match self.ask {
            Ask::AmountAt(_) => 9999,
            Ask::SmallestSizeFor(_) => self.law.largest_size(),
        })
    }

    fn secret(&self) -> Secret {
        Secret::Asks
    }

    fn is_miss(&self, act: Act) -> bool {
        matches!(act, Act::Number(_)) && Some(act) != self.best_act()
    }

    fn best_act(&self) -> Option<Act> {
        self.right_answer().map(Act::Number)
    }
}
