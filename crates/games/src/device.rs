//! What a device keeps: one entry a name, so that a damaged entry or a second tab harms no other.

use std::rc::Rc;

/// Where storage is denied or full, it reads nothing and forgets what is written. Play goes on,
/// because the address still holds the game.
pub trait Storage {
    fn read(&self, name: &str) -> Option<String>;
    fn write(&self, name: &str, value: &str);
    fn remove(&self, name: &str);
}

pub type Device = Rc<dyn Storage>;

/// For an embedded puzzle, which shares nothing with its neighbours or with the app.
pub struct NoStorage;

impl Storage for NoStorage {
    fn read(&self, _name: &str) -> Option<String> {
        None
    }

    fn write(&self, _name: &str, _value: &str) {}

    fn remove(&self, _name: &str) {}
}
