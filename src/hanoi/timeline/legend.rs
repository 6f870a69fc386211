//! How long the priests would take, against other long times.

use knobel_puzzles::hanoi::total_moves;

use super::{Action, Timeline};
use crate::text::Text;
use crate::view::{View, group, tag};
use crate::widgets::{bar, choices, fact, panel, table};

/// Of 365.25 days.
const YEAR: u128 = 31_557_600;
const LIFETIME: u128 = 80 * YEAR;
const SOLAR_SYSTEM: u128 = 4_500_000_000 * YEAR;
const SUN_HAS_LEFT: u128 = 5_000_000_000 * YEAR;
const SPEEDS: [u32; 4] = [1, 1000, 1_000_000, 1_000_000_000];
/// Seconds, minutes, hours, days, years, and millions, billions and trillions of years.
const UNITS: [u128; 8] = [
    1,
    60,
    3600,
    86_400,
    YEAR,
    YEAR * 1_000_000,
    YEAR * 1_000_000_000,
    YEAR * 1_000_000_000_000,
];

/// A length of time in the largest unit that fits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub tenths: u128,
    /// From 0 for seconds to 7 for trillions of years.
    pub unit: usize,
}

impl Span {
    fn of(moves: u128, moves_a_second: u32) -> Span {
        let speed = u128::from(moves_a_second);
        let unit = UNITS
            .iter()
            .rposition(|&unit| moves / speed >= unit)
            .unwrap_or(0);
        Span {
            tenths: (moves * 10 + speed * UNITS[unit] / 2) / (speed * UNITS[unit]),
            unit,
        }
    }
}

pub fn legend(text: &Text, timeline: &Timeline) -> View {
    let (words, moves, speed) = (
        &text.timeline,
        total_moves(timeline.disks),
        timeline.moves_a_second,
    );
    let times = [
        (moves, speed),
        (LIFETIME, 1),
        (SOLAR_SYSTEM, 1),
        (SUN_HAS_LEFT, 1),
    ];
    let longest = SUN_HAS_LEFT.max(moves / u128::from(speed));
    let row = |(name, (moves, speed)): (&'static str, (u128, u32))| {
        tag!(
            "tr",
            tag!("th", name).attr("scope", "row"),
            bar(
                moves.div_ceil(speed.into()),
                longest,
                (words.span)(Span::of(moves, speed))
            )
        )
    };
    let speed_name = |speed: u32| words.speeds[speed.ilog10() as usize / 3];
    let duration = (words.takes)(timeline.disks, Span::of(moves, speed));
    panel(
        words.legend,
        group!(
            tag!("p.soft", words.legend_intro),
            choices(
                words.moves_a_second,
                &SPEEDS,
                speed_name,
                speed,
                Action::SetSpeed
            ),
            tag!(
                "p",
                tag!("b", fact("seconds", moves / u128::from(speed), duration))
            ),
            table(
                &words.chart_headings,
                words.times.into_iter().zip(times).map(row)
            )
            .class("chart"),
        ),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixty_four_disks_take_584_and_a_half_billion_years() {
        assert_eq!(
            Span::of(total_moves(64), 1),
            Span {
                tenths: 5845,
                unit: 6
            }
        );
        assert_eq!(
            Span::of(total_moves(64), 1000),
            Span {
                tenths: 5845,
                unit: 5
            }
        );
        assert_eq!(
            Span::of(total_moves(5), 1),
            Span {
                tenths: 310,
                unit: 0
            }
        );
    }
}
