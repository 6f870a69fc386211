//! Activity codes. They are printed and pinned to walls, so nothing here may ever change, only grow into its spare values.
//!
//! An activity is a row of digits in mixed bases, with 0 for every default. Read as one number, lowest digit first,
//! it is written in base 23, and a check sign follows.

use super::Activity;
use crate::link::{Options, Params, Route};
use crate::text::Language;

/// No two look alike: there is no 0 or O, 1, I or L, 2 or Z, 5 or S, 6, 8, B or V.
const SIGNS: &[u8; BASE as usize] = b"3479ACDEFGHJKMNPQRTUWXY";
const BASE: u32 = 23;
/// Longer codes grow by two signs at a time, so that a missing or extra sign always shows.
const SHORTEST: usize = 6;
pub const LONGEST: usize = 600;
const ROUTE_SLOTS: u32 = 8;
const LANGUAGE_SLOTS: u32 = 6;

/// A parameter, its usual values, and the signs that spell any other value.
type Field = (&'static str, &'static str, &'static str);

const DIGITS: &str = "0123456789";
const CARDS: Field = ("cards", "100 20 40", DIGITS);
const STORY: Field = ("story", "potion", "");
const ROUTES: [(Route, &[Field]); 5] = [
    (
        Route::Juniper,
        &[
            ("opponent", "none easy perfect", ""),
            ("first", "computer", ""),
            ("opening", "even-low any", ""),
            ("marks", "off", ""),
            CARDS,
            ("moves", "38,19,1 30,5 28,7 30,3 26,13 38,2", "0123456789,"),
        ],
    ),
    (Route::Chain, &[CARDS, ("moves", "", "0123456789,")]),
    (
        Route::Hanoi,
        &[
            ("disks", "1 2 3 4 5 6 7 8 9 10", ""),
            ("start", "", "ABC"),
            ("moves", "", "ABC,"),
        ],
    ),
    (
        Route::Poison,
        &[
            STORY,
            ("plan", "rounds gentle staggered", ""),
            ("bottles", "1000 8 16 32 64 100", DIGITS),
            ("tasters", "3 4 5 6 7", DIGITS),
            ("poisoned", "", DIGITS),
            ("day", "", DIGITS),
            ("delay", "", DIGITS),
            ("deadline", "", DIGITS),
        ],
    ),
    (
        Route::Design,
        &[
            STORY,
            ("tasters", "1 2 4 5", ""),
            ("bottles", "4 8 16", DIGITS),
            ("sips", "", "0123456789,_"),
        ],
    ),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CodeError {
    Sign(char),
    Length,
    Mistyped,
    /// For an activity, rather than a typed code.
    TooLong,
}

/// Lowest digit first, in base 23.
struct Number(Vec<u32>);

impl Number {
    fn push(&mut self, digit: u32, base: u32) {
        let mut carry = digit;
        for place in &mut self.0 {
            (*place, carry) = (
                (*place * base + carry) % BASE,
                (*place * base + carry) / BASE,
            );
        }
        self.0.extend((carry > 0).then_some(carry));
    }

    fn pop(&mut self, base: u32) -> u32 {
        let mut rest = 0;
        for place in self.0.iter_mut().rev() {
            (*place, rest) = ((rest * BASE + *place) / base, (rest * BASE + *place) % base);
        }
        rest
    }
}

/// 23 is prime, so this changes with any one sign and with any two neighbours swapped.
fn check(places: &[u32]) -> u32 {
    places.iter().fold(1, |sum, place| (sum * 5 + place) % BASE)
}

/// Keeps the defaults from showing as a run of one sign.
fn offset(index: usize) -> u32 {
    index as u32 * 7 % BASE
}

fn usual_values(usual: &'static str, signs: &str) -> (Vec<&'static str>, u32) {
    let values: Vec<&str> = usual.split(' ').filter(|value| !value.is_empty()).collect();
    let base = 1 + values.len() as u32 + u32::from(!signs.is_empty());
    (values, base)
}

pub fn write(
    Activity {
        route,
        params,
        options,
    }: &Activity,
) -> String {
    let slot = ROUTES
        .iter()
        .position(|(known, _)| known == route)
        .unwrap_or(0);
    let language = Language::all()
        .position(|language| Some(language) == options.language)
        .map_or(0, |index| index as u32 + 1);
    let mut digits = vec![
        (slot as u32, ROUTE_SLOTS),
        (language % LANGUAGE_SLOTS, LANGUAGE_SLOTS),
        (u32::from(!options.hints), 2),
        (options.lock.into(), 2),
    ];
    for &(key, usual, signs) in ROUTES[slot].1 {
        let (usual, base) = usual_values(usual, signs);
        match params
            .get(key)
            .map(|value| (value, usual.iter().position(|&known| known == value)))
        {
            None => digits.push((0, base)),
            Some((_, Some(index))) => digits.push((index as u32 + 1, base)),
            Some((value, None)) => {
                digits.push((base - 1, base));
                let spelt = value
                    .chars()
                    .filter_map(|sign| signs.find(sign))
                    .map(|index| index as u32 + 1);
                digits.extend(
                    spelt
                        .chain([0])
                        .map(|digit| (digit, signs.len() as u32 + 1)),
                );
            }
        }
    }
    let mut number = Number(Vec::new());
    digits
        .iter()
        .rev()
        .for_each(|&(digit, base)| number.push(digit, base));
    let mut places = number.0;
    places.resize(places.len().max(SHORTEST - 1) | 1, 0);
    // With this sign, the check of the whole code is 0.
    places.push((BASE - check(&places) * 5 % BASE) % BASE);
    places
        .iter()
        .enumerate()
        .map(|(index, place)| char::from(SIGNS[((place + offset(index)) % BASE) as usize]))
        .collect()
}

pub fn read(typed: &str) -> Result<Activity, CodeError> {
    let (mut places, mut tidy) = (Vec::new(), String::new());
    for sign in typed
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(LONGEST + 1)
        .map(|sign| sign.to_ascii_uppercase())
    {
        let value = SIGNS
            .iter()
            .position(|&known| char::from(known) == sign)
            .ok_or(CodeError::Sign(sign))?;
        places.push((value as u32 + BASE - offset(places.len())) % BASE);
        tidy.push(sign);
    }
    if places.len() < SHORTEST || !places.len().is_multiple_of(2) {
        return Err(CodeError::Length);
    }
    places.pop();
    let mut number = Number(places);
    let &(route, fields) = ROUTES
        .get(number.pop(ROUTE_SLOTS) as usize)
        .ok_or(CodeError::Mistyped)?;
    let language = number
        .pop(LANGUAGE_SLOTS)
        .checked_sub(1)
        .and_then(|index| Language::all().nth(index as usize));
    let options = Options {
        language,
        hints: number.pop(2) == 0,
        lock: number.pop(2) == 1,
        ..Options::default()
    };
    let mut params = Params::default();
    for &(key, usual, signs) in fields {
        let (usual, base) = usual_values(usual, signs);
        if let Some(index) = (number.pop(base) as usize).checked_sub(1) {
            let spelt = std::iter::from_fn(|| {
                signs
                    .chars()
                    .nth((number.pop(signs.len() as u32 + 1) as usize).checked_sub(1)?)
            });
            params.set(
                key,
                usual
                    .get(index)
                    .map_or_else(|| spelt.collect(), |&value| value.to_owned()),
            );
        }
    }
    // Writing it again compares the check sign, and refuses whatever else no teacher can have been given.
    Activity::new(route, &params, options)
        .ok()
        .filter(|activity| write(activity) == tidy)
        .ok_or(CodeError::Mistyped)
}

#[cfg(test)]
mod tests;
