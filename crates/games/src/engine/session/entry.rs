//! One game as a line of a record.

use super::help::{Help, Shown};
use super::playable::Playable;
use crate::engine::link::{Params, Switch};

const BLANK: Switch = Switch {
    key: "blank",
    default: false,
};
const DISPLACED: Switch = Switch {
    key: "displaced",
    default: false,
};

#[derive(Clone, PartialEq)]
pub struct Entry {
    /// With every move redone, and with `undone`.
    params: Params,
    pub help: Help,
    pub entered_at: usize,
    /// For a later game: after how many moves of the one before it redo leads to it.
    pub follows_at: Option<usize>,
    /// A link or another tab took its place, and no edit of the player's.
    pub is_displaced: bool,
    /// Nobody has played in it.
    is_blank: bool,
}

impl Entry {
    pub fn of<G: Playable>(game: &G, help: Help, entered_at: usize) -> Entry {
        let place = game.place();
        let mut whole = game.clone();
        whole.seek(place.recorded);
        let mut params = whole.write_record();
        if game.history().is_some() {
            params.set("undone", place.recorded - place.played);
        }
        Entry {
            params,
            help,
            entered_at,
            follows_at: None,
            is_displaced: false,
            is_blank: game.history().is_some() && place.recorded == place.pinned,
        }
    }

    pub fn all_in(record: &str) -> Vec<Entry> {
        record.lines().map(Entry::read).collect()
    }

    pub fn record(&self) -> &Params {
        &self.params
    }

    pub fn is_attempt_at<G: Playable>(&self, puzzle: &Params) -> bool {
        self.params.agrees_on(G::PUZZLE, puzzle)
    }

    /// `None` if the line is damaged.
    pub fn game<G: Playable>(&self) -> Option<G> {
        let mut game = G::read_record(&self.params)?;
        if game.history().is_some() {
            // `undone` follows the moves, so a line that was cut short among them lacks it.
            let moves = game.place().played;
            let undone = self.params.number("undone", 0..=moves as u32).ok()??;
            game.seek(moves - undone as usize);
        }
        Some(game)
    }

    fn read(line: &str) -> Entry {
        let params = Params::parse(line);
        let number = |key| params.get(key)?.parse().ok();
        Entry {
            help: Help::read_record(&params),
            entered_at: number("entered").unwrap_or(0),
            follows_at: number("follows"),
            is_displaced: DISPLACED.read(&params) == Ok(true),
            is_blank: BLANK.read(&params) == Ok(true),
            params: params
                .without(&["entered", "follows", DISPLACED.key, BLANK.key])
                .without(Help::KEYS),
        }
    }

    pub fn write(&self) -> String {
        let mut params = self.params.clone();
        self.help.write_record(&mut params);
        params.set_unless("entered", self.entered_at, 0);
        if let Some(moves) = self.follows_at {
            params.set("follows", moves);
        }
        DISPLACED.write(&mut params, self.is_displaced);
        BLANK.write(&mut params, self.is_blank);
        params.to_string()
    }

    pub fn is_worth_keeping(&self) -> bool {
        !self.is_blank || self.help.shown != Shown::Never
    }

    /// When there is no more room, the least precious game goes first.
    pub fn worth(&self) -> impl Ord + use<> {
        (!self.is_blank, self.is_displaced)
    }
}
