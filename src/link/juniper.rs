use knobel_puzzles::juniper::{Card, Level, Opening, Player, Setup};

use super::params::Choices;
use super::{LinkError, Linked, Params, Route, read_history, write_history};
use crate::juniper::{CARDS, Match};

pub const OPPONENTS: &Choices<Option<Level>> = &[
    ("none", None),
    ("easy", Some(Level::Easy)),
    ("clever", Some(Level::Clever)),
    ("perfect", Some(Level::Perfect)),
];
pub const SEATS: &Choices<Player> = &[("you", Player::First), ("computer", Player::Second)];
pub const OPENINGS: &Choices<Opening> = &[
    ("even", Opening::Even),
    ("even-low", Opening::EvenLow),
    ("any", Opening::Any),
];

pub(super) fn read_card(written: &str) -> Option<Card> {
    Card::new(written.parse().ok()?)
}

impl Linked for Match {
    const ROUTE: Route = Route::Juniper;
    const PARAMETERS: &[&str] = &[
        "cards", "moves", "from", "opponent", "first", "opening", "marks",
    ];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let setup = Setup {
            cards: params.number("cards", CARDS)?.unwrap_or(100),
            opening: params.choice("opening", OPENINGS)?.unwrap_or(Opening::Even),
        };
        Ok(Match {
            history: read_history(params, setup, read_card, LinkError::JuniperMove)?,
            opponent: params
                .choice("opponent", OPPONENTS)?
                .unwrap_or(Some(Level::Clever)),
            you: params.choice("first", SEATS)?.unwrap_or(Player::First),
            marks: params.switch("marks", true)?,
        })
    }

    fn write(&self) -> Params {
        let mut params = Params::default();
        params.set("cards", self.history.setup().cards);
        write_history(&mut params, &self.history);
        params.set_choice("opponent", OPPONENTS, self.opponent, Some(Level::Clever));
        params.set_choice("first", SEATS, self.you, Player::First);
        params.set_choice(
            "opening",
            OPENINGS,
            self.history.setup().opening,
            Opening::Even,
        );
        params.set_switch("marks", self.marks, true);
        params
    }
}
