//! The tools that turn Rust into a web page. Each is used if present, else installed the quickest way at hand.

use std::path::Path;

use crate::command::{Result, Run, announce, command, find, root, tool_cache};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
/// Older ones cannot read what current Rust emits.
const OLDEST_BINARYEN: u32 = 121;

pub fn install_for_building() -> Result {
    install_wasm_target()?;
    install_trunk()?;
    install_wasm_bindgen()
}

pub fn install_rust_component(subcommand: &str, component: &str) -> Result {
    if command("cargo")
        .args([subcommand, "--version"])
        .read()
        .is_some()
    {
        return Ok(());
    }
    announce(&format!("Installing {component}"));
    command("rustup")
        .args(["component", "add", component])
        .run()
}

/// Whether `wasm-opt` is there afterwards. A release is merely larger without it.
pub fn try_install_wasm_opt() -> bool {
    let is_usable = || {
        let words = version_words("wasm-opt");
        words
            .iter()
            .find_map(|word| word.parse::<u32>().ok())
            .is_some_and(|version| version >= OLDEST_BINARYEN)
    };
    let from_npm = || {
        announce("Installing wasm-opt with npm");
        let package = format!("binaryen@{OLDEST_BINARYEN}");
        command("npm")
            .args(["install", "--no-save", "--prefix"])
            .arg(tool_cache())
            .arg(package)
            .run()
            .is_ok()
    };
    is_usable()
        || (from_conda_forge("binaryen", &OLDEST_BINARYEN.to_string()) && is_usable())
        || (find("npm").is_some() && from_npm() && is_usable())
}

fn install_wasm_target() -> Result {
    let libraries = command("rustc")
        .args(["--print", "target-libdir", "--target", WASM_TARGET])
        .read();
    if libraries.is_some_and(|folder| Path::new(&folder).is_dir()) {
        return Ok(());
    }
    if find("rustup").is_none() {
        return Err(format!(
            "Rust lacks the {WASM_TARGET} target. Add it the way you installed Rust."
        )
        .into());
    }
    announce("Installing Rust's wasm target");
    command("rustup").args(["target", "add", WASM_TARGET]).run()
}

fn install_trunk() -> Result {
    let is_usable = || {
        version_words("trunk")
            .iter()
            .any(|word| word.starts_with("0.21."))
    };
    if is_usable() || (from_conda_forge("trunk", TRUNK) && is_usable()) {
        return Ok(());
    }
    // Trunk mostly waits for other programs, so optimising it would only lengthen the installation.
    from_source("trunk", TRUNK, "0", &["--locked"])
}

fn install_wasm_bindgen() -> Result {
    let version = locked_version("wasm-bindgen")?;
    if version_words("wasm-bindgen").contains(&version) {
        return Ok(());
    }
    // Its own lock file needs a newer Rust, hence no --locked.
    from_source(
        "wasm-bindgen-cli",
        &version,
        "1",
        &["--bin", "wasm-bindgen"],
    )
}

fn version_words(program: &str) -> Vec<String> {
    command(program)
        .arg("--version")
        .read()
        .unwrap_or_default()
        .split_whitespace()
        .map(str::to_owned)
        .collect()
}

fn locked_version(package: &str) -> Result<String> {
    let lock = std::fs::read_to_string(root().join("Cargo.lock"))?;
    let entry = lock
        .lines()
        .skip_while(|&line| line != format!("name = \"{package}\""))
        .nth(1);
    Ok(entry
        .and_then(|line| line.split('"').nth(1))
        .ok_or(format!("Cargo.lock has no {package}"))?
        .to_owned())
}

fn from_conda_forge(package: &str, version: &str) -> bool {
    if find("micromamba").is_none() {
        return false;
    }
    announce(&format!("Installing {package} {version} with micromamba"));
    let mut micromamba = command("micromamba");
    micromamba.args([
        "create",
        "--yes",
        "--quiet",
        "--override-channels",
        "--channel",
        "conda-forge",
        "--prefix",
    ]);
    micromamba
        .arg(tool_cache().join(package))
        .arg(format!("{package}={version}"))
        .run()
        .is_ok()
}

fn from_source(package: &str, version: &str, opt_level: &str, options: &[&str]) -> Result {
    announce(&format!(
        "Compiling {package} {version} into {}. This takes a few minutes, once.",
        tool_cache().display()
    ));
    let mut cargo = command("cargo");
    cargo
        .env("CARGO_PROFILE_DEV_OPT_LEVEL", opt_level)
        .env("CARGO_PROFILE_DEV_DEBUG", "false");
    cargo
        .args([
            "install",
            package,
            "--debug",
            "--force",
            "--version",
            version,
        ])
        .args(options);
    cargo.arg("--root").arg(tool_cache()).run()
}
