//! An activity as a typed code. Like its signs, this may only grow.

use super::activity::Activity;
use crate::code_signs::{self, Digit, Number, Unchecked};
use crate::link::{CodeError, Options, Params, Route};
use crate::looks::Story;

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
    // A code that names no story leaves it to the tablet.
    let story = options.story.filter(|&story| story != Story::Classic);
    let params = Options { story, ..*options }.appended_to(params.clone());
    let digits = ROUTES[slot]
        .1
        .iter()
        .flat_map(|field| field.digits(params.get(field.key)));
    code_signs::write(slot as u32, *options, digits.collect())
}

pub fn read(typed: &str) -> Result<Activity, CodeError> {
    let Unchecked {
        tidy,
        slot,
        options,
        rest: mut number,
    } = code_signs::read(typed)?;
    let &(route, fields) = ROUTES.get(slot as usize).ok_or(CodeError::Mistyped)?;
    let mut params = Params::default();
    for field in fields {
        if let Some(value) = field.value(&mut number) {
            params.set(field.key, value);
        }
    }
    let activity = Activity::new(route, &params, options).ok();
    activity
        .filter(|activity| write(activity) == tidy)
        .ok_or(CodeError::Mistyped)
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

#[cfg(test)]
mod tests;
