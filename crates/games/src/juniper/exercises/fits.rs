//! The rule of Juniper Green: find a factor and a multiple of one card.

use knobel_puzzles::Puzzle;
use knobel_puzzles::juniper::{Card, Game, Illegal};

use crate::engine::exercise::{Act, GoalState, Refusal, Rules};
use crate::engine::view_data::CardState;
use crate::juniper::faces::Faces;

#[derive(Clone, Debug, PartialEq)]
pub struct Fits {
    /// With the one card taken.
    pub game: Game,
    pub card: Card,
    pub factor: Option<Card>,
    pub multiple: Option<Card>,
}

impl Fits {
    pub fn after(game: Game) -> Fits {
        Fits {
            card: game.last().expect("one card is down"),
            game,
            factor: None,
            multiple: None,
        }
    }

    /// Marks would be the answer, so they wait until it is given.
    pub fn faces(&self) -> Faces {
        let mut faces = Faces::of_game(&self.game, self.goal_state() == GoalState::Met);
        for found in self.factor.into_iter().chain(self.multiple) {
            faces[found].state = CardState::Last;
            faces[found].player = Some(self.game.to_move());
        }
        faces
    }
}

impl Rules for Fits {
    fn play(&mut self, act: Act) -> Result<(), Refusal> {
        let Act::Card(card) = act else {
            return Err(Refusal::NotNow);
        };
        self.game.play(card).map_err(Refusal::Card)?;
        let kind = if card < self.card {
            &mut self.factor
        } else {
            &mut self.multiple
        };
        match kind.replace(card) {
            None => Ok(()),
            Some(found) if found == card => Err(Refusal::Card(Illegal::Taken(card))),
            Some(_) => Err(Refusal::SecondOfAKind(card)),
        }
    }

    fn goal_state(&self) -> GoalState {
        match self.factor.and(self.multiple) {
            Some(_) => GoalState::Met,
            None => GoalState::Open,
        }
    }

    fn try_again(&mut self) {
        (self.factor, self.multiple) = (None, None);
    }

    fn asks_for_answer(&self) -> bool {
        true
    }

    fn is_miss(&self, act: Act) -> bool {
        matches!(act, Act::Card(card) if card != self.card && !card.fits(self.card))
    }

    fn best_act(&self) -> Option<Act> {
        let is_wanted =
            |&card: &Card| card != Card::ONE && (card < self.card) == self.factor.is_none();
        self.game.legal_moves().find(is_wanted).map(Act::Card)
    }
}
