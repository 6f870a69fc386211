//! Lines of play in which the loser has no choice. A reply is forced when it is the only one other
//! than 1.

use std::collections::VecDeque;

use super::{Card, Game, winning_moves};
use crate::Puzzle;

/// A table for each reply stays readable up to here.
const MOST_BRANCHES: usize = 2;
/// Positions tried for one line. Beyond this, the pairing is the better explanation anyway.
const MOST_POSITIONS: usize = 200;

/// How the winning `card` plays out: one whole line, starting with it, for each reply that the
/// loser can choose.
/// Empty if the card does not win, or if the loser has more choice than that.
pub fn forced_lines(game: &Game, card: Card) -> Vec<Vec<Card>> {
    let lines = || {
        let after = game
            .play(card)
            .ok()
            .filter(|_| winning_moves(game).contains(&card))?;
        let ends = match &choices(&after)[..] {
            [] => vec![finished(after)?],
            replies if replies.len() > MOST_BRANCHES => return None,
            replies => replies
                .iter()
                .map(|&reply| shortest_end(after.play(reply).ok()?))
                .collect::<Option<_>>()?,
        };
        Some(
            ends.iter()
                .map(|end: &Game| end.chain()[game.chain().len()..].to_vec())
                .collect(),
        )
    };
    lines().unwrap_or_default()
}

/// The replies other than 1.
pub(super) fn choices(game: &Game) -> Vec<Card> {
    let relatives = game
        .last()
        .into_iter()
        .flat_map(|last| last.relatives(game.setup().cards));
    relatives
        .filter(|&card| card != Card::ONE && game.is_free(card))
        .collect()
}

/// The loser has at most the 1 left. The game's end, if the winner can then end it in one move.
fn finished(game: Game) -> Option<Game> {
    let Ok(after_one) = game.play(Card::ONE) else {
        return Some(game);
    };
    let mut ends = choices(&after_one)
        .into_iter()
        .rev()
        .filter_map(|card| after_one.play(card).ok());
    ends.find(|end| choices(end).is_empty())
}

/// The winner is to move. Searches breadth first, so the line is as short as any.
fn shortest_end(start: Game) -> Option<Game> {
    let mut open = VecDeque::from([start]);
    for _ in 0..MOST_POSITIONS {
        let game = open.pop_front()?;
        for after in winning_moves(&game)
            .into_iter()
            .filter_map(|card| game.play(card).ok())
        {
            match choices(&after)[..] {
                [] => match finished(after) {
                    None => {}
                    end => return end,
                },
                [reply] => open.extend(after.play(reply)),
                _ => {}
            }
        }
    }
    None
}
