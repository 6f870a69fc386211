use super::lookahead::Lookahead;
use super::{Card, Game, winning_moves};
use crate::Random;

/// `Easy` plays at random once in this many moves, and kindly otherwise.
const EASY_LAPSE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    /// Mostly leaves the other player a win. Pure chance would not do: it beats a beginner every
    /// other game.
    Easy,
    /// Looks four moves ahead, and knows nothing else.
    Clever,
    /// Never gives a win away.
    Perfect,
}

impl Level {
    /// The computer's move; `None` once the game is over.
    pub fn choose(self, game: &Game, random: &mut Random) -> Option<Card> {
        let legal: Vec<Card> = game.legal_moves().collect();
        let candidates = match self {
            Level::Easy if random.once_in(EASY_LAPSE) => legal,
            Level::Easy => kindest(game, legal),
            Level::Clever => most_promising(game, legal),
            Level::Perfect => most_promising(game, or_else(winning_moves(game), legal)),
        };
        random.pick(&candidates)
    }
}

/// The exact hint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// This card wins against any defence.
    Wins(Card),
    /// Every card loses against perfect play. This one avoids the short traps, if any does.
    Resists(Card),
}

impl Advice {
    pub fn card(self) -> Card {
        let (Advice::Wins(card) | Advice::Resists(card)) = self;
        card
    }
}

/// `None` once the game is over.
pub fn advice(game: &Game) -> Option<Advice> {
    let best = |cards| most_promising(game, cards).first().copied();
    best(winning_moves(game))
        .map(Advice::Wins)
        .or_else(|| best(game.legal_moves().collect()).map(Advice::Resists))
}

fn most_promising(game: &Game, cards: Vec<Card>) -> Vec<Card> {
    let mut lookahead = Lookahead::new(game);
    let judged: Vec<_> = cards
        .into_iter()
        .map(|card| (lookahead.judge(card), card))
        .collect();
    let best = judged.iter().map(|&(outlook, _)| outlook).max();
    judged
        .into_iter()
        .filter(|&(outlook, _)| Some(outlook) == best)
        .map(|(_, card)| card)
        .collect()
}

fn kindest(game: &Game, legal: Vec<Card>) -> Vec<Card> {
    let winning = winning_moves(game);
    or_else(
        legal
            .iter()
            .copied()
            .filter(|card| !winning.contains(card))
            .collect(),
        legal,
    )
}

fn or_else(preferred: Vec<Card>, fallback: Vec<Card>) -> Vec<Card> {
    if preferred.is_empty() {
        fallback
    } else {
        preferred
    }
}
