//! A listing gives the right place or none, however it is written.

mod cases;
mod spellings;
#[path = "../support/mod.rs"]
mod support;

use knobel_games::hanoi::listing;
use knobel_games::hanoi::riddle::Outcome;

fn place(outcome: &Outcome) -> String {
    outcome
        .coordinates
        .map_or("ask".into(), |place| place.to_string())
}

fn solve(text: &str) -> Outcome {
    listing::read(text)
        .map(|listing| listing.draft.solve())
        .unwrap_or_default()
}
