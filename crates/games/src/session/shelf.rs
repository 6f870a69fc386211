//! The games that undo and redo lead to, and the record in which the device keeps them.
//!
//! A record has a line for each game: first the one on show, then the earlier ones from the latest
//! back, then those that redo would bring. They stay text until they are needed.

use itertools::Itertools;

use super::playable::Playable;
use crate::link::{Params, Switch};

const MOST_EARLIER_GAMES: usize = 100;
/// All screens together must fit the 5 MB that a browser allows a site.
const MOST_RECORD_BYTES: usize = 300_000;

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
    pub entered_at: usize,
    /// For a later game: after how many moves of the one before it redo leads to it.
    pub follows_at: Option<usize>,
    /// A link or another tab took its place, and no edit of the player's.
    pub is_displaced: bool,
    /// Nobody has played in it.
    is_blank: bool,
}

impl Entry {
    pub fn of<G: Playable>(game: &G, entered_at: usize) -> Entry {
        let place = game.place();
        let mut whole = game.clone();
        whole.seek(place.recorded);
        let mut params = whole.write_record();
        if G::HAS_MOVES {
            params.set("undone", place.recorded - place.played);
        }
        Entry {
            params,
            entered_at,
            follows_at: None,
            is_displaced: false,
            is_blank: G::HAS_MOVES && place.recorded == place.pinned,
        }
    }

    pub fn record(&self) -> &Params {
        &self.params
    }

    /// `None` if the line is damaged.
    pub fn game<G: Playable>(&self) -> Option<G> {
        let mut game = G::read_record(&self.params)?;
        if G::HAS_MOVES {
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
            entered_at: number("entered").unwrap_or(0),
            follows_at: number("follows"),
            is_displaced: DISPLACED.read(&params) == Ok(true),
            is_blank: BLANK.read(&params) == Ok(true),
            params: params.without(&["entered", "follows", DISPLACED.key, BLANK.key]),
        }
    }

    fn write(&self) -> String {
        let mut params = self.params.clone();
        params.set_unless("entered", self.entered_at, 0);
        if let Some(moves) = self.follows_at {
            params.set("follows", moves);
        }
        DISPLACED.write(&mut params, self.is_displaced);
        BLANK.write(&mut params, self.is_blank);
        params.to_string()
    }

    /// When there is no more room, the least precious game goes first.
    fn worth(&self) -> impl Ord + use<> {
        (!self.is_blank, self.is_displaced)
    }
}

/// In both lists, the last game is the nearest to the one on show.
#[derive(Default)]
pub struct Shelf {
    earlier: Vec<Entry>,
    later: Vec<Entry>,
    /// What was last taken over from another tab.
    from_other_tab: Option<Entry>,
}

impl Shelf {
    /// The game on show, and the rest.
    pub fn read(record: &str) -> Option<(Entry, Shelf)> {
        let mut entries = record.lines().map(Entry::read);
        let shown = entries.next()?;
        let (later, earlier) = entries.rev().partition(|entry| entry.follows_at.is_some());
        Some((
            shown,
            Shelf {
                earlier,
                later,
                from_other_tab: None,
            },
        ))
    }

    pub fn write(&self, shown: &Entry) -> String {
        let mut bytes = 0;
        let line_if_room = |entry: &Entry| {
            let line = entry.write();
            bytes += line.len();
            (bytes <= MOST_RECORD_BYTES || entry.is_displaced).then_some(line)
        };
        let others = self.earlier.iter().rev().chain(self.later.iter().rev());
        [shown.write()]
            .into_iter()
            .chain(others.filter_map(line_if_room))
            .join("\n")
    }

    pub fn earlier(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.earlier.iter()
    }

    pub fn previous(&self) -> Option<&Entry> {
        self.earlier.last()
    }

    pub fn next(&self) -> Option<&Entry> {
        self.later.last()
    }

    pub fn take_previous(&mut self) -> Option<Entry> {
        self.earlier.pop()
    }

    pub fn take_next(&mut self) -> Option<Entry> {
        self.later.pop()
    }

    pub fn put_earlier(&mut self, entry: Entry) {
        if self.earlier.len() >= MOST_EARLIER_GAMES
            && let Some(oldest) = self
                .earlier
                .iter()
                .position_min_by_key(|entry| entry.worth())
        {
            self.earlier.remove(oldest);
        }
        self.earlier.push(entry);
    }

    pub fn put_later(&mut self, entry: Entry, follows_at: usize) {
        self.later.push(Entry {
            follows_at: Some(follows_at),
            ..entry
        });
    }

    pub fn forget(&mut self, entry: &Entry) {
        self.earlier
            .retain(|earlier| earlier.params != entry.params);
    }

    pub fn forget_later(&mut self) {
        self.later.clear();
    }

    /// Keeps the saved game whose place another is about to take.
    pub fn displace(&mut self, entry: Entry) {
        if !entry.is_blank {
            // Only the latest one is offered back, and safe from a lack of room.
            self.earlier
                .iter_mut()
                .for_each(|earlier| earlier.is_displaced = false);
            self.put_earlier(Entry {
                is_displaced: true,
                ..entry
            });
        }
    }

    /// As [`Self::displace`], for another tab's game. Tabs that take turns keep one copy each.
    pub fn displace_again(&mut self, entry: Entry) {
        if let Some(outdated) = self.from_other_tab.replace(entry.clone()) {
            self.forget(&outdated);
        }
        self.displace(entry);
    }
}
