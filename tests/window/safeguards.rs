//! With no option chosen: a no is not sent, a renamed field is not green, and a stranger's file is not replaced.

use std::fs;

use serde_json::json;
use toolbooth_tests::{Api, Reply};

use crate::clinic;
use crate::driver::Desktop;

#[tokio::test]
async fn the_suggested_confirmation_sends_nothing_when_the_caller_says_no() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let mut project = clinic::project(&api.url);
    let cancel = json!({
        "id": "cancel", "name": "Cancel the visit", "method": "DELETE", "path": "/visits",
        "description": "Cancels the caller's next visit.", "say": "Your booking is cancelled.",
    });
    project["webServices"][0]["actions"].as_array_mut().unwrap().push(cancel);
    let window = clinic::open(&desktop, &project).await;
    window.click("Cancel the visit").await;
    window.click("Add a confirmation parameter").await;
    window.pick("confirmed", "No").await;
    window.fill("Agent asked", "Shall I cancel your visit?").await;
    window.fill("Caller said", "No, keep it").await;
    window.click("Send").await;
    window.shows(".stages", &["The caller did not confirm"]).await;
    assert!(!window.stage("voice", &[]).await.contains("cancelled") && api.received().is_empty());

    window.pick("confirmed", "Yes").await;
    window.fill("Caller said", "Yes please").await;
    window.click("Send").await;
    window.stage("answer", &["200 OK"]).await;
    window.submit("Save Actions").await;
    window.close().await;
    let saved = clinic::stored(&desktop)["webServices"][0]["actions"][2].take();
    assert_eq!((&saved["onlyIfCallerAsks"], api.received().len()), (&json!(true), 1));
    assert!(saved["dynamicParams"][0]["description"].as_str().unwrap().contains("says no, do not call"));
}

#[tokio::test]
async fn renamed_fields_turn_a_scenario_red_until_the_rows_follow() {
    let (desktop, api) = (Desktop::start().await, Api::start().await);
    api.on("/patients", [Reply::json(&clinic::renamed_patient())]);
    let window = clinic::open(&desktop, &clinic::with_code(&api.url)).await;
    for control in ["Rehearsal", "Run all"] {
        window.click(control).await;
    }
    window.shows("[data-passed=false]", &["gap in a sentence", "Live"]).await;
    window.click("Known patient").await;
    window
        .shows(".phone", &["“First name” is missing from the sentence", "The API may have renamed it", "$.first_name"])
        .await;
    window.value("return document.body.innerText.includes('Accept') ? null : true").await;

    window.click("Open the tool").await;
    window.fill("Mapping 1: JSONPath", "$.collection_code").await;
    window.fill("Mapping 2: JSONPath", "$.given_name").await;
    window.submit("Save Actions").await;
    window.click("Run all").await;
    window.shows("[data-passed=true]", &["Known patient", "Live"]).await;
    window.close().await;
}

#[tokio::test]
async fn an_export_refuses_to_replace_a_file_that_is_not_its_own() {
    const OWN: &str = "My own notes";
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let window = clinic::open(&desktop, &clinic::with_code(&api.url)).await;
    let (folder, sheet) = (desktop.path("out"), desktop.path("out/entry-sheet.html"));
    fs::create_dir(&folder).unwrap();
    fs::write(&sheet, OWN).unwrap();
    window.click("Export").await;
    window.fill("Folder", folder.to_str().unwrap()).await;
    window.click("Write the files").await;
    window.shows("footer [role=alert]", &["entry-sheet.html", "nothing was written"]).await;
    assert_eq!((fs::read_to_string(&sheet).unwrap().as_str(), fs::read_dir(&folder).unwrap().count()), (OWN, 1));

    fs::remove_file(&sheet).unwrap();
    for _ in 0..2 {
        window.click("Write the files").await;
        window.shows("[role=dialog] footer", &["files written"]).await;
        window.dismiss().await;
        window.click("Export").await;
        window.fill("Folder", folder.to_str().unwrap()).await;
    }
    window.close().await;
}
