use std::fmt;

use crate::{Problem, Template};

pub(crate) const MOST_DEGREES: [u32; 2] = [90, 180];

/// Latitude and longitude in thousandths of a minute, which is as fine as listings get. North and
/// east are positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Coordinates(pub(crate) [i32; 2]);

#[derive(Clone, Debug, PartialEq)]
pub enum TargetError {
    Unreadable,
    /// A web address that does not carry the place itself.
    NoPlaceInLink,
    OffTheGlobe(Problem),
}

/// From the digits of the degrees, perhaps of minutes and seconds, and of the last one's decimals.
/// `axis` is 0 for latitude.
pub(crate) fn size_of_angle(
    axis: usize,
    wholes: &[String],
    decimals: &str,
) -> Result<i32, Problem> {
    const BILLION: u64 = 1_000_000_000;
    let too_far = Problem::Degrees {
        most: MOST_DEGREES[axis],
    };
    let units = [3600, 60, 1];
    let billionths = decimals.bytes().chain(std::iter::repeat(b'0')).take(9);
    let fraction = billionths.fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'));
    let mut billionths_of_seconds = fraction * units[wholes.len() - 1];
    for (whole, seconds) in wholes.iter().zip(units) {
        let whole: u16 = whole.parse().map_err(|_| too_far.clone())?;
        if seconds < 3600 && whole >= 60 {
            return Err(Problem::Minutes(whole.into()));
        }
        billionths_of_seconds += u64::from(whole) * BILLION * seconds;
    }
    let step = 3600 * BILLION / u64::from(Coordinates::DEGREE);
    match (billionths_of_seconds + step / 2) / step {
        size if size > u64::from(MOST_DEGREES[axis] * Coordinates::DEGREE) => Err(too_far),
        size => Ok(size as i32),
    }
}

impl Coordinates {
    /// Thousandths of a minute in a degree.
    pub(crate) const DEGREE: u32 = 60_000;

    /// Any form that a template may have, without letters.
    pub fn read(typed: &str) -> Result<Coordinates, TargetError> {
        let template = Template::read(typed.trim().trim_end_matches([')', ']']), &[]).ok();
        let template = template.filter(|template| !template.has_letters());
        let filled = template
            .ok_or(TargetError::Unreadable)?
            .fill(&|_| None, false);
        filled.map_err(|mut problems| TargetError::OffTheGlobe(problems.remove(0)))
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
            let (degrees, minutes) = (
                angle.unsigned_abs() / Self::DEGREE,
                angle.unsigned_abs() % Self::DEGREE,
            );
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
