//! What several screens say about Juniper Green.

use knobel_games::named::Named;
use knobel_puzzles::juniper::{Illegal, Setup, chain};

use super::{Section, Text, section, t};

impl Text {
    pub fn juniper_help(self) -> Vec<Section> {
        vec![
            section!(self, "juniper-help-rules"),
            section!(self, "juniper-help-even-start"),
            section!(self, "juniper-help-history"),
            section!(self, "juniper-help-keyboard"),
        ]
    }

    pub fn opening_task(self, setup: Setup) -> String {
        let limit = setup.cards.div_ceil(2);
        t!(
            self,
            "juniper-opening-task",
            opening = setup.opening.name(),
            limit = limit
        )
    }

    pub fn illegal_card(self, why: Illegal) -> String {
        match why {
            Illegal::NotOnTable { card, cards } => {
                t!(
                    self,
                    "juniper-illegal-not-on-table",
                    card = card,
                    cards = cards
                )
            }
            Illegal::Taken(card) => t!(self, "juniper-illegal-taken", card = card),
            Illegal::OddOpening(card) => t!(self, "juniper-illegal-odd-opening", card = card),
            Illegal::HighOpening { card, cards } => {
                t!(
                    self,
                    "juniper-illegal-high-opening",
                    card = card,
                    cards = cards
                )
            }
            Illegal::Unrelated { card, last } => {
                t!(self, "juniper-illegal-unrelated", card = card, last = last)
            }
            Illegal::GameOver => t!(self, "juniper-illegal-game-over"),
        }
    }

    pub fn illegal_chain_edit(self, why: chain::Illegal) -> String {
        use chain::Illegal;
        match why {
            Illegal::NotOnTable { card, cards } => {
                t!(
                    self,
                    "chain-illegal-not-on-table",
                    card = card,
                    cards = cards
                )
            }
            Illegal::InChain(card) => t!(self, "chain-illegal-in-chain", card = card),
            Illegal::NotInChain(card) => t!(self, "chain-illegal-not-in-chain", card = card),
            Illegal::Unrelated { card, neighbour } => {
                t!(
                    self,
                    "chain-illegal-unrelated",
                    card = card,
                    neighbour = neighbour
                )
            }
            Illegal::HoldsTogether {
                card,
                before,
                after,
            } => {
                t!(
                    self,
                    "chain-illegal-holds-together",
                    card = card,
                    before = before,
                    after = after
                )
            }
        }
    }
}
