//! Undo, redo and restart, and the records in which devices keep them.

use knobel_games::hanoi::tower::Tower;
use knobel_games::juniper::chain::ChainGame;
use knobel_games::juniper::game::Match;
use knobel_games::link::{Linked, Params};
use knobel_games::model::{Opened, Problem};
use knobel_games::poison::blueprint::Blueprint;
use knobel_games::poison::feast::Feast;
use knobel_games::session::{Command, Playable, Session};

fn open<G: Playable>(query: &str, record: Option<&str>) -> (Session<G>, Option<Problem>) {
    let Opened { value, problem } = Session::open(&Params::parse(query), record, 0);
    (value, problem)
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
    assert!(!session.allowed().undo);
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
    reopened::<ChainGame>(
        "cards=20&moves=4_0,8_0,4&given=0&undone=1",
        "cards=20&moves=8,4",
    );
    reopened::<Blueprint>(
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
