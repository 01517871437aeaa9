//! Secrets that are typed where a credential belongs, and secrets of a project that was copied.

use serde_json::json;
use toolbooth_convert::import::Destination;
use toolbooth_core::Message;
use toolbooth_editor::form::{EnvironmentForm, PairForm, SavedResponseForm};
use toolbooth_engine::Engine;
use toolbooth_engine::studio::{Edits, Overview, Studio};
use toolbooth_tests::{Api, SECRET, crm, files_holding, merged};

use crate::{Desk, Saving, text_of};

fn pair(name: &str, value: &str) -> PairForm {
    PairForm { name: name.into(), value: value.into(), ..PairForm::default() }
}

fn bearer(url: &str) -> serde_json::Value {
    crm(url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &json!({}))
}

impl Desk {
    fn save_headers(&self, headers: &[PairForm]) -> Overview {
        let mut forms = self.studio.action_forms("crm").unwrap();
        forms[0].headers = headers.into();
        self.studio.keep_draft("", &Edits::Actions { service: "crm".into(), form: forms.clone() }).unwrap();
        self.studio.save_actions("crm", &forms).unwrap()
    }
}

#[tokio::test]
async fn a_typed_key_becomes_a_credential_and_the_request_is_sent_whole() {
    let api = Api::start().await;
    let desk = Desk::new(&bearer(&api.url));
    let overview = desk.save_headers(&[pair("X-Goog-Api-Key", "canary-typed"), pair("X-Team-Key", "blue")]);
    assert_eq!(json!(overview.taken)[0], json!({ "name": "X-Goog-Api-Key", "credential": "crm (X-Goog-Api-Key)" }));

    let overview = desk.studio.no_secret(1).unwrap();
    let headers = json!([{ "name": "X-Goog-Api-Key", "credential": "crm_x_goog_api_key" }, { "name": "X-Team-Key", "value": "blue" }]);
    assert_eq!((overview.taken.len(), overview.credentials.len()), (1, 2));
    assert_eq!(desk.saved()["webServices"][0]["actions"][0]["headers"], headers);

    let shown = desk.send().await;
    let sent = ["authorization", "x-goog-api-key", "x-team-key"].map(|name| api.received()[0].header(name).to_owned());
    assert_eq!(sent, [&format!("Bearer {SECRET}"), "canary-typed", "blue"]);
    assert!(!text_of(&shown).contains("canary") && files_holding(desk.folder.path(), "canary").is_empty());

    assert!(desk.studio.save_actions("crm", &desk.studio.action_forms("crm").unwrap()).unwrap().taken.is_empty());
    assert_eq!((desk.studio.undo().unwrap().credentials.len(), desk.studio.secret_home().in_memory), (1, 1));
    desk.studio.redo().unwrap();
    desk.send().await;
    assert_eq!(api.received()[1].header("x-goog-api-key"), "canary-typed");
}

#[tokio::test]
async fn a_value_of_the_environments_becomes_one_credential_with_a_secret_in_each() {
    let api = Api::start().await;
    let desk =
        Desk::new(&crm(&api.url, &json!({}), &json!({ "headers": [{ "name": "apikey", "value": "{{env.shop}}" }] })));
    for name in ["test", "live"] {
        let mut forms = desk.studio.environment_forms().unwrap();
        let values = vec![pair("shop", &format!("canary-{name}"))];
        forms.push(EnvironmentForm { original: None, name: name.into(), values, rest: String::new() });
        assert_eq!(desk.studio.save_environments(&forms).unwrap().credentials.len(), 2);
    }
    for name in ["test", "live"] {
        desk.studio.select_environment(name).unwrap();
        desk.send().await;
        assert_eq!(api.received().pop().unwrap().header("apikey"), format!("canary-{name}"));
    }
    assert_eq!(files_holding(desk.folder.path(), "canary").len(), 0);
}

#[test]
fn a_secret_pasted_into_a_saved_response_is_redacted() {
    let desk = Desk::new(&crm("https://crm.test", &json!({}), &json!({})));
    let mut forms = desk.studio.action_forms("crm").unwrap();
    let response = serde_json::from_value(json!({ "name": "r", "body": r#"{ "token": "A12" }"# })).unwrap();
    forms[0].shared.saved_responses.push(SavedResponseForm::new(&response));
    let body = || desk.saved()["webServices"][0]["actions"][0]["savedResponses"][0]["body"].clone();
    desk.studio.save_actions("crm", &forms).unwrap();
    assert_eq!(body(), r#"{ "token": "[redacted]" }"#);
    desk.studio.no_secret(0).unwrap();
    assert_eq!(body(), r#"{ "token": "A12" }"#);
}

#[tokio::test]
async fn a_copy_that_stores_a_secret_leaves_the_first_project_its_own() {
    let (first, second) = (Api::start().await, Api::start().await);
    let with_id = |url: &str| merged(bearer(url), &json!({ "id": "shop" }));
    let desk = Desk::new(&with_id(&first.url));
    let copy = desk.folder.path().join("copy.toolbooth.json");
    std::fs::write(&copy, with_id(&second.url).to_string()).unwrap();
    desk.studio.open_project(copy.to_str().unwrap()).unwrap();
    desk.studio.store_secret("key", None, &"of-the-second".to_owned().into()).unwrap();
    desk.send().await;
    desk.studio.open_project(desk.file().to_str().unwrap()).unwrap();
    desk.send().await;
    assert_eq!(second.received()[0].header("authorization"), "Bearer of-the-second");
    assert_eq!(first.received()[0].header("authorization"), format!("Bearer {SECRET}"));

    desk.studio.store_secret("key", None, &"renewed".to_owned().into()).unwrap();
    assert_eq!(desk.saved()["id"], "shop");
}

#[test]
fn a_new_secret_starts_with_new_approvals() {
    let desk = Desk::new(&bearer("https://first.test"));
    std::fs::write(desk.file(), bearer("https://second.test").to_string()).unwrap();
    desk.studio.store_secret("key", None, &"another".to_owned().into()).unwrap();
    assert_eq!(desk.studio.credentials().unwrap()[0].slots[0].origins, ["https://second.test"]);
}

#[test]
fn a_locked_vault_is_private_and_refuses_every_change() {
    let mut desk = Desk::new(&bearer("https://crm.test"));
    desk.studio.unlock_vault("correct horse".to_owned().into()).unwrap();
    #[cfg(unix)]
    {
        let permissions = desk.folder.path().join("home/vault.age").metadata().unwrap().permissions();
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o777, 0o600);
    }
    desk.studio = Studio::new(Engine::at(&desk.folder.path().join("home")).without_keyring(), None);
    desk.studio.startup().unwrap();
    assert_eq!(desk.studio.forget_secret("key", None), Err(Message::VaultLocked));
    assert_eq!(desk.studio.store_secret("key", None, &"another".to_owned().into()), Err(Message::VaultLocked));
    let (command, form) = ("curl https://a.test -d token=canary", desk.studio.function_form(None).unwrap());
    assert_eq!(desk.studio.paste_into_function(command, form).unwrap_err(), Message::VaultLocked);
    desk.studio.read_import_text(command).unwrap();
    assert_eq!(desk.studio.apply_import(&Destination::default(), vec![0]).unwrap_err(), Message::VaultLocked);
}
