//! Lists and numbers, for the languages to build on.

use std::fmt::Display;

/// One copy of the collecting code for all kinds of item.
fn written(items: &mut dyn Iterator<Item = String>) -> Vec<String> {
    items.collect()
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    written(&mut items.into_iter().map(|item| item.to_string())).join(separator)
}

/// `1, 2 and 3`.
pub fn listed(items: impl IntoIterator<Item = impl Display>, and: &str) -> String {
    fn list(mut items: Vec<String>, and: &str) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            format!("{} {and} {last}", items.join(", "))
        }
    }
    list(
        written(&mut items.into_iter().map(|item| item.to_string())),
        and,
    )
}

/// Thousands apart, from five digits on. Exact, which the browser's formatter is not for large numbers.
pub fn grouped(number: u128, separator: char) -> String {
    let digits = number.to_string();
    let mut shown = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if digits.len() > 4 && index > 0 && (digits.len() - index).is_multiple_of(3) {
            shown.push(separator);
        }
        shown.push(digit);
    }
    shown
}

/// `1–100`, or `7`.
pub fn span(numbers: &std::ops::RangeInclusive<u32>) -> String {
    let (first, last) = (numbers.start(), numbers.end());
    if first == last {
        first.to_string()
    } else {
        format!("{first}–{last}")
    }
}

/// Text that stays text in HTML and XML, attributes included. XML forbids control characters.
pub fn escaped_markup(text: &str) -> String {
    let allowed: String = text
        .chars()
        .filter(|&sign| !sign.is_control() && !matches!(sign, '\u{fffe}' | '\u{ffff}'))
        .collect();
    [
        ("&", "&amp;"),
        ("<", "&lt;"),
        (">", "&gt;"),
        ("\"", "&quot;"),
    ]
    .iter()
    .fold(allowed, |text, (sign, entity)| text.replace(sign, entity))
}

/// `2¹⁰`.
pub fn power(base: u32, exponent: u32) -> String {
    let raised =
        |digit: u8| ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][usize::from(digit - b'0')];
    base.to_string()
        .chars()
        .chain(exponent.to_string().bytes().map(raised))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_exactly() {
        assert_eq!(grouped(1000, ','), "1000");
        assert_eq!(grouped(10_000, '.'), "10.000");
        assert_eq!(grouped(u64::MAX.into(), ','), "18,446,744,073,709,551,615");
    }

    #[test]
    fn only_the_last_item_of_a_list_gets_the_and() {
        assert_eq!(
            [&[][..], &[1], &[1, 2], &[1, 2, 3]].map(|items| listed(items, "and")),
            ["", "1", "1 and 2", "1, 2 and 3"]
        );
    }
}
