//! `cargo xtask`: every command sets up what it needs, so that Rust is all a newcomer installs.

mod baseline;
mod bench;
mod check;
mod debian;
mod dist;
mod floor;
mod fuzz;
mod hosts;
mod node;
mod package;
mod project;
mod release;
mod serve;
mod tools;
mod trunk;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

/// Builds, serves, tests and measures Knobel.
#[derive(Debug, PartialEq, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the release and serve it on this machine
    Serve {
        /// The port to listen on [default: the first free one from 8080]
        #[arg(short, long)]
        port: Option<u16>,
    },
    /// Serve the bare app, and rebuild it on every change
    #[command(disable_help_flag = true)]
    Watch {
        /// Passed on to `trunk serve`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        trunk_options: Vec<String>,
    },
    /// Run the format check, lints, type check, Rust tests and browser tests
    Test {
        /// Passed on to `playwright test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        playwright_options: Vec<String>,
    },
    /// Write the release to dist/
    Dist,
    /// Write the site as a zip, an npm package and a WordPress plugin to target/package/
    Package,
    /// Publish figures with real Hugo, WordPress and npm, and play them in a browser
    Hosts {
        /// Passed on to `playwright test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        playwright_options: Vec<String>,
    },
    /// Run the benchmarks of the solver, the page and its taps, or the one named, and print their tables
    Bench {
        #[command(subcommand)]
        only: Option<bench::Benchmark>,
    },
    /// Fuzz every parser
    Fuzz {
        /// How long each parser runs
        #[arg(default_value_t = 600)]
        seconds: u64,
        /// The targets to run [default: all]
        targets: Vec<String>,
    },
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let sh = project::shell()?;
    match task {
        Task::Serve { port } => serve::release(&sh, port),
        Task::Watch { trunk_options } => trunk::watch(&sh, &trunk_options),
        Task::Test { playwright_options } => check::everything(&sh, &playwright_options),
        Task::Dist => dist::build(&sh),
        Task::Package => package::build(&sh),
        Task::Hosts { playwright_options } => hosts::test(&sh, &playwright_options),
        Task::Bench { only } => bench::run(&sh, only),
        Task::Fuzz { seconds, targets } => fuzz::run(&sh, seconds, &targets),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Task {
        Task::try_parse_from(line.split(' ')).unwrap()
    }

    #[test]
    fn options_for_playwright_and_trunk_pass_through() {
        assert_eq!(
            parse("xtask test --grep drag hanoi"),
            Task::Test {
                playwright_options: ["--grep", "drag", "hanoi"].map(String::from).into()
            }
        );
        assert_eq!(
            parse("xtask watch --port 9000"),
            Task::Watch {
                trunk_options: ["--port", "9000"].map(String::from).into()
            }
        );
    }
}
