//! The sums in a template's brackets. Their depth is limited before they get here.

use super::Problem;

/// `None` for a letter that has no value.
pub(super) type Values<'a> = &'a dyn Fn(char) -> Option<u32>;

/// `bracket` is in upper case, with its signs made plain and no spaces.
pub(super) fn evaluate(bracket: &str, values: Values) -> Result<u32, Problem> {
    let mut reader = Reader {
        whole: bracket,
        rest: bracket.as_bytes(),
        values,
    };
    let value = reader.factor()?;
    value.try_into().map_err(|_| reader.no_digits())
}

struct Reader<'a> {
    whole: &'a str,
    rest: &'a [u8],
    values: Values<'a>,
}

impl Reader<'_> {
    fn no_digits(&self) -> Problem {
        Problem::NoDigits {
            place: self.whole.to_owned(),
        }
    }

    fn take(&mut self, fits: impl Fn(u8) -> bool) -> Option<u8> {
        let (&sign, rest) = self.rest.split_first().filter(|&(&sign, _)| fits(sign))?;
        self.rest = rest;
        Some(sign)
    }

    /// X is the times sign, unless a question has that letter.
    fn is_times(&self) -> impl Fn(u8) -> bool + use<> {
        let x_is_free = (self.values)('X').is_none();
        move |sign| sign == b'*' || (sign == b'X' && x_is_free)
    }

    fn sum(&mut self) -> Result<i64, Problem> {
        let mut sum = if self.rest.starts_with(b"-") {
            0
        } else {
            self.product()?
        };
        while let Some(sign) = self.take(|sign| sign == b'+' || sign == b'-') {
            let term = self.product()?;
            sum = if sign == b'+' {
                sum.checked_add(term)
            } else {
                sum.checked_sub(term)
            }
            .ok_or_else(|| self.no_digits())?;
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<i64, Problem> {
        let (mut product, is_times) = (self.factor()?, self.is_times());
        while let Some(sign) = self.take(|sign| sign == b'/' || is_times(sign)) {
            let factor = self.factor()?;
            let exact_quotient = || {
                product
                    .checked_div(factor)
                    .filter(|_| product % factor == 0)
            };
            product = if sign == b'/' {
                exact_quotient()
            } else {
                product.checked_mul(factor)
            }
            .ok_or_else(|| self.no_digits())?;
        }
        Ok(product)
    }

    /// Letters and digits side by side are written together, as they are outside brackets.
    fn factor(&mut self) -> Result<i64, Problem> {
        let unreadable = Problem::BadArithmetic {
            place: self.whole.to_owned(),
        };
        if self.take(|sign| sign == b'(').is_some() {
            let sum = self.sum()?;
            return self
                .take(|sign| sign == b')')
                .map(|_| sum)
                .ok_or(unreadable);
        }
        let (mut digits, is_times) = (String::new(), self.is_times());
        while let Some(sign) = self
            .take(|sign| sign.is_ascii_alphanumeric() && (digits.is_empty() || !is_times(sign)))
            .map(char::from)
        {
            digits += &sign
                .to_digit(10)
                .or_else(|| (self.values)(sign))
                .ok_or(Problem::Undefined(sign))?
                .to_string();
        }
        digits.parse().map_err(|_| {
            if digits.is_empty() {
                unreadable
            } else {
                self.no_digits()
            }
        })
    }
}
