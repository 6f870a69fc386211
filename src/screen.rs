//! What the app asks of a screen, and what it gives one.

use crate::link::{Link, Options, Params, Route, Theme};
use crate::session::Command;
use crate::text::{Language, Section, Text};
use crate::view::{Message, View};

pub trait Screen {
    fn view(&self, shell: &Shell) -> Page;

    /// What its own views sent.
    fn receive(&mut self, _message: Message) {}

    /// Undo, redo or restart.
    fn command(&mut self, _command: Command) {}

    /// Takes its own link parameters back, as the settings have changed them.
    fn configure(&mut self, _settings: Params) {}

    fn state(&self) -> State {
        State::default()
    }

    /// What its tab to another screen of the puzzle takes along.
    fn carried_to(&self, _route: Route) -> Params {
        Params::default()
    }

    /// Milliseconds until it wants [`Self::tick`]. Other messages do not put that off.
    fn pace(&self) -> Option<u32> {
        None
    }

    fn tick(&mut self) {}

    /// Whether the last message or tick left nothing to draw or to keep. Asking resets it.
    fn was_idle(&mut self) -> bool {
        false
    }

    /// For measuring what has just been drawn.
    fn drawn(&mut self) {}
}

pub struct Page {
    /// What "?" shows.
    pub help: Vec<&'static Section>,
    pub main: View,
}

/// What outlives the screen.
#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub params: Params,
    /// What the device keeps, if anything.
    pub record: Option<String>,
    pub is_finished: bool,
}

impl From<Params> for State {
    fn from(params: Params) -> State {
        State {
            params,
            ..State::default()
        }
    }
}

pub struct Shell {
    /// As the address has them.
    pub options: Options,
    pub language: Language,
    pub theme: Theme,
    /// Where the user says that Knobel is on the web.
    pub given_address: String,
    /// The text that the last tap tried to copy, and whether that worked.
    pub copied: Option<(&'static str, bool)>,
}

impl Shell {
    pub fn text(&self) -> &'static Text {
        self.language.text()
    }

    /// The way to another screen, where its saved game resumes.
    pub fn href(&self, route: Route) -> String {
        self.href_with(route, Params::default())
    }

    pub fn href_with(&self, route: Route, params: Params) -> String {
        Link::new(route, params, self.options).fragment()
    }
}
