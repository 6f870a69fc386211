//! The three paths, their proofs, the daily puzzle and lessons. All hand out exercises, and one
//! model plays them.

pub mod attempt;
pub mod daily;
pub mod exercise;
pub mod lesson;
pub mod origin;
pub mod path;
pub mod practice;
pub mod progress;
pub mod proof;
