//! One mistyped choice in the file stops one tool.

use serde_json::{Value, json};
use toolbooth_editor::draft::Draft;
use toolbooth_tests::{Api, crm};

use crate::{Desk, Saving};

#[tokio::test]
async fn a_mistyped_action_outlasts_the_saves_of_others_and_is_mended_in_its_json() {
    let api = Api::start().await;
    let bad = json!({ "id": "bad", "method": "PSOT", "path": "/bad", "dynamicParams": [{ "name": "n", "type": "interger" }] });
    let actions = json!([{ "id": "act", "method": "GET", "path": "/x" }, bad]);
    let desk = Desk::new(&crm(&api.url, &json!({ "actions": actions }), &json!({})));
    let stored = || desk.saved()["webServices"][0]["actions"][1].clone();
    assert_eq!(desk.send().await["outcome"], "ok");

    let mut forms = desk.studio.action_forms("crm").unwrap();
    forms[0].path = "/y".into();
    let problems = desk.studio.save_actions("crm", &forms).unwrap().problems;
    let errors = problems.iter().filter(|problem| problem.is_error());
    assert_eq!(errors.map(|it| it.subject.as_ref().unwrap().to_string()).collect::<Vec<_>>(), ["crm.bad", "crm.bad"]);
    assert_eq!(stored(), bad);

    let draft =
        Draft::Action { service: "crm".into(), form: forms[1].clone(), removed: Vec::new(), edited: Vec::new() };
    let refusal = desk.studio.send("pane", &draft, &crate::rehearsal::values("n", "1"), None).await.unwrap_err();
    assert_eq!((refusal.code().as_str(), api.at("/bad").len()), ("mistyped_choice", 0));
    assert_eq!(forms[1].clone().switch_view().unwrap_err().code(), "mistyped_choice");

    forms[1].json = forms[1].json.as_ref().map(|text| text.replace("PSOT", "GET").replace("interger", "integer"));
    assert!(!desk.studio.save_actions("crm", &forms).unwrap().problems.iter().any(toolbooth_core::Problem::is_error));
    assert_eq!(stored()["method"], "GET");
}

#[tokio::test]
async fn a_mistyped_sign_in_stops_its_service_until_its_form_is_saved() {
    let api = Api::start().await;
    let desk = Desk::new(&crm(&api.url, &json!({ "auth": { "type": "Barer", "credential": "key" } }), &json!({})));
    let kind = || -> Value { desk.saved()["webServices"][0]["auth"].clone() };
    assert_eq!(desk.send_in("pane").await.unwrap_err().code(), "mistyped_choice");
    desk.studio.add_credential("Other").unwrap();
    assert_eq!(kind(), json!({ "type": "Barer", "credential": "key" }));

    let form = desk.studio.service_form(Some("crm".into())).unwrap();
    assert_eq!(desk.studio.inspect_service(&form).unwrap().problems[0].message.code(), "mended_by_saving");
    desk.studio.save_service(&form, None).unwrap();
    assert_eq!(kind(), json!({ "type": "bearer", "credential": "key" }));
    assert_eq!(desk.send().await["outcome"], "ok");
}
