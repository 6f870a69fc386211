//! The long runs that are no part of the tests: benchmarks and fuzzing.

use std::fs;
use std::path::PathBuf;

use crate::command::{Result, Run, announce, command, root, tool_cache};
use crate::{dist, node};

/// `part` may be `solver` or `page`.
pub fn bench(part: &[String]) -> Result {
    node::install_packages()?;
    let chromium = node::install_chromium()?;
    dist::build()?;
    let (knobel, lemon, lighthouse) = (build_solver()?, build_lemon()?, install_lighthouse()?);
    announce("Measuring. This takes some minutes, and wants the machine to itself.");
    let mut node = command("node");
    node.envs(chromium.map(|path| ("KNOBEL_CHROMIUM", path)));
    node.arg("bench/run.js")
        .args([knobel, lemon, lighthouse])
        .args(part)
        .run()
}

/// The parsers run side by side, each for `seconds`.
pub fn fuzz(seconds: &str) -> Result {
    let mut cargo = command("cargo");
    cargo
        .env("KNOBEL_FUZZ_SECONDS", seconds)
        .args(["--config", "profile.dev.package.knobel.opt-level=2"]);
    cargo
        .args([
            "test",
            "--package",
            "knobel",
            "fuzz::",
            "--",
            "--nocapture",
            "--test-threads=16",
        ])
        .run()
}

fn build_solver() -> Result<PathBuf> {
    announce("Building the solver's benchmark");
    let arguments = [
        "build",
        "--release",
        "--package",
        "knobel-puzzles",
        "--bench",
        "solver",
        "--message-format=json",
    ];
    let messages = command("cargo")
        .args(arguments)
        .read()
        .ok_or("the benchmark does not build")?;
    let path = messages
        .rsplit("\"executable\":\"")
        .next()
        .and_then(|rest| rest.split('"').next());
    Ok(path.ok_or("cargo named no benchmark")?.into())
}

fn build_lemon() -> Result<PathBuf> {
    let program = root().join("target/lemon");
    let compile = || {
        command("c++")
            .args([
                "-O3",
                "-std=c++17",
                "-w",
                "bench/lemon.cpp",
                "-llemon",
                "-o",
            ])
            .arg(&program)
            .run()
    };
    if compile().is_err() {
        node::install_from_debian("liblemon-dev")?;
        compile()
            .map_err(|_| "the peer needs a C++ compiler and LEMON 1.3.1 (Debian: liblemon-dev)")?;
    }
    Ok(program)
}

fn install_lighthouse() -> Result<PathBuf> {
    let folder = tool_cache().join("lighthouse");
    let program = folder.join("node_modules/.bin/lighthouse");
    if !program.exists() {
        announce("Installing Lighthouse");
        fs::create_dir_all(&folder)?;
        command("npm")
            .args(["install", "--no-save", "lighthouse@12.2", "--prefix"])
            .arg(folder)
            .run()?;
    }
    Ok(program)
}
