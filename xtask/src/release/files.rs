//! The files of a release, held in memory, and what can be said about each.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use data_encoding::{BASE64, HEXLOWER};
use mime_guess::mime;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// The contents of each file, by its address inside the release.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Every file under `folder` but the hidden ones, with `prefix` in front of its address.
pub fn read_folder(folder: &Path, prefix: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_dir() || entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        let path = entry.path().strip_prefix(folder)?;
        let address = path.to_string_lossy().replace('\\', "/");
        files.insert(format!("{prefix}{address}"), fs::read(entry.path())?);
    }
    Ok(files)
}

pub fn media_type(name: &str) -> String {
    let media_type = mime_guess::from_path(name).first_or_text_plain();
    if media_type.type_() == mime::TEXT {
        format!("{media_type}; charset=utf-8")
    } else {
        media_type.to_string()
    }
}

/// SHA-256 in base64, as a content security policy and the service worker want it.
pub fn hash(bytes: &[u8]) -> String {
    BASE64.encode(&Sha256::digest(bytes))
}

/// A hash that is short enough for a file name.
pub fn fingerprint(bytes: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(bytes)[..6])
}
