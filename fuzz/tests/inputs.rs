//! Runs each check on its seeds, which it must accept, and on what the fuzzer has found.

use std::fs;
use std::path::Path;

type Check = fn(&str) -> bool;

const CHECKS: [(&str, Check); 7] = [
    ("links", knobel_fuzz::links),
    ("codes", knobel_fuzz::codes),
    ("records", knobel_fuzz::records),
    ("listings", knobel_fuzz::listings),
    ("templates", knobel_fuzz::templates),
    ("places", knobel_fuzz::places),
    ("numbers", knobel_fuzz::numbers),
];

#[test]
fn every_seed_is_accepted() {
    for (name, check) in CHECKS {
        let seeds = fs::read_to_string(format!("seeds/{name}.txt")).unwrap();
        for seed in seeds.trim_end().split("\n---\n") {
            assert!(check(seed), "{name}: {seed}");
        }
    }
}

/// A finding is named by its check, a dash, and what it showed.
#[test]
fn no_finding_comes_back() {
    for file in fs::read_dir("findings")
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
    {
        let (name, _) = file.to_str().unwrap().split_once('-').unwrap();
        let (_, check) = CHECKS.iter().find(|(known, _)| *known == name).unwrap();
        check(&fs::read_to_string(Path::new("findings").join(&file)).unwrap());
    }
}
