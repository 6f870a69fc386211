//! Whole numbers as people type them.

/// The zero of each script whose digits a keyboard may give: Arabic, Persian, those of South and
/// South-East Asia, and the full-width ones of East Asia. Unicode has 1 to 9 right after it.
const ZEROS: &str = "٠۰०০੦૦୦௦౦೦൦๐໐༠၀០０";

/// A digit of any script as the usual one. Any other sign stays as it is.
pub fn plain_digit(sign: char) -> char {
    ZEROS
        .chars()
        .find_map(|zero| char::from_digit(u32::from(sign).checked_sub(zero.into())?, 10))
        .unwrap_or(sign)
}

/// Reads `1000000`, `1,000,000`, `1.000.000`, `1 000 000` and `1'000'000`.
///
/// A separator must be followed by exactly three digits, so that `1.5` is refused rather than read
/// as 15.
pub fn parse(typed: &str) -> Option<u128> {
    let typed: String = typed.chars().map(plain_digit).collect();
    let mut groups = typed
        .trim()
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | '.' | '\'' | '’' | '٬' | '，'));
    let mut digits = groups.next()?.to_owned();
    let may_be_grouped = (1..=3).contains(&digits.len()) && !digits.starts_with('0');
    for group in groups {
        if !may_be_grouped || group.len() != 3 {
            return None;
        }
        digits.push_str(group);
    }
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then(|| digits.parse().ok())?
}

/// As [`parse`], and also a power with something added or taken away: `2^64-1`, `2**10`, `2⁶⁴ − 1`.
pub fn parse_power(typed: &str) -> Option<u128> {
    let mut plain = String::new();
    for sign in typed.replace("**", "^").chars() {
        match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|raised| raised == sign) {
            Some(digit) => {
                plain += &format!("{}{digit}", if plain.contains('^') { "" } else { "^" })
            }
            None => plain.push(if matches!(sign, '−' | '–') {
                '-'
            } else {
                sign
            }),
        }
    }
    let Some((base, rest)) = plain.split_once('^') else {
        return parse(typed);
    };
    let (exponent, change) = rest.split_once(['+', '-']).unwrap_or((rest, "0"));
    let power = parse(base)?.checked_pow(parse(exponent)?.try_into().ok()?)?;
    if rest.contains('-') {
        power.checked_sub(parse(change)?)
    } else {
        power.checked_add(parse(change)?)
    }
}

/// As [`parse`], for a number that must lie in `range`.
pub fn parse_within<N: TryFrom<u128> + PartialOrd>(
    typed: &str,
    range: &std::ops::RangeInclusive<N>,
) -> Option<N> {
    N::try_from(parse(typed)?)
        .ok()
        .filter(|number| range.contains(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_may_be_grouped_in_any_usual_way() {
        for typed in [
            "1000000",
            " 1,000,000 ",
            "1.000.000",
            "1 000 000",
            "1\u{202f}000\u{a0}000",
            "1'000'000",
        ] {
            assert_eq!(parse(typed), Some(1_000_000), "{typed}");
        }
    }

    #[test]
    fn digits_may_be_those_of_any_keyboard() {
        for typed in ["٣١", "۳۱", "३१", "๓๑", "３１"] {
            assert_eq!(parse(typed), Some(31), "{typed}");
        }
        assert_eq!(["١٬٠٠٠", "３²", "Ⅷ"].map(parse), [Some(1000), None, None]);
    }

    #[test]
    fn powers_are_exact() {
        for typed in [
            "2^64-1",
            "2**64 - 1",
            "2⁶⁴−1",
            "2 ^ 63 + 9,223,372,036,854,775,807",
        ] {
            assert_eq!(parse_power(typed), Some(u64::MAX.into()), "{typed}");
        }
        assert_eq!(["2^200", "2^3-9", "2^", "^2"].map(parse_power), [None; 4]);
    }

    #[test]
    fn fractions_signs_and_words_are_refused() {
        for typed in [
            "",
            "1.5",
            "1,50",
            "0.500",
            "1000.000",
            ".000",
            "-3",
            "+3",
            "1e3",
            "ten",
            &"9".repeat(40),
        ] {
            assert_eq!(parse(typed), None, "{typed}");
        }
    }
}
