use knobel_puzzles::Work;
use knobel_puzzles::juniper::{Card, Openings, Player, WinnerMap, factorial_exponents};

use crate::support::{cards, number, numbers, reference, rows};

#[test]
fn the_totals_up_to_a_million_cards_match_the_reference() {
    for row in rows(&reference("juniper")["totals"]) {
        let openings = Openings::solved(number(&row["n"]));
        assert_eq!(openings.pairs(), number(&row["maximum_matching"]));
        assert_eq!(
            openings.winning().count() as u32,
            number(&row["winning_openings"])
        );
        assert_eq!(
            openings
                .winning()
                .map(|card| u64::from(card.number()))
                .sum::<u64>(),
            row["sum_of_winning_openings"]
        );
    }
}

#[test]
fn stepwise_openings_match_the_reference() {
    for row in rows(&reference("juniper")["openings"]) {
        let winning: Vec<Card> = Openings::solved(number(&row["n"])).winning().collect();
        assert_eq!(winning, cards(&numbers(&row["winning"])), "{row}");
    }
}

#[test]
fn the_map_finds_the_44_secondary_boards_when_extended_to_10000() {
    let mut map = WinnerMap::up_to(50);
    map.finish();
    map.aim_at(10_000);
    map.finish();
    assert_eq!(map.reached(), 10_000);
    assert_eq!(
        map.secondary(),
        numbers(&reference("juniper")["second_player_wins_up_to_10000"])
    );
}

#[test]
fn the_carried_matching_agrees_with_solving_afresh() {
    let mut map = WinnerMap::up_to(400);
    map.finish();
    let afresh: Vec<u32> = (1..=400)
        .filter(|&n| Openings::solved(n).winner() == Player::Second)
        .collect();
    assert_eq!(map.secondary(), afresh);
}

#[test]
fn the_exponents_multiply_back_to_the_factorial() {
    for n in 1..=30 {
        let product: u128 = factorial_exponents(n)
            .iter()
            .map(|&(prime, exponent)| u128::from(prime).pow(exponent))
            .product();
        assert_eq!(product, (1..=u128::from(n)).product());
    }
}
