//! What the parsers read from, and the signs that keyboards and word processors put for each other.

use std::ops::Range;

use winnow::ascii::Caseless;
use winnow::combinator::not;
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::stream::{LocatingSlice, Stateful, Stream};
use winnow::token::{one_of, take_while};

pub const DEEPEST_BRACKETS: usize = 16;
/// In bytes.
pub const LONGEST_TEMPLATE: usize = 400;

pub(crate) const OPENING: &str = "([{";
pub(crate) const CLOSING: &str = ")]}";
pub(crate) const MINUS: &str = "-−–—‐‑";
pub(crate) const TIMES: &str = "*×·⋅∙∗✕✖";
pub(crate) const DIVIDE: &str = "/:÷∕⁄∶";
pub(crate) const DEGREE: &str = "°º˚⁰ᵒ∘";
pub(crate) const MINUTE: &str = "'′’‘´`ʹʼ";
pub(crate) const SECOND: &str = "\"″”“ʺ˝";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Context<'a> {
    /// Those that have a value. They decide whether X is times, and QS a digit sum.
    pub letters: &'a [char],
    /// Whether a direction follows the numbers, and so is no letter to fill in.
    pub ends_with_direction: bool,
}

pub(crate) type Input<'a> = Stateful<LocatingSlice<&'a str>, Context<'a>>;
pub(crate) type Parsed<T> = Result<T, EmptyError>;

/// A part of the text, whose spans count from the start of the whole.
pub(crate) fn input<'a>(text: &'a str, part: Range<usize>, state: Context<'a>) -> Input<'a> {
    let mut input = LocatingSlice::new(&text[..part.end]);
    input.next_slice(part.start);
    Stateful { input, state }
}

/// The parsers recurse into brackets, so this is asked first.
pub fn is_too_deep(text: &str) -> bool {
    let mut depth = 0usize;
    text.chars().any(|sign| {
        depth += usize::from(OPENING.contains(sign));
        depth = depth.saturating_sub(usize::from(CLOSING.contains(sign)));
        depth *= usize::from(sign != '\n');
        depth > DEEPEST_BRACKETS
    })
}

pub(crate) fn sign<'a>(signs: &'static str) -> impl Parser<Input<'a>, char, EmptyError> {
    one_of(move |sign| signs.contains(sign))
}

/// Any space within a line, or none.
pub(crate) fn gap(input: &mut Input) -> Parsed<()> {
    take_while(0.., |sign: char| sign.is_whitespace() && sign != '\n')
        .void()
        .parse_next(input)
}

/// One of these whole words, in any letter case.
pub(crate) fn word(input: &mut Input, words: &[&'static str]) -> Parsed<&'static str> {
    let start = input.checkpoint();
    for &word in words {
        let found: Parsed<_> = (Caseless(word), not(one_of(char::is_alphabetic))).parse_next(input);
        if found.is_ok() {
            return Ok(word);
        }
        input.reset(&start);
    }
    Err(EmptyError)
}
