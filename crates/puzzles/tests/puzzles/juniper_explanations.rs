use knobel_puzzles::juniper::{
    Card, Game, Level, Nudge, Pairing, Review, Verdict, forced_lines, free_primes, nudge,
    winning_moves,
};
use knobel_puzzles::{Puzzle, Random};
use proptest::prelude::*;

use crate::support::{any_game, card, cards, game, random_move, seeded};

#[test]
fn taking_1_is_the_turning_point_of_22_11_1_37() {
    let review = Review::of(&game(40, &[22, 11, 1, 37]), 0).unwrap();
    assert_eq!(
        review.verdicts,
        [
            Verdict::KeptTheWin,
            Verdict::HadNoWin,
            Verdict::GaveItAway,
            Verdict::KeptTheWin
        ]
    );
    let point = review.turning_point.unwrap();
    assert_eq!(
        (point.move_number(), point.taken, point.winning),
        (3, card(1), cards(&[33]))
    );
}

#[test]
fn a_loser_who_never_had_a_win_has_no_turning_point() {
    let review = Review::of(&game(40, &[22, 11, 33, 1, 37]), 0).unwrap();
    assert_eq!(review.turning_point, None);
    assert_eq!(Review::of(&game(40, &[22]), 0), None);
}

#[test]
fn the_forced_lines_with_forty_cards_are_the_four_known_ones() {
    let lines = [22, 26]
        .map(|opening| forced_lines(&game(40, &[]), card(opening)))
        .concat();
    let known: [&[u32]; 4] = [
        &[22, 2, 26, 13, 39, 3, 21, 7, 35, 5, 25, 1, 37],
        &[22, 11, 33, 3, 21, 7, 35, 5, 25, 1, 37],
        &[26, 2, 22, 11, 33, 3, 21, 7, 35, 5, 25, 1, 37],
        &[26, 13, 39, 3, 21, 7, 35, 5, 25, 1, 37],
    ];
    assert_eq!(lines, known.map(cards));
    assert!(forced_lines(&game(42, &[]), card(22)).is_empty());
}

fn first_nudge(game: &Game) -> Option<Nudge> {
    Some(nudge(game, knobel_puzzles::juniper::advice(game)?))
}

#[test]
fn the_classic_traps_get_their_rules_of_thumb() {
    assert_eq!(
        first_nudge(&game(40, &[38, 19, 1])),
        Some(Nudge::EndTheGame)
    );
    assert_eq!(first_nudge(&game(40, &[30, 5])), Some(Nudge::LeaveOnlyOne));
    assert_eq!(
        first_nudge(&game(40, &[26, 13])),
        Some(Nudge::MultiplesOf(card(13)))
    );
    assert_eq!(first_nudge(&game(42, &[])), Some(Nudge::NoWin));
}

#[test]
fn a_hundred_cards_give_tibbettss_groups() {
    let primes = free_primes(&game(100, &[]));
    let group = |size| {
        primes
            .iter()
            .filter(|&&(_, multiples)| multiples == size)
            .map(|&(prime, _)| prime)
            .collect::<Vec<_>>()
    };
    assert_eq!(group(1), cards(&[53, 59, 61, 67, 71, 73, 79, 83, 89, 97]));
    assert_eq!(
        [2, 3, 5].map(group),
        [cards(&[37, 41, 43, 47]), cards(&[29, 31]), cards(&[17, 19])]
    );
}

#[test]
fn the_pairs_answer_as_the_forced_lines_do() {
    for (size, moves, winning) in [(100, &[58, 29][..], 87), (40, &[], 22)] {
        let before = game(size, moves);
        let lines = forced_lines(&before, card(winning));
        let pairing = Pairing::along(&before.play(card(winning)).unwrap(), &lines).unwrap();
        assert!(!lines.is_empty());
        assert!(
            lines
                .iter()
                .flat_map(|line| line[1..].chunks(2))
                .all(|turn| pairing.partner(turn[0]) == Some(turn[1]))
        );
    }
}

fn shown_partner(pairs: &[(Card, Card)], card: Card) -> Option<Card> {
    pairs
        .iter()
        .flat_map(|&(low, high)| [(low, high), (high, low)])
        .find(|pair| pair.0 == card)
        .map(|pair| pair.1)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn following_the_shown_pairs_beats_random_and_perfect_play(start in any_game(130, 6), seed: u64, is_perfect: bool) {
        let mut random = Random::new(seed);
        prop_assert_eq!(Pairing::against(&start).is_some(), winning_moves(&start).is_empty());
        let mut game: Game = random.pick(&winning_moves(&start)).map_or(start.clone(), |card| start.play(card).unwrap());
        let (loser, pairing) = (game.to_move(), Pairing::against(&game).unwrap());
        while game.winner().is_none() {
            let shown = pairing.pairs_needed(&game).unwrap();
            let taken = if is_perfect { Level::Perfect.choose(&game, &mut random) } else { random_move(&game, &mut random) }.unwrap();
            game = game.play(taken).unwrap().play(shown_partner(&shown, taken).unwrap()).unwrap();
        }
        prop_assert_eq!(game.winner(), Some(loser.other()));
    }

    #[test]
    fn a_nudge_points_to_a_winning_card_and_a_rule_of_thumb_to_no_other(game in any_game(130, 10)) {
        let winning = winning_moves(&game);
        let Some(nudge) = first_nudge(&game) else { return Ok(()) };
        let suggested: Vec<Card> = game.legal_moves().filter(|&card| nudge.suggests(&game, card)).collect();
        prop_assert_eq!(suggested.iter().any(|card| winning.contains(card)), !winning.is_empty());
        let is_rule_of_thumb = !matches!(nudge, Nudge::InRow { .. });
        prop_assert!(!is_rule_of_thumb || suggested.iter().all(|card| winning.contains(card)));
    }

    #[test]
    fn a_forced_line_is_legal_leaves_no_choice_and_ends_in_the_win(game in any_game(60, 8)) {
        for line in winning_moves(&game).into_iter().flat_map(|card| forced_lines(&game, card)) {
            let mut position = game.clone();
            for (index, &card) in line.iter().enumerate() {
                let is_later_reply = index > 1 && index % 2 == 1;
                prop_assert!(!is_later_reply || position.legal_moves().all(|other| other == card || other == Card::ONE));
                position = position.play(card).unwrap();
            }
            prop_assert_eq!(position.winner(), Some(game.to_move()));
        }
    }
}
