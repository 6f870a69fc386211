//! What earlier releases have stored, after the start-up has upgraded it.

mod support;

use knobel_games::engine::device::Device;
use knobel_games::engine::migrations::migrate;
use knobel_games::engine::preferences::Preferences;
use knobel_games::engine::view_data::{Aid, Story};
use knobel_games::next_pupil::clear_device;
use knobel_games::paths::Step;
use knobel_games::practice::Progress;
use support::device;

fn steps_done(device: &Device) -> Vec<(u32, Aid)> {
    let progress = Progress::open(device);
    let done = |step: Step| Some((step.number, progress.of_step(step)?));
    Step::all().filter_map(done).collect()
}

#[test]
fn challenges_become_steps_and_the_better_result_stays() {
    let device: Device = device();
    device.write("ladder", "1=1&2=0&8=0").unwrap();
    device.write("juniper-steps", "1=0&4=1").unwrap();
    for _ in 0..2 {
        migrate(&device);
        assert_eq!(
            steps_done(&device),
            [
                (1, Aid::Helped),
                (3, Aid::Alone),
                (4, Aid::Alone),
                (11, Aid::Helped)
            ]
        );
    }
    assert_eq!(device.read("ladder"), None);
}

#[test]
fn a_full_device_keeps_its_challenges_for_the_next_start() {
    let memory = device();
    let device: Device = memory.clone();
    device.write("ladder", "2=1").unwrap();
    for is_full in [true, false] {
        memory.is_full.set(is_full);
        migrate(&device);
    }
    assert_eq!(steps_done(&device), [(4, Aid::Alone)]);
}

#[test]
fn the_story_of_a_record_becomes_the_devices_unless_it_has_one_and_outlasts_the_game() {
    for (name, preferences, story) in [
        ("poison", "lang=de", Story::Potion),
        ("poison/design", "", Story::Potion),
        ("poison", "story=classic", Story::Classic),
    ] {
        let device: Device = device();
        device.write("preferences", preferences).unwrap();
        device
            .write(name, "bottles=8&story=potion&undone=0")
            .unwrap();
        migrate(&device);
        clear_device(&device);
        assert_eq!(Preferences::read(&device).story, Some(story));
    }
}

#[test]
fn a_new_device_stays_empty() {
    let memory = device();
    migrate(&(memory.clone() as Device));
    assert!(memory.entries.borrow().is_empty());
}
