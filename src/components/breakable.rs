//! Text that may hold a number too long for one line.

use itertools::Itertools;
use yew::prelude::*;

/// A word of this many signs fits any line, and stays whole.
const LONGEST_UNBROKEN: usize = 16;

/// A number that fits no line wraps between its groups of digits. Unlike a zero-width space,
/// `<wbr>` stays out of copied text.
pub fn breakable(text: &str) -> Html {
    Itertools::intersperse(text.split(' '), " ")
        .map(breakable_word)
        .collect()
}

fn breakable_word(word: &str) -> Html {
    if word.chars().count() <= LONGEST_UNBROKEN {
        return word.into();
    }
    html! {
        <span class="long-word">
            for group in word.split_inclusive(|sign: char| !sign.is_alphanumeric()) {
                { group }<wbr />
            }
        </span>
    }
}
