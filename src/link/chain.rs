use knobel_puzzles::History;
use knobel_puzzles::juniper::chain::{Edit, MOST_CARDS};

use super::juniper::read_card;
use super::{LinkError, Linked, Params, Route, read_moves};
use crate::juniper::ChainGame;

impl Linked for ChainGame {
    const ROUTE: Route = Route::Chain;
    const PARAMETERS: &[&str] = &["cards", "moves"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let cards = params
            .number("cards", 2..=MOST_CARDS)?
            .unwrap_or(MOST_CARDS);
        let chain = read_moves(params, read_card)?;
        let given = if params.switch("helped", false)? {
            chain.len()
        } else {
            0
        };
        ChainGame::lined_up(cards, &chain, given).map_err(LinkError::ChainMove)
    }

    fn write(&self) -> Params {
        let mut params = Params::default().with("cards", self.history.setup());
        params.set_list("moves", self.cards());
        params.set_switch("helped", self.given > 0, false);
        params
    }
}

/// The device keeps the edits, for undo: `12_3` puts card 12 after three others, and `12` takes it out.
impl ChainGame {
    pub fn write_edits(&self) -> Params {
        let written = |edit: &Edit| match edit {
            Edit::Insert { card, place } => format!("{card}_{place}"),
            Edit::Remove(card) => card.to_string(),
        };
        let mut params = Params::default().with("cards", self.history.setup());
        params.set_list(
            "moves",
            &self
                .history
                .played()
                .iter()
                .map(written)
                .collect::<Vec<_>>(),
        );
        params.with("given", self.given)
    }

    pub fn read_edits(params: &Params) -> Option<Self> {
        let read = |written: &str| match written.split_once('_') {
            Some((card, place)) => Some(Edit::Insert {
                card: read_card(card)?,
                place: place.parse().ok()?,
            }),
            None => read_card(written).map(Edit::Remove),
        };
        let cards = params.number("cards", 2..=MOST_CARDS).ok()??;
        let history = History::replay(cards, &read_moves(params, read).ok()?).ok()?;
        Some(ChainGame {
            history,
            given: params.get("given")?.parse().ok()?,
        })
    }
}
