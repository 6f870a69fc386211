//! What each of Knobel's screens does, as plain Rust.
//!
//! A screen's [`model::Model`] opens from a link or a saved game, takes actions, and says what to
//! keep. Nothing here knows the browser, a clock or a human language: storage comes in as a
//! [`device::Device`], chance as a seed, and whatever a screen has to say goes out as data.

pub mod aid;
mod base32;
mod code_signs;
pub mod device;
pub mod figure;
pub mod hanoi;
pub mod home;
pub mod juniper;
pub mod kept;
pub mod language;
pub mod learn;
pub mod link;
pub mod looks;
pub mod model;
pub mod named;
pub mod notes;
pub mod notice;
pub mod poison;
pub mod preferences;
pub mod records;
pub mod retracing;
pub mod session;
pub mod share;
pub mod teach;
pub mod typed_number;
pub mod work;

#[cfg(test)]
mod testing;
