//! Numbers and lists that stand outside a message, or go into one ready-made.

use std::fmt::Display;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Text, t};

impl Text {
    /// `10,000`.
    pub fn number(self, number: impl Into<u128>) -> String {
        t!(self, "number", number = number.into())
    }

    /// `2.5` for 25.
    pub fn tenths(self, tenths: u32) -> String {
        t!(self, "decimal", whole = tenths / 10, tenth = tenths % 10)
    }

    /// `2.5%` for 25.
    pub fn per_mille(self, per_mille: u32) -> String {
        t!(
            self,
            "percent",
            whole = per_mille / 10,
            tenth = per_mille % 10
        )
    }

    /// `1–100`, or `7`.
    pub fn span(self, numbers: &RangeInclusive<u32>) -> String {
        match (*numbers.start(), *numbers.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => t!(self, "plans-bottle-range", first = first, last = last),
        }
    }

    /// `1, 2 and 3`.
    pub fn all_of(self, items: impl IntoIterator<Item: Display>) -> String {
        list(items, |most, last| {
            t!(self, "list-and", most = most, last = last)
        })
    }

    /// `1, 2 or 3`.
    pub fn one_of(self, items: impl IntoIterator<Item: Display>) -> String {
        list(items, |most, last| {
            t!(self, "list-or", most = most, last = last)
        })
    }
}

fn list(
    items: impl IntoIterator<Item: Display>,
    add_last: impl Fn(String, String) -> String,
) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        add_last(items.join(", "), last)
    }
}

/// `100, 98 … 3, 1`. Only a run that is too long to take in at a glance is shortened.
pub fn falling_runs(numbers: &[u32]) -> String {
    const LONGEST_IN_FULL: usize = 6;
    let write = |run: &[u32]| match run {
        [first, .., last] if run.len() > LONGEST_IN_FULL => format!("{first} … {last}"),
        _ => run.iter().join(", "),
    };
    numbers
        .chunk_by(|one, next| *one == next + 1)
        .map(write)
        .join(", ")
}

/// `2¹⁰`.
pub fn power(base: u32, exponent: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |digit: u8| RAISED[usize::from(digit - b'0')];
    format!(
        "{base}{}",
        exponent.to_string().bytes().map(raise).format("")
    )
}
