//! Why a card wins: the forced lines, and the pairs to follow for the rest of the game.

use knobel_puzzles::Puzzle;
use knobel_puzzles::juniper::{Advice, Card, Game, Pairing, advice, forced_lines};

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// The pairs beat whoever is to move here.
    start: Game,
    /// The card that leads there. `None` if the asker is the one being beaten.
    pub winning_card: Option<Card>,
    lines: Vec<Vec<Card>>,
    pairing: Pairing,
    /// Those that can still come up after [`Self::next_card`].
    pub pairs: Vec<(Card, Card)>,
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
        let mut reason = Reason {
            start,
            winning_card,
            lines,
            pairing,
            pairs: Vec::new(),
        };
        reason.pairs = reason.pairs_in(game).unwrap_or_default();
        Some(reason)
    }

    /// The same reason later in the game. `None` once it no longer holds.
    pub fn followed_to(self, game: &Game) -> Option<Reason> {
        let pairs = self.pairs_in(game).filter(|_| game.winner().is_none())?;
        Some(Reason { pairs, ..self })
    }

    /// The card for a hint, which must agree with the pairs on show.
    pub fn advice(on_show: Option<&Reason>, game: &Game) -> Option<Advice> {
        let partner = on_show.and_then(|reason| reason.next_card(game));
        partner.map(Advice::Wins).or_else(|| advice(game))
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

    /// `None` once they no longer win.
    fn pairs_in(&self, game: &Game) -> Option<Vec<(Card, Card)>> {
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
