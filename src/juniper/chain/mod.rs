//! `#/juniper/chain`: the co-operative form.

mod model;
mod view;

pub use model::ChainGame;

use super::board::Tapped;
use crate::link::{Linked, Options, Params};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::session::{Command, Session};
use crate::view::Message;
use model::{Action, Builder};

pub fn open(params: &Params, options: Options) -> Opened {
    let (session, problem) = Session::resume(params, options);
    (Box::new(Builder::new(session)), problem)
}

impl Screen for Builder {
    fn view(&self, shell: &Shell) -> Page {
        Page {
            help: shell.text().chain.help.iter().collect(),
            main: view::view(self, shell),
        }
    }

    fn receive(&mut self, message: Message) {
        if let Ok(action) = message
            .open()
            .map(|Tapped(card)| Action::Tap(card))
            .or_else(Message::open)
        {
            self.act(action);
        }
    }

    fn command(&mut self, command: Command) {
        self.act(Action::Run(command));
    }

    fn configure(&mut self, settings: Params) {
        let next = ChainGame::read(&settings.without(&["moves"]));
        if let Some(next) = next
            .ok()
            .filter(|next| next.board() != self.session.game.board())
        {
            self.act(Action::Start(next));
        }
    }

    fn state(&self) -> State {
        self.session.state(self.session.game.is_longest())
    }

    fn pace(&self) -> Option<u32> {
        self.is_searching().then_some(0)
    }

    fn tick(&mut self) {
        self.search_on();
    }
}
