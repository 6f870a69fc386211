//! `knobel.html`: the whole app in one file, which loads nothing.

use std::collections::BTreeMap;

use data_encoding::BASE64;

use super::files::{Files, media_type};
use super::page::Page;

pub struct SingleFile {
    pub html: String,
    /// As they stand in it, with the fonts.
    pub styles: String,
}

impl SingleFile {
    /// `assets` holds the icon, the fonts and their licence.
    pub fn new(
        page: &Page,
        wasm: &[u8],
        texts: &BTreeMap<String, String>,
        assets: &Files,
        licence: &str,
    ) -> SingleFile {
        let data_url = |name: &str| {
            let contents = BASE64.encode(&assets[name]);
            format!("data:{};base64,{contents}", media_type(name))
        };
        let mut styles = page.styles.clone();
        for font in assets.keys().filter(|name| name.ends_with(".woff2")) {
            styles = styles.replace(font, &data_url(font));
        }

        let html = page.with_head(&format!(
            r#"<link rel="icon" href="{icon}">
<style>{styles}</style>
<script>{script}</script>
<script id="wasm" type="application/wasm">{wasm}</script>
<script id="texts" type="application/json">{texts}</script>
<script type="text/plain">{licence}
{font_licence}</script>"#,
            icon = data_url("icons/icon.svg"),
            script = page.script,
            wasm = BASE64.encode(wasm),
            texts = serde_json::json!(texts).to_string().replace('<', r"\u003c"),
            font_licence = String::from_utf8_lossy(&assets["fonts/LICENSE.txt"]),
        ));
        SingleFile { html, styles }
    }
}
