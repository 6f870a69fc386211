//! `#/juniper`: the game itself, and what teaches one to win it.

mod coach;
mod ladder;
mod lead;
mod model;
mod reason;
mod view;

use knobel_puzzles::History;

use super::Match;
use super::board::Tapped;
use crate::link::{Linked, Options, Params};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::session::{Command, Session};
use crate::view::Message;
use model::{Action, Play};

/// Long enough to see one's own card land before the reply does.
const THINKING_MS: u32 = 600;

pub fn open(params: &Params, options: Options) -> Opened {
    let (session, problem) = Session::resume(params, options);
    (Box::new(Play::new(session, options)), problem)
}

impl Screen for Play {
    fn view(&self, shell: &Shell) -> Page {
        Page {
            help: shell.text().juniper.help.iter().collect(),
            main: view::view(self, shell),
        }
    }

    fn receive(&mut self, message: Message) {
        if let Ok(action) = message
            .open()
            .map(|Tapped(card)| Action::Take(card))
            .or_else(Message::open)
        {
            self.act(action);
        }
    }

    fn command(&mut self, command: Command) {
        self.act(Action::Run(command));
    }

    /// Another opponent or other marks leave the game running; another board or seat starts a new one.
    fn configure(&mut self, settings: Params) {
        let Ok(next) = Match::read(&settings.without(&["moves", "from"])) else {
            return;
        };
        let current = &mut self.session.game;
        if next.history.setup() == current.history.setup() && next.you == current.you {
            (current.opponent, current.marks) = (next.opponent, next.marks);
        } else {
            self.act(Action::Start(Match {
                history: History::new(*next.history.setup()),
                ..next
            }));
        }
    }

    fn state(&self) -> State {
        self.session
            .state(self.session.game.game().winner().is_some())
    }

    fn pace(&self) -> Option<u32> {
        self.session.game.awaits_computer().then_some(THINKING_MS)
    }

    fn tick(&mut self) {
        self.act(Action::ComputerMoves);
    }
}
