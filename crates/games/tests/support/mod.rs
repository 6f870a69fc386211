//! A device and a browser tab, as far as the models can tell.

#![allow(dead_code, reason = "each test file uses a part of it")]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use knobel_games::device::{NotSaved, Storage};
use knobel_games::kept::Kept;
use knobel_games::model::{Model, Opened, Visit};
use knobel_games::session::{Playable, Session};

#[derive(Clone, Default)]
pub struct Memory {
    pub entries: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

impl Storage for Memory {
    fn read(&self, name: &str) -> Option<String> {
        self.entries.borrow().get(name).cloned()
    }

    fn write(&self, name: &str, value: &str) -> Result<(), NotSaved> {
        if self.is_full.get() {
            return Err(NotSaved);
        }
        self.entries.borrow_mut().insert(name.into(), value.into());
        Ok(())
    }

    fn remove(&self, name: &str) {
        self.entries.borrow_mut().remove(name);
    }
}

pub fn device() -> Rc<Memory> {
    Rc::default()
}

pub struct Tab<M> {
    pub kept: Kept<M>,
    /// Without the `#/`.
    pub address: String,
    device: Rc<Memory>,
}

impl<M: Model> Tab<M> {
    pub fn open(device: &Rc<Memory>, link: &str) -> Self {
        let kept = Kept::open(&Visit::new(link, device.clone(), 1883));
        let mut tab = Tab {
            kept,
            address: link.into(),
            device: device.clone(),
        };
        tab.keep();
        tab
    }

    pub fn keep(&mut self) {
        if let Some(update) = self.kept.keep() {
            self.address = update.address[2..].into();
        }
    }

    pub fn act(&mut self, actions: impl IntoIterator<Item = M::Action>) -> &str {
        for action in actions {
            self.kept.model.apply(action);
            self.keep();
        }
        &self.address
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = Tab::open(&self.device, &self.address);
        self
    }

    pub fn model(&self) -> &M {
        &self.kept.model
    }
}

/// A session goes by its route only for its name on the device, so one route serves every game.
const ANY_ROUTE: &str = "hanoi";

pub fn holding(record: Option<&str>) -> Rc<Memory> {
    let device = device();
    if let Some(record) = record {
        device.write(ANY_ROUTE, record).unwrap();
    }
    device
}

pub fn session<G: Playable>(query: &str, device: &Rc<Memory>) -> Opened<Session<G>> {
    Session::resume(&Visit::new(
        &format!("{ANY_ROUTE}?{query}"),
        device.clone(),
        0,
    ))
}
