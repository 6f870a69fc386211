//! The 1000 bottles: four plans to study, and one of one's own.

pub mod blueprint;
pub mod comparison;
pub mod feast;
pub mod feasts;
pub mod news;
pub mod scene;
pub mod settings;
pub mod simulation;
pub mod study;
pub mod workshop;
