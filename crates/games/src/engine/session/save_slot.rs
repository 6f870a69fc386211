//! A screen's place on the device.

use std::rc::Rc;

use crate::engine::device::{Device, NoStorage, NotSaved};
use crate::engine::link::Route;
use crate::engine::model::Visit;
use crate::engine::named::Named;

pub struct SaveSlot {
    device: Device,
    name: &'static str,
    /// What the device held when this tab last looked.
    known: Option<String>,
}

impl SaveSlot {
    /// A locked activity gets none, so that it never touches the free-play game. Lessons have a
    /// place of their own.
    pub fn of(visit: &Visit) -> SaveSlot {
        let device = if visit.options.may_leave() || visit.route == Route::Lesson {
            visit.device.clone()
        } else {
            Rc::new(NoStorage)
        };
        let name = visit.route.name();
        SaveSlot {
            known: device.read(name),
            device,
            name,
        }
    }

    pub fn record(&self) -> Option<&str> {
        self.known.as_deref()
    }

    /// If another tab has saved meanwhile: the record before that, and now.
    pub fn look_again(&mut self) -> Option<(String, String)> {
        let stored = self
            .device
            .read(self.name)
            .filter(|stored| Some(stored) != self.known.as_ref())?;
        Some((
            self.known.replace(stored.clone()).unwrap_or_default(),
            stored,
        ))
    }

    pub fn write(&mut self, record: String) -> Result<(), NotSaved> {
        let written = self.device.write(self.name, &record);
        self.known = if written.is_ok() {
            Some(record)
        } else {
            self.device.read(self.name)
        };
        written
    }
}
