use serde_json::{Value, json};
use toolbooth_core::state::Role;
use toolbooth_editor::arguments::TestInput;
use toolbooth_engine::RunMode;
use toolbooth_engine::studio::Settings;
use toolbooth_tests::{Api, Reply, crm, merged};

use crate::{Desk, script};

/// `act` looks a code up anywhere. `text` writes, and is the only action of the node Send.
pub fn shop(api: &Api, text: &Value) -> Value {
    api.on("/x", [Reply::json(&json!({ "name": "AMINA", "pin": "48-17" }))]);
    api.on("/hours", [Reply::json(&json!({ "closes": "six", "safe": "9090" }))]);
    let guarded = |name: &str| json!([{ "name": name, "required": true, "mustComeFromCaller": true }]);
    let hidden = |path: &str, variable: &str| json!({ "path": path, "variable": variable, "cleanup": "digitsOnly", "hideFromModel": true });
    let actions = json!([
        { "id": "act", "path": "/x", "dynamicParams": guarded("code"), "say": "{{name}}, locker {{pin}}.",
          "mappings": [{ "path": "$.name", "variable": "name" }, hidden("$.pin", "pin")] },
        merged(json!({ "id": "text", "method": "POST", "path": "/sms", "dynamicParams": guarded("to") }), text),
        { "id": "hours", "path": "/hours", "mappings": [{ "path": "$.closes", "variable": "closes" }, hidden("$.safe", "safe")] },
    ]);
    let agents = json!([
        { "name": "Hello", "kind": "welcome", "prompt": "Close at {{closes}}.{{safe}} {{hours_response}}", "transition": "Open until {{closes}}.",
          "tools": ["crm.act"], "startup": [{ "call": "crm.hours" }] },
        { "name": "Send", "prompt": "Text {{name}}{{pin}}.", "transition": "Again: {{pin}}.", "tools": ["crm.text"] },
    ]);
    let service = json!({ "auth": { "type": "bearer", "credential": "key" }, "actions": actions });
    merged(crm(&api.url, &service, &json!({})), &json!({ "agents": agents }))
}

pub fn values(name: &str, value: &str) -> TestInput {
    TestInput { values: [(name.into(), value.into())].into(), ..TestInput::default() }
}

pub fn call(tool: &str, input: &TestInput) -> Value {
    json!({ "kind": "call", "tool": tool, "input": input })
}

pub fn caller(text: &str) -> Value {
    json!({ "kind": "caller", "text": text })
}

#[tokio::test]
async fn a_live_rehearsal_becomes_a_scenario_that_runs_offline() {
    let api = Api::start().await;
    let desk = Desk::new(&shop(&api, &json!({})));
    desk.play(json!({ "kind": "look" })).await;
    desk.play(call("crm.act", &values("code", "55"))).await;
    desk.play(caller("it is double five")).await;
    desk.play(call("crm.act", &values("code", "55"))).await;
    desk.play(json!({ "kind": "enter", "node": "Send" })).await;
    desk.play(caller("one moment")).await;
    let asked = desk.play(merged(caller("six one two"), &json!({ "gives": values("to", "612") }))).await;
    assert_eq!((&asked["stopped"]["code"], api.at("/sms").len()), (&json!("confirm_writes"), 0));
    let done = desk.play(json!({ "kind": "allow" })).await;
    let expected = [
        "crm.hours by startup: ok",
        "[Hello]",
        "agent: Open until six.",
        "crm.act by user: blocked",
        "caller: it is double five",
        "crm.act by user: ok",
        "agent: AMINA, locker 4817.",
        "[Send]",
        "agent: Again: 4817.",
        "caller: one moment",
        "caller: six one two",
        "crm.text by automatic: ok",
    ];
    assert_eq!(script(&done), expected);

    let sent = api.received().len();
    assert_eq!(script(&desk.save("Two").await), expected);
    assert!(desk.studio.run_scenarios(RunMode::Saved, None, false).await.unwrap()[0].passed);
    assert_eq!(desk.studio.run_scenarios(RunMode::Live, None, false).await.unwrap_err().code(), "confirm_writes");

    let fix = serde_json::from_str(&done["events"][6]["flags"][0]["fix"].to_string()).unwrap();
    desk.studio.apply_fix(&fix).unwrap();
    assert_eq!(script(&desk.play(json!({ "kind": "look" })).await)[6], "agent: Amina, locker 4817.");
    let checks = desk.studio.open_scenario("Two").await.unwrap().checks;
    let first = json!(checks.iter().find(|check| !check.passed).unwrap().differences[0]);
    assert_eq!((&first["before"][0]["text"], &first["now"][0]["text"]), (&json!("AMINA"), &json!("Amina")));
    assert_eq!(api.received().len(), sent);
}

#[tokio::test]
async fn scope_and_only_if_the_caller_asks_are_honoured() {
    let api = Api::start().await;
    let desk = Desk::new(&shop(&api, &json!({ "onlyIfCallerAsks": true })));
    desk.play(json!({ "kind": "look" })).await;
    let outside = serde_json::from_str(&call("crm.text", &values("to", "612")).to_string()).unwrap();
    assert_eq!(desk.studio.rehearse(outside).await.unwrap_err().code(), "tool_not_offered");
    desk.play(json!({ "kind": "enter", "node": "Send" })).await;
    let view = desk.play(merged(caller("612"), &json!({ "gives": values("to", "612") }))).await;
    assert_eq!((&view["automatic"], &view["stopped"], api.at("/sms").len()), (&Value::Null, &Value::Null, 0));
    assert_eq!(script(&desk.play(json!({ "kind": "undo" })).await).last().unwrap(), "agent: Again: .");
}

#[tokio::test]
async fn on_saved_responses_nothing_leaves() {
    let api = Api::start().await;
    let saved =
        json!([{ "name": "any", "body": "{\"n\":1}" }, { "name": "down", "timeout": true, "when": { "code": 7 } }]);
    let action = json!({ "dynamicParams": [{ "name": "code" }], "savedResponses": saved, "sayOnFailure": "Sorry." });
    let desk = Desk::new(&crm(&api.url, &json!({}), &action));
    desk.studio.set_offline(true).unwrap();
    assert_eq!(desk.send().await["savedResponse"], "any");
    assert_eq!(
        script(&desk.play(call("crm.act", &values("code", "7"))).await),
        ["crm.act by user: failed", "agent: Sorry."]
    );
    let table = json!(desk.studio.compare_responses(&desk.draft(), &TestInput::default()).unwrap());
    assert_eq!(
        (&table[0]["model"]["facts"], &table[1]["spoken"][0]["text"]),
        (&json!([{ "label": "n", "lines": ["1"] }]), &json!("Sorry."))
    );

    let form = desk.studio.service_form(Some("crm".into())).unwrap();
    assert_eq!(desk.studio.test_service("pane", &form, None, "").await.unwrap_err().code(), "offline");
    desk.studio.run_again(1).await.unwrap();
    assert_eq!(api.received().len(), 0);
}

#[tokio::test]
async fn a_line_is_spoken_or_the_missing_voice_is_named() {
    let desk = Desk::new(&crm("", &json!({}), &json!({})));
    let wav = desk.studio.speak("-w /nowhere; [[hello]]", Role::Agent).await.unwrap();
    assert!(hound::WavReader::new(&wav[..]).unwrap().samples::<i16>().any(|sample| sample.unwrap() > 1000));

    let voice = json!({ "engine": "piper", "piperProgram": desk.folder.path().join("piper"), "piperVoices": { "en": desk.file() } });
    desk.studio.save_settings(&serde_json::from_value::<Settings>(json!({ "voice": voice })).unwrap()).unwrap();
    assert_eq!(desk.studio.speak("Hello", Role::Agent).await.unwrap_err().code(), "piper_missing");
}
