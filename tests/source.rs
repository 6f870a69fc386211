//! Keeps the source to the rules in `docs/architecture.md`: the order of the modules, and what a
//! component may use and draw.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use itertools::Itertools;
use knobel_games::engine::link::PuzzleId;
use knobel_games::engine::named::Named;
use walkdir::WalkDir;

/// Each may use only those after it.
const LAYERS: [&str; 7] = [
    "app",
    "screens",
    "frame",
    "components",
    "hooks",
    "i18n",
    "browser",
];

struct Module {
    path: Vec<String>,
    /// Without its tests.
    source: String,
}

impl Module {
    /// Every path in the source that starts with `prefix`, without that.
    fn paths_after(&self, prefix: &str) -> Vec<Vec<String>> {
        let is_in_path = |sign: char| sign.is_alphanumeric() || "_:".contains(sign);
        let source = without_braces(&self.source);
        let paths = source.split(|sign| !is_in_path(sign));
        let segments = |path: &str| path.split("::").map(String::from).collect();
        paths
            .filter_map(|path| path.strip_prefix(prefix))
            .map(segments)
            .collect()
    }

    /// For each use of another module: the two siblings at which their paths part.
    fn uses(&self) -> impl Iterator<Item = (String, String)> {
        let parent = &self.path[..self.path.len().saturating_sub(1)];
        let relative = self
            .paths_after("super::")
            .into_iter()
            .map(move |path| [parent, &path].concat());
        relative
            .chain(self.paths_after("crate::"))
            .filter_map(|used| {
                let parting = self
                    .path
                    .iter()
                    .zip(&used)
                    .position(|(own, other)| own != other)?;
                Some((
                    self.path[..=parting].join("::"),
                    used[..=parting].join("::"),
                ))
            })
    }
}

/// Writes each `a::{b, c}` out as `a::b a::c`.
fn without_braces(source: &str) -> String {
    let mut source = source.to_owned();
    while let Some(open) = source.rfind("::{") {
        let is_outside = |sign: char| !sign.is_alphanumeric() && !"_:".contains(sign);
        let start = source[..open]
            .rfind(is_outside)
            .map_or(0, |place| place + 1);
        let close = open + source[open..].find('}').unwrap();
        let items = source[open + 3..close].split([',', ' ', '\n']);
        let paths = items
            .filter(|item| !item.is_empty())
            .map(|item| format!("{}::{item}", &source[start..open]))
            .join(" ");
        source.replace_range(start..=close, &paths);
    }
    source
}

#[test]
fn braced_imports_are_seen() {
    assert_eq!(
        without_braces("use crate::{a, b::{c, d}};"),
        "use crate::a crate::b::c crate::b::d;"
    );
}

fn modules(folder: &str) -> Vec<Module> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let module = |file: &Path| {
        let path = file.strip_prefix(&folder).unwrap().with_extension("");
        let segments = path
            .iter()
            .map(|segment| segment.to_str().unwrap().to_owned());
        let source = fs::read_to_string(file).unwrap();
        Module {
            path: segments.filter(|segment| segment != "mod").collect(),
            source: source.split("mod tests {").next().unwrap().to_owned(),
        }
    };
    WalkDir::new(&folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|file| file.extension() == Some("rs".as_ref()) && !file.ends_with("tests.rs"))
        .map(|file| module(&file))
        .collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let place = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    for module in modules("src") {
        for used in module.paths_after("crate::") {
            let is_below = place(&used[0]) >= place(&module.path[0]);
            assert!(is_below, "{:?} uses {used:?}", module.path);
        }
    }
}

#[test]
fn no_modules_depend_on_each_other_in_a_circle() {
    for folder in [
        "src",
        "crates/games/src",
        "crates/geocache/src",
        "xtask/src",
    ] {
        let mut uses: BTreeSet<_> = modules(folder).iter().flat_map(Module::uses).collect();
        // A module that uses no other is in no circle, and neither is a use of it.
        while !uses.is_empty() {
            let users = uses.iter().map(|(user, _)| user.clone()).collect_vec();
            uses.retain(|(_, used)| users.contains(used));
            assert!(uses.len() < users.len(), "a circle in {folder}: {uses:#?}");
        }
    }
}

#[test]
fn the_shared_features_know_the_puzzles_only_through_the_catalogue() {
    let is_puzzle = |name: &String| PuzzleId::from_name(name).is_some();
    for module in ["crates/games/src", "src/screens"]
        .into_iter()
        .flat_map(modules)
    {
        if module
            .path
            .first()
            .is_none_or(|top| is_puzzle(top) || top == "catalogue")
        {
            continue;
        }
        for used in ["crate::", "super::", "knobel_games::"]
            .map(|start| module.paths_after(start))
            .concat()
        {
            assert!(
                !used.iter().any(is_puzzle),
                "{:?} uses {used:?}",
                module.path
            );
        }
    }
}

#[test]
fn components_know_no_rules_storage_or_routes() {
    for module in modules("src")
        .iter()
        .filter(|module| module.path[0] == "components")
    {
        for used in module.paths_after("knobel_games::") {
            let is_plain =
                used[0] == "engine" && ["view_data", "named"].contains(&used[1].as_str());
            assert!(is_plain, "{:?} uses {used:?}", module.path);
        }
        // A move is played through the trait `Puzzle`.
        for word in [
            "Puzzle",
            "use_model",
            "use_link",
            "use_preferences",
            "storage::",
            "address::",
        ] {
            assert!(
                !module.source.contains(word),
                "{:?} uses {word}",
                module.path
            );
        }
    }
}

#[test]
fn a_component_with_nothing_to_show_draws_a_blank() {
    for Module { path, source } in modules("src") {
        for nothing in ["return html! {}", "=> html! {}", "Html::default()"] {
            assert!(!source.contains(nothing), "{path:?} has `{nothing}`");
        }
        for component in source.split("#[component]").skip(1) {
            let (body, _) = component.split_once("\n}\n").unwrap();
            let is_conditional = body.contains("\n    html! {\n        if ");
            assert!(
                !is_conditional || body.contains("\n        } else {"),
                "{path:?} draws an `if` with no `else`: {body}"
            );
        }
    }
}
