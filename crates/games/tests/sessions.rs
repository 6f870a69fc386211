//! Undo, redo and restart, and the records in which devices keep them.

mod support;

use knobel_games::engine::link::Linked;
use knobel_games::engine::model::{Opened, Problem};
use knobel_games::engine::session::{Command, Playable, Session};
use knobel_games::hanoi::game::HanoiGame;
use knobel_games::juniper::chain::ChainGame;
use knobel_games::juniper::game::JuniperGame;
use knobel_games::juniper::model::{Action, JuniperModel};
use knobel_games::poison::design::DesignGame;
use knobel_games::poison::game::PoisonGame;
use support::Tab;

fn open<G: Playable>(query: &str, record: Option<&str>) -> (Session<G>, Option<Problem>) {
    let Opened { value, problem } = support::session(query, &support::holding(record));
    (value, problem)
}

fn after(session: &mut Session<JuniperGame>, command: Command) -> String {
    session.run(command);
    session
        .game()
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
    let mut tab = Tab::<JuniperModel>::open(&support::device(), "juniper?moves=22,11,33,3&from=2");
    assert_eq!(
        tab.act([Action::Run(Command::Restart)]),
        "juniper?cards=100&moves=22,11&from=2"
    );
    let undone = tab.reload().act([Action::Run(Command::Undo)]);
    assert_eq!(undone, "juniper?cards=100&moves=22,11,33,3&from=2");
}

#[test]
fn one_undo_too_many_can_be_redone() {
    let (mut session, _) = open::<JuniperGame>("moves=22,11&opponent=none", None);
    session.run(Command::Restart);
    session
        .play(|game| {
            game.history
                .play(knobel_puzzles::juniper::Card::new(4).unwrap())
        })
        .unwrap();
    let shown = [Command::Undo, Command::Undo, Command::Redo, Command::Redo]
        .map(|command| after(&mut session, command));
    assert_eq!(shown, ["", "22,11", "", "4"]);
}

#[test]
fn a_link_beats_the_saved_game_unless_it_is_bad() {
    let saved = Some("disks=3&moves=AC&undone=0");
    let shown = |query| open::<HanoiGame>(query, saved).0.game().write().to_string();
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
            open::<HanoiGame>("", Some(record)).1,
            Some(Problem::DamagedSave),
            "{record}"
        );
    }
}

/// Devices hold these. Add to them, and never change one.
#[test]
fn records_of_format_1_open_whole() {
    use Command::{Redo, Undo};
    /// `shown` is the game as it opens, and then after each command.
    fn opens<G: Playable>(record: &str, commands: &[Command], shown: &[&str]) {
        let (mut session, problem) = open::<G>("", Some(record));
        let mut seen = vec![session.snapshot().params.to_string()];
        for &command in commands {
            session.run(command);
            seen.push(session.snapshot().params.to_string());
        }
        assert_eq!(
            (seen, problem),
            (shown.iter().map(|&link| link.to_owned()).collect(), None)
        );
    }
    opens::<JuniperGame>(
        "cards=40&moves=22,11,33&from=1&opponent=none&marks=off&undone=1\ncards=20&moves=18,6&undone=0",
        &[Redo, Undo, Undo, Undo],
        &[
            "cards=40&moves=22,11&from=1&opponent=none&marks=off",
            "cards=40&moves=22,11,33&from=1&opponent=none&marks=off",
            "cards=40&moves=22,11&from=1&opponent=none&marks=off",
            "cards=40&moves=22&from=1&opponent=none&marks=off",
            "cards=20&moves=18,6",
        ],
    );
    opens::<ChainGame>(
        "cards=20&moves=4_0,8_0,4&given=0&undone=1",
        &[Redo],
        &["cards=20&moves=8,4", "cards=20&moves=8"],
    );
    opens::<ChainGame>(
        "cards=4&moves=3_0,1_1,2_2,4_3&given=4&undone=0\ncards=4&moves=2_0&given=0&undone=0",
        &[Undo, Undo],
        &[
            "cards=4&moves=3,1,2,4&helped=on",
            "cards=4&helped=on",
            "cards=4&moves=2",
        ],
    );
    opens::<DesignGame>(
        "bottles=4&tasters=2&moves=1_2,2_3,1_2&undone=1",
        &[Redo],
        &[
            "bottles=4&tasters=2&sips=2_3",
            "bottles=4&tasters=2&sips=_3",
        ],
    );
    opens::<HanoiGame>(
        "disks=3&start=CBA&moves=CB,AC&undone=2",
        &[Redo, Redo],
        &[
            "disks=3&start=CBA",
            "disks=3&start=CBA&moves=CB",
            "disks=3&start=CBA&moves=CB,AC",
        ],
    );
    opens::<HanoiGame>(
        "disks=3&moves=AC,AB&helped=on&undone=0",
        &[],
        &["disks=3&moves=AC,AB&helped=on"],
    );
    // Its story becomes the device's, which `keeping.rs` tests.
    opens::<PoisonGame>(
        "bottles=1000&seed=7&day=6&named=5&story=potion&undone=2",
        &[Redo, Redo],
        &[
            "bottles=1000&seed=7&day=5",
            "bottles=1000&seed=7&day=5&named=5",
            "bottles=1000&seed=7&day=6&named=5",
        ],
    );
}
