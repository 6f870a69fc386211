//! The value of a formula, in whole numbers.

use crate::formula::{Formula, Node, Operator, Term};
use crate::{Ambiguity, Problem, digit_sum};

/// `None` for a letter that has no value.
pub(crate) type Values<'a> = &'a dyn Fn(char) -> Option<u32>;

impl Formula {
    pub fn value(&self, values: Values) -> Result<u32, Problem> {
        Calculator {
            text: &self.text,
            values,
        }
        .natural(&self.term)
    }
}

pub(crate) struct Calculator<'a> {
    /// What the terms were read from.
    pub text: &'a str,
    pub values: Values<'a>,
}

impl Calculator<'_> {
    pub fn written(&self, term: &Term) -> String {
        self.text[term.span.clone()].to_owned()
    }

    pub fn natural(&self, term: &Term) -> Result<u32, Problem> {
        self.value(term)?
            .try_into()
            .map_err(|_| self.no_digits(term))
    }

    pub fn ambiguity(&self, term: &Term, readings: [String; 2]) -> Ambiguity {
        Ambiguity {
            letter: None,
            span: term.span.clone(),
            written: self.written(term),
            readings,
        }
    }

    fn no_digits(&self, term: &Term) -> Problem {
        Problem::NoDigits {
            place: self.written(term),
        }
    }

    fn value(&self, term: &Term) -> Result<i64, Problem> {
        let value = match &term.node {
            Node::Digit(digit) => Some((*digit).into()),
            Node::Letter(letter) => Some(
                (self.values)(*letter)
                    .ok_or(Problem::Undefined(*letter))?
                    .into(),
            ),
            Node::Broken => {
                return Err(Problem::BadArithmetic {
                    place: self.written(term),
                });
            }
            Node::Bracket(inner) => Some(self.value(inner)?),
            Node::DigitSum { of, is_repeated } => {
                let sum = digit_sum(&self.natural(of)?.to_string());
                Some(if *is_repeated { one_digit(sum) } else { sum }.into())
            }
            Node::Run(places) => {
                self.ask_if_product(term)?;
                let values: Vec<_> = places
                    .iter()
                    .map(|place| self.value(place))
                    .collect::<Result<_, _>>()?;
                values[1..]
                    .iter()
                    .try_fold(values[0], |left, &right| apply(Operator::Join, left, right))
            }
            Node::Operation(operator, terms) => {
                apply(*operator, self.value(&terms[0])?, self.value(&terms[1])?)
            }
        };
        value.ok_or_else(|| self.no_digits(term))
    }

    /// `AB` and `A3` are digits. `3A`, `A B` and `A(B+1)` may as well be products.
    fn ask_if_product(&self, run: &Term) -> Result<(), Problem> {
        let places = run.places();
        let is_digit = |place: &Term| matches!(place.node, Node::Digit(_));
        let is_sign = |place: &Term| matches!(place.node, Node::Digit(_) | Node::Letter(_));
        let is_unclear = |index: usize| {
            let (left, right) = (&places[index - 1], &places[index]);
            left.span.end < right.span.start
                || !(is_sign(left) && is_sign(right))
                || (places[..index].iter().all(is_digit) && !is_digit(right))
        };
        if !(1..places.len()).any(is_unclear) {
            return Ok(());
        }
        // A misspelt word is no product: its first strange letter says more.
        for place in places {
            self.value(place)?;
        }
        let readings = ["*", "&"].map(|operator| {
            let joint = |index| {
                if index > 0 && is_unclear(index) {
                    operator
                } else {
                    ""
                }
            };
            let parts = places.iter().enumerate();
            parts
                .map(|(index, place)| joint(index).to_owned() + &self.written(place))
                .collect()
        });
        Err(Problem::SideBySide(self.ambiguity(run, readings)))
    }
}

/// `None` for a fraction, an overflow, and what calculators disagree on.
fn apply(operator: Operator, left: i64, right: i64) -> Option<i64> {
    let are_natural = left >= 0 && right >= 0;
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right).filter(|_| left % right == 0),
        Operator::Remainder => left.checked_rem(right).filter(|_| are_natural),
        Operator::Power => left.checked_pow(right.try_into().ok()?),
        Operator::Join => format!("{left}{right}")
            .parse()
            .ok()
            .filter(|_| are_natural),
    }
}

/// The digit sum, repeated.
pub(crate) fn one_digit(value: u32) -> u32 {
    value.checked_sub(1).map_or(0, |less| less % 9 + 1)
}
