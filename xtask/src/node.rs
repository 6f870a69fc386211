//! What the browser tests need: the npm packages and a Chromium.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::command::{Result, Run, announce, command, find, root};

const CHROMIUM_NAMES: [&str; 4] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
];

/// One of the programs in `node_modules`.
pub fn package_command(program: &str) -> Command {
    let mut npm = command("npm");
    npm.args(["exec", "--no", "--", program]);
    npm
}

pub fn install_packages() -> Result {
    if find("npm").is_none() {
        return Err("the tests need Node.js 20.19 or newer, with npm: https://nodejs.org".into());
    }
    let lock = fs::read(root().join("package-lock.json"))?;
    let installed = root().join("node_modules/.installed-lock.json");
    if fs::read(&installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    announce("Installing the npm packages");
    command("npm").arg("ci").run()?;
    Ok(fs::write(installed, lock)?)
}

/// The browser to test in. `None` stands for Playwright's own.
pub fn install_chromium() -> Result<Option<PathBuf>> {
    let installed = || {
        std::env::var_os("KNOBEL_CHROMIUM")
            .map(PathBuf::from)
            .or_else(|| CHROMIUM_NAMES.into_iter().find_map(find))
    };
    if installed().is_none() {
        install_from_debian("chromium")?;
    }
    if installed().is_none() {
        announce("Installing Playwright's Chromium");
        package_command("playwright")
            .args(["install", "chromium"])
            .run()?;
    }
    Ok(installed())
}

/// Does nothing unless this is Debian and the user is root.
pub fn install_from_debian(package: &str) -> Result {
    let is_debian = fs::read_to_string("/etc/os-release")
        .is_ok_and(|release| release.lines().any(|line| line == "ID=debian"));
    if !is_debian
        || command("id")
            .arg("-u")
            .read()
            .is_none_or(|user| user != "0")
    {
        return Ok(());
    }
    announce(&format!("Installing Debian's {package}"));
    command("apt-get").args(["update", "-qq"]).run()?;
    command("apt-get")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .args(["install", "-qq", "-y", package])
        .run()
}
