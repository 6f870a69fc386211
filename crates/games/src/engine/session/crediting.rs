//! How help reaches a session's attempts.

use itertools::Itertools;

use super::entry::Entry;
use super::help::{Help, Shown};
use super::playable::Playable;
use super::{Claim, Session};
use crate::engine::aid::Credit;
use crate::engine::link::Params;

impl<G: Playable> Session<G> {
    pub fn credit(&self) -> Credit {
        self.credit_from(0)
    }

    /// For a goal that starts after this many moves, whoever made those.
    pub fn credit_from(&self, start: usize) -> Credit {
        self.help.credit_from(start)
    }

    /// None of the moves came in somebody else's link.
    pub fn is_own(&self) -> bool {
        self.help.borrowed == 0
    }

    /// The player has been shown help. That is no edit, but it must be kept.
    pub fn note_help(&mut self) {
        self.note_help_shown(Shown::Now);
    }

    /// For help that the screen opens with, which must leave the device as it is.
    pub(crate) fn open_with_help(&mut self, shown: Shown) {
        self.help.shown = self.help.shown.max(shown);
    }

    pub(crate) fn note_help_shown(&mut self, shown: Shown) {
        self.catch_up();
        self.help.shown = self.help.shown.max(shown);
        self.is_unsaved |= self.claim != Claim::Guest;
        if !self.help.spreads() {
            return;
        }
        let puzzle = self.game.write_record();
        mark::<G>(self.undo_stack.entries_mut(), &puzzle);
        // A guest saves nothing of its own, but the saved attempts must hear of it.
        if self.claim == Claim::Guest {
            let mut saved = Entry::all_in(self.save_slot.record().unwrap_or_default());
            if mark::<G>(saved.iter_mut(), &puzzle) {
                self.save_slot
                    .write(saved.iter().map(Entry::write).join("\n"))
                    .ok();
            }
        }
    }

    /// For a game whose tries are moves of one history: the present one starts from the start.
    pub fn begin_try(&mut self) {
        if self.help != Help::default() {
            self.help = Help {
                shown: Shown::Earlier,
                borrowed: 0,
            };
        }
    }

    /// The player has gone back into a try that was over.
    pub fn reopen_try(&mut self) {
        if self.help.shown == Shown::Earlier {
            self.help.shown = Shown::Now;
        }
    }

    pub(super) fn help_at_start(&self) -> Help {
        let is_known =
            G::HAS_FIXED_ANSWER && self.other_attempts().any(|other| other.help.spreads());
        Help {
            shown: if is_known { Shown::Now } else { Shown::Never },
            borrowed: 0,
        }
    }

    /// The earlier ones at the same puzzle, the latest first.
    pub(super) fn other_attempts(&self) -> impl Iterator<Item = &Entry> {
        let puzzle = self.game.write_record();
        self.undo_stack
            .earlier()
            .rev()
            .filter(move |entry| entry.is_attempt_at::<G>(&puzzle))
    }

    pub(super) fn spread_new_help(&mut self, before: &[Entry], now: &[Entry]) {
        let is_new = |entry: &&Entry| {
            !before
                .iter()
                .any(|old| old.record() == entry.record() && old.help == entry.help)
        };
        for helped in now
            .iter()
            .filter(|entry| entry.help.spreads())
            .filter(is_new)
        {
            mark::<G>(self.undo_stack.entries_mut(), helped.record());
            if helped.is_attempt_at::<G>(&self.game.write_record()) {
                self.help.shown = Shown::Now;
            }
        }
    }
}

/// Says whether that has changed any of them.
fn mark<'a, G: Playable>(entries: impl Iterator<Item = &'a mut Entry>, puzzle: &Params) -> bool {
    let mut has_changed = false;
    for entry in entries.filter(|entry| entry.is_attempt_at::<G>(puzzle)) {
        has_changed |= std::mem::replace(&mut entry.help.shown, Shown::Now) != Shown::Now;
    }
    has_changed
}
