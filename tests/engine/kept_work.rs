//! What a later window gets back, and what it does not.

use serde_json::{Value, json};
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::draft::Draft;
use toolbooth_engine::RunMode;
use toolbooth_engine::studio::{Edits, LogSettings};
use toolbooth_tests::{Api, Reply, SECRET, crm, files_holding, merged};

use crate::rehearsal::{call, caller, shop, values};
use crate::{Desk, script};

impl Desk {
    /// Gives the call that the next window shows.
    async fn crash(&mut self) -> Value {
        self.studio = self.another_studio();
        self.studio.store_secret("key", None, &SECRET.to_owned().into()).unwrap();
        self.play(json!({ "kind": "look" })).await
    }
}

#[tokio::test]
async fn a_rehearsal_comes_back_with_no_secret_and_sends_nothing_again() {
    let api = Api::start().await;
    let mut desk = Desk::new(&shop(&api, &json!({})));
    api.on("/sms", [Reply::json(&json!({ "access_token": "handed-out-token", "echo": SECRET }))]);
    desk.play(json!({ "kind": "setCall", "now": "2026-04-10T09:00:00", "callerNumber": "+33612345678" })).await;
    desk.play(caller("it is double five")).await;
    desk.play(call("crm.act", &values("code", "55"))).await;
    desk.play(caller(&format!("my key is {SECRET}"))).await;
    desk.play(json!({ "kind": "enter", "node": "Send" })).await;
    desk.play(merged(caller("six one two"), &json!({ "gives": values("to", "612") }))).await;
    let (before, sent) = (desk.play(json!({ "kind": "allow" })).await, api.received().len());

    let after = desk.crash().await;
    let lines: Vec<_> = script(&before).iter().map(|line| line.replace(SECRET, "[redacted]")).collect();
    assert_eq!((&script(&after), &after["unsaved"]), (&lines, &json!(true)));
    assert_eq!((&after["now"], &after["callerNumber"]), (&before["now"], &before["callerNumber"]));
    let edited = desk.play(json!({ "kind": "editLine", "event": 3, "text": "five five" })).await;
    assert_eq!((&script(&edited)[4..], api.received().len()), (&lines[4..], sent));
    assert!(desk.studio.drafts().unwrap().is_empty());
    let database = rusqlite::Connection::open(desk.folder.path().join("home/toolbooth.sqlite")).unwrap();
    let kept: String = database.query_one("SELECT edits FROM drafts", [], |row| row.get(0)).unwrap();
    assert!(kept.contains("five five") && !kept.contains("handed-out-token") && !kept.contains("canary"), "{kept}");

    desk.play(json!({ "kind": "restart" })).await;
    assert_eq!(desk.crash().await["unsaved"], false);
}

#[tokio::test]
async fn the_edits_of_an_open_scenario_come_back_until_they_are_saved() {
    let api = Api::start().await;
    let mut desk = Desk::new(&shop(&api, &json!({})));
    desk.play(json!({ "kind": "look" })).await;
    desk.play(caller("it is double five")).await;
    desk.play(call("crm.act", &values("code", "55"))).await;
    desk.save("Code").await;
    assert_eq!(desk.crash().await["unsaved"], false);

    // Neither opening it nor running it is an edit.
    assert!(!desk.studio.open_scenario("Code").await.unwrap().unsaved);
    desk.studio.run_scenarios(RunMode::Live, None, true).await.unwrap();
    assert_eq!(desk.play(json!({ "kind": "look" })).await["unsaved"], false);

    desk.play(json!({ "kind": "editLine", "event": 3, "text": "five five" })).await;
    let before = desk.play(caller("Thanks.")).await;
    let after = desk.crash().await;
    assert_eq!((script(&after), &after["scenario"]["name"]), (script(&before), &json!("Code")));
}

#[tokio::test]
async fn without_bodies_in_the_log_no_live_answer_is_kept() {
    let api = Api::start().await;
    api.on("/x", [Reply::json(&json!({ "name": "Amina" }))]);
    let mut desk = Desk::new(&crm(&api.url, &json!({}), &json!({})));
    desk.studio.save_log_settings(LogSettings { keep_bodies: false, ..LogSettings::default() }).unwrap();
    desk.play(caller("Hello.")).await;
    desk.play(call("crm.act", &TestInput::default())).await;
    assert_eq!(files_holding(desk.folder.path(), "Amina").len(), 0);
    assert_eq!(script(&desk.crash().await), ["caller: Hello."]);
}

#[tokio::test]
async fn a_recovered_draft_asks_for_its_secret_and_sends_nothing() {
    let api = Api::start().await;
    let desk = Desk::new(&crm(&api.url, &json!({}), &json!({})));
    for (field, typed, at) in [
        ("headers", json!([{ "name": "Authorization", "value": "Bearer canary", "rest": "" }]), "headers.0.value"),
        ("headers", json!([{ "name": "apikey", "value": "canary", "rest": "" }]), "headers.0.value"),
        ("path", json!("/x?api_key=canary&a=1"), "path"),
    ] {
        let mut form = json!(desk.studio.action_forms("crm").unwrap());
        form[0][field] = typed;
        let edits = Edits::Actions { service: "crm".into(), form: serde_json::from_value(form).unwrap() };
        desk.studio.keep_draft("", &edits).unwrap();
        let Edits::Actions { service, mut form } = desk.studio.drafts().unwrap().remove(0).edits else {
            panic!("actions")
        };
        let draft = Draft::Action { service, form: form.remove(0), removed: Vec::new(), edited: Vec::new() };

        let problems = desk.studio.inspect(&draft).unwrap().problems;
        let found: Vec<_> = problems.iter().map(|problem| (problem.field.as_str(), problem.message.code())).collect();
        assert_eq!(found, [(at, "secret_not_kept".into())]);
        let refusal = desk.studio.send("pane", &draft, &TestInput::default(), None).await.unwrap_err();
        assert_eq!((refusal.code().as_str(), api.received().len()), ("secret_not_kept", 0));
    }
}
