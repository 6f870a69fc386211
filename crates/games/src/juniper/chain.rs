//! A co-operative chain, in links and on the device.

use knobel_puzzles::juniper::Card;
use knobel_puzzles::juniper::chain::{Chain, Edit, Illegal, MOST_CARDS, published_best};
use knobel_puzzles::{History, Rejected};

use super::read_card;
use crate::link::{LinkError, Linked, Number, Params, Settings, Switch, read_moves};
use crate::session::Playable;

pub const CARDS: Number = Number {
    key: "cards",
    least: 2,
    most: MOST_CARDS,
    default: 100,
};
const HELPED: Switch = Switch {
    key: "helped",
    default: false,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChainSettings {
    pub cards: u32,
}

impl Settings for ChainSettings {
    fn read(params: &Params) -> Result<Self, LinkError> {
        Ok(Self {
            cards: CARDS.read(params)?,
        })
    }

    fn write(&self) -> Params {
        CARDS.always_written(self.cards)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChainGame {
    pub history: History<Chain>,
    /// How many of the first edits the search made. A chain that grew from those is no personal
    /// best.
    pub given: usize,
}

impl ChainGame {
    pub fn new(settings: ChainSettings) -> Self {
        ChainGame {
            history: History::new(settings.cards),
            given: 0,
        }
    }

    pub fn lined_up(
        settings: ChainSettings,
        cards: &[Card],
        given: usize,
    ) -> Result<Self, Rejected<Illegal>> {
        let insert = |(place, &card)| Edit::Insert { card, place };
        let edits: Vec<Edit> = cards.iter().enumerate().map(insert).collect();
        Ok(ChainGame {
            history: History::replay(settings.cards, &edits)?,
            given,
        })
    }

    pub fn settings(&self) -> ChainSettings {
        ChainSettings {
            cards: *self.history.setup(),
        }
    }

    pub fn chain(&self) -> &Chain {
        self.history.position()
    }

    pub fn cards(&self) -> &[Card] {
        self.chain().cards()
    }

    pub fn target(&self) -> usize {
        published_best(self.settings().cards)
    }

    pub fn is_longest(&self) -> bool {
        self.cards().len() >= self.target()
    }

    pub fn was_helped(&self) -> bool {
        self.given > 0
    }
}

impl Linked for ChainGame {
    const PARAMETERS: &[&str] = &["cards", "moves"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let settings = ChainSettings::read(params)?;
        let cards = read_moves(params, read_card)?;
        let given = if HELPED.read(params)? { cards.len() } else { 0 };
        ChainGame::lined_up(settings, &cards, given).map_err(LinkError::ChainMove)
    }

    fn write(&self) -> Params {
        let mut params = self.settings().write();
        params.set_list("moves", self.cards());
        HELPED.write(&mut params, self.was_helped());
        params
    }
}

impl Playable for ChainGame {
    type Rules = Chain;

    fn history(&self) -> &History<Chain> {
        &self.history
    }

    fn history_mut(&mut self) -> &mut History<Chain> {
        &mut self.history
    }

    /// A found chain is undone as a whole.
    fn rests_after(&self, edits: usize) -> bool {
        edits >= self.given
    }

    fn restart(&mut self) {
        self.history.restart();
        self.given = 0;
    }

    /// The device keeps the edits, for undo: `12_3` puts card 12 after three others, and `12` takes
    /// it out.
    fn write_record(&self) -> Params {
        let written = |edit: &Edit| match edit {
            Edit::Insert { card, place } => format!("{card}_{place}"),
            Edit::Remove(card) => card.to_string(),
        };
        let mut params = self.settings().write();
        params.set_list("moves", self.history.played().iter().map(written));
        params.with("given", self.given)
    }

    fn read_record(params: &Params) -> Option<Self> {
        let read = |written: &str| match written.split_once('_') {
            Some((card, place)) => Some(Edit::Insert {
                card: read_card(card)?,
                place: place.parse().ok()?,
            }),
            None => read_card(written).map(Edit::Remove),
        };
        let cards = params.number(CARDS.key, CARDS.range()).ok()??;
        let history = History::replay(cards, &read_moves(params, read).ok()?).ok()?;
        Some(ChainGame {
            history,
            given: params.get("given")?.parse().ok()?,
        })
    }
}
