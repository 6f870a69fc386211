//! `#/hanoi`: the tower to play with, and what it teaches.

mod bests;
mod board;
mod flight;
mod gesture;
mod graph;
mod hand;
mod lead;
mod model;
mod solve;
mod trick;
mod view;

pub use model::{DISKS, Lesson, Speed, Tower};

use knobel_puzzles::hanoi::Position;

use crate::link::{Options, Params};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::session::{Command, Session};
use crate::text::Text;
use crate::view::Message;
use crate::widgets::Field;
use model::{Action, Play, Solver};

pub fn open(params: &Params, options: Options) -> Opened {
    let (session, problem) = Session::resume(params, options);
    let mut play = Play::new(session);
    play.animate();
    (Box::new(play), problem)
}

pub fn settings(text: &Text) -> Vec<Field> {
    vec![Field::Number {
        key: "disks",
        label: text.hanoi.disks,
        range: DISKS,
        default: 5,
        usual: &[3, 4, 5, 6, 7],
    }]
}

impl Screen for Play {
    fn view(&self, shell: &Shell) -> Page {
        Page {
            help: shell.text().hanoi.help.iter().collect(),
            main: view::view(self, shell),
        }
    }

    fn receive(&mut self, message: Message) {
        if let Ok(action) = message.open().map(Action::Hand).or_else(Message::open) {
            self.act(action);
        }
    }

    fn command(&mut self, command: Command) {
        self.act(Action::Run(command));
    }

    fn configure(&mut self, settings: Params) {
        let disks = settings.number("disks", DISKS).ok().flatten();
        if let Some(tower) = disks
            .map(Position::tower)
            .filter(|tower| tower != self.session.game.history.setup())
        {
            self.act(Action::Start(tower));
        }
    }

    fn state(&self) -> State {
        self.session.state(self.session.game.position().is_solved())
    }

    fn pace(&self) -> Option<u32> {
        (self.solver == Solver::Running).then(|| self.speed.ms_per_move())
    }

    fn tick(&mut self) {
        self.act(Action::Tick);
    }

    fn was_idle(&mut self) -> bool {
        std::mem::take(&mut self.is_idle)
    }
}
