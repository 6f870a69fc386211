//! Edmonds' blossom algorithm on the divisor graph, one search tree at a time.
//!
//! A search that finds no augmenting path retires its tree for good. Once every unmatched card has
//! been searched from, the outer cards of the retired trees are exactly those that some maximum
//! matching leaves out: the set D of the Gallai–Edmonds decomposition.
//!
//! This is a crate of its own so that the app can optimise it for speed and all else for size.

mod divisors;
mod tree;

pub use divisors::Divisors;
use tree::Tree;

/// Stands for "no card" in the tables, which are indexed by card number.
const NONE: u32 = 0;

/// In the order in which a search loses interest in them.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Label {
    Single,
    Paired,
    /// An even number of steps from the root of the current search.
    Outer,
    Inner,
    /// Outer in a retired tree.
    Spare,
    /// Inner in a retired tree, or not on the table.
    Closed,
}

pub struct Matching {
    graph: Divisors,
    /// A card's mate. While the card is in the search tree, its slot there instead.
    links: Vec<u32>,
    labels: Vec<Label>,
    tree: Tree,
    /// Most searches succeed without a blossom, so each looks for those only once its tree has
    /// stopped growing.
    seeks_blossoms: bool,
    /// The cards above this have been searched from. Large cards have few neighbours, so they
    /// choose first.
    next_root: u32,
    pairs: u32,
    has_even_spare: bool,
}

impl Matching {
    /// No pairs yet. `free` is indexed by card number.
    pub fn empty(free: &[bool]) -> Self {
        let cards = free.len() as u32 - 1;
        Self {
            graph: Divisors::with_room_for(cards),
            links: vec![NONE; free.len()],
            labels: free
                .iter()
                .map(|&free| if free { Label::Single } else { Label::Closed })
                .collect(),
            tree: Tree::default(),
            seeks_blossoms: false,
            next_root: cards,
            pairs: 0,
            has_even_spare: false,
        }
    }

    pub fn maximum(free: &[bool]) -> Self {
        let mut matching = Self::empty(free);
        while !matching.is_done() {
            matching.work(u32::MAX);
        }
        matching
    }

    pub fn cards(&self) -> u32 {
        self.links.len() as u32 - 1
    }

    pub fn pairs(&self) -> u32 {
        self.pairs
    }

    /// Whether some maximum matching leaves this card out. A no is final only once the work is
    /// done.
    pub fn is_spare(&self, card: u32) -> bool {
        self.labels[card as usize] == Label::Spare
    }

    /// Not while a search is paused.
    pub fn mate(&self, card: u32) -> Option<u32> {
        Some(self.links[card as usize]).filter(|&mate| mate != NONE)
    }

    pub fn is_done(&self) -> bool {
        self.next_root == 0 && self.tree.is_empty()
    }

    /// Rough. The work grows as the roots get smaller, so it counts how often they have halved.
    pub fn percent_done(&self) -> u32 {
        let halvings = (self.cards() / self.next_root.max(1)).max(1).ilog2();
        (self.graph.sieved() / (self.cards() / 10 + 1) + halvings * 10).min(99)
    }

    /// Sieves one block, or takes up to `steps` cards in turn.
    pub fn work(&mut self, steps: u32) {
        if self.graph.sieved() < self.cards() {
            return self.graph.sieve_block(self.cards());
        }
        for _ in 0..steps {
            if !self.tree.is_empty() {
                self.continue_search();
            } else if self.next_root > 0 {
                self.begin_search(self.next_root);
                self.next_root -= 1;
            } else {
                break;
            }
        }
    }

    /// Lays the next higher card, still single, on a table that lacks none.
    ///
    /// The matching need not be maximum for a retired tree to prove its outer cards spare: no later
    /// path enters it.
    pub fn add_card(&mut self) {
        self.links.push(NONE);
        self.labels.push(Label::Single);
        let card = self.cards();
        if self.graph.sieved() < card {
            self.graph.sieve_block(card * 2);
        }
        // The retired trees stay as they are unless the new card leads into one of their outer
        // cards.
        if self
            .graph
            .neighbours(card, card)
            .find(|other| self.is_spare(other))
            .is_some()
        {
            for (label, &mate) in self.labels.iter_mut().zip(&self.links) {
                *label = if mate == NONE {
                    Label::Single
                } else {
                    Label::Paired
                };
            }
            self.has_even_spare = false;
        }
    }

    /// Whether a search has retired an even card as spare. That proves a winning opening.
    pub fn has_even_spare(&self) -> bool {
        self.has_even_spare
    }

    fn is_single(&self, card: u32) -> bool {
        self.labels[card as usize] == Label::Single
    }

    /// Finds `root` a partner or retires its tree. Does nothing if it is matched, retired or taken.
    pub fn search_from(&mut self, root: u32) {
        self.begin_search(root);
        while !self.tree.is_empty() {
            self.continue_search();
        }
    }

    fn begin_search(&mut self, root: u32) {
        if !self.is_single(root) {
            return;
        }
        // Half of all roots need no tree: they have a single neighbour, or only closed ones.
        let mut is_shut_in = true;
        let single = self.graph.neighbours(root, self.cards()).find(|other| {
            is_shut_in &= self.labels[other as usize] == Label::Closed;
            self.is_single(other)
        });
        if let Some(other) = single {
            self.pair(root, other);
            self.pairs += 1;
        } else if is_shut_in {
            self.labels[root as usize] = Label::Spare;
            self.has_even_spare |= root.is_multiple_of(2);
        } else {
            self.links[root as usize] = self.tree.grow(0, NONE, root);
            (self.labels[root as usize], self.seeks_blossoms) = (Label::Outer, false);
        }
    }

    /// Follows the edges of one outer card. One search can span most of the graph, so it can be
    /// paused here.
    fn continue_search(&mut self) {
        let Self {
            graph,
            links,
            labels,
            tree,
            seeks_blossoms,
            ..
        } = self;
        graph.warm_up(tree.next_batch());
        let (slot, card) = tree.next_outer();
        let last_of_interest = if *seeks_blossoms {
            Label::Outer
        } else {
            Label::Paired
        };
        let end = graph.neighbours(card, links.len() as u32 - 1).find(
            #[inline(always)]
            |other| {
                let (label, other) = (labels[other as usize], other as usize);
                if label > last_of_interest {
                    return false;
                }
                if label == Label::Paired {
                    let mate = links[other] as usize;
                    let outer = tree.grow(slot, other as u32, mate as u32);
                    (links[other], links[mate]) = (outer ^ 1, outer);
                    (labels[other], labels[mate]) = (Label::Inner, Label::Outer);
                } else if label == Label::Outer {
                    tree.close_cycle(slot, links[other], |card| {
                        labels[card as usize] = Label::Outer
                    });
                }
                label == Label::Single
            },
        );
        match end {
            Some(end) => self.augment(slot, end),
            None if !tree.is_exhausted() => {}
            None if !std::mem::replace(seeks_blossoms, true) => tree.scan_again(),
            None => {
                self.dissolve_tree(|label| {
                    if label == Label::Outer {
                        Label::Spare
                    } else {
                        Label::Closed
                    }
                });
                self.has_even_spare = self.has_even_spare
                    || self
                        .tree
                        .pairs()
                        .flatten()
                        .any(|card| card.is_multiple_of(2) && self.is_spare(card));
                self.tree.clear();
            }
        }
    }

    fn pair(&mut self, one: u32, other: u32) {
        (self.links[one as usize], self.links[other as usize]) = (other, one);
        (self.labels[one as usize], self.labels[other as usize]) = (Label::Paired, Label::Paired);
    }

    fn dissolve_tree(&mut self, relabel: impl Fn(Label) -> Label) {
        for [inner, outer] in self.tree.pairs() {
            for (card, mate) in [(inner, outer), (outer, inner)] {
                self.links[card as usize] = mate;
                self.labels[card as usize] = relabel(self.labels[card as usize]);
            }
        }
    }

    /// Swaps the pairs along the path from the root through `slot` to the single card `end`.
    fn augment(&mut self, mut slot: u32, mut end: u32) {
        self.dissolve_tree(|_| Label::Paired);
        while end != NONE {
            self.pair(end, self.tree.card(slot));
            (end, slot) = (self.tree.card(slot ^ 1), self.tree.parent(slot ^ 1));
        }
        self.tree.clear();
        self.pairs += 1;
    }
}
