//! What a real call leaves in the project file and in the log.

use serde_json::{Value, json};
use toolbooth_core::Locale;
use toolbooth_engine::RunMode;
use toolbooth_engine::studio::LogSettings;
use toolbooth_tests::{Api, Reply, crm, files_holding, merged};

use crate::rehearsal::{call, caller, values};
use crate::{Desk, script};

const REAL: [&str; 8] = ["Lovelace", "4817", "forty", "20931", "1984", "345678", "56 78", "handed-out"];

async fn clinic() -> (Api, Desk) {
    let api = Api::start().await;
    let patient = json!({ "id": "P-20931", "name": "Ada Lovelace", "born": "1984-03-12", "phone": "+33612345678", "access_token": "handed-out" });
    api.on("/patients/4817", [Reply::json(&patient)]);
    let rows = json!([{ "path": "$.id", "variable": "patient", "hideFromModel": true }, { "path": "$.name", "variable": "who" }]);
    let actions = json!([
        { "id": "act", "path": "/patients/{code}", "dynamicParams": [{ "name": "code", "required": true, "mustComeFromCaller": true }], "mappings": rows, "say": "Hello {{who}}." },
        { "id": "visits", "path": "/visits", "headers": [{ "name": "X-Patient", "value": "{{patient}}" }] },
    ]);
    let desk = Desk::new(&crm(&api.url, &json!({ "actions": actions }), &json!({})));
    (api, desk)
}

fn real_in(value: &Value) -> Vec<&'static str> {
    REAL.into_iter().filter(|real| value.to_string().contains(real)).collect()
}

async fn rehearse(desk: &Desk) {
    desk.play(call("crm.act", &values("code", "4817"))).await;
    desk.play(caller("It is forty-eight seventeen, and I am on 06 12 34 56 78.")).await;
    desk.play(json!({ "kind": "agent", "text": "So four eight one seven, Mrs Lovelace." })).await;
    desk.play(call("crm.act", &values("code", "4817"))).await;
    desk.play(call("crm.visits", &toolbooth_editor::arguments::TestInput::default())).await;
}

#[tokio::test]
async fn a_live_rehearsal_is_saved_with_stand_ins_and_goes_the_same_way() {
    let (api, desk) = clinic().await;
    rehearse(&desk).await;
    let listed = desk.studio.personal_in_call().await.unwrap();
    let stand_in = |value: &str| listed.iter().find(|it| it.value == value).unwrap().stand_in.clone();
    let view = json!(desk.studio.save_scenario("Real", false, &[]).await.unwrap());
    let (code, name) = (stand_in("4817"), stand_in("Ada Lovelace"));
    let expected = [
        "crm.act by user: blocked".into(),
        format!("caller: It is {code}, and I am on {}.", stand_in("06 12 34 56 78")),
        format!("agent: So {code}, Mrs {}.", name.split_once(' ').unwrap().1),
        "crm.act by user: ok".into(),
        format!("agent: Hello {name}."),
        "crm.visits by user: ok".into(),
    ];
    assert_eq!((script(&view), &view["scenario"]["passed"]), (expected.into(), &json!(true)));
    // The port of the base URL may hold any digits.
    let saved = desk.saved();
    assert_eq!(real_in(&json!([saved["scenarios"], saved["webServices"][0]["actions"]])), [""; 0]);

    let sent = api.received().len();
    desk.studio.run_scenarios(RunMode::Live, None, true).await.unwrap();
    let stop = desk.studio.open_scenario("Real").await.unwrap().checks.pop().unwrap().cause.unwrap();
    assert_eq!((stop.code().as_str(), api.received().len()), ("stand_in_not_sent", sent));
}

#[tokio::test]
async fn what_is_unticked_is_kept_and_accepting_a_live_value_writes_a_matcher() {
    let (api, desk) = clinic().await;
    rehearse(&desk).await;
    desk.studio.save_scenario("Real", false, &["4817".into()]).await.unwrap();
    assert!(!desk.studio.run_scenarios(RunMode::Live, None, true).await.unwrap()[0].passed);
    assert_eq!(api.at("/patients/4817").len(), 2);

    let view = json!(desk.studio.open_scenario("Real").await.unwrap());
    for check in view["checks"].as_array().unwrap().iter().filter(|check| check["passed"] == false) {
        let change = json!({ "kind": "accept", "id": check["id"], "alike": false });
        desk.studio.change_check(serde_json::from_value(change).unwrap()).await.unwrap();
    }
    assert_eq!(real_in(&desk.saved()["scenarios"]), ["4817", "forty"]);
    for mode in [RunMode::Live, RunMode::Saved] {
        assert!(desk.studio.run_scenarios(mode, None, true).await.unwrap()[0].passed, "{mode:?}");
    }
}

#[tokio::test]
async fn a_live_answer_is_saved_with_stand_ins_and_logged_without_its_secret() {
    let (_api, desk) = clinic().await;
    let input = toolbooth_editor::arguments::TestInput { caller_said: "4817".into(), ..values("code", "4817") };
    desk.studio.send("pane", &desk.draft(), &input, None).await.unwrap();
    let listed = desk.studio.personal_in_answer("pane", &desk.draft()).unwrap();
    let kinds: Vec<_> = listed.iter().map(|it| json!(it.kind)).collect();
    assert_eq!(kinds, ["secret", "name", "phone", "birthDate", "hidden", "guarded"]);
    assert_eq!(
        real_in(&json!(desk.studio.answer_as_response("pane", &desk.draft(), &[], Locale::En).unwrap())),
        [""; 0]
    );
    assert_eq!(files_holding(desk.folder.path(), "handed-out").len(), 0);
}

#[tokio::test]
async fn without_bodies_no_argument_is_logged_and_the_earlier_ones_can_go() {
    let api = Api::start().await;
    let params =
        json!(["path", "query", "header"].map(|place| json!({ "name": place, "in": place, "required": true })));
    let desk = Desk::new(&crm(&api.url, &json!({}), &json!({ "path": "/x/{path}", "dynamicParams": params })));
    let send = async |text: &str| {
        let all = json!({ "values": { "path": text, "query": text, "header": text } });
        let input = serde_json::from_value(merged(json!(values("", "")), &all)).unwrap();
        desk.studio.send("pane", &desk.draft(), &input, None).await.unwrap();
    };
    send("earlier-value").await;
    desk.studio.save_log_settings(LogSettings { keep_bodies: false, ..LogSettings::default() }).unwrap();
    send("later-value").await;
    assert_eq!(
        (files_holding(desk.folder.path(), "later-value").len(), desk.studio.log_use().unwrap().with_bodies),
        (0, 1)
    );
    assert_eq!(desk.studio.call_detail(2).unwrap().request.unwrap().url, format!("{}/x/{{path}}", api.url));
    desk.studio.clear_calls_with_bodies().unwrap();
    assert_eq!(
        (files_holding(desk.folder.path(), "earlier-value").len(), desk.studio.search_calls("", None).unwrap().len()),
        (0, 1)
    );
}

#[tokio::test]
async fn a_short_id_has_one_stand_in_in_the_request_and_in_the_answer() {
    let api = Api::start().await;
    api.on("/pets/10", [Reply::json(&json!({ "id": 10, "age": 10 }))]);
    let params = json!([{ "name": "petId", "required": true, "mustComeFromCaller": true }]);
    let desk = Desk::new(&crm(&api.url, &json!({}), &json!({ "path": "/pets/{petId}", "dynamicParams": params })));
    desk.play(caller("It is number 10.")).await;
    desk.play(call("crm.act", &values("petId", "10"))).await;
    desk.studio.save_scenario("Short", false, &[]).await.unwrap();
    let saved = desk.saved()["webServices"][0]["actions"][0]["savedResponses"][0].take();
    let stand_in = saved["when"]["petId"].as_str().unwrap();
    assert_ne!(stand_in, "10");
    assert_eq!(saved["body"], format!(r#"{{"id":{stand_in},"age":10}}"#));
}
