//! Listings that were written to be awkward, each with its outcome.

use knobel_games::engine::link::Linked;
use knobel_games::engine::model::Model;
use knobel_games::hanoi::cache::{Action, CacheModel, RowEdit};
use knobel_geocache::draft::{DoubtKind, Field, Flaw, Settlement};
use knobel_geocache::{Problem, listing, target};
use knobel_puzzles::hanoi::Peg;
use serde_json::Value;

use crate::{FINAL, QUESTIONS, confirmed, open, place, solve};

fn cases() -> Vec<Value> {
    let file: Value = serde_json::from_str(include_str!("../reference/cache-cases.json")).unwrap();
    file["cases"].as_array().unwrap().clone()
}

fn pasted(about: &str) -> CacheModel {
    let case = cases()
        .into_iter()
        .find(|case| case["about"] == about)
        .unwrap();
    let mut solver = open("hanoi/cache");
    solver.apply(Action::Paste(case["input"].as_str().unwrap().into()));
    solver.apply(Action::Confirm);
    solver
}

#[test]
fn each_awkward_case_gives_its_value_also_through_its_link() {
    for case in cases() {
        let (input, expected) = (
            case["input"].as_str().unwrap(),
            case["expected"].as_str().unwrap(),
        );
        if case["kind"] == "target" {
            assert_eq!(target::read(input).unwrap().to_string(), expected);
            continue;
        }
        let mut solver = open("hanoi/cache");
        if let Some(earlier) = case.get("earlier") {
            solver.apply(Action::Paste(earlier["input"].as_str().unwrap().into()));
            assert_eq!(
                solver.draft().rules.to() == Peg::Middle,
                earlier["ends_on_middle"]
            );
            solver.apply(Action::TypeDisks(earlier["disks"].to_string()));
        }
        solver.apply(Action::Paste(input.into()));
        let linked = open(&format!("hanoi/cache?{}", solver.draft().write()));
        assert_eq!(linked.draft(), solver.draft());
        let outcome = confirmed(solver.draft());
        assert_eq!(
            place(&outcome),
            expected,
            "{input}\n{:?}\n{outcome:?}",
            solver.draft()
        );
        let has_row_in_doubt = solver.draft().rows.iter().any(|row| !row.doubt.is_empty());
        assert_eq!(
            has_row_in_doubt || !outcome.flaws.is_empty(),
            expected == "ask",
            "{input}"
        );
    }
}

#[test]
fn one_tap_settles_an_ambiguous_formula_either_way() {
    for (about, places) in [
        (
            "3A in a sum: three times A, or thirty-something",
            ["N53° 22.424 W006° 15.728", "N53° 22.446 W006° 15.728"],
        ),
        (
            "two decimals: a zero in front, or behind",
            ["N49° 27.053 E011° 04.716", "N49° 27.530 E011° 04.716"],
        ),
    ] {
        let settled = [0, 1].map(|choice| {
            let mut solver = pasted(about);
            let [Flaw::Riddle(Problem::SideBySide(asked) | Problem::FewDecimals(asked))] =
                &solver.draft().solve().flaws[..]
            else {
                panic!("{about} is not asked about");
            };
            solver.apply(Action::Settle(Settlement::Rewrite(
                asked.clone(),
                asked.readings[choice].clone(),
            )));
            place(&solver.draft().solve())
        });
        assert_eq!(settled, places);
    }
}

#[test]
fn a_twist_is_pointed_at_and_its_row_takes_the_offered_formula() {
    for (about, row, words, formula, expected) in [
        (
            "a twist in a question's words",
            1,
            "multiplied by two",
            "B*2",
            "N44° 38.358 W063° 34.813",
        ),
        (
            "a twist in a question's words, without a number",
            2,
            "zum Quadrat",
            "C^2",
            "N46° 56.617 E007° 26.296",
        ),
    ] {
        let mut solver = pasted(about);
        let row_in_doubt = &solver.draft().rows[row];
        assert_eq!(row_in_doubt.doubt, words);
        assert_eq!(
            listing::formula_for(row_in_doubt.letter().unwrap(), words).unwrap(),
            formula
        );
        solver.apply(Action::EditRow(
            row,
            RowEdit::Type(Field::Formula, formula.into()),
        ));
        assert_eq!(place(&solver.draft().solve()), expected);
    }
}

#[test]
fn what_may_belong_to_the_formula_is_asked_about() {
    use DoubtKind::*;
    for (ending, kind) in [
        (format!("{FINAL} plus 5"), BesideFormula),
        (format!("{FINAL}\n+ 0.137"), BesideFormula),
        (format!("{FINAL}\nN 53° 37.AAA E 012° 01.BBB"), OtherFormula),
        (format!("Bonus: {FINAL}"), NotTheFinal),
        ("N 53° 36.ABC1 E 012° 00.CBA".into(), UnusualFormula),
        (format!("Check: A + B + C = 17\n\n{FINAL}"), Check),
    ] {
        let text = format!("It has five disks.\n\n{QUESTIONS}\n\n{ending}");
        let mut draft = listing::read(&text).unwrap().draft;
        let outcome = confirmed(&draft);
        assert_eq!(
            (
                outcome.coordinates,
                outcome.doubts.first().map(|doubt| doubt.kind)
            ),
            (None, Some(kind)),
            "{text}"
        );
        outcome
            .doubts
            .into_iter()
            .for_each(|doubt| draft.settle(Settlement::Dismiss(doubt)));
        assert!(
            place(&confirmed(&draft)).starts_with("N53° 36.367"),
            "{text}"
        );
    }
}

#[test]
fn a_clear_listing_leaves_no_doubt() {
    const OTHER: &str = "N 53° 35.AAA E 012° 01.BBB";
    for text in [
        format!(
            "It has 5 disks. {}. Final: {FINAL}. Have fun!",
            QUESTIONS.replace('\n', ", ")
        ),
        format!("a) Move one disk at a time\nb) Be quick\nUse 5 disks.\n\n{QUESTIONS}\n{FINAL}"),
        format!(
            "Ziel ist es, den Stapel von A nach C zu versetzen. Die 5 Scheiben sind von 1 bis 5 nummeriert.\n{QUESTIONS}\n{FINAL}"
        ),
        format!(
            "5 disks\n{QUESTIONS}\nN 53° 36.349 + (A*B)/1000 E 012° 00.(C*109) (Fehler bitte melden)"
        ),
        format!(
            "5 disks\n1. Sum of the disks sitting on Middle after move 4 = A\n{QUESTIONS}\n{FINAL}"
        ),
        format!("5 disks\n{QUESTIONS}\nParking {OTHER} Final {FINAL}"),
        format!("5 disks\n{QUESTIONS}\n{OTHER} (parking)\n{FINAL}"),
        format!("5 disks\n{QUESTIONS}\n{FINAL} (parking is nearby)"),
        format!(
            "5 disks\n{QUESTIONS}\n{FINAL}\n\n5 Scheiben\nA = Summe auf Mitte nach Zug 4\nN53°36,ABC O012°00,CBA"
        ),
        format!(
            "Move five disks from the left peg to the right peg, using the middle peg.\n{QUESTIONS}\n{FINAL}"
        ),
    ] {
        assert_eq!(place(&solve(&text)), "N53° 36.367 E012° 00.763", "{text}");
    }
}

#[test]
fn the_disks_are_taken_only_where_the_story_is_plain() {
    for (story, disks, possible) in [
        ("Anzahl der Scheiben: 7", "7", vec![7]),
        ("Solve a 6-disk tower, one disk at a time.", "6", vec![6]),
        (
            "The monks have 64 golden disks. We use five disks.",
            "5",
            vec![5],
        ),
        (
            "The picture shows 5 disks. You need 6 disks.",
            "",
            vec![5, 6],
        ),
        ("The monks have 64 golden disks.", "", vec![]),
        ("Take two more disks than there are benches.", "", vec![2]),
        ("Für 3 Scheiben braucht man 7 Züge.", "", vec![3]),
        ("The tower has 64 disks.", "64", vec![]),
        ("Take 4 or 5 disks.", "", vec![5]),
        (
            "For example, 3 disks need 7 moves. Count the disks on the sign.",
            "",
            vec![3],
        ),
    ] {
        let listing = listing::read(&format!("{story}\n\n{QUESTIONS}")).unwrap();
        assert_eq!(
            (listing.draft.disks.as_str(), listing.possible_disks),
            (disks, possible),
            "{story}"
        );
    }
}
