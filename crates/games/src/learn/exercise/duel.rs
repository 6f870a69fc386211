//! A game of Juniper Green to be won against the computer.

use knobel_puzzles::juniper::{Advice, Card, Game, Level, Player, advice};
use knobel_puzzles::{Puzzle, Random};

use super::act::{Act, Refusal, Rules, Verdict};
use crate::juniper::faces::Faces;

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub start: Game,
    pub game: Game,
    pub person: Player,
    pub level: Level,
    /// The first cards that the exercise is about, if it has any.
    pub keys: Vec<Card>,
    pub must_win_at_once: bool,
    pub shows_primes: bool,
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
            shows_primes: false,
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
        key.copied()
            .map(Advice::Wins)
            .or_else(|| advice(&self.game))
    }

    pub fn faces(&self) -> Faces {
        let is_persons_turn = self.verdict() == Verdict::Open && !self.awaits_computer();
        let mut faces = Faces::of_game(&self.game, is_persons_turn);
        if self.shows_primes {
            faces.show_primes(&self.game);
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

    fn best_act(&self) -> Option<Act> {
        match self.advice()? {
            // Only the perfect computer never gives a win back.
            Advice::Resists(_) if self.level == Level::Perfect => None,
            advice => Some(Act::Card(advice.card())),
        }
    }
}
