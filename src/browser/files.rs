//! Files for the user to keep. `static/scripts/files.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = knobelFiles, js_name = app, catch)]
    async fn fetch_app() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = knobelFiles)]
    pub fn save(name: &str, media_type: &str, contents: Vec<u8>);
}

/// The text of the single file. `None` where there is neither a connection nor an offline copy.
pub async fn app() -> Option<String> {
    fetch_app().await.ok()?.as_string()
}
