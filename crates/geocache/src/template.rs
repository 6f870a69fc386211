//! Coordinates with letters and sums in place of some digits.

mod filling;

use std::ops::Range;

use winnow::stream::Location;

use crate::Problem;
use crate::angle::{Angle, Axis, DECIMALS, Size, Style, angle, may_begin};
use crate::arithmetic::Values;
use crate::formula::Term;
use crate::signs::{
    CLOSING, Context, DEGREE, LONGEST_TEMPLATE, MINUS, OPENING, input, is_too_deep,
};

/// The second angle begins within the longest reading of the first, or at one of this many likely
/// signs after it.
const SPLITS_BEYOND: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Template {
    text: String,
    style: Style,
    /// Latitude first.
    angles: [Angle; 2],
}

/// A part of a formula with the values put in.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Written(String),
    Value(u32),
}

impl Template {
    /// The whole text. `letters` are those that have a value.
    pub fn read(text: &str, letters: &[char]) -> Result<Template, Problem> {
        if is_too_deep(text) {
            return Err(Problem::TooDeep);
        }
        if text.len() > LONGEST_TEMPLATE {
            return Err(Problem::TooLong);
        }
        let start = text.find(|sign: char| sign.is_alphanumeric() || MINUS.contains(sign));
        let template = start.and_then(|start| Self::read_at(text, start..text.len(), letters));
        let (template, end) = template.ok_or(Problem::NotCoordinates)?;
        match text[end..].contains(has_meaning) {
            true => Err(Problem::BadArithmetic {
                place: text[end..].trim().into(),
            }),
            false => Ok(template),
        }
    }

    /// Coordinates that the prose begins with, and their length. Its brackets must not be too deep.
    pub fn find(prose: &str, letters: &[char]) -> Option<(Template, usize)> {
        let text = &prose[..prose.floor_char_boundary(LONGEST_TEMPLATE)];
        Self::read_at(text, 0..text.len(), letters).filter(|(template, _)| template.stands_out())
    }

    fn read_at(text: &str, part: Range<usize>, letters: &[char]) -> Option<(Template, usize)> {
        let first_sign = text[part.clone()].chars().next()?;
        let in_style = |style: Style| {
            let context = Context {
                letters,
                ends_with_direction: style == Style::After,
            };
            let read = |part| {
                let mut input = input(text, part, context);
                angle(&mut input, style)
                    .ok()
                    .map(|angle| (angle, input.current_token_start()))
            };
            let (first, furthest) = read(part.clone())?;
            let degrees = &text[first.size.wholes[0].span.start..first.size.span.end];
            // Many a word reads as letters to fill in. This spares the parser most of a text.
            let is_number = degrees.starts_with(|sign: char| !sign.is_alphabetic());
            (is_number || degrees.contains(|sign| DEGREE.contains(sign))).then_some(())?;
            let split_at = |split: usize| {
                let (first, first_end) = read(part.start..split)?;
                let between = &text[first_end..split];
                separates(between, style).then_some(())?;
                let (second, end) = read(split..part.end)?;
                // E is a letter to fill in as well as East. Three decimals before it, or else a
                // gap, tell which.
                let fit = (end, first.size.has_usual_decimals(), !between.is_empty());
                let angles = pair(first, second, between)?;
                Some((
                    fit,
                    Template {
                        text: text[..end].into(),
                        style,
                        angles,
                    },
                ))
            };
            let signs = text
                .char_indices()
                .filter(|&(at, sign)| at > part.start && may_begin(sign, style));
            let splits: Vec<_> = signs.map(|(at, _)| at).collect();
            let within_first = splits.partition_point(|&at| at < furthest);
            let splits = splits.into_iter().take(within_first + SPLITS_BEYOND);
            splits.filter_map(split_at).max_by_key(|(fit, _)| *fit)
        };
        let styles = [Style::Before, Style::After, Style::Signed].into_iter();
        let ((end, ..), template) = styles
            .filter(|&style| may_begin(first_sign, style))
            .find_map(in_style)?;
        Some((template, end))
    }

    /// Whether it is more than two numbers that happen to stand side by side.
    fn stands_out(&self) -> bool {
        self.angles.iter().all(|Angle { size, .. }| {
            let decimals = size
                .decimals
                .as_ref()
                .map_or("", |term| &self.text[term.span.clone()]);
            let written = &self.text[size.span.clone()];
            let has_degree_sign = written.contains(|sign| DEGREE.contains(sign));
            let is_fine = decimals.len() >= DECIMALS
                && written.starts_with(|sign: char| sign.is_ascii_digit());
            match self.style {
                Style::Signed => {
                    is_fine && (has_degree_sign || !written.contains(char::is_whitespace))
                }
                _ => {
                    is_fine || (has_degree_sign && (!decimals.is_empty() || size.wholes.len() == 3))
                }
            }
        })
    }

    /// Without letters, it is only a listing's posted position.
    pub fn has_letters(&self) -> bool {
        self.angles
            .iter()
            .flat_map(|angle| angle.size.terms())
            .any(|term| !term.is_plain_number())
    }

    /// Whether a sign too many would explain its form: two kinds of angle, extra decimals, or
    /// decimals that are spaced unevenly.
    pub fn is_unusual(&self) -> bool {
        let [one, other] = self.angles.each_ref().map(|angle| &angle.size);
        let has_extra = |size: &Size| {
            let places = size.decimals.as_ref().map_or(&[][..], Term::places);
            let gaps = places
                .windows(2)
                .filter(|pair| pair[0].span.end < pair[1].span.start);
            let is_uneven = ![0, DECIMALS - 1].contains(&gaps.count());
            is_uneven || (size.wholes.len() == 2 && places.len() > DECIMALS)
        };
        one.wholes.len() != other.wholes.len() || has_extra(one) || has_extra(other)
    }

    /// Whether it says the same in another language or spacing.
    pub fn is_same_as(&self, other: &Template) -> bool {
        let gist = |template: &Template| {
            template.angles.each_ref().map(
                |Angle {
                     is_negative, size, ..
                 }| {
                    let written = template.text[size.span.clone()].replace(',', ".");
                    (
                        *is_negative,
                        written.to_uppercase().replace(char::is_whitespace, ""),
                    )
                },
            )
        };
        gist(self) == gist(other)
    }

    pub(crate) fn with_values(&self, values: Values) -> Vec<Piece> {
        let terms = self.angles.iter().flat_map(|angle| angle.size.terms());
        let mut letters: Vec<_> = terms.flat_map(|term| term.letters()).collect();
        letters.sort_unstable();
        let (mut pieces, mut done) = (Vec::new(), 0);
        for (at, letter) in letters {
            if let Some(value) = values(letter) {
                pieces.extend([
                    Piece::Written(self.text[done..at].into()),
                    Piece::Value(value),
                ]);
                done = at + 1;
            }
        }
        pieces.push(Piece::Written(self.text[done..].into()));
        pieces
    }
}

/// Quotes, bullets and punctuation have none.
fn has_meaning(sign: char) -> bool {
    sign.is_alphanumeric()
        || "+×÷^%=?".contains(sign)
        || OPENING.contains(sign)
        || CLOSING.contains(sign)
}

fn separates(between: &str, style: Style) -> bool {
    match style {
        // A dash might be a minus.
        Style::Signed => {
            !between.is_empty()
                && between
                    .chars()
                    .all(|sign| sign.is_whitespace() || ",;/|~".contains(sign))
        }
        _ => matches!(between.trim(), "and" | "und") || !between.contains(has_meaning),
    }
}

/// Latitude and longitude, if the two angles go together.
fn pair(first: Angle, second: Angle, between: &str) -> Option<[Angle; 2]> {
    let [(one, one_is_fine), (other, other_is_fine)] =
        [&first.size, &second.size].map(|size| (size.wholes.len(), size.decimals.is_some()));
    let are_both_fine = one_is_fine && other_is_fine;
    let are_alike = one == other || (are_both_fine && one + other == 3);
    match (first.axis, second.axis) {
        (Some(Axis::Latitude), Some(Axis::Longitude)) => are_alike.then_some([first, second]),
        (Some(Axis::Longitude), Some(Axis::Latitude)) => are_alike.then_some([second, first]),
        (None, None) => {
            // "53,6" is one number, and "53 36.7" one angle.
            let is_one_angle = match between.trim() {
                "," => between == "," && !are_both_fine,
                "" => one_is_fine != other_is_fine,
                _ => false,
            };
            (one == other && !is_one_angle).then_some([first, second])
        }
        _ => None,
    }
}
