//! Another build of Knobel, for a benchmark to compare this one with.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::project::{announce, root, tool_cache};

/// The folder with the release that the user means. A revision is built once, and then kept.
pub fn release_of(sh: &Shell, revision_or_folder: &str) -> Result<PathBuf> {
    if Path::new(revision_or_folder).join("knobel.html").is_file() {
        return Ok(path::absolute(revision_or_folder)?);
    }
    let commit = cmd!(sh, "git rev-parse --quiet --verify --end-of-options")
        .arg(format!("{revision_or_folder}^{{commit}}"))
        .read()
        .ok()
        .with_context(|| {
            format!("{revision_or_folder} is neither a git revision nor a folder with a release")
        })?;
    let release = tool_cache()?.join("releases").join(&commit);
    if !release.exists() {
        announce(&format!("Building {revision_or_folder}, once"));
        build(sh, &commit, &release)?;
    }
    Ok(release)
}

/// The commit builds itself, outside this project, so that none of today's Cargo settings apply.
fn build(sh: &Shell, commit: &str, release: &Path) -> Result<()> {
    let repository = root();
    let checkout = release.with_extension("checkout");
    sh.remove_path(&checkout)?;
    cmd!(
        sh,
        "git clone --quiet --no-checkout {repository} {checkout}"
    )
    .run()?;
    {
        let _inside = sh.push_dir(&checkout);
        cmd!(sh, "git checkout --quiet --detach {commit}").run()?;
        cmd!(sh, "cargo xtask dist")
            .env("CARGO_TARGET_DIR", checkout.join("target"))
            .env("KNOBEL_TOOLS", tool_cache()?)
            .run()?;
    }
    // The release appears whole or not at all, so an interrupted build is never taken for one.
    fs::rename(checkout.join("dist"), release)?;
    Ok(sh.remove_path(checkout)?)
}
