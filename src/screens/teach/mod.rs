//! The teacher's screens.

mod desk;
mod guide;
mod print;
mod print_button;

pub use desk::TeachScreen;
pub use guide::{GuideScreen, PrivacyScreen};
pub use print::PrintScreen;
