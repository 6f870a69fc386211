//! Personal bests and progress: a number for each board size or challenge.

use std::fmt::Display;

use strum::{IntoStaticStr, VariantArray};

use crate::device::{Device, Storage};
use crate::link::{Params, Route};
use crate::named::Named;
use crate::preferences::adopt_story;

/// Each is one entry on the device, under its name.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Table {
    /// Has a 1 for each challenge that was won alone, and a 0 for one that was won with help.
    Ladder,
    /// The longest chain for each number of cards.
    ChainBest,
    /// The fewest moves for each number of disks.
    HanoiBest,
    /// These four are marked like the ladder: by a step's number, and by a date such as 20270131.
    JuniperSteps,
    HanoiSteps,
    PoisonSteps,
    DaysSolved,
    /// The try that a day has come to, or was solved on.
    DayTries,
    /// The wrong answers in a step or a day. Help that stays with it counts as three.
    Misses,
}

/// The entry with the lessons that have been begun.
pub const LESSONS: &str = "lessons";
const PUPIL: &str = "pupil";

/// Counts how often the device has been cleared, so that an address can say whose it is.
pub fn pupil(device: &dyn Storage) -> u32 {
    device
        .read(PUPIL)
        .and_then(|count| count.parse().ok())
        .unwrap_or(0)
}

impl Table {
    fn better(self, one: u32, other: u32) -> u32 {
        match self {
            Table::HanoiBest => one.min(other),
            _ => one.max(other),
        }
    }

    fn read(self, device: &Device) -> Params {
        Params::parse(&device.read(self.name()).unwrap_or_default())
    }
}

/// Games, records and progress go. Preferences, the teacher's lesson and the offline copy stay.
pub fn clear_device(device: &Device) {
    adopt_story(device);
    for name in Route::all()
        .filter(|&route| route != Route::Teach)
        .map(Route::name)
        .chain(Table::all().map(Table::name))
        .chain([LESSONS])
    {
        device.remove(name);
    }
    device
        .write(PUPIL, &pupil(&**device).saturating_add(1).to_string())
        .ok();
}

pub struct Records {
    table: Table,
    device: Device,
    /// Also serves where storage is denied.
    known: Params,
}

impl Records {
    pub fn open(table: Table, device: &Device) -> Self {
        Self {
            table,
            device: device.clone(),
            known: table.read(device),
        }
    }

    pub fn get(&self, key: impl Display) -> Option<u32> {
        entry(&self.known, &key.to_string())
    }

    /// As [`Self::get`], with what another tab may have added meanwhile.
    pub fn get_afresh(&self, key: impl Display) -> Option<u32> {
        let key = key.to_string();
        [self.get(&key), entry(&self.table.read(&self.device), &key)]
            .into_iter()
            .flatten()
            .reduce(|one, other| self.table.better(one, other))
    }

    /// Keeps `value` unless the record is better.
    pub fn offer(&mut self, key: impl Display, value: u32) {
        let key = key.to_string();
        let best = self
            .get_afresh(&key)
            .map_or(value, |record| self.table.better(value, record));
        self.known.set(&key, best);
        let stored = self.table.read(&self.device).with(&key, best);
        self.device
            .write(self.table.name(), &stored.to_string())
            .ok();
    }
}

fn entry(table: &Params, key: &str) -> Option<u32> {
    table.get(key)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::new_device;

    #[test]
    fn two_tabs_keep_the_better_result_and_each_others_entries() {
        let device = new_device();
        let mut one = Records::open(Table::HanoiBest, &device);
        let mut other = Records::open(Table::HanoiBest, &device);
        one.offer(3, 7);
        one.offer(4, 20);
        other.offer(3, 9);
        assert_eq!(device.read("hanoi-best").unwrap(), "4=20&3=7");
        assert_eq!(other.get(3), Some(7));
    }

    #[test]
    fn clearing_the_device_leaves_the_preferences() {
        let device = new_device();
        let names = ["juniper/chain", "ladder", "chain-best", "preferences"];
        for name in names {
            device.write(name, "x").unwrap();
        }
        clear_device(&device);
        assert_eq!(
            names.map(|name| device.read(name).is_some()),
            [false, false, false, true]
        );
    }
}
