//! `#/poison/design`: a plan of one's own, for a few bottles.

mod grid;
mod view;

use std::ops::RangeInclusive;

use knobel_puzzles::History;
use knobel_puzzles::poison::{Bottle, Design, Sip};

use super::Story;
use crate::link::{Linked, Options, Params, Route};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::session::{Change, Command, Playable, Session};
use crate::text::Text;
use crate::view::{Effect, Message, after_draw};
use crate::widgets::{Field, Notes};

pub const BOTTLES: RangeInclusive<u32> = 2..=16;
pub const TASTERS: RangeInclusive<u32> = 1..=5;

#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    pub history: History<Design>,
    pub story: Story,
}

impl Playable for Blueprint {
    type Rules = Design;

    fn history(&self) -> &History<Design> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Design> {
        &mut self.history
    }

    fn write_record(&self) -> Params {
        self.write_taps()
    }

    fn read_record(params: &Params) -> Option<Self> {
        Self::read_taps(params)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Note {
    Toggled(Sip),
    Clash(Bottle, Bottle),
    Works,
    Hint,
    Changed(Change),
}

#[derive(Clone)]
enum Action {
    Toggle(Sip),
    Test,
    Hint,
    Explain,
    Resize(u32, u32),
}

struct Workshop {
    session: Session<Blueprint>,
    notes: Notes<Note>,
    /// The counting argument is offered once a hopeless plan has been tried.
    has_failed: bool,
    shows_counting: bool,
}

pub fn open(params: &Params, options: Options) -> Opened {
    let (mut session, problem) = Session::<Blueprint>::resume(params, options);
    session.game.story.take_over(params);
    (
        Box::new(Workshop {
            session,
            notes: Notes::default(),
            has_failed: false,
            shows_counting: false,
        }),
        problem,
    )
}

pub fn settings(text: &Text) -> Vec<Field> {
    vec![
        Field::Number {
            key: "bottles",
            label: text.poison.bottles,
            range: BOTTLES,
            default: 8,
            usual: &[],
        },
        Field::Number {
            key: "tasters",
            label: text.poison.tasters,
            range: TASTERS,
            default: 3,
            usual: &[],
        },
        Story::field(text),
    ]
}

impl Workshop {
    fn design(&self) -> &Design {
        self.session.game.history.position()
    }

    fn apply(&mut self, action: Action) -> Option<Note> {
        match action {
            Action::Toggle(sip) => self
                .session
                .game
                .history
                .play(sip)
                .ok()
                .map(|()| Note::Toggled(sip)),
            Action::Test => {
                let clash = self.design().clash();
                self.has_failed |= clash.is_some();
                Some(clash.map_or(Note::Works, |(one, other)| Note::Clash(one, other)))
            }
            Action::Hint => {
                self.has_failed |= self.design().unused_outcome().is_none();
                Some(Note::Hint)
            }
            Action::Explain => {
                self.shows_counting = true;
                after_draw(Effect::Reveal, ".outcomes");
                None
            }
            Action::Resize(bottles, tasters)
                if (bottles, tasters) == *self.session.game.history.setup() =>
            {
                None
            }
            Action::Resize(bottles, tasters) => {
                self.session.replace(Blueprint {
                    history: History::new((bottles, tasters)),
                    ..self.session.game
                });
                (self.has_failed, self.shows_counting) = (false, false);
                Some(Note::Changed(Change::Restarted))
            }
        }
    }

    fn act(&mut self, action: Action) {
        let note = self.apply(action);
        self.notes.tell(note);
    }
}

impl Screen for Workshop {
    fn view(&self, shell: &Shell) -> Page {
        Page {
            help: self.session.game.story.help(shell.text()),
            main: view::view(self, shell),
        }
    }

    fn receive(&mut self, message: Message) {
        message.open().map(|action| self.act(action)).ok();
    }

    fn command(&mut self, command: Command) {
        self.notes
            .tell(self.session.run(command).map(Note::Changed));
    }

    fn configure(&mut self, settings: Params) {
        let Ok(Blueprint { history, story }) = Blueprint::read(&settings.without(&["sips"])) else {
            return;
        };
        self.session.game.story = story;
        self.act(Action::Resize(history.setup().0, history.setup().1));
    }

    fn state(&self) -> State {
        self.session.state(self.design().confused() == 0)
    }

    fn carried_to(&self, _: Route) -> Params {
        self.session.game.story.carried()
    }
}
