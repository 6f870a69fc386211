use knobel_matching::Matching;

use super::{Card, Game};

/// The legal moves that win against any defence, ascending.
///
/// A card wins exactly when some maximum matching of the free cards leaves it out:
/// its taker can then answer every move with that move's partner.
pub fn winning_moves(game: &Game) -> Vec<Card> {
    let matching = Matching::maximum(game.free_flags());
    game.legal_moves()
        .filter(|card| matching.is_spare(card.0))
        .collect()
}

/// The most pairs that the free cards can form.
pub fn maximum_matching_size(game: &Game) -> u32 {
    Matching::maximum(game.free_flags()).pairs()
}
