//! Reading what an event says.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// The event's target, or its nearest ancestor, that fits the selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// The key's name, unless it is part of one of the browser's own shortcuts.
pub fn plain_key(event: &Event) -> Option<String> {
    // Chrome's autofill sends a `keydown` that is no keyboard event.
    let event = event.dyn_ref::<KeyboardEvent>()?;
    (!(event.alt_key() || event.ctrl_key() || event.meta_key())).then(|| event.key())
}
