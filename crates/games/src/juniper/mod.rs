//! Juniper Green: the game, the co-operative chain, and who wins.

pub mod builder;
pub mod chain;
pub mod faces;
pub mod game;
pub mod play;
pub mod primes;
pub mod reason;
pub mod revealed;
pub mod settings;
pub mod winners;

use knobel_puzzles::juniper::Card;

/// Long enough to see one's own card land before the reply does.
pub const THINKING_MS: u32 = 600;

fn read_card(written: &str) -> Option<Card> {
    Card::new(written.parse().ok()?)
}
