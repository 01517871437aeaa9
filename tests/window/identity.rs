//! Second steps: renaming, duplicating and deleting lose nothing, and change nothing else.

use serde_json::{Value, json};
use toolbooth_tests::files_holding;

use crate::clinic;
use crate::driver::{CONTROL, Desktop, ENTER, Window, eventually};

const DIALOG: &str = "[role=dialog]";

async fn choose(window: &Window, name: &str, item: &str) {
    window.click(&format!("More for {name}")).await;
    window.click(item).await;
}

async fn rename(window: &Window, name: &str, new: &str) {
    choose(window, name, "Rename").await;
    window.fill("New name", new).await;
    window.submit("Rename").await;
}

fn with_bearer(url: &str) -> Value {
    let mut project = clinic::project(url);
    project["credentials"] = json!([{ "id": "key", "label": "Clinic key" }]);
    project["environments"] = json!([{ "name": "Test" }, { "name": "Real", "values": { "desk": "2" } }]);
    project["webServices"][0]["auth"] = json!({ "type": "bearer", "credential": "key" });
    project
}

async fn store_secret(window: &Window, button: &str, secret: &str) {
    window.click("Credentials").await;
    window.click(button).await;
    window.fill("Secret", secret).await;
    window.submit("Store").await;
    window.click("Tools").await;
}

async fn send(window: &Window) {
    window.click("Send").await;
    window.stage("answer", &["200 OK"]).await;
}

#[tokio::test]
async fn a_rename_keeps_ids_and_drafts_and_every_use_follows() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let mut project = clinic::project(&api.url);
    project["functions"] = json!([{ "name": "take_note", "description": "Takes a note.", "template": "Noted." }]);
    project["webServices"][0]["actions"][1]["savedResponses"][0]["when"] = json!({ "slot": 2 });
    project["scenarios"][0]["steps"].as_array_mut().unwrap().push(json!({ "node": "Welcome" }));
    project["scenarios"][1]["name"] = json!("In a\u{a0}hurry");
    let window = clinic::open(&desktop, &project).await;
    window.click("take_note").await;
    window.fill("Description", "Half a sentence").await;
    eventually("the draft", async || {
        files_holding(&desktop.path("data"), "Half a sentence").pop().ok_or(String::new())
    })
    .await;
    desktop.kill(window).await;

    let window = desktop.open().await;
    for (name, new) in [("take_note", "write_down"), ("Clinic", "Front desk"), ("Find the patient", "Look up")] {
        rename(&window, name, new).await;
    }
    window.click("Resume editing").await;
    window.submit("Save").await;
    let stored = clinic::stored(&desktop);
    assert_eq!(
        stored["functions"],
        json!([{ "name": "write_down", "description": "Half a sentence", "template": "Noted." }])
    );
    assert_eq!(
        [&stored["webServices"][0]["id"], &stored["webServices"][0]["actions"][0]["id"]],
        ["clinic", "find_patient"]
    );

    window.click("Look up").await;
    window.fill("Mapping 2: Variable", "given_name").await;
    window.click("Book a visit").await;
    window.fill("Parameter 1: Name", "slot_id").await;
    window.submit("Save Actions").await;
    window.click("Agents").await;
    window.click("Edit").await;
    window.fill("Node name", "Reception").await;
    window.submit("Save").await;
    eventually("the node", async || clinic::stored(&desktop).to_string().find("Reception").ok_or(String::new())).await;
    assert_eq!(
        clinic::stored(&desktop)["webServices"][0]["actions"][1]["savedResponses"][0]["when"],
        json!({ "slot_id": 2 })
    );
    assert!(clinic::is_green(&desktop).await);

    window.click("Rehearsal").await;
    window.click("Known patient").await;
    window.shows(".call-verdict", &["Passed"]).await;
    window.fill("Caller's next line", &format!("Thank you.{ENTER}")).await;
    window.click("Save under a name…").await;
    window.fill("Scenario name", "In a hurry").await;
    window.submit("Replace").await;
    assert_eq!(clinic::stored(&desktop)["scenarios"].as_array().unwrap().len(), 2);
    window.close().await;
}

#[tokio::test]
async fn a_deletion_names_its_uses_and_a_result_belongs_to_what_was_tested() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    api.on("/discarded", [toolbooth_tests::Reply::new(404, "{}")]);
    let window = clinic::open(&desktop, &clinic::project(&api.url)).await;
    window.click("Find the patient").await;
    send(&window).await;
    window.fill("Path", "/discarded").await;
    window.click("Send").await;
    window.stage("answer", &["404"]).await;
    window.click("Remove Mapping 1").await;
    window.click("Save Actions").await;
    window.shows(DIALOG, &["“patient_id” would be gone", "Book a visit"]).await;
    window.screenshot("still-used").await;
    window.click("Keep editing").await;
    window.click("Cancel").await;
    window.submit("Discard").await;
    assert!(!window.shows("main", &["200"]).await.contains("404"));

    choose(&window, "Find the patient", "Delete").await;
    window.shows(DIALOG, &["Welcome", "Known patient", "Book a visit"]).await;
    window.submit("Delete").await;
    window.click("Actions").await;
    window.click("Add action").await;
    window.fill("Name", "Find patient").await;
    window.fill("Path", "/patients").await;
    window.submit("Save Actions").await;
    assert!(!window.shows("main", &["Find patient"]).await.contains("200"));
    window.close().await;
}

#[tokio::test]
async fn secrets_follow_their_environment_and_a_shared_one_is_not_replaced_unsaid() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let window = clinic::open(&desktop, &with_bearer(&api.url)).await;
    store_secret(&window, "Enter the secret", "the-first").await;
    let manage = async || window.pick("Environment: Test", "Manage environments").await;
    manage().await;
    window.click("Remove Test").await;
    window.click("Save").await;
    window.shows(DIALOG, &["The next call would go to “Real”", "The secrets stored for “Test”"]).await;
    window.screenshot("delete-environment").await;
    window.click("Keep editing").await;
    window.click("Cancel").await;
    window.submit("Discard").await;

    manage().await;
    window.fill("Environment name", "Staging").await;
    window.submit("Save").await;
    window.click("css:.project-button").await;
    window.click("Project history").await;
    window.shows(".versions", &["Renamed the environment “Staging”"]).await;
    window.click("css:.versions button:nth-child(2)").await;
    window.submit("Restore this version").await;

    choose(&window, "Clinic", "Duplicate").await;
    window.click("css:[aria-label='Clinic 2'] > header .end").await;
    window.click("Replace").await;
    window.fill("Token", "the-second").await;
    window.shows(DIALOG, &["This replaces the secret for: Clinic.", "Use a new credential instead"]).await;
    window.screenshot("shared-secret").await;
    window.submit("Save").await;
    window.shows(".toast", &["Changed the secret"]).await;
    window.press(&[CONTROL, 'z']).await;
    window.shows(".toast", &["Undone"]).await;
    window.click("Find the patient").await;
    send(&window).await;
    assert_eq!(api.received()[0].header("authorization"), "Bearer the-first");
    window.close().await;
}
