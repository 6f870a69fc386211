/// Cards sieved at a time: small enough for the counters to stay in the processor's cache.
const BLOCK: u32 = 1 << 14;

/// The graph that joins two cards when one divides the other.
///
/// Only a card's divisors from 2 to its square root are stored, in 16 bits each.
/// Its other divisors and its multiples follow by arithmetic.
pub struct Divisors {
    /// Card c's entries are `small[ends[c - 1]..ends[c]]`, ascending.
    ends: Vec<u32>,
    small: Vec<u16>,
}

impl Divisors {
    /// An empty table with room for `cards`, to be filled by [`Self::sieve_block`].
    pub fn with_room_for(cards: u32) -> Self {
        let entries: u32 = (2..=cards.isqrt())
            .map(|divisor| cards / divisor - divisor + 1)
            .sum();
        let mut ends = Vec::with_capacity(cards as usize + 1);
        ends.push(0);
        Self {
            ends,
            small: Vec::with_capacity(entries as usize),
        }
    }

    pub fn up_to(cards: u32) -> Self {
        let mut table = Self::with_room_for(cards);
        while table.sieved() < cards {
            table.sieve_block(cards);
        }
        table
    }

    /// The highest card that the table knows.
    pub fn sieved(&self) -> u32 {
        self.ends.len() as u32 - 1
    }

    /// Extends the table by one block, but not beyond `cards`.
    pub fn sieve_block(&mut self, cards: u32) {
        let first = self.sieved() + 1;
        let last = cards.min(self.sieved() + BLOCK);
        let offsets_of_multiples = |divisor: u32| {
            let lowest = divisor * divisor.max(first.div_ceil(divisor));
            (lowest - first..last + 1 - first)
                .step_by(divisor as usize)
                .map(|offset| offset as usize)
        };

        self.ends.resize(last as usize + 1, 0);
        let ends = &mut self.ends[first as usize..];
        for divisor in 2..=last.isqrt() {
            offsets_of_multiples(divisor).for_each(|offset| ends[offset] += 1);
        }
        // Each count becomes its card's start, and writing the entries advances it to the end.
        let mut total = self.small.len() as u32;
        for end in ends.iter_mut() {
            total += std::mem::replace(end, total);
        }
        self.small.resize(total as usize, 0);
        for divisor in 2..=last.isqrt() {
            for offset in offsets_of_multiples(divisor) {
                self.small[ends[offset] as usize] = divisor as u16;
                ends[offset] += 1;
            }
        }
    }

    pub fn neighbours(&self, card: u32, cards: u32) -> Neighbours<'_> {
        Neighbours {
            card,
            cards,
            small: &self.small
                [self.ends[card as usize - 1] as usize..self.ends[card as usize] as usize],
        }
    }

    /// Reads these cards' entries together, so that their cache misses overlap.
    pub fn warm_up(&self, cards: impl Iterator<Item = u32>) {
        let firsts = cards.filter_map(|card| self.small.get(self.ends[card as usize - 1] as usize));
        std::hint::black_box(firsts.fold(0, |all, first| all ^ first));
    }
}

pub struct Neighbours<'a> {
    card: u32,
    cards: u32,
    small: &'a [u16],
}

impl Neighbours<'_> {
    /// Tries the divisors, largest first, and then the multiples. A square's root is tried twice.
    #[inline(always)]
    pub fn find(self, mut fits: impl FnMut(u32) -> bool) -> Option<u32> {
        let Self { card, cards, small } = self;
        let large = small
            .iter()
            .map(|&divisor| card / u32::from(divisor))
            .find(|&other| fits(other));
        large
            .or_else(|| {
                small
                    .iter()
                    .rev()
                    .map(|&divisor| divisor.into())
                    .find(|&other| fits(other))
            })
            .or_else(|| (card > 1 && fits(1)).then_some(1))
            .or_else(|| {
                std::iter::successors(Some(2 * card), |multiple| Some(multiple + card))
                    .take_while(|&multiple| multiple <= cards)
                    .find(|&other| fits(other))
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_match_trial_division_on_both_sides_of_a_block_edge() {
        let cards = 2 * BLOCK + 50;
        let table = Divisors::up_to(cards);
        for card in (1..200)
            .chain(BLOCK - 50..BLOCK + 50)
            .chain(cards - 100..=cards)
        {
            let divisors = (1..card).rev().filter(|divisor| card % divisor == 0);
            let multiples = (card + 1..=cards).filter(|multiple| multiple % card == 0);
            let mut tried = Vec::new();
            table.neighbours(card, cards).find(|other| {
                tried.push(other);
                false
            });
            tried.dedup();
            assert!(
                tried.into_iter().eq(divisors.chain(multiples)),
                "card {card}"
            );
        }
    }
}
