//! What a figure of Juniper Green shows once its author has asked for answers.

use knobel_puzzles::juniper::{Card, Game, Player, Verdict, advice, winning_moves};

use super::faces::Faces;
use super::game::{JuniperGame, Who};
use super::reason::Reason;
use crate::engine::view_data::Badge;

/// Shows the pairs with which one side wins, and the card that leads to them.
pub fn show_pairing(faces: &mut Faces, game: &Game) {
    let Some(reason) = advice(game).and_then(|advice| Reason::behind(game, advice)) else {
        return;
    };
    faces.show_pairs(reason.pairs.clone());
    if let Some(card) = reason.winning_card {
        faces[card].badge = Some(Badge::Wins);
    }
}

/// The reader's latest card, and what it did to their chances.
pub fn verdict_on_reader(current: &JuniperGame) -> Option<(Card, Verdict)> {
    let history = &current.history;
    let is_readers = |&index: &usize| current.who(Player::after(index)) != Who::Computer;
    let index = (history.pinned()..history.played().len()).rfind(is_readers)?;
    let card = history.played()[index];
    Some((
        card,
        Verdict::on(card, &winning_moves(&history.position_after(index))),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::link::{Linked, Params};

    #[test]
    fn the_verdict_is_on_the_readers_card_and_not_the_computers() {
        let verdict = |moves: &str| {
            let current = JuniperGame::read(&Params::parse(&format!(
                "cards=40&from=2&moves=30,5{moves}"
            )));
            verdict_on_reader(&current.unwrap()).map(|(card, verdict)| (card.number(), verdict))
        };
        assert_eq!(verdict(""), None);
        assert_eq!(verdict(",25,1"), Some((25, Verdict::KeptTheWin)));
        assert_eq!(verdict(",1,37"), Some((1, Verdict::GaveItAway)));
    }
}
