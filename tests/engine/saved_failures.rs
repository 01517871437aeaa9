//! A call that got no answer is saved as what it was.

use serde_json::{Value, json};
use toolbooth_core::Locale;
use toolbooth_tests::{Api, Reply, crm, reserved_port};

use crate::rehearsal::{call, values};
use crate::{Desk, Saving, codes};

#[tokio::test]
async fn a_saved_failure_gives_what_was_on_screen() {
    let api = Api::start().await;
    api.on("/token", [Reply::new(401, r#"{"error":"invalid_client"}"#)]);
    api.on("/x", [Reply::new(200, "not gzip").header("content-encoding", "gzip")]);
    let oauth = json!({ "auth": { "type": "oauth2", "tokenUrl": format!("{}/token", api.url), "clientId": "c", "credential": "key" } });
    for (address, service, cause) in [
        (&format!("http://127.0.0.1:{}", reserved_port()), json!({}), "connection_refused"),
        (&api.url, oauth, "token_refused"),
        (&api.url, json!({}), "answer_undecodable"),
    ] {
        let desk = Desk::new(&crm(address, &service, &json!({})));
        let live = desk.send().await;
        assert_eq!(codes(&live["causes"]).pop(), Some(cause));
        let mut forms = desk.studio.action_forms("crm").unwrap();
        forms[0]
            .shared
            .saved_responses
            .push(desk.studio.answer_as_response("pane", &desk.draft(), &[], Locale::En).unwrap());
        desk.studio.save_actions("crm", &forms).unwrap();
        assert_eq!(desk.saved()["formatVersion"], 2);

        desk.studio.set_offline(true).unwrap();
        let saved = desk.send().await;
        assert_eq!(saved["savedResponse"], cause.replace('_', " "));
        assert_eq!((&saved["causes"], &saved["model"]), (&live["causes"], &live["model"]));
    }
}

#[tokio::test]
async fn the_response_that_the_arguments_would_go_on_selecting_is_named() {
    let saved = json!([{ "name": "Any" }, { "name": "Seven", "when": { "code": "7" } }]);
    let action = json!({ "dynamicParams": [{ "name": "code" }], "savedResponses": saved });
    let desk = Desk::new(&crm(&format!("http://127.0.0.1:{}", reserved_port()), &json!({}), &action));
    for (code, rival) in [("7", Some(1)), ("8", None), ("", Some(0))] {
        desk.studio.send("pane", &desk.draft(), &values("code", code), None).await.unwrap();
        assert_eq!(desk.studio.rival_response("pane", &desk.draft()).unwrap(), rival, "{code}");
    }
}

#[tokio::test]
async fn a_rehearsed_refusal_passes_as_a_scenario() {
    let action = json!({ "dynamicParams": [{ "name": "code" }], "savedResponses": [{ "name": "Empty" }] });
    let desk = Desk::new(&crm(&format!("http://127.0.0.1:{}", reserved_port()), &json!({}), &action));
    desk.play(call("crm.act", &values("code", "7"))).await;
    assert_eq!(desk.save("Down").await["scenario"]["passed"], true);
    let added: &Value = &desk.saved()["webServices"][0]["actions"][0]["savedResponses"][1];
    assert_eq!((&added["failure"]["cause"]["code"], &added["timeout"]), (&json!("connection_refused"), &Value::Null));
}

#[tokio::test]
async fn a_response_is_offered_a_french_name_that_is_free() {
    let api = Api::start().await;
    api.on("/x", [Reply::new(404, "{}")]);
    let action = json!({ "savedResponses": [{ "name": "Réponse 404" }] });
    for (address, name) in
        [(api.url.clone(), "Réponse 404_2"), (format!("http://127.0.0.1:{}", reserved_port()), "Échec")]
    {
        let desk = Desk::new(&crm(&address, &json!({}), &action));
        desk.send().await;
        assert_eq!(desk.studio.answer_as_response("pane", &desk.draft(), &[], Locale::Fr).unwrap().name, name);
    }
}
