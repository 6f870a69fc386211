//! The 1000 bottles: four plans to study, and one of one's own.

pub mod comparison;
pub mod daily;
mod description;
pub mod design;
pub mod exercises;
pub mod feasts;
pub mod game;
pub mod model;
pub mod news;
pub mod proof;
pub mod scene;
pub mod settings;
pub mod steps;
pub mod study;
pub mod worksheet;

pub use description::DESCRIPTION;
