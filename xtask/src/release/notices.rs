//! The licences of the crates that are compiled into the wasm.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use cargo_metadata::Package;
use xshell::{Shell, cmd};

use crate::tools::{WASM_TARGET, cargo_metadata};

/// Crates with the same text stand together above it.
pub fn of_crates(sh: &Shell) -> Result<String> {
    let tree = cmd!(
        sh,
        "cargo tree --locked --package knobel --target {WASM_TARGET}"
    )
    .args(["--edges", "normal,no-proc-macro", "--prefix", "none"])
    .read()?;
    let shipped: BTreeSet<&str> = tree.lines().collect();
    let mut by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in cargo_metadata()?.packages {
        let name = format!("{} v{}", package.name, package.version);
        if package.source.is_some() && shipped.contains(name.as_str()) {
            by_text.entry(notice(sh, &package)?).or_default().push(name);
        }
    }
    let section = |(text, names): (&String, &Vec<String>)| {
        format!("== {} ==\n\n{text}\n\n", names.join(", "))
    };
    Ok(by_text.iter().map(section).collect())
}

/// The MIT licence where there is a choice. A crate that ships no file has its licence named.
fn notice(sh: &Shell, package: &Package) -> Result<String> {
    let name = |file: &std::path::PathBuf| {
        file.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_uppercase()
    };
    let files = sh.read_dir(package.manifest_path.with_file_name(""))?;
    let licences = files
        .iter()
        .filter(|file| file.is_file() && name(file).starts_with("LICENSE"));
    Ok(
        match licences.min_by_key(|file| !name(file).contains("MIT")) {
            Some(file) => sh.read_file(file)?.replace("\r\n", "\n").trim().to_owned(),
            None => format!(
                "Licensed under {}.",
                package.license.as_deref().unwrap_or("its own terms")
            ),
        },
    )
}
