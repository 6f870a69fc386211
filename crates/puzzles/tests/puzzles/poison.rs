use knobel_puzzles::poison::{Bottle, Cellar, Illegal, Method, Move, Poison, Setup, Taster, Trial};
use knobel_puzzles::{History, Puzzle};

fn bottle(number: u32) -> Bottle {
    Bottle::new(number).unwrap()
}

fn on_day(day: u32, cellar: Cellar, poison: Poison) -> Trial {
    History::<Trial>::replay(
        Setup::new(cellar, Method::Binary, poison),
        &vec![Move::NextDay; day as usize],
    )
    .unwrap()
    .position()
    .clone()
}

fn fallen(trial: &Trial) -> Vec<u32> {
    trial.seen().tasters().iter().map(Taster::number).collect()
}

#[test]
fn bottle_420_fells_four_tasters_on_day_5_and_not_before() {
    let day = |day| on_day(day, Cellar::CLASSIC, Poison::Picked(bottle(420)));
    assert_eq!((fallen(&day(4)), day(4).found()), (vec![], None));
    assert_eq!(
        (fallen(&day(5)), day(5).found()),
        (vec![3, 6, 8, 9], Some(bottle(420)))
    );
    assert_eq!(day(7).play(Move::NextDay), Err(Illegal::NoMoreDays));
}

#[test]
fn bottle_1024_of_1024_is_named_when_nobody_falls() {
    let day = |day| {
        on_day(
            day,
            Cellar {
                bottles: 1024,
                ..Cellar::CLASSIC
            },
            Poison::Picked(bottle(1024)),
        )
    };
    assert_eq!(day(4).found(), None);
    assert_eq!(
        (fallen(&day(5)), day(5).found()),
        (vec![], Some(bottle(1024)))
    );
}

/// Printed links depend on these. They were computed with a separate SplitMix64 in Python.
#[test]
fn what_a_seed_hides_never_changes() {
    let hidden = [0, 1, 7, 2024, u64::MAX]
        .map(|seed| on_day(5, Cellar::CLASSIC, Poison::Hidden { seed }).deduced());
    assert_eq!(hidden, [884, 567, 390, 623, 894].map(Bottle::new));
}

#[test]
fn a_wrong_name_is_refused_with_a_witness() {
    let hidden = |day| on_day(day, Cellar::CLASSIC, Poison::Hidden { seed: 0 });
    let name = |number| hidden(5).play(Move::Name(bottle(number)));
    let taster = |number| Taster::new(number).unwrap();
    assert_eq!(hidden(5).found(), None);
    assert_eq!(
        hidden(4).play(Move::Name(bottle(884))),
        Err(Illegal::TooEarly)
    );
    assert_eq!(
        name(885),
        Err(Illegal::SippedButStands {
            bottle: bottle(885),
            taster: taster(1)
        })
    );
    assert_eq!(
        name(880),
        Err(Illegal::FellWithoutSip {
            bottle: bottle(880),
            taster: taster(3)
        })
    );
    assert_eq!(
        name(884 + 1024),
        Err(Illegal::NotInCellar { bottles: 1000 })
    );
    assert_eq!(name(884).unwrap().found(), Some(bottle(884)));
}
