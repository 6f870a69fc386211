//! Upgrades what earlier releases have stored. It runs once at start-up, and nothing else knows the
//! old forms.
//!
//! Each step must be safe to repeat, since a tab with an earlier release may write them again.

use super::device::Device;
use super::preferences::{Preferences, keep_story, options_in};
use super::records::{Keeps, Records, Table};

/// It outlasts the start-up on a full device, so “Next pupil” must clear it too.
pub const OLD_PROGRESS: &str = "ladder";

pub fn migrate(device: &Device) {
    move_story_to_preferences(device);
    move_ladder_to_steps(device);
}

/// The bottles' games used to hold the story.
fn move_story_to_preferences(device: &Device) {
    let mut stories = ["poison", "poison/design"]
        .into_iter()
        .filter_map(|name| options_in(device, name).story);
    if let Some(story) = stories.next()
        && Preferences::read(device).story.is_none()
    {
        keep_story(device, story);
    }
}

/// `ladder` numbered these steps of Juniper Green from 1.
fn move_ladder_to_steps(device: &Device) {
    const STEPS: [u32; 8] = [3, 4, 5, 6, 7, 8, 9, 11];
    let ladder = Records::open(Table::new(OLD_PROGRESS, Keeps::Most), device);
    let mut steps = Records::open(Table::new("juniper-steps", Keeps::Most), device);
    let mut is_moved = true;
    for (rung, step) in (1..).zip(STEPS) {
        if let Some(mark) = ladder.get(rung) {
            is_moved &= steps.offer(step, mark);
        }
    }
    // On a full device the old entry is the only one that lasts.
    if is_moved {
        device.remove(OLD_PROGRESS);
    }
}
