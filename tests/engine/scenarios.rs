//! What the Rehearsal screen does with checks, leaks and edits.

use serde_json::{Value, json};
use toolbooth_editor::arguments::TestInput;
use toolbooth_editor::draft::Draft;
use toolbooth_editor::view::TreeState;
use toolbooth_engine::RunMode;
use toolbooth_tests::{Api, Reply, SECRET, crm, merged};

use crate::rehearsal::{call, caller, values};
use crate::{Desk, script};

/// `act` hides the patient's id. `book` sends it, and the API echoes it.
async fn clinic() -> (Api, Desk) {
    let api = Api::start().await;
    api.on(
        "/patients",
        [Reply::json(&json!({ "id": "P-20931", "name": "Ada", "slots": [{ "id": 4, "when": "Monday" }] }))],
    );
    api.on("/visits", [Reply::json(&json!({ "ref": "V-1", "patient": "P-20931" }))]);
    let rows = json!([{ "path": "$.id", "variable": "patient", "hideFromModel": true }, { "path": "$.name", "variable": "name" }]);
    let actions = json!([
        { "id": "act", "path": "/patients", "dynamicParams": [{ "name": "code", "mustComeFromCaller": true }], "mappings": rows, "say": "Hello {{name}}." },
        { "id": "book", "method": "POST", "path": "/visits", "dynamicParams": [{ "name": "slot" }], "fixedParams": [{ "name": "patient", "value": "{{patient}}" }] },
    ]);
    let desk = Desk::new(&crm(&api.url, &json!({ "actions": actions }), &json!({})));
    (api, desk)
}

impl Desk {
    async fn find(&self) -> Value {
        self.play(caller("It is 55.")).await;
        self.play(call("crm.act", &values("code", "55"))).await
    }

    async fn book(&self) -> Value {
        self.play(call("crm.book", &values("slot", "4"))).await;
        self.play(json!({ "kind": "allow" })).await
    }

    async fn change(&self, change: Value) -> Value {
        json!(self.studio.change_check(serde_json::from_value(change).unwrap()).await.unwrap())
    }

    fn rewrite(&self, from: &str, to: &str) {
        std::fs::write(self.file(), std::fs::read_to_string(self.file()).unwrap().replacen(from, to, 1)).unwrap();
        self.studio.overview().unwrap();
    }

    fn verdicts(&self) -> Vec<bool> {
        self.studio.scenario_results().unwrap().iter().map(|result| result.passed).collect()
    }
}

fn failed(view: &Value) -> Vec<&Value> {
    view["checks"].as_array().unwrap().iter().filter(|check| check["passed"] == false).collect()
}

#[tokio::test]
async fn a_leak_is_red_until_it_is_fixed_and_cannot_be_accepted() {
    let (api, desk) = clinic().await;
    desk.find().await;
    assert_eq!(
        json!(desk.studio.call_form("crm.book").await.unwrap().known),
        json!({ "slot": [{ "value": "4", "label": "Monday" }] })
    );
    let view = desk.book().await;
    assert_eq!((&view["variables"][0]["visibility"], failed(&view).len()), (&json!("leaks"), 1));

    let view = desk.save("Booking").await;
    let [leak] = failed(&view)[..] else { panic!("{view}") };
    assert_eq!((&leak["id"]["step"], &leak["canAccept"], &view["unsaved"]), (&json!(3), &json!(false), &json!(false)));
    let accept = json!({ "kind": "accept", "id": leak["id"], "alike": false });
    assert!(desk.studio.change_check(serde_json::from_value(accept).unwrap()).await.is_err());

    desk.studio.hide_leak(&serde_json::from_value(leak["leak"]["fix"].clone()).unwrap()).unwrap();
    let view = desk.play(json!({ "kind": "look" })).await;
    assert_eq!(
        (&view["variables"][0]["visibility"], desk.verdicts(), api.received().len()),
        (&json!("hidden"), vec![true], 2)
    );
    desk.studio.undo().unwrap();
    assert_eq!(desk.verdicts(), [false]);
}

#[tokio::test]
async fn the_test_pane_carries_hidden_values_from_one_tool_to_the_next() {
    let (api, desk) = clinic().await;
    let draft = |form| Draft::Action { service: "crm".into(), form, removed: Vec::new(), edited: Vec::new() };
    let [find, book] = <[_; 2]>::try_from(desk.studio.action_forms("crm").unwrap()).unwrap();
    let trace = |pane, form| json!(desk.studio.trace(pane, &draft(form), &TreeState::default()).unwrap());
    desk.studio.send("find", &draft(find.clone()), &TestInput::default(), None).await.unwrap();
    assert_eq!(desk.studio.inspect(&draft(book.clone())).unwrap().earlier["patient"], "P-20931");
    desk.studio.send("book", &draft(book.clone()), &TestInput::default(), None).await.unwrap();
    assert_eq!(api.at("/visits")[0].json(), json!({ "patient": "P-20931" }));
    assert_eq!(trace("book", book.clone())["model"]["leaks"][0]["fix"]["path"], "$.patient");
    assert_eq!(trace("find", find.clone())["variables"][0]["visibility"], "leaks");

    let mut mended = book.clone();
    mended.shared.mappings = desk.studio.hide_in_draft(&draft(book), "$.patient").unwrap();
    let stages = trace("book", mended.clone());
    assert_eq!((&stages["model"]["leaks"], &stages["changedSince"]), (&json!([]), &json!(false)));
    assert_eq!(trace("find", find)["variables"][0]["visibility"], "hidden");
    mended.path = "/WRONG".into();
    assert_eq!(trace("book", mended)["changedSince"], true);
}

#[tokio::test]
async fn a_change_is_accepted_in_every_scenario_that_fails_alike() {
    let (api, desk) = clinic().await;
    for name in ["Ada", "Bo"] {
        api.on("/patients", [Reply::json(&json!({ "id": "P-20931", "name": name }))]);
        desk.play(json!({ "kind": "restart" })).await;
        desk.find().await;
        desk.save(name).await;
    }
    desk.rewrite("Hello {{name}}", "Good day, {{name}}");
    desk.rewrite("\"/patients\"", "\"/WRONG\"");
    let view = desk.play(json!({ "kind": "look" })).await;
    let [path, sentence] = failed(&view)[..] else { panic!("{view}") };
    let now = json!([{ "text": "Good day,", "marked": true }, { "text": " Bo.", "marked": false }]);
    assert_eq!(
        (&sentence["differences"][0]["now"], &sentence["alike"], &sentence["event"]),
        (&now, &json!(["Ada"]), &json!(2))
    );

    desk.change(json!({ "kind": "accept", "id": sentence["id"], "alike": true })).await;
    desk.change(json!({ "kind": "accept", "id": path["id"], "alike": false })).await;
    assert_eq!(desk.verdicts(), [false, true]);
}

#[tokio::test]
async fn checks_are_added_edited_and_removed_and_outlast_a_second_save() {
    let (api, desk) = clinic().await;
    desk.find().await;
    desk.save("Find").await;
    let edit = async |kind: &str, pointer: &str, test: &str, value: &str| {
        let id = serde_json::from_value(json!({ "step": 2, "kind": kind })).unwrap();
        let mut form = json!(desk.studio.check_form(id).await.unwrap());
        let field =
            form["fields"].as_array_mut().unwrap().iter_mut().find(|field| field["pointer"] == pointer).unwrap();
        *field = merged(field.clone(), &json!({ "test": test, "value": value }));
        desk.studio.change_check(serde_json::from_value(json!({ "kind": "save", "form": form })).unwrap()).await
    };
    edit("model", "/slots", "type", "array").await.unwrap();
    edit("model", "/name", "matches", "^[A-Z]").await.unwrap();
    assert_eq!(edit("maxDurationMs", "", "equals", "60,000").await.unwrap_err().code(), "ambiguous_number");
    assert_eq!(edit("model", "/name", "atLeast", "1,000").await.unwrap_err().code(), "ambiguous_number");
    edit("maxDurationMs", "", "equals", "60000").await.unwrap();
    assert_eq!(edit("spoken", "", "matches", "(").await.unwrap_err().code(), "invalid_pattern");
    assert!(!edit("spoken", "", "contains", "Bye").await.unwrap().scenario.unwrap().passed);
    edit("spoken", "", "contains", "Hello").await.unwrap();
    desk.change(json!({ "kind": "remove", "id": { "step": 2, "kind": "variable", "name": "name" } })).await;
    assert!(
        json!(desk.studio.check_choices().await.unwrap()).to_string().contains(r#""kind":"variable","name":"name""#)
    );
    desk.play(caller("Thanks.")).await;
    desk.save("Find").await;

    api.on("/patients", [Reply::json(&json!({ "id": "P-20931", "name": "Zoe", "slots": [] }))]);
    let result = desk.studio.run_scenarios(RunMode::Live, None, false).await.unwrap().remove(0);
    assert_eq!((result.passed, result.live, result.checks), (true, true, 8));
    assert_eq!(script(&desk.play(json!({ "kind": "look" })).await)[2..], ["agent: Hello Zoe.", "caller: Thanks."]);
    desk.rewrite("\"/patients\"", "\"/WRONG\"");
    let result = desk.studio.scenario_results().unwrap().remove(0);
    assert_eq!((result.passed, result.live), (false, false));
}

#[tokio::test]
async fn an_edited_line_replays_the_rest_and_sends_no_write_unasked() {
    let (api, desk) = clinic().await;
    desk.find().await;
    let whole = script(&desk.book().await);
    let edit = async |text: &str| desk.play(json!({ "kind": "editLine", "event": 0, "text": text })).await;
    assert_eq!((script(&edit("Five five.").await)[1..].to_vec(), api.received().len()), (whole[1..].to_vec(), 2));
    assert_eq!(script(&edit("No idea.").await)[1..], ["crm.act by user: blocked", "crm.book by user: invalid"]);

    assert_eq!((&edit("It is 55.").await["stopped"]["code"], api.at("/visits").len()), (&json!("confirm_writes"), 1));
    assert_eq!(script(&desk.play(json!({ "kind": "allow" })).await), whole);

    desk.save("Booking").await;
    let view = edit("No idea.").await;
    assert_eq!((&view["unsaved"], &failed(&view)[0]["id"]["kind"]), (&json!(true), &json!("outcome")));
    assert_eq!(edit("It is 55.").await["unsaved"], false);
}

#[tokio::test]
async fn a_released_scenario_gains_request_checks_and_a_step_that_cannot_run_is_kept() {
    let api = Api::start().await;
    let action = json!({ "savedResponses": [{ "name": "r", "body": "{}" }] });
    let steps = json!([{ "call": "crm.act", "response": "r" }, { "call": "crm.gone" }, { "caller": "Bye." }]);
    let welcome = json!([{ "name": "Hi", "kind": "welcome", "transition": "Hello.", "tools": ["crm.act"], "startup": [{ "call": "crm.act" }] }]);
    let desk = Desk::new(&merged(
        crm(&api.url, &json!({}), &action),
        &json!({ "agents": welcome, "scenarios": [{ "name": "Old", "steps": steps }] }),
    ));
    let opened = desk.studio.open_scenario("Old").await.unwrap().scenario.unwrap();
    assert_eq!((opened.lacks_request_checks, opened.unplayed), (true, 2));
    assert_eq!(
        desk.change(json!({ "kind": "addRequestChecks", "everywhere": false })).await["scenario"]["lacksRequestChecks"],
        false
    );
    assert_eq!(desk.save("Old").await["scenario"]["unplayed"], 2);

    desk.rewrite("\"/x\"", "\"/WRONG\"");
    desk.rewrite("Hello.", "Hullo.");
    let view = desk.play(json!({ "kind": "look" })).await;
    assert_eq!(
        failed(&view).iter().map(|check| &check["id"]["kind"]).collect::<Vec<_>>(),
        ["path", "greeting", "path", "run"]
    );
}

#[tokio::test]
async fn a_failed_live_run_is_the_one_on_screen_and_goes_with_its_scenario() {
    let (api, desk) = clinic().await;
    desk.find().await;
    desk.save("Find").await;
    api.on("/patients", [Reply::new(503, "{}")]);
    let result = desk.studio.run_scenarios(RunMode::Live, None, false).await.unwrap().remove(0);
    assert_eq!((result.passed, result.live), (false, true));
    assert_eq!(script(&desk.play(json!({ "kind": "look" })).await)[1], "crm.act by user: failed");

    desk.studio.delete_scenario("Find").unwrap();
    desk.play(json!({ "kind": "restart" })).await;
    desk.studio.set_offline(true).unwrap();
    desk.find().await;
    let again = desk.save("Find").await;
    assert_eq!((&again["scenario"]["passed"], &again["scenario"]["live"]), (&json!(true), &json!(false)));
}

#[tokio::test]
async fn the_sentence_of_a_start_up_action_is_not_expected() {
    let api = Api::start().await;
    let welcome = json!([{ "name": "Hi", "kind": "welcome", "startup": [{ "call": "crm.act" }] }]);
    let project = crm(&api.url, &json!({}), &json!({ "say": "Unheard." }));
    let desk = Desk::new(&merged(project, &json!({ "agents": welcome })));
    desk.play(json!({ "kind": "look" })).await;
    desk.play(caller("Hello.")).await;
    desk.save("Start").await;
    desk.rewrite("Unheard.", "Reworded {{unset}}.");
    assert_eq!(desk.verdicts(), [true]);
}

#[tokio::test]
async fn a_new_start_up_action_runs_in_a_call_that_has_not_begun() {
    let api = Api::start().await;
    let welcome = json!([{ "name": "Hi", "kind": "welcome", "transition": "Hello.", "startup": [] }]);
    let desk = Desk::new(&merged(crm(&api.url, &json!({}), &json!({})), &json!({ "agents": welcome })));
    assert_eq!(desk.play(json!({ "kind": "look" })).await["unsaved"], false);
    desk.rewrite(r#""startup":[]"#, r#""startup":[{"call":"crm.act"}]"#);
    assert_eq!(
        script(&desk.play(json!({ "kind": "look" })).await),
        ["crm.act by startup: ok", "[Hi]", "agent: Hello."]
    );
}

#[tokio::test]
async fn a_read_only_run_writes_nothing_and_no_secret_comes_back_from_another_service() {
    let api = Api::start().await;
    api.on("/token", [Reply::json(&json!({ "access_token": "tok-number-1" }))]);
    api.on("/echo", [Reply::json(&json!([SECRET, "tok-number-1", "typed-secret-9"]))]);
    let auth =
        json!({ "type": "oauth2", "tokenUrl": format!("{}/token", api.url), "clientId": "c", "credential": "key" });
    let mut project = crm(&api.url, &json!({ "auth": auth }), &json!({}));
    let saved = json!([{ "name": "r" }, { "name": "down", "status": 503 }]);
    let actions = json!([
        { "id": "typed", "path": "/t", "headers": [{ "name": "X-API-Key", "value": "typed-secret-9" }] },
        { "id": "echo", "path": "/echo" },
        { "id": "write", "method": "POST", "path": "/write", "savedResponses": saved },
    ]);
    project["webServices"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "id": "other", "baseUrl": api.url, "actions": actions }));
    project["scenarios"] = json!([{ "name": "s", "steps": [
        { "call": "crm.act" }, { "call": "other.typed" }, { "call": "other.echo", "expect": { "model": vec!["[redacted]"; 3] } },
        { "call": "other.write", "response": "r" }, { "call": "other.write", "response": "down", "expect": { "outcome": "failed" } },
    ] }]);
    let desk = Desk::new(&project);
    for (mode, writes) in [(RunMode::ReadOnly, 0), (RunMode::Live, 1)] {
        let passed = desk.studio.run_scenarios(mode, None, mode == RunMode::Live).await.unwrap()[0].passed;
        assert_eq!((passed, api.at("/write").len()), (true, writes));
    }
}
