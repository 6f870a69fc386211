//! A template's coordinates, once its letters have values.

use super::Template;
use crate::Problem;
use crate::angle::{Angle, DECIMALS};
use crate::arithmetic::{Calculator, Values, one_digit};
use crate::coordinates::{Coordinates, MOST_DEGREES, size_of_angle};
use crate::formula::{Node, Term};

impl Template {
    pub(crate) fn fill(
        &self,
        values: Values,
        uses_digit_sums: bool,
    ) -> Result<Coordinates, Vec<Problem>> {
        let calculator = Calculator {
            text: &self.text,
            values,
        };
        let mut filler = Filler {
            calculator,
            uses_digit_sums,
            problems: Vec::new(),
        };
        match [0, 1].map(|axis| filler.angle(&self.angles[axis], axis)) {
            [Some(latitude), Some(longitude)] => Ok(Coordinates([latitude, longitude])),
            _ => Err(filler.problems),
        }
    }
}

struct Filler<'a> {
    calculator: Calculator<'a>,
    uses_digit_sums: bool,
    problems: Vec<Problem>,
}

impl Filler<'_> {
    /// `axis` is 0 for latitude.
    fn angle(
        &mut self,
        Angle {
            size, is_negative, ..
        }: &Angle,
        axis: usize,
    ) -> Option<i32> {
        let widths = [2 + axis, 2, 2];
        let wholes: Vec<_> = size
            .wholes
            .iter()
            .zip(widths)
            .map(|(term, width)| self.digits(term, Some(width)))
            .collect();
        let last = wholes.len() - 1;
        let decimals = size
            .decimals
            .as_ref()
            .map_or(Some(String::new()), |term| self.decimals(term, last == 1));
        let mut total = self.size(axis, wholes, decimals)?;
        for offset in &size.offsets {
            let mut wholes = vec![Some("0".into()); last];
            wholes.push(self.digits(&offset.whole, Some(widths[last])));
            let decimals = self.decimals(&offset.decimals, last == 1);
            total += self.size(axis, wholes, decimals)? * if offset.is_negative { -1 } else { 1 };
        }
        if total < 0 {
            let place = self.calculator.text[size.span.clone()].into();
            return self.noting(Err(Problem::NoDigits { place }));
        }
        if total.unsigned_abs() > MOST_DEGREES[axis] * Coordinates::DEGREE {
            return self.noting(Err(Problem::Degrees {
                most: MOST_DEGREES[axis],
            }));
        }
        Some(if *is_negative { -total } else { total })
    }

    fn size(
        &mut self,
        axis: usize,
        wholes: Vec<Option<String>>,
        decimals: Option<String>,
    ) -> Option<i32> {
        let wholes: Vec<String> = wholes.into_iter().collect::<Option<_>>()?;
        self.noting(size_of_angle(axis, &wholes, &decimals?))
    }

    fn decimals(&mut self, term: &Term, are_of_minutes: bool) -> Option<String> {
        let digits = self.digits(term, are_of_minutes.then_some(DECIMALS))?;
        if !are_of_minutes || digits.len() >= DECIMALS || term.is_plain_number() {
            return Some(digits);
        }
        let (zeros, written) = (
            "0".repeat(DECIMALS - digits.len()),
            self.calculator.written(term),
        );
        let written = if term.is_operation() {
            format!("({written})")
        } else {
            written
        };
        let readings = [format!("{zeros}{written}"), format!("{written}{zeros}")];
        self.noting(Err(Problem::FewDecimals(
            self.calculator.ambiguity(term, readings),
        )))
    }

    /// The digits of one part. A place may give several only where the part has room for just that
    /// many, and a lone bracket is filled with zeros in front.
    fn digits(&mut self, term: &Term, width: Option<usize>) -> Option<String> {
        let places = term.places();
        let values: Vec<_> = places
            .iter()
            .map(|place| self.noting(self.calculator.natural(place)))
            .collect();
        let values: Vec<u32> = values.into_iter().collect::<Option<_>>()?;
        let together: String = values.iter().map(u32::to_string).collect();
        match (places, width) {
            (_, Some(width)) if together.len() == width => return Some(together),
            (
                [
                    only @ Term {
                        node: Node::Bracket(_) | Node::Operation(..),
                        ..
                    },
                ],
                Some(most),
            ) => {
                let (place, value) = (self.calculator.written(only), values[0]);
                return match together.len() < most {
                    true if only.is_operation() => Some(together),
                    true => Some(format!("{together:0>most$}")),
                    false => self.noting(Err(Problem::TooManyDigits { place, value, most })),
                };
            }
            _ => {}
        }
        let digit = |(place, value): (&Term, u32)| {
            let (place, digit_sum) = (self.calculator.written(place), one_digit(value));
            match value == digit_sum || self.uses_digit_sums {
                true => Some(digit_sum.to_string()),
                false => self.noting(Err(Problem::TwoDigits {
                    place,
                    value,
                    digit_sum,
                })),
            }
        };
        let digits: Vec<_> = places.iter().zip(values).map(digit).collect();
        digits.into_iter().collect()
    }

    /// Work goes on after a problem, so that all are named at once.
    fn noting<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }
}
