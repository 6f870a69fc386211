//! What a screen has to tell the player. It is data, so that it can be told in any language.

use crate::engine::view_data::Cue;

#[derive(Debug)]
pub struct Notes<N> {
    pub latest: Option<N>,
    /// Makes a repeated note count as new, for screen readers and animations.
    pub serial: u32,
}

impl<N> Default for Notes<N> {
    fn default() -> Self {
        Self {
            latest: None,
            serial: 0,
        }
    }
}

impl<N> Notes<N> {
    pub fn tell(&mut self, note: N) {
        self.latest = Some(note);
        self.serial += 1;
    }

    /// Points at `subject` once for the latest note.
    pub fn cue<T>(&self, subject: T) -> Cue<T> {
        Cue {
            subject,
            serial: self.serial,
        }
    }
}
