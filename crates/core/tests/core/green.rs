//! A step only passes when something true was checked.

use serde_json::{Value, json};
use toolbooth_core::call::{Exchange, Input, answer_from_saved};
use toolbooth_core::project::{Outcome, Project};
use toolbooth_core::state::{CallState, Role, Turn};

use crate::{act, answered, concluded, merged, played, problems, project, service, with_action};

fn hiding(path: &str) -> Value {
    json!({ "mappings": [{ "path": path, "variable": "code", "hideFromModel": true }] })
}

fn with_step(place: &Value, action: &Value, body: &Value, expect: &Value) -> Project {
    let action = merged(json!({ "savedResponses": [{ "name": "r", "body": body.to_string() }] }), action);
    let scenario = json!({ "name": "s", "steps": [{ "call": "crm.act", "response": "r", "expect": expect }] });
    project(&merged(json!({ "webServices": [service(&json!({}), &action)], "scenarios": [scenario] }), place))
}

fn failures(project: &Project) -> Vec<String> {
    let checks = played(project).checks.into_iter().filter(|check| !check.passed);
    checks.map(|check| check.cause.map_or_else(|| format!("{:?}", check.id.kind), |cause| cause.code())).collect()
}

fn live(project: &Project, body: &Value) -> Exchange {
    let plan = toolbooth_core::call::prepare(&act(project), &CallState::default(), &Input::new(json!({})));
    answered(200, &body.to_string())
        .sent_as(&plan.unwrap().request.unwrap(), toolbooth_core::secret::Redactor::default())
}

#[test]
fn a_hidden_field_that_was_renamed_or_moved_leaks() {
    let cases = [
        ("$.pickup_code", json!({ "pickupCode": "7741" }), true),
        ("$.pickup_code", json!({ "data": { "PickUpCode": 7741 } }), true),
        ("$.pin", json!({ "pin_number": "7741" }), true),
        ("$.birthdate", json!({ "birth_dates": ["7741"] }), true),
        ("$.patient.id", json!({ "patient_id": "7741" }), true),
        ("$.patient.id", json!({ "patients": [{ "id": "7741" }] }), true),
        ("$.patient.id", json!({ "clinic": { "id": "7741" } }), false),
        ("$.code", json!({ "status_code": 7741 }), false),
        ("$.doors[?@.kind == 'safe'].pin", json!({ "doors": [{ "kind": "gate", "pin": "7741" }] }), false),
    ];
    for (path, body, leaks) in cases {
        let project = with_step(&json!({}), &hiding(path), &body, &json!({}));
        let expected = Vec::from_iter(leaks.then_some("hidden_value_leaks"));
        assert_eq!(failures(&project), expected, "{path} {body}");
        assert_eq!(problems(&project).contains(&"Warning hidden_value_leaks mappings".into()), leaks);

        let gateway = with_step(&json!({ "runsOn": "gateway" }), &hiding(path), &body, &json!({}));
        let exchange = answered(200, &body.to_string());
        assert_eq!(concluded(&gateway, &exchange).model.text().contains("7741"), !leaks, "{path} {body}");
    }
}

#[test]
fn a_hidden_row_that_misses_a_live_answer_is_told_unless_there_is_nothing_to_hide() {
    let cases = [
        ("$.pin", json!({ "secret_number": "7741" }), true),
        ("$.items[*].pin", json!({ "items": [{ "code": "7741" }] }), true),
        ("$.items[*].pin", json!({ "items": [], "total": 0 }), false),
        ("$.patient.pin", json!({ "patient": null }), false),
        ("$.error.patient", json!({ "name": "Ada" }), false),
    ];
    for (path, body, is_told) in cases {
        let project = with_action(&hiding(path));
        let warnings = concluded(&project, &live(&project, &body)).warnings;
        assert_eq!(warnings.iter().any(|warning| warning.code() == "hidden_row_missed"), is_told, "{path} {body}");
    }
}

#[test]
fn the_gateway_speaks_no_hole_and_falls_back_on_nothing_that_it_should_hide() {
    let action = merged(hiding("$.pin"), &json!({ "keepFullResponse": false, "say": "Your code is {{code}}." }));
    let project = with_step(&json!({ "runsOn": "gateway" }), &action, &json!({ "digits": "7741" }), &json!({}));
    let exchange = answered(200, r#"{"digits":"7741"}"#);
    let trace = concluded(&project, &exchange);
    assert_eq!((trace.model.text(), &trace.spoken), (r#"{"status":"OK"}"#, &None));
    assert_eq!(failures(&project), ["spoken_variable_unset"]);
}

#[test]
fn check_tries_rows_and_sentences_on_saved_responses() {
    let action = json!({ "mappings": [{ "path": "$.first_name", "variable": "name" }], "say": "Hello {{name}}." });
    let project = with_step(&json!({}), &action, &json!({ "firstName": "Ada" }), &json!({}));
    assert_eq!(problems(&project), ["Warning in_response say", "Warning row_finds_nothing mappings.0.path"]);
}

#[test]
fn a_step_that_could_not_run_fails_whatever_it_expects() {
    let unset = with_step(&json!({}), &json!({ "path": "/{{env.u}}" }), &json!({}), &json!({ "outcome": "invalid" }));
    assert_eq!(failures(&unset), ["unset_env_value"]);

    let deep = (0..100).fold(json!(vec![1; 100]), |inner, _| json!({ "a": inner }));
    let costly = json!({ "mappings": [{ "path": "$..*..*..*..*..z", "variable": "z" }] });
    assert_eq!(failures(&with_step(&json!({}), &costly, &deep, &json!({}))), ["path_too_costly"]);

    let misspelt = json!({ "mappings": [{ "path": "$.pin", "variable": "pin", "hidefromModel": true }] });
    assert_eq!(failures(&with_step(&json!({}), &misspelt, &json!({ "pin": 1 }), &json!({}))), ["misspelt_safeguard"]);
}

#[test]
fn what_the_model_must_lack_can_be_named_by_its_variable() {
    let action = json!({ "mappings": [{ "path": "$.pin", "variable": "pin" }] });
    for (name, failure) in [("{{pin}}", "ModelLacks"), ("{{unset}}", "variable_not_set")] {
        let project = with_step(&json!({}), &action, &json!({ "pin": "7741" }), &json!({ "modelLacks": [name] }));
        assert_eq!(failures(&project), [failure]);
    }
}

#[test]
fn a_confirmation_only_takes_true() {
    let outcome = |method: &str, name: &str, said: &str, value: bool| {
        let param = json!({ "name": name, "type": "boolean", "required": true, "mustComeFromCaller": true });
        let project =
            with_action(&json!({ "method": method, "dynamicParams": [param], "savedResponses": [{ "name": "r" }] }));
        let mut state = CallState::default();
        state.hear(Turn { role: Role::Agent, text: "Shall I do that?".into() });
        state.hear(Turn { role: Role::Caller, text: said.into() });
        let exchange = answer_from_saved(&act(&project), &state, Input::new(json!({ name: value })), None).unwrap();
        let trace = concluded(&project, &exchange);
        (trace.outcome, trace.warnings.iter().map(toolbooth_core::Message::code).collect::<Vec<_>>().concat())
    };
    let held_back = (Outcome::Blocked, "platform_sends_refusal".to_owned());
    assert_eq!(outcome("DELETE", "go_ahead", "No.", false), held_back);
    assert_eq!(outcome("POST", "caller_confirmed", "No.", false), held_back);
    assert_eq!(outcome("POST", "confirmed", "Yes.", true), (Outcome::Ok, String::new()));
    assert_eq!(outcome("POST", "wants_receipt", "No.", false), (Outcome::Ok, String::new()));
}

#[test]
fn check_finds_what_only_another_environment_or_a_voice_would() {
    let environments =
        json!([{ "name": "a", "values": { "u": "https://a.test" } }, { "name": "b", "values": { "u": "b test" } }]);
    let action = json!({ "say": "word ".repeat(1001), "dynamicParams": [{ "name": "id", "in": "path" }] });
    let project = project(
        &json!({ "environments": environments, "webServices": [service(&json!({ "baseUrl": "{{env.u}}" }), &action)] }),
    );
    let expected = [
        "Error param_not_in_path dynamicParams.0.in",
        "Warning too_long_to_speak say",
        "Warning in_environment baseUrl",
    ];
    assert_eq!(problems(&project), expected);
}

#[test]
fn a_matcher_that_could_never_fail_is_refused() {
    for matcher in ["$contains", "$matches"] {
        let expect = json!({ "model": { matcher: "" } });
        let project = with_step(&json!({ "formatVersion": 2 }), &json!({}), &json!({ "n": 1 }), &expect);
        assert_eq!(failures(&project), ["invalid_matcher"]);
    }
}
