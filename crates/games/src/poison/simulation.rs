//! `#/poison`: the four plans, day by day and side by side.

use knobel_puzzles::Random;
use knobel_puzzles::poison::{Bottle, Illegal, Method, Poison, Taster};
use strum::{IntoStaticStr, VariantArray};

use super::feast::{Feast, hide_anew};
use super::feasts::Feasts;
use super::settings::{FeastSettings, Remedy};
use super::study::Step;
use crate::device::NotSaved;
use crate::link::{Choice, Options};
use crate::model::{Model, Opened, Problem, Snapshot, Visit, short_seed};
use crate::notes::Notes;
use crate::session::{Change, Command, Session};
use crate::typed_number;

const VIEW: Choice<Tool> = Choice {
    key: "view",
    default: Tool::DayByDay,
};
const MS_BETWEEN_FEASTS: u32 = 40;

#[derive(Clone, Debug)]
pub enum Action {
    TypeBottle(String),
    ChooseBottle(Bottle),
    TapTaster(Taster),
    GoToDay(u32),
    TypeGuess(String),
    Guess,
    GiveUp,
    Hint,
    ShowAnswer,
    Run(Command),
    /// Puts the poison into the chosen bottle.
    Pick,
    Hide,
    Follow(Method),
    Configure(FeastSettings),
    Use(Tool),
    StartFeasts,
    HoldMoreFeasts,
    /// For working backwards.
    ToggleFall(Taster),
    MarkFall {
        taster: Taster,
        day: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    NewDay,
    Placed,
    NewPlan,
    GuessedRight,
    GaveUp,
    Refused(Illegal),
    Hint,
    Changed(Change),
}

/// What the stage shows.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    #[strum(serialize = "days")]
    DayByDay,
    Compare,
    #[strum(serialize = "feasts")]
    ManyFeasts,
    Backwards,
}

/// How much of the riddle's answer has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Told {
    Question,
    Hint,
    Answer,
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

    pub feasts: Option<Feasts>,
    pub(super) options: Options,
    random: Random,
}

impl Model for Simulation {
    type Action = Action;

    fn open(visit: &Visit) -> Opened<Self> {
        let Opened {
            value: session,
            problem,
        } = Session::resume(visit);
        let view = VIEW.read(&visit.params);
        let simulation = Simulation {
            session,
            notes: Notes::default(),
            tool: view
                .clone()
                .ok()
                .filter(|_| visit.options.hints)
                .unwrap_or(VIEW.default),
            told: if visit.options.reveals() {
                Told::Answer
            } else {
                Told::Question
            },
            typed_bottle: String::new(),
            chosen_taster: None,
            guess: String::new(),

            feasts: None,
            options: visit.options,
            random: Random::new(visit.seed),
        };
        Opened {
            value: simulation,
            problem: problem.or(view.err().map(Problem::Option)),
        }
    }

    fn apply(&mut self, action: Action) {
        let before = self.feast().settings();
        self.act(action);
        self.forget_what_belonged_to(before);
        // Working backwards from the very tasters who fell names the bottle.
        let fitting = (self.tool == Tool::Backwards)
            .then(|| self.bottle_that_fits())
            .flatten();
        if fitting.is_some() && fitting == self.feast().trial().deduced() {
            self.note_help();
        }
    }

    fn save(&mut self) -> Result<(), NotSaved> {
        self.session.save()
    }

    fn snapshot(&self) -> Snapshot {
        let mut snapshot = self.session.snapshot();
        VIEW.write(&mut snapshot.params, self.tool);

        snapshot.is_finished = self.feast().study().found().is_some();
        snapshot
    }
}

impl Simulation {
    pub fn feast(&self) -> &Feast {
        self.session.game()
    }

    pub fn chosen_bottle(&self) -> Option<Bottle> {
        self.bottle_in(&self.typed_bottle)
    }

    /// The bottle, once it may be shown.
    pub fn found(&self) -> Option<Bottle> {
        let revealed = || {
            self.feast()
                .trial()
                .deduced()
                .filter(|_| self.options.reveals())
        };
        self.feast().study().found().or_else(revealed)
    }

    pub fn remedy(&self) -> Option<Remedy> {
        Remedy::of(self.feast().shortfall()?, self.feast().setup().cellar())
            .filter(|_| !self.options.lock)
    }

    /// Milliseconds until [`Action::HoldMoreFeasts`] is due.
    pub fn feast_delay(&self) -> Option<u32> {
        self.feasts
            .as_ref()?
            .is_running()
            .then_some(MS_BETWEEN_FEASTS)
    }

    fn bottle_in(&self, typed: &str) -> Option<Bottle> {
        let bottles = self.feast().setup().cellar().bottles;
        Bottle::new(typed_number::parse_within(typed, &(1..=bottles))?)
    }

    fn act(&mut self, action: Action) {
        let settings = self.feast().settings();
        match action {
            Action::TypeBottle(typed) => {
                self.typed_bottle = typed;
                self.chosen_taster = None;
            }
            Action::ChooseBottle(bottle) => self.act(Action::TypeBottle(bottle.to_string())),
            Action::TapTaster(taster) => {
                self.chosen_taster = (self.chosen_taster != Some(taster)).then_some(taster);
                self.typed_bottle.clear();
            }
            Action::GoToDay(day) if day == self.feast().trial().day() => {
                self.notes.tell(Note::NewDay)
            }
            Action::GoToDay(day) => {
                self.attempt(|feast| feast.history.play(Step::GoTo(day)), Note::NewDay)
            }
            Action::TypeGuess(typed) => self.guess = typed,
            Action::Guess => {
                let bottles = settings.cellar.bottles;
                let guess = self
                    .bottle_in(&self.guess)
                    .ok_or(Illegal::NotInCellar { bottles });
                self.attempt(
                    |feast| feast.history.play(Step::Name(guess?)),
                    Note::GuessedRight,
                );
            }
            Action::GiveUp => {
                if self.feast().trial().has_result() {
                    self.note_help();
                }
                self.attempt(Feast::give_up, Note::GaveUp);
            }
            // Hints speak of the days, so the days must show.
            Action::Hint => {
                self.tool = Tool::DayByDay;
                self.told = self.told.max(Told::Hint);
                self.note_help();
                self.notes.tell(Note::Hint);
            }
            Action::Run(command) => self.run(command),
            Action::ShowAnswer => {
                self.told = Told::Answer;
                self.note_help();
            }
            Action::Pick => {
                if let Some(bottle) = self.chosen_bottle() {
                    self.start(settings, Poison::Picked(bottle), Note::Placed);
                }
            }
            Action::Hide => {
                let poison = self.hidden_poison();
                self.start(settings, poison, Note::Placed);
            }
            Action::Follow(method) if method == settings.method => {}
            Action::Follow(method) => {
                self.start(
                    FeastSettings { method, ..settings },
                    self.feast().setup().poison(),
                    Note::NewPlan,
                );
            }
            Action::Configure(next) => self.configure(next),
            Action::Use(tool) => self.tool = tool,
            Action::StartFeasts => self.feasts = Some(Feasts::start(short_seed(&mut self.random))),
            Action::HoldMoreFeasts => {
                if let Some(feasts) = &mut self.feasts {
                    feasts.hold_some(self.session.game().setup());
                }
            }
            Action::ToggleFall(taster) => {
                let stands = self.feast().study().marked.day_of(taster).is_none();
                self.mark(taster, stands.then_some(settings.cellar.delay));
            }
            Action::MarkFall { taster, day } => self.mark(taster, Some(day)),
        }
    }

    /// Shows the tool in which the command has changed something.
    fn run(&mut self, command: Command) {
        let before = self.feast().study().marked;
        let Some(change) = self.session.run(command) else {
            return;
        };
        if self.feast().study().marked == before {
            self.tool = Tool::DayByDay;
        } else if command != Command::Restart && self.options.hints {
            self.tool = Tool::Backwards;
        }
        self.notes.tell(Note::Changed(change));
    }

    /// Help that comes after the bottle is found has no part in that.
    fn note_help(&mut self) {
        if self.found().is_none() {
            self.session.note_help();
        }
    }

    fn mark(&mut self, taster: Taster, day: Option<u32>) {
        self.session
            .play(|feast| feast.history.play(Step::Mark(taster, day)))
            .ok();
    }

    fn attempt(&mut self, play: impl FnOnce(&mut Feast) -> Result<(), Illegal>, done: Note) {
        let played = self.session.play(play);
        self.notes
            .tell(played.map_or_else(Note::Refused, |()| done));
    }

    fn start(&mut self, settings: FeastSettings, poison: Poison, note: Note) {
        self.session.replace(Feast::new(settings, poison));
        self.notes.tell(note);
    }

    fn hidden_poison(&mut self) -> Poison {
        let setup = self.session.game().setup();
        hide_anew(setup.cellar(), setup.poison(), &mut self.random)
    }

    fn configure(&mut self, next: FeastSettings) {
        if next == self.feast().settings() {
            return;
        }
        let poison = match self.feast().setup().poison() {
            Poison::Picked(bottle) if bottle.number() > next.cellar.bottles => self.hidden_poison(),
            poison => poison,
        };
        self.start(next, poison, Note::Changed(Change::Restarted));
    }

    fn forget_what_belonged_to(&mut self, before: FeastSettings) {
        let now = self.feast().settings();
        if now != before {
            self.feasts = None;
            self.chosen_taster = None;
        }
        if now.cellar != before.cellar {
            self.typed_bottle.clear();
        }
        if !self.feast().trial().has_result() {
            self.guess.clear();
        }
    }
}

#[cfg(test)]
mod tests;
