//! The games that undo and redo lead to, and the record in which the device keeps them.
//!
//! A record has a line for each game: first the one on show, then the earlier ones from the latest
//! back, then those that redo would bring. They stay text until they are needed.

use itertools::Itertools;

use super::entry::Entry;

const MOST_EARLIER_GAMES: usize = 100;
/// All screens together must fit the 5 MB that a browser allows a site.
const MOST_RECORD_BYTES: usize = 300_000;

/// In both lists, the last game is the nearest to the one on show.
#[derive(Default)]
pub struct UndoStack {
    earlier: Vec<Entry>,
    later: Vec<Entry>,
}

impl UndoStack {
    /// The game on show, and the rest.
    pub fn read(record: &str) -> Option<(Entry, UndoStack)> {
        let mut entries = Entry::all_in(record).into_iter();
        let shown = entries.next()?;
        let (later, earlier) = entries.rev().partition(|entry| entry.follows_at.is_some());
        Some((shown, UndoStack { earlier, later }))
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

    pub fn put_later(&mut self, mut entry: Entry, follows_at: usize) {
        entry.follows_at = Some(follows_at);
        self.later.push(entry);
    }

    pub fn forget(&mut self, entry: &Entry) {
        self.earlier
            .retain(|earlier| earlier.record() != entry.record());
    }

    pub fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.earlier.iter_mut().chain(&mut self.later)
    }

    pub fn forget_later(&mut self) {
        self.later.clear();
    }

    /// Keeps the saved game whose place another is about to take.
    pub fn displace(&mut self, mut entry: Entry) {
        if entry.is_worth_keeping() {
            // Only the latest one is offered back, and safe from a lack of room.
            self.earlier
                .iter_mut()
                .for_each(|earlier| earlier.is_displaced = false);
            entry.is_displaced = true;
            self.put_earlier(entry);
        }
    }

    /// Does here what other tabs have done to the record between `before` and `now`.
    pub fn merge(&mut self, before: &[Entry], now: &[Entry]) {
        let is_in = |entries: &[Entry], entry: &Entry| {
            entries.iter().any(|other| other.record() == entry.record())
        };
        for gone in before.iter().filter(|entry| !is_in(now, entry)) {
            self.forget(gone);
        }
        for new in now
            .iter()
            .rev()
            .filter(|entry| entry.follows_at.is_none() && !is_in(before, entry))
        {
            self.displace(new.clone());
        }
    }
}
