use std::collections::HashMap;

use knobel_puzzles::juniper::{Card, Game, maximum_matching_size, winning_moves};
use petgraph::graph::UnGraph;
use proptest::prelude::*;

use crate::support::{any_game, cards, game, number, numbers, reference, rows, seeded};

#[test]
fn forty_cards_are_won_only_by_22_and_26() {
    assert_eq!(winning_moves(&game(40, &[])), cards(&[22, 26]));
}

#[test]
fn winning_openings_match_the_reference() {
    for row in rows(&reference("juniper")["openings"]) {
        assert_eq!(
            winning_moves(&game(number(&row["n"]), &[])),
            cards(&numbers(&row["winning"])),
            "{row}"
        );
    }
}

#[test]
fn winning_moves_in_mid_game_match_the_reference() {
    for row in rows(&reference("juniper")["positions"]) {
        let position = game(number(&row["n"]), &numbers(&row["moves"]));
        assert_eq!(
            winning_moves(&position),
            cards(&numbers(&row["winning"])),
            "{row}"
        );
    }
}

/// Plain minimax over bit sets, sharing nothing with the solver.
fn taking_wins(card: u32, free: u32, known: &mut HashMap<(u32, u32), bool>) -> bool {
    if let Some(&wins) = known.get(&(card, free)) {
        return wins;
    }
    let rest = free & !(1 << card);
    let mut replies =
        (1..32).filter(|&reply| rest >> reply & 1 == 1 && reply.max(card) % reply.min(card) == 0);
    let wins = !replies.any(|reply| taking_wins(reply, rest, known));
    known.insert((card, free), wins);
    wins
}

fn free_numbers(game: &Game) -> Vec<u32> {
    Card::up_to(game.setup().cards)
        .filter(|&card| game.is_free(card))
        .map(Card::number)
        .collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_solver_equals_a_game_tree_search_under_every_opening_rule(game in any_game(24, 5)) {
        let free = free_numbers(&game).iter().map(|number| 1 << number).sum();
        let mut known = HashMap::new();
        let searched: Vec<Card> = game.legal_moves().filter(|card| taking_wins(card.number(), free, &mut known)).collect();
        prop_assert_eq!(winning_moves(&game), searched);
    }

    #[test]
    fn the_matching_is_as_large_as_petgraphs(game in any_game(250, 40)) {
        let free = free_numbers(&game);
        let pairs = free.iter().flat_map(|&low| free.iter().map(move |&high| (low, high)));
        let graph = UnGraph::<(), ()>::from_edges(pairs.filter(|(low, high)| low < high && high % low == 0));
        prop_assert_eq!(maximum_matching_size(&game) as usize, petgraph::algo::maximum_matching(&graph).len());
    }
}
