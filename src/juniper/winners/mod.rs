//! `#/juniper/winners`: who wins with how many cards.

mod board_size;
mod map;
mod questions;

use std::ops::RangeInclusive;

use knobel_puzzles::Work;
use knobel_puzzles::juniper::{Card, Openings, WinnerMap};

use crate::browser::work::work_a_slice;
use crate::link::{Options, Params};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::session::Problem;
use crate::typed_number;
use crate::view::{Message, lazy, tag};
use crate::widgets::prose;

const CARDS: RangeInclusive<u32> = 1..=1_000_000;
const NEAR_MAP: u32 = 200;
const FAR_MAP: u32 = 10_000;

#[derive(Clone)]
enum Action {
    Type(String),
    Choose(u32),
    TurnTo(usize),
    Cancel,
    ExtendMap,
    StopMap,
}

enum Answer {
    Working(Box<Openings>),
    Stopped,
    /// The winning openings.
    Known(Vec<Card>),
}

struct Winners {
    typed: String,
    cards: u32,
    answer: Answer,
    page: usize,
    map: WinnerMap,
    /// A slice of work that did not move the progress bar.
    is_idle: bool,
}

pub fn open(params: &Params, _: Options) -> Opened {
    let cards = params.number("cards", CARDS);
    let mut winners = Winners {
        typed: String::new(),
        cards: 0,
        answer: Answer::Stopped,
        page: 0,
        map: WinnerMap::up_to(NEAR_MAP),
        is_idle: false,
    };
    winners.map.finish();
    winners.act(Action::Choose(cards.clone().ok().flatten().unwrap_or(100)));
    (Box::new(winners), cards.err().map(Problem::Link))
}

impl Winners {
    fn act(&mut self, action: Action) {
        match action {
            Action::Type(typed) => {
                if let Some(cards) =
                    typed_number::parse_within(&typed, &CARDS).filter(|&cards| cards != self.cards)
                {
                    self.act(Action::Choose(cards));
                }
                self.typed = typed;
            }
            Action::Choose(cards) => {
                (self.typed, self.cards, self.page) = (cards.to_string(), cards, 0);
                // Frees the old work's memory first.
                self.answer = Answer::Stopped;
                self.answer = Answer::Working(Box::new(Openings::new(cards)));
                // Small boards are done before anything is drawn.
                if cards <= FAR_MAP {
                    self.tick();
                    self.is_idle = false;
                }
            }
            Action::TurnTo(page) => self.page = page,
            Action::Cancel => self.answer = Answer::Stopped,
            Action::ExtendMap => self.map.aim_at(FAR_MAP),
            Action::StopMap => self.map.aim_at(self.map.reached()),
        }
    }
}

impl Screen for Winners {
    fn view(&self, shell: &Shell) -> Page {
        let text = shell.text();
        let questions = lazy(
            (shell.language, shell.options.reveals()),
            |&(language, reveals)| questions::of_one_board(language.text(), reveals),
        );
        let main = tag!(
            "main.columns",
            tag!("div", board_size::view(self, shell), map::view(self, shell)),
            tag!(
                "div",
                prose(text.winners.why).class("panel"),
                questions::view(self, shell, questions),
                questions::exponents(text, self.cards),
            ),
        );
        Page {
            help: text.juniper.help.iter().collect(),
            main,
        }
    }

    fn receive(&mut self, message: Message) {
        message.open().map(|action| self.act(action)).ok();
    }

    fn state(&self) -> State {
        Params::default().with("cards", self.cards).into()
    }

    fn pace(&self) -> Option<u32> {
        (matches!(self.answer, Answer::Working(_)) || !self.map.is_done()).then_some(0)
    }

    fn was_idle(&mut self) -> bool {
        std::mem::take(&mut self.is_idle)
    }

    fn tick(&mut self) {
        let Answer::Working(openings) = &mut self.answer else {
            return work_a_slice(&mut self.map);
        };
        let percent = openings.percent_done();
        work_a_slice(&mut **openings);
        self.is_idle = !openings.is_done() && openings.percent_done() == percent;
        if openings.is_done() {
            self.answer = Answer::Known(openings.winning().collect());
        }
    }
}
