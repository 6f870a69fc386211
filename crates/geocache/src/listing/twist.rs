//! What the words that were left over in a question probably mean. It is offered, never assumed.

use itertools::Itertools;

use super::tokens::tokens;
use super::vocabulary::{Operation, Word, is_among};

/// `B*2` for "multiplied by two".
pub fn formula_for(letter: char, left_over: &str) -> Option<String> {
    let is_glue = |written: &str| is_among("by durch zum ins", written);
    let tokens = tokens(left_over, 0..left_over.len());
    let words = tokens
        .iter()
        .filter(|token| !is_glue(&left_over[token.span.clone()]))
        .map(|token| token.word);
    let words = words
        .filter(|word| !matches!(word, Word::Filler | Word::Comma))
        .collect_vec();
    let (sign, number) = match words[..] {
        [Word::Operation(Operation::Square)] => ('^', 2),
        [Word::Operation(Operation::Double)] => ('*', 2),
        [Word::Operation(Operation::Halve)] => ('/', 2),
        [Word::Operation(Operation::Plus), number] => ('+', number.value()?),
        [Word::Operation(Operation::Minus), number] => ('-', number.value()?),
        [Word::Operation(Operation::Divide), number] => ('/', number.value()?),
        [Word::Operation(Operation::Times), number]
        | [number, Word::Operation(Operation::Times)] => ('*', number.value()?),
        _ => return None,
    };
    Some(format!("{letter}{sign}{number}"))
}
