//! The short proof that the first player wins on every large board. `docs/juniper-green.md` has it.

use super::Card;

/// Three primes that have only three cards each: themselves, their double and their triple.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThreePrimes {
    pub primes: [Card; 3],
    /// Nothing but 1 fits it.
    pub big_prime: Card,
}

impl ThreePrimes {
    /// Every board with this many cards or more has them. A test confirms that up to ten million,
    /// and from there Schoenfeld's bound promises it.
    pub const ALWAYS_FROM: u32 = 177;

    pub fn among(cards: u32) -> Option<ThreePrimes> {
        let mut found = Self::candidates(cards);
        Some(ThreePrimes {
            primes: [found.next()?, found.next()?, found.next()?],
            big_prime: (cards / 2 + 1..=cards)
                .map(Card)
                .find(|card| card.is_prime())?,
        })
    }

    /// The primes from 5 that lie above a quarter of the cards and at most at a third.
    pub fn candidates(cards: u32) -> impl Iterator<Item = Card> {
        ((cards / 4 + 1).max(5)..=cards / 3)
            .map(Card)
            .filter(|card| card.is_prime())
    }

    /// The double, the prime and the triple, for each of the three.
    pub fn rows(self) -> [[Card; 3]; 3] {
        self.primes
            .map(|prime| [2, 1, 3].map(|times| Card(prime.0 * times)))
    }

    /// All that a game by this plan can touch: the rows, then 2, 3, 1 and the big prime.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        let others = [Card(2), Card(3), Card::ONE, self.big_prime];
        self.rows().into_iter().flatten().chain(others)
    }

    /// Those of [`Self::cards`] that the rules allow after `chain`. While the first player keeps to
    /// the plan, the second has no others.
    pub fn legal_after(self, chain: &[Card]) -> Vec<Card> {
        let fits = |card: Card| {
            chain
                .last()
                .map_or(card.0.is_multiple_of(2), |last| last.fits(card))
        };
        self.cards()
            .filter(|&card| fits(card) && !chain.contains(&card))
            .collect()
    }

    /// The cards with which the first player keeps to the plan.
    pub fn plan_after(self, chain: &[Card]) -> Vec<Card> {
        let is_untouched = |row: &[Card; 3]| !row.iter().any(|card| chain.contains(card));
        let rows = match chain.last() {
            Some(&Card::ONE) => return vec![self.big_prime],
            // A row that was entered before has lost the card that the plan would leave it by.
            Some(&(Card(2) | Card(3))) => self.rows().into_iter().filter(is_untouched).collect(),
            _ => self.rows().to_vec(),
        };
        // 1, 2 and 3 are in no row. They would open the whole board to the other side.
        let mut cards = self.legal_after(chain);
        cards.retain(|card| rows.as_flattened().contains(card));
        cards
    }
}
