//! Text that may hold a number too long for one line.

use yew::prelude::*;

/// A word of this many signs fits any line, and stays whole.
const LONGEST_UNBROKEN: usize = 16;

/// Lets a long number wrap between its groups of digits. Unlike a zero-width space, `<wbr>` stays
/// out of copied text.
pub fn breakable(text: &str) -> Html {
    html! {
        for word in text.split_inclusive(' ') {
            if word.chars().count() <= LONGEST_UNBROKEN {
                { word }
            } else {
                for group in word.split_inclusive(|sign: char| !sign.is_alphanumeric()) {
                    if group.starts_with(char::is_numeric) {
                        <wbr />
                    }
                    { group }
                }
            }
        }
    }
}
