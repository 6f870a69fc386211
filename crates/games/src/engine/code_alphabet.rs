//! The signs of typed codes. Codes are printed and pinned to walls, so nothing here may ever change,
//! only grow into its spare values.
//!
//! What a code stands for is a row of digits in mixed bases, with 0 for every default. Read as one
//! number, lowest digit first, it is written in base 23, and a check sign follows. The first digit
//! says what kind of code it is: 0 to 4 an activity, 5 a lesson, and 6 a pupil's progress in one.
//!
//! A 7 there opens the wide format. Its version and the kind follow, and every digit that may grow
//! has a larger base. Whatever fits the short format is written in that.

use strum::VariantArray;

use crate::engine::language::Language;
use crate::engine::link::{CodeError, Options};

/// No two look alike: there is no 0 or O, 1, I or L, 2 or Z, 5 or S, 6, 8, B or V.
pub const SIGNS: &[u8; BASE as usize] = b"3479ACDEFGHJKMNPQRTUWXY";
const BASE: u32 = 23;
/// Longer codes grow by two signs at a time, so that a missing or extra sign always shows.
const SHORTEST: usize = 6;
pub const LONGEST: usize = 600;
const WIDE: u32 = 7;
const VERSIONS: u32 = 8;
const WIDE_KINDS: u32 = 64;
/// 0 leaves the language to the tablet.
const LANGUAGES: Base = Base { short: 6, wide: 33 };

pub fn write(kind: u32, options: Options, rest: Vec<Digit>) -> Result<String, CodeError> {
    let language = options.language.map_or(0, |language| language as u32 + 1);
    let head = [
        Digit::new(language, LANGUAGES),
        Digit::new((!options.hints).into(), 2),
        Digit::new(options.lock.into(), 2),
    ];
    spell(kind, &[&head[..], &rest].concat())
}

fn spell(kind: u32, digits: &[Digit]) -> Result<String, CodeError> {
    let is_wide = kind >= WIDE || digits.iter().any(|digit| digit.value >= digit.base.short);
    let mut opening = vec![Digit::new(if is_wide { WIDE } else { kind }, WIDE + 1)];
    if is_wide {
        opening.extend([Digit::new(0, VERSIONS), Digit::new(kind, WIDE_KINDS)]);
    }
    let mut number = Digits {
        places: Vec::new(),
        is_wide,
    };
    for &digit in opening.iter().chain(digits).rev() {
        number.push(digit)?;
    }
    let mut places = number.places;
    // An odd number of places, so that the check sign makes the length even.
    places.resize(places.len().max(SHORTEST - 1) | 1, 0);
    places.push(check_place(&places));
    let sign = |(index, place)| char::from(SIGNS[((place + offset(index)) % BASE) as usize]);
    Ok(places.into_iter().enumerate().map(sign).collect())
}

/// Gives the kind, the options and the remaining digits to `meaning`. What that makes of them is
/// `written` again and compared, which refuses whatever nobody can have been given.
pub fn read<T>(
    typed: &str,
    meaning: impl FnOnce(u32, Options, &mut Digits) -> Option<T>,
    written: impl FnOnce(&T) -> Result<String, CodeError>,
) -> Result<T, CodeError> {
    let signs = typed
        .chars()
        .map(typed_number::plain_digit)
        .filter(char::is_ascii_alphanumeric);
    let tidy = signs
        .take(LONGEST + 1)
        .collect::<String>()
        .to_ascii_uppercase();
    let (kind, mut digits) = unspell(&tidy)?;
    let language = digits.pop_index(LANGUAGES);
    let options = Options {
        language: language.and_then(|index| Language::VARIANTS.get(index).copied()),
        hints: digits.pop(2) == 0,
        lock: digits.pop(2) == 1,
        ..Options::default()
    };
    let refusal = match digits.is_wide {
        true => CodeError::TooNew,
        false => CodeError::Mistyped,
    };
    meaning(kind, options, &mut digits)
        .filter(|meant| written(meant) == Ok(tidy))
        .ok_or(refusal)
}

fn unspell(signs: &str) -> Result<(u32, Digits), CodeError> {
    let place = |(index, sign)| {
        let value = SIGNS
            .iter()
            .position(|&known| char::from(known) == sign)
            .ok_or(CodeError::Sign(sign))?;
        Ok((value as u32 + BASE - offset(index)) % BASE)
    };
    let mut places: Vec<u32> = signs
        .chars()
        .enumerate()
        .map(place)
        .collect::<Result<_, _>>()?;
    if places.len() < SHORTEST || !places.len().is_multiple_of(2) {
        return Err(CodeError::Length);
    }
    if places.pop() != Some(check_place(&places)) {
        return Err(CodeError::Mistyped);
    }
    let mut digits = Digits {
        places,
        is_wide: false,
    };
    let mut kind = digits.pop(WIDE + 1);
    if kind == WIDE {
        if digits.pop(VERSIONS) != 0 {
            return Err(CodeError::TooNew);
        }
        (kind, digits.is_wide) = (digits.pop(WIDE_KINDS), true);
    }
    Ok((kind, digits))
}

/// 23 is prime, so this changes with any one sign and with any two neighbours swapped.
fn check_place(places: &[u32]) -> u32 {
    let sum = places.iter().fold(1, |sum, place| (sum * 5 + place) % BASE);
    (BASE - sum * 5 % BASE) % BASE
}

/// Keeps the defaults from showing as a run of one sign.
fn offset(index: usize) -> u32 {
    index as u32 * 7 % BASE
}

/// How many values a digit has in each format. A plain number stands for the same in both.
#[derive(Clone, Copy)]
pub struct Base {
    pub short: u32,
    pub wide: u32,
}

impl From<u32> for Base {
    fn from(base: u32) -> Base {
        Base {
            short: base,
            wide: base,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Digit {
    value: u32,
    base: Base,
}

impl Digit {
    pub fn new(value: u32, base: impl Into<Base>) -> Digit {
        Digit {
            value,
            base: base.into(),
        }
    }

    /// The value's place in a list. One that is not listed does not fit.
    pub fn one_of<T: PartialEq>(values: &[T], value: &T) -> Digit {
        let place = values.iter().take_while(|&known| known != value).count();
        Digit::new(place as u32, values.len() as u32)
    }
}

/// The digits of a code, as one number.
pub struct Digits {
    /// In base 23, the lowest first.
    places: Vec<u32>,
    is_wide: bool,
}

impl Digits {
    fn size_of(&self, base: Base) -> u32 {
        if self.is_wide { base.wide } else { base.short }
    }

    /// Multiplies by the digit's base and adds its value.
    fn push(&mut self, Digit { value, base }: Digit) -> Result<(), CodeError> {
        let base = self.size_of(base);
        if value >= base {
            return Err(CodeError::DoesNotFit);
        }
        let mut carry = value;
        for place in &mut self.places {
            let total = *place * base + carry;
            *place = total % BASE;
            carry = total / BASE;
        }
        while carry > 0 {
            self.places.push(carry % BASE);
            carry /= BASE;
        }
        Ok(())
    }

    /// Divides by `base` and returns the remainder.
    pub fn pop(&mut self, base: impl Into<Base>) -> u32 {
        let base = self.size_of(base.into());
        let mut remainder = 0;
        for place in self.places.iter_mut().rev() {
            let total = remainder * BASE + *place;
            *place = total / base;
            remainder = total % base;
        }
        remainder
    }

    /// A digit that counts from 1, with 0 for nothing.
    pub fn pop_index(&mut self, base: impl Into<Base>) -> Option<usize> {
        (self.pop(base) as usize).checked_sub(1)
    }

    /// What [`Digit::one_of`] has written.
    pub fn pick<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.pop(values.len() as u32) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_and_language_comes_back_and_is_wide_only_if_it_must_be() {
        for (kind, language) in itertools::iproduct!(0..64, 0..=32) {
            let code = spell(kind, &[Digit::new(language, LANGUAGES), Digit::new(5, 9)]).unwrap();
            let (read, mut digits) = unspell(&code).unwrap();
            assert_eq!(digits.is_wide, kind > 6 || language > 5);
            assert_eq!(
                (read, digits.pop(LANGUAGES), digits.pop(9)),
                (kind, language, 5)
            );
        }
    }

    #[test]
    fn a_value_past_the_wide_format_is_refused() {
        let digits = [
            Digit::new(33, LANGUAGES),
            Digit::new(2, 2),
            Digit::one_of(&[1, 2], &3),
        ];
        for digit in digits {
            assert_eq!(spell(0, &[digit]), Err(CodeError::DoesNotFit));
        }
        assert_eq!(spell(64, &[]), Err(CodeError::DoesNotFit));
    }

    #[test]
    fn a_wide_code_of_a_later_release_is_told_from_a_slip() {
        let code = spell(0, &[Digit::new(32, LANGUAGES)]).unwrap();
        let options = |code: &str| {
            read(
                code,
                |_, options, _| Some(options),
                |&options| write(0, options, vec![]),
            )
        };
        assert_eq!(options(&code), Err(CodeError::TooNew));
        let slip: String = code.chars().rev().collect();
        assert_eq!(options(&slip), Err(CodeError::Mistyped));
    }
}
