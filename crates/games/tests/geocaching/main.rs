//! A listing gives the right place or none, however it is written.

mod cases;
mod spellings;
mod stories;
#[path = "../support/mod.rs"]
mod support;

use knobel_games::engine::model::{Model, Visit};
use knobel_games::hanoi::cache::CacheModel;
use knobel_geocache::draft::{Draft, Outcome};
use knobel_geocache::listing;

fn place(outcome: &Outcome) -> String {
    outcome
        .coordinates
        .map_or("ask".into(), |place| place.to_string())
}

/// With the rules confirmed as they were filled in.
fn confirmed(draft: &Draft) -> Outcome {
    Draft {
        unread: Vec::new(),
        ..draft.clone()
    }
    .solve()
}

fn solve(text: &str) -> Outcome {
    listing::read(text)
        .map(|listing| confirmed(&listing.draft))
        .unwrap_or_default()
}

fn open(link: &str) -> CacheModel {
    CacheModel::open(&Visit::new(link, support::device(), 7)).value
}

/// With five disks, A = 3, B = 6 and C = 7.
const QUESTIONS: &str = "A = sum on Middle after move 4\nB = sum on Start after move 23\nC = sum on Start after move 13";
const FINAL: &str = "N 53° 36.ABC E 012° 00.CBA";
