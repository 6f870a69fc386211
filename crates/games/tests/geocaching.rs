//! A listing gives the right place or none, however it is written.

mod support;

use itertools::Itertools;
use knobel_games::hanoi::cache::{Action, RowEdit, Solver};
use knobel_games::hanoi::riddle::{DoubtKind, Field, Flaw, Outcome, Settlement};
use knobel_games::hanoi::{listing, target};
use knobel_games::link::Linked;
use knobel_games::model::{Model, Visit};

use knobel_geocache::{Piece, Problem};
use knobel_puzzles::Random;
use serde_json::Value;

const SEEDS: u64 = 60;

fn open(link: &str) -> Solver {
    Solver::open(&Visit::new(link, support::device(), 7)).value
}

fn cases() -> Vec<Value> {
    let file: Value = serde_json::from_str(include_str!("reference/cache-cases.json")).unwrap();
    file["cases"].as_array().unwrap().clone()
}

fn pasted(about: &str) -> Solver {
    let case = cases()
        .into_iter()
        .find(|case| case["about"] == about)
        .unwrap();
    let mut solver = open("hanoi/cache");
    solver.apply(Action::Paste(case["input"].as_str().unwrap().into()));
    solver
}

fn place(outcome: &Outcome) -> String {
    outcome
        .coordinates
        .map_or("ask".into(), |place| place.to_string())
}

fn solve(text: &str) -> Outcome {
    listing::read(text)
        .map(|listing| listing.draft.solve())
        .unwrap_or_default()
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
            assert_eq!(solver.draft().ends_on_middle, earlier["ends_on_middle"]);
            solver.apply(Action::TypeDisks(earlier["disks"].to_string()));
        }
        solver.apply(Action::Paste(input.into()));
        let linked = open(&format!("hanoi/cache?{}", solver.draft().write()));
        assert_eq!(linked.draft(), solver.draft());
        let outcome = solver.draft().solve();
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

/// With five disks, A = 3, B = 6 and C = 7.
const QUESTIONS: &str = "A = sum on Middle after move 4\nB = sum on Start after move 23\nC = sum on Start after move 13";
const FINAL: &str = "N 53° 36.ABC E 012° 00.CBA";

#[test]
fn what_the_prose_adds_is_asked_about() {
    use DoubtKind::*;
    for (story, ending, kind) in [
        ("", format!("{FINAL} plus 5"), BesideFormula),
        ("", format!("{FINAL}\n+ 0.137"), BesideFormula),
        (
            "",
            format!("{FINAL}\n\nFrom there, project 50 m."),
            Instruction,
        ),
        (
            "",
            format!("Subtract 1 from each answer.\n\n{FINAL}"),
            Instruction,
        ),
        ("", format!("Vertausche B und C.\n\n{FINAL}"), Instruction),
        (
            "",
            format!("{FINAL}\nN 53° 37.AAA E 012° 01.BBB"),
            OtherFormula,
        ),
        ("", format!("Bonus: {FINAL}"), NotTheFinal),
        ("", "N 53° 36.ABC1 E 012° 00.CBA".into(), UnusualFormula),
        ("", format!("Check: A + B + C = 17\n\n{FINAL}"), Check),
        ("Disk 1 is the largest.", FINAL.into(), Instruction),
        (
            "The disks are numbered from the bottom to the top.",
            FINAL.into(),
            Instruction,
        ),
        (
            "Die größte Scheibe hat die Nummer 1, die kleinste die Nummer 5.",
            FINAL.into(),
            Instruction,
        ),
        ("They are labelled 0 to 4.", FINAL.into(), Instruction),
        (
            "A disk may only move to a neighbouring peg.",
            FINAL.into(),
            Instruction,
        ),
        ("You have four pegs.", FINAL.into(), Instruction),
        (
            "The starting position counts as move 1.",
            FINAL.into(),
            Instruction,
        ),
        ("", format!("{FINAL}\n\nUpdate: B is now 7."), Instruction),
        (
            "",
            format!("The cache is 20 m north of {FINAL}"),
            Instruction,
        ),
        ("The tower starts on the right.", FINAL.into(), Goal),
        (
            "Am Anfang liegen alle Scheiben auf dem rechten Stab.",
            FINAL.into(),
            Goal,
        ),
        ("The tower stands on the middle peg.", FINAL.into(), Goal),
        (
            "Move the tower from the right peg to the left peg.",
            FINAL.into(),
            Goal,
        ),
        (
            "What is the sum on Goal after move 9?",
            FINAL.into(),
            NoLetter,
        ),
    ] {
        let text = format!("It has five disks.\n{story}\n\n{QUESTIONS}\n\n{ending}");
        let mut draft = listing::read(&text).unwrap().draft;
        let outcome = draft.solve();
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
        assert!(place(&draft.solve()).starts_with("N53° 36.367"), "{text}");
    }
}

#[test]
fn a_clear_listing_is_asked_nothing() {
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
        ("Anzahl der Scheiben: 7", "7", vec![]),
        ("Solve a 6-disk tower, one disk at a time.", "6", vec![]),
        (
            "The monks have 64 golden disks. We use five disks.",
            "5",
            vec![],
        ),
        ("The picture shows 5 disks. You need 6.", "", vec![5]),
        ("The monks have 64 golden disks.", "", vec![]),
        ("Take two more disks than there are benches.", "", vec![2]),
        ("Take 4 or 5 disks.", "", vec![5]),
        (
            "For example, 3 disks need 7 moves. Count the disks on the sign.",
            "",
            vec![],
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

/// A riddle in a random spelling, with its place worked out here: by moving disks, and in whole numbers.
struct Spelt {
    story: String,
    /// The questions and the formula, each cut wherever a space may stand.
    lines: Vec<Vec<String>>,
    place: String,
}

impl Spelt {
    fn text(&self, lines: &[Vec<String>]) -> String {
        let (formula, questions) = lines.split_last().unwrap();
        format!(
            "{}\n\n{}\n\n{}",
            self.story,
            questions.iter().map(|line| line.concat()).join("\n"),
            formula.concat()
        )
    }
}

fn positions(disks: u32) -> Vec<[Vec<u32>; 3]> {
    fn shift(count: u32, [from, spare, to]: [usize; 3], seen: &mut Vec<[Vec<u32>; 3]>) {
        if count > 0 {
            shift(count - 1, [from, to, spare], seen);
            let mut pegs = seen.last().unwrap().clone();
            let disk = pegs[from].pop().unwrap();
            pegs[to].push(disk);
            seen.push(pegs);
            shift(count - 1, [spare, from, to], seen);
        }
    }
    let mut seen = vec![[(1..=disks).rev().collect(), vec![], vec![]]];
    shift(disks, [0, 1, 2], &mut seen);
    seen
}

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    random.pick(choices).unwrap()
}

/// Its words, and its value, which has one digit.
fn question(random: &mut Random, positions: &[[Vec<u32>; 3]]) -> (String, u32) {
    let (after, peg) = (
        1 + random.below(positions.len() as u32 - 1),
        random.below(3) as usize,
    );
    let there = &positions[after as usize][peg];
    let (disk, yes, no) = (1 + random.below(3), random.below(10), random.below(10));
    let (sum, count) = (there.iter().sum::<u32>(), there.len() as u32);
    let checked = if there.contains(&disk) { yes } else { no };
    let wordings = [
        ("sum of the disks on PEG after move N", sum),
        ("After the Nth move, add up the disks on the PEG peg.", sum),
        ("Summe der Scheiben auf STAB nach dem N. Zug", sum),
        (
            "Quersumme der Summe auf STAB nach Zug N",
            sum / 10 + sum % 10,
        ),
        ("How many disks are on PEG after N moves?", count),
        (
            "Anzahl der Scheiben auf STAB nach N Zügen? keine → Y, 1 → O, 2 → 4",
            [yes, no, 4, 10, 10, 10, 10][count as usize],
        ),
        ("Is disk D on PEG after move N? yes = Y, no = O", checked),
        ("Is disk D on PEG after move N? Y if yes, O if no", checked),
        (
            "Liegt Scheibe D nach dem N. Zug auf STAB? nein -> O; ja -> Y",
            checked,
        ),
    ];
    let (wording, value) = random.pick(&wordings).unwrap();
    let (english, german) = (
        ["Start", "Middle", "Goal"][peg],
        ["Start", "Mitte", "Ziel"][peg],
    );
    let numbers = [("N", after), ("D", disk), ("Y", yes), ("O", no)];
    let words = numbers
        .iter()
        .fold(wording.to_string(), |words, (mark, number)| {
            words.replace(mark, &number.to_string())
        });
    match value {
        0..10 => (words.replace("PEG", english).replace("STAB", german), value),
        _ => question(random, positions),
    }
}

/// Three decimals from the values of A to D.
fn decimals(random: &mut Random, [a, b, c, d]: [u32; 4]) -> (String, u32) {
    let forms = [
        ("A B C", a * 100 + b * 10 + c),
        ("D 4 A", d * 100 + 40 + a),
        ("A * B + 310", a * b + 310),
        ("850 - C * D", 850 - c * d),
        ("( C * D )", c * d),
        ("( AB + C ^ 2 )", a * 10 + b + c * c),
        ("( A * D % 10 ) 7 B", a * d % 10 * 100 + 70 + b),
        (
            "( QS( A * B ) + ( 6 * C ) / 2 )",
            a * b / 10 + a * b % 10 + 3 * c,
        ),
        ("B 0 D + 0.137", b * 100 + d + 137),
    ];
    let (form, value) = random.pick(&forms).unwrap();
    let brackets = pick(random, &["()", "[]", "{}"]);
    let written = form
        .replace('*', pick(random, &["*", "×", "·", "x"]))
        .replace('/', pick(random, &["/", ":", "÷"]))
        .replace('-', pick(random, &["-", "−", "–"]))
        .replace("QS", pick(random, &["QS", "checksum", "Quersumme"]))
        .replace('(', &brackets[..1])
        .replace(')', &brackets[1..]);
    (written, value)
}

fn spell(seed: u64) -> Spelt {
    let random = &mut Random::new(seed);
    let disks = 3 + random.below(4);
    let (positions, mark) = (positions(disks), pick(random, &[" = ", ": ", ") "]));
    let questions = [(); 4].map(|()| question(random, &positions));
    let values = questions.each_ref().map(|(_, value)| *value);
    let cut = |(letter, (words, _)): (char, &(String, u32))| {
        let words = words.split(' ').map(|word| format!(" {word}"));
        [format!("{letter}{}", mark.trim_end())]
            .into_iter()
            .chain(words)
            .collect_vec()
    };
    let mut lines = ('A'..).zip(&questions).map(cut).collect_vec();

    let (is_before, gap) = (random.once_in(2), pick(random, &["", " ", "\u{a0}"]));
    let (degree, point, minute) = (
        pick(random, &["°", "º", "˚", ""]),
        pick(random, &[".", ","]),
        pick(random, &["", "'", "′"]),
    );
    let (mut formula, mut place) = (Vec::new(), Vec::new());
    for (names, most, width) in [(["N", "S"], 89, 2), (["E", "W"], 179, 3)] {
        let (name, degrees, minutes) = (
            pick(random, &names),
            1 + random.below(most - 1),
            10 + random.below(49),
        );
        let (written, value) = decimals(random, values);
        place.push(format!(
            "{name}{degrees:0width$}° {:02}.{:03}",
            minutes + value / 1000,
            value % 1000
        ));
        formula.extend(is_before.then(|| format!("{name}{gap}")));
        formula.extend([
            format!("{degrees:0width$}{degree} "),
            minutes.to_string(),
            point.into(),
        ]);
        formula.extend(written.split(' ').map(|sign| format!("{gap}{sign}")));
        formula.push(minute.into());
        formula.extend((!is_before).then(|| format!(" {name}")));
        formula.push(pick(random, &[" ", ", ", "\n", " - "]).repeat(usize::from(width == 2)));
    }
    if random.once_in(4) {
        formula
            .iter_mut()
            .for_each(|sign| *sign = sign.to_lowercase());
    }
    lines.push(formula);
    let story = pick(random, &["Play with N disks.", "Der Turm hat N Scheiben."])
        .replace('N', &disks.to_string());
    Spelt {
        story,
        lines,
        place: place.join(" "),
    }
}

#[test]
fn a_riddle_in_any_spelling_is_read_right_or_asked_about() {
    let asked = (0..10 * SEEDS).map(spell).filter(|riddle| {
        let text = riddle.text(&riddle.lines);
        let found = place(&solve(&text));
        assert!(
            found == riddle.place || found == "ask",
            "{text}\ngave {found}, not {}",
            riddle.place
        );
        found == "ask"
    });
    let asked = asked.map(|riddle| riddle.text(&riddle.lines)).collect_vec();
    assert!(asked.len() <= 5, "too many were asked about: {asked:#?}");
}

#[test]
fn a_stray_word_number_or_operator_never_changes_the_place_in_silence() {
    let strays = [
        "squirrel", "not", "to", "no", "or", "zwei", "twice", "left", "A", "0", "2", "17", "+",
        "-", "*", "/", "^",
    ];
    for seed in 0..SEEDS {
        let (riddle, random) = (spell(seed), &mut Random::new(seed));
        // The formula is the last line, and gets half of the strays.
        for line in [random.below(4) as usize, 4] {
            for stray in strays {
                let at = random.below(riddle.lines[line].len() as u32 + 1) as usize;
                let mut lines = riddle.lines.clone();
                lines[line].insert(at, format!(" {stray} "));
                let text = riddle.text(&lines);
                let outcome = solve(&text);
                // An operator between two values, or a value after a dash, makes another formula,
                // which the working then shows.
                let is_shown = |piece: &Piece| match piece {
                    Piece::Written(signs) if stray == "A" => signs.trim_end().ends_with('-'),
                    Piece::Written(signs) => signs.contains(&format!(" {stray} ")),
                    Piece::Value(_) => false,
                };
                let follows_a_dash = lines[line][..at]
                    .iter()
                    .rfind(|sign| !sign.is_empty())
                    .is_some_and(|sign| sign == " - ");
                let is_other_formula = (follows_a_dash || "+-*/^".contains(stray))
                    && outcome.working.iter().any(is_shown);
                let found = place(&outcome);
                assert!(
                    found == riddle.place || found == "ask" || is_other_formula,
                    "{text}\ngave {found}, not {}",
                    riddle.place
                );
            }
        }
    }
}

#[test]
fn a_place_in_any_spelling_is_read_back() {
    let random = &mut Random::new(1883);
    for _ in 0..2000 {
        let form = random.below(5);
        let [degree, minute, second] =
            [["°", "º", " "], ["'", "′", "’"], ["\"", "″", "''"]].map(|marks| pick(random, &marks));
        let point = pick(random, &[".", ",", ". "]);
        let mut angle = |names: [&str; 2], most: u32, width: usize| {
            let (name, degrees, thousandths) = (
                pick(random, &names),
                1 + random.below(most),
                random.below(60_000),
            );
            let (minutes, rest) = (thousandths / 1000, thousandths % 1000);
            let decimal = format!(
                "{degrees}{point}{:06}",
                (u64::from(thousandths) * 100 + 3) / 6
            );
            let typed = match form {
                0 => format!("{name} {degrees}{degree}{minutes:02}{point}{rest:03}"),
                1 => format!("{degrees}{degree} {minutes}{point}{rest:03}{minute} {name}"),
                2 => format!(
                    "{degrees}{degree}{minutes}{minute}{}{point}{:02}{second}{name}",
                    rest * 6 / 100,
                    rest * 6 % 100
                ),
                3 => format!("{name}{decimal}{degree}"),
                _ => format!("{}{decimal}", if name == names[0] { "" } else { "−" }),
            };
            (
                typed,
                format!("{name}{degrees:0width$}° {minutes:02}.{rest:03}"),
            )
        };
        let (latitude, longitude) = (angle(["N", "S"], 89, 2), angle(["E", "W"], 179, 3));
        let typed = format!(
            "{}{}{}",
            latitude.0,
            pick(random, &[" ", ", ", " / "]),
            longitude.0
        );
        assert_eq!(
            target::read(&typed).map(|place| place.to_string()),
            Ok(format!("{} {}", latitude.1, longitude.1)),
            "{typed}"
        );
    }
}
