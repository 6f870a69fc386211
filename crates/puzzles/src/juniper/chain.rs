//! The co-operative form: line up as many cards as possible, each a factor or a multiple of the
//! next.

use super::Card;
use crate::Puzzle;

pub const MOST_CARDS: u32 = 100;

/// OEIS A337125: the longest possible chain for 1 to 100 cards.
const PUBLISHED_BEST: [u8; MOST_CARDS as usize] = [
    1, 2, 3, 4, 4, 6, 6, 7, 8, 9, 9, 11, 11, 12, 13, 14, 14, 16, 16, 17, 18, 19, 19, 21, 21, 22,
    23, 24, 24, 26, 26, 27, 28, 28, 29, 30, 30, 30, 31, 32, 32, 34, 34, 36, 37, 37, 37, 39, 39, 41,
    42, 43, 43, 44, 45, 46, 47, 47, 47, 49, 49, 49, 50, 51, 51, 53, 53, 54, 55, 57, 57, 58, 58, 58,
    59, 60, 61, 63, 63, 64, 65, 65, 65, 66, 66, 66, 67, 69, 69, 70, 71, 72, 73, 73, 73, 74, 74, 75,
    76, 77,
];

/// For 1 to [`MOST_CARDS`] cards.
pub fn published_best(cards: u32) -> usize {
    PUBLISHED_BEST[cards as usize - 1].into()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// `place` counts the cards that come before it.
    Insert {
        card: Card,
        place: usize,
    },
    Remove(Card),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Illegal {
    NotOnTable {
        card: Card,
        cards: u32,
    },
    InChain(Card),
    NotInChain(Card),
    Unrelated {
        card: Card,
        neighbour: Card,
    },
    /// Its neighbours would meet, and they do not fit.
    HoldsTogether {
        card: Card,
        before: Card,
        after: Card,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    board: u32,
    cards: Vec<Card>,
}

impl Chain {
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The cards on either side of a place; `None` at an end.
    pub fn around(&self, place: usize) -> [Option<Card>; 2] {
        [place.checked_sub(1), Some(place)].map(|index| self.cards.get(index?).copied())
    }

    /// Where the card fits: the end first, then the start, then the gaps.
    pub fn places_for(&self, card: Card) -> impl Iterator<Item = usize> {
        let end = self.cards.len();
        std::iter::once(end)
            .chain(0..end)
            .filter(move |&place| self.check_place(card, place).is_ok())
    }

    fn check_place(&self, card: Card, place: usize) -> Result<(), Illegal> {
        if card.0 > self.board {
            return Err(Illegal::NotOnTable {
                card,
                cards: self.board,
            });
        }
        if let Some(neighbour) = self
            .around(place)
            .into_iter()
            .flatten()
            .find(|&other| other != card && !other.fits(card))
        {
            return Err(Illegal::Unrelated { card, neighbour });
        }
        if self.cards.contains(&card) {
            Err(Illegal::InChain(card))
        } else {
            Ok(())
        }
    }
}

impl Puzzle for Chain {
    /// The number of cards on the table.
    type Setup = u32;
    type Move = Edit;
    type Illegal = Illegal;

    fn start(&board: &u32) -> Self {
        Self {
            board,
            cards: Vec::new(),
        }
    }

    fn play(&self, edit: Edit) -> Result<Self, Illegal> {
        let mut next = self.clone();
        match edit {
            Edit::Insert { card, place } => {
                let place = place.min(self.cards.len());
                self.check_place(card, place)?;
                next.cards.insert(place, card);
            }
            Edit::Remove(card) => {
                let place = self
                    .cards
                    .iter()
                    .position(|&other| other == card)
                    .ok_or(Illegal::NotInChain(card))?;
                next.cards.remove(place);
                if let [Some(before), Some(after)] = next.around(place)
                    && !before.fits(after)
                {
                    return Err(Illegal::HoldsTogether {
                        card,
                        before,
                        after,
                    });
                }
            }
        }
        Ok(next)
    }
}
