//! Why a card wins: the forced lines, and the pairs to follow for the rest of the game.

use knobel_puzzles::Puzzle;
use knobel_puzzles::juniper::{Advice, Card, Game, Pairing, forced_lines};

pub struct Reason {
    /// The pairs beat whoever is to move here.
    start: Game,
    /// The card that leads there. `None` if the asker is the one being beaten.
    pub winning_card: Option<Card>,
    lines: Vec<Vec<Card>>,
    pairing: Pairing,
}

impl Reason {
    pub fn behind(game: &Game, advice: Advice) -> Option<Reason> {
        let (start, winning_card, lines) = match advice {
            Advice::Wins(card) => (game.play(card).ok()?, Some(card), forced_lines(game, card)),
            Advice::Resists(_) => (game.clone(), None, Vec::new()),
        };
        // A table that said one card and a pair that said another would be two strategies at once.
        let (pairing, lines) = match Pairing::along(&start, &lines) {
            Some(pairing) => (pairing, lines),
            None => (Pairing::against(&start)?, Vec::new()),
        };
        Some(Reason {
            start,
            winning_card,
            lines,
            pairing,
        })
    }

    /// The card that the pairs' owner should take now, if it is their turn.
    pub fn next_card(&self, game: &Game) -> Option<Card> {
        if game.to_move() == self.start.to_move() {
            None
        } else if self.lies_ahead(game) {
            self.winning_card
        } else {
            self.pairing.partner(game.last()?)
        }
    }

    /// The pairs that can still come up after [`Self::next_card`]. `None` once they no longer win.
    pub fn pairs(&self, game: &Game) -> Option<Vec<(Card, Card)>> {
        let answered = if game.to_move() == self.start.to_move() {
            game.clone()
        } else {
            game.play(self.next_card(game)?).ok()?
        };
        let is_same_game = answered.setup() == self.start.setup()
            && answered.chain().starts_with(self.start.chain());
        self.pairing
            .pairs_needed(&answered)
            .filter(|_| is_same_game)
    }

    pub fn holds_in(&self, game: &Game) -> bool {
        game.winner().is_none() && self.pairs(game).is_some()
    }

    /// The card that the other side has just taken, and its partner.
    pub fn live_pair(&self, game: &Game) -> Option<(Card, Card)> {
        let has_begun =
            game.chain().len() > self.start.chain().len() && self.winning_card.is_some();
        game.last().zip(self.next_card(game)).filter(|_| has_begun)
    }

    /// The lines are worth showing until the winning card is taken, and only if they go on after
    /// it.
    pub fn forced_lines(&self, game: &Game) -> Option<&[Vec<Card>]> {
        (self.lies_ahead(game) && self.lines.iter().any(|line| line.len() > 1))
            .then_some(&self.lines)
    }

    fn lies_ahead(&self, game: &Game) -> bool {
        game.chain().len() < self.start.chain().len()
    }
}
