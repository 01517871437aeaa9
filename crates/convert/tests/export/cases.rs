//! One tool on one target, for each case of `cases.json`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use toolbooth_convert::export::{Options, Target};
use toolbooth_core::catalogue::code;

use crate::{export, file, project};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    /// What differs from a plain Function tool, when the case is about one.
    function: Option<Map<String, Value>>,
    #[serde(default)]
    service: Map<String, Value>,
    #[serde(default)]
    action: Map<String, Value>,
    expect: BTreeMap<String, Expected>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Expected {
    /// The codes of the reasons.
    LeftOut(String),
    /// Values of the entry by JSON pointer, with `null` for none; `notes` for codes that must be among the tool's;
    /// and `consent` when that is needed.
    Entry(Map<String, Value>),
}

fn with(mut plain: Value, differences: &Map<String, Value>) -> Value {
    plain.as_object_mut().unwrap().extend(differences.clone());
    plain
}

fn check(title: &str, case: &Case, target: Target, expected: &Expected) {
    let tools = if let Some(function) = &case.function {
        json!({ "functions": [with(json!({ "name": "f", "endpointUrl": "https://x.test/f" }), function)] })
    } else {
        let action = with(json!({ "id": "a", "method": "POST", "path": "/a" }), &case.action);
        json!({ "webServices": [with(json!({ "id": "s", "baseUrl": "https://x.test", "actions": [action] }), &case.service)] })
    };
    let project = project(with(json!({ "credentials": [{ "id": "key" }] }), tools.as_object().unwrap()));
    let export = export(target, &project, Options::default());
    let entries: Value = serde_json::from_str(file(&export, "tools.json")).unwrap();
    let codes: Vec<_> = export.tools[0].notes.iter().map(|row| json!(code(&row.note))).collect();
    let context = format!("{title}, on {target:?}: {entries} {codes:?}");
    match expected {
        Expected::LeftOut(reasons) => {
            assert!(
                entries == json!([]) && codes == reasons.split(' ').collect::<Vec<_>>() && export.needs_consent(),
                "{context}"
            );
        }
        Expected::Entry(values) => {
            assert_eq!(export.needs_consent(), values.contains_key("consent"), "{context}");
            for (key, value) in values.iter().filter(|(key, _)| *key != "consent") {
                match value.as_array().filter(|_| key == "notes") {
                    Some(notes) => assert!(notes.iter().all(|note| codes.contains(note)), "{context}"),
                    None => assert_eq!(entries[0].pointer(key).unwrap_or(&Value::Null), value, "{key} in {context}"),
                }
            }
        }
    }
}

#[test]
fn every_case() {
    let cases: BTreeMap<String, Case> = serde_json::from_str(include_str!("cases.json")).unwrap();
    for (title, case) in &cases {
        for (targets, expected) in &case.expect {
            for target in targets.split(' ') {
                check(title, case, serde_json::from_value(json!(target)).unwrap(), expected);
            }
        }
    }
}
