//! The paths, the proofs, the daily puzzle and lessons: one exercise at a time.

use knobel_puzzles::poison::Falls;
use knobel_puzzles::{Puzzle, Random};

use super::attempt::Attempt;
use super::daily::Date;
use super::exercise::{Act, Exercise, Refusal, Verdict};
use super::lesson::Report;
use super::origin::Origin;
use super::progress::Progress;
use crate::aid::Aid;
use crate::device::NotSaved;
use crate::juniper::THINKING_MS;
use crate::link::{Params, Route};
use crate::looks::{Handling, Serving};
use crate::model::{Model, Opened, Problem, Snapshot, Visit};
use crate::notes::Notes;
use crate::records::{Records, Table};
use crate::session::{Allowed, Change, Command, Session};
use crate::typed_number;

const MS_A_DAY: u32 = 350;

#[derive(Clone, Debug)]
pub enum Action {
    Do(Act),
    Handle(Handling),
    Serve(Serving),
    Type(String),
    /// Gives the typed number as the answer.
    Check,
    Hint,
    Run(Command),
    TurnPage,
    ShowCard(bool),
    /// The computer moves, or a day passes.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    Did(Act),
    Refused(Act, Refusal),
    NotYourTurn,
    Handled(Handling),
    Served(Serving),
    Hint(Hint),
    Changed(Change),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// Something to think about.
    Nudge,
    Act(Act),
    /// The goal is out of reach from here.
    GoBack,
}

pub struct Practice {
    session: Session<Attempt>,
    pub notes: Notes<Note>,
    pub typed: String,
    pub progress: Progress,
    /// Of the lesson, if this is one.
    pub report: Option<Report>,
    pub shows_card: bool,
    /// By number of disks.
    pub bests: Records,
    pub today: Date,
    /// Of the explanation that follows a proof. 0 is the news of the game.
    pub page: u32,
    was_nudged: bool,
    /// The day on show while the tasters wait.
    waiting: Option<u32>,
    random: Random,
}

impl Model for Practice {
    type Action = Action;

    fn open(visit: &Visit) -> Opened<Self> {
        let progress = Progress::open(&visit.device);

        let report = (visit.route == Route::Lesson).then(|| Report::open(visit));
        let (report, bad_lesson) =
            report.map_or((None, None), |opened| (Some(opened.value), opened.problem));
        let usual = match &report {
            Some(report) => Origin::Lesson(report.first_open()),
            None => Origin::usual(visit.route, visit.today, |path| progress.first_open(path)),
        };
        let linked = Origin::read(&visit.params, &usual);
        let origin = linked.clone().unwrap_or(usual.clone());
        let (attempt, problem) =
            match linked.and_then(|origin| Attempt::replay(origin, &visit.params)) {
                Ok(attempt) => (attempt, None),
                Err(error) => (Attempt::new(origin.clone()), Some(Problem::Link(error))),
            };

        let is_untouched = attempt.history.played().is_empty();
        let mut session = Session::showing(attempt, visit);
        if is_untouched {
            session.take_up(
                |record| Origin::read(record, &usual).as_ref() == Ok(&origin),
                |earlier| earlier.exercise().verdict() != Verdict::Met,
            );
        }
        let practice = Practice {
            session,
            notes: Notes::default(),
            typed: String::new(),
            progress,
            report,
            shows_card: false,
            bests: Records::open(Table::HanoiBest, &visit.device),
            today: visit.today,
            page: 0,
            was_nudged: false,
            waiting: None,
            random: Random::new(visit.seed),
        };
        Opened {
            value: practice,
            problem: bad_lesson.or(problem),
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Do(act) => self.act(act),
            Action::Serve(Serving::Pour(pour)) => self.act(Act::Pour(pour)),
            Action::Serve(Serving::Name(bottle)) => self.act(Act::Name(bottle)),
            Action::Handle(Handling::Attempt(step)) => self.act(Act::Disk(step)),
            Action::Handle(handling) => self.notes.tell(Note::Handled(handling)),
            Action::Serve(serving) => self.notes.tell(Note::Served(serving)),
            Action::Type(typed) => self.typed = typed,
            // What is no number is out of range, and is told so.
            Action::Check => self.act(Act::Number(
                typed_number::parse_within(&self.typed, &(0..=u32::MAX)).unwrap_or(0),
            )),
            Action::Hint => self.give_hint(),
            Action::Run(command) => self.run(command),
            Action::TurnPage if self.has_next_page() => self.page += 1,
            Action::TurnPage => {}
            Action::ShowCard(shows) => self.shows_card = shows,
            Action::Tick => self.tick(),
        }
    }

    fn save(&mut self) -> Result<(), NotSaved> {
        if let Some(report) = self.report.as_mut().filter(|_| self.session.edits() > 0) {
            report.save()?;
        }
        self.session.save()
    }

    fn snapshot(&self) -> Snapshot {
        let mut snapshot = self.session.snapshot();
        if let Some(report) = &self.report {
            snapshot.params = report.added_to(snapshot.params);
        }
        Snapshot {
            is_finished: self.verdict() == Verdict::Met,
            ..snapshot
        }
    }
}

/// What the screen shows.
impl Practice {
    pub fn origin(&self) -> Origin {
        self.session.game().origin.clone()
    }

    /// For the link to another exercise of this screen.
    pub fn way_to(&self, origin: &Origin) -> Params {
        self.report
            .iter()
            .fold(origin.write(), |params, report| report.added_to(params))
    }

    pub fn exercise(&self) -> &Exercise {
        self.session.game().exercise()
    }

    pub fn verdict(&self) -> Verdict {
        self.exercise().verdict()
    }

    pub fn aid(&self) -> Aid {
        Aid::of(self.session.game().history.was_helped())
    }

    pub fn tries(&self) -> usize {
        let played = self.session.game().history.played();
        1 + played.iter().filter(|&&act| act == Act::Again).count()
    }

    /// Undo stays within the exercise, and Restart is another try.
    pub fn allowed(&self) -> Allowed {
        let in_session = self.session.allowed();
        Allowed {
            undo: in_session.undo_in_game || self.page > 0,
            restart: self.exercise().play(Act::Again).as_ref() != Ok(self.exercise()),
            bring_back: false,
            ..in_session
        }
    }

    /// Milliseconds until [`Action::Tick`] is due.
    pub fn delay(&self) -> Option<u32> {
        let thinking = self.exercise().awaits_computer().then_some(THINKING_MS);
        thinking.or(self.waiting.map(|_| MS_A_DAY))
    }

    pub fn has_next_page(&self) -> bool {
        self.verdict() == Verdict::Met && self.page < self.exercise().pages()
    }

    pub fn may_ask_for_hint(&self) -> bool {
        self.verdict() == Verdict::Open && self.delay().is_none()
    }

    /// What the board points at.
    pub fn hinted_act(&self) -> Option<Act> {
        match self.notes.latest? {
            Note::Hint(Hint::Act(act)) => Some(act),
            _ => None,
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// The day, and who has fallen by then. `None` until the tasters have drunk.
    pub fn day_and_falls(&self) -> Option<(u32, Falls)> {
        let Exercise::Tasting(tasting) = self.exercise() else {
            return None;
        };
        let day = self.waiting.unwrap_or(tasting.plan.last_day());
        Some((day, tasting.falls()?.until(day)))
    }
}

/// What the actions do.
impl Practice {
    fn act(&mut self, act: Act) {
        if !act.starts_over() && self.exercise().awaits_computer() {
            return self.notes.tell(Note::NotYourTurn);
        }
        // A tap during the wait ends it, and names no bottle unseen.
        if self.waiting.take().is_some() && !act.starts_over() {
            return self.notes.tell(Note::Did(Act::Drink));
        }
        if let Err(why) = self.session.play(|attempt| attempt.history.play(act)) {
            return self.notes.tell(Note::Refused(act, why));
        }
        self.waiting = (act == Act::Drink).then_some(0);
        self.page = 0;
        // Each position of the cards has a nudge of its own. The other boards have one in all.
        self.was_nudged &= self.exercise().duel().is_none() && act != Act::Drink;
        if act == Act::Again {
            self.typed.clear();
        }
        self.announce(act);
    }

    fn announce(&mut self, act: Act) {
        self.notes.tell(Note::Did(act));
        if self.verdict() != Verdict::Met {
            return;
        }
        let (origin, aid) = (self.origin(), self.aid());
        self.progress.record(&origin, aid);
        if let Some((report, seat)) = self.report.as_mut().zip(origin.seat()) {
            report.record(seat.number, aid);
        }
        if let Exercise::Tower(tower) = self.session.game().exercise()
            && let Some(disks) = tower.whole_tower_moved()
            && self.aid() == Aid::Alone
        {
            self.bests.offer(disks, tower.moves_made);
        }
    }

    fn give_hint(&mut self) {
        if !self.may_ask_for_hint() {
            return;
        }
        let hint = match self.exercise().best_act() {
            None => Hint::GoBack,
            Some(act) if self.was_nudged => Hint::Act(act),
            Some(_) => Hint::Nudge,
        };
        self.was_nudged |= hint == Hint::Nudge;
        self.session.note_help();
        self.notes.tell(Note::Hint(hint));
    }

    fn run(&mut self, command: Command) {
        let allowed = self.allowed();
        let change = match command {
            Command::Restart if allowed.restart => return self.act(Act::Again),
            Command::Undo if self.page > 0 => return self.page -= 1,
            Command::Undo if allowed.undo => self.session.run(command),
            Command::Redo => self.session.run(command),
            _ => None,
        };
        if let Some(change) = change {
            self.waiting = None;
            self.page = 0;
            self.notes.tell(Note::Changed(change));
        }
    }

    fn tick(&mut self) {
        let exercise = self.session.game().exercise();
        if let Exercise::Tasting(tasting) = exercise {
            self.waiting = self
                .waiting
                .map(|day| day + 1)
                .filter(|&day| day < tasting.plan.last_day());
        } else if let Some(card) = exercise.computer_card(&mut self.random) {
            self.session
                .let_computer(|attempt| attempt.history.play(Act::Card(card)))
                .ok();
            // Against a proof the computer takes the last card. In a link that was only opened, that
            // is no success of the player's.
            if self.session.edits() > 0 {
                self.announce(Act::Card(card));
            } else {
                self.notes.tell(Note::Did(Act::Card(card)));
            }
        }
    }
}
