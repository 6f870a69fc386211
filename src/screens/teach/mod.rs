//! The teacher's screens.

mod guide;
mod planner;
mod print;
mod print_button;

pub use guide::{GuideScreen, PrivacyScreen};
pub use planner::PlannerScreen;
pub use print::PrintScreen;
