//! A game with the games that came before it. Three rules hold for every screen that has one.
//!
//! Looking changes nothing: the device is written only once the player has made an edit.
//! Every edit can be undone and redone, whether it is a move or brings another game.
//! Help counts for every attempt at the puzzle that has begun, so only a new one is free of it.

mod crediting;
mod entry;
mod help;
mod opening;
mod playable;
mod save_slot;
mod undo_stack;

use entry::Entry;
pub(crate) use help::{HELPED, Help, Shown};
use knobel_puzzles::Random;
pub use playable::{Moves, Playable};
use save_slot::SaveSlot;
use strum::{IntoStaticStr, VariantArray};
use undo_stack::UndoStack;

use crate::engine::device::NotSaved;
use crate::engine::model::Snapshot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Undo,
    Redo,
    Restart,
    /// Returns to the saved game that a link or another tab has displaced.
    BringBack,
    /// Leaves a pinned position for an empty board.
    NewGame,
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
    pub new_game: bool,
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
    help: Help,
    /// How many moves the game had when an edit brought it. From there, undo takes that edit back.
    entered_at: usize,
    undo_stack: UndoStack,
    save_slot: SaveSlot,
    claim: Claim,
    is_unsaved: bool,
    edits: u32,
    random: Random,
}

impl<G: Playable> Session<G> {
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Counts what the player has done to the game during this visit.
    pub fn edits(&self) -> u32 {
        self.edits
    }

    pub fn snapshot(&self) -> Snapshot {
        let mut params = self.game.write();
        self.help.shown.write(&mut params);
        Snapshot {
            params,
            is_own: self.is_own(),
            is_played: self.edits > 0,
            ..Snapshot::default()
        }
    }

    /// Does nothing unless there is news.
    pub fn save(&mut self) -> Result<(), NotSaved> {
        if !std::mem::take(&mut self.is_unsaved) {
            return Ok(());
        }
        self.catch_up();
        self.save_slot.write(self.undo_stack.write(&self.entry()))
    }

    /// A move by the player. A refused one must change nothing.
    pub fn play<E>(&mut self, play: impl FnOnce(&mut G) -> Result<(), E>) -> Result<(), E> {
        self.catch_up();
        play(&mut self.game)?;
        self.undo_stack.forget_later();
        self.count_edit();
        Ok(())
    }

    /// What the computer does. By itself, that never makes this the saved game.
    pub fn let_computer<T>(&mut self, act: impl FnOnce(&mut G) -> T) -> T {
        self.is_unsaved |= self.claim == Claim::Owner;
        act(&mut self.game)
    }

    /// Saves the game from now on, although the player has not edited it.
    pub fn keep(&mut self) {
        self.claim = Claim::Owner;
        self.is_unsaved = true;
    }

    /// Begins a new attempt, as one edit.
    pub fn replace(&mut self, game: G) {
        self.continue_as(game);
        self.help = self.help_at_start();
    }

    /// Brings another game as one edit, in which the same attempt goes on.
    pub fn continue_as(&mut self, game: G) {
        self.catch_up();
        self.undo_stack.forget_later();
        self.undo_stack.put_earlier(self.entry());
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
        self.catch_up();
        let earlier = self
            .undo_stack
            .earlier()
            .rev()
            .filter_map(|entry| Some((entry.game()?, entry.help)))
            .find(|(game, _)| has_that_size(game));
        match earlier.filter(|(game, _)| game.place().played > 0) {
            Some((game, help)) => {
                self.continue_as(game);
                self.help = help;
                Change::Restored
            }
            None => {
                self.replace(new);
                Change::Restarted
            }
        }
    }

    pub fn allowed(&self) -> Allowed {
        let place = self.game.place();
        let undo_in_game = self.undo_target().is_some();
        Allowed {
            undo: undo_in_game || self.undo_stack.previous().is_some(),
            undo_in_game,
            redo: place.played < place.recorded || self.undo_stack.next().is_some(),
            restart: place.played > place.pinned || self.help != Help::default(),
            new_game: place.pinned > 0 && self.game.emptied().is_some(),
            bring_back: self
                .undo_stack
                .previous()
                .is_some_and(|entry| entry.is_displaced),
        }
    }

    /// `None` if there was nothing to do.
    pub fn run(&mut self, command: Command) -> Option<Change> {
        self.catch_up();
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
            Command::NewGame if allowed.new_game => {
                self.replace(self.game.emptied()?);
                Some(Change::Restarted)
            }
            _ => None,
        }?;
        self.count_edit();
        Some(change)
    }

    /// Takes in the games that other tabs have saved, and the help that they have shown.
    fn catch_up(&mut self) {
        if let Some((before, now)) = self.save_slot.look_again() {
            let (before, now) = (Entry::all_in(&before), Entry::all_in(&now));
            self.spread_new_help(&before, &now);
            self.undo_stack.merge(&before, &now);
        }
    }

    fn count_edit(&mut self) {
        self.keep();
        self.edits += 1;
    }

    fn entry(&self) -> Entry {
        Entry::of(&self.game, self.help, self.entered_at)
    }

    /// Shows the entry's game, and returns the one that it replaces. A damaged entry is dropped.
    fn swap_for(&mut self, entry: &Entry) -> Option<Entry> {
        let left = self.entry();
        self.game = entry.game()?;
        self.help = entry.help;
        self.entered_at = entry.entered_at;
        Some(left)
    }

    fn undo_target(&self) -> Option<usize> {
        let place = self.game.place();
        let entered_at = self.undo_stack.previous().map_or(0, |_| self.entered_at);
        (place.pinned.max(entered_at)..place.played).rfind(|&moves| self.game.rests_after(moves))
    }

    fn undo(&mut self) -> Option<Change> {
        if let Some(target) = self.undo_target() {
            self.game.seek(target);
            return Some(Change::Undone);
        }
        let previous = self.undo_stack.take_previous()?;
        let left = self.swap_for(&previous)?;
        self.undo_stack.put_later(left, self.game.place().played);
        Some(Change::Restored)
    }

    fn redo(&mut self) -> Option<Change> {
        let place = self.game.place();
        let follows_at = self.undo_stack.next().and_then(|entry| entry.follows_at);
        let end = follows_at.unwrap_or(usize::MAX).min(place.recorded);
        if place.played < end {
            let rest = (place.played + 1..end).find(|&moves| self.game.rests_after(moves));
            self.game.seek(rest.unwrap_or(end));
        } else {
            let next = self.undo_stack.take_next()?;
            let left = self.swap_for(&next)?;
            self.undo_stack.put_earlier(left);
        }
        Some(Change::Redone)
    }

    fn bring_back(&mut self) -> Option<Change> {
        let displaced = self.undo_stack.take_previous()?;
        let left = self.swap_for(&displaced)?;
        self.undo_stack.forget_later();
        self.undo_stack.put_earlier(left);
        Some(Change::Restored)
    }
}
