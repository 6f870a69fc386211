//! Something to be done with the disks.

use knobel_puzzles::Puzzle;
use knobel_puzzles::hanoi::{Disk, Peg, Position, best_move, fewest_moves, position_after};

use super::act::{Act, Refusal, Rules, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TowerGoal {
    Whole,
    /// The whole tower, without a detour.
    Fewest,
    /// Only the largest disk has to reach the goal.
    Largest,
    /// A geocache question: the disk numbers on `peg`, added, `after` this move of the shortest
    /// way.
    Sum {
        peg: Peg,
        after: u32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct TowerTask {
    pub start: Position,
    pub goal: TowerGoal,
    /// The smallest disk stands for a tower of this many, which helpers move in one go.
    pub bundle: u32,
    pub position: Position,
    pub moves_made: u32,
    /// The number of the first move that was not on the shortest way.
    pub first_detour: Option<u32>,
    pub answer: Option<u32>,
}

impl TowerTask {
    pub fn new(start: Position, goal: TowerGoal) -> TowerTask {
        TowerTask {
            position: start.clone(),
            start,
            goal,
            bundle: 1,
            moves_made: 0,
            first_detour: None,
            answer: None,
        }
    }

    /// From the start to this exercise's goal.
    pub fn fewest(&self) -> u32 {
        let whole = fewest_moves(&self.start) as u32;
        match self.goal {
            TowerGoal::Whole | TowerGoal::Fewest => whole,
            // All the smaller disks still have to follow the largest.
            TowerGoal::Largest => whole + 1 - (1 << (self.start.disk_count() - 1)),
            TowerGoal::Sum { after, .. } => after,
        }
    }

    /// The number of disks, if this is a whole tower moved from start to goal.
    pub fn whole_tower_moved(&self) -> Option<u32> {
        let disks = self.start.disk_count();
        (self.bundle == 1 && self.start == Position::tower(disks) && self.position.is_solved())
            .then_some(disks)
    }

    pub fn largest_answer(&self) -> Option<u32> {
        matches!(self.goal, TowerGoal::Sum { .. }).then_some(99)
    }

    pub fn right_answer(&self) -> Option<u32> {
        let TowerGoal::Sum { peg, after } = self.goal else {
            return None;
        };
        let position = position_after(self.start.disk_count(), after.into())?;
        Some(position.disks_on(peg).map(Disk::number).sum())
    }
}

impl Rules for TowerTask {
    fn play(&mut self, act: Act) -> Result<(), Refusal> {
        match act {
            Act::Disk(step) => {
                let before = fewest_moves(&self.position);
                self.position = self.position.play(step).map_err(Refusal::Disk)?;
                self.moves_made += 1;
                self.answer = None;
                if fewest_moves(&self.position) >= before {
                    self.first_detour.get_or_insert(self.moves_made);
                }
            }
            Act::Number(number) if self.largest_answer().is_some() => self.answer = Some(number),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn verdict(&self) -> Verdict {
        let is_met = match self.goal {
            TowerGoal::Whole | TowerGoal::Fewest => self.position.is_solved(),
            TowerGoal::Largest => self
                .position
                .disks()
                .next()
                .is_some_and(|(_, peg)| peg == Peg::Goal),
            TowerGoal::Sum { .. } => self.answer == self.right_answer(),
        };
        if is_met {
            Verdict::Met
        } else if self.goal == TowerGoal::Fewest && self.moves_made >= self.fewest() {
            Verdict::Missed
        } else {
            Verdict::Open
        }
    }

    fn try_again(&mut self) {
        *self = TowerTask {
            bundle: self.bundle,
            ..TowerTask::new(self.start.clone(), self.goal)
        };
    }

    fn asks_for_answer(&self) -> bool {
        self.largest_answer().is_some()
    }

    fn is_miss(&self, act: Act) -> bool {
        matches!(act, Act::Number(number) if Some(number) != self.right_answer())
    }

    fn best_act(&self) -> Option<Act> {
        match self.goal {
            TowerGoal::Fewest | TowerGoal::Sum { .. } if self.first_detour.is_some() => None,
            TowerGoal::Sum { after, .. } if self.moves_made >= after => {
                self.right_answer().map(Act::Number)
            }
            _ => best_move(&self.position).map(Act::Disk),
        }
    }
}
