//! Runs libFuzzer on each parser. What it learns and what it finds stay in `target/fuzz`.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::project::announce;
use crate::tools;

/// Without `only`, every target runs, one after the other.
pub fn run(sh: &Shell, seconds: u64, only: &[String]) -> Result<()> {
    tools::install_cargo_fuzz(sh)?;
    let all = cmd!(sh, "cargo fuzz list").read()?;
    for target in all
        .lines()
        .filter(|target| only.is_empty() || only.iter().any(|name| name == target))
    {
        announce(&format!("Fuzzing {target} for {seconds} s"));
        let corpus = format!("target/fuzz/{target}");
        let seeds = sh.read_file(format!("fuzz/seeds/{target}.txt"))?;
        for (index, seed) in seeds.trim_end().split("\n---\n").enumerate() {
            sh.write_file(format!("{corpus}/seed-{index}"), seed)?;
        }
        // Sanitizers need nightly Rust, and safe code has little use for them.
        cmd!(
            sh,
            "cargo fuzz run --sanitizer none --debug-assertions --features libfuzzer-sys"
        )
        .args([
            target,
            &corpus,
            "--",
            "-verbosity=0",
            "-print_funcs=0",
            "-print_final_stats=1",
            "-timeout=10",
        ])
        .args([
            format!("-max_total_time={seconds}"),
            format!("-artifact_prefix={corpus}-"),
        ])
        .run()?;
    }
    Ok(())
}
