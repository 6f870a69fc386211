//! The three paths, their proofs and the daily puzzle. All hand out exercises, and one model plays them.

pub mod attempt;
pub mod daily;
pub mod exercise;
pub mod origin;
pub mod path;
pub mod practice;
pub mod progress;
pub mod proof;
