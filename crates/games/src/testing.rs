//! What the tests of the models share.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::engine::device::{Device, NotSaved, Storage};
use crate::engine::model::{Model, Problem, Visit};

#[derive(Default)]
struct Memory(RefCell<HashMap<String, String>>);

impl Storage for Memory {
    fn read(&self, name: &str) -> Option<String> {
        self.0.borrow().get(name).cloned()
    }

    fn write(&self, name: &str, value: &str) -> Result<(), NotSaved> {
        self.0.borrow_mut().insert(name.into(), value.into());
        Ok(())
    }

    fn remove(&self, name: &str) {
        self.0.borrow_mut().remove(name);
    }
}

pub fn new_device() -> Device {
    Rc::new(Memory::default())
}

pub fn open<M: Model>(link: &str) -> M {
    open_on(&new_device(), link)
}

pub fn open_on<M: Model>(device: &Device, link: &str) -> M {
    let opened = M::open(&Visit::new(link, device.clone(), 1883));
    assert_eq!(opened.problem, None, "{link}");
    opened.value
}

pub fn problem_with<M: Model>(link: &str) -> Option<Problem> {
    M::open(&Visit::new(link, new_device(), 1883)).problem
}

/// The model's own part of the address.
pub fn query(model: &impl Model) -> String {
    model.snapshot().params.to_string()
}
