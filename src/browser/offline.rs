//! How far the app is ready to work offline. `static/scripts/offline.js` is the other side.

use wasm_bindgen::prelude::*;

/// The window gets this event whenever an answer here may have changed.
pub const CHANGE_EVENT: &str = "knobel-offline";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = knobelOffline, js_name = state)]
    fn state_name() -> String;

    #[wasm_bindgen(js_namespace = knobelOffline, js_name = hasUpdate)]
    pub fn has_update() -> bool;

    /// Asks the browser not to clear the device when it is short of room.
    #[wasm_bindgen(js_namespace = knobelOffline)]
    pub fn persist();

    /// Reloads the page with the new release.
    #[wasm_bindgen(js_namespace = knobelOffline)]
    pub fn update();
}

#[derive(Clone, Copy, PartialEq)]
pub enum Readiness {
    Working,
    Ready,
    /// The page came over plain HTTP.
    Insecure,
    /// The browser allows no service worker.
    Unavailable,
    /// The files did not arrive.
    Unreachable,
    /// They arrived changed.
    Altered,
    SingleFile,
    SingleFileOnTheWeb,
}

pub fn readiness() -> Readiness {
    match state_name().as_str() {
        "working" => Readiness::Working,
        "ready" => Readiness::Ready,
        "insecure" => Readiness::Insecure,
        "unreachable" => Readiness::Unreachable,
        "altered" => Readiness::Altered,
        "single" => Readiness::SingleFile,
        "single-on-the-web" => Readiness::SingleFileOnTheWeb,
        _ => Readiness::Unavailable,
    }
}
