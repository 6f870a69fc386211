use std::collections::HashSet;

use knobel_puzzles::juniper::ChainSearch;
use knobel_puzzles::juniper::chain::{Chain, Edit, Illegal, published_best};
use knobel_puzzles::{Puzzle, Work};

use crate::support::{card, cards, numbers, reference};

#[test]
fn the_search_reaches_every_best_length_with_a_true_chain() {
    let lengths = numbers(&reference("chain")["longest_chain_for_1_to_100_cards"]);
    for (board, length) in (1..=100).zip(lengths) {
        let mut search = ChainSearch::new(board, 1);
        for _ in 0..5000 {
            if !search.is_done() {
                search.step();
            }
        }
        let chain: Vec<u32> = search.best().iter().map(|card| card.number()).collect();
        assert_eq!(
            (chain.len(), published_best(board)),
            (length as usize, length as usize),
            "{board} cards"
        );
        assert_eq!(
            chain
                .iter()
                .filter(|&&number| number <= board)
                .collect::<HashSet<_>>()
                .len(),
            chain.len()
        );
        assert!(
            chain
                .windows(2)
                .all(|pair| pair[0] % pair[1] == 0 || pair[1] % pair[0] == 0),
            "{chain:?}"
        );
    }
}

fn chain(numbers: &[u32]) -> Chain {
    let append = |chain: Chain, &number| {
        chain
            .play(Edit::Insert {
                card: card(number),
                place: usize::MAX,
            })
            .unwrap()
    };
    numbers.iter().fold(Chain::start(&40), append)
}

#[test]
fn a_card_fits_at_either_end_or_between_two_others() {
    let places = |number| {
        chain(&[5, 10, 2, 8])
            .places_for(card(number))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [places(15), places(4), places(20), places(7), places(10)],
        [vec![0], vec![4, 3], vec![0, 1, 2], vec![], vec![]]
    );
}

#[test]
fn a_card_comes_out_only_if_its_neighbours_fit_each_other() {
    let remove = |number| {
        chain(&[5, 10, 2, 4, 8])
            .play(Edit::Remove(card(number)))
            .map(|chain| chain.cards().to_vec())
    };
    assert_eq!(remove(5), Ok(cards(&[10, 2, 4, 8])));
    assert_eq!(remove(4), Ok(cards(&[5, 10, 2, 8])));
    assert_eq!(
        remove(10),
        Err(Illegal::HoldsTogether {
            card: card(10),
            before: card(5),
            after: card(2)
        })
    );
}
