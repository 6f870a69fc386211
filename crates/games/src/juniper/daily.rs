//! A position of Juniper Green in which few cards win, by a line that is short enough to see.

use std::ops::RangeInclusive;

use knobel_puzzles::juniper::{Card, Game, Opening, Setup, forced_lines, winning_moves};
use knobel_puzzles::{Puzzle, Random};

use super::exercises::Duel;
use crate::engine::lot::Lot;

/// For each weekday: the number of cards, and how many of them the winning line takes.
pub const WEEK: [(u32, RangeInclusive<usize>); 7] = [
    (20, 3..=3),
    (25, 3..=5),
    (30, 5..=5),
    (35, 5..=7),
    (40, 7..=7),
    (45, 7..=9),
    (50, 9..=11),
];
/// Of this many legal cards, at most one wins.
const RARITY: usize = 4;

pub fn draw(lot: Lot) -> Duel {
    let start = candidates(lot)
        .find(|game| is_a_puzzle(game, lot))
        .expect("the candidates never end");
    Duel {
        keys: winning_moves(&start),
        ..Duel::new(start)
    }
}

/// Only the solver is costly, and these are the positions that it gets to see.
pub fn candidates(lot: Lot) -> impl Iterator<Item = Game> {
    let mut random = lot.random();
    let (cards, _) = WEEK[lot.weekday];
    std::iter::repeat_with(move || wander(cards, &mut random))
        .flatten()
        .filter(move |game| lot.may_have(game.chain().iter().map(|card| card.number()).sum()))
        .filter(|game| game.legal_moves().count() >= RARITY)
}

pub fn is_a_puzzle(game: &Game, lot: Lot) -> bool {
    let winning = winning_moves(game);
    let (_, lengths) = &WEEK[lot.weekday];
    let length = |&card: &Card| forced_lines(game, card).iter().map(Vec::len).max();
    winning.len() * RARITY <= game.legal_moves().count()
        && winning
            .iter()
            .filter_map(length)
            .min()
            .is_some_and(|length| lengths.contains(&length))
}

/// A few random moves that leave the 1 on the table. `None` if they get stuck.
fn wander(cards: u32, random: &mut Random) -> Option<Game> {
    let start = Game::start(&Setup {
        cards,
        opening: Opening::Even,
    });
    (0..2 + random.below(7)).try_fold(start, |game, _| {
        let choices: Vec<Card> = game
            .legal_moves()
            .filter(|&card| card != Card::ONE)
            .collect();
        game.play(random.pick(&choices)?).ok()
    })
}
