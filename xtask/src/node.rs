//! What the browser tests need: the npm packages and a Chromium.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::debian;
use crate::project::{announce, find};

/// Names the browser for the tests and benchmarks. Without it they use Playwright's own.
const CHROMIUM_VARIABLE: &str = "KNOBEL_CHROMIUM";
const CHROMIUM_NAMES: [&str; 4] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
];
/// A copy of the lock file from the last installation, which tells whether another is due.
const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";

pub fn npm(sh: &Shell) -> Result<PathBuf> {
    find(sh, "npm").context("this needs Node.js 20.19 or newer, from https://nodejs.org")
}

/// One of the programs in `node_modules`.
pub fn package_command<'a>(sh: &'a Shell, program: &str) -> Result<Cmd<'a>> {
    let npm = npm(sh)?;
    Ok(cmd!(sh, "{npm} exec --no -- {program}"))
}

pub fn install_packages(sh: &Shell) -> Result<()> {
    let npm = npm(sh)?;
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(INSTALLED_LOCK).is_ok_and(|last| last == lock) {
        return Ok(());
    }
    announce("Installing the npm packages");
    cmd!(sh, "{npm} ci").run()?;
    Ok(sh.write_file(INSTALLED_LOCK, lock)?)
}

/// As [`choose_chromium`], but prefers the build without a window, which opens a page in half the
/// time.
pub fn choose_headless_chromium(sh: &Shell) -> Result<()> {
    const NAME: &str = "chromium-headless-shell";
    if sh.var_os(CHROMIUM_VARIABLE).is_none() {
        if find(sh, NAME).is_err() && debian::can_install(sh) {
            debian::install(sh, NAME)?;
        }
        if let Ok(shell) = find(sh, NAME) {
            sh.set_var(CHROMIUM_VARIABLE, shell);
        }
    }
    choose_chromium(sh)
}

/// Finds or installs a Chromium, and names it to every program that the shell starts from now on.
pub fn choose_chromium(sh: &Shell) -> Result<()> {
    if sh.var_os(CHROMIUM_VARIABLE).is_some() {
        return Ok(());
    }
    if let Some(chromium) = CHROMIUM_NAMES.iter().find_map(|name| find(sh, name).ok()) {
        sh.set_var(CHROMIUM_VARIABLE, chromium);
    } else if debian::can_install(sh) {
        debian::install(sh, "chromium")?;
        sh.set_var(CHROMIUM_VARIABLE, find(sh, "chromium")?);
    } else {
        announce("Installing Playwright's Chromium");
        let playwright = package_command(sh, "playwright")?;
        playwright.args(["install", "chromium"]).run()?;
    }
    Ok(())
}
