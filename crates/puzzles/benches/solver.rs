//! Knobel's side of `cargo xtask bench`. It takes the arguments and prints the lines that
//! `bench/lemon.cpp` does.
//!
//! A plain program, since each run needs a process of its own for its peak memory.

use std::time::Instant;

use knobel_puzzles::Work;
use knobel_puzzles::juniper::{Openings, WinnerMap};

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some(cards) = arguments.get(1).and_then(|cards| cards.parse().ok()) else {
        return println!("Run `cargo xtask bench`.");
    };
    let start = Instant::now();
    if arguments[0] == "map" {
        let mut map = WinnerMap::up_to(cards);
        map.finish();
        println!(
            "{} {}",
            map.secondary().len(),
            map.secondary().iter().sum::<u32>()
        );
    } else {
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
    }
    let seconds = start.elapsed().as_secs_f64();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = |name| {
        status
            .lines()
            .find_map(|line| line.strip_prefix(name)?.split_whitespace().next())
    };
    println!("{seconds} {}", kilobytes("VmHWM:").unwrap_or("0"));
}
