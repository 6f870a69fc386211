//! Why a card wins: the forced lines, and the pairs to follow for the rest of the game.

use knobel_puzzles::Puzzle;
use knobel_puzzles::juniper::{Advice, Card, Game, Pairing, forced_lines};

use crate::text::Text;
use crate::view::{View, group, tag, when};
use crate::widgets::{panel, table};

pub struct Reason {
    /// The pairs beat whoever is to move here.
    start: Game,
    /// The card that leads there; `None` if the asker is the one being beaten.
    winning_card: Option<Card>,
    lines: Vec<Vec<Card>>,
    pairing: Pairing,
}

impl Reason {
    pub fn behind(game: &Game, advice: Advice) -> Option<Reason> {
        let (start, winning_card, lines) = match advice {
            Advice::Wins(card) => (game.play(card).ok()?, Some(card), forced_lines(game, card)),
            _ => (game.clone(), None, Vec::new()),
        };
        // A table that said one card and a pair that said another would be two strategies at once.
        let (pairing, lines) = match Pairing::along(&start, &lines) {
            Some(pairing) => (pairing, lines),
            None => (Pairing::against(&start)?, Vec::new()),
        };
        Some(Reason {
            pairing,
            start,
            winning_card,
            lines,
        })
    }

    /// The card that the pairs' owner should take now, if it is their turn.
    pub fn next_card(&self, game: &Game) -> Option<Card> {
        if game.to_move() == self.start.to_move() {
            None
        } else if game.chain().len() < self.start.chain().len() {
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

    pub fn view(&self, text: &Text, game: &Game) -> View {
        let words = &text.coach;
        let pairs = self.pairs(game).unwrap_or_default();
        let live = self.live_pair(game);
        let advice = match (live, self.winning_card) {
            (Some((taken, partner)), _) => (words.take_the_partner)(taken, partner),
            (None, None) => words.they_follow_the_pairs.into(),
            (None, Some(_)) if pairs.is_empty() => words.no_pairs_needed.into(),
            (None, Some(_)) => words.follow_the_pairs.into(),
        };
        let domino = |&(low, high): &(Card, Card)| {
            tag!("li", tag!("b", low.number()), " ", tag!("b", high.number()))
                .class_if(live == Some((low, high)), "live")
        };
        let dominoes = tag!("ul.pairs")
            .attr("aria-label", words.pairing)
            .all(live.iter().chain(&pairs).map(domino));
        let is_ahead = game.chain().len() < self.start.chain().len();
        let lines = when(
            is_ahead && self.lines.iter().any(|line| line.len() > 1),
            || {
                group!(
                    tag!("p", words.no_choice),
                    line_tables(text, &self.lines),
                    tag!("h3", words.pairing)
                )
            },
        );
        let heading = self
            .winning_card
            .map_or(words.why_none_wins.into(), words.why_it_wins);
        panel(heading, group!(lines, tag!("p", advice), dominoes)).class("reason")
    }
}

/// Each line starts with the winner's card.
pub fn line_tables(text: &Text, lines: &[Vec<Card>]) -> View {
    let row = |turn: &[Card]| {
        tag!(
            "tr",
            tag!("td", turn[0].number()),
            tag!("td", turn.get(1).map_or("–".into(), Card::to_string))
        )
    };
    tag!("div.lines").all(lines.iter().map(|line| {
        table(
            &[text.coach.mine, text.coach.theirs],
            line.chunks(2).map(row),
        )
    }))
}
