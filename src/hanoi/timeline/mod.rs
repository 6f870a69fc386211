//! `#/hanoi/timeline`: the position after any move of any tower.

mod legend;
mod view;

pub use legend::Span;

use knobel_puzzles::hanoi::total_moves;

use super::TALL_TOWERS;
use crate::link::{LinkError, Options, Params, excerpt};
use crate::routes::Opened;
use crate::screen::{Page, Screen, Shell, State};
use crate::session::Problem;
use crate::typed_number;
use crate::view::Message;

#[derive(Clone)]
enum Action {
    TypeDisks(String),
    TypeMove(String),
    GoTo(u128),
    Scrub(u32),
    SetSpeed(u32),
}

struct Timeline {
    disks: u32,
    at: u128,
    typed_disks: String,
    typed_move: String,
    moves_a_second: u32,
}

pub fn open(params: &Params, _: Options) -> Opened {
    let disks = params.number("disks", TALL_TOWERS);
    let (count, written) = (
        disks.clone().ok().flatten().unwrap_or(5),
        params.get("at").unwrap_or("0"),
    );
    let most = total_moves(count);
    let at = typed_number::parse_power(written).filter(|&at| at <= most);
    let error = at.is_none().then(|| LinkError::NotInRange {
        key: "at",
        value: excerpt(written),
        least: 0,
        most,
    });
    let at = at.unwrap_or(0);
    let timeline = Timeline {
        disks: count,
        at,
        typed_disks: count.to_string(),
        typed_move: at.to_string(),
        moves_a_second: 1,
    };
    (Box::new(timeline), disks.err().or(error).map(Problem::Link))
}

impl Timeline {
    /// The slider has a stop for every move of a small tower.
    fn stops(&self) -> u128 {
        total_moves(self.disks).min(1023)
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::TypeDisks(typed) => {
                self.disks = typed_number::parse_within(&typed, &TALL_TOWERS).unwrap_or(self.disks);
                self.typed_disks = typed;
            }
            Action::TypeMove(typed) => self.typed_move = typed,
            Action::GoTo(at) => self.typed_move = at.to_string(),
            Action::Scrub(stop) => {
                self.typed_move = (total_moves(self.disks) * u128::from(stop))
                    .div_ceil(self.stops())
                    .to_string()
            }
            Action::SetSpeed(speed) => self.moves_a_second = speed,
        }
        // What was typed survives a smaller tower on the way to a taller one.
        self.at = typed_number::parse_power(&self.typed_move)
            .unwrap_or(self.at)
            .min(total_moves(self.disks));
    }
}

impl Screen for Timeline {
    fn view(&self, shell: &Shell) -> Page {
        Page {
            help: shell.text().hanoi.help.iter().take(3).collect(),
            main: view::view(self, shell),
        }
    }

    fn receive(&mut self, message: Message) {
        message.open().map(|action| self.act(action)).ok();
    }

    fn state(&self) -> State {
        let mut params = Params::default().with("disks", self.disks);
        params.set_unless("at", self.at, 0);
        params.into()
    }
}
