//! A walk on the map of all positions.

use knobel_puzzles::hanoi::Position;

use super::tower::{TowerGoal, TowerTask};
use crate::engine::exercise::{Act, GoalState, Refusal, Rules, Secret};

#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub tower: TowerTask,
    /// The steps so far, each once, so that there are never more than the map has lines.
    pub trodden: Vec<[Position; 2]>,
}

impl Walk {
    pub fn from(start: Position) -> Walk {
        Walk {
            tower: TowerTask::new(start, TowerGoal::Whole),
            trodden: Vec::new(),
        }
    }
}

impl Rules for Walk {
    fn play(&mut self, act: Act) -> Result<(), Refusal> {
        let before = self.tower.position.clone();
        self.tower.play(act)?;
        let step = [before, self.tower.position.clone()];
        if !self.trodden.contains(&step) {
            self.trodden.push(step);
        }
        Ok(())
    }

    fn goal_state(&self) -> GoalState {
        self.tower.goal_state()
    }

    fn try_again(&mut self) {
        *self = Walk::from(self.tower.start.clone());
    }

    fn best_act(&self) -> Option<Act> {
        self.tower.best_act()
    }

    fn pages(&self) -> u32 {
        4
    }

    /// One may stroll on over the map.
    fn goes_on_with(&self, _: Act) -> bool {
        true
    }

    fn secret(&self) -> Secret {
        Secret::Tells
    }
}
