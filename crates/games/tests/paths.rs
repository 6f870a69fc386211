//! The steps of the three paths, played as their screen plays them.

mod support;

use std::rc::Rc;

use knobel_games::aid::{Aid, Credit};
use knobel_games::device::{Device, Storage};
use knobel_games::learn::exercise::{Act, Exercise, Refusal, Slip, Verdict};
use knobel_games::learn::origin::Origin;
use knobel_games::learn::path::{Path, Step};
use knobel_games::learn::practice::{Action, Hint, Note, Practice};
use knobel_games::learn::progress::Progress;
use knobel_games::link::LinkError;
use knobel_games::model::Problem;
use knobel_games::named::Named;
use knobel_games::records::clear_device;
use knobel_games::session::Command;
use knobel_puzzles::juniper::winning_moves;
use knobel_puzzles::poison::Bottle;
use knobel_puzzles::{Puzzle, Random};
use support::{Memory, Tab, device};

fn open(device: &Rc<Memory>, step: Step) -> Tab<Practice> {
    let link = format!("{}?step={}", step.path().route().name(), step.number());
    Tab::open(device, &link)
}

fn follow_hints(tab: &mut Tab<Practice>) {
    tab.wait();
    while tab.model().verdict() == Verdict::Open {
        tab.act([Action::Hint, Action::Hint]);
        let act = tab.model().hinted_act().unwrap();
        tab.play(&act.to_string());
    }
}

fn progress(device: &Rc<Memory>) -> Progress {
    Progress::open(&(device.clone() as Device))
}

#[test]
fn the_hints_lead_through_every_step_and_each_says_that_it_had_help() {
    let device = device();
    for step in Step::all() {
        let mut tab = Tab::<Practice>::open(&device, step.path().route().name());
        assert_eq!(
            tab.model().origin(),
            Origin::Step(step),
            "the first one not done"
        );
        follow_hints(&mut tab);
        assert_eq!(
            progress(&device).of_step(step),
            Some(Aid::Helped),
            "{step:?}"
        );

        let elsewhere = Tab::<Practice>::open(&support::device(), &tab.address);
        assert_eq!(
            (elsewhere.model().verdict(), elsewhere.model().credit()),
            (Verdict::Met, Credit::Helped)
        );
    }
    clear_device(&(device.clone() as Device));
    assert!(device.entries.borrow().keys().eq(["pupil"]));
}

#[test]
fn the_answers_are_the_known_ones() {
    for (step, moves) in [
        (Step::Fits, "18,3"),
        (Step::BigPrime, "31"),
        (Step::FreeTheLargest, "ab,ac,bc,ab,ca,cb,ab,ac"),
        (Step::Helpers, "ab,ac,bc"),
        (Step::PredictFive, "n31"),
        (Step::PredictSix, "n63"),
        (Step::Legend, "n32"),
        (Step::Geocache, "n5"),
        (Step::FourTasters, "n16"),
        (Step::TenTasters, "n10"),
        (Step::WhoSips, "t9,t8,t6,t3"),
        (Step::ThreeDays, "n5"),
    ] {
        let device = device();
        open(&device, step).play(moves);
        assert_eq!(
            progress(&device).of_step(step),
            Some(Aid::Alone),
            "{step:?}"
        );
    }
}

#[test]
fn a_wrong_line_is_no_success_in_any_step() {
    for step in Step::all() {
        let wrong = match step.exercise() {
            _ if step == Step::BigPrime => "20",
            Exercise::Fits(_) => "2,3",
            Exercise::Trap(_) => "1,1",
            Exercise::Boxes(_) => "box1,box1",
            Exercise::Walk(_) => "ab",
            Exercise::Duel(duel) if duel.start.last().is_some() => "1",
            Exercise::Duel(_) => "14",
            Exercise::Pairs(_) => "1,2,3,6,4,8,5,10,7,9",
            Exercise::Tasting(_) => "drink,b1",
            Exercise::Tower(tower) if tower.largest_answer().is_none() => {
                "ab,ba,ab,ba,ab,ba,ab,ba,ab,ba,ab,ba,ab,ba,ab"
            }
            _ => "t1,n7",
        };
        let device = device();
        let mut tab = open(&device, step);
        tab.play(wrong);
        assert_ne!(tab.model().verdict(), Verdict::Met, "{step:?}");
        assert_eq!(progress(&device).of_step(step), None);
    }
}

#[test]
fn a_miss_can_be_tried_again_at_once_and_that_can_be_undone() {
    let mut tab = open(&device(), Step::TrapFive);
    tab.play("1");
    assert_eq!(tab.model().verdict(), Verdict::Missed);
    tab.act([Action::Run(Command::Restart)]);
    assert_eq!(tab.model().exercise(), &Step::TrapFive.exercise());
    tab.act([Action::Run(Command::Undo)]);
    assert_eq!(tab.model().verdict(), Verdict::Missed);
    tab.act([Action::Run(Command::Undo), Action::Run(Command::Undo)]);
    assert_eq!(tab.address, "juniper/learn?step=4");
}

#[test]
fn the_cards_that_a_step_is_about_win() {
    for step in Path::Juniper.steps() {
        if let Exercise::Duel(duel) = step.exercise() {
            let winning = winning_moves(&duel.start);
            assert!(
                !winning.is_empty() && duel.keys.iter().all(|key| winning.contains(key)),
                "{step:?}"
            );
        }
    }
}

#[test]
fn a_plan_with_twins_never_wins_whichever_bottle_is_named() {
    let mut random = Random::new(14);
    for _ in 0..300 {
        let mut exercise = Step::FourBottles.exercise();
        let mut patterns = Vec::new();
        for bottle in 1..=4 {
            let pattern = random.below(4);
            for taster in (1..=2).filter(|taster| pattern & taster != 0) {
                exercise = exercise
                    .play(Act::read(&format!("{bottle}_{taster}_0")).unwrap())
                    .unwrap();
            }
            patterns.push(pattern);
        }
        let drunk = exercise.play(Act::Drink).unwrap();
        let wins =
            |&bottle: &Bottle| drunk.play(Act::Name(bottle)).unwrap().verdict() == Verdict::Met;
        patterns.sort_unstable();
        assert_eq!(
            Bottle::up_to(4).filter(wins).count(),
            usize::from(patterns == [0, 1, 2, 3])
        );
    }
}

#[test]
fn after_a_bad_plan_the_twins_are_shown_and_the_drops_stay() {
    let mut tab = open(&device(), Step::ThreeBottles);
    tab.play("1_1_0,2_1_0,drink,b1");
    let Exercise::Tasting(tasting) = tab.model().exercise().clone() else {
        panic!()
    };
    assert_eq!(tasting.slip(), Bottle::new(2).map(Slip::Twin));
    tab.play("again,2_2_0");
    assert_eq!(tab.model().exercise().best_act(), Some(Act::Drink));
}

#[test]
fn a_hint_says_when_the_goal_is_out_of_reach() {
    let mut tab = open(&device(), Step::FourDisks);
    tab.play("ac");
    tab.act([Action::Hint]);
    assert_eq!(tab.model().notes.latest, Some(Note::Hint(Hint::GoBack)));
}

#[test]
fn an_answer_is_read_as_people_type_it() {
    let outcome = |typed: &str| {
        let mut tab = open(&device(), Step::PredictFive);
        tab.act([Action::Type(typed.into()), Action::Check]);
        tab.model().notes.latest
    };
    assert_eq!(outcome(" 031 "), Some(Note::Did(Act::Number(31))));
    for typed in ["", "many", "10000"] {
        assert!(matches!(
            outcome(typed),
            Some(Note::Refused(_, Refusal::NotInRange { most: 9999 }))
        ));
    }
}

#[test]
fn unfinished_steps_are_taken_up_again_and_looking_stores_nothing() {
    let device = device();
    open(&device, Step::FourDisks);
    assert!(device.entries.borrow().is_empty());
    open(&device, Step::FourDisks).play("ab,ac");
    open(&device, Step::OneDisk).play("ac");
    open(&device, Step::ThreeDisks).play("ac");
    let addresses =
        [Step::FourDisks, Step::OneDisk, Step::ThreeDisks].map(|step| open(&device, step).address);
    assert_eq!(
        addresses,
        [
            "hanoi/learn?step=6&moves=AB,AC",
            "hanoi/learn?step=1",
            "hanoi/learn?step=3&moves=AC"
        ]
    );
    assert_eq!(device.read("hanoi-best").unwrap(), "1=1");
}

#[test]
fn challenges_won_in_format_1_are_steps_done() {
    let device = device();
    device.write("ladder", "1=1&2=1&8=1").unwrap();
    let done = |step: &Step| progress(&device).of_step(*step) == Some(Aid::Alone);
    assert_eq!(
        Path::Juniper
            .steps()
            .filter(done)
            .map(Step::number)
            .collect::<Vec<_>>(),
        [3, 4, 11]
    );
}

#[test]
fn a_step_or_a_date_that_does_not_exist_gets_a_message_and_a_board() {
    let open = |link| Tab::<Practice>::open(&device(), link).kept;
    let no_step = open("hanoi/learn?step=99");
    assert!(matches!(
        no_step.problem,
        Some(Problem::Link(LinkError::NotInRange { key: "step", .. }))
    ));
    assert_eq!(no_step.model.origin(), Origin::Step(Step::OneDisk));
    assert_eq!(
        open("daily?date=2027-02-29").problem,
        Some(Problem::Link(LinkError::NotADate("2027-02-29".into())))
    );
    assert_eq!(
        open("poison/learn?step=1&moves=1_1_0,9_9_9").problem,
        Some(Problem::Link(LinkError::NotInExercise { move_number: 2 }))
    );
}

#[test]
fn only_a_days_own_puzzle_marks_the_calendar() {
    let device = device();
    let day = "2027-01-31".parse().unwrap();
    follow_hints(&mut Tab::open(&device, "daily?date=2027-01-31&extra=1"));
    assert_eq!(progress(&device).of_day(day), None);
    follow_hints(&mut Tab::open(&device, "daily?date=2027-1-31"));
    assert_eq!(progress(&device).of_day(day), Some(Aid::Helped));
    assert_eq!(
        device.read("days-solved").unwrap(),
        "20270131_1=0&20270131=0"
    );
}
