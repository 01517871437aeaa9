use serde_json::json;
use toolbooth_core::Message;
use toolbooth_editor::form::EnvironmentForm;
use toolbooth_engine::studio::Studio;
use toolbooth_engine::{Engine, SecretSource, VaultState};
use toolbooth_tests::{Api, SECRET, crm, files_holding};

use crate::{Desk, Saving};

#[tokio::test]
async fn secrets_in_memory_move_into_a_new_vault_which_a_later_window_unlocks() {
    let api = Api::start().await;
    let mut desk = Desk::new(&crm(&api.url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &json!({})));
    let source =
        |desk: &Desk| (desk.studio.secret_home().source, desk.studio.credentials().unwrap()[0].slots[0].source);
    let unlock = |desk: &Desk, passphrase: &str| desk.studio.unlock_vault(passphrase.to_owned().into());
    assert_eq!(source(&desk), (SecretSource::Memory, Some(SecretSource::Memory)));
    unlock(&desk, "correct horse").unwrap();
    assert_eq!(source(&desk), (SecretSource::Vault, Some(SecretSource::Vault)));

    desk.studio = Studio::new(Engine::at(&desk.folder.path().join("home")).without_keyring(), None);
    desk.studio.startup().unwrap();
    assert_eq!((source(&desk), desk.send_in("pane").await), ((SecretSource::Memory, None), Err(Message::VaultLocked)));
    assert_eq!(unlock(&desk, "wrong horse"), Err(Message::WrongPassphrase));
    unlock(&desk, "correct horse").unwrap();
    desk.send().await;
    assert_eq!(api.received()[0].header("authorization"), format!("Bearer {SECRET}"));
    assert_eq!(files_holding(desk.folder.path(), "canary").len(), 0);

    let aside = desk.studio.set_vault_aside().unwrap();
    assert_eq!((desk.studio.secret_home().vault, std::path::Path::new(&aside).exists()), (VaultState::Absent, true));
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

#[tokio::test]
async fn the_blanks_around_a_pasted_secret_are_not_part_of_it() {
    let api = Api::start().await;
    let auth = json!({ "auth": { "type": "apiKey", "in": "query", "name": "k", "credential": "key" } });
    let desk = Desk::new(&crm(&api.url, &auth, &json!({})));
    let (form, pasted) = (desk.studio.service_form(Some("crm".into())).unwrap(), |text: &str| text.to_owned().into());
    desk.studio.store_secret("key", None, &pasted(" first key\u{a0} ")).unwrap();
    desk.send().await;
    desk.studio.test_service("pane", &form, Some(pasted("second ")), "/x").await.unwrap();
    desk.studio.save_service(&form, Some(&pasted("third\t"))).unwrap();
    desk.send().await;
    let sent = api.received().iter().map(|request| request.uri.to_string()).collect::<Vec<_>>();
    assert_eq!(sent, ["/x?k=first%20key", "/x?k=second", "/x?k=third"]);
}

#[test]
fn credentials_with_one_label_are_told_apart() {
    let desk = Desk::new(&crm("", &json!({}), &json!({})));
    let [first, second] = ["crm.test"; 2].map(|label| desk.studio.add_credential(label).unwrap());
    let labels = || {
        let listed = desk.studio.credentials().unwrap().into_iter().map(|row| row.label).collect::<Vec<_>>();
        assert!(desk.studio.overview().unwrap().credentials.iter().map(|it| &it.label).eq(&listed));
        listed
    };
    assert_eq!(labels(), ["key", "crm.test (crm_test)", "crm.test (crm_test_2)"]);
    desk.studio.relabel_credential(&first, "Sales").unwrap();
    assert_eq!(desk.studio.relabel_credential(&second, "sales ").unwrap_err().code(), "duplicate_name");
    assert_eq!(labels(), ["key", "Sales", "crm.test"]);
}
