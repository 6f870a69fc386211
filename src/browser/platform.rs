//! The learning platform round a packaged lesson. `static/scripts/platform.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = knobelPlatform, js_name = isPackaged)]
    pub fn is_packaged() -> bool;

    /// `progress` and `moves` are link parameters. Without a platform it does nothing.
    #[wasm_bindgen(js_namespace = knobelPlatform)]
    pub fn report(progress: &str, moves: &str, score: u32, is_complete: bool);
}
