//! A secret stays out of the project file however it is typed, and is not lost where there is no keyring.

use std::path::PathBuf;

use serde_json::{Value, json};
use toolbooth_tests::{Api, files_holding};

use crate::clinic;
use crate::driver::{CONTROL, DOWN, Desktop, ENTER, Window};

const DIALOG: &str = "[role=dialog]";
const TAKEN: &str = ".taken-secrets";
const TAB: char = '\u{e004}';
const END: char = '\u{e010}';
const PASSPHRASE: &str = "correct horse";

fn first_action(desktop: &Desktop) -> Value {
    clinic::stored(desktop)["webServices"][0]["actions"][0].take()
}

async fn add_header(window: &Window, row: u32, name: &str, value: &str) {
    window.fill(&format!("Header {row} name"), name).await;
    window.fill(&format!("Header {row} value"), value).await;
}

/// Opens the first action, sends it, and gives the value of a header as the API got it.
async fn sent(window: &Window, api: &Api, header: &str) -> String {
    window.click("Find the patient").await;
    window.click("Send").await;
    window.stage("answer", &["200 OK"]).await;
    api.received().pop().unwrap().header(header).into()
}

#[tokio::test]
async fn typed_keys_become_credentials_and_reach_the_api_alone() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let window = clinic::open(&desktop, &clinic::project(&api.url)).await;
    window.click("Find the patient").await;
    window.click("Add fixed parameter").await;
    window.fill("Fixed parameter 1: Name", "client_secret").await;
    window.fill("Fixed parameter 1: Value", "canary-client").await;
    add_header(&window, 1, "X-Goog-Api-Key", "canary-google").await;
    add_header(&window, 2, "X-Team-Key", "blue").await;
    window.shows(".field-problems [data-tone=hint]", &["X-Goog-Api-Key", "client_secret", "X-Team-Key"]).await;
    window.submit("Save Actions").await;
    window.shows(TAKEN, &["X-Goog-Api-Key", "client_secret", "X-Team-Key"]).await;

    window.click("X-Team-Key: This is no secret").await;
    window.shows(TAKEN, &["X-Team-Key is now in the project file"]).await;
    assert_eq!(first_action(&desktop)["headers"][1], json!({ "name": "X-Team-Key", "value": "blue" }));
    window.press(&[CONTROL, 'z']).await;
    window.value("return document.querySelector('.taken-secrets') ? null : true").await;
    assert_eq!(first_action(&desktop)["headers"], Value::Null);
    window.click("Redo the change").await;
    window.shows(TAKEN, &["X-Goog-Api-Key"]).await;
    window.close().await;

    let window = desktop.open().await;
    assert_eq!(sent(&window, &api, "x-goog-api-key").await, "canary-google");
    assert_eq!(api.received()[0].uri.query(), Some("client_secret=canary-client"));
    window.shows(".credential-chip", &["client_secret", "X-Goog-Api-Key"]).await;
    let editor = window.shows(DIALOG, &["[redacted]"]).await;
    assert!(["canary", "Unsaved", "seems to hold"].iter().all(|text| !editor.contains(text)), "{editor}");
    window.submit("Cancel").await;

    window.click("Export").await;
    window.fill("Folder", desktop.path("out").to_str().unwrap()).await;
    window.click("I accept these losses").await;
    window.click("Write the files").await;
    window.shows("[role=dialog] footer", &["files written"]).await;
    window.close().await;
    assert_eq!(files_holding(desktop.home.path(), "canary"), Vec::<PathBuf>::new());
}

#[tokio::test]
async fn a_key_typed_into_an_environment_is_announced_at_each_save() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let mut project = clinic::project(&api.url);
    project["environments"] = json!([{ "name": "Test", "values": { "api_key": "" } }]);
    let window = clinic::open(&desktop, &project).await;
    for key in ["canary-first", "canary-second"] {
        window.pick("Environment: Test", "Manage environments").await;
        window.fill("Variable 1 value", key).await;
        window.submit("Save").await;
        window.shows(TAKEN, &["api_key is now the credential"]).await;
        window.click("Dismiss").await;
        window.value("return document.querySelector('.taken-secrets') ? null : true").await;
    }
    window.close().await;
    assert_eq!(files_holding(desktop.home.path(), "canary"), Vec::<PathBuf>::new());
}

#[tokio::test]
async fn a_row_takes_a_credential_and_gives_it_up_by_keyboard() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let window = clinic::open(&desktop, &clinic::project(&api.url)).await;
    let open_menu = async || {
        window.press(&[ENTER]).await;
        window.value("return document.activeElement.matches('.menu-item') || null").await;
    };
    let choose = async |key: char, item: &str| {
        window.press(&[key]).await;
        window.shows(".menu-item:focus", &[item]).await;
        window.press(&[ENTER]).await;
    };
    window.click("Find the patient").await;
    // No rule could tell that this one is a secret.
    add_header(&window, 1, "X-Shop", "open sesame").await;
    window.press(&[TAB]).await;
    open_menu().await;
    choose(DOWN, "New credential").await;
    window.click("Create").await;
    window.shows(".credential-chip:focus", &["X-Shop"]).await;
    window.submit("Save Actions").await;
    assert_eq!(first_action(&desktop)["headers"], json!([{ "name": "X-Shop", "credential": "x_shop" }]));

    window.click("Find the patient").await;
    window.pick("Header 1: credential X-Shop", "Replace the secret").await;
    window.fill("Secret", "canary-renewed").await;
    window.click("Store").await;
    window.shows(".credential-chip:focus", &["X-Shop"]).await;
    window.click("Send").await;
    window.stage("answer", &["200 OK"]).await;
    assert_eq!(api.received()[0].header("x-shop"), "canary-renewed");

    window.run("document.querySelector('.credential-chip').focus()", Vec::new()).await;
    open_menu().await;
    choose(END, "Type a value instead").await;
    window.value("return document.activeElement.ariaLabel === 'Header 1 value' || null").await;
    window.pick("Header 1: Use a credential", "X-Shop").await;
    window.shows(".credential-chip", &["X-Shop"]).await;
    // It is as it was, so nothing is asked.
    window.submit("Cancel").await;
    window.close().await;
    assert_eq!(files_holding(desktop.home.path(), "canary"), Vec::<PathBuf>::new());
}

#[tokio::test]
async fn without_a_keyring_a_typed_key_is_offered_a_vault_which_later_asks_to_be_unlocked() {
    let (desktop, api) = (Desktop::without_keyring().await, clinic::api().await);
    let window = clinic::open(&desktop, &clinic::project(&api.url)).await;
    window.click("Find the patient").await;
    add_header(&window, 1, "apikey", "canary-first").await;
    window.click("Save Actions").await;
    window.shows(DIALOG, &["Keep this secret after you quit?"]).await;
    window.fill("Passphrase", PASSPHRASE).await;
    window.fill("Passphrase again", PASSPHRASE).await;
    window.submit("Create a vault").await;
    window.shows("body", &["Secrets in the vault", "apikey is now the credential"]).await;
    window.close().await;

    let window = desktop.open().await;
    window.click("Find the patient").await;
    add_header(&window, 2, "X-Token", "canary-second").await;
    window.click("Save Actions").await;
    window.shows(DIALOG, &["Enter its passphrase to go on"]).await;
    window.dismiss().await;
    window.shows("[role=dialog] > footer", &["Unsaved changes", "locked"]).await;
    window.click("Save Actions").await;
    window.fill("Passphrase", "not the one").await;
    window.click("Unlock the vault").await;
    window.shows("form [role=alert]", &["passphrase"]).await;
    window.fill("Passphrase", PASSPHRASE).await;
    window.submit("Unlock the vault").await;
    assert_eq!(sent(&window, &api, "x-token").await, "canary-second");
    assert_eq!(api.received()[0].header("apikey"), "canary-first");
    window.submit("Cancel").await;

    for control in ["Secrets in the vault", "Lock the vault"] {
        window.click(control).await;
    }
    window.shows(".slot", &["Vault locked"]).await;
    window.click("Enter the secret").await;
    window.fill("Secret", "canary-third").await;
    window.click("Store").await;
    window.fill("Passphrase", PASSPHRASE).await;
    window.submit("Unlock the vault").await;
    window.click("Tools").await;
    assert_eq!(sent(&window, &api, "apikey").await, "canary-third");
    window.close().await;
    assert_eq!(files_holding(desktop.home.path(), "canary"), Vec::<PathBuf>::new());
}

#[tokio::test]
async fn a_pasted_secret_is_offered_a_vault_once_and_quitting_asks_before_losing_it() {
    let (desktop, api) = (Desktop::without_keyring().await, clinic::api().await);
    let window = clinic::open(&desktop, &clinic::project(&api.url)).await;
    window.click("New function").await;
    window.paste("Endpoint URL", &format!("curl {}/visits -H 'Authorization: Bearer canary' -d '{{}}'", api.url)).await;
    window.click("Not now").await;
    window.shows(DIALOG, &["lasts until you quit"]).await;
    window.fill("Name", "book").await;
    add_header(&window, 1, "X-Token", "canary-second").await;
    window.submit("Save").await;
    window.shows(TAKEN, &["X-Token"]).await;

    window.click("css:.project-button").await;
    window.click("Close project").await;
    window.shows("body", &["Open the example"]).await;
    window.press(&[CONTROL, 'k']).await;
    window.fill("Search or run a command", "quit").await;
    window.shows("[cmdk-item][aria-selected=true]", &["Quit"]).await;
    window.press(&[ENTER]).await;
    desktop.answer("Quit and lose 2 secrets", "Escape").await;
    window.shows("body", &["Open the example"]).await;
    window.close().await;
}
