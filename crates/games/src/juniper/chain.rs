//! A co-operative chain, in links and on the device.

use std::collections::BTreeSet;

use knobel_puzzles::juniper::Card;
use knobel_puzzles::juniper::chain::{Chain, Edit, Illegal, MOST_CARDS, published_best};
use knobel_puzzles::{History, Place, Random, Rejected};

use super::read_card;
use crate::link::{
    LinkError, Linked, Number, Params, Settings, read_help, read_history, read_list, write_any_help,
};
use crate::session::Playable;

pub const CARDS: Number = Number {
    key: "cards",
    least: 2,
    most: MOST_CARDS,
    default: 100,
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
}

impl ChainGame {
    pub fn new(settings: ChainSettings) -> Self {
        ChainGame {
            history: History::new(settings.cards),
        }
    }

    /// Edits the chain until it is `cards`. A refusal counts the cards from 1.
    pub fn become_chain(&mut self, cards: &[Card]) -> Result<(), Rejected<Illegal>> {
        let kept = self.cards().to_vec();
        let is_kept_at = |&start: &usize| cards[start..].starts_with(&kept);
        let start = (0..cards.len()).find(is_kept_at);
        let (start, end) = start.map_or((0, 0), |start| (start, start + kept.len()));

        let removals = kept
            .iter()
            .rev()
            .filter(|_| start == end)
            .map(|&card| (0, Edit::Remove(card)));
        let in_front = (0..start).rev().map(|index| {
            (
                index,
                Edit::Insert {
                    card: cards[index],
                    place: 0,
                },
            )
        });
        let behind = (end..cards.len()).map(|place| {
            (
                place,
                Edit::Insert {
                    card: cards[place],
                    place,
                },
            )
        });
        removals
            .chain(in_front)
            .chain(behind)
            .try_for_each(|(index, edit)| {
                self.history.play(edit).map_err(|why| Rejected {
                    move_number: index + 1,
                    why,
                })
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

    /// Whether a card of the chain is one that the search put there.
    pub fn was_helped(&self) -> bool {
        let mut searched = BTreeSet::new();
        for (index, edit) in self.history.played().iter().enumerate() {
            match *edit {
                Edit::Insert { card, .. } => self.history.had_help(index) && searched.insert(card),
                Edit::Remove(card) => searched.remove(&card),
            };
        }
        !searched.is_empty()
    }

    /// Only a chain that was built alone and from nothing is a personal best.
    pub fn is_own_work(&self) -> bool {
        !self.was_helped() && self.history.pinned() == 0
    }
}

/// `moves` is the chain, and `from` the one that restart returns to.
impl Linked for ChainGame {
    const PARAMETERS: &[&str] = &["cards", "moves", "from"];

    fn read(params: &Params) -> Result<Self, LinkError> {
        let mut game = ChainGame::new(ChainSettings::read(params)?);
        game.become_chain(&read_list(params, "from", read_card)?)
            .map_err(LinkError::ChainMove)?;
        game.history = game.history.pin(usize::MAX);
        game.become_chain(&read_list(params, "moves", read_card)?)
            .map_err(LinkError::ChainMove)?;
        read_help(params, &mut game.history)?;
        Ok(game)
    }

    fn write(&self) -> Params {
        let mut params = self.settings().write();
        params.set_list("moves", self.cards());
        params.set_list(
            "from",
            self.history.position_after(self.history.pinned()).cards(),
        );
        write_any_help(&mut params, &self.history, self.was_helped());
        params
    }
}

impl Playable for ChainGame {
    fn place(&self) -> Place {
        self.history.place()
    }

    fn seek(&mut self, moves: usize) {
        self.history.seek(moves);
    }

    fn note_help(&mut self) {
        self.history.note_help();
    }

    fn restarted(&self, _: &mut Random) -> Self {
        ChainGame {
            history: self.history.restarted(),
        }
    }

    /// A found chain is undone as a whole.
    fn rests_after(&self, edits: usize) -> bool {
        edits == self.history.pinned() || !self.history.had_help(edits)
    }

    /// The device keeps the edits, for undo: `12_3` puts card 12 after three others, and `12` takes
    /// it out. The search made them up to number `given`.
    fn write_record(&self) -> Params {
        let written = |edit: &Edit| match edit {
            Edit::Insert { card, place } => format!("{card}_{place}"),
            Edit::Remove(card) => card.to_string(),
        };
        let mut params = self.settings().write();
        params.set_list("moves", self.history.played().iter().map(written));
        params.set_unless("from", self.history.pinned(), 0);
        params.with(
            "given",
            self.history
                .helped_moves()
                .last()
                .map_or(0, |index| index + 1),
        )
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
        let mut history = read_history(params, cards, read, LinkError::ChainMove).ok()?;
        history.mark_helped(history.pinned()..params.get("given")?.parse().ok()?);
        Some(ChainGame { history })
    }
}
