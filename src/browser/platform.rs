//! The learning platform round a packaged lesson. `static/scripts/platform.js` is the other side.

use wasm_bindgen::prelude::*;

/// The window gets this event whenever the [`Grade`] may have changed.
pub const CHANGE_EVENT: &str = "knobel-platform";

#[wasm_bindgen]
extern "C" {
    /// The package's own link. `None` outside a package.
    #[wasm_bindgen(js_namespace = knobelPlatform)]
    pub fn lesson() -> Option<String>;

    /// A line of link parameters for each state that is known. `None` without a platform.
    #[wasm_bindgen(js_namespace = knobelPlatform)]
    pub fn saved() -> Option<String>;

    #[wasm_bindgen(js_namespace = knobelPlatform, js_name = grade)]
    fn grade_name() -> String;

    /// `progress` and `moves` are link parameters. Without a platform it does nothing.
    #[wasm_bindgen(js_namespace = knobelPlatform)]
    pub fn report(progress: &str, moves: &str, score: u32, is_complete: bool);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Grade {
    Kept,
    /// The platform cannot be reached just now.
    Waiting,
    /// There is no platform, or it only shows the lesson.
    NotKept,
}

/// `None` outside a package.
pub fn grade() -> Option<Grade> {
    lesson().map(|_| match grade_name().as_str() {
        "kept" => Grade::Kept,
        "waiting" => Grade::Waiting,
        _ => Grade::NotKept,
    })
}
