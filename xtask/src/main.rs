//! `cargo xtask`: every command sets up what it needs, so that Rust is all a newcomer installs.

mod check;
mod command;
mod dist;
mod floor;
mod measure;
mod node;
mod serve;
mod site;
mod squeeze;
mod tools;

use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo xtask <command>

  serve [--port N]            build the release and serve it on this machine
  watch [trunk options]       serve the bare app, and rebuild it on every change
  test  [playwright options]  run the format check, lints, type check, Rust tests and browser tests
  dist                        write the release to dist/
  bench [solver | page]       run the benchmarks and print their tables
  fuzz  [seconds]             fuzz every parser, for ten minutes unless told";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments
        .split_first()
        .map(|(name, options)| (name.as_str(), options))
    {
        Some(("serve", options)) => serve::release(options),
        Some(("watch", options)) => serve::watch(options),
        Some(("test", options)) => check::everything(options),
        Some(("bench", part)) => measure::bench(part),
        Some(("fuzz", options)) => measure::fuzz(options.first().map_or("600", String::as_str)),
        Some(("dist", [])) => dist::build(),
        Some(("help" | "--help" | "-h", _)) => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(format!("that is not a command.\n\n{USAGE}").into()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error}");
            ExitCode::FAILURE
        }
    }
}
