use itertools::Itertools;
use knobel_puzzles::poison::Cellar;

use super::*;
use crate::engine::view_data::Shade;
use crate::poison::feasts::shares;
use crate::poison::news::{DayReport, News};
use crate::testing::{open, query};

fn shaded(shades: Vec<Shade>, wanted: Shade) -> Vec<usize> {
    let places = shades.into_iter().positions(|shade| shade == wanted);
    places.map(|place| place + 1).collect()
}

fn taster(number: u32) -> Taster {
    Taster::new(number).unwrap()
}

#[test]
fn the_tasters_spell_bottle_420() {
    let mut model: PoisonModel = open("poison?poisoned=420");
    model.apply(Action::GoToDay(5));
    let digit = |card: &crate::engine::view_data::TasterCard| u8::from(card.digit.unwrap());
    assert_eq!(
        model.taster_cards().iter().map(digit).join(""),
        "0110100100"
    );
}

#[test]
fn only_the_right_guess_finds_a_hidden_bottle() {
    let mut model: PoisonModel = open("poison?seed=1&day=5");
    let fallen = model.game().trial().seen().tasters();
    let sum: u32 = fallen.iter().map(Taster::value).sum();
    let found = [sum % 1000 + 1, sum].map(|guess| {
        model.apply(Action::TypeGuess(guess.to_string()));
        model.apply(Action::Guess);
        model.found()
    });
    assert_eq!(found, [None, Bottle::new(sum)]);
    assert_eq!(query(&model), "bottles=1000&seed=1&day=5&named=5");
}

#[test]
fn the_cellar_gives_nothing_away_until_the_bottle_is_named() {
    let mut model: PoisonModel = open("poison?bottles=7&tasters=3&seed=1&day=5");
    assert_eq!(model.shades(), [Shade::Suspect; 7]);
    model.apply(Action::GiveUp);
    assert_eq!(shaded(model.shades(), Shade::Cleared).len(), 6);
}

#[test]
fn a_tapped_taster_shows_the_bottles_with_that_binary_digit() {
    let mut model: PoisonModel = open("poison?bottles=7&tasters=3");
    model.apply(Action::TapTaster(taster(2)));
    assert_eq!(shaded(model.shades(), Shade::Marked), [2, 3, 6, 7]);
}

#[test]
fn working_backwards_adds_up_the_values_of_the_fallen() {
    let mut model: PoisonModel = open("poison?view=backwards");
    for number in [1, 4, 2, 1] {
        model.apply(Action::ToggleFall(taster(number)));
    }
    assert_eq!(model.bottle_that_fits(), Bottle::new(10));
}

#[test]
fn a_smaller_cellar_hides_a_bottle_it_lacks() {
    let mut model: PoisonModel = open("poison?poisoned=420&day=3");
    let settings = model.game().settings();
    let cellar = Cellar {
        bottles: 100,
        ..settings.cellar
    };
    model.apply(Action::Configure(PoisonSettings { cellar, ..settings }));
    assert!(matches!(
        model.game().setup().poison(),
        Poison::Hidden { .. }
    ));
}

#[test]
fn a_plan_that_cannot_work_offers_the_number_that_would_do() {
    let remedy = |link| open::<PoisonModel>(link).remedy();
    assert_eq!(remedy("poison?tasters=9"), Some(Remedy::Tasters(10)));
    assert_eq!(remedy("poison?deadline=4"), Some(Remedy::Deadline(5)));
    assert_eq!(remedy("poison?plan=rounds"), None);
}

#[test]
fn the_news_of_a_day_tells_who_fell_on_it() {
    let report = |day| match open::<PoisonModel>(&format!("poison?poisoned=5&day={day}")).news() {
        News::Today(report) => report,
        other => panic!("{other:?}"),
    };
    assert_eq!(
        report(4),
        DayReport {
            day: 4,
            ..DayReport::default()
        }
    );
    assert_eq!(report(5).fallen.unwrap().iter().join(" "), "1 3");
}

#[test]
fn a_thousand_feasts_come_close_to_the_exact_shares() {
    let mut model: PoisonModel = open("poison?view=feasts");
    model.apply(Action::StartFeasts);
    while model.feast_delay().is_some() {
        model.apply(Action::HoldMoreFeasts);
    }
    let shares = shares(model.game().setup().plan().unwrap(), model.feasts.as_ref());
    assert_eq!(shares.iter().map(|share| share.seen).sum::<u32>(), 1000);
    // Ten tasters can fall five at a time in 252 ways.
    assert_eq!(shares[5].exact, 252);
    assert!(
        shares
            .iter()
            .all(|share| share.seen.abs_diff(share.exact) < 50),
        "{shares:?}"
    );
}
