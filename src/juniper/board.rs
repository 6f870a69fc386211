//! The cards. The board reports attempts and knows no rules.

use gloo::utils::document;
use knobel_puzzles::juniper::{Card, Game, Player};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::AttrValue;

use crate::browser::page;
use crate::text::{Language, Text};
use crate::view::{Attribute, Effect, On, View, after_draw, patched, tag};
use crate::widgets::grid;

const ROW: usize = 10;
/// Up to here a phone uses rows of five.
const SMALL_BOARD: usize = 30;
/// Beyond this the board scrolls.
pub const FULL_BOARD: usize = 100;
/// Primes with this many cards or more share a colour.
pub const LAST_PRIME_GROUP: usize = 6;

/// The message that a tap on a card sends.
#[derive(Clone, Copy)]
pub struct Tapped(pub Card);

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Legal,
    Illegal,
    /// By a player, or into the co-operative chain.
    Taken(Option<Player>),
    Last(Option<Player>),
}

/// What the solver has to say about a card.
#[derive(Clone, Copy, PartialEq)]
pub enum Badge {
    Hint,
    Wins,
    Loses,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Face {
    card: Card,
    pub state: State,
    /// Whether it shows that it is legal.
    is_marked: bool,

    pub badge: Option<Badge>,
    pub partner: Option<Card>,
    /// For a prime: how many of its multiples are on the table.
    pub multiples: Option<usize>,
}

pub struct Board(Vec<Face>);

/// The attributes of a card that play changes.
const LOOKS: [&str; 7] = [
    "data-state",
    "class",
    "data-badge",
    "data-player",
    "data-partner",
    "data-group",
    "aria-label",
];

impl Board {
    pub fn new(cards: u32, is_legal: &dyn Fn(Card) -> bool, marks: bool) -> Board {
        let face = |card| {
            let state = if is_legal(card) {
                State::Legal
            } else {
                State::Illegal
            };
            Face {
                card,
                state,
                is_marked: marks && state == State::Legal,
                badge: None,
                partner: None,
                multiples: None,
            }
        };
        Board(Card::up_to(cards).map(face).collect())
    }

    pub fn of(game: &Game, marks: bool) -> Board {
        let mut board = Board::new(game.setup().cards, &|card| game.is_legal(card), marks);
        for (index, &card) in game.chain().iter().enumerate() {
            let state = if Some(card) == game.last() {
                State::Last
            } else {
                State::Taken
            };
            board.face(card).state = state(Some(Player::after(index)));
        }
        board
    }

    pub fn face(&mut self, card: Card) -> &mut Face {
        &mut self.0[card.number() as usize - 1]
    }

    pub fn view(self, language: Language) -> View {
        let count = self.0.len();
        let cards = tag!("div.cards")
            .class_if(count <= SMALL_BOARD, "small")
            .class_if(count > FULL_BOARD, "long scrolls")
            .named("group", language.text().juniper.cards)
            .on_some(On::onclick, |event| {
                Card::new(page::number_at(event, "data-card")?).map(Tapped)
            })
            .with(patched((self, language), rows, patch));
        // Its key is the number of cards.
        grid(cards, "data-card", count as u32)
    }
}

fn rows((board, language): &(Board, Language)) -> View {
    let card = |face: &Face| {
        let button = tag!("button", face.card.number())
            .attr("data-card", face.card.number())
            .attr("tabindex", if face.card == Card::ONE { "0" } else { "-1" });
        let looks = LOOKS.into_iter().zip(face.looks(language.text()));
        looks.fold(button, |button, (name, value)| button.attr(name, value))
    };
    View::default().all(
        board
            .0
            .chunks(ROW)
            .map(|row| tag!("div").all(row.iter().map(card))),
    )
}

/// One move can change 500 cards, and comparing their virtual DOM would take an old tablet a tenth of a second.
fn patch((old, old_language): &(Board, Language), (new, language): &(Board, Language)) -> bool {
    let Ok(buttons) = document().query_selector_all("[data-card]") else {
        return false;
    };
    for (place, (was, is)) in (0..).zip(old.0.iter().zip(&new.0)) {
        let is_same = was == is && old_language == language;
        let Some(button) = (!is_same).then(|| buttons.get(place)).flatten() else {
            continue;
        };
        let button: Element = button.unchecked_into();
        let (was, is) = (was.looks(old_language.text()), is.looks(language.text()));
        for (index, name) in LOOKS
            .into_iter()
            .enumerate()
            .filter(|&(index, _)| was[index] != is[index])
        {
            match &is[index] {
                Some(value) => button.set_attribute(name, value),
                None => button.remove_attribute(name),
            }
            .ok();
        }
    }
    true
}

pub fn show(effect: Effect, card: Card) {
    after_draw(effect, &format!("[data-card=\"{card}\"]"));
}

impl Face {
    /// The values of [`LOOKS`].
    fn looks(&self, text: &Text) -> [Option<AttrValue>; LOOKS.len()] {
        let (hook, player) = match self.state {
            State::Legal => ("legal", None),
            State::Illegal => ("illegal", None),
            State::Taken(player) => ("taken", player),
            State::Last(player) => ("last", player),
        };
        [
            hook.into_value(),
            self.is_marked.then_some("marked").into_value(),
            self.badge
                .map(|badge| ["hint", "wins", "loses"][badge as usize])
                .into_value(),
            player.map(Player::number).into_value(),
            self.partner.map(Card::number).into_value(),
            self.multiples
                .map(|multiples| multiples.min(LAST_PRIME_GROUP) as u32)
                .into_value(),
            self.label(text).into_value(),
        ]
    }

    /// `None` where the number says it all.
    fn label(&self, text: &Text) -> Option<String> {
        let words = &text.juniper;
        let say = match (self.badge, self.state) {
            (Some(Badge::Hint), _) => Some(words.card_is_hinted),
            (Some(Badge::Wins), _) => Some(words.card_wins),
            (Some(Badge::Loses), _) => Some(text.coach.card_loses),
            (None, State::Legal | State::Illegal) => self.is_marked.then_some(words.card_is_legal),
            (None, State::Taken(Some(_))) => Some(words.card_is_taken),
            (None, State::Last(Some(_))) => Some(words.card_is_last),
            (None, State::Taken(None)) => Some(text.chain.card_in_chain),
            (None, State::Last(None)) => Some(text.chain.card_at_end),
        };
        let mut label = say.map(|say| say(self.card));
        if let Some(partner) = self.partner {
            label = Some((text.coach.card_has_partner)(
                &label.unwrap_or(self.card.to_string()),
                partner,
            ));
        }
        if let Some(multiples) = self.multiples {
            label = Some((text.coach.card_is_prime)(
                &label.unwrap_or(self.card.to_string()),
                multiples,
            ));
        }
        label
    }
}
