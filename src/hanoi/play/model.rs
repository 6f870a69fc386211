//! What the play screen knows, and what each action does to it.

use std::ops::RangeInclusive;

use knobel_puzzles::hanoi::{
    Block, Disk, Illegal, Move, Position, best_move, fewest_moves, total_moves,
};
use knobel_puzzles::{History, Random};

use super::gesture::{Gesture, Outcome};
use super::hand::{Hand, Touch};
use crate::browser::fresh_seed;
use crate::link::{Linked, Params};
use crate::records::{self, Records};
use crate::session::{Change, Command, Playable, Session};
use crate::typed_number;
use crate::view::{Effect, after_draw};
use crate::widgets::Notes;

const FLIGHT_MS: u32 = 260;
pub const DISKS: RangeInclusive<u32> = 1..=10;

#[derive(Clone, Debug, PartialEq)]
pub struct Tower {
    pub history: History<Position>,
    /// A result that the solver had a hand in is no personal best.
    pub was_helped: bool,
}

impl Tower {
    pub fn position(&self) -> &Position {
        self.history.position()
    }

    pub fn moves_made(&self) -> u128 {
        self.history.played().len() as u128
    }

    pub fn is_scrambled(&self) -> bool {
        *self.history.setup() != Position::tower(self.position().disk_count())
    }

    /// The best that the player could do. Pinned moves count as they are, since nobody can change them.
    pub fn fewest_possible(&self) -> u128 {
        let pinned = self.history.pinned();
        pinned as u128 + fewest_moves(&self.history.position_after(pinned))
    }
}

impl Playable for Tower {
    type Rules = Position;

    fn history(&self) -> &History<Position> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Position> {
        &mut self.history
    }

    fn restart(&mut self) {
        self.history.restart();
        self.was_helped = false;
    }

    fn write_record(&self) -> Params {
        let mut params = self.write();
        params.set_switch("helped", self.was_helped, false);
        params
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Speed {
    Slow,
    Steady,
    Fast,
    Racing,
}

impl Speed {
    pub fn ms_per_move(self) -> u32 {
        [1400, 700, 250, 40][self as usize]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Solver {
    Off,
    Running,
    Paused,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Note {
    Lifted(Disk),
    PutBack(Disk),
    Covered(Disk),
    Moved(Disk, Move),
    Refused(Illegal),
    Hint(Disk, Move),
    /// Stands in for moves that come too fast to be read out.
    Solving,
    Scrambled,
    GuessedRight(u32),
    GuessedWrong {
        is_too_high: bool,
    },
    Changed(Change),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lesson {
    Graph,
    Bests,
    Trick,
}

#[derive(Clone)]
pub enum Action {
    Hand(Touch),
    Hint,
    Run(Command),
    Start(Position),
    Scramble,
    SetSolver(Solver),
    SetSpeed(Speed),
    /// The running solver's next move.
    Tick,
    /// One move of the solver, which then waits.
    Step,
    Study(Lesson),
    ToggleBlock(Block),
    /// A stretch of the whole tower's shortest solution.
    PlayMoves {
        offset: u128,
        moves: u128,
    },
    TypeGuess(String),
    Guess,
    ShowRule,
}

pub struct Play {
    pub session: Session<Tower>,
    pub notes: Notes<Note>,
    pub hand: Hand,
    pub solver: Solver,
    pub speed: Speed,
    /// The move count at which the solver has played its block.
    pub stops_after: Option<u128>,
    /// The game on show is one that a block of the trick set up.
    is_demonstration: bool,
    pub lesson: Lesson,
    pub open_blocks: Vec<Block>,
    /// By number of disks.
    pub bests: Records,
    pub guess: String,
    pub knows_rule: bool,
    /// Most pointer events show nothing.
    pub is_idle: bool,
}

impl Play {
    pub fn new(session: Session<Tower>) -> Self {
        Self {
            session,
            notes: Notes::default(),
            hand: Hand::default(),
            solver: Solver::Off,
            speed: Speed::Steady,
            stops_after: None,
            is_demonstration: false,
            lesson: Lesson::Graph,
            open_blocks: Vec::new(),
            bests: Records::open(records::HANOI_BESTS),
            guess: String::new(),
            knows_rule: false,
            is_idle: false,
        }
    }

    pub fn act(&mut self, action: Action) {
        let before = self.session.game.position().clone();
        let (is_touch, in_the_air) = (matches!(action, Action::Hand(_)), self.hand.in_the_air());
        let note = self.apply(action);
        self.is_idle = is_touch && note.is_none() && self.hand.in_the_air() == in_the_air;
        if let Some(Note::Refused(Illegal::OntoSmaller { disk, .. }) | Note::Covered(disk)) = note {
            after_draw(Effect::Shake, &format!("[data-disk=\"{disk}\"]"));
        }
        // Whatever was in the air belongs to the old position.
        if *self.session.game.position() != before {
            self.hand.gesture = Gesture::default();
        }
        self.notes.tell(note);
        self.animate();
    }

    pub fn animate(&mut self) {
        let flight_ms = if self.solver == Solver::Running {
            self.speed.ms_per_move() * 4 / 5
        } else {
            FLIGHT_MS
        };
        self.hand.animate(self.session.game.position(), flight_ms);
    }

    fn apply(&mut self, action: Action) -> Option<Note> {
        let position = self.session.game.position().clone();
        match action {
            Action::Hand(touch) => {
                return self
                    .hand
                    .handle(touch, &position)
                    .map(|outcome| self.follow(outcome));
            }
            Action::Hint => {
                self.take_over();
                return best_move(&position)
                    .and_then(|step| Some(Note::Hint(position.top(step.from)?, step)));
            }
            Action::Run(command) => {
                self.take_over();
                let change = self.session.run(command)?;
                self.is_demonstration = false;
                return Some(Note::Changed(change));
            }
            Action::Start(start) => {
                return Some(self.start(History::new(start), Note::Changed(Change::Restarted)));
            }
            Action::Scramble => {
                let start =
                    Position::scrambled(position.disk_count(), &mut Random::new(fresh_seed()));
                return Some(self.start(History::new(start), Note::Scrambled));
            }
            Action::SetSolver(solver) => {
                self.solver = solver;
                self.stops_after.take_if(|_| solver == Solver::Off);
            }
            Action::SetSpeed(speed) => self.speed = speed,
            Action::Step => {
                self.solver = Solver::Paused;
                return self.solve_one_move();
            }
            Action::Tick if self.solver != Solver::Running => {}
            Action::Tick => {
                let moved = self.solve_one_move();
                if self.solver == Solver::Off || matches!(self.speed, Speed::Slow | Speed::Steady) {
                    return moved;
                }
                return Some(Note::Solving).filter(|&note| self.notes.latest != Some(note));
            }
            Action::Study(lesson) => self.lesson = lesson,
            Action::ToggleBlock(block) if self.open_blocks.contains(&block) => {
                self.open_blocks.retain(|&open| open != block)
            }
            Action::ToggleBlock(block) => self.open_blocks.push(block),
            Action::PlayMoves { offset, moves } => {
                let mut history = History::new(Position::tower(position.disk_count()));
                for _ in 0..offset {
                    history.play(best_move(history.position())?).ok()?;
                }
                let demonstration = Tower {
                    history,
                    was_helped: true,
                };
                // One block after another must not push the player's own game out of undo's reach.
                if std::mem::replace(&mut self.is_demonstration, true) {
                    self.session.game = demonstration;
                } else {
                    self.session.set_aside_for(demonstration);
                }
                (self.solver, self.stops_after) = (Solver::Running, Some(offset + moves));
                return Some(Note::Solving);
            }
            Action::TypeGuess(typed) => self.guess = typed,
            Action::Guess => {
                let (guess, disks) = (typed_number::parse(&self.guess)?, self.row_to_guess());
                self.knows_rule = guess == total_moves(disks);
                let wrong = Note::GuessedWrong {
                    is_too_high: guess > total_moves(disks),
                };
                return Some(if self.knows_rule {
                    Note::GuessedRight(disks)
                } else {
                    wrong
                });
            }
            Action::ShowRule => self.knows_rule = true,
        }
        None
    }

    /// Whatever the player does with the disks pauses the solver.
    fn take_over(&mut self) {
        self.stops_after = None;
        if self.solver == Solver::Running {
            self.solver = Solver::Paused;
        }
    }

    fn start(&mut self, history: History<Position>, note: Note) -> Note {
        self.session.replace(Tower {
            history,
            was_helped: false,
        });
        (self.solver, self.stops_after, self.is_demonstration) = (Solver::Off, None, false);
        note
    }

    fn follow(&mut self, outcome: Outcome) -> Note {
        self.is_demonstration &= !matches!(outcome, Outcome::Attempt(_));
        self.take_over();
        match outcome {
            Outcome::Lifted(disk) => Note::Lifted(disk),
            Outcome::PutBack(disk) => Note::PutBack(disk),
            Outcome::Covered(disk) => Note::Covered(disk),
            Outcome::EmptyPeg(peg) => Note::Refused(Illegal::EmptyPeg(peg)),
            Outcome::Attempt(step) => self.play(step),
        }
    }

    fn solve_one_move(&mut self) -> Option<Note> {
        self.session.game.was_helped = true;
        let step = best_move(self.session.game.position());
        let note = step.map(|step| self.play(step));
        if step.is_none() || self.stops_after == Some(self.session.game.moves_made()) {
            (self.solver, self.stops_after) = (Solver::Off, None);
        }
        note
    }

    fn play(&mut self, step: Move) -> Note {
        let tower = &mut self.session.game;
        let Some(disk) = tower.position().top(step.from) else {
            return Note::Refused(Illegal::EmptyPeg(step.from));
        };
        if let Err(why) = tower.history.play(step) {
            return Note::Refused(why);
        }
        if tower.position().is_solved() {
            self.solver = Solver::Off;
            if !tower.was_helped && !tower.is_scrambled() && tower.history.pinned() == 0 {
                self.bests.offer(
                    tower.position().disk_count(),
                    tower.moves_made() as u32,
                    u32::lt,
                );
            }
        }
        Note::Moved(disk, step)
    }
}
