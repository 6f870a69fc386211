//! Where things are, and the shell that every task runs its programs in.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use xshell::Shell;

/// Where the installers put programs, inside the tool cache.
const PROGRAM_FOLDERS: [&str; 4] = ["bin", "trunk/bin", "binaryen/bin", "node_modules/.bin"];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask lies inside the workspace")
}

/// Where installed tools go: `KNOBEL_TOOLS`, else the user's cache.
pub fn tool_cache() -> Result<PathBuf> {
    match env::var_os("KNOBEL_TOOLS").filter(|folder| !folder.is_empty()) {
        Some(folder) => Ok(root().join(folder)),
        None => Ok(etcetera::choose_base_strategy()?.cache_dir().join("knobel")),
    }
}

/// A shell in the project's root, with the tool cache on its `PATH`.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(root());

    // The cache comes first: a tool is only there because the one on the `PATH` would not do.
    let cache = tool_cache()?;
    let cached = PROGRAM_FOLDERS.iter().map(|folder| cache.join(folder));
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(cached.chain(env::split_paths(&inherited)))?;
    sh.set_var("PATH", path);
    Ok(sh)
}

/// A program on the shell's `PATH`. Windows starts scripts such as `npm.cmd` only by this full
/// name.
pub fn find(sh: &Shell, program: &str) -> Result<PathBuf> {
    which::which_in(program, sh.var_os("PATH"), root())
        .with_context(|| format!("{program} is not installed"))
}

pub fn announce(step: &str) {
    println!("==> {step}");
}
