//! What the compiler cannot ask of a new clean-up, auth type or target: its words, and its line in the manual.

use schemars::{JsonSchema, schema_for};
use serde_json::Value;
use toolbooth_convert::export::Target;
use toolbooth_core::json;
use toolbooth_core::project::{Auth, Cleanup};

/// As the project file spells them.
fn variants<T: JsonSchema>() -> Vec<String> {
    let schema = schema_for!(T).to_value();
    let groups = json::children(&schema["oneOf"]).chain([&schema]);
    let names = groups.flat_map(|group| {
        json::children(&group["enum"]).chain([&group["const"], &group["properties"]["type"]["const"]])
    });
    let names: Vec<_> = names.filter_map(Value::as_str).map(str::to_owned).collect();
    assert!(names.len() > 1, "{schema}");
    names
}

#[test]
fn the_entry_sheet_has_a_label_for_each_cleanup_and_auth_type() {
    let words: Value = json::parse(include_str!("../../src/export/dashboard/words.en.json")).unwrap();
    for name in [variants::<Cleanup>(), variants::<Auth>()].concat() {
        let key = format!("choice.{name}");
        assert!(words[&key].is_string(), "add {key} to src/export/dashboard/words.en.json and words.fr.json");
    }
}

#[test]
fn the_manual_has_each_cleanup_and_target() {
    let (rules, export) = (include_str!("../../../../docs/rules.md"), include_str!("../../../../docs/export.md"));
    for name in variants::<Cleanup>() {
        assert!(rules.contains(&format!("| `{name}` |")), "add {name} to docs/rules.md");
    }
    for name in Target::ALL.iter().map(|target| target.name()) {
        assert!(export.contains(&format!("`{name}`")), "add {name} to docs/export.md");
    }
}
