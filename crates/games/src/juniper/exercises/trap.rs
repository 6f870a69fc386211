//! The three-prime proof as a game, from either side.

use std::sync::LazyLock;

use knobel_puzzles::juniper::{Card, Illegal, Openings, Player, ThreePrimes, WinnerMap};
use knobel_puzzles::{Random, Work};

use crate::engine::exercise::{Act, Clue, GoalState, Refusal, Rules};
use crate::engine::view_data::{CardState, Face};

/// Every board that the second player wins. From [`ThreePrimes::ALWAYS_FROM`] there is none.
pub fn secondary_boards() -> Vec<u32> {
    static BOARDS: LazyLock<Vec<u32>> = LazyLock::new(|| {
        let mut map = WinnerMap::up_to(ThreePrimes::ALWAYS_FROM - 1);
        map.finish();
        map.secondary().to_vec()
    });
    BOARDS.clone()
}

const PAGES: u32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Trap {
    pub cards: u32,
    pub plan: ThreePrimes,
    pub person: Player,
    pub chain: Vec<Card>,
}

impl Trap {
    /// The person begins by trying to escape.
    pub fn new(cards: u32, plan: ThreePrimes) -> Trap {
        Trap {
            cards,
            plan,
            person: Player::Second,
            chain: Vec::new(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.chain.last() == Some(&self.plan.big_prime)
    }

    /// The second player's cards if the first took `card` now.
    pub fn replies_to(&self, card: Card) -> Vec<Card> {
        self.plan.legal_after(&[&self.chain[..], &[card]].concat())
    }

    /// In the order of [`ThreePrimes::cards`].
    pub fn faces(&self) -> Vec<Face> {
        let legal = self.plan.legal_after(&self.chain);
        let offered = if self.awaits_computer() {
            Vec::new()
        } else {
            self.choices()
        };
        let face = |card| {
            let place = self.chain.iter().position(|&taken| taken == card);
            let state = match place {
                Some(place) if place + 1 == self.chain.len() => CardState::Last,
                Some(_) => CardState::Taken,
                None if legal.contains(&card) => CardState::Legal,
                None => CardState::Illegal,
            };
            Face {
                is_marked: offered.contains(&card),
                player: place.map(Player::after),
                ..Face::plain(card, state)
            }
        };
        self.plan.cards().map(face).collect()
    }

    /// For the first player, those of the plan.
    pub fn choices(&self) -> Vec<Card> {
        match self.to_move() {
            Player::First => self.plan.plan_after(&self.chain),
            Player::Second => self.plan.legal_after(&self.chain),
        }
    }

    /// 1 is the last resort.
    fn sensible_cards(&self) -> Vec<Card> {
        let mut cards = self.choices();
        if cards.len() > 1 {
            cards.retain(|&card| card != Card::ONE);
        }
        cards
    }

    fn to_move(&self) -> Player {
        Player::after(self.chain.len())
    }
}

impl Rules for Trap {
    fn play(&mut self, act: Act) -> Result<(), Refusal> {
        if act == Act::Swap {
            self.person = self.person.other();
            self.try_again();
            return Ok(());
        }
        let Act::Card(card) = act else {
            return Err(Refusal::NotNow);
        };
        match self.chain.last() {
            _ if self.choices().contains(&card) => self.chain.push(card),
            _ if self.chain.contains(&card) => return Err(Refusal::Card(Illegal::Taken(card))),
            Some(&last) if !last.fits(card) => {
                return Err(Refusal::Card(Illegal::Unrelated { card, last }));
            }
            None if card.number() % 2 == 1 => return Err(Refusal::Card(Illegal::OddOpening(card))),
            _ => return Err(Refusal::OffThePlan(card)),
        }
        Ok(())
    }

    /// Whoever gives up by an early 1 has not seen that there is no escape.
    fn goal_state(&self) -> GoalState {
        match self.chain.split_last_chunk::<2>() {
            _ if !self.is_over() => GoalState::Open,
            Some((before, _)) if self.plan.legal_after(before).len() > 1 => GoalState::Missed,
            _ => GoalState::Met,
        }
    }

    fn try_again(&mut self) {
        self.chain.clear();
    }

    /// The screen always names the cards to choose from.
    fn clue(&self) -> Option<Clue> {
        None
    }

    fn best_act(&self) -> Option<Act> {
        self.sensible_cards().first().copied().map(Act::Card)
    }

    fn pages(&self) -> u32 {
        PAGES
    }

    fn goes_on_with(&self, act: Act) -> bool {
        act == Act::Swap
    }

    fn awaits_computer(&self) -> bool {
        !self.is_over() && self.to_move() != self.person
    }

    fn computer_act(&self, random: &mut Random) -> Option<Act> {
        match self.person {
            Player::First => random.pick(&self.sensible_cards()).map(Act::Card),
            Player::Second => self.best_act(),
        }
    }

    /// The computer takes the last card.
    fn is_as_good_as_met(&self) -> bool {
        let mut ended = self.clone();
        if self.person == Player::Second && self.awaits_computer() {
            ended.chain.extend(self.sensible_cards().first());
        }
        ended.goal_state() == GoalState::Met
    }
}

/// A board without three such primes. It is small, so the solver settles it at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Settled {
    pub cards: u32,
    /// The one or two that there are.
    pub primes: Vec<Card>,
    pub winner: Player,
}

impl Settled {
    pub fn new(cards: u32) -> Settled {
        Settled {
            cards,
            primes: ThreePrimes::candidates(cards).collect(),
            winner: Openings::solved(cards).winner(),
        }
    }
}

impl Rules for Settled {
    fn play(&mut self, _: Act) -> Result<(), Refusal> {
        Err(Refusal::NotNow)
    }

    fn goal_state(&self) -> GoalState {
        GoalState::Met
    }

    fn try_again(&mut self) {}

    fn best_act(&self) -> Option<Act> {
        None
    }

    fn pages(&self) -> u32 {
        PAGES
    }
}
