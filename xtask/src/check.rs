//! Everything that must pass before a change lands, quickest first.

use crate::command::{Result, Run, announce, command};
use crate::{dist, node, tools};

pub fn everything(playwright_options: &[String]) -> Result {
    node::install_packages()?;
    let chromium = node::install_chromium()?;
    tools::install_rust_component("fmt", "rustfmt")?;
    tools::install_rust_component("clippy", "clippy")?;
    tools::install_for_building()?;

    announce("rustfmt");
    command("cargo").args(["fmt", "--all", "--check"]).run()?;
    announce("ESLint");
    node::package_command("eslint")
        .args(["--max-warnings", "0", "."])
        .run()?;
    announce("tsc");
    node::package_command("tsc").run()?;
    node::package_command("tsc")
        .args(["--project", "static/worker"])
        .run()?;
    announce("clippy, native and wasm");
    clippy(&["--workspace", "--all-targets"])?;
    clippy(&["--package", "knobel", "--target", tools::WASM_TARGET])?;
    announce("Rust tests");
    command("cargo")
        .args(["test", "--workspace", "--locked"])
        .run()?;

    dist::build()?;
    announce("Browser tests");
    let mut playwright = node::package_command("playwright");
    playwright.envs(chromium.map(|path| ("KNOBEL_CHROMIUM", path)));
    playwright.arg("test").args(playwright_options).run()
}

fn clippy(scope: &[&str]) -> Result {
    command("cargo")
        .args(["clippy", "--locked"])
        .args(scope)
        .args(["--", "--deny", "warnings"])
        .run()
}
