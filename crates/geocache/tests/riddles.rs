use knobel_geocache::{
    Coordinates, Definition, Kind, Problem, Question, Riddle, TargetError, make,
};
use knobel_puzzles::Random;
use knobel_puzzles::hanoi::Peg;

fn sum(letter: char, peg: Peg, after: u128) -> Question {
    Question {
        letter,
        kind: Kind::Sum,
        peg,
        after,
    }
}

/// A = 3, B = 6, E = 7 and T = 15.
fn riddle(template: &str) -> Riddle {
    let questions = vec![
        sum('A', Peg::Middle, 4),
        sum('B', Peg::Start, 23),
        sum('E', Peg::Start, 13),
        sum('T', Peg::Start, 0),
    ];
    Riddle {
        disks: 5,
        questions,
        template: template.into(),
        ..Riddle::default()
    }
}

fn coordinates(riddle: &Riddle) -> String {
    riddle.solve().coordinates.map_or_else(
        || format!("{:?}", riddle.solve().problems),
        |found| found.to_string(),
    )
}

#[test]
fn a_template_may_be_written_in_many_ways() {
    for template in [
        "N53° AB.EBE E12° 00.BBA",
        "N53°AB.EBEE12°00.BBA",
        "n 53º a b , e b e ′  o 012º 0 0 , b b a ′",
        "N 53 AB.EBE, E 012 00.BBA",
        "N5A° (A*12).(EB*10+E) E1(B/A)° (A-A).[B×110+A]",
        "N53° AB.(A+4)(2xA)(T–8) - E12° 0(-A+3).BB((T-B):A)",
        "N 53.61278° E 12.0110(B-1)°",
    ] {
        assert_eq!(
            coordinates(&riddle(template)),
            "N53° 36.767 E012° 00.663",
            "{template}"
        );
    }
    assert_eq!(
        coordinates(&riddle("S0E° T.(A+B) W1E0° 0E.TE")),
        "S07° 15.009 W170° 07.157"
    );
}

#[test]
fn each_problem_is_named() {
    let place = String::from;
    for (template, problem) in [
        ("N53° AK.000 E12° 0K.000", Problem::Undefined('K')),
        (
            "N53° AB.T00 E12° 00.000",
            Problem::TwoDigits {
                place: place("T"),
                value: 15,
                digit_sum: 6,
            },
        ),
        ("N53° B0.000 E12° 00.000", Problem::Minutes(60)),
        ("N9A° 00.000 E12° 00.000", Problem::Degrees { most: 90 }),
        (
            "N53° 0(A-B).000 E12° 00.000",
            Problem::NoDigits {
                place: place("(A-B)"),
            },
        ),
        (
            "N53° 0(E/A).000 E12° 00.000",
            Problem::NoDigits {
                place: place("E/A"),
            },
        ),
        (
            "N53° 0(E/0).000 E12° 00.000",
            Problem::NoDigits {
                place: place("E/0"),
            },
        ),
        (
            "N53° 0(A+).000 E12° 00.000",
            Problem::BadArithmetic {
                place: place("(A+)"),
            },
        ),
        (
            "N53° 00.000 E12° 00.123 + 5",
            Problem::BadArithmetic {
                place: place("+ 5"),
            },
        ),
        (
            "N53° 00.000 E12° 00.995+B",
            Problem::TooManyDigits {
                place: place("995+B"),
                value: 1001,
                most: 3,
            },
        ),
        (
            "N53° 00.000 E12° 00.0(A",
            Problem::BadArithmetic { place: place("(A") },
        ),
        ("N53° 00.000", Problem::NotCoordinates),
        (&"(".repeat(17), Problem::TooDeep),
        (&" ".repeat(401), Problem::TooLong),
    ] {
        assert_eq!(riddle(template).solve().problems, [problem], "{template}");
    }
    let answer = |kind, after| {
        riddle("").answer(&Question {
            letter: 'A',
            kind,
            peg: Peg::Start,
            after,
        })
    };
    assert_eq!(
        answer(Kind::Sum, 32),
        Err(Problem::PastTheEnd {
            letter: 'A',
            last: 31
        })
    );
    assert_eq!(
        answer(
            Kind::Count {
                table: vec![(0, 1)]
            },
            0
        ),
        Err(Problem::NoTableEntry {
            letter: 'A',
            count: 5
        })
    );
    assert_eq!(
        answer(
            Kind::Check {
                disks: vec![6],
                yes: 1,
                no: 0
            },
            0
        ),
        Err(Problem::NoSuchDisk {
            letter: 'A',
            disk: 6
        })
    );
}

#[test]
fn a_letter_may_be_worked_out_from_others_in_any_order_but_not_in_a_circle() {
    let with = |formulas: [(char, &str); 3]| Riddle {
        definitions: formulas
            .map(|(letter, formula)| Definition {
                letter,
                formula: formula.into(),
            })
            .into(),
        ..riddle("N53° 00.KLA E12° 00.000")
    };
    assert_eq!(
        coordinates(&with([
            ('K', "L - 1"),
            ('L', "digit sum of T"),
            ('A', "A²")
        ])),
        "N53° 00.569 E012° 00.000"
    );
    assert_eq!(
        with([('K', "L"), ('L', "K"), ('A', "A")]).solve().problems,
        [Problem::Circular('K')]
    );
}

#[test]
fn the_two_switches_change_the_answers() {
    let summed = Riddle {
        uses_digit_sums: true,
        ..riddle("N53° AB.T00 E12° 00.00(T+4)")
    };
    assert_eq!(coordinates(&summed), "N53° 36.600 E012° 00.001");
    let on_middle = Riddle {
        rules: knobel_geocache::Rules::default().ending_on(Peg::Middle),
        ..riddle("")
    };
    assert_eq!(
        [4, 31].map(|after| on_middle.position(after).unwrap().to_string()),
        ["CCBAA", "BBBBB"]
    );
}

#[test]
fn a_target_is_read_in_either_form() {
    for typed in [
        "S33° 55.347 W070° 38.583",
        "s 33 55,347 w 70 38,583",
        "33° 55.347′ S, 70° 38.583′ W",
        "W70°38.583 S33°55.347",
        "-33.92245, -70.64305",
        "−33,92245 −70,64305",
        "-33.92245,-70.64305",
        "33°55'20.8\"S 70°38'35.0\"W",
    ] {
        assert_eq!(
            Coordinates::read(typed).unwrap().to_string(),
            "S33° 55.347 W070° 38.583",
            "{typed}"
        );
    }
    assert_eq!(
        Coordinates::read("S33° 55.347 W070° 38.583")
            .unwrap()
            .decimal(),
        ["-33.922450", "-70.643050"]
    );
    assert_eq!(
        Coordinates::read("-0.5 179.9999999").unwrap().to_string(),
        "S00° 30.000 E180° 00.000"
    );
    assert_eq!(
        Coordinates::read("91 0"),
        Err(TargetError::OffTheGlobe(Problem::Degrees { most: 90 }))
    );
    for typed in [
        "",
        "53.6",
        "53,6",
        "53 36.764",
        "33.9 - 70.6",
        "S -33.9 E 12.1",
        "N53° 36.764",
        "N53° 36.764 E12°",
        "N53 N12",
        "Berlin 5 7",
        "53.1 36.7 12.1 0.6",
    ] {
        assert_eq!(
            Coordinates::read(typed),
            Err(TargetError::Unreadable),
            "{typed}"
        );
    }
}

#[test]
fn a_made_riddle_has_all_three_kinds_and_needs_three_disks() {
    let target = Coordinates::read("N53° 36.764 E012° 00.666").unwrap();
    let made = |disks| make(target, disks, &mut Random::new(1));
    let riddle = made(5).unwrap();
    let kinds: std::collections::HashSet<_> = riddle
        .questions
        .iter()
        .map(|question| std::mem::discriminant(&question.kind))
        .collect();
    assert_eq!(
        (riddle.template.as_str(), kinds.len(), made(2)),
        ("N53° AB.CDE E012° FG.HIJ", 3, None)
    );
}
