//! A game with undo, redo and an undoable restart, and the form in which the device keeps it.

use itertools::Itertools;
use knobel_puzzles::{History, Puzzle};
use strum::{IntoStaticStr, VariantArray};

use crate::link::{Linked, Params};
use crate::model::{Damaged, Opened, Snapshot, Visit};

/// A linkable game that has a history.
pub trait Playable: Linked {
    type Rules: Puzzle;

    fn history(&self) -> &History<Self::Rules>;
    fn history_mut(&mut self) -> &mut History<Self::Rules>;

    /// Whether undo and redo may stop after this many moves. They pass over the computer's turns.
    fn rests_after(&self, _moves: usize) -> bool {
        true
    }

    fn restart(&mut self) {
        self.history_mut().restart();
    }

    /// For a game whose link does not hold its history.
    fn write_record(&self) -> Params {
        self.write()
    }

    fn read_record(params: &Params) -> Option<Self> {
        Self::read(params).ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Undo,
    Redo,
    Restart,
}

/// Which commands would do something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowed {
    pub undo: bool,
    pub redo: bool,
    pub restart: bool,
}

/// What a command did, for the announcement.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Change {
    Undone,
    Redone,
    Restarted,
    /// The game from before a restart is back.
    Restored,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session<G> {
    pub game: G,
    /// The game that a restart or a change of settings replaced.
    set_aside: Option<G>,
    way_back: Option<WayBack<G>>,
}

/// Lets redo return from a game that undo has brought back, until someone plays in that.
#[derive(Clone, Debug, PartialEq)]
struct WayBack<G> {
    restored: G,
    left: G,
}

impl<G: Playable> Session<G> {
    fn new(game: G) -> Self {
        Self {
            game,
            set_aside: None,
            way_back: None,
        }
    }

    pub fn resume(visit: &Visit) -> Opened<Self> {
        Self::open(&visit.params, visit.record().as_deref(), visit.seed)
    }

    /// A new game, if neither the link nor the record has one.
    pub fn open(params: &Params, record: Option<&str>, seed: u64) -> Opened<Self> {
        let saved = record.map(|record| Self::from_record(record).ok_or(Damaged));
        let linked = params
            .has_any(G::PARAMETERS)
            .then(|| G::deal(params, seed).map(Self::new));
        match (linked, saved) {
            // This is a reload, and the record also has the moves to redo.
            (Some(Ok(linked)), Some(Ok(saved))) if saved.game.write() == linked.game.write() => {
                Opened::whole(saved)
            }
            (linked, saved) => {
                Opened::linked_or_saved(linked, saved, || Self::new(G::standard(seed)))
            }
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            params: self.game.write(),
            record: Some(self.record()),
            ..Snapshot::default()
        }
    }

    /// One line a game: its link with every move redone, and how many of those are undone.
    pub fn record(&self) -> String {
        let line = |game: &G| {
            let mut whole = game.clone();
            whole.history_mut().seek(usize::MAX);
            whole
                .write_record()
                .with("undone", game.history().undone().len())
        };
        [&self.game]
            .into_iter()
            .chain(&self.set_aside)
            .map(line)
            .join("\n")
    }

    fn from_record(record: &str) -> Option<Self> {
        let read = |line: &str| {
            let params = Params::parse(line);
            let mut game = G::read_record(&params)?;
            let moves = game.history().played().len();
            // `undone` comes last, so a record that was cut short lacks it.
            let undone = params.number("undone", 0..=moves as u32).ok()??;
            game.history_mut().seek(moves - undone as usize);
            Some(game)
        };
        let mut lines = record.lines();
        Some(Self {
            game: read(lines.next()?)?,
            set_aside: lines.next().and_then(read),
            way_back: None,
        })
    }

    pub fn allowed(&self) -> Allowed {
        let history = self.game.history();
        Allowed {
            undo: self.undo_target().is_some() || self.set_aside.is_some(),
            redo: !history.undone().is_empty() || self.can_return(),
            restart: history.played().len() > history.pinned(),
        }
    }

    /// `None` if there was nothing to do.
    pub fn run(&mut self, command: Command) -> Option<Change> {
        let allowed = self.allowed();
        match command {
            Command::Undo if allowed.undo => self.undo(),
            Command::Redo if allowed.redo => self.redo(),
            Command::Restart if allowed.restart => {
                let mut restarted = self.game.clone();
                restarted.restart();
                self.replace(restarted);
                Some(Change::Restarted)
            }
            _ => None,
        }
    }

    /// Starts another game. Undo brings the present one back, if anyone has played in it.
    pub fn replace(&mut self, game: G) {
        let was_played = self.undo_target().is_some() || self.allowed().redo;
        let replaced = std::mem::replace(&mut self.game, game);
        if was_played {
            self.set_aside = Some(replaced);
        }
    }

    /// As [`Self::replace`], but undo always brings the present game back.
    pub fn set_aside_for(&mut self, game: G) {
        self.set_aside = Some(std::mem::replace(&mut self.game, game));
    }

    fn undo(&mut self) -> Option<Change> {
        if let Some(target) = self.undo_target() {
            self.game.history_mut().seek(target);
            return Some(Change::Undone);
        }
        let restored = self.set_aside.take()?;
        let left = std::mem::replace(&mut self.game, restored.clone());
        self.way_back = Some(WayBack { restored, left });
        Some(Change::Restored)
    }

    fn redo(&mut self) -> Option<Change> {
        if self.can_return() {
            let way_back = self.way_back.take()?;
            self.set_aside_for(way_back.left);
        } else {
            let next = self.game.history().played().len() + 1;
            let target = if self.game.rests_after(next) {
                next
            } else {
                next + 1
            };
            self.game.history_mut().seek(target);
        }
        Some(Change::Redone)
    }

    fn can_return(&self) -> bool {
        self.way_back
            .as_ref()
            .is_some_and(|way_back| way_back.restored == self.game)
    }

    fn undo_target(&self) -> Option<usize> {
        let history = self.game.history();
        (history.pinned()..history.played().len()).rfind(|&moves| self.game.rests_after(moves))
    }
}
