//! Nested bodies, failures inside a 200, XML, and arguments as models and callers really give them.

use serde_json::{Value, json};
use toolbooth_core::Message;
use toolbooth_core::call::{self, Input, Trace, conclude};
use toolbooth_core::project::{Outcome, Project, SavedResponse};
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Tool;

use crate::{act, answered, concluded, merged, played, problems, project, service, with_action};

fn on(runs_on: &str, action: &Value) -> Project {
    project(&json!({ "runsOn": runs_on, "webServices": [service(&json!({}), action)] }))
}

fn warnings(trace: &Trace<'_>) -> Vec<String> {
    trace.warnings.iter().map(Message::code).collect()
}

fn body_of(tool: &Tool, state: &CallState, arguments: Value) -> Value {
    let exchange = call::preview(tool, state, &Input::new(arguments), &SavedResponse::default());
    exchange.request.unwrap().parsed_body().unwrap()
}

#[test]
fn a_body_template_keeps_types_drops_absent_keys_and_never_reads_a_value_as_a_template() {
    let project = with_action(&json!({
        "method": "POST",
        "dynamicParams": [{ "name": "seats", "type": "integer" }, { "name": "note" }, { "name": "unnamed" }],
        "mappings": [{ "path": "$.id", "variable": "id" }],
        "body": { "who": { "id": "{{id}}" }, "seats": ["{{args.seats}}"], "note": "{{args.note}}", "line": "No. {{id}}" },
    }));
    let (tool, found) = (act(&project), answered(200, r#"{"id":7}"#));
    let state = concluded(&project, &found).state;
    let expected = json!({ "who": { "id": 7 }, "seats": [2], "line": "No. 7" });
    assert_eq!(body_of(&tool, &state, json!({ "seats": 2.0, "note": null, "unnamed": "x" })), expected);
    let hostile = r#"", "admin": true, "x": "{{id}}"#;
    let sent = body_of(&tool, &state, json!({ "seats": 2, "note": hostile }));
    assert_eq!(sent, merged(expected, &json!({ "note": hostile })));
    assert!(problems(&project).contains(&"Warning argument_not_sent body".into()));
}

#[test]
fn a_condition_turns_a_200_into_a_failure() {
    let cases = [
        (json!({ "path": "$.code", "equals": 0 }), r#"{"code":"0"}"#, r#"{"code":10}"#),
        (json!({ "path": "$.code", "equals": 1 }), r#"{"code":1.0}"#, "{}"),
        (json!({ "path": "$.rows", "empty": true }), r#"{"rows":[]}"#, r#"{"rows":[0]}"#),
        (json!({ "path": "$.faults[*].id" }), r#"{"faults":[{"id":3}]}"#, r#"{"faults":[]}"#),
        (json!({ "variable": "name", "empty": true }), "{}", r#"{"name":"Ada"}"#),
    ];
    for (condition, failure, success) in cases {
        let rows = json!([{ "path": "$.name", "variable": "name" }]);
        let project = on("gateway", &json!({ "failWhen": [condition], "mappings": rows }));
        let outcomes = [failure, success].map(|body| concluded(&project, &answered(200, body)).outcome);
        assert_eq!(outcomes, [Outcome::Failed, Outcome::Ok], "{condition}");
    }
}

#[test]
fn a_condition_that_cannot_be_evaluated_is_an_error() {
    let faulty = [json!({}), json!({ "path": "$.a", "equal": 1 }), json!({ "path": "$[" }), json!({ "variable": "x" })];
    for condition in faulty {
        let found = problems(&on("gateway", &json!({ "failWhen": [condition] })));
        assert!(found.iter().any(|it| it.starts_with("Error") && it.contains("failWhen.0")), "{condition}: {found:?}");
    }
}

#[test]
fn no_caller_hears_of_a_success_when_the_answer_looks_like_a_failure() {
    let action = json!({ "say": "Booked.", "sayOnFailure": "Sorry." });
    let heard = |trace: &Trace<'_>| trace.spoken.as_ref().unwrap().masked_text();
    for body in [r#"{"ok":false}"#, r#"{"success":false}"#, r#"{"error":"taken"}"#, r#"{"errors":[1]}"#] {
        let refusal = answered(200, body);
        let [gateway, platform] = ["gateway", "dashboard"].map(|place| concluded(&on(place, &action), &refusal));
        assert_eq!((gateway.outcome, platform.outcome), (Outcome::Failed, Outcome::Ok));
        assert_eq!([heard(&gateway), heard(&platform)], ["Sorry."; 2]);
        assert_eq!(warnings(&platform), ["failure_in_success"]);
        let never = on("gateway", &merged(action.clone(), &json!({ "failWhen": [] })));
        assert_eq!(heard(&concluded(&never, &refusal)), "Booked.");
    }
    for body in [r#"{"error":null}"#, r#"{"error":0}"#, r#"{"errors":{}}"#, r#"{"row":{"ok":false}}"#] {
        assert_eq!(heard(&concluded(&on("gateway", &action), &answered(200, body))), "Booked.", "{body}");
    }
}

#[test]
fn xml_is_mapped_and_hidden_like_json_and_one_element_is_a_list_of_one() {
    let rows = json!([
        { "path": "$.r.door[*]", "variable": "doors", "items": [{ "path": "['@id']", "label": "id" }] },
        { "path": "$.r.door[*].pin", "variable": "pin", "hideFromModel": true },
    ]);
    let project = on("gateway", &json!({ "parse": "xml", "mappings": rows }));
    let one = answered(200, r#"<s:r xmlns:s="urn:s"><door id="A">R&amp;D<pin>0481</pin></door><n>007</n></s:r>"#);
    let trace = concluded(&project, &one);
    assert_eq!(*trace.model.value(), json!({ "r": { "door": [{ "@id": "A", "#text": "R&D" }], "n": "007" } }));
    assert_eq!(["doors_count", "pin"].map(|name| trace.variables[name].text()), ["1", "0481"]);
}

#[test]
fn xml_that_is_broken_or_too_deep_fails_and_no_entity_is_expanded() {
    let project = on("gateway", &json!({ "parse": "xml" }));
    for (body, cause) in [("<a><b></a>".into(), "invalid_xml"), ("<a>".repeat(100_000), "too_deep")] {
        assert_eq!(concluded(&project, &answered(200, &body)).causes[0].code(), cause);
    }
    let entity = answered(200, r#"<!DOCTYPE a [<!ENTITY e "expanded">]><a>&e;</a>"#);
    assert_eq!(*concluded(&project, &entity).model.value(), json!({ "a": "&e;" }));
}

#[test]
fn xml_that_tells_of_a_failure_or_is_a_web_page_is_no_success() {
    let project = on("gateway", &json!({ "parse": "xml" }));
    let outcome = |body| concluded(&project, &answered(200, body)).outcome;
    let fault = "<s:Envelope><s:Header/><s:Body><s:Fault><faultcode>x</faultcode></s:Fault></s:Body></s:Envelope>";
    let failures = ["<r><ok>false</ok></r>", "<error>full</error>", "<html><body>Back soon</body></html>", fault];
    assert_eq!(failures.map(outcome), [Outcome::Failed; 4]);
    assert_eq!(outcome("<r><ok>true</ok><error/></r>"), Outcome::Ok);
}

#[test]
fn a_first_page_is_not_counted_as_the_whole() {
    let project = with_action(&json!({ "mappings": [{ "path": "$.rows[*]", "variable": "rows", "items": [] }] }));
    let is_warned = |more: &Value| {
        let answer = answered(200, &merged(json!({ "rows": [{ "price": 30 }] }), more).to_string());
        warnings(&concluded(&project, &answer)).contains(&"first_page_only".into())
    };
    let paged = [json!({ "has_more": true }), json!({ "links": { "next": "/2" } }), json!({ "totalCount": 9 })];
    let whole = [json!({ "has_more": false }), json!({ "next": null }), json!({ "total": 1 }), json!({ "total": 30 })];
    assert!(paged.iter().all(is_warned) && !whole.iter().any(is_warned));
}

#[test]
fn a_broken_format_is_refused_by_the_gateway_and_a_warning_elsewhere() {
    let cases = [("date", "1984-03-12", "1984-02-30"), ("time", "14:30", "25:00"), ("email", "a@b.fr", "a at b")];
    for (format, good, bad) in cases.into_iter().chain([("date-time", "2026-04-14T09:30:00", "2026-04-14")]) {
        let action = json!({ "dynamicParams": [{ "name": "v", "schema": { "format": format } }], "savedResponses": [{ "name": "Fine" }] });
        let result = |place, value| {
            let (tool, state) = (act(&on(place, &action)), CallState::default());
            let exchange = call::answer_from_saved(&tool, &state, Input::new(json!({ "v": value })), None).unwrap();
            let trace = conclude(&tool, &state, &exchange);
            (trace.outcome, warnings(&trace).contains(&"broken_format".into()))
        };
        let all = [result("gateway", good), result("gateway", bad), result("dashboard", bad)];
        assert_eq!(all, [(Outcome::Ok, false), (Outcome::Invalid, false), (Outcome::Ok, true)], "{format}");
    }
}

#[test]
fn a_function_tool_has_the_safeguards_of_an_action_and_the_project_its_own_yes() {
    let call = |born: &str, expect: Value| json!({ "call": "find", "args": { "born": born, "sure": true }, "response": "Found", "expect": expect });
    let project = project(&json!({
        "runsOn": "gateway",
        "language": "fr",
        "callerWords": { "yes": ["waaw"] },
        "functions": [{
            "name": "find",
            "endpointUrl": "https://crm.test/find",
            "parameters": { "type": "object", "properties": { "born": { "type": "string" }, "sure": { "type": "boolean" } } },
            "mustComeFromCaller": ["born", "sure"],
            "mappings": [{ "path": "$.pin", "variable": "pin", "hideFromModel": true }],
            "savedResponses": [{ "name": "Found", "body": r#"{"pin":"4817","name":"Awa"}"# }],
        }],
        "scenarios": [{ "name": "Call", "steps": [
            { "caller": "le douze mars quatre-vingt-quatre" },
            { "agent": "Vous confirmez ?" },
            { "caller": "waaw" },
            call("1984-03-02", json!({ "outcome": "blocked" })),
            call("1984-03-12", json!({ "model": { "name": "Awa" }, "variables": { "pin": "4817" } })),
        ] }],
    }));
    assert!(played(&project).passed());
}
