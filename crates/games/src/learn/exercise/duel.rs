//! A game of Juniper Green to be won against the computer.

use knobel_puzzles::juniper::{Advice, Card, Game, Level, Player, advice};
use knobel_puzzles::{Puzzle, Random};

use super::act::{Act, Refusal, Rules, Verdict};
use crate::juniper::faces::Faces;
use crate::juniper::reason::Reason;

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub start: Game,
    pub game: Game,
    pub person: Player,
    pub level: Level,
    /// The first cards that the exercise is about, if it has any.
    pub keys: Vec<Card>,
    pub must_win_at_once: bool,
    /// For a board too large to see through: it shows the primes, and then the partners.
    pub has_guides: bool,
}

impl Duel {
    /// The person is to move, against perfect play.
    pub fn new(start: Game) -> Duel {
        Duel {
            person: start.to_move(),
            game: start.clone(),
            start,
            level: Level::Perfect,
            keys: Vec::new(),
            must_win_at_once: false,
            has_guides: false,
        }
    }

    /// The cards taken since the start.
    pub fn line(&self) -> &[Card] {
        &self.game.chain()[self.start.chain().len()..]
    }

    /// What the computer could take after this first card.
    pub fn replies_to(&self, card: Card) -> Vec<Card> {
        let after = self.start.play(card);
        after.map_or(Vec::new(), |game| game.legal_moves().collect())
    }

    pub fn awaits_computer(&self) -> bool {
        self.verdict() == Verdict::Open && self.game.to_move() != self.person
    }

    pub fn computer_card(&self, random: &mut Random) -> Option<Card> {
        self.awaits_computer()
            .then(|| self.level.choose(&self.game, random))?
    }

    /// It leads into the line that the exercise is about.
    pub fn advice(&self) -> Option<Advice> {
        let key = self.keys.first().filter(|_| self.line().is_empty());
        let partner = || self.guiding_pairs()?.next_card(&self.game);
        key.copied()
            .or_else(partner)
            .map(Advice::Wins)
            .or_else(|| advice(&self.game))
    }

    /// They hold from a winning first card on, for as long as the person keeps to them.
    pub fn guiding_pairs(&self) -> Option<Reason> {
        let first = *self.line().first().filter(|_| self.has_guides)?;
        Reason::behind(&self.start, Advice::Wins(first))
            .filter(|reason| reason.holds_in(&self.game))
    }

    pub fn faces(&self) -> Faces {
        let is_persons_turn = self.verdict() == Verdict::Open && !self.awaits_computer();
        let mut faces = Faces::of_game(&self.game, is_persons_turn);
        if self.has_guides && self.line().is_empty() {
            faces.show_primes(&self.game);
        }
        if let Some(reason) = self.guiding_pairs() {
            faces.show_pairs(reason.pairs(&self.game).unwrap_or_default());
            faces.show_pairs(Vec::from_iter(reason.live_pair(&self.game)));
        }
        faces
    }
}

impl Rules for Duel {
    fn play(&mut self, act: Act) -> Result<(), Refusal> {
        let Act::Card(card) = act else {
            return Err(Refusal::NotNow);
        };
        self.game = self.game.play(card).map_err(Refusal::Card)?;
        Ok(())
    }

    fn verdict(&self) -> Verdict {
        match self.game.winner() {
            Some(winner) if winner == self.person => Verdict::Met,
            Some(_) => Verdict::Missed,
            // The computer's reply shows why the card was not the last.
            None if self.must_win_at_once && self.line().len() > 1 => Verdict::Missed,
            None => Verdict::Open,
        }
    }

    fn try_again(&mut self) {
        self.game = self.start.clone();
    }

    fn asks_for_answer(&self) -> bool {
        self.must_win_at_once
    }

    fn is_miss(&self, act: Act) -> bool {
        self.must_win_at_once && matches!(act, Act::Card(card) if !self.replies_to(card).is_empty())
    }

    fn best_act(&self) -> Option<Act> {
        match self.advice()? {
            // Only the perfect computer never gives a win back.
            Advice::Resists(_) if self.level == Level::Perfect => None,
            advice => Some(Act::Card(advice.card())),
        }
    }
}
