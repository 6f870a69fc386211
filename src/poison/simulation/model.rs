//! What the simulation knows, and what each action does to it.

use knobel_puzzles::History;
use knobel_puzzles::poison::{Bottle, Cellar, Falls, Illegal, Method, Move, Poison, Setup, Taster};

use super::feasts::Feasts;
use crate::browser::fresh_seed;
use crate::poison::Feast;
use crate::session::{Change, Command, Session};
use crate::typed_number;
use crate::widgets::Notes;

/// What the stage shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    DayByDay,
    Compare,
    ManyFeasts,
    Backwards,
}

/// How much of the riddle's answer has been asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Told {
    Question,
    Hint,
    Answer,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Note {
    NewDay,
    Placed,
    NewPlan,
    Named { by_player: bool },
    Refused(Illegal),
    Hint,
    Changed(Change),
}

#[derive(Clone)]
pub enum Action {
    TypeBottle(String),
    TapTaster(Taster),
    GoToDay(u32),
    TypeGuess(String),
    Guess,
    GiveUp,
    Hint,
    ShowAnswer,
    Run(Command),
    Pick,
    Hide,
    Follow(Method),
    Switch(Feast),
    Use(Tool),
    HoldFeasts,
    MarkFall(Taster, u32),
}

pub struct Simulation {
    pub session: Session<Feast>,
    pub notes: Notes<Note>,
    pub tool: Tool,
    pub told: Told,
    /// The player looks into a bottle or a taster, never both.
    pub typed_bottle: String,
    pub chosen_taster: Option<Taster>,
    pub guess: String,
    /// The falls to work backwards from.
    pub marked: Falls,
    pub feasts: Feasts,
    /// The cellar's size on the page.
    pub room: (u32, u32),
}

impl Simulation {
    pub fn new(session: Session<Feast>) -> Self {
        Self {
            session,
            notes: Notes::default(),
            tool: Tool::DayByDay,
            told: Told::Question,
            typed_bottle: String::new(),
            chosen_taster: None,
            guess: String::new(),
            marked: Falls::default(),
            feasts: Feasts::default(),
            room: (0, 0),
        }
    }

    fn plan_in_use(&self) -> (Cellar, Method) {
        (
            self.session.game.setup().cellar(),
            self.session.game.setup().method(),
        )
    }

    fn bottle_in(&self, typed: &str) -> Option<Bottle> {
        Bottle::new(typed_number::parse_within(
            typed,
            &(1..=self.plan_in_use().0.bottles),
        )?)
    }

    pub fn chosen_bottle(&self) -> Option<Bottle> {
        self.bottle_in(&self.typed_bottle)
    }

    pub fn act(&mut self, action: Action) {
        let (cellar, method) = self.plan_in_use();
        // These speak of the days, so the days must show.
        if matches!(action, Action::Hint | Action::Run(_)) {
            self.tool = Tool::DayByDay;
        }
        let note = self.apply(action, cellar, method);
        if self.plan_in_use() != (cellar, method) {
            (self.marked, self.feasts, self.chosen_taster) = Default::default();
        }
        if self.plan_in_use().0 != cellar {
            self.typed_bottle.clear();
        }
        if !self.session.game.trial().has_result() {
            self.guess.clear();
        }
        self.notes.tell(note);
    }

    fn apply(&mut self, action: Action, cellar: Cellar, method: Method) -> Option<Note> {
        let (chosen, guessed) = (self.chosen_bottle(), self.bottle_in(&self.guess));
        let feast = &mut self.session.game;
        let noted =
            |played: Result<(), Illegal>, note| Some(played.map_or_else(Note::Refused, |()| note));
        match action {
            Action::TypeBottle(typed) => (self.typed_bottle, self.chosen_taster) = (typed, None),
            Action::TapTaster(taster) if self.tool == Tool::Backwards => {
                self.marked.set(
                    taster,
                    self.marked.day_of(taster).is_none().then_some(cellar.delay),
                );
            }
            Action::TapTaster(taster) => {
                self.chosen_taster = Some(taster).filter(|_| self.chosen_taster != Some(taster));
                self.typed_bottle.clear();
            }
            Action::MarkFall(taster, day) => self.marked.set(taster, Some(day)),
            Action::GoToDay(day) => {
                while feast.trial().day() > day {
                    feast.history.seek(feast.history.played().len() - 1);
                }
                return noted(feast.wait_until(day), Note::NewDay);
            }
            Action::TypeGuess(typed) => self.guess = typed,
            Action::Guess => {
                let bottle = guessed.ok_or(Illegal::NotInCellar {
                    bottles: cellar.bottles,
                });
                return noted(
                    bottle.and_then(|bottle| feast.history.play(Move::Name(bottle))),
                    Note::Named { by_player: true },
                );
            }
            Action::GiveUp => return noted(feast.give_up(), Note::Named { by_player: false }),
            Action::Hint => {
                if self.told == Told::Question {
                    self.told = Told::Hint;
                }
                return Some(Note::Hint);
            }
            Action::ShowAnswer => self.told = Told::Answer,
            Action::Run(command) => return self.session.run(command).map(Note::Changed),
            Action::Pick => {
                return self.start(
                    Setup::new(cellar, method, Poison::Picked(chosen?)),
                    Note::Placed,
                );
            }
            Action::Hide => {
                return self.start(
                    Setup::new(cellar, method, Poison::Hidden { seed: fresh_seed() }),
                    Note::Placed,
                );
            }
            Action::Follow(method) => {
                let setup = Setup::new(cellar, method, feast.setup().poison());
                return self.start(setup, Note::NewPlan);
            }
            Action::Switch(next) if next.setup() == feast.setup() => feast.story = next.story,
            Action::Switch(next) => {
                self.session.replace(next);
                return Some(Note::Changed(Change::Restarted));
            }
            Action::Use(tool) => self.tool = tool,
            Action::HoldFeasts => self.feasts = Feasts::start(fresh_seed()),
        }
        None
    }

    fn start(&mut self, setup: Setup, note: Note) -> Option<Note> {
        self.session.replace(Feast {
            history: History::new(setup),
            story: self.session.game.story,
        });
        Some(note)
    }
}
