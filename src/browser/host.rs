//! The scripts in `static/scripts`. What they do is all browser calls, which are far smaller in JavaScript.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = knobelOffline, js_name = state)]
    fn offline_state() -> String;
    #[wasm_bindgen(js_namespace = knobelOffline, js_name = hasUpdate)]
    pub fn has_update() -> bool;
    #[wasm_bindgen(js_namespace = knobelOffline)]
    pub fn update();

    /// Posts a `move` or a `finish` to the page round the frame.
    #[wasm_bindgen(js_namespace = knobelFrames)]
    pub fn tell(kind: &str, link: &str);
    /// Empty until someone has played in the preview.
    #[wasm_bindgen(js_namespace = knobelFrames, js_name = previewLink)]
    pub fn preview_link() -> String;
    #[wasm_bindgen(js_namespace = knobelFrames, js_name = open)]
    pub fn open_tab(address: &str) -> bool;

    #[wasm_bindgen(js_name = knobelSavePicture)]
    pub fn save_picture(selector: &str);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Offline {
    Working,
    Ready,
    /// Plain HTTP.
    Insecure,
    Unavailable,
    SingleFile,
}

pub fn offline() -> Offline {
    match offline_state().as_str() {
        "working" => Offline::Working,
        "ready" => Offline::Ready,
        "insecure" => Offline::Insecure,
        "single" => Offline::SingleFile,
        _ => Offline::Unavailable,
    }
}
