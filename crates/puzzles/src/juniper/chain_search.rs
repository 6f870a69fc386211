//! Simulated annealing for a long chain.
//!
//! The chain is kept as a ring, closed by a joker that fits every card, so that its ends need no
//! special moves. A move leaves the ring at one card, wanders through unused cards, and meets the
//! ring again.
//! The stretch between the two is then either dropped or reversed.

use super::Card;
use super::chain::{MOST_CARDS, published_best};
use crate::{Random, Work};

const JOKER: u8 = 0;
const MOVES_PER_STEP: u32 = 2000;
/// Each card lost makes a move this many times less likely. The search cools through these again
/// and again.
const RELUCTANCE: [u32; 4] = [100, 200, 400, 800];
const STEPS_PER_TEMPERATURE: usize = 20;
/// The most cards that a reversal may cut from each loose end to make the two fit.
const MOST_TRIMMED: usize = 2;

pub struct ChainSearch {
    /// Indexed by card number.
    neighbours: Vec<Vec<u8>>,
    ring: Vec<u8>,
    /// Each card's index in the ring.
    places: Vec<Option<usize>>,
    detour: Vec<u8>,
    best: Vec<Card>,
    target: usize,
    steps: usize,
    random: Random,
}

fn fit(one: u8, other: u8) -> bool {
    one != other && (one.is_multiple_of(other) || other.is_multiple_of(one))
}

impl ChainSearch {
    /// It ends when it reaches the published length, which is known to be the longest.
    pub fn new(cards: u32, seed: u64) -> Self {
        let last = cards.clamp(1, MOST_CARDS) as u8;
        let mut search = Self {
            neighbours: (0..=last)
                .map(|card| (0..=last).filter(|&other| fit(card, other)).collect())
                .collect(),
            ring: Vec::new(),
            places: vec![None; usize::from(last) + 1],
            detour: Vec::new(),
            best: Vec::new(),
            target: published_best(last.into()),
            steps: 0,
            random: Random::new(seed),
        };
        search.adopt(vec![JOKER, 1]);
        search
    }

    /// The longest chain seen so far.
    pub fn best(&self) -> &[Card] {
        &self.best
    }

    fn adopt(&mut self, ring: Vec<u8>) {
        self.places.fill(None);
        for (place, &card) in ring.iter().enumerate() {
            self.places[usize::from(card)] = Some(place);
        }
        if ring.len() - 1 > self.best.len() {
            let from_joker = ring
                .iter()
                .cycle()
                .skip_while(|&&card| card != JOKER)
                .skip(1);
            self.best = from_joker
                .map_while(|&card| Card::new(card.into()))
                .collect();
        }
        self.ring = ring;
    }

    /// Fills `detour` with unused cards from `card` on, and gives the place where it meets the
    /// ring.
    fn wander(&mut self, mut card: u8) -> Option<usize> {
        self.detour.clear();
        loop {
            card = self
                .random
                .pick(&self.neighbours[usize::from(card)])
                .filter(|next| !self.detour.contains(next))?;
            match self.places[usize::from(card)] {
                None => self.detour.push(card),
                place => return place,
            }
        }
    }

    /// The ring after a random move, if that move is possible and accepted.
    fn propose(&mut self, reluctance: u32) -> Option<Vec<u8>> {
        let size = self.ring.len();
        let start = self.random.below(size as u32) as usize;
        let meeting = self
            .wander(self.ring[start])
            .filter(|&place| place != start)?;
        // From here on, places are counted from the start, in a random direction.
        let is_forwards = self.random.once_in(2);
        let ring = &self.ring;
        let at = |steps: usize| {
            ring[(if is_forwards {
                start + steps
            } else {
                start + size - steps
            }) % size]
        };
        let meeting = (if is_forwards {
            meeting + size - start
        } else {
            start + size - meeting
        }) % size;

        // The stretch is kept, reversed, from `first` on, and the ring resumes at `resume`.
        let cuts = (1..=meeting.min(1 + MOST_TRIMMED)).flat_map(|first| {
            (meeting + 1..=size.min(meeting + 1 + MOST_TRIMMED)).map(move |resume| (first, resume))
        });
        let lost = |&(first, resume): &(usize, usize)| first - 1 + resume - meeting - 1;
        let reversal = cuts
            .filter(|&(first, resume)| fit(at(first), at(resume)))
            .min_by_key(lost);
        let drop = (meeting, meeting + 1);
        let (first, resume) = reversal
            .filter(|cut| lost(cut) < lost(&drop))
            .unwrap_or(drop);

        let loss = lost(&(first, resume)).saturating_sub(self.detour.len());
        if !(0..loss).all(|_| self.random.once_in(reluctance)) {
            return None;
        }
        let kept = (first..=meeting).rev().chain(resume..=size).map(at);
        Some(self.detour.iter().copied().chain(kept).collect::<Vec<_>>())
            .filter(|ring| ring.contains(&JOKER))
    }
}

impl Work for ChainSearch {
    fn step(&mut self) {
        let reluctance = RELUCTANCE[self.steps / STEPS_PER_TEMPERATURE % RELUCTANCE.len()];
        self.steps += 1;
        for _ in 0..MOVES_PER_STEP {
            if let Some(ring) = self.propose(reluctance) {
                self.adopt(ring);
            }
        }
    }

    fn is_done(&self) -> bool {
        self.best.len() >= self.target
    }
}
