//! The Tower of Hanoi's screens.

mod cache;
mod figure;
mod maker;
mod play;
mod tall_tower;
mod timeline;

pub use cache::CacheScreen;
pub use figure::{PlayFigure, TimelineFigure};
pub use maker::MakerScreen;
pub use play::{PlayScreen, TowerFields};
pub use timeline::TimelineScreen;
