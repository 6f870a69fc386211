//! Running programs from the project's root, with the tool cache on their `PATH`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask lies inside the workspace")
}

/// Where installed tools go: `KNOBEL_TOOLS`, else the user's cache.
pub fn tool_cache() -> PathBuf {
    let from = |variable| {
        env::var_os(variable)
            .filter(|value| !value.is_empty())
            .map(PathBuf::from)
    };
    let user_cache = from("XDG_CACHE_HOME")
        .or(from("LOCALAPPDATA"))
        .or(from("HOME").map(|home| home.join(".cache")));
    from("KNOBEL_TOOLS")
        .or(user_cache.map(|cache| cache.join("knobel")))
        .unwrap_or(root().join("target/tools"))
}

/// The cache comes first: a tool is only there because the one on the `PATH` would not do.
fn search_path() -> Vec<PathBuf> {
    let cached = ["bin", "trunk/bin", "binaryen/bin", "node_modules/.bin"]
        .map(|folder| tool_cache().join(folder));
    cached
        .into_iter()
        .chain(env::split_paths(&env::var_os("PATH").unwrap_or_default()))
        .collect()
}

pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) {
        &[".exe", ".cmd"]
    } else {
        &[""]
    };
    let candidates = |folder: PathBuf| {
        endings
            .iter()
            .map(move |ending| folder.join(format!("{program}{ending}")))
    };
    search_path()
        .into_iter()
        .flat_map(candidates)
        .find(|path| path.is_file())
}

pub fn command(program: &str) -> Command {
    let mut command = Command::new(find(program).unwrap_or(program.into()));
    command.current_dir(root());
    if let Ok(path) = env::join_paths(search_path()) {
        command.env("PATH", path);
    }
    // Trunk reads NO_COLOR as a boolean and stops at the customary "1".
    if env::var_os("NO_COLOR").is_some() {
        command.env("NO_COLOR", "true");
    }
    command
}

pub fn announce(step: &str) {
    println!("==> {step}");
}

pub trait Run {
    /// Runs to the end with the output shown.
    fn run(&mut self) -> Result;
    /// The standard output, if the program exists and succeeds.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result {
        let program = Path::new(self.get_program())
            .file_name()
            .unwrap_or_default();
        let words: Vec<_> = [program]
            .into_iter()
            .chain(self.get_args())
            .map(|word| word.to_string_lossy())
            .collect();
        let line = words.join(" ");
        match self.status() {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(format!("`{line}` failed ({status})").into()),
            Err(error) => Err(format!("`{line}` could not start: {error}").into()),
        }
    }

    fn read(&mut self) -> Option<String> {
        let output = self
            .output()
            .ok()
            .filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}
