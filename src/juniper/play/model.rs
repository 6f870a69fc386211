//! What the play screen knows, and what each action does to it.

use knobel_puzzles::juniper::{
    Advice, Card, Illegal, LADDER, Level, Nudge, Review, advice, nudge, winning_moves,
};
use knobel_puzzles::{History, Random};

use super::reason::Reason;
use crate::browser::fresh_seed;
use crate::juniper::Match;
use crate::juniper::board::show;
use crate::link::Options;
use crate::records::{self, Records};
use crate::session::{Change, Command, Session};
use crate::view::{Effect, after_draw};
use crate::widgets::Notes;

#[derive(Clone, Copy, PartialEq)]
pub enum Note {
    Moved,
    Refused(Illegal),
    NotYourTurn,
    Nudged(Nudge),
    Advised(Advice),
    Explained(Advice),
    Retrying,
    Changed(Change),
}

/// How far the hint for this position has been asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Hint {
    Unasked,
    Nudge,
    Card(Advice),
    Reason(Advice),
}

#[derive(Clone)]
pub enum Action {
    Take(Card),
    ComputerMoves,
    Hint,
    Run(Command),
    Start(Match),
    NewGame,
    Retry,
    Climb(usize),
    ShowLadder(bool),
    ToggleAnalysis,
    TogglePrimes,
}

pub struct Play {
    pub session: Session<Match>,
    pub notes: Notes<Note>,
    pub hint: Hint,
    pub reason: Option<Reason>,
    pub review: Option<Review>,
    /// The winning cards, while the analysis is on.
    pub analysis: Option<Vec<Card>>,
    pub shows_primes: bool,
    pub shows_ladder: bool,
    /// Has an entry for each rung that was won.
    pub ladder: Records,
    options: Options,
    random: Random,
}

impl Play {
    pub fn new(session: Session<Match>, options: Options) -> Self {
        let mut play = Self {
            session,
            notes: Notes::default(),
            hint: Hint::Unasked,
            reason: None,
            review: None,
            analysis: options.reveals().then(Vec::new),
            shows_primes: false,
            shows_ladder: false,
            ladder: Records::open(records::LADDER),
            options,
            random: Random::new(fresh_seed()),
        };
        play.follow_position();
        play
    }

    pub fn act(&mut self, action: Action) {
        let note = self.apply(action);
        if matches!(note, Some(Note::Moved | Note::Retrying | Note::Changed(_))) {
            self.follow_position();
        }
        self.notes.tell(note);
    }

    fn apply(&mut self, action: Action) -> Option<Note> {
        let current = &self.session.game;
        match action {
            Action::Take(_) if current.awaits_computer() => return Some(Note::NotYourTurn),
            Action::Take(card) => return Some(self.take(card)),
            Action::ComputerMoves => {
                let level = current.opponent.filter(|_| current.awaits_computer())?;
                return level
                    .choose(current.game(), &mut self.random)
                    .map(|card| self.take(card));
            }
            Action::Hint => return self.next_hint(),
            Action::Run(command) => return self.session.run(command).map(Note::Changed),
            Action::Start(next) => {
                self.session.replace(next);
                self.shows_ladder = false;
                return Some(Note::Changed(Change::Restarted));
            }
            Action::NewGame => {
                return self.apply(Action::Start(Match {
                    history: History::new(*current.history.setup()),
                    ..*current
                }));
            }
            Action::Retry => {
                let moves = self.review.as_ref()?.turning_point.as_ref()?.before.chain();
                // A locked or embedded activity stays as it was set, and only goes back.
                if !self.options.may_leave() {
                    self.session.game.history.seek(moves.len());
                    return Some(Note::Retrying);
                }
                let history = History::replay(*current.history.setup(), moves)
                    .ok()?
                    .pin(moves.len());
                self.session.set_aside_for(
                    current.taking_over(history, current.opponent.unwrap_or(Level::Perfect)),
                );
                return Some(Note::Retrying);
            }
            Action::Climb(rung) => {
                return self.apply(Action::Start(
                    current.taking_over(LADDER.get(rung)?.history(), Level::Perfect),
                ));
            }
            Action::ShowLadder(shows) => self.shows_ladder = shows,
            Action::ToggleAnalysis => {
                self.analysis = self
                    .analysis
                    .is_none()
                    .then(|| winning_moves(current.game()))
            }
            Action::TogglePrimes => {
                self.shows_primes = !self.shows_primes;
                after_draw(Effect::Reveal, ".prime-groups");
            }
        }
        None
    }

    fn take(&mut self, card: Card) -> Note {
        let current = &mut self.session.game;
        if let Err(why) = current.history.play(card) {
            show(Effect::Shake, card);
            return Note::Refused(why);
        }
        if let Some(rung) = current.rung().filter(|_| current.is_won_by_person()) {
            self.ladder.offer(rung as u32 + 1, 1, u32::gt);
        }
        Note::Moved
    }

    fn next_hint(&mut self) -> Option<Note> {
        let game = self.session.game.game();
        let (hint, note) = match self.hint {
            Hint::Unasked => (Hint::Nudge, Note::Nudged(nudge(game)?)),
            Hint::Nudge => {
                // While the pairs are on show, the hint must not contradict them.
                let partner = self
                    .reason
                    .as_ref()
                    .and_then(|reason| reason.next_card(game));
                let advice = partner.map(Advice::Wins).or_else(|| advice(game))?;
                show(Effect::Reveal, advice.card());
                (Hint::Card(advice), Note::Advised(advice))
            }
            Hint::Card(advice) | Hint::Reason(advice) => {
                if self
                    .reason
                    .as_ref()
                    .and_then(|reason| reason.next_card(game))
                    .is_none()
                {
                    self.reason = Reason::behind(game, advice);
                }
                after_draw(Effect::Reveal, ".reason h3");
                (Hint::Reason(advice), Note::Explained(advice))
            }
        };
        self.hint = hint;
        Some(note)
    }

    fn follow_position(&mut self) {
        let game = self.session.game.game();
        self.hint = Hint::Unasked;
        self.reason.take_if(|reason| !reason.holds_in(game));
        self.review = Review::of(game).filter(|_| self.options.hints && game.last().is_some());
        if let Some(winning) = &mut self.analysis {
            *winning = winning_moves(game);
        }
        game.last().inspect(|&card| show(Effect::Reveal, card));
        after_draw(Effect::Reveal, ".trail li:last-child");
        if self.review.is_some() {
            after_draw(Effect::Reveal, ".extras h3");
        }
    }
}
