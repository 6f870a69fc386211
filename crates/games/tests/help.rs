//! Ways in which a record could credit the player with what a hint, the solver or a search did.

mod support;

use std::rc::Rc;

use knobel_games::engine::aid::{Aid, Credit};
use knobel_games::engine::device::{Device, Storage};
use knobel_games::engine::session::Command::{NewGame, Redo, Restart, Undo};
use knobel_games::engine::view_data::DiskEvent;
use knobel_games::engine::work::Working;
use knobel_games::hanoi::model::{Action, HanoiModel};
use knobel_games::juniper::chain::{self, ChainModel};
use knobel_games::juniper::model as juniper;
use knobel_games::juniper::settings::Opponent;
use knobel_games::paths::Step;
use knobel_games::poison::model as poison;
use knobel_games::poison::model::PoisonModel;
use knobel_games::practice::Progress;
use knobel_puzzles::hanoi::Move;
use knobel_puzzles::juniper::{Card, winning_moves};
use knobel_puzzles::poison::Method;
use support::{Memory, Tab, device};

fn moves(letters: &str) -> impl Iterator<Item = Action> {
    letters
        .split(',')
        .map(|step| Action::Handle(DiskEvent::Attempt(Move::from_letters(step).unwrap())))
}

fn card(number: u32) -> Card {
    Card::new(number).unwrap()
}

#[test]
fn a_hinted_tower_does_not_replace_the_players_own_best() {
    let device = device();
    let mut tab = Tab::<HanoiModel>::open(&device, "hanoi?disks=2");
    tab.act(moves("AC,CB,AC,BC").chain([Action::Run(Restart)]));
    tab.act(moves("AB").chain([Action::Hint]));
    assert_eq!(
        tab.reload().act(moves("AC,BC")),
        "hanoi?disks=2&moves=AB,AC,BC&helped=on"
    );
    assert_eq!(device.read("hanoi-best").unwrap(), "2=4");
}

#[test]
fn the_solvers_moves_stay_its_own_in_a_link_and_under_lock() {
    for link in ["hanoi?disks=2", "hanoi?disks=2&lock=on"] {
        let solved = Tab::<HanoiModel>::open(&device(), link)
            .act([Action::Step, Action::Step, Action::Step])
            .to_owned();
        let device = device();
        let mut tab = Tab::<HanoiModel>::open(&device, &solved);
        assert_eq!(
            tab.act([Action::Run(Undo)].into_iter().chain(moves("BC"))),
            solved
        );
        assert_eq!(device.read("hanoi-best"), None);
    }
}

#[test]
fn only_a_restart_clears_a_hint_or_the_solver() {
    let helps = [
        vec![
            Action::Hint,
            moves("AB").next().unwrap(),
            Action::Run(Undo),
            Action::Run(Undo),
        ],
        vec![
            Action::Step,
            Action::Step,
            Action::Run(Undo),
            Action::Run(Undo),
        ],
    ];
    for help in helps {
        let device = device();
        let mut tab = Tab::<HanoiModel>::open(&device, "hanoi?disks=2");
        tab.act(help);
        tab.reload().act(moves("AB,AC,BC"));
        assert_eq!(
            (tab.model().session.credit(), tab.model().best()),
            (Credit::Helped, None)
        );
        tab.act(
            [Action::Run(Restart), Action::Run(Undo), Action::Run(Undo)]
                .into_iter()
                .chain(moves("BC")),
        );
        assert_eq!(tab.model().best(), None);
        tab.act([Action::Run(Restart)].into_iter().chain(moves("AB,AC,BC")));
        assert_eq!(device.read("hanoi-best").unwrap(), "2=3");
    }
}

#[test]
fn a_hint_in_one_tab_counts_in_the_other_and_in_an_older_address() {
    let device = device();
    let mut first = Tab::<HanoiModel>::open(&device, "hanoi?disks=2");
    let older = first.act(moves("AB")).to_owned();
    Tab::<HanoiModel>::open(&device, &older).act([Action::Hint]);
    first.act(moves("AC,BC"));
    Tab::<HanoiModel>::arrive(&device, &older, Some(first.stamp), first.today).act(moves("AC,BC"));
    assert_eq!(device.read("hanoi-best"), None);
}

#[test]
fn a_friends_moves_are_no_record_and_ones_own_are_after_a_reload() {
    let device = device();
    let mut tower = Tab::<HanoiModel>::open(&device, "hanoi?disks=2&moves=AB,AC");
    tower.reload().act(moves("BC"));
    tower
        .reload()
        .act([Action::Run(Undo)].into_iter().chain(moves("BC")));
    assert_eq!(tower.model().session.credit(), Credit::Borrowed);
    Tab::<ChainModel>::open(&device, "juniper/chain?cards=10&moves=3,6,2")
        .act([chain::Action::Tap(card(4))]);
    let mut duel = Tab::<juniper::JuniperModel>::open(
        &device,
        "juniper?cards=40&moves=22,11&opponent=perfect",
    );
    play_out(&mut duel, a_winning_card);
    assert_eq!(
        [device.read("hanoi-best"), device.read("chain-best")],
        [None, None]
    );
    assert_eq!(
        result(&device, support::step("forty-cards")),
        Some(Aid::Helped)
    );

    // Where nothing can be stored, the tab's history still knows whose moves they are.
    device.is_full.set(true);
    let mut own = Tab::<HanoiModel>::open(&device, "hanoi?disks=3");
    own.act(moves("AC,AB"));
    own.reload().act(moves("CB,AC,BA,BC,AC"));
    assert_eq!(own.model().best(), Some(7));
}

#[test]
fn a_pinned_chain_can_be_left_for_an_empty_board_that_counts() {
    let device = device();
    let tap = |number| chain::Action::Tap(card(number));
    Tab::<ChainModel>::open(
        &device,
        "juniper/chain?cards=100&moves=62,31,93&from=62,31,93",
    )
    .act([tap(3)]);
    let mut later = Tab::<ChainModel>::open(&device, "juniper/chain");
    assert_eq!(
        later.act([chain::Action::Run(NewGame)]),
        "juniper/chain?cards=100"
    );
    later.act([tap(3), tap(6)]);
    assert_eq!(later.model().personal_best(), 2);
}

#[test]
fn undo_after_the_review_of_a_lost_game_is_help() {
    let device = device();
    let mut tab = Tab::<juniper::JuniperModel>::open(&device, "juniper?cards=40&opponent=perfect");
    play_out(&mut tab, |tab| {
        tab.model().game().legal_moves().next().unwrap()
    });
    while tab.model().session.allowed().undo {
        tab.reload().act([juniper::Action::Run(Undo)]);
    }
    play_out(&mut tab, a_winning_card);
    assert_eq!(
        result(&device, support::step("forty-cards")),
        Some(Aid::Helped)
    );
}

#[test]
fn a_bottle_that_was_shown_stays_shown_under_another_plan() {
    use poison::Action::{Follow, GiveUp, GoToDay, Hide, Run};
    let mut tab = Tab::<PoisonModel>::open(&device(), "poison?seed=7");
    tab.act([
        GoToDay(5),
        GiveUp,
        Follow(Method::Staggered),
        Follow(Method::Binary),
    ]);
    assert_eq!(tab.reload().model().session.credit(), Credit::Helped);
    tab.act([Run(Undo), Run(Redo), Hide]);
    assert_eq!(tab.model().session.credit(), Credit::Alone);
}

#[test]
fn a_chain_is_helped_from_a_search_until_a_restart() {
    let mut tab = Tab::<ChainModel>::open(&device(), "juniper/chain?cards=10");
    tab.act([chain::Action::Search]);
    while tab.model().has_work() {
        tab.store.model.work(|| true);
    }
    let found = tab.model().game().cards().to_vec();
    tab.act(found.iter().map(|&card| chain::Action::Tap(card)));
    assert_eq!(
        tab.reload().act([3, 6].map(card).map(chain::Action::Tap)),
        "juniper/chain?cards=10&moves=3,6&helped=on"
    );
    assert_eq!(tab.model().personal_best(), 0);
    tab.act([chain::Action::Run(Restart), chain::Action::Tap(card(4))]);
    assert_eq!(tab.model().personal_best(), 1);
}

/// Takes the card that `choose` names until the game is over.
fn play_out(
    tab: &mut Tab<juniper::JuniperModel>,
    choose: fn(&mut Tab<juniper::JuniperModel>) -> Card,
) {
    while tab.model().game().winner().is_none() {
        let card = choose(tab);
        tab.act([juniper::Action::Take(card), juniper::Action::ComputerMoves]);
    }
}

fn a_winning_card(tab: &mut Tab<juniper::JuniperModel>) -> Card {
    winning_moves(tab.model().game())[0]
}

fn result(device: &Rc<Memory>, step: Step) -> Option<Aid> {
    Progress::open(&(device.clone() as Device)).of_step(step)
}

#[test]
fn a_challenge_is_ticked_after_a_retry_and_says_that_the_review_helped() {
    let device = device();
    let mut tab = Tab::<juniper::JuniperModel>::open(
        &device,
        "juniper?cards=40&moves=30,5&from=2&opponent=perfect",
    );
    tab.act([
        juniper::Action::Take(card(1)),
        juniper::Action::ComputerMoves,
    ]);
    tab.act([juniper::Action::Retry]);
    play_out(&mut tab, a_winning_card);
    assert_eq!(
        result(&device, support::step("trap-five")),
        Some(Aid::Helped)
    );

    tab.act([juniper::Action::Run(Restart)]);
    play_out(&mut tab, a_winning_card);
    assert_eq!(
        result(&device, support::step("trap-five")),
        Some(Aid::Alone)
    );
}

#[test]
fn a_challenge_is_ticked_however_its_position_was_reached() {
    let device = device();
    let mut tab =
        Tab::<juniper::JuniperModel>::open(&device, "juniper?cards=40&moves=28,7&opponent=perfect");
    play_out(&mut tab, a_winning_card);
    // 28 loses, so this is no win from the start.
    assert_eq!(
        [support::step("trap-seven"), support::step("forty-cards")]
            .map(|step| result(&device, step)),
        [Some(Aid::Alone), None]
    );
}

#[test]
fn the_review_does_not_blame_the_player_for_preset_moves() {
    let turning_point = |from: u32| {
        let link = format!("juniper?cards=40&moves=22,11,1,37&from={from}");
        let review = Tab::<juniper::JuniperModel>::open(&device(), &link)
            .store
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
    let mut tab = Tab::<juniper::JuniperModel>::open(
        &device(),
        "juniper?cards=40&moves=22,11,1,37&opponent=none",
    );
    tab.act([juniper::Action::Retry]);
    assert_eq!(tab.model().current().settings().opponent, Opponent::Friend);
    assert_eq!(
        tab.act([juniper::Action::Run(Restart)]),
        "juniper?cards=40&opponent=none"
    );
}
