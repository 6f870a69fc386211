//! Who wins a fresh game under the even opening rule: for one large board, or for every board in
//! turn.

use knobel_matching::Matching;

use super::{Card, Player};
use crate::Work;

/// About a millisecond.
const CARDS_PER_STEP: u32 = 2000;

/// All winning openings of one board.
pub struct Openings(Matching);

impl Openings {
    pub fn new(cards: u32) -> Self {
        let mut free = vec![true; cards as usize + 1];
        free[0] = false;
        Self(Matching::empty(&free))
    }

    pub fn solved(cards: u32) -> Self {
        let mut openings = Self::new(cards);
        openings.finish();
        openings
    }

    pub fn percent_done(&self) -> u32 {
        self.0.percent_done()
    }

    /// The size of a maximum matching, once the work is done.
    pub fn pairs(&self) -> u32 {
        self.0.pairs()
    }

    /// Ascending, and complete once the work is done.
    pub fn winning(&self) -> impl Iterator<Item = Card> {
        even_cards(self.0.cards())
            .filter(|&card| self.0.is_spare(card))
            .map(Card)
    }

    pub fn winner(&self) -> Player {
        if self.winning().next().is_some() {
            Player::First
        } else {
            Player::Second
        }
    }
}

impl Work for Openings {
    fn step(&mut self) {
        self.0.work(CARDS_PER_STEP);
    }

    fn is_done(&self) -> bool {
        self.0.is_done()
    }
}

fn even_cards(cards: u32) -> impl DoubleEndedIterator<Item = u32> {
    (1..cards / 2 + 1).map(|half| half * 2)
}

/// The winner for 1 card, 2 cards and so on. One matching is carried from each board to the next.
pub struct WinnerMap {
    matching: Matching,
    limit: u32,
    secondary: Vec<u32>,
    /// The root whose search last found a winning opening. It mostly does so on the next board too.
    lucky_root: u32,
}

impl WinnerMap {
    pub fn up_to(limit: u32) -> Self {
        Self {
            matching: Matching::empty(&[false]),
            limit,
            secondary: Vec::new(),
            lucky_root: 1,
        }
    }

    /// Sets where the work ends. It goes on from the board that it has reached.
    pub fn aim_at(&mut self, limit: u32) {
        self.limit = limit;
    }

    pub fn reached(&self) -> u32 {
        self.matching.cards()
    }

    /// The boards reached so far that the second player wins, ascending.
    pub fn secondary(&self) -> &[u32] {
        &self.secondary
    }

    /// One winning opening is proof enough, so the search goes on only until one shows.
    fn has_winning_opening(&mut self) -> bool {
        let mut roots = std::iter::once(self.lucky_root).chain((1..=self.reached()).rev());
        while !self.matching.has_even_spare() {
            let Some(root) = roots.next() else {
                return false;
            };
            self.matching.search_from(root);
            self.lucky_root = root;
        }
        true
    }
}

impl Work for WinnerMap {
    fn step(&mut self) {
        if self.is_done() {
            return;
        }
        self.matching.add_card();
        if !self.has_winning_opening() {
            self.secondary.push(self.reached());
        }
    }

    fn is_done(&self) -> bool {
        self.reached() >= self.limit
    }
}
