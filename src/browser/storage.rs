//! What the device keeps: one key an entry, so that a damaged entry or a second tab harms no other.

use std::cell::Cell;

use gloo::utils::window;
use web_sys::Storage;

/// The 1 is the format. A release that changes it uses new keys and leaves the old ones readable.
const PREFIX: &str = "knobel.1.";

thread_local! {
    static IS_SHUT: Cell<bool> = const { Cell::new(false) };
}

/// An embedded puzzle neither reads nor writes, so that it shares nothing with its neighbours or the app.
pub fn shut(is_shut: bool) {
    IS_SHUT.set(is_shut);
}

#[derive(Clone, Copy)]
pub enum Store {
    Device,
    /// Survives a reload, but not the tab.
    Tab,
}

impl Store {
    pub fn read(self, name: &str) -> Option<String> {
        self.open()?.get_item(&format!("{PREFIX}{name}")).ok()?
    }

    /// Where storage is denied or full, play goes on: the address still holds the game.
    pub fn write(self, name: &str, value: &str) {
        self.open()
            .and_then(|storage| storage.set_item(&format!("{PREFIX}{name}"), value).ok());
    }

    pub fn remove(self, name: &str) {
        self.open()
            .and_then(|storage| storage.remove_item(&format!("{PREFIX}{name}")).ok());
    }

    fn open(self) -> Option<Storage> {
        match self {
            _ if IS_SHUT.get() => None,
            Store::Device => window().local_storage().ok()?,
            Store::Tab => window().session_storage().ok()?,
        }
    }
}
