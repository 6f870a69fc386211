use knobel_puzzles::juniper::{Advice, Card, Game, Level, Player, advice, winning_moves};
use knobel_puzzles::{Puzzle, Random};
use proptest::prelude::*;

use crate::support::{any_game, card, game, random_move, seeded};

type Strategy<'a> = &'a dyn Fn(&Game, &mut Random) -> Option<Card>;

/// How many of 400 games `ours` wins, moving first in every other one.
fn wins_in_400(size: u32, ours: Strategy, theirs: Level) -> usize {
    let won = |&seed: &u64| {
        let (side, mut random) = (Player::after(seed as usize), Random::new(seed));
        let mut position = game(size, &[]);
        while position.winner().is_none() {
            let ours_to_move = position.to_move() == side;
            let card = if ours_to_move {
                ours(&position, &mut random)
            } else {
                theirs.choose(&position, &mut random)
            };
            position = position.play(card.unwrap()).unwrap();
        }
        position.winner() == Some(side)
    };
    (0..400).filter(won).count()
}

fn loses_at_once(game: &Game, card: Card) -> bool {
    let after = game.play(card).unwrap();
    after
        .legal_moves()
        .any(|reply| after.play(reply).unwrap().winner().is_some())
}

#[test]
fn taking_any_legal_card_usually_beats_easy() {
    for size in [20, 40, 100] {
        let wins = wins_in_400(size, &random_move, Level::Easy);
        assert!(wins > 260, "{wins} of 400 with {size} cards");
    }
}

#[test]
fn clever_beats_chance_and_can_be_out_thought() {
    for size in [40, 100] {
        let by_chance = wins_in_400(size, &random_move, Level::Clever);
        let by_thought = wins_in_400(
            size,
            &|game, random| Level::Perfect.choose(game, random),
            Level::Clever,
        );
        assert!(
            by_chance < 60 && by_thought > 320,
            "{by_chance} and {by_thought} of 400 with {size} cards"
        );
    }
}

#[test]
fn clever_sets_and_avoids_the_trap_of_5_and_25() {
    for seed in 0..50 {
        let choice = |moves| {
            Level::Clever
                .choose(&game(40, moves), &mut Random::new(seed))
                .unwrap()
                .number()
        };
        assert_eq!(choice(&[30, 5]), 25);
        assert!(![1, 5].contains(&choice(&[30])));
    }
}

#[test]
fn the_hint_tells_a_win_from_a_last_stand() {
    assert_eq!(advice(&game(40, &[])), Some(Advice::Wins(card(22))));
    assert_eq!(
        advice(&game(40, &[22, 11, 33])),
        Some(Advice::Resists(card(3)))
    );
    assert_eq!(advice(&game(40, &[38, 19, 1, 37])), None);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn perfect_keeps_a_win_and_otherwise_avoids_losing_at_once(game in any_game(200, 12), seed: u64) {
        let choice = Level::Perfect.choose(&game, &mut Random::new(seed));
        prop_assert_eq!(choice.is_none(), game.winner().is_some());
        if let Some(choice) = choice {
            let winning = winning_moves(&game);
            prop_assert!(winning.is_empty() || winning.contains(&choice));
            prop_assert!(!loses_at_once(&game, choice) || game.legal_moves().all(|card| loses_at_once(&game, card)));
        }
    }
}
