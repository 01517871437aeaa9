//! `test --live`: what fails it, and what its reports leave out.

use std::fs;

use serde_json::{Value, json};
use toolbooth_tests::{Api, Reply, crm, merged, reserved_port};

use crate::Terminal;

const LIVE: [&str; 5] = ["test", "p.json", "--live", "--junit", "report.xml"];

fn with_step(project: Value, step: &Value) -> Terminal {
    let scenario = json!({ "name": "s", "steps": [merged(json!({ "call": "crm.act" }), step)] });
    Terminal::new(&merged(project, &json!({ "scenarios": [scenario] })))
}

async fn cause(terminal: &Terminal) -> (i32, Value) {
    let ran = terminal.run(&[&LIVE[..], &["--json"]].concat()).await;
    let checks = ran.json()["scenarios"][0]["checks"].as_array().unwrap().clone();
    (ran.status, checks.iter().filter(|check| check["passed"] == false).map(|it| it["cause"]["code"].clone()).collect())
}

#[tokio::test]
async fn a_report_holds_no_hidden_or_personal_value() {
    let api = Api::start().await;
    api.on(
        "/x",
        [Reply::json(
            &json!({ "pin": "ZX9911", "door": 47, "last_name": "LOVELACE", "note": "ada@mail.test", "state": "ready" }),
        )],
    );
    let hidden = |key: &str| json!({ "path": format!("$.{key}"), "variable": key, "hideFromModel": true });
    let rows =
        json!([hidden("pin"), hidden("door"), { "path": "$.last_name", "variable": "who", "cleanup": "titleCase" }]);
    let action = json!({ "mappings": rows, "say": "{{who}}: {{pin}} at {{door}}." });
    let terminal =
        with_step(crm(&api.url, &json!({}), &action), &json!({ "expect": { "spoken": "Other.", "model": {} } }));
    let (for_people, for_scripts) =
        (terminal.run(&LIVE).await, terminal.run(&["test", "p.json", "--live", "--json"]).await);
    for report in [for_people.out, for_scripts.out, fs::read_to_string(terminal.path("report.xml")).unwrap()] {
        assert!(report.contains("[hidden]: [hidden] at [hidden].") && report.contains("ready"), "{report}");
        assert!(["zx9911", "lovelace", "ada@"].iter().all(|real| !report.to_lowercase().contains(real)), "{report}");
    }
}

#[tokio::test]
async fn a_step_fails_when_nothing_was_sent_or_nothing_was_hidden() {
    let template = json!({ "formatVersion": 1, "functions": [{ "name": "note", "template": "Noted." }] });
    assert_eq!(cause(&with_step(template, &json!({ "call": "note" }))).await, (1, json!(["template_only"])));

    let closed = crm(&format!("http://127.0.0.1:{}", reserved_port()), &json!({}), &json!({}));
    let expects_failure = json!({ "expect": { "outcome": "failed" } });
    assert_eq!(cause(&with_step(closed, &expects_failure)).await, (1, json!(["connection_refused"])));

    let api = Api::start().await;
    api.on("/x", [Reply::json(&json!({ "digits": "7741" }))]);
    let hiding = json!({ "mappings": [{ "path": "$.pin", "variable": "pin", "hideFromModel": true }] });
    assert_eq!(
        cause(&with_step(crm(&api.url, &json!({}), &hiding), &json!({}))).await,
        (1, json!(["hidden_row_missed"]))
    );
}

#[tokio::test]
async fn a_step_that_stands_for_a_failure_is_not_sent_and_says_so() {
    let api = Api::start().await;
    let action = json!({ "method": "POST", "savedResponses": [{ "name": "down", "status": 503 }] });
    let step = json!({ "response": "down", "expect": { "outcome": "failed" } });
    let ran = with_step(crm(&api.url, &json!({}), &action), &step).run(&LIVE).await;
    assert_eq!((ran.out.lines().next(), api.received().len()), (Some("ok     s (1 call not sent)"), 0));
}

#[tokio::test]
async fn a_run_that_cannot_start_replaces_the_last_green_report() {
    let api = Api::start().await;
    let terminal = with_step(crm(&api.url, &json!({}), &json!({})), &json!({}));
    assert_eq!(terminal.run(&LIVE).await.status, 0);
    fs::write(terminal.path("p.json"), "{").unwrap();
    assert_eq!(terminal.run(&LIVE).await.status, 2);
    let report = fs::read_to_string(terminal.path("report.xml")).unwrap();
    assert!(report.contains(r#"failures="1""#) && report.contains("Invalid JSON"), "{report}");
}
