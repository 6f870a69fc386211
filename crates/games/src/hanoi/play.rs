//! `#/hanoi`: the tower to play with, and what it teaches.

use knobel_puzzles::hanoi::{Block, Disk, Illegal, Move, Peg, Position, best_move, total_moves};
use knobel_puzzles::{History, Puzzle, Random};
use strum::{IntoStaticStr, VariantArray};

use super::tower::{DISKS, Tower, TowerSettings};
use crate::device::NotSaved;
use crate::link::Options;
use crate::looks::{Cue, Handling};
use crate::model::{Model, Opened, Snapshot, Visit};
use crate::named::Named;
use crate::notes::Notes;
use crate::records::{Records, Table};
use crate::session::{Change, Command, Session};
use crate::typed_number;

#[derive(Clone, Debug)]
pub enum Action {
    Handle(Handling),
    Hint,
    Run(Command),
    Configure(TowerSettings),
    Scramble,
    SetSolver(Solver),
    SetSpeed(Speed),
    /// The running solver's next move.
    Tick,
    /// One move of the solver, which then waits.
    Step,
    Study(Lesson),
    ToggleBlock(Block),
    /// Shows a stretch of the whole tower's shortest solution.
    Demonstrate(Stretch),
    TypeGuess(String),
    Guess,
    ShowRule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    GuessedRight {
        disks: u32,
    },
    GuessedTooHigh,
    GuessedTooLow,
    Changed(Change),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solver {
    Off,
    Running,
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Slow,
    Steady,
    Fast,
    Racing,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Graph,
    Bests,
    Trick,
}

/// Some moves in a row of the shortest solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    /// How many moves come before it.
    pub offset: u128,
    pub moves: u128,
}

pub struct Play {
    pub session: Session<Tower>,
    pub notes: Notes<Note>,
    pub solver: Solver,
    pub speed: Speed,
    pub lesson: Lesson,
    /// The blocks of the priest's trick that show their parts.
    pub open_blocks: Vec<Block>,
    /// By number of disks.
    pub bests: Records,
    pub guess: String,
    knows_rule: bool,
    /// The move count at which the solver has played its stretch.
    stops_after: Option<u128>,
    /// Whether the game on show is one that the trick has set up.
    is_demonstration: bool,
    options: Options,
    random: Random,
}

impl Model for Play {
    type Action = Action;

    fn open(visit: &Visit) -> Opened<Self> {
        Session::resume(visit).map(|session| Play {
            session,
            notes: Notes::default(),
            solver: Solver::Off,
            speed: Speed::Steady,
            lesson: Lesson::Graph,
            open_blocks: Vec::new(),
            bests: Records::open(Table::HanoiBest, &visit.device),
            guess: String::new(),
            knows_rule: false,
            stops_after: None,
            is_demonstration: false,
            options: visit.options,
            random: Random::new(visit.seed),
        })
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Handle(handling) => self.follow(handling),
            Action::Hint => self.give_hint(),
            Action::Run(command) => self.run(command),
            Action::Configure(TowerSettings { disks }) => {
                let tower = Position::tower(disks);
                if tower != *self.tower().history.setup() {
                    self.start(tower, Note::Changed(Change::Restarted));
                }
            }
            Action::Scramble => {
                let start = Position::scrambled(self.tower().settings().disks, &mut self.random);
                self.start(start, Note::Scrambled);
            }
            Action::SetSolver(Solver::Off) => self.stop_solver(),
            Action::SetSolver(solver) => self.solver = solver,
            Action::SetSpeed(speed) => self.speed = speed,
            Action::Tick => self.tick(),
            Action::Step => {
                self.solver = Solver::Paused;
                if let Some(moved) = self.solve_one_move() {
                    self.notes.tell(moved);
                }
            }
            Action::Study(lesson) => self.lesson = lesson,
            Action::ToggleBlock(block) if self.open_blocks.contains(&block) => {
                self.open_blocks.retain(|&open| open != block);
            }
            Action::ToggleBlock(block) => self.open_blocks.push(block),
            Action::Demonstrate(stretch) => self.demonstrate(stretch),
            Action::TypeGuess(typed) => self.guess = typed,
            Action::Guess => self.check_guess(),
            Action::ShowRule => self.knows_rule = true,
        }
    }

    fn save(&mut self) -> Result<(), NotSaved> {
        self.session.save()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            is_finished: self.tower().position().is_solved(),
            ..self.session.snapshot()
        }
    }
}

/// What the screen shows.
impl Play {
    pub fn tower(&self) -> &Tower {
        self.session.game()
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        itertools::iproduct!(Peg::ALL, Peg::ALL)
            .map(|(from, to)| Move { from, to })
            .filter(|&step| self.tower().position().play(step).is_ok())
            .collect()
    }

    /// Milliseconds until [`Action::Tick`] is due.
    pub fn solver_delay(&self) -> Option<u32> {
        let ms_a_move = match self.speed {
            Speed::Slow => 1400,
            Speed::Steady => 700,
            Speed::Fast => 250,
            Speed::Racing => 40,
        };
        (self.solver == Solver::Running).then_some(ms_a_move)
    }

    pub fn hinted_move(&self) -> Option<Move> {
        match self.notes.latest? {
            Note::Hint(_, step) => Some(step),
            _ => None,
        }
    }

    pub fn refused_disk(&self) -> Option<Cue<Disk>> {
        match self.notes.latest? {
            Note::Refused(Illegal::OntoSmaller { disk, .. }) | Note::Covered(disk) => {
                Some(self.notes.cue(disk))
            }
            _ => None,
        }
    }

    /// The tower to go on with, once this one is solved.
    pub fn next_tower(&self) -> Option<TowerSettings> {
        let disks = self.tower().settings().disks + 1;
        let is_offered = self.tower().position().is_solved() && !self.options.lock;
        (is_offered && disks <= DISKS.most).then_some(TowerSettings { disks })
    }

    pub fn lessons(&self) -> Vec<Lesson> {
        // The trick starts from a whole tower, and must not replace a locked position.
        let offers_trick =
            self.options.hints && (!self.options.lock || self.tower().starts_from_scratch());
        Lesson::all()
            .filter(|&lesson| offers_trick || lesson != Lesson::Trick)
            .collect()
    }

    pub fn is_demonstrating(&self, Stretch { offset, moves }: Stretch) -> bool {
        self.stops_after.is_some() && (offset..offset + moves).contains(&self.tower().moves_made())
    }

    pub fn shows_rule(&self) -> bool {
        self.knows_rule || self.options.reveals()
    }

    /// One disk more than the largest tower that the player has finished.
    pub fn disks_to_guess(&self) -> u32 {
        DISKS
            .range()
            .rfind(|&disks| self.bests.get(disks).is_some())
            .map_or(1, |disks| disks + 1)
    }
}

/// What the actions do.
impl Play {
    fn follow(&mut self, handling: Handling) {
        self.take_over();
        let note = match handling {
            Handling::Lifted(disk) => Note::Lifted(disk),
            Handling::PutBack(disk) => Note::PutBack(disk),
            Handling::Covered(disk) => Note::Covered(disk),
            Handling::EmptyPeg(peg) => Note::Refused(Illegal::EmptyPeg(peg)),
            Handling::Attempt(step) => {
                self.is_demonstration = false;
                self.play(step)
            }
        };
        self.notes.tell(note);
    }

    fn give_hint(&mut self) {
        self.take_over();
        let position = self.tower().position();
        if let Some(step) = best_move(position)
            && let Some(disk) = position.top(step.from)
        {
            self.session.note_help();
            self.notes.tell(Note::Hint(disk, step));
        }
    }

    fn run(&mut self, command: Command) {
        self.take_over();
        if let Some(change) = self.session.run(command) {
            self.is_demonstration = false;
            self.notes.tell(Note::Changed(change));
        }
    }

    fn start(&mut self, position: Position, note: Note) {
        self.session.replace(Tower {
            history: History::new(position),
        });
        self.stop_solver();
        self.is_demonstration = false;
        self.notes.tell(note);
    }

    fn tick(&mut self) {
        if self.solver != Solver::Running {
            return;
        }
        let Some(moved) = self.solve_one_move() else {
            return;
        };
        if self.solver == Solver::Off || matches!(self.speed, Speed::Slow | Speed::Steady) {
            self.notes.tell(moved);
        } else if self.notes.latest != Some(Note::Solving) {
            self.notes.tell(Note::Solving);
        }
    }

    fn demonstrate(&mut self, Stretch { offset, moves }: Stretch) {
        let mut history = History::new(Position::tower(self.tower().settings().disks));
        for _ in 0..offset {
            let Some(step) = best_move(history.position()) else {
                return;
            };
            history.note_help();
            history.play(step).expect("the solver keeps the rules");
        }
        history.note_help();
        let demonstration = Tower { history };
        // One undo leads from any number of demonstrations back to the player's own game.
        if self.is_demonstration {
            self.session.amend(demonstration);
        } else {
            self.session.replace(demonstration);
        }
        self.is_demonstration = true;
        self.solver = Solver::Running;
        self.stops_after = Some(offset + moves);
        self.notes.tell(Note::Solving);
    }

    fn check_guess(&mut self) {
        let Some(guess) = typed_number::parse(&self.guess) else {
            return;
        };
        let disks = self.disks_to_guess();
        self.knows_rule = guess == total_moves(disks);
        self.notes.tell(match guess.cmp(&total_moves(disks)) {
            std::cmp::Ordering::Less => Note::GuessedTooLow,
            std::cmp::Ordering::Equal => Note::GuessedRight { disks },
            std::cmp::Ordering::Greater => Note::GuessedTooHigh,
        });
    }

    /// Whatever the player does with the disks pauses the solver.
    fn take_over(&mut self) {
        self.stops_after = None;
        if self.solver == Solver::Running {
            self.solver = Solver::Paused;
        }
    }

    fn stop_solver(&mut self) {
        self.solver = Solver::Off;
        self.stops_after = None;
    }

    fn solve_one_move(&mut self) -> Option<Note> {
        let moved = best_move(self.tower().position()).map(|step| {
            self.session.note_help();
            self.play(step)
        });
        if moved.is_none() || self.stops_after == Some(self.tower().moves_made()) {
            self.stop_solver();
        }
        moved
    }

    fn play(&mut self, step: Move) -> Note {
        let Some(disk) = self.tower().position().top(step.from) else {
            return Note::Refused(Illegal::EmptyPeg(step.from));
        };
        if let Err(why) = self.session.play(|tower| tower.history.play(step)) {
            return Note::Refused(why);
        }
        let tower = self.session.game();
        if tower.position().is_solved() {
            self.solver = Solver::Off;
            if !tower.history.was_helped() && tower.starts_from_scratch() {
                self.bests
                    .offer(tower.settings().disks, tower.moves_made() as u32);
            }
        }
        Note::Moved(disk, step)
    }
}

#[cfg(test)]
mod tests;
