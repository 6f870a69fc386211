use super::{Cellar, Taster, Tasters};

/// Who fell on which day: all that anyone can observe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Falls(
    /// 0 for a taster who stands. No drop works on the day that it is poured.
    [u8; Cellar::MOST_TASTERS as usize],
);

impl Falls {
    pub fn day_of(&self, taster: Taster) -> Option<u32> {
        self.0
            .get(taster.0 as usize - 1)
            .map(|&day| day.into())
            .filter(|&day| day > 0)
    }

    /// `None` stands the taster up again.
    pub fn set(&mut self, taster: Taster, day: Option<u32>) {
        self.0[taster.0 as usize - 1] = day.unwrap_or(0).min(u8::MAX.into()) as u8;
    }

    /// As well as these, who all fall on `day`.
    pub fn and(mut self, tasters: Tasters, day: u32) -> Falls {
        tasters
            .iter()
            .for_each(|taster| self.set(taster, Some(day)));
        self
    }

    /// What has been seen by the end of `day`.
    pub fn until(&self, day: u32) -> Falls {
        Falls(
            self.0
                .map(|fall| if u32::from(fall) <= day { fall } else { 0 }),
        )
    }

    /// Whether the two look the same at the end of `day`.
    pub fn agrees_with(&self, other: &Falls, day: u32) -> bool {
        let is_unseen = |fall: u8| fall == 0 || u32::from(fall) > day;
        (0..self.0.len()).all(|index| {
            self.0[index] == other.0[index]
                || (is_unseen(self.0[index]) && is_unseen(other.0[index]))
        })
    }

    pub fn tasters(&self) -> Tasters {
        self.those(|day| day > 0)
    }

    pub fn on(&self, day: u32) -> Tasters {
        self.those(|fall| fall > 0 && u32::from(fall) == day)
    }

    /// The first day on which the two can be told apart, and the highest taster who tells them
    /// apart then.
    pub fn first_difference(&self, other: &Falls) -> Option<(u32, Taster)> {
        let mut first = None;
        for (number, (&here, &there)) in (1..).zip(self.0.iter().zip(&other.0)) {
            let day = u32::from(if here == 0 || there == 0 {
                here.max(there)
            } else {
                here.min(there)
            });
            if here != there && first.is_none_or(|(earliest, _)| day <= earliest) {
                first = Some((day, Taster(number)));
            }
        }
        first
    }

    fn those(&self, fits: impl Fn(u8) -> bool) -> Tasters {
        Tasters(
            self.0
                .iter()
                .rev()
                .fold(0, |bits, &day| bits << 1 | u32::from(fits(day))),
        )
    }
}
