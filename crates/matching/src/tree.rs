//! The alternating tree of one search. It lies in the order of its growth, which keeps a search
//! within the cache.

/// A matched pair in the tree. Pair p has slot 2p for its inner card and slot 2p + 1 for its outer
/// one.
#[derive(Clone, Copy)]
struct Pair {
    cards: [u32; 2],
    /// For each card, the slot before it on an alternating path from the root that arrives by an
    /// unmatched edge.
    parents: [u32; 2],
}

#[derive(Default)]
pub(crate) struct Tree {
    /// The root comes first, with no inner card.
    pairs: Vec<Pair>,
    /// For each pair, a union-find link towards the pair whose outer card is its blossom's base.
    blossoms: Vec<u32>,
    /// The slots of the outer cards, in the order found.
    queue: Vec<u32>,
    /// How many of them have had their edges followed.
    scanned: usize,
}

impl Tree {
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    pub fn is_exhausted(&self) -> bool {
        self.scanned == self.queue.len()
    }

    pub fn clear(&mut self) {
        self.pairs.clear();
        self.blossoms.clear();
        self.queue.clear();
        self.scanned = 0;
    }

    /// Inner card first.
    pub fn pairs(&self) -> impl Iterator<Item = [u32; 2]> {
        self.pairs.iter().map(|pair| pair.cards)
    }

    pub fn card(&self, slot: u32) -> u32 {
        self.pairs[slot as usize / 2].cards[slot as usize % 2]
    }

    pub fn parent(&self, slot: u32) -> u32 {
        self.pairs[slot as usize / 2].parents[slot as usize % 2]
    }

    /// Hangs a pair under `parent`, and returns its outer slot.
    #[inline]
    pub fn grow(&mut self, parent: u32, inner: u32, outer: u32) -> u32 {
        let pair = self.pairs.len() as u32;
        self.pairs.push(Pair {
            cards: [inner, outer],
            parents: [parent, 0],
        });
        self.blossoms.push(pair);
        self.queue.push(2 * pair + 1);
        2 * pair + 1
    }

    pub fn scan_again(&mut self) {
        self.scanned = 0;
    }

    /// Now and then, the cards that will be scanned after the next one.
    pub fn next_batch(&self) -> impl Iterator<Item = u32> {
        const BATCH: usize = 16;
        let size = if self.scanned % BATCH == BATCH - 1 {
            BATCH
        } else {
            0
        };
        self.queue[self.scanned + 1..]
            .iter()
            .take(size)
            .map(|&slot| self.card(slot))
    }

    /// The next slot to scan, and its card.
    pub fn next_outer(&mut self) -> (u32, u32) {
        let slot = self.queue[self.scanned];
        self.scanned += 1;
        (slot, self.card(slot))
    }

    /// An edge between two outer cards closes an odd cycle, unless they are in one blossom already.
    #[inline]
    pub fn close_cycle(&mut self, one: u32, other: u32, mut turns_outer: impl FnMut(u32)) {
        let (mut base, mut rival) = (self.base(one), self.base(other));
        if base == rival {
            return;
        }
        // A pair comes after its ancestors, so the later of the two is never where the paths meet.
        while base != rival {
            (base, rival) = (base.min(rival), self.base(self.parent(2 * base.max(rival))));
        }
        for (mut slot, mut across) in [(one, other), (other, one)] {
            // Merges this side into the base, and points its cards the other way round the cycle.
            while self.base(slot) != base {
                let pair = slot as usize / 2;
                self.pairs[pair].parents[slot as usize % 2] = across;
                across = slot ^ 1;
                if self.blossoms[pair] == slot / 2 {
                    self.blossoms[pair] = base;
                    self.queue.push(across);
                    turns_outer(self.card(across));
                }
                slot = self.parent(across);
            }
        }
    }

    #[inline]
    fn base(&mut self, slot: u32) -> u32 {
        let mut pair = slot / 2;
        while self.blossoms[pair as usize] != pair {
            let above = self.blossoms[self.blossoms[pair as usize] as usize];
            self.blossoms[pair as usize] = above;
            pair = above;
        }
        pair
    }
}
