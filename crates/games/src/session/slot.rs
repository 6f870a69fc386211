//! A screen's place on the device.

use std::rc::Rc;

use crate::device::{Device, NoStorage, NotSaved};
use crate::link::Route;
use crate::model::Visit;
use crate::named::Named;
use crate::preferences::adopt_story;

pub struct Slot {
    device: Device,
    name: &'static str,
    /// What the device held when this tab last looked.
    known: Option<String>,
    has_written: bool,
}

impl Slot {
    /// A locked activity gets none, so that it never touches the free-play game. Lessons have a
    /// place of their own.
    pub fn of(visit: &Visit) -> Slot {
        let device = if visit.options.may_leave() || visit.route == Route::Lesson {
            visit.device.clone()
        } else {
            Rc::new(NoStorage)
        };
        let name = visit.route.name();
        Slot {
            known: device.read(name),
            device,
            name,
            has_written: false,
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
        if !std::mem::replace(&mut self.has_written, true) {
            adopt_story(&self.device);
        }
        let written = self.device.write(self.name, &record);
        self.known = if written.is_ok() {
            Some(record)
        } else {
            self.device.read(self.name)
        };
        written
    }
}
