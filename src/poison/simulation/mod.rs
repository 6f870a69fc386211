//! `#/poison`: the four plans, day by day and side by side.

mod backwards;
mod calendar;
mod compare;
mod feasts;
mod lead;
mod model;
mod stage;
mod view;

pub use model::Tool;

use knobel_puzzles::poison::{Cellar, Method, Plan};

use super::cellar::{self, Chosen};
use super::tasters::Tapped;
use super::{BOTTLES, DEADLINES, DELAYS, Feast, Story, TASTERS};
use crate::app::Request;
use crate::link::poison::{METHODS, read_plan};
use crate::link::{Choices, Linked, Options, Params, Route};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::session::{Command, Problem, Session};
use crate::text::Text;
use crate::view::{Message, dispatch};
use crate::widgets::Field;
use model::{Action, Simulation};

const TOOLS: &Choices<Tool> = &[
    ("days", Tool::DayByDay),
    ("compare", Tool::Compare),
    ("feasts", Tool::ManyFeasts),
    ("backwards", Tool::Backwards),
];
const MS_BETWEEN_FEASTS: u32 = 40;

pub fn open(params: &Params, options: Options) -> Opened {
    let (mut session, problem) = Session::<Feast>::resume(params, options);
    session.game.story.take_over(params);
    let tool = params.choice("view", TOOLS);
    let mut simulation = Simulation::new(session);
    simulation.tool = tool
        .clone()
        .ok()
        .flatten()
        .filter(|_| options.hints)
        .unwrap_or(Tool::DayByDay);
    (
        Box::new(simulation),
        problem.or(tool.err().map(Problem::Option)),
    )
}

pub fn settings(text: &Text, draft: &Params) -> Vec<Field> {
    let (words, classic) = (&text.poison, Cellar::CLASSIC);
    let number = |key, label, range, default| Field::Number {
        key,
        label,
        range,
        default,
        usual: &[],
    };
    let shortfall = |(cellar, method)| {
        lead::shortfall(
            text,
            cellar,
            Plan::new(method, cellar).as_ref().map_err(|&why| why),
        )
    };
    vec![
        number("bottles", words.bottles, BOTTLES, classic.bottles),
        number("tasters", words.tasters, TASTERS, classic.tasters),
        number("delay", words.delay, DELAYS, classic.delay),
        number("deadline", words.deadline, DEADLINES, classic.deadline),
        Field::choice(
            "plan",
            text.plans.plan,
            METHODS,
            Method::Binary,
            text.plans.name,
        ),
        Field::Warning(read_plan(draft).ok().and_then(shortfall)),
        Story::field(text),
    ]
}

impl Screen for Simulation {
    fn view(&self, shell: &Shell) -> Page {
        Page {
            help: self.session.game.story.help(shell.text()),
            main: view::view(self, shell),
        }
    }

    fn receive(&mut self, message: Message) {
        let action = message
            .open()
            .map(|Chosen(bottle)| Action::TypeBottle(bottle.to_string()));
        let action = action.or_else(|message| {
            message
                .open()
                .map(|Tapped(taster)| Action::TapTaster(taster))
        });
        if let Ok(action) = action.or_else(Message::open) {
            self.act(action);
        }
    }

    fn command(&mut self, command: Command) {
        self.act(Action::Run(command));
    }

    fn configure(&mut self, settings: Params) {
        let settings = settings.without(&["day", "named"]);
        // A picked bottle that is no longer there is hidden instead.
        if let Ok(next) =
            Feast::read(&settings).or_else(|_| Feast::read(&settings.without(&["poisoned"])))
        {
            self.act(Action::Switch(next));
        }
    }

    fn state(&self) -> State {
        let mut state = self
            .session
            .state(self.session.game.trial().found().is_some());
        state
            .params
            .set_choice("view", TOOLS, self.tool, Tool::DayByDay);
        state
    }

    fn carried_to(&self, _: Route) -> Params {
        self.session.game.story.carried()
    }

    fn pace(&self) -> Option<u32> {
        self.feasts.is_running().then_some(MS_BETWEEN_FEASTS)
    }

    fn tick(&mut self) {
        self.feasts.hold_some(self.session.game.setup());
    }

    fn drawn(&mut self) {
        if let Some(room) = cellar::measure().filter(|&room| room != self.room) {
            self.room = room;
            dispatch(Request::Redraw);
        }
    }
}
