//! A seeded mutation fuzzer for every parser. The tests run it briefly, and `cargo xtask fuzz` for
//! minutes.
//!
//! Nothing may panic or overflow, and whatever is accepted must survive being written and read
//! again.

mod support;

use std::time::Instant;

use knobel_games::hanoi::listing;
use knobel_games::hanoi::riddle::Draft;
use knobel_games::hanoi::tower::Tower;
use knobel_games::juniper::chain::ChainGame;
use knobel_games::juniper::game::Match;
use knobel_games::learn::attempt::Attempt;
use knobel_games::learn::exercise::Verdict;
use knobel_games::link::{Link, Linked, Options, Params, Route};
use knobel_games::model::Opened;
use knobel_games::poison::blueprint::Blueprint;
use knobel_games::poison::feast::Feast;
use knobel_games::session::{Command, Playable};
use knobel_games::teach::code;
use knobel_games::typed_number;
use knobel_geocache::Coordinates;
use knobel_puzzles::Puzzle;
use knobel_puzzles::Random;

const BRIEF_RUN: u64 = 1500;
const SPLINTERS: &str = "0|1|9|-|+|*|/|^|(|)|.|,|_|&|=|%|%25|\n|\r| |°|ü|\u{308}|\u{feff}|→|𝟙|⁹|255|65536|4294967295|4294967296|18446744073709551616|340282366920938463463374607431768211455";

fn mutate(input: &mut Vec<char>, corpus: &[String], random: &mut Random) {
    let stretch = |length: usize, random: &mut Random| {
        let (start, longest) = (
            random.below(length as u32 + 1) as usize,
            if random.once_in(4) { 40 } else { 3 },
        );
        start..length.min(start + random.below(longest) as usize)
    };
    let donor: Vec<char> = corpus[random.below(corpus.len() as u32) as usize]
        .chars()
        .collect();
    let replacement = match random.below(4) {
        0 => random
            .pick(&SPLINTERS.split('|').collect::<Vec<_>>())
            .unwrap()
            .chars()
            .collect(),
        1 => vec![char::from(32 + random.below(95) as u8)],
        2 => donor[stretch(donor.len(), random)].repeat(1 + random.below(20) as usize / 17 * 18),
        _ => Vec::new(),
    };
    input.splice(stretch(input.len(), random), replacement);
}

/// `check` says whether the input was accepted. Accepted ones are mutated further.
fn fuzz(name: &str, seeds: &[&str], check: fn(&str) -> bool) {
    let seconds: Option<u64> = std::env::var("KNOBEL_FUZZ_SECONDS")
        .ok()
        .map(|seconds| seconds.parse().unwrap());
    let (mut corpus, mut random): (Vec<String>, _) = (
        seeds.iter().map(|&seed| seed.into()).collect(),
        Random::new(seconds.unwrap_or(0)),
    );
    let (start, mut runs, mut accepted) = (Instant::now(), 0, 0);
    assert!(seeds.iter().all(|seed| check(seed)), "the seeds are valid");
    while seconds.map_or(runs < BRIEF_RUN, |seconds| {
        start.elapsed().as_secs() < seconds
    }) {
        let mut input: Vec<char> = corpus[random.below(corpus.len() as u32) as usize]
            .chars()
            .collect();
        (0..=random.below(3)).for_each(|_| mutate(&mut input, &corpus, &mut random));
        let input: String = input.into_iter().collect();
        runs += 1;
        if std::panic::catch_unwind(|| check(&input))
            .unwrap_or_else(|_| panic!("{name}: {input:?}"))
        {
            accepted += 1;
            corpus.push(input);
        }
        // Starts afresh now and then, before every input has worn down to nothing.
        if corpus.len() > 500 {
            corpus.truncate(seeds.len());
        }
    }
    println!("{name}: {runs} inputs, {accepted} accepted");
}

fn settles<G: Linked>(params: &Params) -> bool {
    let written = |params: &Params| G::read(params).map(|game| game.write());
    written(params)
        .inspect(|first| {
            assert_eq!(
                written(&Link::parse(&format!("?{first}")).0.params).as_ref(),
                Ok(first)
            )
        })
        .is_ok()
}

#[test]
fn links() {
    let seeds = [
        "#/juniper?cards=40&moves=6,3,9&from=2&opponent=perfect&first=computer&opening=even-low&marks=off&lang=de",
        "#/juniper/chain?cards=20&moves=3,6,2&helped=on",
        "#/hanoi?disks=3&start=CBA&moves=CB,AC&from=1&hints=off",
        "#/poison?bottles=50&tasters=8&delay=2&deadline=9&plan=rounds&seed=7&day=4&named=4&story=potion",
        "#/poison?bottles=99&tasters=5&plan=staggered&poisoned=9&day=7",
        "#/poison/design?bottles=8&tasters=3&sips=1,3_2,3_4",
        "#/juniper/learn?screen=juniper/learn&step=10&moves=1,7,5,10,again,3&helped=2",
        "#/hanoi/learn?screen=hanoi/learn&step=11&moves=AB,n4,again,AB",
        "#/poison/learn?screen=poison/learn&step=10&moves=1_1_0,2_2_1,drink,b3",
        "#/poison/learn?screen=poison/learn&step=8&moves=t9,t10",
        "#/juniper/proof?screen=juniper/proof&cards=200&moves=swap,106,53",
        "#/hanoi/map?screen=hanoi/map&start=CBA&moves=CB",
        "#/poison/bound?screen=poison/bound&bottles=5&tasters=2&sips=1,3_2&moves=again,box3",
        "#/daily?date=2027-01-30&extra=2",
        &format!("#/hanoi/cache?{}", Draft::example().write()),
    ];
    fuzz("links", &seeds, |input| {
        let Link { route, params } = Link::parse(input).0;
        Options::read(&params);
        match route {
            Route::Juniper => settles::<Match>(&params),
            Route::Chain => settles::<ChainGame>(&params),
            Route::Hanoi => settles::<Tower>(&params),
            Route::Poison => settles::<Feast>(&params),
            Route::Design => settles::<Blueprint>(&params),
            Route::Cache => {
                Draft::read(&params).map(|draft| draft.solve()).is_ok() && settles::<Draft>(&params)
            }
            _ if route.is_practice() => Attempt::read(&params).is_ok_and(|attempt| {
                assert_eq!(
                    Attempt::read_record(&attempt.write_record()).as_ref(),
                    Some(&attempt)
                );
                let exercise = attempt.exercise();
                exercise.best_act().is_none_or(|act| {
                    exercise.verdict() != Verdict::Open || exercise.play(act).is_ok()
                })
            }),
            _ => false,
        }
    });
}

#[test]
fn activity_codes() {
    fuzz(
        "activity codes",
        &[
            "RJ9YCG",
            "7wj ecq",
            "CJPXCQ",
            "JXXXC9",
            "XAQXCM",
            "J7K7X3AFHX",
        ],
        |input| {
            code::read(input)
                .inspect(|activity| {
                    assert_eq!(code::read(&code::write(activity)).as_ref(), Ok(activity))
                })
                .is_ok()
        },
    );
}

fn reopens<G: Playable>(record: &str) -> bool {
    let device = support::holding(Some(record));
    let open = || support::session::<G>("", &device);
    let Opened {
        value: mut session,
        problem: None,
    } = open()
    else {
        return false;
    };
    for command in [
        Command::Undo,
        Command::Redo,
        Command::Redo,
        Command::Restart,
        Command::Undo,
    ] {
        session.run(command);
        session.save().unwrap();
        let Opened {
            value: again,
            problem,
        } = open();
        assert_eq!(
            (again.game().write(), problem),
            (session.game().write(), None)
        );
    }
    true
}

#[test]
fn saved_records() {
    let seeds = [
        "cards=40&moves=22,11,33&from=1&opponent=easy&undone=1\ncards=20&moves=18,6&undone=0",
        "cards=20&moves=4_0,8_0,4&given=1&undone=1",
        "disks=3&start=CBA&moves=CB,AC&undone=2",
        "bottles=100&seed=7&day=6&named=5&plan=gentle&undone=2",
        "bottles=4&tasters=2&moves=1_2,2_3,1_2&undone=1",
    ];
    fuzz("saved records", &seeds, |record| {
        reopens::<Match>(record)
            | reopens::<ChainGame>(record)
            | reopens::<Tower>(record)
            | reopens::<Feast>(record)
            | reopens::<Blueprint>(record)
    });
}

#[test]
fn listings() {
    let seeds = [
        include_str!("../src/hanoi/listing/samples/untidy.txt"),
        include_str!("../src/hanoi/listing/samples/english.txt"),
        include_str!("../src/hanoi/listing/samples/prose.txt"),
        include_str!("../src/hanoi/listing/samples/wrapped.txt"),
    ];
    fuzz("listings", &seeds, |input| {
        let Ok(listing) = listing::read(input) else {
            return false;
        };
        listing.highlighted(&listing.draft);
        let draft = Draft {
            disks: "5".into(),
            ..listing.draft
        };
        assert_eq!(Draft::read(&draft.write()).unwrap().solve(), draft.solve());
        !draft.rows.is_empty() && !draft.template.is_empty()
    });
}

fn is_written_as_read(coordinates: Coordinates) {
    assert_eq!(Coordinates::read(&coordinates.to_string()), Ok(coordinates));
    assert_eq!(
        Coordinates::read(&coordinates.decimal().join(" ")),
        Ok(coordinates)
    );
}

#[test]
fn templates() {
    let seeds = [
        "N53° AB.CDE E12° FG.HIJ",
        "Süd 5A° (A*12).[CB×10+E] West 1(B/A)° 0((B-A):A),bba'",
        "N 53.ABCDE O 12.FGHIJ",
    ];
    fuzz("templates", &seeds, |template| {
        let draft = Draft {
            template: template.into(),
            uses_digit_sums: template.len().is_multiple_of(2),
            ..Draft::example()
        };
        let outcome = draft.solve();
        assert_ne!(
            outcome.coordinates.is_some(),
            !outcome.flaws.is_empty(),
            "coordinates or a reason, never both"
        );
        outcome.coordinates.map(is_written_as_read).is_some()
    });
}

#[test]
fn coordinates() {
    let seeds = [
        "S33° 55.347 W070° 38.583",
        "-33.92245, 179.99999",
        "33°55'20.8\"N 70°38'35,0\"O",
    ];
    fuzz("coordinates", &seeds, |input| {
        Coordinates::read(input).map(is_written_as_read).is_ok()
    });
}

#[test]
fn numbers() {
    fuzz(
        "numbers",
        &["1.000.000", "1 000", "2^64-1", "2⁶⁴ + 1,000", "10**38"],
        |input| {
            typed_number::parse_power(input)
                .inspect(|&number| {
                    assert_eq!(typed_number::parse(&number.to_string()), Some(number))
                })
                .is_some()
        },
    );
}
