//! `sw.js`: the worker's code, after the list of files that it keeps offline.

use serde_json::{Value, json};

use super::files::{Files, fingerprint, hash, media_type};

/// The list and the version come from the final bytes, so that any change is a new release.
/// `static/worker/release.d.ts` has their shape.
pub fn for_release(files: &Files, code: &str) -> String {
    let list: Value = files
        .iter()
        .map(|(name, bytes)| {
            (
                name,
                json!({ "hash": hash(bytes), "type": media_type(name) }),
            )
        })
        .collect();
    let version = fingerprint(format!("{list}{code}").as_bytes());
    let release = json!({ "version": version, "files": list });
    format!("const RELEASE = {release:#};\n{code}")
}
