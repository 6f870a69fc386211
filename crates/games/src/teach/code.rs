//! Activity codes. They are printed and pinned to walls, so nothing here may ever change, only grow
//! into its spare values.
//!
//! An activity is a row of digits in mixed bases, with 0 for every default. Read as one number,
//! lowest digit first, it is written in base 23, and a check sign follows.

use strum::VariantArray;

use super::activity::Activity;
use crate::language::Language;
use crate::link::{CodeError, Options, Params, Route};
use crate::looks::Story;

/// No two look alike: there is no 0 or O, 1, I or L, 2 or Z, 5 or S, 6, 8, B or V.
const SIGNS: &[u8; BASE as usize] = b"3479ACDEFGHJKMNPQRTUWXY";
const BASE: u32 = 23;
/// Longer codes grow by two signs at a time, so that a missing or extra sign always shows.
const SHORTEST: usize = 6;
pub const LONGEST: usize = 600;
const ROUTE_SLOTS: u32 = 8;
const LANGUAGE_SLOTS: u32 = 6;

/// One link parameter. Its digit is 0 for the default, counts the usual values from 1, and has one
/// more value to say that the parameter is spelt out after it.
struct Field {
    key: &'static str,
    usual: &'static [&'static str],
    /// The signs that spell any other value. Empty if there is no other.
    spelling: &'static str,
}

const fn field(key: &'static str, usual: &'static [&'static str], spelling: &'static str) -> Field {
    Field {
        key,
        usual,
        spelling,
    }
}

const DIGITS: &str = "0123456789";
const CARD_LIST: &str = "0123456789,";
const CARDS: Field = field("cards", &["100", "20", "40"], DIGITS);
const STORY: Field = field("story", &["potion"], "");

const JUNIPER: &[Field] = &[
    field("opponent", &["none", "easy", "perfect"], ""),
    field("first", &["computer"], ""),
    field("opening", &["even-low", "any"], ""),
    field("marks", &["off"], ""),
    CARDS,
    field(
        "moves",
        &["38,19,1", "30,5", "28,7", "30,3", "26,13", "38,2"],
        CARD_LIST,
    ),
];
const CHAIN: &[Field] = &[CARDS, field("moves", &[], CARD_LIST)];
const HANOI: &[Field] = &[
    field(
        "disks",
        &["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"],
        "",
    ),
    field("start", &[], "ABC"),
    field("moves", &[], "ABC,"),
];
const POISON: &[Field] = &[
    STORY,
    field("plan", &["rounds", "gentle", "staggered"], ""),
    field("bottles", &["1000", "8", "16", "32", "64", "100"], DIGITS),
    field("tasters", &["3", "4", "5", "6", "7"], DIGITS),
    field("poisoned", &[], DIGITS),
    field("day", &[], DIGITS),
    field("delay", &[], DIGITS),
    field("deadline", &[], DIGITS),
];
const DESIGN: &[Field] = &[
    STORY,
    field("tasters", &["1", "2", "4", "5"], ""),
    field("bottles", &["4", "8", "16"], DIGITS),
    field("sips", &[], "0123456789,_"),
];
const ROUTES: [(Route, &[Field]); 5] = [
    (Route::Juniper, JUNIPER),
    (Route::Chain, CHAIN),
    (Route::Hanoi, HANOI),
    (Route::Poison, POISON),
    (Route::Design, DESIGN),
];

pub fn write(activity: &Activity) -> String {
    let Activity {
        route,
        params,
        options,
    } = activity;
    let slot = ROUTES
        .iter()
        .position(|(known, _)| known == route)
        .unwrap_or(0);
    let language = options.language.map_or(0, |language| language as u32 + 1);
    let mut digits = vec![
        Digit::new(slot as u32, ROUTE_SLOTS),
        Digit::new(language % LANGUAGE_SLOTS, LANGUAGE_SLOTS),
        Digit::new((!options.hints).into(), 2),
        Digit::new(options.lock.into(), 2),
    ];
    // A code that names no story leaves it to the tablet.
    let story = options.story.filter(|&story| story != Story::Classic);
    let params = Options { story, ..*options }.appended_to(params.clone());
    for field in ROUTES[slot].1 {
        digits.extend(field.digits(params.get(field.key)));
    }
    let mut number = Number::default();
    for &digit in digits.iter().rev() {
        number.push(digit);
    }
    let Number(mut places) = number;
    // An odd number of places, so that the check sign makes the length even.
    places.resize(places.len().max(SHORTEST - 1) | 1, 0);
    places.push(check_place(&places));
    let sign = |(index, place)| char::from(SIGNS[((place + offset(index)) % BASE) as usize]);
    places.into_iter().enumerate().map(sign).collect()
}

pub fn read(typed: &str) -> Result<Activity, CodeError> {
    let signs = typed.chars().filter(char::is_ascii_alphanumeric);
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
    let &(route, fields) = ROUTES
        .get(number.pop(ROUTE_SLOTS) as usize)
        .ok_or(CodeError::Mistyped)?;
    let language = number.pop_index(LANGUAGE_SLOTS);
    let options = Options {
        language: language.and_then(|index| Language::VARIANTS.get(index).copied()),
        hints: number.pop(2) == 0,
        lock: number.pop(2) == 1,
        ..Options::default()
    };
    let mut params = Params::default();
    for field in fields {
        if let Some(value) = field.value(&mut number) {
            params.set(field.key, value);
        }
    }
    // Writing it again compares the check sign, and refuses whatever else no teacher can have been
    // given.
    let activity = Activity::new(route, &params, options).ok();
    activity
        .filter(|activity| write(activity) == tidy)
        .ok_or(CodeError::Mistyped)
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

impl Field {
    fn base(&self) -> u32 {
        1 + self.usual.len() as u32 + u32::from(!self.spelling.is_empty())
    }

    /// The signs count from 1, and 0 ends the value.
    fn spelling_base(&self) -> u32 {
        self.spelling.len() as u32 + 1
    }

    fn digits(&self, value: Option<&str>) -> Vec<Digit> {
        let Some(value) = value else {
            return vec![Digit::new(0, self.base())];
        };
        if let Some(index) = self.usual.iter().position(|&usual| usual == value) {
            return vec![Digit::new(index as u32 + 1, self.base())];
        }
        let signs = value.chars().filter_map(|sign| self.spelling.find(sign));
        let spelt = signs.map(|index| index as u32 + 1).chain([0]);
        let mut digits = vec![Digit::new(self.base() - 1, self.base())];
        digits.extend(spelt.map(|value| Digit::new(value, self.spelling_base())));
        digits
    }

    fn value(&self, number: &mut Number) -> Option<String> {
        let index = number.pop_index(self.base())?;
        let next_sign = || {
            self.spelling
                .chars()
                .nth(number.pop_index(self.spelling_base())?)
        };
        Some(match self.usual.get(index) {
            Some(&usual) => usual.to_owned(),
            None => std::iter::from_fn(next_sign).collect(),
        })
    }
}

#[derive(Clone, Copy)]
struct Digit {
    value: u32,
    base: u32,
}

impl Digit {
    fn new(value: u32, base: u32) -> Digit {
        Digit { value, base }
    }
}

/// Its places in base 23, the lowest first.
#[derive(Default)]
struct Number(Vec<u32>);

impl Number {
    /// Multiplies by the digit's base and adds its value.
    fn push(&mut self, digit: Digit) {
        let mut carry = digit.value;
        for place in &mut self.0 {
            let total = *place * digit.base + carry;
            *place = total % BASE;
            carry = total / BASE;
        }
        self.0.extend((carry > 0).then_some(carry));
    }

    /// Divides by `base` and returns the remainder.
    fn pop(&mut self, base: u32) -> u32 {
        let mut remainder = 0;
        for place in self.0.iter_mut().rev() {
            let total = remainder * BASE + *place;
            *place = total / base;
            remainder = total % base;
        }
        remainder
    }

    /// A digit that counts from 1, with 0 for nothing.
    fn pop_index(&mut self, base: u32) -> Option<usize> {
        (self.pop(base) as usize).checked_sub(1)
    }
}

#[cfg(test)]
mod tests;
