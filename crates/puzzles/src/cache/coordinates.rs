use std::fmt;

use super::Problem;

/// Thousandths of a minute in a degree.
const DEGREE: u32 = 60_000;
const MOST_DEGREES: [u32; 2] = [90, 180];

/// Latitude and longitude in thousandths of a minute, which is as fine as listings get. North and
/// east are positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coordinates(pub(super) [i32; 2]);

#[derive(Clone, Debug, PartialEq)]
pub enum TargetError {
    Unreadable,
    OffTheGlobe(Problem),
}

/// Digits before and after the decimal mark.
pub(super) type Decimal<'a> = (&'a str, &'a str);

/// `parts` are degrees, then perhaps minutes and seconds. `axis` is 0 for latitude.
pub(super) fn angle(axis: usize, is_negative: bool, parts: &[Decimal]) -> Result<i32, Problem> {
    const BILLION: u64 = 1_000_000_000;
    let too_far = Problem::Degrees {
        most: MOST_DEGREES[axis],
    };
    let mut billionths_of_seconds = 0;
    for (&(whole, fraction), seconds) in parts.iter().zip([3600, 60, 1]) {
        let whole: u16 = whole.parse().map_err(|_| too_far.clone())?;
        if seconds < 3600 && whole >= 60 {
            return Err(Problem::Minutes(whole.into()));
        }
        let fraction = fraction
            .bytes()
            .chain(std::iter::repeat(b'0'))
            .take(9)
            .fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'));
        billionths_of_seconds += (u64::from(whole) * BILLION + fraction) * seconds;
    }
    let step = 3600 * BILLION / u64::from(DEGREE);
    let size = (billionths_of_seconds + step / 2) / step;
    if size > u64::from(MOST_DEGREES[axis] * DEGREE) {
        return Err(too_far);
    }
    Ok(if is_negative {
        -(size as i32)
    } else {
        size as i32
    })
}

impl Coordinates {
    /// Degrees with minutes or seconds, or decimal degrees; with signs, or with N, S, E, O and W
    /// before or after.
    pub fn read(typed: &str) -> Result<Coordinates, TargetError> {
        let (mut numbers, mut letters): (Vec<(bool, Decimal)>, Vec<char>) = Default::default();
        let mut rest = Some(typed)
            .filter(|typed| typed.len() <= super::LONGEST_TEMPLATE)
            .ok_or(TargetError::Unreadable)?;
        let mut is_negative = false;
        fn digits(text: &str) -> (&str, &str) {
            text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
        }
        while let Some(sign) = rest.chars().next() {
            if sign.is_ascii_digit() {
                let (whole, after) = digits(rest);
                let (fraction, after) = after.strip_prefix(['.', ',']).map_or(("", after), digits);
                numbers.push((std::mem::take(&mut is_negative), (whole, fraction)));
                rest = after;
                continue;
            }
            rest = &rest[sign.len_utf8()..];
            match sign.to_ascii_uppercase() {
                '-' | '−' | '–' => is_negative = true,
                letter @ ('N' | 'S' | 'E' | 'O' | 'W') => letters.push(letter),
                'A'..='Z' => return Err(TargetError::Unreadable),
                _ => {}
            }
        }
        let halves: Vec<_> = numbers.chunks(numbers.len().div_ceil(2).max(1)).collect();
        let (order, letters) = match letters[..] {
            _ if ![2, 4, 6].contains(&numbers.len()) => return Err(TargetError::Unreadable),
            [] => ([0, 1], ['N', 'E']),
            [first @ ('N' | 'S'), second @ ('E' | 'O' | 'W')] => ([0, 1], [first, second]),
            [first @ ('E' | 'O' | 'W'), second @ ('N' | 'S')] => ([1, 0], [second, first]),
            _ => return Err(TargetError::Unreadable),
        };
        let along = |axis: usize| {
            let parts: Vec<Decimal> = halves[order[axis]].iter().map(|&(_, part)| part).collect();
            // Only the last part may have a fraction; anything else was split in the wrong place.
            if parts
                .iter()
                .rev()
                .skip(1)
                .any(|(_, fraction)| !fraction.is_empty())
            {
                return Err(TargetError::Unreadable);
            }
            angle(
                axis,
                halves[order[axis]][0].0 || matches!(letters[axis], 'S' | 'W'),
                &parts,
            )
            .map_err(TargetError::OffTheGlobe)
        };
        Ok(Coordinates([along(0)?, along(1)?]))
    }

    /// Latitude and longitude in decimal degrees. Six places keep every thousandth of a minute.
    pub fn decimal(self) -> [String; 2] {
        self.0.map(|angle| {
            let millionths = (u64::from(angle.unsigned_abs()) * 100 + 3) / 6;
            format!(
                "{}{}.{:06}",
                if angle < 0 { "-" } else { "" },
                millionths / 1_000_000,
                millionths % 1_000_000
            )
        })
    }
}

/// `N53° 36.764 E012° 00.666`.
impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (angle, (names, width)) in self.0.into_iter().zip([(["N", "S"], 2), ([" E", " W"], 3)])
        {
            let (degrees, minutes) = (angle.unsigned_abs() / DEGREE, angle.unsigned_abs() % DEGREE);
            write!(
                f,
                "{}{degrees:0width$}° {:02}.{:03}",
                names[usize::from(angle < 0)],
                minutes / 1000,
                minutes % 1000
            )?;
        }
        Ok(())
    }
}
