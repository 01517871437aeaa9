//! A hidden value, followed through the later calls of one phone call.

use proptest::prelude::*;
use serde_json::{Value, json};
use toolbooth_core::Message;
use toolbooth_core::audit::leaks_without_gateway;
use toolbooth_core::call::{Input, answer_from_saved, conclude};
use toolbooth_core::conversation::Event;
use toolbooth_core::project::Project;
use toolbooth_core::scenario::{CheckKind, Run};
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Toolbox;
use toolbooth_core::wire::encode;

use crate::{merged, played, project, seeded, service};

fn hides(path: &str) -> Value {
    json!({ "path": path, "variable": "secret", "hideFromModel": true })
}

fn answering(id: &str, status: u16, body: &Value, more: &Value) -> Value {
    let (text, label) = body.as_str().map_or((body.to_string(), ""), |text| (text.into(), "text/plain"));
    let saved = json!([{ "name": "r", "status": status, "body": text, "contentType": label }]);
    merged(json!({ "id": id, "path": format!("/{id}"), "savedResponses": saved }), more)
}

/// One scenario calls each action in turn. The last one gets `arguments`.
fn clinic(runs_on: &str, actions: &[Value], arguments: &Value) -> Project {
    let call = |action: &Value| {
        let outcome = if action["savedResponses"][0]["status"] == 200 { "ok" } else { "failed" };
        json!({ "call": format!("crm.{}", action["id"].as_str().unwrap()), "response": "r", "expect": { "outcome": outcome } })
    };
    let mut steps: Vec<_> = actions.iter().map(call).collect();
    steps.last_mut().unwrap()["args"] = arguments.clone();
    let services = [service(&json!({ "actions": actions }), &json!({}))];
    project(&json!({ "runsOn": runs_on, "webServices": services, "scenarios": [{ "name": "s", "steps": steps }] }))
}

fn last_seen(run: &Run) -> String {
    run.conversation.steps().next_back().unwrap().model.text().to_owned()
}

/// What the gateway gives the model of the second answer. Elsewhere, it leaks exactly where the gateway masks.
fn after(row: &Value, found: &Value, second: &Value, arguments: &Value) -> String {
    let actions = [answering("find", 200, found, &json!({ "mappings": [row] })), second.clone()];
    let [gateway, dashboard] = ["gateway", "dashboard"].map(|place| played(&clinic(place, &actions, arguments)));
    let masked = last_seen(&gateway);
    assert!(gateway.passed(), "{:?}", gateway.checks);
    assert_eq!(dashboard.passed(), !masked.contains("[hidden]"), "{masked}");
    assert_eq!(last_seen(&dashboard) == masked, dashboard.passed());
    assert_eq!(dashboard.conversation.steps().next_back().unwrap().masked.text(), masked);
    masked
}

#[test]
fn a_value_is_found_in_each_of_its_forms_and_only_whole() {
    let cases = [
        ("4817", "code 4817.", "code [hidden]."),
        ("4817", "748170, 4817a, 1.4817, 4817.5", "748170, 4817a, 1.4817, 4817.5"),
        ("4817", "pin_4817 4817.00 密码是4817", "pin_[hidden] [hidden].00 密码是[hidden]"),
        ("Zoé K/9", "?n=Zo%C3%A9%20K%2F9&m=Zo%c3%a9+K%2f9", "?n=[hidden]&m=[hidden]"),
        ("Zoé K/9", "Zo%25C3%25A9%2520K%252F9", "[hidden]"),
        ("Zoé \"K\"", r#"{"n":"Zo\u00e9 \"K\""}"#, r#"{"n":"[hidden]"}"#),
        ("4817", "a%204817, a\\n4817", "a%20[hidden], a\\n[hidden]"),
        ("54820031", "5482 0031; 54.82.00.31; 548-200-31; 5482\u{a0}0031", "[hidden]; [hidden]; [hidden]; [hidden]"),
        ("54 82 00 31", "n° 54820031, not 548200310", "n° [hidden], not 548200310"),
        ("+33612345678", "+33 6 12 34 56 78 or %2B33612345678", "+[hidden] or [hidden]"),
        ("48170", "48 170", "48 170"),
        ("417", "room 417", "room 417"),
        (
            "417",
            r#"upstream: {"pin": 417, "room": 417} pin=417&x"#,
            r#"upstream: {"pin": [hidden], "room": 417} pin=[hidden]&x"#,
        ),
    ];
    for (value, note, masked) in cases {
        let second = answering("act", 200, &json!({ "note": note }), &json!({}));
        let seen = after(&hides("$.pin"), &json!({ "pin": value }), &second, &json!({}));
        assert_eq!(seen, json!({ "note": masked }).to_string());
    }
}

#[test]
fn a_short_or_inner_value_is_followed_under_its_keys_and_in_a_url() {
    let (short, found) = (hides("$.patient.id"), json!({ "patient": { "id": 417, "ok": true, "name": "Amina" } }));
    let sent = json!({ "method": "POST", "fixedParams": [{ "name": "patient_id", "value": "{{secret}}" }] });
    let echo = json!({ "patientId": "417", "id": 417, "room": 417, "ok": true, "name": "Amina", "by": "Amina" });
    let seen = |row, more| after(row, &found, &answering("act", 200, &echo, more), &json!({}));
    let with = |changes: Value| merged(echo.clone(), &changes).to_string();
    assert_eq!(seen(&short, &sent), with(json!({ "patientId": "[hidden]", "id": "[hidden]" })));
    let (whole, nothing) = (hides("$.patient"), json!({}));
    assert_eq!(seen(&whole, &nothing), with(json!({ "id": "[hidden]", "name": "[hidden]" })));

    let missing = answering("act", 404, &json!({ "path": "/v2/p/417" }), &json!({ "path": "/p/{{secret}}" }));
    let error = after(&short, &found, &missing, &json!({}));
    assert!(error.contains("url 'https://crm.test/v2/p/[hidden]'") && !error.contains("417"), "{error}");
}

#[test]
fn no_row_key_or_cleanup_lets_an_echo_through() {
    let row = merged(hides("$.pin"), &json!({ "cleanup": "digitsOnly" }));
    let only =
        |row: Value| json!({ "keepFullResponse": false, "mappings": [merged(json!({ "variable": "v" }), &row)] });
    let cases = [
        (json!({ "a": "48-17", "b": 4817 }), json!({}), r#"{"a":"[hidden]","b":"[hidden]"}"#),
        (json!({ "4817": 1, "48-17": 2 }), json!({}), r#"{"[hidden]":1,"[hidden] 2":2}"#),
        (json!({ "a": 4817 }), only(json!({ "path": "$.a", "cleanup": "numberFr" })), r#"{"v":"[hidden]"}"#),
        (json!({ "a": 4817, "b": 1 }), only(json!({ "path": "$.b" })), r#"{"v":1}"#),
        (
            json!([{ "a": 4817, "b": 1 }, { "a": 2 }]),
            only(json!({ "path": "$[?@.a == 4817]", "items": [{ "path": "a" }] })),
            r#"{"v":[{"a":"[hidden]"}],"v_count":1}"#,
        ),
        (json!("your code is 48-17"), json!({}), "your code is [hidden]"),
    ];
    for (body, more, masked) in cases {
        assert_eq!(after(&row, &json!({ "pin": "48-17" }), &answering("act", 200, &body, &more), &json!({})), masked);
    }
}

#[test]
fn what_the_model_sent_itself_is_no_leak() {
    let takes = json!({ "dynamicParams": [{ "name": "said" }, { "name": "pin" }] });
    let cases = [
        ("4817", json!({ "said": "it is 4817" }), "4817"),
        ("417", json!({ "pin": "417" }), "417"),
        ("417", json!({ "said": "417" }), "[hidden]"),
    ];
    for (value, arguments, seen) in cases {
        let second = answering("act", 200, &json!({ "pin": value }), &takes);
        assert_eq!(
            after(&hides("$.pin"), &json!({ "pin": value }), &second, &arguments),
            json!({ "pin": seen }).to_string()
        );
    }
}

#[test]
fn where_no_path_reaches_the_gateway_plays_safe_and_elsewhere_there_is_a_warning() {
    let cases = [
        (400, json!({ "error": { "pin": "ZX99" } }), "hidden_key_elsewhere"),
        (400, json!({ "error": { "pin": { "was": "ZX99" } } }), "hidden_key_elsewhere"),
        (200, json!({ "raw": r#"{"pin":["ZX99"],"n":1}"# }), "hidden_key_elsewhere"),
        (500, json!("bad pin ZX99"), "cannot_hide_in_text"),
        (200, json!("<pin>ZX99</pin>"), "cannot_hide_in_text"),
    ];
    for (status, body, warning) in cases {
        let actions = [answering("act", status, &body, &json!({ "mappings": [hides("$.pin")] }))];
        let [gateway, dashboard] = ["gateway", "dashboard"].map(|place| played(&clinic(place, &actions, &json!({}))));
        let warned =
            |run: &Run| run.conversation.steps().flat_map(|step| &step.warnings).any(|it| it.code() == warning);
        assert!(gateway.passed() && dashboard.passed(), "{body}");
        assert_eq!((last_seen(&gateway).contains("ZX99"), warned(&gateway)), (false, false), "{body}");
        assert_eq!((last_seen(&dashboard).contains("ZX99"), warned(&dashboard)), (true, true), "{body}");
    }
}

#[test]
fn the_offered_row_stops_the_leak_in_every_item_and_frees_the_export() {
    let visits = json!({ "visits": [{ "n": 1, "by": "P-20931" }, { "n": 2, "by": "P-20931" }] });
    let find = answering("find", 200, &json!({ "id": "P-20931" }), &json!({ "mappings": [hides("$.id")] }));
    let mut project = clinic("dashboard", &[find, answering("act", 200, &visits, &json!({}))], &json!({}));
    let [(tool, leak)] = &leaks_without_gateway(&project, None)[..] else { panic!("one leak") };
    assert!(leak.message().to_string().contains("$.visits[0].by") && !leak.message().to_string().contains("20931"));

    project.hide(tool, leak.path_to_hide().unwrap()).unwrap();
    let run = played(&project);
    assert_eq!((run.passed(), last_seen(&run).as_str()), (true, r#"{"visits":[{"n":1},{"n":2}]}"#));
    assert_eq!(leaks_without_gateway(&project, None), []);
}

#[test]
fn a_prompt_leaks_a_value_that_a_start_up_action_set_before_it_was_hidden() {
    let who = answering(
        "who",
        200,
        &json!({ "id": "P-20931" }),
        &json!({ "mappings": [{ "path": "$.id", "variable": "who" }] }),
    );
    let find = answering("find", 200, &json!({ "id": "P-20931" }), &json!({ "mappings": [hides("$.id")] }));
    for (place, leaks) in [("dashboard", 1), ("gateway", 0)] {
        let mut project = clinic(place, &[who.clone(), find.clone()], &json!({}));
        let node = json!({ "name": "Hi", "kind": "welcome", "prompt": "Serve {{who}}.", "tools": ["crm.find"], "startup": [{ "call": "crm.who" }] });
        project.agents = vec![serde_json::from_value(node).unwrap()];
        project.scenarios[0].steps.remove(0);
        let run = played(&project);
        assert_eq!(run.conversation.events().iter().filter(|event| matches!(event, Event::Leak(_))).count(), leaks);
        assert_eq!(run.passed(), leaks == 0);
        assert!(run.conversation.prompt_for_model().starts_with("Serve [hidden]."));
    }
}

#[test]
fn nothing_is_called_hidden_on_a_platform_that_cannot_hide() {
    let find = answering("find", 200, &json!({ "id": "P-20931" }), &json!({ "mappings": [hides("$.id")] }));
    let failed = played(&clinic("vapi", &[find], &json!({}))).checks.into_iter().find(|check| !check.passed).unwrap();
    assert_eq!(failed.cause, Some(Message::PlatformCannotHide { platform: "Vapi".into(), variable: "secret".into() }));
}

#[derive(Debug, Clone)]
struct Later {
    /// Which of the values hidden so far it echoes, in which form, and in which shape of answer.
    echo: Option<(prop::sample::Index, usize, usize)>,
    status: u16,
    keeps_all: bool,
    maps_echo: bool,
    in_url: bool,
}

fn later() -> impl Strategy<Value = Later> {
    let echo = prop::option::weighted(0.7, (any::<prop::sample::Index>(), 0..5_usize, 0..5_usize));
    (echo, prop::sample::select(&[200_u16, 200, 400, 503][..]), any::<[bool; 3]>())
        .prop_map(|(echo, status, [keeps_all, maps_echo, in_url])| Later { echo, status, keeps_all, maps_echo, in_url })
}

/// Every form of it keeps `Q0007x` or the like, which the test can look for without the code under test.
fn value(call: usize) -> String {
    format!("é/Q{call:04}x \"z\"")
}

/// Each call hides a value of its own. Gives the actions, and whether each would give the model an earlier one.
fn generated(calls: &[Later]) -> (Vec<Value>, Vec<bool>) {
    let (mut actions, mut leaks, mut hidden) = (Vec::new(), Vec::new(), Vec::<usize>::new());
    for (index, call) in calls.iter().enumerate() {
        let echoed = call.echo.filter(|_| !hidden.is_empty()).map(|(which, form, shape)| {
            let raw = value(*which.get(&hidden));
            let forms = [encode(&raw), json!(raw).to_string(), format!("see {raw}."), encode(&encode(&raw)), raw];
            let text = &forms[form];
            [json!(text), json!([[text]]), json!({ "a": { "b": text } }), json!({ text: 1 }), json!([{ "c": text }])]
                [shape]
                .clone()
        });
        let mut rows = vec![json!({ "path": "$.own", "variable": format!("h{index}"), "hideFromModel": true })];
        rows.extend(call.maps_echo.then(|| json!({ "path": "$.echo", "variable": format!("v{index}") })));
        let in_url = hidden.iter().rfind(|at| calls[**at].status == 200).filter(|_| call.in_url);
        let path = in_url.map_or("/x".into(), |at| format!("/x/{{{{h{at}}}}}"));
        let more = json!({ "mappings": rows, "keepFullResponse": call.keeps_all, "path": path });
        let is_error = call.status != 200;
        leaks.push(echoed.is_some() && (is_error || call.keeps_all || call.maps_echo) || is_error && in_url.is_some());
        actions.push(answering(
            &format!("t{index}"),
            call.status,
            &json!({ "own": value(index), "echo": echoed }),
            &more,
        ));
        hidden.push(index);
    }
    (actions, leaks)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn over_a_whole_call_the_gateway_gives_no_hidden_value_and_elsewhere_each_leak_is_told(
        calls in prop::collection::vec(later(), 1..6),
    ) {
        let (actions, leaks) = generated(&calls);
        for place in ["gateway", "dashboard"] {
            let mut project = clinic(place, &actions, &json!({}));
            let prompt = (0..calls.len()).map(|at| format!("{{{{h{at}}}}} {{{{v{at}}}}} {{{{t{at}_response}}}}")).collect::<Vec<_>>();
            let tools: Vec<_> = (0..calls.len()).map(|at| format!("crm.t{at}")).collect();
            project.agents = vec![serde_json::from_value(json!({ "name": "n", "prompt": prompt.join(" "), "tools": tools })).unwrap()];
            let (run, toolbox, mut state) = (played(&project), Toolbox::new(project, None), CallState::default());
            prop_assert!(!run.conversation.prompt_for_model().contains("Q0"));
            prop_assert_eq!(run.passed(), place == "gateway" || !leaks.contains(&true));
            for ((tool, step), (number, leaks)) in toolbox.tools().zip(run.conversation.steps()).zip((1..).zip(&leaks)) {
                let is_told = run.checks.iter().any(|check| (check.id.step, check.id.kind) == (number, CheckKind::Leak));
                let leaks = *leaks && place != "gateway";
                prop_assert_eq!((step.model.text().contains("Q0"), is_told), (leaks, leaks), "{}", step.model.text());
                prop_assert!(!step.masked.text().contains("Q0"), "{}", step.masked.text());

                // The same call, from a state that was stored and read back.
                let exchange = answer_from_saved(tool, &state, Input::new(json!({})), None).unwrap();
                let trace = conclude(tool, &state, &exchange);
                prop_assert_eq!(trace.model.text(), step.model.text());
                state = serde_json::from_str(&json!(trace.state).to_string()).unwrap();
            }
        }
    }
}
