//! What a day's puzzle is drawn with.

use knobel_puzzles::Random;

/// This many rounds of 21 days are longer than a year.
const SHARES: u32 = 18;

#[derive(Clone, Copy)]
pub struct Lot {
    /// 0 is Monday.
    pub weekday: usize,
    /// It grows by one each time that this puzzle falls on this weekday.
    pub round: u32,
    pub extra: u32,
}

impl Lot {
    pub fn random(self) -> Random {
        Random::new(u64::from(self.round) << 32 | u64::from(self.extra) << 8 | self.weekday as u64)
    }

    /// One of `count` places. Further puzzles count backwards, so as not to spoil the coming weeks.
    pub fn place_among(self, count: u32) -> u32 {
        (self.round - self.extra) % count
    }

    /// Whether a puzzle with this fingerprint lies in the share that this round draws from.
    pub fn may_have(self, fingerprint: u32) -> bool {
        fingerprint % SHARES == self.place_among(SHARES)
    }
}
