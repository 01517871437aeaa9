use serde_json::{Value, json};
use toolbooth_core::project::Project;
use toolbooth_core::tool::VariableIndex;
use toolbooth_core::voice::{Flag, VoiceChecker};

use crate::{act, answered, concluded, with_action};

fn flags(project: &Project, body: &Value) -> Vec<Flag> {
    VoiceChecker::of_call(
        &act(project),
        &concluded(project, &answered(200, &body.to_string())),
        &VariableIndex::new(project),
    )
}

#[test]
fn what_reads_badly_is_flagged_and_its_fix_cures_it() {
    let cases = [
        (json!("SAMSUNG ÉCO"), Some(("reads_capitals", true))),
        (json!(56000), Some(("reads_long_number", true))),
        (json!("0612345678"), Some(("reads_long_number", false))),
        (json!("see https://a.test/12345678"), Some(("reads_url", false))),
        (json!({ "a": "BIG" }), Some(("reads_json", false))),
        (json!("2030-01-31T09:30:00Z"), Some(("reads_iso_date", false))),
        (json!("un SMS à 56 000 ou 3,141592 en 2030"), None),
    ];
    for (value, expected) in cases {
        let mut project =
            with_action(&json!({ "mappings": [{ "path": "$.v", "variable": "v" }], "say": "Voici {{v}}." }));
        let body = json!({ "v": value });
        let found = flags(&project, &body);
        let advised = found.last().is_some_and(|flag| flag.message.code() == "give_it_a_reading");
        assert_eq!(advised, matches!(expected, Some(("reads_long_number" | "reads_iso_date", false))), "{value}");
        let summary: Vec<_> =
            found.iter().rev().skip(advised.into()).map(|flag| (flag.message.code(), flag.fix.is_some())).collect();
        assert_eq!(summary, Vec::from_iter(expected.map(|(code, fixable)| (code.to_owned(), fixable))), "{value}");
        for fix in found.iter().filter_map(|flag| flag.fix.as_ref()) {
            project.apply_fix(fix).unwrap();
            assert_eq!(flags(&project, &body), []);
        }
    }
}

#[test]
fn a_list_is_flagged_for_its_length_and_once_for_each_field() {
    let list = json!([{ "path": "$[*]", "variable": "r", "items": [{ "path": "id" }, { "path": "brand" }] }]);
    let project = with_action(&json!({ "mappings": list, "say": "{{r}} {{nobody}}" }));
    let found = flags(&project, &(0..6).map(|id| json!({ "id": id, "brand": format!("ACME {id}") })).collect());
    let summary: Vec<_> =
        found.iter().map(|flag| (flag.message.code(), flag.fix.as_ref().map(|fix| fix.item))).collect();
    assert_eq!(
        summary,
        [
            ("spoken_variable_unset".into(), None),
            ("list_too_long".into(), None),
            ("reads_capitals".into(), Some(Some(1)))
        ]
    );
}

#[test]
fn a_short_code_and_a_wrong_plural_are_flagged() {
    let rows = json!([{ "path": "$.code", "variable": "code" }, { "path": "$.n", "variable": "n" }]);
    let project = with_action(&json!({ "mappings": rows, "say": "Code {{code}}, pour {{n}} réparations." }));
    let codes: Vec<_> =
        flags(&project, &json!({ "code": "9035", "n": 1 })).iter().map(|it| it.message.code()).collect();
    assert_eq!(codes, ["reads_code_as_number", "give_it_a_reading", "reads_wrong_plural"]);
}
