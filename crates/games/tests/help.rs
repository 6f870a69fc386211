//! Ways in which a record could credit the player with what a hint, the solver or a search did.

mod support;

use std::rc::Rc;

use knobel_games::aid::Aid;
use knobel_games::device::Device;
use knobel_games::device::Storage;
use knobel_games::hanoi::play::{Action, Play};
use knobel_games::juniper::builder::{self, Builder};
use knobel_games::juniper::play as juniper;
use knobel_games::juniper::settings::Opponent;
use knobel_games::learn::path::Step;
use knobel_games::learn::progress::Progress;
use knobel_games::looks::Handling;
use knobel_games::session::Command::{Redo, Restart, Undo};
use knobel_games::work::Working;
use knobel_puzzles::hanoi::Move;
use knobel_puzzles::juniper::{Card, winning_moves};
use support::{Memory, Tab, device};

fn moves(letters: &str) -> impl Iterator<Item = Action> {
    letters
        .split(',')
        .map(|step| Action::Handle(Handling::Attempt(Move::from_letters(step).unwrap())))
}

fn card(number: u32) -> Card {
    Card::new(number).unwrap()
}

#[test]
fn a_hinted_tower_does_not_replace_the_players_own_best() {
    let device = device();
    let mut tab = Tab::<Play>::open(&device, "hanoi?disks=2");
    tab.act(moves("AC,CB,AC,BC").chain([Action::Run(Restart)]));
    tab.act(moves("AB").chain([Action::Hint]));
    assert_eq!(
        tab.reload().act(moves("AC,BC")),
        "hanoi?disks=2&moves=AB,AC,BC&helped=2"
    );
    assert_eq!(device.read("hanoi-best").unwrap(), "2=4");
}

#[test]
fn the_solvers_moves_stay_its_own_in_a_link_and_under_lock() {
    for link in ["hanoi?disks=2", "hanoi?disks=2&lock=on"] {
        let solved = Tab::<Play>::open(&device(), link)
            .act([Action::Step, Action::Step, Action::Step])
            .to_owned();
        let device = device();
        let mut tab = Tab::<Play>::open(&device, &solved);
        assert_eq!(
            tab.act([Action::Run(Undo)].into_iter().chain(moves("BC"))),
            solved
        );
        assert_eq!(device.read("hanoi-best"), None);
    }
}

#[test]
fn a_tower_moved_alone_after_undoing_the_solver_is_a_best() {
    let device = device();
    let mut tab = Tab::<Play>::open(&device, "hanoi?disks=2");
    tab.act([
        Action::Step,
        Action::Step,
        Action::Run(Undo),
        Action::Run(Undo),
    ]);
    tab.act(moves("AB,AC,BC"));
    assert_eq!(device.read("hanoi-best").unwrap(), "2=3");
}

#[test]
fn a_chain_is_helped_exactly_while_it_has_a_card_from_the_search() {
    let mut tab = Tab::<Builder>::open(&device(), "juniper/chain?cards=10");
    tab.act([builder::Action::Search]);
    while tab.model().has_work() {
        tab.kept.model.work(|| true);
    }
    let found = tab.model().game().cards().to_vec();
    tab.act(found.iter().map(|&card| builder::Action::Tap(card)));
    assert_eq!(
        tab.act([3, 6].map(card).map(builder::Action::Tap)),
        "juniper/chain?cards=10&moves=3,6"
    );
    assert_eq!(tab.model().personal_best(), 2);
    assert!(
        tab.reload()
            .act([Undo; 3].map(builder::Action::Run))
            .ends_with("helped=on")
    );

    tab.act([Redo, Redo, Restart, Undo, Undo, Undo].map(builder::Action::Run));
    assert!(tab.model().game().was_helped());
}

/// Takes the card that `choose` names until the game is over.
fn play_out(tab: &mut Tab<juniper::Play>, choose: fn(&mut Tab<juniper::Play>) -> Card) {
    while tab.model().game().winner().is_none() {
        let card = choose(tab);
        tab.act([juniper::Action::Take(card), juniper::Action::ComputerMoves]);
    }
}

fn a_winning_card(tab: &mut Tab<juniper::Play>) -> Card {
    winning_moves(tab.model().game())[0]
}

fn result(device: &Rc<Memory>, step: Step) -> Option<Aid> {
    Progress::open(&(device.clone() as Device)).of_step(step)
}

#[test]
fn a_challenge_is_ticked_after_a_retry_and_says_that_the_review_helped() {
    let device = device();
    let mut tab = Tab::<juniper::Play>::open(
        &device,
        "juniper?cards=40&moves=30,5&from=2&opponent=perfect",
    );
    tab.act([
        juniper::Action::Take(card(1)),
        juniper::Action::ComputerMoves,
    ]);
    tab.act([juniper::Action::Retry]);
    play_out(&mut tab, a_winning_card);
    assert_eq!(result(&device, Step::TrapFive), Some(Aid::Helped));

    tab.act([juniper::Action::Run(Restart)]);
    play_out(&mut tab, a_winning_card);
    assert_eq!(result(&device, Step::TrapFive), Some(Aid::Alone));
}

#[test]
fn a_challenge_is_ticked_however_its_position_was_reached() {
    let device = device();
    let mut tab =
        Tab::<juniper::Play>::open(&device, "juniper?cards=40&moves=28,7&opponent=perfect");
    play_out(&mut tab, a_winning_card);
    // 28 loses, so this is no win from the start.
    assert_eq!(
        [Step::TrapSeven, Step::FortyCards].map(|step| result(&device, step)),
        [Some(Aid::Alone), None]
    );
}

#[test]
fn the_review_does_not_blame_the_player_for_preset_moves() {
    let turning_point = |from: u32| {
        let link = format!("juniper?cards=40&moves=22,11,1,37&from={from}");
        let review = Tab::<juniper::Play>::open(&device(), &link)
            .kept
            .model
            .review
            .unwrap();
        (
            review.verdicts.len(),
            review.turning_point.map(|point| point.move_number()),
        )
    };
    assert_eq!([2, 3].map(turning_point), [(2, Some(3)), (1, None)]);
}

#[test]
fn a_retry_keeps_the_friend_and_the_start() {
    let mut tab =
        Tab::<juniper::Play>::open(&device(), "juniper?cards=40&moves=22,11,1,37&opponent=none");
    tab.act([juniper::Action::Retry]);
    assert_eq!(tab.model().current().settings().opponent, Opponent::Friend);
    assert_eq!(
        tab.act([juniper::Action::Run(Restart)]),
        "juniper?cards=40&opponent=none"
    );
}
