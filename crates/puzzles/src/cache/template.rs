//! Coordinates with letters and sums in place of some digits.

use super::arithmetic::{Values, evaluate};
use super::coordinates::angle;
use super::template_signs::{Sign, Token, tokens};
use super::{Coordinates, LONGEST_TEMPLATE, Problem, digit_sum};

const DECIMALS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Template([Half; 2]);

#[derive(Clone, Debug, PartialEq)]
struct Half {
    is_negative: bool,
    degrees: Vec<String>,
    /// Empty for decimal degrees.
    minutes: Vec<String>,
    decimals: Vec<String>,
}

fn places(tokens: &[Token]) -> Option<Vec<String>> {
    tokens
        .iter()
        .map(|token| token.place().map(str::to_owned))
        .collect()
}

fn is_one_sum(places: &[String]) -> bool {
    matches!(places, [only] if only.starts_with('('))
}

impl Half {
    /// From its compass letter on. Also gives how many tokens belong to it.
    fn read(tokens: &[Token], compass: &[&str]) -> Option<(Half, usize)> {
        let name = tokens
            .first()?
            .place()
            .filter(|name| compass.contains(name))?;
        let point = tokens.iter().position(|token| token.sign == Sign::Point)?;
        let whole = &tokens[1..point];
        let (degrees, minutes) = match whole.iter().position(|token| token.sign == Sign::Degree) {
            Some(sign) => (&whole[..sign], &whole[sign + 1..]),
            None => whole.split_at(
                (1..whole.len())
                    .find(|&index| whole[index].follows_gap)
                    .unwrap_or(whole.len()),
            ),
        };
        let rest = &tokens[point + 1..];
        let starts_word = |index: usize| {
            let is_letter = |token: &Token| {
                token
                    .place()
                    .is_some_and(|place| place.as_bytes()[0].is_ascii_alphabetic())
            };
            rest.get(index..index + 3).is_some_and(|word| {
                word.iter().all(is_letter) && !word[1].follows_gap && !word[2].follows_gap
            })
        };
        let ends_at = |index: usize| {
            rest[index].place().is_none()
                || (rest[index].follows_gap
                    && (index >= DECIMALS || (index > 0 && starts_word(index))))
        };
        let length = (0..rest.len())
            .find(|&index| ends_at(index))
            .unwrap_or(rest.len());
        let half = Half {
            is_negative: matches!(name, "S" | "W"),
            degrees: places(degrees)?,
            minutes: places(minutes)?,
            decimals: places(&rest[..length])?,
        };
        let is_plausible =
            (1..=3).contains(&half.degrees.len()) && half.minutes.len() <= 4 && length > 0;
        is_plausible.then_some((half, point + 1 + length))
    }
}

impl Template {
    pub fn read(text: &str) -> Result<Template, Problem> {
        let found = Self::read_start(text);
        if text.len() > LONGEST_TEMPLATE && found != Err(Problem::TooDeep) {
            return Err(Problem::TooLong);
        }
        let (template, end) = found?;
        if text[end..].contains(|sign: char| sign.is_ascii_alphanumeric()) {
            Err(Problem::NotCoordinates)
        } else {
            Ok(template)
        }
    }

    /// The template that the text starts with, and where it ends.
    pub fn read_start(text: &str) -> Result<(Template, usize), Problem> {
        let tokens = tokens(text)?;
        let split_at = |east: usize| {
            let (longitude, length) = Half::read(&tokens[east..], &["E", "O", "W"])?;
            let (latitude, used) = Half::read(&tokens[..east], &["N", "S"])?;
            tokens[used..east]
                .iter()
                .all(|token| token.place().is_none())
                .then_some(())?;
            // E is a letter to fill in as well as East. Three decimals before it, or else a gap,
            // tell which.
            let fit = (
                latitude.decimals.len() == DECIMALS || is_one_sum(&latitude.decimals),
                tokens[east].follows_gap,
            );
            Some((
                fit,
                Template([latitude, longitude]),
                tokens[east + length - 1].end,
            ))
        };
        let best = (1..tokens.len().min(24))
            .filter_map(split_at)
            .max_by_key(|&(fit, ..)| fit);
        best.map(|(_, template, end)| (template, end))
            .ok_or(Problem::NotCoordinates)
    }

    /// Without letters, it is only a listing's posted position.
    pub fn has_letters(&self) -> bool {
        let mut places = self
            .0
            .iter()
            .flat_map(|half| [&half.degrees, &half.minutes, &half.decimals])
            .flatten();
        places.any(|place| place.contains(|sign: char| sign.is_ascii_alphabetic()))
    }

    pub(super) fn fill(
        &self,
        values: Values,
        uses_digit_sums: bool,
    ) -> Result<Coordinates, Vec<Problem>> {
        let mut problems = Vec::new();
        let angles = [0, 1].map(|axis| {
            let Half {
                is_negative,
                degrees,
                minutes,
                decimals,
            } = &self.0[axis];
            let before = problems.len();
            let mut write =
                |places, width| digits(places, width, values, uses_digit_sums, &mut problems);
            let decimals_width = if minutes.is_empty() { 0 } else { DECIMALS };
            let (degrees, minutes, decimals) = (
                write(degrees, 2 + axis),
                write(minutes, 2),
                write(decimals, decimals_width),
            );
            let parts: &[(&str, &str)] = if minutes.is_empty() {
                &[(&degrees, &decimals)]
            } else {
                &[(&degrees, ""), (&minutes, &decimals)]
            };
            (problems.len() == before).then(|| {
                angle(axis, *is_negative, parts)
                    .map_err(|problem| problems.push(problem))
                    .ok()
            })?
        });
        match angles {
            [Some(latitude), Some(longitude)] => Ok(Coordinates([latitude, longitude])),
            _ => Err(problems),
        }
    }
}

/// The digits of one part. A place may give several only where the part has room for just that
/// many.
fn digits(
    places: &[String],
    width: usize,
    values: Values,
    uses_digit_sums: bool,
    problems: &mut Vec<Problem>,
) -> String {
    let mut evaluated = |place: &String| {
        evaluate(place, values)
            .map_err(|problem| problems.push(problem))
            .unwrap_or(0)
    };
    let numbers: Vec<u32> = places.iter().map(&mut evaluated).collect();
    let together: String = numbers.iter().map(u32::to_string).collect();

    if together.len() == width || (is_one_sum(places) && together.len() < width) {
        return format!("{together:0>width$}");
    }
    let one_digit = |(place, &value): (&String, &u32)| {
        let mut digit = value;
        while digit > 9 {
            digit = digit_sum(&digit.to_string());
        }
        if digit != value && !uses_digit_sums {
            problems.push(Problem::TwoDigits {
                place: place.clone(),
                value,
                digit_sum: digit,
            });
        }
        char::from(b'0' + digit as u8)
    };
    places.iter().zip(&numbers).map(one_digit).collect()
}
