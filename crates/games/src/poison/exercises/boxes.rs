//! A box for each way in which the tasters can fall, and a bottle to be put into each.

use itertools::Itertools;
use knobel_puzzles::poison::{Bottle, Taster, Tasters};

use crate::engine::exercise::{Act, GoalState, Refusal, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Boxes {
    pub bottles: u32,
    pub tasters: u32,
    /// For the first bottles: who sips from each, and so falls if it is the one.
    pub placed: Vec<Tasters>,
}

impl Boxes {
    pub fn count(&self) -> u32 {
        1 << self.tasters
    }

    /// The fewer fall, the earlier.
    pub fn outcomes(&self) -> impl Iterator<Item = Tasters> {
        Taster::up_to(self.tasters)
            .powerset()
            .map(Tasters::from_iter)
    }

    pub fn bottles_in(&self, outcome: Tasters) -> Vec<Bottle> {
        let placed = Bottle::up_to(self.bottles).zip(&self.placed);
        placed
            .filter(|&(_, &sippers)| sippers == outcome)
            .map(|(bottle, _)| bottle)
            .collect()
    }

    pub fn next_bottle(&self) -> Option<Bottle> {
        Bottle::up_to(self.bottles).nth(self.placed.len())
    }

    /// The box that the poisoner picks, with two of its bottles.
    pub fn shared(&self) -> Option<(Tasters, [Bottle; 2])> {
        self.outcomes()
            .find_map(|outcome| Some((outcome, *self.bottles_in(outcome).first_chunk()?)))
    }

    pub fn empty_box(&self) -> Option<Tasters> {
        self.outcomes()
            .find(|outcome| !self.placed.contains(outcome))
    }
}

impl Rules for Boxes {
    fn play(&mut self, act: Act) -> Result<(), Refusal> {
        match act {
            Act::Box(outcome) if self.outcomes().contains(&outcome) => self.placed.push(outcome),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// The goal is to get as far as anyone can.
    fn goal_state(&self) -> GoalState {
        match (self.shared(), self.next_bottle()) {
            (Some(_), _) if self.empty_box().is_some() => GoalState::Missed,
            (None, Some(_)) => GoalState::Open,
            _ => GoalState::Met,
        }
    }

    fn try_again(&mut self) {
        self.placed.clear();
    }

    fn best_act(&self) -> Option<Act> {
        self.empty_box().or(self.outcomes().last()).map(Act::Box)
    }

    fn pages(&self) -> u32 {
        2
    }
}
