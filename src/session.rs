//! A game with undo, redo and an undoable restart, and the form in which the device keeps it.

use knobel_puzzles::{History, Puzzle};

use crate::browser::storage::Store;
use crate::link::{LinkError, Linked, Options, Params, Route};
use crate::screen::State;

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

/// What a command did, for the announcement.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Undone,
    Redone,
    Restarted,
    /// The game from before a restart is back.
    Restored,
}

/// Something that could not be opened.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Link(LinkError),
    /// The rest of the link was used.
    Option(LinkError),
    DamagedSave,
}

/// What this device keeps for a screen. A locked or embedded one starts from its link alone.
pub fn record_of(route: Route, options: Options) -> Option<String> {
    options
        .may_leave()
        .then(|| Store::Device.read(route.path()))?
}

/// What the link holds; without that, or with a bad link, what was saved. `Some(None)` is a damaged record.
pub fn linked_or_saved<T>(
    linked: Option<Result<T, LinkError>>,
    saved: Option<Option<T>>,
) -> (Option<T>, Option<Problem>) {
    match (linked, saved) {
        (Some(Ok(linked)), _) => (Some(linked), None),
        (Some(Err(error)), saved) => (saved.flatten(), Some(Problem::Link(error))),
        (None, Some(None)) => (None, Some(Problem::DamagedSave)),
        (None, saved) => (saved.flatten(), None),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session<G> {
    pub game: G,
    /// The game that a restart or a change of settings replaced.
    set_aside: Option<G>,
    /// The game that undo brought back, and the one that it left for that. Redo returns to it.
    left: Option<(G, G)>,
}

impl<G: Playable> Session<G> {
    fn new(game: G) -> Self {
        Self {
            game,
            set_aside: None,
            left: None,
        }
    }

    /// As [`Self::open`], with this device's record.
    pub fn resume(params: &Params, options: Options) -> (Self, Option<Problem>) {
        Self::open(params, record_of(G::ROUTE, options).as_deref())
    }

    pub fn state(&self, is_finished: bool) -> State {
        State {
            params: self.game.write(),
            record: Some(self.record()),
            is_finished,
        }
    }

    /// A new game, if neither the link nor the record has one.
    pub fn open(params: &Params, record: Option<&str>) -> (Self, Option<Problem>) {
        let saved = record.map(Self::from_record);
        let linked = params
            .has_any(G::PARAMETERS)
            .then(|| G::read(params).map(Self::new));
        let (session, problem) = match (linked, saved) {
            // A reload: the record also has the moves to redo.
            (Some(Ok(linked)), Some(Some(saved))) if saved.game.write() == linked.game.write() => {
                (Some(saved), None)
            }
            (linked, saved) => linked_or_saved(linked, saved),
        };
        (session.unwrap_or_else(|| Self::new(G::standard())), problem)
    }

    /// One line a game: its link with every move redone, and how many of those are undone.
    pub fn record(&self) -> String {
        let line = |game: &G| {
            let mut whole = game.clone();
            whole.history_mut().seek(usize::MAX);
            let mut params = whole.write_record();
            params.set("undone", game.history().undone().len());
            params.to_string()
        };
        [&self.game]
            .into_iter()
            .chain(&self.set_aside)
            .map(line)
            .collect::<Vec<_>>()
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
            left: None,
        })
    }

    pub fn allows(&self, command: Command) -> bool {
        let history = self.game.history();
        match command {
            Command::Undo => self.undo_target().is_some() || self.set_aside.is_some(),
            Command::Redo => !history.undone().is_empty() || self.can_return(),
            Command::Restart => history.played().len() > history.pinned(),
        }
    }

    /// `None` if there was nothing to do.
    pub fn run(&mut self, command: Command) -> Option<Change> {
        if !self.allows(command) {
            return None;
        }
        Some(match (command, self.undo_target()) {
            (Command::Undo, Some(target)) => {
                self.game.history_mut().seek(target);
                Change::Undone
            }
            (Command::Undo, None) => {
                let earlier = self.set_aside.take()?;
                self.left = Some((earlier.clone(), std::mem::replace(&mut self.game, earlier)));
                Change::Restored
            }
            (Command::Redo, _) if self.can_return() => {
                let (_, later) = self.left.take()?;
                self.set_aside_for(later);
                Change::Redone
            }
            (Command::Redo, _) => {
                let next = self.game.history().played().len() + 1;
                let target = if self.game.rests_after(next) {
                    next
                } else {
                    next + 1
                };
                self.game.history_mut().seek(target);
                Change::Redone
            }
            (Command::Restart, _) => {
                let mut restarted = self.game.clone();
                restarted.restart();
                self.replace(restarted);
                Change::Restarted
            }
        })
    }

    /// Starts another game. Undo brings the present one back, if anyone has played in it.
    pub fn replace(&mut self, game: G) {
        let was_played = self.undo_target().is_some() || self.allows(Command::Redo);
        let replaced = std::mem::replace(&mut self.game, game);
        if was_played {
            self.set_aside = Some(replaced);
        }
    }

    /// As [`Self::replace`], but undo always brings the present game back.
    pub fn set_aside_for(&mut self, game: G) {
        self.set_aside = Some(std::mem::replace(&mut self.game, game));
    }

    fn can_return(&self) -> bool {
        self.left
            .as_ref()
            .is_some_and(|(restored, _)| *restored == self.game)
    }

    fn undo_target(&self) -> Option<usize> {
        let history = self.game.history();
        (history.pinned()..history.played().len()).rfind(|&moves| self.game.rests_after(moves))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::Tower;
    use crate::juniper::Match;
    use crate::poison::Feast;

    fn open<G: Playable>(query: &str, record: Option<&str>) -> (Session<G>, Option<Problem>) {
        Session::open(&Params::parse(query), record)
    }

    fn after(session: &mut Session<Match>, command: Command) -> String {
        session.run(command);
        session
            .game
            .write()
            .get("moves")
            .unwrap_or_default()
            .to_owned()
    }

    #[test]
    fn undo_and_redo_pass_over_the_computers_turns() {
        let (mut session, _) = open("moves=22,11,33,3,21&first=computer", None);
        assert_eq!(after(&mut session, Command::Undo), "22,11,33");
        assert_eq!(after(&mut session, Command::Undo), "22");
        assert!(!session.allows(Command::Undo));
        assert_eq!(after(&mut session, Command::Redo), "22,11,33");
    }

    #[test]
    fn a_restart_returns_to_the_pin_and_can_be_undone_after_a_reload() {
        let (mut session, _) = open("moves=22,11,33,3&from=2", None);
        assert_eq!(after(&mut session, Command::Restart), "22,11");
        let (mut reloaded, _) = open("moves=22,11&from=2", Some(&session.record()));
        assert_eq!(after(&mut reloaded, Command::Undo), "22,11,33,3");
    }

    #[test]
    fn one_undo_too_many_can_be_redone() {
        let (mut session, _) = open::<Match>("moves=22,11&opponent=none", None);
        session.run(Command::Restart);
        session
            .game
            .history
            .play(knobel_puzzles::juniper::Card::new(4).unwrap())
            .unwrap();
        let shown = [Command::Undo, Command::Undo, Command::Redo, Command::Redo]
            .map(|command| after(&mut session, command));
        assert_eq!(shown, ["", "22,11", "", "4"]);
    }

    #[test]
    fn a_link_beats_the_saved_game_unless_it_is_bad() {
        let saved = Some("disks=3&moves=AC&undone=0");
        let shown = |query| open::<Tower>(query, saved).0.game.write().to_string();
        assert_eq!(shown("lang=de"), "disks=3&moves=AC");
        assert_eq!(shown("disks=3"), "disks=3");
        assert_eq!(shown("disks=99"), "disks=3&moves=AC");
    }

    #[test]
    fn a_damaged_record_is_reported() {
        for record in [
            "",
            "{}",
            "disks=3&moves=AC",
            "disks=3&moves=BC&undone=0",
            "disks=3&undone=1",
        ] {
            assert_eq!(
                open::<Tower>("", Some(record)).1,
                Some(Problem::DamagedSave),
                "{record}"
            );
        }
    }

    /// Devices hold these. Add to them, and never change one.
    #[test]
    fn records_of_format_1_open_whole() {
        fn reopened<G: Playable>(record: &str, shown: &str) {
            let (session, problem) = open::<G>("", Some(record));
            assert_eq!(
                (session.game.write().to_string().as_str(), problem),
                (shown, None)
            );
            assert_eq!(session.record(), record);
        }
        reopened::<Match>(
            "cards=40&moves=22,11,33&from=1&opponent=none&marks=off&undone=1\ncards=20&moves=18,6&undone=0",
            "cards=40&moves=22,11&from=1&opponent=none&marks=off",
        );
        reopened::<crate::juniper::ChainGame>(
            "cards=20&moves=4_0,8_0,4&given=0&undone=1",
            "cards=20&moves=8,4",
        );
        reopened::<crate::poison::Blueprint>(
            "bottles=4&tasters=2&moves=1_2,2_3,1_2&undone=1",
            "bottles=4&tasters=2&sips=2_3",
        );
        reopened::<Tower>(
            "disks=3&start=CBA&moves=CB,AC&undone=2",
            "disks=3&start=CBA",
        );
        reopened::<Feast>(
            "bottles=1000&seed=7&day=6&named=5&story=potion&undone=2",
            "bottles=1000&seed=7&day=5&story=potion",
        );
    }
}
