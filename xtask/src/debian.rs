//! Debian's packages, for containers and CI, where the tests run as root on a bare system.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::project::announce;

/// Whether this is Debian and the user is root. Anyone else manages their own system.
pub fn can_install(sh: &Shell) -> bool {
    let release = sh.read_file("/etc/os-release").unwrap_or_default();
    release.lines().any(|line| line == "ID=debian")
        && cmd!(sh, "id -u").read().is_ok_and(|user| user == "0")
}

pub fn install(sh: &Shell, package: &str) -> Result<()> {
    announce(&format!("Installing Debian's {package}"));
    cmd!(sh, "apt-get update -qq").run()?;
    cmd!(sh, "apt-get install -qq -y {package}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()?;
    Ok(())
}
