//! Random riddles and places in random spellings, read back.

use itertools::Itertools;
use knobel_geocache::{Piece, target};
use knobel_puzzles::Random;

use crate::{place, solve};

const SEEDS: u64 = 60;

/// A riddle in a random spelling, with its place worked out here: by moving disks, and in whole
/// numbers.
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
