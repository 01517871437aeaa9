//! The order of the modules that `lib.rs` states.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex::Regex;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

fn code_in(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code_in(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap_or_default(),
    }
}

/// Each module's floor, and the modules that it uses.
fn modules() -> BTreeMap<String, (usize, BTreeSet<String>)> {
    let root = code_in(&Path::new(SOURCES).join("lib.rs"));
    let (declared, mentioned) = (Regex::new(r"mod (\w+);").unwrap(), Regex::new(r"crate::(\{[^;]*\}|\w+)").unwrap());
    let mut owners = BTreeMap::new();
    for export in Regex::new(r"pub use (\w+)::(.*);").unwrap().captures_iter(&root) {
        owners.extend(words(&export[2]).map(|name| (name, export[1].to_owned())));
    }
    let floors = root.split("\n// ").enumerate();
    let names =
        floors.flat_map(|(floor, text)| declared.captures_iter(text).map(move |found| (found[1].to_owned(), floor)));
    let names: BTreeMap<_, _> = names.collect();
    let uses = |name: &String| {
        let code = [name.clone(), format!("{name}.rs")].map(|path| code_in(&Path::new(SOURCES).join(path))).concat();
        let used = mentioned.captures_iter(&code).flat_map(|found| words(&found[1]).collect::<Vec<_>>());
        let modules = used.map(|word| owners.get(&word).cloned().unwrap_or(word));
        modules.filter(|other| other != name && names.contains_key(other)).collect()
    };
    names.iter().map(|(name, floor)| (name.clone(), (*floor, uses(name)))).collect()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).map(str::to_owned)
}

#[test]
fn no_module_uses_a_later_floor() {
    let modules = modules();
    assert!(modules["call"].1.contains("tool") && modules["call"].1.contains("message"));
    for (name, (floor, uses)) in &modules {
        for used in uses {
            assert!(modules[used].0 <= *floor, "{name} uses {used}, of a later floor");
        }
    }
}

#[test]
fn no_modules_form_a_cycle() {
    let mut left = modules();
    while let Some(leaf) = left.iter().find(|(_, (_, uses))| uses.iter().all(|used| !left.contains_key(used))) {
        left.remove(&leaf.0.clone());
    }
    assert!(left.is_empty(), "there is a cycle among {:?}", left.keys());
}
