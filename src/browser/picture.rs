//! Saving a picture of a board. `static/scripts/picture.js` is the other side.

use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// Downloads the picture, and shows it in `image` for where downloads are denied.
    #[wasm_bindgen(js_namespace = knobelPicture)]
    pub fn save(board: &Element, image: &Element);

    /// Posts it to the page round this one, as a data URL.
    #[wasm_bindgen(js_namespace = knobelPicture, js_name = post)]
    pub fn tell_host(board: &Element);
}
