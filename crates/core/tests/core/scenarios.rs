//! Scenarios fail for the right reasons.

use serde_json::{Value, json};
use toolbooth_core::project::{Project, Scenario};
use toolbooth_core::scenario::{CheckKind, Recorder, Run};
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Toolbox;

use crate::file::EXAMPLES;
use crate::{merged, played, problems, project, service};

fn booking(version: u32, more: &Value, scenario: &Value) -> Project {
    let body = json!({ "ref": "V-312", "$id": "1", "slots": [1, 2] }).to_string();
    let action = json!({
        "method": "POST", "path": "/visits/{day}?v=1", "headers": [{ "name": "X-Shop", "value": "7" }], "onlyIfCallerAsks": true,
        "dynamicParams": [{ "name": "day", "required": true }, { "name": "seats", "type": "integer" }], "say": "Booked {{slots_count}}.",
        "mappings": [{ "path": "$.slots", "variable": "slots", "items": [] }], "savedResponses": [{ "name": "r", "body": body }],
    });
    let agents = json!([{ "name": "Hi", "kind": "welcome", "transition": "Hello.", "tools": ["crm.act"] }, { "name": "Bye", "transition": "Bye." }]);
    let (services, scenario) = ([service(&json!({}), &merged(action, more))], merged(json!({ "name": "s" }), scenario));
    project(&json!({ "formatVersion": version, "webServices": services, "agents": agents, "scenarios": [scenario] }))
}

fn call(expect: &Value) -> Value {
    json!({ "call": "crm.act", "args": { "day": "mon", "seats": 2 }, "response": "r", "expect": expect })
}

fn failures(run: &Run) -> Vec<CheckKind> {
    run.checks.iter().filter(|check| !check.passed).map(|check| check.id.kind).collect()
}

#[test]
fn each_expectation_holds_or_names_what_failed() {
    use CheckKind::{Body, Header, Method, Model, Path, Run, Spoken, Variable};
    let model = |reference: Value| json!({ "model": { "ref": reference, "$$id": "1", "slots": { "$type": "array" } } });
    let cases = [
        (
            json!({ "request": { "method": "post", "path": "/visits/mon?v=1", "headers": { "x-SHOP": 7, "x-no": null }, "body": { "seats": 2 } } }),
            vec![],
        ),
        (
            json!({ "request": { "method": "DELETE", "path": "/visits/mon", "headers": { "x-shop": null }, "body": {} } }),
            vec![Method, Path, Header, Body],
        ),
        (json!({ "request": { "body": { "seats": "2" } } }), vec![Body]),
        (json!({ "request": { "body": { "seats": { "$type": "integer", "$atLeast": 2 } } } }), vec![]),
        (json!({ "request": { "url": "/visits/mon" } }), vec![Run]),
        (model(json!({ "$matches": r"^V-\d+$" })), vec![]),
        (model(json!({ "$contains": "31" })), vec![]),
        (model(json!({ "$type": "number" })), vec![Model]),
        (model(json!({ "$atLeast": 0 })), vec![Model]),
        (model(json!({ "$matches": "(" })), vec![Run]),
        (model(json!({ "$anything": true })), vec![Run]),
        (json!({ "variables": { "slots_count": { "$atLeast": 1.5 } }, "spoken": { "$contains": "Booked" } }), vec![]),
        (
            json!({ "variables": { "slots_count": { "$atLeast": 3 }, "no": { "$type": "null" } }, "spoken": null }),
            vec![Variable, Variable, Spoken],
        ),
    ];
    for (expect, failed) in cases {
        let project = booking(2, &json!({}), &json!({ "steps": [call(&expect)] }));
        assert_eq!(failures(&played(&project)), failed, "{expect}");
        assert_eq!(problems(&project).iter().any(|problem| problem.starts_with("Error")), failed == [Run], "{expect}");
    }
}

#[test]
fn a_form_is_an_object_of_texts_and_an_unsent_request_meets_nothing() {
    let expect = json!({ "request": { "body": { "seats": "2" } } });
    assert!(played(&booking(2, &json!({ "bodyFormat": "form" }), &json!({ "steps": [call(&expect)] }))).passed());
    let unsent = merged(call(&json!({ "outcome": "invalid", "request": { "body": null } })), &json!({ "args": {} }));
    assert_eq!(failures(&played(&booking(2, &json!({}), &json!({ "steps": [unsent] })))), [CheckKind::Body]);
}

#[test]
fn the_greeting_the_transitions_and_a_sentence_with_a_gap_are_checked() {
    let steps = |bye: &str| json!([call(&json!({})), { "node": "Bye", "expect": { "spoken": bye } }]);
    let run = |more: Value, scenario: Value| failures(&played(&booking(2, &more, &scenario)));
    assert_eq!(run(json!({}), json!({ "greeting": "Hello.", "steps": steps("Bye.") })), []);
    assert_eq!(
        run(json!({}), json!({ "greeting": null, "steps": steps("So long.") })),
        [CheckKind::Greeting, CheckKind::Transition]
    );
    assert_eq!(run(json!({ "say": "Hi {{who}}." }), json!({ "steps": steps("Bye.") })), [CheckKind::Gap]);
    assert_eq!(run(json!({ "say": "Hi {{who}}." }), json!({ "steps": [call(&json!({ "spoken": "Hi ." }))] })), []);
}

#[test]
fn in_format_1_a_dollar_key_is_the_apis_own() {
    let steps = [call(&json!({ "model": { "ref": "V-312", "$id": "1", "slots": [1, 2] } }))];
    let mut project = booking(1, &json!({}), &json!({ "steps": steps }));
    assert!(played(&project).passed() && project.to_text().contains("\"$id\": \"1\""));
    project.region = "FR".into();
    let upgraded = Project::from_bytes(project.to_text().as_bytes()).unwrap();
    assert!(upgraded.format_version == 2 && played(&upgraded).passed());
}

#[test]
fn what_is_recorded_today_passes_in_another_phone_call_tomorrow() {
    let headers =
        json!([{ "name": "key", "value": "k.{{call.key}}" }, { "name": "at", "value": "{{call.now}} {{call.id}}" }]);
    let mut project =
        booking(1, &json!({ "headers": headers }), &json!({ "steps": [call(&json!({})), { "node": "Bye" }] }));
    let run_at = |project: &Project, digit: &str, now: &str| {
        let start = CallState::new("00000000-0000-4000-8000-000000000000".replace('0', digit), now.parse().unwrap());
        Run::on_saved_responses(&Toolbox::new(project.clone(), None).into(), &project.scenarios[0], start)
    };
    let (today, mut scenario) = (run_at(&project, "1", "2026-04-10T09:00:00Z"), Scenario::default());
    let recorder = Recorder::new(&today.conversation);
    (scenario.greeting, scenario.steps) = (recorder.greeting(), recorder.steps(0, &mut project).unwrap());
    recorder.pin(&mut scenario).unwrap();
    project.scenarios = vec![scenario];
    let tomorrow = run_at(&project, "2", "2026-04-11T09:00:00Z");
    assert_eq!((failures(&tomorrow), tomorrow.checks.len()), (vec![], 13));
}

#[test]
fn accepting_keeps_the_matchers_that_still_hold() {
    let steps =
        [call(&json!({ "model": { "ref": { "$type": "string" }, "slots": [{ "$atLeast": 1 }, 3], "gone": 1 } }))];
    let mut project = booking(2, &json!({}), &json!({ "steps": steps }));
    let run = played(&project);
    Recorder::new(&run.conversation).accept(&run.checks[1], &mut project.scenarios[0]).unwrap();
    let accepted = json!({ "ref": { "$type": "string" }, "$$id": "1", "slots": [{ "$atLeast": 1 }, 2] });
    assert_eq!(
        (project.scenarios[0].steps[0].expect.model.as_ref(), played(&project).passed()),
        (Some(&accepted), true)
    );
}

/// Each single change to a tool: the pointer of a field, and its new value.
fn mutations(tool: &Value) -> Vec<(String, Value)> {
    let changed = |pointer: String, tail: &str| {
        tool.pointer(&pointer)
            .map(|text| json!(format!("{}{tail}", text.as_str().unwrap())))
            .map(|text| (pointer, text))
    };
    let count = |pointer: &str| tool.pointer(pointer).and_then(Value::as_array).map_or(0, Vec::len);
    let mut all: Vec<_> = ["/path", "/endpointUrl", "/say", "/sayOnFailure"]
        .into_iter()
        .filter_map(|it| changed(it.into(), "x"))
        .collect();
    all.extend((0..count("/sayWhen")).filter_map(|at| changed(format!("/sayWhen/{at}/say"), "x")));
    all.extend(tool.get("method").map(|_| ("/method".into(), json!("PUT"))));
    for list in ["/headers", "/fixedParams"] {
        let fields = (0..count(list)).flat_map(|at| ["name", "value"].map(|key| format!("{list}/{at}/{key}")));
        all.extend(fields.filter_map(|pointer| changed(pointer, "x")));
    }
    if tool.get("method").is_some() {
        let mut fixed = tool["fixedParams"].as_array().cloned().unwrap_or_default();
        fixed.push(json!({ "name": "extra", "value": "1" }));
        all.push(("/fixedParams".into(), fixed.into()));
    }
    for row in (0..count("/mappings")).map(|at| format!("/mappings/{at}")) {
        let fields = (0..count(&format!("{row}/items"))).map(|at| format!("{row}/items/{at}/path"));
        all.extend([format!("{row}/path")].into_iter().chain(fields).filter_map(|pointer| changed(pointer, ".x")));
        all.extend(changed(format!("{row}/variable"), "x"));
        let switch = format!("{row}/hideFromModel");
        all.push((switch.clone(), json!(tool.pointer(&switch).is_none())));
        all.extend(tool.pointer(&format!("{row}/cleanup")).map(|_| (format!("{row}/cleanup"), json!("trim"))));
    }
    all
}

#[test]
fn any_change_to_an_example_tool_or_node_turns_a_scenario_red() {
    let is_green = |file: &Value| {
        let toolbox = Toolbox::new(Project::from_bytes(file.to_string().as_bytes()).unwrap(), None).into();
        let passes = |scenario| Run::on_saved_responses(&toolbox, scenario, CallState::default()).passed();
        Toolbox::project(&toolbox).scenarios.iter().all(passes)
    };
    for example in EXAMPLES.map(|text| serde_json::from_str::<Value>(text).unwrap()) {
        assert!(is_green(&example));
        let count = |pointer: &str| example.pointer(pointer).and_then(Value::as_array).map_or(0, Vec::len);
        let actions = (0..count("/webServices")).map(|at| format!("/webServices/{at}/actions"));
        let lists = ["/functions".to_owned()].into_iter().chain(actions);
        let tools = lists.flat_map(|list| (0..count(&list)).map(move |at| format!("{list}/{at}")));
        let of_tools = tools.flat_map(|tool| {
            mutations(example.pointer(&tool).unwrap())
                .into_iter()
                .map(move |(field, value)| (tool.clone() + &field, value))
        });
        let of_nodes = (0..count("/agents")).map(|at| (format!("/agents/{at}/transition"), json!("Hm.")));
        // The scenarios also pass live, where the repair shop always has three free slots.
        let can_be_met = |(pointer, _): &(String, _)| {
            let holder = example.pointer(pointer.rsplit_once('/').unwrap().0);
            holder
                .is_none_or(|case| !["slots_count", "creneaux_count"].iter().any(|it| case["when"]["variable"] == *it))
        };
        let all: Vec<_> = of_tools.chain(of_nodes).filter(can_be_met).collect();
        assert!(all.len() > 30, "{}", all.len());
        for (pointer, value) in all {
            let (mut mutant, (holder, key)) = (example.clone(), pointer.rsplit_once('/').unwrap());
            mutant.pointer_mut(holder).unwrap()[key] = value;
            assert!(!is_green(&mutant), "{pointer} can change unseen");
        }
    }
}
