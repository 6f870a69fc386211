//! The browser's two stores, as the games crate wants them.

use gloo::utils::window;
use knobel_games::device::Storage;

/// The 1 is the format. A release that changes it uses new keys and leaves the old ones readable.
const PREFIX: &str = "knobel.1.";

#[derive(Clone, Copy)]
pub enum Store {
    Device,
    /// Survives a reload, but not the tab.
    Tab,
}

impl Store {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Store::Device => window().local_storage().ok()?,
            Store::Tab => window().session_storage().ok()?,
        }
    }
}

impl Storage for Store {
    fn read(&self, name: &str) -> Option<String> {
        self.open()?.get_item(&format!("{PREFIX}{name}")).ok()?
    }

    fn write(&self, name: &str, value: &str) {
        if let Some(storage) = self.open() {
            storage.set_item(&format!("{PREFIX}{name}"), value).ok();
        }
    }

    fn remove(&self, name: &str) {
        if let Some(storage) = self.open() {
            storage.remove_item(&format!("{PREFIX}{name}")).ok();
        }
    }
}
