use super::{Card, Game, Player, winning_moves};
use crate::Puzzle;

/// What a move did to its player's chances against perfect play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    KeptTheWin,
    GaveItAway,
    /// No card would have won.
    HadNoWin,
}

impl Verdict {
    pub fn on(taken: Card, winning: &[Card]) -> Verdict {
        match (winning.contains(&taken), winning.is_empty()) {
            (true, _) => Verdict::KeptTheWin,
            (false, false) => Verdict::GaveItAway,
            (false, true) => Verdict::HadNoWin,
        }
    }
}

/// The loser's last move that gave away a win.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// The position in which it was made.
    pub before: Game,
    pub taken: Card,
    pub winning: Vec<Card>,
}

impl TurningPoint {
    /// Counted from 1, over both players' moves.
    pub fn move_number(&self) -> usize {
        self.before.chain().len() + 1
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each move after the preset ones.
    pub verdicts: Vec<Verdict>,
    pub turning_point: Option<TurningPoint>,
}

impl Review {
    /// `None` while the game goes on. The first `preset` moves were nobody's choice, and are not
    /// judged.
    pub fn of(game: &Game, preset: usize) -> Option<Review> {
        let loser: Player = game.winner()?.other();
        let mut review = Review {
            verdicts: Vec::new(),
            turning_point: None,
        };
        let (preset, chosen) = game.chain().split_at_checked(preset)?;
        let start = Game::start(&game.setup());
        let mut position = preset
            .iter()
            .try_fold(start, |position, &card| position.play(card))
            .ok()?;
        for &taken in chosen {
            let winning = winning_moves(&position);
            let verdict = Verdict::on(taken, &winning);
            review.verdicts.push(verdict);
            let next = position.play(taken).ok()?;
            let before = std::mem::replace(&mut position, next);
            if verdict == Verdict::GaveItAway && before.to_move() == loser {
                review.turning_point = Some(TurningPoint {
                    before,
                    taken,
                    winning,
                });
            }
        }
        Some(review)
    }
}
