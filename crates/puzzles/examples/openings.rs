//! Prints N, the size of a maximum matching, the number of winning even openings, and their sum.

use std::process::ExitCode;

use knobel_puzzles::juniper::Openings;

/// Ten times the app's limit, and about half a gigabyte.
const MOST_CARDS: u32 = 10_000_000;

fn main() -> ExitCode {
    let argument = std::env::args().nth(1).unwrap_or_default();
    let Some(cards) = argument
        .replace([',', '_'], "")
        .parse()
        .ok()
        .filter(|cards| (1..=MOST_CARDS).contains(cards))
    else {
        eprintln!("Usage: openings N, where N is a number of cards from 1 to {MOST_CARDS}");
        return ExitCode::FAILURE;
    };
    let openings = Openings::solved(cards);
    let sum: u64 = openings
        .winning()
        .map(|card| u64::from(card.number()))
        .sum();
    println!(
        "{cards} {} {} {sum}",
        openings.pairs(),
        openings.winning().count()
    );
    ExitCode::SUCCESS
}
