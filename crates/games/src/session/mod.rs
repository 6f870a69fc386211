//! A game with the games that came before it. Two rules hold for every screen that has one.
//!
//! Looking changes nothing: the device is written only once the player has made an edit.
//! Every edit can be undone and redone, whether it is a move or brings another game.

mod playable;
mod shelf;
mod slot;

use knobel_puzzles::Random;
pub use playable::Playable;
use shelf::{Entry, Shelf};
use slot::Slot;
use strum::{IntoStaticStr, VariantArray};

use crate::device::NotSaved;
use crate::link::Params;
use crate::model::{Damaged, Opened, Snapshot, Visit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Undo,
    Redo,
    Restart,
    /// Returns to the saved game that a link or another tab has displaced.
    BringBack,
}

/// Which commands would do something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowed {
    pub undo: bool,
    /// Whether undo would take back a move, rather than leave for an earlier game.
    pub undo_in_game: bool,
    pub redo: bool,
    pub restart: bool,
    pub bring_back: bool,
}

/// What a command did, for the announcement.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Change {
    Undone,
    Redone,
    Restarted,
    /// An earlier game is back.
    Restored,
}

/// How the game on show stands to the one on the device.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    /// It came from a link, or is new. The saved game is another.
    Guest,
    /// It is the saved game, as it was found.
    Resumed,
    /// The player has made an edit, so it is saved with every change.
    Owner,
}

pub struct Session<G> {
    game: G,
    /// How many moves the game had when an edit brought it. From there, undo takes that edit back.
    entered_at: usize,
    shelf: Shelf,
    slot: Slot,
    claim: Claim,
    is_unsaved: bool,
    edits: u32,
    random: Random,
}

impl<G: Playable> Session<G> {
    /// The game in the link, or else the saved one, or else a new one.
    pub fn resume(visit: &Visit) -> Opened<Self> {
        let read = |record| {
            Shelf::read(record)
                .and_then(|(entry, _)| entry.game())
                .ok_or(Damaged)
        };
        let slot = Slot::of(visit);
        let params = &visit.params;
        let linked = params
            .has_any(G::PARAMETERS)
            .then(|| G::deal(params, visit.seed));
        Opened::linked_or_saved(linked, slot.record().map(read), || G::standard(visit.seed))
            .map(|game| Session::showing(game, visit))
    }

    /// This game, with whatever the device holds for the screen behind it.
    pub fn showing(game: G, visit: &Visit) -> Self {
        let mut session = Session {
            game,
            entered_at: 0,
            shelf: Shelf::default(),
            slot: Slot::of(visit),
            claim: Claim::Guest,
            is_unsaved: false,
            edits: 0,
            random: Random::new(visit.seed),
        };
        if let Some((entry, shelf)) = session.slot.record().and_then(Shelf::read)
            && let Some(saved) = entry.game::<G>()
        {
            session.shelf = shelf;
            // After a reload the link and the record agree, and the record knows more.
            if saved.write() == session.game.write() {
                session.game = saved;
                session.entered_at = entry.entered_at;
                session.claim = Claim::Resumed;
            } else {
                session.shelf.forget_later();
                session.shelf.displace(entry);
            }
        }
        session
    }

    /// Returns to the latest earlier game whose record `is_meant`, if it is worth it. That is no
    /// edit.
    pub fn take_up(
        &mut self,
        is_meant: impl Fn(&Params) -> bool,
        is_worth_it: impl Fn(&G) -> bool,
    ) {
        let latest = self
            .shelf
            .earlier()
            .rfind(|entry| is_meant(entry.record()))
            .cloned();
        if let Some(entry) = latest.filter(|_| self.claim == Claim::Guest)
            && entry.game().is_some_and(|game| is_worth_it(&game))
        {
            self.shelf.forget(&entry);
            self.swap_for(&entry);
        }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Counts what the player has done to the game during this visit.
    pub fn edits(&self) -> u32 {
        self.edits
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            params: self.game.write(),
            ..Snapshot::default()
        }
    }

    /// Does nothing unless there is news.
    pub fn save(&mut self) -> Result<(), NotSaved> {
        if !std::mem::take(&mut self.is_unsaved) {
            return Ok(());
        }
        if let Some((entry, _)) = self
            .slot
            .changed_elsewhere()
            .as_deref()
            .and_then(Shelf::read)
        {
            self.shelf.displace_again(entry);
        }
        self.slot.write(self.shelf.write(&self.entry()))
    }

    /// A move by the player. A refused one must change nothing.
    pub fn play<E>(&mut self, play: impl FnOnce(&mut G) -> Result<(), E>) -> Result<(), E> {
        play(&mut self.game)?;
        self.shelf.forget_later();
        self.count_edit();
        Ok(())
    }

    /// What the computer does. By itself, that never makes this the saved game.
    pub fn let_computer<T>(&mut self, act: impl FnOnce(&mut G) -> T) -> T {
        self.is_unsaved |= self.claim == Claim::Owner;
        act(&mut self.game)
    }

    /// The player has been given help with the next move. That is no edit, but it must be kept.
    pub fn note_help(&mut self) {
        self.game.note_help();
        self.is_unsaved |= self.claim != Claim::Guest;
    }

    /// Brings another game, as one edit.
    pub fn replace(&mut self, game: G) {
        self.shelf.forget_later();
        self.shelf.put_earlier(self.entry());
        self.amend(game);
        self.count_edit();
    }

    /// Changes its mind about the game that the last edit brought.
    pub fn amend(&mut self, game: G) {
        self.entered_at = game.place().played;
        self.let_computer(|shown| *shown = game);
    }

    /// Goes to a board of another size, as the player last left it, or else to the `new` one.
    pub fn resize(&mut self, new: G, has_that_size: impl Fn(&G) -> bool) -> Change {
        let earlier = self
            .shelf
            .earlier()
            .rev()
            .filter_map(Entry::game)
            .find(has_that_size);
        let earlier = earlier.filter(|game| game.place().played > 0);
        let change = if earlier.is_some() {
            Change::Restored
        } else {
            Change::Restarted
        };
        self.replace(earlier.unwrap_or(new));
        change
    }

    pub fn allowed(&self) -> Allowed {
        let place = self.game.place();
        let undo_in_game = self.undo_target().is_some();
        Allowed {
            undo: undo_in_game || self.shelf.previous().is_some(),
            undo_in_game,
            redo: place.played < place.recorded || self.shelf.next().is_some(),
            restart: place.played > place.pinned,
            bring_back: self
                .shelf
                .previous()
                .is_some_and(|entry| entry.is_displaced),
        }
    }

    /// `None` if there was nothing to do.
    pub fn run(&mut self, command: Command) -> Option<Change> {
        let allowed = self.allowed();
        let change = match command {
            Command::Undo if allowed.undo => self.undo(),
            Command::Redo if allowed.redo => self.redo(),
            Command::Restart if allowed.restart => {
                let restarted = self.game.restarted(&mut self.random);
                self.replace(restarted);
                Some(Change::Restarted)
            }
            Command::BringBack if allowed.bring_back => self.bring_back(),
            _ => None,
        }?;
        self.count_edit();
        Some(change)
    }

    fn count_edit(&mut self) {
        self.claim = Claim::Owner;
        self.is_unsaved = true;
        self.edits += 1;
    }

    fn entry(&self) -> Entry {
        Entry::of(&self.game, self.entered_at)
    }

    /// Shows the entry's game, and returns the one that it replaces. A damaged entry is dropped.
    fn swap_for(&mut self, entry: &Entry) -> Option<Entry> {
        let left = self.entry();
        self.game = entry.game()?;
        self.entered_at = entry.entered_at;
        Some(left)
    }

    fn undo_target(&self) -> Option<usize> {
        let place = self.game.place();
        let entered_at = self.shelf.previous().map_or(0, |_| self.entered_at);
        (place.pinned.max(entered_at)..place.played).rfind(|&moves| self.game.rests_after(moves))
    }

    fn undo(&mut self) -> Option<Change> {
        if let Some(target) = self.undo_target() {
            self.game.seek(target);
            return Some(Change::Undone);
        }
        let previous = self.shelf.take_previous()?;
        let left = self.swap_for(&previous)?;
        self.shelf.put_later(left, self.game.place().played);
        Some(Change::Restored)
    }

    fn redo(&mut self) -> Option<Change> {
        let place = self.game.place();
        let follows_at = self.shelf.next().and_then(|entry| entry.follows_at);
        let end = follows_at.unwrap_or(usize::MAX).min(place.recorded);
        if place.played < end {
            let rest = (place.played + 1..end).find(|&moves| self.game.rests_after(moves));
            self.game.seek(rest.unwrap_or(end));
        } else {
            let next = self.shelf.take_next()?;
            let left = self.swap_for(&next)?;
            self.shelf.put_earlier(left);
        }
        Some(Change::Redone)
    }

    fn bring_back(&mut self) -> Option<Change> {
        let displaced = self.shelf.take_previous()?;
        let left = self.swap_for(&displaced)?;
        self.shelf.forget_later();
        self.shelf.put_earlier(left);
        Some(Change::Restored)
    }
}
