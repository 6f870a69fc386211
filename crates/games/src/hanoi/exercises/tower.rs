//! Something to be done with the disks.

use knobel_puzzles::Puzzle;
use knobel_puzzles::hanoi::{Disk, Peg, Position, best_move, fewest_moves, position_after};

use crate::engine::code_alphabet::{Digit, Digits};
use crate::engine::description::Unfit;
use crate::engine::exercise::{Act, GoalState, Refusal, Rules, Secret};
use crate::engine::link::{Link, Route};
use crate::engine::records::Best;
use crate::hanoi::game::{DISKS, best_of};

/// In a lesson's code. Its pegs count from 1, and 0 ends the list of them.
const TASK: u32 = 62;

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

    /// A teacher's own position. If it is strict, the tower must be finished without a detour.
    pub fn task(start: Position, is_strict: bool) -> Result<TowerTask, Unfit> {
        match is_strict {
            _ if start.is_solved() => Err(Unfit::AlreadyMet),
            true => Ok(TowerTask::new(start, TowerGoal::Fewest)),
            false => Ok(TowerTask::new(start, TowerGoal::Whole)),
        }
    }

    pub fn read_task(task: u32, digits: &mut Digits) -> Option<TowerTask> {
        (task == TASK).then_some(())?;
        let is_strict = digits.pop(2) == 1;
        let pegs = std::iter::from_fn(|| Some(Peg::ALL[digits.pop_index(4)?].letter()));
        let start = Position::from_letters(&pegs.take(DISKS.most as usize + 1).collect::<String>());
        TowerTask::task(
            start.filter(|start| start.disk_count() <= DISKS.most)?,
            is_strict,
        )
        .ok()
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

    fn goal_state(&self) -> GoalState {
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
            GoalState::Met
        } else if self.goal == TowerGoal::Fewest && self.moves_made >= self.fewest() {
            GoalState::Missed
        } else {
            GoalState::Open
        }
    }

    fn try_again(&mut self) {
        *self = TowerTask {
            bundle: self.bundle,
            ..TowerTask::new(self.start.clone(), self.goal)
        };
    }

    fn largest_answer(&self) -> Option<u32> {
        matches!(self.goal, TowerGoal::Sum { .. }).then_some(99)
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

    fn best(&self) -> Option<Best> {
        best_of(&self.start, &self.position, self.moves_made).filter(|_| self.bundle == 1)
    }

    fn pieces(&self) -> u32 {
        self.start.disk_count()
    }

    fn secret(&self) -> Secret {
        match self.bundle > 1 || self.asks_for_answer() {
            true => Secret::Unrelated,
            false => Secret::Asks,
        }
    }

    fn free_play(&self) -> Option<Link> {
        let disks = DISKS.always_written(self.start.disk_count());
        Some(Link {
            route: Route::Hanoi,
            params: disks.with("start", &self.start),
        })
    }

    fn task_code(&self) -> Option<(u32, Vec<Digit>)> {
        let letters = self.start.to_string().into_bytes().into_iter();
        let pegs = letters
            .map(|letter| u32::from(letter - b'A') + 1)
            .chain([0]);
        let mut digits = vec![Digit::new((self.goal == TowerGoal::Fewest).into(), 2)];
        digits.extend(pegs.map(|peg| Digit::new(peg, 4)));
        Some((TASK, digits))
    }
}
