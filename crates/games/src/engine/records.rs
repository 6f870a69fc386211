//! Personal bests and progress: a number for each board size or challenge.

use std::fmt::Display;

use super::aid::Credit;
use crate::engine::device::{Device, Storage};
use crate::engine::link::Params;

/// One entry on the device, with a number for each of its keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    pub name: &'static str,

    pub keeps: Keeps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keeps {
    Least,
    Most,
}

/// A result that may be a personal best for its size of board.
pub struct Best {
    pub table: Table,
    pub size: u32,
    pub value: u32,
}

/// The entry with the lessons that have been begun.
pub const LESSONS: &str = "lessons";
pub const PUPIL: &str = "pupil";

/// Counts how often the device has been cleared, so that an address can say whose it is.
pub fn pupil(device: &dyn Storage) -> u32 {
    device
        .read(PUPIL)
        .and_then(|count| count.parse().ok())
        .unwrap_or(0)
}

impl Table {
    pub const fn new(name: &'static str, keeps: Keeps) -> Table {
        Table { name, keeps }
    }

    fn better(self, one: u32, other: u32) -> u32 {
        match self.keeps {
            Keeps::Least => one.min(other),
            Keeps::Most => one.max(other),
        }
    }

    fn read(self, device: &Device) -> Params {
        Params::parse(&device.read(self.name).unwrap_or_default())
    }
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

    /// Only what was done alone counts.
    pub fn offer_best(&mut self, Best { size, value, .. }: Best, credit: Credit) {
        if credit == Credit::Alone {
            self.offer(size, value);
        }
    }

    /// Keeps `value` unless the record is better, and says whether the device has taken it.
    pub fn offer(&mut self, key: impl Display, value: u32) -> bool {
        let key = key.to_string();
        let best = self
            .get_afresh(&key)
            .map_or(value, |record| self.table.better(value, record));
        self.known.set(&key, best);
        let stored = self.table.read(&self.device).with(&key, best);
        self.device
            .write(self.table.name, &stored.to_string())
            .is_ok()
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
        let mut one = Records::open(Table::new("hanoi-best", Keeps::Least), &device);
        let mut other = Records::open(Table::new("hanoi-best", Keeps::Least), &device);
        one.offer(3, 7);
        one.offer(4, 20);
        other.offer(3, 9);
        assert_eq!(device.read("hanoi-best").unwrap(), "4=20&3=7");
        assert_eq!(other.get(3), Some(7));
    }
}
