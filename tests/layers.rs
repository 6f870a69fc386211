//! Keeps the modules in the order that `docs/architecture.md` draws, so that no circle can form.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// Each module may use only those after it.
const APP: &[&str] = &[
    "main",
    "app",
    "screens",
    "frame",
    "components",
    "hooks",
    "i18n",
    "browser",
];
const SCREENS: &[&str] = &[
    "mod", "home", "notice", "teach", "juniper", "hanoi", "poison",
];
const GAMES: &[&str] = &[
    "lib",
    "home",
    "teach",
    "juniper",
    "hanoi",
    "poison",
    "notice",
    "share",
    "kept",
    "preferences",
    "records",
    "session",
    "testing",
    "model",
    "work",
    "notes",
    "looks",
    "link",
    "device",
    "typed_number",
    "language",
    "named",
];

/// Every Rust file under the folder, by its path from there, without its tests.
fn sources(folder: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    WalkDir::new(&folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .filter(|path| !path.ends_with("tests.rs"))
        .map(|path| {
            let source = fs::read_to_string(&path).unwrap();
            let shipped = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let name = path.strip_prefix(&folder).unwrap().display().to_string();
            (name, shipped.to_owned())
        })
        .collect()
}

fn first_word(text: &str) -> &str {
    text.split(|sign: char| !sign.is_alphanumeric() && sign != '_')
        .next()
        .unwrap()
}

/// The word after each `prefix`. A group in braces gives an empty one, which no list has.
fn words_after<'a>(source: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    source.split(prefix).skip(1).map(first_word)
}

fn assert_layers(folder: &str, prefix: &str, order: &[&str]) {
    let place = |module: &str, file: &str| {
        let place = order.iter().position(|&known| known == module);
        place.unwrap_or_else(|| panic!("{folder}/{file}: `{module}` has no place in the order"))
    };
    for (file, source) in sources(folder) {
        let own = place(first_word(&file), &file);
        for used in words_after(&source, prefix) {
            assert!(
                place(used, &file) >= own,
                "{folder}/{file} uses `{used}`, which is above it"
            );
        }
    }
}

#[test]
fn each_module_uses_only_those_below_it() {
    assert_layers("src", "crate::", APP);
    assert_layers("src/screens", "crate::screens::", SCREENS);
    assert_layers("crates/games/src", "crate::", GAMES);
}

#[test]
fn components_know_no_rules_storage_or_routes() {
    for (file, source) in sources("src/components") {
        for used in words_after(&source, "knobel_games::") {
            assert!(
                ["looks", "named", "typed_number"].contains(&used),
                "{file} uses `{used}`"
            );
        }
        // Every rule is reached through the trait `Puzzle`.
        for word in [
            "Puzzle",
            "use_kept",
            "use_link",
            "use_preferences",
            "storage::",
            "address::",
        ] {
            assert!(!source.contains(word), "{file} uses `{word}`");
        }
    }
}
