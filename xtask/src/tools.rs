//! The tools that turn Rust into a web page.
//! Each is used if present, and else installed in the quickest way at hand.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cargo_metadata::semver::Version;
use cargo_metadata::{Metadata, MetadataCommand};
use xshell::{Cmd, Shell, cmd};

use crate::node;
use crate::project::{announce, find, root, tool_cache};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK: Version = Version::new(0, 21, 14);
const CARGO_FUZZ: Version = Version::new(0, 13, 2);
/// Older ones cannot read what current Rust emits.
const OLDEST_BINARYEN: u32 = 121;
/// Trunk's lock file names libdeflate 1.23, whose AVX-512 code GCC 16 cannot compile.
const LIBDEFLATE_WITHOUT_AVX512: [&str; 2] = [
    "-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI",
    "-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ",
];

/// What Cargo knows of the workspace and its dependencies.
pub fn cargo_metadata() -> Result<Metadata> {
    Ok(MetadataCommand::new().current_dir(root()).exec()?)
}

pub fn install_for_building(sh: &Shell) -> Result<()> {
    install_wasm_target(sh)?;
    install_trunk(sh)?;
    install_wasm_bindgen(sh)
}

pub fn install_linters(sh: &Shell) -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        let version = cmd!(sh, "cargo {subcommand} --version");
        if version.ignore_stderr().read().is_err() {
            announce(&format!("Installing {component}"));
            cmd!(sh, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

pub fn install_cargo_fuzz(sh: &Shell) -> Result<()> {
    if find(sh, "cargo-fuzz").is_err() {
        cargo_install(sh, "cargo-fuzz", &CARGO_FUZZ)?
            .arg("--locked")
            .run()?;
    }
    Ok(())
}

/// Returns the program's path.
pub fn install_wasm_opt(sh: &Shell) -> Result<PathBuf> {
    let is_usable = || {
        version_words(sh, "wasm-opt")
            .iter()
            .find_map(|word| word.parse::<u32>().ok())
            .is_some_and(|version| version >= OLDEST_BINARYEN)
    };
    if !is_usable() && from_conda_forge(sh, "binaryen", &OLDEST_BINARYEN.to_string()).is_err() {
        let npm = node::npm(sh)?;
        let cache = tool_cache()?;
        let package = format!("binaryen@{OLDEST_BINARYEN}");
        announce("Installing wasm-opt with npm");
        cmd!(sh, "{npm} install --no-save --prefix {cache} {package}").run()?;
    }
    ensure!(is_usable(), "the installed wasm-opt does not run");
    find(sh, "wasm-opt")
}

fn install_wasm_target(sh: &Shell) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if sh.path_exists(libraries) {
        return Ok(());
    }
    announce("Installing Rust's wasm target");
    cmd!(sh, "rustup target add {WASM_TARGET}")
        .run()
        .with_context(|| format!("Rust lacks {WASM_TARGET}; add it the way you installed Rust"))
}

fn install_trunk(sh: &Shell) -> Result<()> {
    let is_usable = || {
        version_words(sh, "trunk")
            .iter()
            .find_map(|word| Version::parse(word).ok())
            .is_some_and(|version| version.major == TRUNK.major && version.minor == TRUNK.minor)
    };
    if is_usable() || (from_conda_forge(sh, "trunk", &TRUNK.to_string()).is_ok() && is_usable()) {
        return Ok(());
    }
    // Trunk mostly waits for other programs, so optimising it would only lengthen the installation.
    cargo_install(sh, "trunk", &TRUNK)?
        .arg("--locked")
        .env("CFLAGS", LIBDEFLATE_WITHOUT_AVX512.join(" "))
        .run()?;
    Ok(())
}

/// The program must have exactly the version of the library.
fn install_wasm_bindgen(sh: &Shell) -> Result<()> {
    let library = cargo_metadata()?
        .packages
        .into_iter()
        .find(|package| package.name == "wasm-bindgen")
        .context("the app does not depend on wasm-bindgen")?;
    if version_words(sh, "wasm-bindgen").contains(&library.version.to_string()) {
        return Ok(());
    }
    // Its own lock file needs a newer Rust, hence no --locked.
    cargo_install(sh, "wasm-bindgen-cli", &library.version)?
        .args(["--bin", "wasm-bindgen"])
        .env("CARGO_PROFILE_DEV_OPT_LEVEL", "1")
        .run()?;
    Ok(())
}

/// What the program answers to `--version`. Empty if it is missing or does not run.
fn version_words(sh: &Shell, program: &str) -> Vec<String> {
    let answer = find(sh, program)
        .and_then(|program| Ok(cmd!(sh, "{program} --version").ignore_stderr().read()?))
        .unwrap_or_default();
    answer.split_whitespace().map(String::from).collect()
}

fn from_conda_forge(sh: &Shell, package: &str, version: &str) -> Result<()> {
    let micromamba = find(sh, "micromamba")?;
    let prefix = tool_cache()?.join(package);
    announce(&format!("Installing {package} {version} with micromamba"));
    cmd!(sh, "{micromamba} create --yes --quiet --prefix {prefix}")
        .args(["--override-channels", "--channel", "conda-forge"])
        .arg(format!("{package}={version}"))
        .run()?;
    Ok(())
}

/// Uses the dev profile, which compiles several times as quickly as the release profile.
fn cargo_install<'a>(sh: &'a Shell, package: &str, version: &Version) -> Result<Cmd<'a>> {
    let cache = tool_cache()?;
    announce(&format!(
        "Compiling {package} {version} into {}. This takes a few minutes, once.",
        cache.display()
    ));
    let install = cmd!(sh, "cargo install {package} --debug --force --root {cache}")
        .args(["--version", &version.to_string()])
        .env("CARGO_PROFILE_DEV_DEBUG", "false");
    Ok(install)
}
