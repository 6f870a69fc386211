use super::*;
use crate::testing::{open, query};

fn attempt(play: &mut Play, moves: &str) {
    for letters in moves.split(' ') {
        let step = Move::from_letters(letters).unwrap();
        play.apply(Action::Handle(Handling::Attempt(step)));
    }
}

fn let_solver_run(play: &mut Play) {
    while play.solver_delay().is_some() {
        play.apply(Action::Tick);
    }
}

#[test]
fn a_larger_disk_is_refused_and_shaken() {
    let mut play: Play = open("hanoi?disks=3");
    attempt(&mut play, "AC AC");
    assert_eq!(play.refused_disk().unwrap().subject.number(), 2);
    assert_eq!(query(&play), "disks=3&moves=AC");
    assert_eq!(
        play.legal_moves()
            .iter()
            .map(Move::to_string)
            .collect::<Vec<_>>(),
        ["AB", "CA", "CB"]
    );
}

#[test]
fn only_a_whole_tower_moved_alone_is_a_personal_best() {
    let best_after = |link, moves| {
        let mut play: Play = open(link);
        attempt(&mut play, moves);
        play.apply(Action::SetSolver(Solver::Running));
        let_solver_run(&mut play);
        assert!(play.snapshot().is_finished);
        play.bests.get(2)
    };
    assert_eq!(best_after("hanoi?disks=2", "AB AC BC"), Some(3));
    assert_eq!(best_after("hanoi?disks=2", "AB AC"), None);
    assert_eq!(best_after("hanoi?start=BA", "AC BC"), None);
    assert_eq!(best_after("hanoi?disks=2&moves=AB&from=1", "AC BC"), None);
}

#[test]
fn touching_a_disk_pauses_the_solver() {
    let mut play: Play = open("hanoi?disks=3");
    play.apply(Action::SetSolver(Solver::Running));
    play.apply(Action::Tick);
    play.apply(Action::Handle(Handling::Lifted(Disk::new(1).unwrap())));
    play.apply(Action::Tick);
    assert_eq!(
        (play.solver, play.tower().moves_made()),
        (Solver::Paused, 1)
    );
}

#[test]
fn a_racing_solver_is_announced_once() {
    let mut play: Play = open("hanoi?disks=4");
    play.apply(Action::SetSpeed(Speed::Racing));
    play.apply(Action::SetSolver(Solver::Running));
    let_solver_run(&mut play);
    assert_eq!((play.tower().moves_made(), play.notes.serial), (15, 2));
}

#[test]
fn demonstrations_stop_where_they_should_and_leave_ones_own_game_within_reach() {
    let mut play: Play = open("hanoi?disks=3&moves=AB");
    for (offset, moves, made) in [(0, 3, 3), (3, 1, 4)] {
        play.apply(Action::Demonstrate(Stretch { offset, moves }));
        let_solver_run(&mut play);
        assert_eq!(play.tower().moves_made(), made);
    }
    for _ in 0..2 {
        play.apply(Action::Run(Command::Undo));
    }
    assert_eq!(query(&play), "disks=3&moves=AB");
}

#[test]
fn the_right_guess_for_the_next_tower_shows_the_rule() {
    let mut play: Play = open("hanoi?disks=2");
    attempt(&mut play, "AB AC BC");
    let verdicts = ["6", "8", "7"].map(|guess| {
        play.apply(Action::TypeGuess(guess.into()));
        play.apply(Action::Guess);
        (play.notes.latest.unwrap(), play.shows_rule())
    });
    let right = Note::GuessedRight { disks: 3 };
    assert_eq!(
        verdicts,
        [
            (Note::GuessedTooLow, false),
            (Note::GuessedTooHigh, false),
            (right, true)
        ]
    );
}

#[test]
fn the_trick_is_withheld_from_a_locked_position() {
    let offers_trick = |link| open::<Play>(link).lessons().contains(&Lesson::Trick);
    assert!(offers_trick("hanoi?disks=3&lock=on"));
    assert!(!offers_trick("hanoi?start=CBA&lock=on"));
    assert!(!offers_trick("hanoi?hints=off"));
}
