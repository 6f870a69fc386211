//! The solver's findings, as sentences.

use knobel_puzzles::juniper::WinnerMap;

use crate::i18n::{Text, t};

pub fn how_many_openings(text: Text, cards: u32, winning: usize) -> String {
    match cards / 2 {
        0 => t!(text, "winners-openings-no-even-card"),
        even => t!(text, "winners-openings", winning = winning, even = even),
    }
}

pub fn secondary_so_far(text: Text, map: &WinnerMap) -> String {
    t!(
        text,
        "winners-secondary-so-far",
        reached = map.reached(),
        secondary = map.secondary().len(),
        last = map.secondary().last().copied().unwrap_or(0)
    )
}
