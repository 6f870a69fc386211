//! What a device keeps: one entry a name, so that a damaged entry or a second tab harms no other.

use std::rc::Rc;

pub trait Storage {
    fn read(&self, name: &str) -> Option<String>;
    fn write(&self, name: &str, value: &str) -> Result<(), NotSaved>;
    fn remove(&self, name: &str);
}

/// Storage is denied or full. Play goes on, because the address still holds the game.
#[derive(Debug, PartialEq)]
pub struct NotSaved;

pub type Device = Rc<dyn Storage>;

/// For an embedded or locked puzzle, which is not meant to be kept.
pub struct NoStorage;

impl Storage for NoStorage {
    fn read(&self, _name: &str) -> Option<String> {
        None
    }

    fn write(&self, _name: &str, _value: &str) -> Result<(), NotSaved> {
        Ok(())
    }

    fn remove(&self, _name: &str) {}
}
