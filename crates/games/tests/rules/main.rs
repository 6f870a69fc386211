//! Random walks through the app, checked against the rules that hold on every screen.

mod games;
mod practice;
#[path = "../support/mod.rs"]
mod support;
