//! What a model wants done to the page once its new state is drawn.

use std::cell::RefCell;

use crate::browser::{motion, page};

/// Each is applied to the first element that a CSS selector finds.
pub enum Effect {
    Focus,
    Shake,
    /// Scrolls the nearest `.scrolls` box to it, and never the page.
    Reveal,
    /// Takes its parent through these CSS transforms, in this many milliseconds.
    Carry(Vec<String>, u32),
}

thread_local! {
    static WAITING: RefCell<Vec<(Effect, String)>> = const { RefCell::new(Vec::new()) };
}

pub fn after_draw(effect: Effect, selector: &str) {
    WAITING.with_borrow_mut(|waiting| waiting.push((effect, selector.to_owned())));
}

/// After a slow draw Yew lets a frame pass before it calls `rendered`. A disk would then show at its goal before it flies there.
pub fn run_effects_before_the_frame() {
    yew::platform::spawn_local(async { run_effects() });
}

pub fn run_effects() {
    for (effect, selector) in WAITING.take() {
        match (effect, page::find(&selector)) {
            (_, None) => {}
            (Effect::Focus, Some(element)) => element.focus().unwrap_or_default(),
            (Effect::Shake, Some(element)) => motion::shake(&element),
            (Effect::Reveal, Some(element)) => page::reveal(&element),
            (Effect::Carry(way, ms), Some(element)) => {
                element
                    .parent_element()
                    .inspect(|parent| motion::animate(parent, &way, ms));
            }
        }
    }
}
