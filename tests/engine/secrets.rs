use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use toolbooth_core::Message;
use toolbooth_editor::form::EnvironmentForm;
use toolbooth_tests::{Api, Reply, SECRET, crm, files_holding, merged};

use crate::{Desk, text_of};

#[tokio::test]
async fn an_echoed_secret_reaches_neither_the_window_nor_a_file() {
    let api = Api::start().await;
    api.on("/token", [Reply::json(&json!({ "access_token": "canary-token" }))]);
    let basic = BASE64_STANDARD.encode(format!("ann:{SECRET}"));
    let cases = [
        (json!({ "type": "bearer" }), SECRET),
        (json!({ "type": "basic", "username": "ann" }), &basic),
        (json!({ "type": "apiKey", "name": "k", "in": "query" }), "canary%2B7%2Fx%3DZq"),
        (
            json!({ "type": "oauth2", "tokenUrl": format!("{}/token", api.url), "clientId": "c", "clientAuth": "body" }),
            "canary-token",
        ),
    ];
    for (auth, echo) in cases {
        api.on("/x", [Reply::new(400, json!({ "got": echo }).to_string()).header("x-got", echo)]);
        let desk =
            Desk::new(&crm(&api.url, &json!({ "auth": merged(auth, &json!({ "credential": "key" })) }), &json!({})));
        let stages = desk.send().await;
        let sent = api.received().pop().unwrap();
        assert!(format!("{} {}", sent.uri, sent.header("authorization")).contains(echo));

        let saved = desk.studio.answer_as_response("pane", &desk.draft()).unwrap();
        let shown =
            text_of(&(stages, saved, desk.studio.call_detail(1).unwrap(), desk.studio.tool_calls_json(&[1]).unwrap()));
        for trace in ["canary", &basic] {
            assert!(!shown.contains(trace), "{shown}");
            assert_eq!(files_holding(desk.folder.path(), trace).len(), 0);
        }
    }
}

#[tokio::test]
async fn a_secret_goes_to_a_new_origin_only_once_it_is_approved() {
    let (api, other) = (Api::start().await, Api::start().await);
    let with = |url: &str| crm(url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &json!({}));
    let desk = Desk::new(&with(&api.url));
    std::fs::write(desk.file(), with(&other.url).to_string()).unwrap();
    desk.studio.overview().unwrap();
    let refusal = Message::OriginNotApproved { credential: "key".into(), origin: other.url.clone() };
    assert_eq!((desk.send_in("pane").await, other.received().len()), (Err(refusal), 0));
    desk.studio.approve_origin("key", None, &other.url).unwrap();
    assert_eq!(desk.send().await["outcome"], "ok");
}

#[tokio::test]
async fn each_environment_has_its_own_secret_which_follows_its_name() {
    let api = Api::start().await;
    let desk = Desk::new(&crm(&api.url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &json!({})));
    let form = |original: Option<&str>, name: &str| EnvironmentForm {
        original: original.map(Into::into),
        name: name.into(),
        values: Vec::new(),
        rest: String::new(),
    };
    desk.studio.save_environments(&[form(None, "test"), form(None, "live")]).unwrap();
    desk.studio.select_environment("live").unwrap();
    assert_eq!(desk.send_in("pane").await.unwrap_err().code(), "missing_secret");
    desk.studio.store_secret("key", Some("live"), &"live-secret\n".to_owned().into()).unwrap();

    let swapped = desk.studio.save_environments(&[form(Some("test"), "live"), form(Some("live"), "test")]).unwrap();
    assert_eq!(swapped.environment.as_deref(), Some("test"));
    desk.send().await;
    desk.studio.select_environment("live").unwrap();
    desk.send().await;
    let sent: Vec<_> = api.received().iter().map(|request| request.header("authorization").to_owned()).collect();
    assert_eq!(sent, ["Bearer live-secret".into(), format!("Bearer {SECRET}")]);
}
