//! Personal bests and progress: a number for each board size or challenge.

use crate::browser::storage::Store;
use crate::link::{Params, Route};

pub const LADDER: &str = "ladder";
pub const CHAIN_BESTS: &str = "chain-best";
pub const HANOI_BESTS: &str = "hanoi-best";

/// Games, records and progress go. Preferences and the offline copy stay.
pub fn clear_device() {
    Route::all()
        .map(Route::path)
        .chain([LADDER, CHAIN_BESTS, HANOI_BESTS])
        .for_each(|name| Store::Device.remove(name));
}

pub struct Records {
    name: &'static str,
    /// Also serves where storage is denied.
    known: Params,
}

impl Records {
    pub fn open(name: &'static str) -> Self {
        Self {
            name,
            known: Params::parse(&Store::Device.read(name).unwrap_or_default()),
        }
    }

    pub fn get(&self, key: u32) -> Option<u32> {
        self.known.get(&key.to_string())?.parse().ok()
    }

    /// Keeps `value` unless the record `beats` it.
    pub fn offer(&mut self, key: u32, value: u32, beats: fn(&u32, &u32) -> bool) {
        // Another tab may have added to the records meanwhile.
        let mut stored = Self::open(self.name);
        let mut best = value;
        for record in [self.get(key), stored.get(key)].into_iter().flatten() {
            best = if beats(&record, &best) { record } else { best };
        }
        self.known.set(&key.to_string(), best);
        stored.known.set(&key.to_string(), best);
        Store::Device.write(self.name, &stored.known.to_string());
    }
}
