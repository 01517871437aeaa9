use serde_json::{Value, json};
use toolbooth_core::Message;
use toolbooth_core::call::{Answer, conclude};
use toolbooth_core::project::Outcome;
use toolbooth_core::state::CallState;
use toolbooth_core::variables::{self, Variable};

use crate::{act, answered, concluded, with_action};

/// Gives the model's view, the variables and the warnings' codes.
fn mapped(status: u16, body: &str, rows: &Value) -> (Value, Value, Vec<String>) {
    let project = with_action(&json!({ "mappings": rows, "keepFullResponse": false }));
    let exchange = answered(status, body);
    let trace = concluded(&project, &exchange);
    (
        trace.model.value().clone(),
        json!(variables::texts(&trace.variables)),
        trace.warnings.iter().map(Message::code).collect(),
    )
}

fn row(path: &str, variable: &str) -> Value {
    json!({ "path": path, "variable": variable })
}

fn hidden(path: &str, variable: &str) -> Value {
    json!({ "path": path, "variable": variable, "hideFromModel": true })
}

fn list(path: &str) -> Value {
    json!({ "path": path, "variable": "r", "items": [{ "path": "n" }, { "path": "$.pin", "label": "p" }] })
}

const ITEMS: &str = r#"{"d":[{"n":"a\nb","pin":"11"},{"pin":"22"}]}"#;

/// Each case is an answer and rows, then the model's view, the variables and the warnings.
fn check<const N: usize>(cases: [(&str, Value, Value, Value, Vec<&str>); N]) {
    for (body, rows, model, variables, warnings) in cases {
        let (seen, set, codes) = mapped(200, body, &rows);
        assert_eq!(
            (seen, set, codes.iter().map(String::as_str).collect()),
            (model, variables, warnings),
            "{body} {rows}"
        );
    }
}

#[test]
fn rows_give_the_model_its_view_and_set_variables() {
    check([
        (
            r#"{"a":null,"b":{"c":[1]}}"#,
            json!([row("$.a", "a"), row("$.b", "b")]),
            json!({ "a": null, "b": { "c": [1] } }),
            json!({ "a": "", "b": "{\"c\":[1]}" }),
            vec![],
        ),
        (
            r#"{"a":[1,2]}"#,
            json!([row("$.a[*]", "a"), row("$.z", "z")]),
            json!({ "a": 1 }),
            json!({ "a": "1" }),
            vec!["several_matches", "no_match"],
        ),
        (
            ITEMS,
            json!([list("$.d[?@.pin == '33']")]),
            json!({ "r": [], "r_count": 0 }),
            json!({ "r": "", "r_count": "0" }),
            vec![],
        ),
        (
            r#"{"d":["A","B"]}"#,
            json!([{ "path": "$.d", "variable": "r", "items": [], "cleanup": "lowercase" }]),
            json!({ "r": ["a", "b"], "r_count": 2 }),
            json!({ "r": "a\nb", "r_count": "2" }),
            vec![],
        ),
        (r#"{"a":"{{b}}"}"#, json!([row("$.a", "a")]), json!({ "a": "{{b}}" }), json!({ "a": "{{b}}" }), vec![]),
        ("<html>", json!([row("$.a", "a")]), json!("<html>"), json!({}), vec!["not_json", "no_match"]),
    ]);
}

#[test]
fn hidden_rows_set_variables_and_stay_out_of_the_view() {
    check([
        (
            r#"{"pin":"4417"}"#,
            json!([hidden("$.pin", "pin"), list("$.d")]),
            json!({ "status": "OK" }),
            json!({ "pin": "4417", "r": "", "r_count": "0" }),
            vec!["no_match"],
        ),
        (
            r#"{"a":["x","y"]}"#,
            json!([hidden("$.a[0]", "h"), row("$.a[1]", "v")]),
            json!({ "v": "y" }),
            json!({ "h": "x", "v": "y" }),
            vec![],
        ),
        (
            r#"{"pin":"4417","note":"use 4417"}"#,
            json!([hidden("$.pin", "pin"), row("$.note", "note")]),
            json!({ "note": "use 4417" }),
            json!({ "pin": "4417", "note": "use 4417" }),
            vec!["hidden_value_leaks"],
        ),
        (
            ITEMS,
            json!([list("$.d"), hidden("$.d[*].pin", "pin")]),
            json!({ "r": [{ "n": "a\nb" }, {}], "r_count": 2 }),
            json!({ "r": "n: a b, p: 11\np: 22", "r_count": "2", "pin": "11" }),
            vec![],
        ),
        (
            r#"{"d":[1],"ok":true}"#,
            json!([{ "path": "$.d[*]", "variable": "r", "items": [], "hideFromModel": true }, row("$.ok", "ok")]),
            json!({ "ok": true }),
            json!({ "r": "1", "r_count": "1", "ok": "true" }),
            vec![],
        ),
        (
            r#"{"pin":56000,"copy":56000}"#,
            json!([hidden("$.pin", "pin"), { "path": "$.copy", "variable": "c", "cleanup": "numberFr" }]),
            json!({ "c": "56 000" }),
            json!({ "pin": "56000", "c": "56 000" }),
            vec!["hidden_value_leaks"],
        ),
        (
            r#"{"pin":417,"m":"use 417."}"#,
            json!([hidden("$.pin", "pin"), row("$.m", "m")]),
            json!({ "m": "use 417." }),
            json!({ "pin": "417", "m": "use 417." }),
            vec!["hidden_text_elsewhere"],
        ),
        (
            r#"{"d":[{"n":1},{"n":2}]}"#,
            json!([list("$.d"), hidden("$.d[0]", "h")]),
            json!({ "r": [{ "n": 2 }], "r_count": 1 }),
            json!({ "r": "n: 1\nn: 2", "r_count": "2", "h": "{\"n\":1}" }),
            vec![],
        ),
    ]);
}

#[test]
fn a_hidden_field_leaves_an_error_body_with_a_warning() {
    let (model, variables, warnings) = mapped(403, r#"{"pin":"4417","why":"no"}"#, &json!([hidden("$.pin", "pin")]));
    assert!(model["error"].as_str().unwrap().ends_with(r#"response_body: {"why":"no"}"#));
    assert_eq!((variables, warnings), (json!({}), vec!["not_about_arguments".into(), "hidden_in_error_body".into()]));
}

#[test]
fn broken_json_is_withheld_when_something_is_hidden() {
    for (status, kind) in [(200, "unusable_response"), (400, "rejected_arguments")] {
        let (model, ..) = mapped(status, r#"{"pin":"4417","#, &json!([hidden("$.pin", "pin")]));
        assert_eq!(model["error_type"], kind);
        assert!(!model.to_string().contains("4417"));
    }
}

#[test]
fn json_past_the_depth_limit_is_refused_by_name() {
    let (model, ..) = mapped(200, &"[".repeat(100_000), &json!([]));
    assert_eq!(model["error_type"], "unusable_response");
    assert!(model["error"].as_str().unwrap().contains("128"));
}

#[test]
fn no_match_unsets_a_variable_and_a_failure_leaves_it() {
    let project =
        with_action(&json!({ "mappings": [row("$.a", "a")], "say": "[{{a}}]", "sayOnFailure": "Sorry, {{a}}." }));
    for (status, outcome, spoken) in [(200, Outcome::Ok, "[]"), (500, Outcome::Failed, "Sorry, Ann.")] {
        let (exchange, mut state) = (answered(status, "{}"), CallState::default());
        state.variables.insert("a".into(), Variable::visible("Ann"));
        let trace = conclude(&act(&project), &state, &exchange);
        assert_eq!((trace.outcome, trace.spoken.unwrap().to_string().as_str()), (outcome, spoken));
    }
}

#[test]
fn a_saved_response_pasted_with_a_byte_order_mark_is_json() {
    let saved = serde_json::from_value(json!({ "name": "r", "status": 200, "body": "\u{feff}[1]" })).unwrap();
    assert_eq!(Answer::saved(&saved).json(), Some(&json!([1])));
}
