//! `index.html`, with the styles, the script, the wasm and the texts that it loads.

use std::collections::BTreeMap;

use super::files::{Files, fingerprint};
use super::page::Page;

pub fn files(page: &Page, wasm: Vec<u8>, texts: &BTreeMap<String, String>) -> Files {
    let mut files = Files::new();
    // With the contents in the name, no cache can mix the files of two releases.
    let mut add = |extension: &str, bytes: Vec<u8>| {
        let name = format!("knobel-{}.{extension}", fingerprint(&bytes));
        files.insert(name.clone(), bytes);
        name
    };
    let styles = add("css", page.styles.clone().into());
    let script = add("js", page.script.clone().into());
    let wasm = add("wasm", wasm);

    // Some servers refuse a file whose ending they do not know.
    let texts_name = format!(
        "knobel-{}-*.txt",
        fingerprint(format!("{texts:?}").as_bytes())
    );
    for (language, text) in texts {
        files.insert(texts_name.replace('*', language), text.clone().into());
    }
    // The wasm is not preloaded, because WebKit would then download it twice.
    let index = page.with_head(&format!(
        r#"<link rel="stylesheet" href="{styles}">
<script id="bindings" src="{script}" data-wasm="{wasm}" data-texts="{texts_name}" defer></script>
<link rel="preload" href="fonts/nunito-600.woff2" as="font" crossorigin>
<link rel="preload" href="fonts/nunito-850.woff2" as="font" crossorigin>
<link rel="icon" href="icons/icon.svg">
<link rel="apple-touch-icon" href="icons/apple.png">
<link rel="manifest" href="manifest.webmanifest">"#
    ));
    files.insert("index.html".into(), index.into());
    files
}
