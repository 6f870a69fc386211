//! A story can change the rules, so no place is named before they are confirmed.

use knobel_games::engine::link::Linked;
use knobel_games::engine::model::Model;
use knobel_games::engine::session::Command;
use knobel_games::hanoi::cache::{Action, CacheModel, RowEdit, gpx};
use knobel_geocache::draft::{Field, Flaw};
use knobel_geocache::{Problem, Rules};
use knobel_puzzles::hanoi::Peg;
use serde_json::Value;

use crate::{FINAL, QUESTIONS, confirmed, open, place, solve};

fn cases(kind: &str) -> Vec<Value> {
    let file: Value = serde_json::from_str(include_str!("../reference/story-cases.json")).unwrap();
    let cases = file["cases"].as_array().unwrap().iter();
    cases.filter(|case| case["kind"] == kind).cloned().collect()
}

fn pasted(text: &str) -> CacheModel {
    let mut solver = open("hanoi/cache?reveal=on");
    solver.apply(Action::Paste(text.into()));
    solver
}

fn with_story(story: &str) -> String {
    format!("The tower has 5 disks.\n{story}\n\n{QUESTIONS}\n\n{FINAL}")
}

fn shown(solver: &CacheModel) -> String {
    match solver.reveals() {
        true => place(&solver.draft().solve()),
        false => "ask".into(),
    }
}

fn linked(solver: &CacheModel) -> CacheModel {
    open(&format!("hanoi/cache?reveal=on&{}", solver.draft().write()))
}

fn rules(change: impl Fn(&mut Rules)) -> Action {
    let mut rules = Rules::default();
    change(&mut rules);
    Action::SetRules(rules)
}

fn formula(row: usize, formula: &str) -> Action {
    Action::EditRow(row, RowEdit::Type(Field::Formula, formula.into()))
}

#[test]
fn moves_are_read_from_headings_and_columns() {
    for case in cases("listing") {
        let input = case["input"].as_str().unwrap();
        let without_colons = input
            .replace("Zug:", "Zug")
            .replace("Stab\n\nNach", "Stab\nNach");
        for text in [input, &input.replace('\t', " | "), &without_colons] {
            let mut solver = pasted(text);
            assert_eq!(solver.draft().disks, case["disks"].to_string());
            solver.apply(Action::Confirm);
            assert_eq!(
                shown(&solver),
                case["expected"],
                "{text}\n{:?}",
                solver.draft()
            );
        }
    }
}

#[test]
fn a_heading_that_is_not_understood_gives_no_move() {
    for heading in [
        "Nach weiteren 5 Zügen:",
        "Vor Zug 5:",
        "Nach Zug 5:\n\nUnd drei Züge später:",
    ] {
        let solver = pasted(&format!("{heading}\nA = Summe auf Mitte"));
        assert_eq!(solver.draft().rows[0].doubt, "A = Summe auf Mitte");
    }
}

#[test]
fn a_story_gives_no_place_until_confirmed_and_the_right_one_by_its_rules() {
    for case in cases("story") {
        let mut solver = pasted(case["input"].as_str().unwrap());
        assert_eq!([shown(&solver), shown(&linked(&solver))], ["ask", "ask"]);
        assert_eq!(solver.draft().disks, case["disks"].to_string());
        let actions = match case["about"].as_str().unwrap() {
            "de-numbered-from-bottom" => vec![rules(|rules| rules.numbers_from_largest = true)],
            "de-weights" => vec![Action::TypeValues("2, 4, 6, 8".into())],
            "de-start-is-move-1" => vec![rules(|rules| rules.start_is_move_one = true)],
            "de-tip-on-each" => vec![formula(0, "A+2"), formula(1, "B+2"), formula(2, "C+2")],
            "en-starts-on-right" => vec![rules(|rules| *rules = rules.starting_on(Peg::Goal))],
            "en-owner-correction" => {
                let letter =
                    |row, to: &str| Action::EditRow(row, RowEdit::Type(Field::Letter, to.into()));
                vec![letter(1, "C"), letter(2, "B")]
            }
            "en-glass-disc" => vec![Action::TypeValues("0 2 3 4 5".into())],
            unsolvable => {
                assert_eq!(unsolvable, "en-adjacent-only");
                assert!(solver.unread().concat().contains("the peg next door"));
                continue;
            }
        };
        actions.into_iter().for_each(|action| solver.apply(action));
        assert_eq!(shown(&solver), "ask");
        solver.apply(Action::Confirm);
        assert_eq!(shown(&solver), case["right"], "{}", case["about"]);
        assert_eq!(shown(&linked(&solver)), case["right"]);
    }
}

#[test]
fn every_sentence_that_is_not_understood_is_listed() {
    assert_eq!(shown(&pasted(&with_story(""))), "N53° 36.367 E012° 00.763");
    for sentence in [
        "Move it to the middle.",
        "Disk 1 is the big one.",
        "Edit: the last digit is now 2.",
        "From there, project 50 m.",
        "Subtract 1 from each answer.",
        "Vertausche B und C.",
        "They are labelled 0 to 4.",
        "A disk may only move to a neighbouring peg.",
        "You have four pegs.",
        "Update: B is now 7.",
        "The tower starts on the right.",
        "What is the sum on Goal after move 9?",
        "For example, read it backwards.",
        "Add the digit sum of 17.",
        "Use 5 disks, upside down",
        "Déplace-la vers la gauche.",
    ] {
        for text in [
            with_story(sentence),
            format!("{sentence}\n{}", with_story("")),
            format!("{}\n\n{sentence}", with_story("")),
        ] {
            let solver = pasted(&text);
            assert_eq!(solver.unread(), [sentence], "{text}");
            assert_eq!(linked(&solver).unread(), [sentence]);
            assert_eq!(shown(&solver), "ask");
        }
    }
    let lines: Vec<_> = (0..40)
        .map(|line| format!("Line {line} of the story"))
        .collect();
    let solver = pasted(&with_story(&lines.join("\n")));
    assert_eq!(solver.unread(), lines);
    assert_eq!(linked(&solver).unread().last().unwrap(), "…");
}

#[test]
fn what_the_story_plainly_says_is_filled_in() {
    let usual = Rules::default();
    let (mut renumbered, mut recounted) = (usual, usual);
    renumbered.numbers_from_largest = true;
    recounted.start_is_move_one = true;
    for (story, rules) in [
        ("Move it to the middle.", usual.ending_on(Peg::Middle)),
        ("Do not move it to the middle.", usual),
        ("The path turns to the left.", usual),
        (
            "Move the tower from the right peg to the left peg.",
            usual.starting_on(Peg::Goal),
        ),
        (
            "Bring den Turm von rechts nach links.",
            usual.starting_on(Peg::Goal),
        ),
        ("Disk 1 is the big one.", renumbered),
        ("Die größte Scheibe hat die Nummer 1.", renumbered),
        ("The starting position counts as move 1.", recounted),
    ] {
        assert_eq!(pasted(&with_story(story)).draft().rules, rules, "{story}");
    }
}

#[test]
fn start_and_goal_follow_the_tower_and_left_and_right_do_not() {
    let values = |pegs: [&str; 3], from, to| {
        let asked = pegs.map(|peg| format!("sum on the {peg} peg after move 6"));
        let mut solver = pasted(&format!(
            "Use 5 disks.\nA = {}\nB = {}\nC = {}",
            asked[0], asked[1], asked[2]
        ));
        solver.apply(rules(|rules| {
            *rules = rules.starting_on(from).ending_on(to)
        }));
        let answers = confirmed(solver.draft()).answers;
        answers
            .iter()
            .map(|answer| answer.value.unwrap())
            .collect::<Vec<_>>()
    };
    // After six moves, disks 5, 4 and 1 are at the start, and 3 and 2 at the goal.
    assert_eq!(
        values(["start", "spare", "goal"], Peg::Goal, Peg::Middle),
        [10, 0, 5]
    );
    assert_eq!(
        values(["left", "middle", "right"], Peg::Goal, Peg::Start),
        [5, 0, 10]
    );
    assert_eq!(
        values(["start", "middle", "goal"], Peg::Start, Peg::Middle),
        [10, 5, 0]
    );
}

#[test]
fn a_new_sentence_or_undo_takes_the_confirmation_back_and_a_mended_question_does_not() {
    let text = with_story("Bring a pen.");
    let mut solver = pasted(&text);
    solver.apply(Action::Confirm);
    solver.apply(Action::Run(Command::Undo));
    assert_eq!(shown(&solver), "ask");
    solver.apply(Action::Confirm);
    let mended = text.replace("move 13", "move 23");
    solver.apply(Action::Paste(mended.clone()));
    assert_eq!(shown(&solver), "N53° 36.366 E012° 00.663");
    solver.apply(Action::Paste(format!("{mended}\n\nSwap them.")));
    assert_eq!(shown(&solver), "ask");
}

#[test]
fn an_aside_never_overrides_the_typed_disks() {
    for aside in [
        "Für 3 Scheiben braucht man 7 Züge.",
        "Opa hatte nur 3 Scheiben.",
    ] {
        let mut solver = open("hanoi/cache");
        solver.apply(Action::TypeDisks("5".into()));
        solver.apply(Action::Paste(format!("{aside}\n\n{QUESTIONS}\n\n{FINAL}")));
        assert_eq!(solver.draft().disks, "5");
        let mut solver = pasted(&format!("{QUESTIONS}\n\n{FINAL}"));
        solver.apply(Action::TypeDisks("5".into()));
        solver.apply(Action::Paste(format!("{QUESTIONS}\n\n{FINAL}\n\n{aside}")));
        assert_eq!(solver.draft().disks, "5");
    }
}

#[test]
fn total_disks_are_counted() {
    let text =
        "Use 5 disks.\nA = Total disks on the middle peg after move 11\nN 1° 2.AAA E 3° 4.AAA";
    assert_eq!(place(&solve(text)), "N01° 02.111 E003° 04.111");
}

#[test]
fn bad_values_and_a_move_before_the_start_are_named() {
    let mut solver = pasted(&with_story(""));
    for typed in [
        "1 2 3 4",
        "-1 2 3 4 5",
        "0.5 1 2 3 4",
        "1 2 3 4 x",
        "1 2 3 4 4000000000",
    ] {
        solver.apply(Action::TypeValues(typed.into()));
        assert!(
            matches!(
                solver.draft().solve().flaws[..],
                [Flaw::BadValues { disks: 5, .. }]
            ),
            "{typed}"
        );
    }
    solver.apply(Action::TypeValues(String::new()));
    solver.apply(rules(|rules| rules.start_is_move_one = true));
    solver.apply(Action::EditRow(0, RowEdit::Type(Field::Move, "0".into())));
    assert_eq!(
        solver.draft().solve().flaws,
        [Flaw::Riddle(Problem::BeforeTheStart('A'))]
    );
}

#[test]
fn a_refused_listing_covers_the_place_of_the_last_one() {
    for refused in ["Nothing to see.".to_owned(), "x".repeat(200_000)] {
        let mut solver = pasted(&with_story(""));
        solver.apply(Action::Paste(refused));
        assert_eq!(shown(&solver), "ask");
        solver.apply(Action::Paste(String::new()));
        assert_eq!(shown(&solver), "N53° 36.367 E012° 00.763");
    }
}

#[test]
fn a_waypoint_without_a_title_of_its_own_is_named_after_its_place() {
    for title in ["", "Tower of Hanoi\n"] {
        let solver = pasted(&format!("{title}{}", with_story("")));
        let file = gpx(
            &solver.draft().title,
            solver.draft().solve().coordinates.unwrap(),
        );
        assert!(
            file.contains("<name>Final N53° 36.367 E012° 00.763</name>"),
            "{file}"
        );
    }
}
