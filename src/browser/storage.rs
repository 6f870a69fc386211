//! The browser's two stores, as the games crate wants them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use gloo::utils::window;
use knobel_games::engine::device::{NotSaved, Storage};

/// The 1 is the format. A release that changes it uses new keys and leaves the old ones readable.
const PREFIX: &str = "knobel.1.";

thread_local! {
    /// What a store has refused. It still serves the other screens, until the page is closed.
    static REFUSED: RefCell<BTreeMap<(Store, String), String>> = RefCell::default();
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    Device,
    /// Survives a reload, but not the tab.
    Tab,
    /// Until the page closes. A learning platform's pupils must not find each other's work.
    Memory,
}

impl Store {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Store::Device => window().local_storage().ok()?,
            Store::Tab => window().session_storage().ok()?,
            Store::Memory => None,
        }
    }
}

impl Storage for Store {
    fn read(&self, name: &str) -> Option<String> {
        REFUSED
            .with_borrow(|refused| refused.get(&(*self, name.to_owned())).cloned())
            .or_else(|| self.open()?.get_item(&format!("{PREFIX}{name}")).ok()?)
    }

    fn write(&self, name: &str, value: &str) -> Result<(), NotSaved> {
        let written = self
            .open()
            .and_then(|storage| storage.set_item(&format!("{PREFIX}{name}"), value).ok());
        REFUSED.with_borrow_mut(|refused| match written {
            Some(()) => refused.remove(&(*self, name.to_owned())),
            None => refused.insert((*self, name.to_owned()), value.to_owned()),
        });
        written
            .or((*self == Store::Memory).then_some(()))
            .ok_or(NotSaved)
    }

    fn remove(&self, name: &str) {
        REFUSED.with_borrow_mut(|refused| refused.remove(&(*self, name.to_owned())));
        if let Some(storage) = self.open() {
            storage.remove_item(&format!("{PREFIX}{name}")).ok();
        }
    }
}
