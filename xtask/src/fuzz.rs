//! Gives the fuzzer minutes in place of the moment that it gets among the tests.

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(sh: &Shell, seconds: u64) -> Result<()> {
    // The test profile keeps its overflow checks when optimised.
    // With a thread for each parser, all of them share the same seconds.
    cmd!(sh, "cargo test --package knobel-games --test fuzz")
        .args(["--", "--nocapture", "--test-threads=16"])
        .env("CARGO_PROFILE_TEST_OPT_LEVEL", "2")
        .env("KNOBEL_FUZZ_SECONDS", seconds.to_string())
        .run()?;
    Ok(())
}
