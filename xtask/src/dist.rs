//! The release in `dist/`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::command::{Result, Run, announce, command, root};
use crate::site::{self, Build};
use crate::{floor, squeeze, tools};

/// What Rust emits and the oldest supported browsers run. Reference types must stay out.
const WASM_FEATURES: [&str; 3] = [
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
];

pub fn folder() -> PathBuf {
    root().join("dist")
}

pub fn build() -> Result {
    tools::install_for_building()?;
    announce("Building the release");
    let staging = root().join("target/trunk");
    command("trunk")
        .args(["build", "--release", "--locked", "--dist"])
        .arg(&staging)
        .run()?;
    let wasm = file_ending_in(&staging, ".wasm")?;
    shrink(&wasm)?;
    let bindings = fs::read_to_string(file_ending_in(&staging, ".js")?)?;
    let (mut wasm, bindings) = squeeze::number_imports(&fs::read(wasm)?, bindings)?;
    squeeze::blank_panic_locations(&mut wasm)?;
    floor::check(&wasm)?;
    let page = fs::read_to_string(staging.join("index.html"))?;
    let files = site::assemble(Build {
        page,
        bindings,
        wasm,
    })?;
    if folder().exists() {
        fs::remove_dir_all(folder())?;
    }
    for (name, bytes) in files {
        let path = folder().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, bytes)?;
    }
    announce("The release is in dist/");
    Ok(())
}

fn shrink(wasm: &Path) -> Result {
    if !tools::try_install_wasm_opt() {
        announce(
            "No wasm-opt, and neither micromamba nor npm could fetch it. The release will be larger.",
        );
        return Ok(());
    }
    // Inlining and merging make the file shorter, but less repetitive, and so larger once gzipped.
    let optimise = |passes: &[&str]| {
        command("wasm-opt")
            .args(WASM_FEATURES)
            .args(passes)
            .arg(wasm)
            .arg("-o")
            .arg(wasm)
            .run()
    };
    optimise(&[
        "--flatten",
        "--rereloop",
        "-Oz",
        "-Oz",
        "--skip-pass=local-cse",
        "--one-caller-inline-max-function-size=20",
        "--skip-pass=merge-similar-functions",
        "--low-memory-unused",
        "--strip-producers",
    ])?;
    fs::write(wasm, squeeze::name_by_similarity(&fs::read(wasm)?)?)?;
    optimise(&["--reorder-functions-by-name", "--strip-debug"])
}

fn file_ending_in(folder: &Path, ending: &str) -> Result<PathBuf> {
    let mut paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    Ok(paths
        .find(|path| path.to_string_lossy().ends_with(ending))
        .ok_or(format!("Trunk wrote no {ending} file"))?)
}
