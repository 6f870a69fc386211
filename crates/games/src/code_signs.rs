//! The signs of typed codes. Codes are printed and pinned to walls, so nothing here may ever change,
//! only grow into its spare values.
//!
//! What a code stands for is a row of digits in mixed bases, with 0 for every default. Read as one
//! number, lowest digit first, it is written in base 23, and a check sign follows. The first digit is
//! a slot that says what it is: 0 to 4 an activity, 5 a lesson, and 6 a pupil's progress in one.

use strum::VariantArray;

use crate::language::Language;
use crate::link::{CodeError, Options};
use crate::typed_number::plain_digit;

/// No two look alike: there is no 0 or O, 1, I or L, 2 or Z, 5 or S, 6, 8, B or V.
pub const SIGNS: &[u8; BASE as usize] = b"3479ACDEFGHJKMNPQRTUWXY";
const BASE: u32 = 23;
/// Longer codes grow by two signs at a time, so that a missing or extra sign always shows.
const SHORTEST: usize = 6;
pub const LONGEST: usize = 600;
const SLOTS: u32 = 8;
const LANGUAGE_SLOTS: u32 = 6;

pub fn write(slot: u32, options: Options, rest: Vec<Digit>) -> String {
    let language = options.language.map_or(0, |language| language as u32 + 1);
    let head = [
        Digit::new(slot, SLOTS),
        Digit::new(language % LANGUAGE_SLOTS, LANGUAGE_SLOTS),
        Digit::new((!options.hints).into(), 2),
        Digit::new(options.lock.into(), 2),
    ];
    let mut number = Number::default();
    for digit in head.into_iter().chain(rest).rev() {
        number.push(digit);
    }
    let Number(mut places) = number;
    // An odd number of places, so that the check sign makes the length even.
    places.resize(places.len().max(SHORTEST - 1) | 1, 0);
    places.push(check_place(&places));
    let sign = |(index, place)| char::from(SIGNS[((place + offset(index)) % BASE) as usize]);
    places.into_iter().enumerate().map(sign).collect()
}

/// A code whose signs are in order. Its reader writes it again and compares that with `tidy`, which
/// tests the check sign and refuses whatever else nobody can have been given.
pub struct Unchecked {
    pub tidy: String,
    pub slot: u32,
    pub options: Options,
    pub rest: Number,
}

pub fn read(typed: &str) -> Result<Unchecked, CodeError> {
    let signs = typed
        .chars()
        .map(plain_digit)
        .filter(char::is_ascii_alphanumeric);
    let tidy = signs
        .take(LONGEST + 1)
        .collect::<String>()
        .to_ascii_uppercase();
    let place = |(index, sign)| {
        let value = SIGNS
            .iter()
            .position(|&known| char::from(known) == sign)
            .ok_or(CodeError::Sign(sign))?;
        Ok((value as u32 + BASE - offset(index)) % BASE)
    };
    let mut places = tidy
        .chars()
        .enumerate()
        .map(place)
        .collect::<Result<Vec<u32>, _>>()?;
    if places.len() < SHORTEST || !places.len().is_multiple_of(2) {
        return Err(CodeError::Length);
    }
    places.pop();
    let mut number = Number(places);
    let slot = number.pop(SLOTS);
    let language = number.pop_index(LANGUAGE_SLOTS);
    let options = Options {
        language: language.and_then(|index| Language::VARIANTS.get(index).copied()),
        hints: number.pop(2) == 0,
        lock: number.pop(2) == 1,
        ..Options::default()
    };
    Ok(Unchecked {
        tidy,
        slot,
        options,
        rest: number,
    })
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

#[derive(Clone, Copy)]
pub struct Digit {
    value: u32,
    base: u32,
}

impl Digit {
    pub fn new(value: u32, base: u32) -> Digit {
        Digit { value, base }
    }
}

/// Its places in base 23, the lowest first.
#[derive(Default)]
pub struct Number(Vec<u32>);

impl Number {
    /// Multiplies by the digit's base and adds its value.
    fn push(&mut self, digit: Digit) {
        let mut carry = digit.value;
        for place in &mut self.0 {
            let total = *place * digit.base + carry;
            *place = total % BASE;
            carry = total / BASE;
        }
        while carry > 0 {
            self.0.push(carry % BASE);
            carry /= BASE;
        }
    }

    /// Divides by `base` and returns the remainder.
    pub fn pop(&mut self, base: u32) -> u32 {
        let mut remainder = 0;
        for place in self.0.iter_mut().rev() {
            let total = remainder * BASE + *place;
            *place = total / base;
            remainder = total % base;
        }
        remainder
    }

    /// A digit that counts from 1, with 0 for nothing.
    pub fn pop_index(&mut self, base: u32) -> Option<usize> {
        (self.pop(base) as usize).checked_sub(1)
    }
}
