use knobel_puzzles::hanoi::Peg;

use super::*;
use crate::{Kind, Question};

/// The coordinates of the last two were worked out from the five-disk positions in the reference
/// file.
const SAMPLES: [(&str, u32, &str); 5] = [
    (
        include_str!("samples/german.txt"),
        4,
        "N48° 15.615 E009° 27.095",
    ),
    (
        include_str!("samples/untidy.txt"),
        4,
        "N48° 15.615 E009° 27.095",
    ),
    (
        include_str!("samples/english.txt"),
        6,
        "S33° 55.347 W070° 38.583",
    ),
    (
        include_str!("samples/prose.txt"),
        5,
        "N47° 14.341 E008° 32.318",
    ),
    (
        include_str!("samples/wrapped.txt"),
        5,
        "N53° 53.246 E011° 56.523",
    ),
];

fn solved(text: &str, disks: u32) -> String {
    let draft = Draft {
        disks: disks.to_string(),
        unread: Vec::new(),
        ..read(text).unwrap().draft
    };
    let outcome = draft.solve();
    assert_eq!((outcome.flaws, outcome.doubts), (vec![], vec![]), "{text}");
    outcome
        .coordinates
        .unwrap_or_else(|| panic!("{text}\n{draft:?}"))
        .to_string()
}

#[test]
fn each_sample_gives_its_coordinates_however_it_was_saved() {
    let savings: [&[(&str, &str)]; 10] = [
        &[],
        &[("\n", "\r\n")],
        &[("\n", "\r")],
        &[
            ("\n", " \u{2028}"),
            ("Summe", "Sum\u{ad}me"),
            ("Zug", "\u{200b}Zug"),
        ],
        &[(" ", "\u{a0}")],
        &[(" = ", "\t=\t"), ("•", "\u{f0b7}\t")],
        &[
            ("->", "\u{f0e0}"),
            ("=>", "è"),
            ("⇒", "?"),
            ("-", "–"),
            ("'", "’"),
        ],
        &[("ü", "u\u{308}"), ("°", "˚")],
        &[("ü", "Ã¼"), ("°", "Â°"), ("⇒", "â‡’")],
        &[("=", "＝"), ("(", "（"), (")", "）")],
    ];
    for (text, disks, coordinates) in SAMPLES {
        for saving in savings {
            let saved = saving
                .iter()
                .fold(format!("\u{feff}{text}"), |text, (from, to)| {
                    text.replace(from, to)
                });
            assert_eq!(solved(&saved, disks), coordinates, "{saving:?}");
        }
        assert_eq!(solved(&text.to_uppercase(), disks), coordinates);
    }
}

#[test]
fn the_story_gives_a_title_and_the_disks_and_what_was_understood_is_marked() {
    let listing = read(
        "Oak\nUse 4 disks.\nA = sum on Goal after move 7, squared\n\nN 1° 2.AAA E 3° 4.AAA, enjoy",
    )
    .unwrap();
    assert_eq!(
        (listing.draft.title.as_str(), listing.draft.disks.as_str()),
        ("Oak", "4")
    );
    let marked = listing
        .highlighted(&listing.draft)
        .into_iter()
        .filter_map(|(words, reading)| Some((words, reading?)));
    assert_eq!(
        marked.collect_vec(),
        [
            ("Use 4 disks.", Reading::Understood),
            ("A = sum on Goal after move 7, ", Reading::Understood),
            ("squared", Reading::InDoubt),
            ("N 1° 2.AAA E 3° 4.AAA", Reading::Understood)
        ]
    );
}

#[test]
fn a_question_that_is_in_doubt_is_shown_and_not_guessed() {
    for line in [
        "A = sum on Start",
        "A = sum after move 7",
        "A = sum on Start before move 7",
        "A = sum on Start and Goal after move 7",
        "A = sum on Start after move 7 or move 8",
        "A = sum on Start after move 7 + 2",
        "A = sum on Start after the twenty-third move",
        "A = Quersumme der Scheiben auf Start nach Zug 7",
        "A = number of the top disk on Start after move 7",
        "A = Is disk 2 on Start after move 7?",
        "A = Is disk 2 not on Start after move 7? yes 1, no 2",
        "A = Is disk 2 or 3 on Start after move 7? yes 1, no 2",
        "A = How many disks on Goal after move 7? none 1, one",
        "A = the year on the church door",
        "A = Are there 2 disks on Start after move 7? yes 1 no 2",
        "A = Liegen nach dem 7. Zug zwei Scheiben auf dem Start? ja 1 nein 2",
        "A = Summe der beiden oberen Scheiben auf Ziel nach Zug 7",
        "A = Wie viele Scheiben fehlen nach Zug 7 noch auf dem Ziel?",
        "A = Liegt Scheibe 3 nach Zug 7 allein auf dem Ziel? ja 1 nein 2",
        "A = Ist der Zielstab nach Zug 12 leer? ja 1 nein 2",
        "A = Count up the values of the disks on Start after move 19",
        "A = How many disks are on the left peg at the start of move 19?",
        "A = Zähle die Scheiben auf Start nach Zug 19 zusammen",
        "A = Quadratsumme auf Start nach Zug 7",
        "A = Summe der Scheiben links vom Ziel nach Zug 7",
        "A = How many disks on Goal after move 7? 1-2 → 5, 3-4 → 7",
        "A = How many disks on Goal after move 7? >2 → 5, 0 → 7",
        "A = How many disks came to Goal up to move 7?",
        "A = sum on Middle with 11 moves remaining",
        "A = sum on Middle once 11 moves are left",
        "A = disks in total on Middle after move 11",
        "A = sum on Start after move 7.\nThen read it upside down.",
    ] {
        let rows = read(line).unwrap().draft.rows;
        assert!(
            matches!(&rows[..], [row] if !row.doubt.is_empty()),
            "{line}\n{rows:?}"
        );
    }
}

#[test]
fn the_letter_may_come_last_and_the_directions_may_be_spelt_out() {
    for question in [
        "Wie viele Scheiben liegen nach dem 7. Zug auf dem Ziel? (A)",
        "After the 7th move, how many discs are on the right-hand peg? This is A.",
        "A: How many disks are left on Goal right after move 7?",
        "A: How many on tower 3 after 7 steps?",
    ] {
        assert_eq!(
            solved(
                &format!("{question}\nNord: 53° 36.AAA\nOst: 012° 00.123"),
                5
            ),
            "N53° 36.333 E012° 00.123"
        );
    }
}

#[test]
fn a_story_that_ends_on_the_middle_peg_is_noticed() {
    let ends_there = |story: &str| {
        read(&format!("{story}\nA = Summe auf Start nach Zug 7"))
            .unwrap()
            .draft
            .rules
            .to()
            == Peg::Middle
    };
    assert_eq!(
        [
            "Bringe den Turm auf den mittleren Stab.",
            "Bringe den Turm über die Mitte ins Ziel."
        ]
        .map(ends_there),
        [true, false]
    );
}

#[test]
fn a_large_move_number_may_be_grouped() {
    for line in [
        "A = Summe auf Ziel nach dem 1.000.000. Zug",
        "A: sum on Goal after 1,000,000 moves",
    ] {
        assert_eq!(
            read(line).unwrap().draft.rows,
            [Row::from(&Question {
                letter: 'A',
                kind: Kind::Sum,
                peg: Peg::Goal,
                after: 1_000_000
            })]
        );
    }
}

#[test]
fn input_past_the_limits_is_refused() {
    let nested = |depth| {
        format!(
            "N53° 3{}A{}.000 E12° 00.000",
            "(".repeat(depth),
            ")".repeat(depth)
        )
    };
    assert!(read(&nested(16)).is_ok());
    assert_eq!(read(&nested(17)), Err(Refusal::TooDeep));
    assert_eq!(read(&nested(40_000)), Err(Refusal::TooDeep));
    assert_eq!(read(&"x".repeat(102_401)), Err(Refusal::TooLong));
    assert!(read("Oak, a = sum on Start after move 5").is_ok());
    let many = (0..27).map(|value| format!("A = {value}")).join("\n");
    assert_eq!(read(&many), Err(Refusal::TooMany));
    assert_eq!(read("Nothing to see."), Err(Refusal::NothingFound));
}
