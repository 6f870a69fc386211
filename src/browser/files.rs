//! Files for the user to keep. `static/scripts/files.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = knobelFiles, js_name = app, catch)]
    async fn fetch_app() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = knobelFiles)]
    async fn save(name: &str, media_type: &str, contents: Vec<u8>) -> JsValue;
}

#[derive(PartialEq)]
pub struct File {
    pub name: &'static str,
    pub media_type: &'static str,
    pub contents: Vec<u8>,
}

impl File {
    /// False where the browser wants a fresh tap for it.
    pub async fn save(&self) -> bool {
        save(self.name, self.media_type, self.contents.clone())
            .await
            .is_truthy()
    }
}

/// The text of the single file. `None` where there is neither a connection nor an offline copy.
pub async fn app() -> Option<String> {
    fetch_app().await.ok()?.as_string()
}
