use knobel_puzzles::Puzzle;
use knobel_puzzles::poison::{
    Bottle, Cellar, Falls, Method, Plan, Pour, Pouring, Taster, Tasters, Unworkable,
};
use proptest::prelude::*;

use crate::support::{number, numbers, reference, rows, seeded};

fn bottle(number: u32) -> Bottle {
    Bottle::new(number).unwrap()
}

fn listed(tasters: Tasters) -> Vec<u32> {
    tasters.iter().map(Taster::number).collect()
}

/// Pours day by day, knowing only what has been seen. Gives the falls, and the drops poured.
fn act_out(plan: &Plan, cellar: Cellar, poisoned: Bottle) -> (Falls, u32) {
    let (mut doomed, mut drops) = (Falls::default(), 0);
    for day in 0..=plan.cost().days {
        let seen = doomed.until(day);
        drops += Bottle::up_to(cellar.bottles)
            .map(|bottle| plan.sippers(bottle, &seen, day).count())
            .sum::<u32>();
        doomed = doomed.and(plan.sippers(poisoned, &seen, day), day + cellar.delay);
    }
    (doomed.until(plan.cost().days), drops)
}

#[test]
fn every_figure_of_the_reference_comes_from_acting_out_each_bottle() {
    for row in rows(&reference("poison")["plans"]) {
        let method = Method::ALL
            .into_iter()
            .find(|method| row["plan"] == format!("{method:?}").to_lowercase())
            .unwrap();
        let cellar = Cellar {
            bottles: number(&row["bottles"]),
            tasters: number(&row["tasters"]),
            ..Cellar::CLASSIC
        };
        let (plan, expected) = (
            Plan::new(method, cellar).unwrap(),
            numbers(&row["bottles_by_tasters_lost"]),
        );
        let (mut losses, mut most_drops) = (vec![0; expected.len()], 0);
        for (falls, drops) in
            Bottle::up_to(cellar.bottles).map(|poisoned| act_out(&plan, cellar, poisoned))
        {
            losses[falls.tasters().count() as usize] += 1;
            most_drops = most_drops.max(drops);
        }
        assert_eq!(
            (most_drops, &losses),
            (number(&row["most_drops"]), &expected),
            "{row}"
        );
        assert_eq!(
            (
                plan.cost().days,
                plan.cost().drops,
                &plan.cost().bottles_by_losses
            ),
            (number(&row["days"]), most_drops, &losses)
        );
    }
}

#[test]
fn with_eight_left_the_last_two_also_take_bottle_nine() {
    let plan = Plan::new(Method::Rounds, Cellar::CLASSIC).unwrap();
    let falls = plan.run(bottle(9)).falls;
    let third = plan.round(&falls, 10).unwrap();
    assert_eq!(
        (
            third.number,
            third.standing.count(),
            third.drops(),
            third.set_aside
        ),
        (3, 8, 10, 10..=10)
    );
    assert_eq!(
        (
            third.glasses[8].bottles.clone(),
            listed(third.glasses[8].tasters)
        ),
        (9..=9, vec![9, 10])
    );
    assert_eq!(
        [5, 10, 15].map(|day| listed(falls.on(day))),
        [vec![1], vec![2], vec![9, 10]]
    );
}

#[test]
fn rounds_leave_100_10_or_1_bottles_sealed() {
    let plan = Plan::new(Method::Rounds, Cellar::CLASSIC).unwrap();
    assert_eq!(
        [1, 900, 901, 990, 991, 1000].map(|number| plan.run(bottle(number)).sealed),
        [100, 100, 10, 10, 1, 1]
    );
    assert_eq!(plan.identify(&Falls::default()), Some(bottle(1000)));
}

#[test]
fn staggered_goes_by_number_of_tasters_then_by_taster_then_by_day() {
    let plan = Plan::new(Method::Staggered, Cellar::CLASSIC).unwrap();
    let days = |number| {
        [1, 2].map(|taster| {
            plan.run(bottle(number))
                .falls
                .day_of(Taster::new(taster).unwrap())
                .unwrap_or(0)
        })
    };
    assert_eq!(
        [1, 2, 4, 5, 32, 33, 35].map(days),
        [[0, 0], [5, 0], [7, 0], [0, 5], [5, 5], [5, 6], [6, 5]]
    );
}

#[test]
fn a_design_works_exactly_when_no_two_bottles_share_their_tasters() {
    let design = |sips: &[(u32, u32)]| {
        let give = |design: Pouring, &(taster, number)| {
            design
                .play(Pour::at_once(bottle(number), Taster::new(taster).unwrap()))
                .unwrap()
        };
        sips.iter().fold(Pouring::empty(4, 2, 1), give)
    };
    let clashing = design(&[(1, 2), (1, 4)]);
    assert_eq!(
        (clashing.confused(), clashing.clash()),
        (4, Some((bottle(2), bottle(4))))
    );
    assert_eq!(design(&[(1, 2), (1, 4), (2, 4), (2, 1)]).confused(), 0);
    assert_eq!(
        [4, 5].map(|bottles| Pouring::empty(bottles, 2, 1).is_hopeless()),
        [false, true]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_plan_names_every_bottle_from_the_falls_alone_or_says_what_would_do(
        method in 0..4usize, bottles in 2..=90u32, tasters in 1..=16u32, delay in 1..=6u32, deadline in 1..=9u32,
    ) {
        let (method, cellar) = (Method::ALL[method], Cellar { bottles, tasters, delay, deadline });
        match Plan::new(method, cellar) {
            Ok(plan) => for poisoned in Bottle::up_to(bottles) {
                prop_assert_eq!(plan.identify(&act_out(&plan, cellar, poisoned).0), Some(poisoned));
            },
            Err(Unworkable::NoPouringDay { deadline_needed }) => prop_assert!(deadline < delay && deadline_needed == delay),
            Err(Unworkable::TooFewOutcomes { tasters_needed, .. } | Unworkable::SetsRunOut { tasters_needed, .. }) => {
                let works = |tasters| Plan::new(method, Cellar { tasters, ..cellar }).is_ok();
                prop_assert!(works(tasters_needed) && !works(tasters_needed - 1));
            }
        }
    }
}
