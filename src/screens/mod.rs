//! One component a screen. Each owns a model from `knobel_games` and wires it to the boards.

mod figure;
pub mod hanoi;
mod home;
pub mod juniper;
mod learn;
mod notice;
pub mod poison;
pub mod teach;

pub use figure::FigureScreen;
pub use home::HomeScreen;
pub use learn::{HandoverScreen, PracticeScreen};
pub use notice::NoticeScreen;
