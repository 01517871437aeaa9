//! Going live, and what comes back from there.

use std::fs;

use serde_json::json;
use toolbooth_tests::{Api, Reply, repository};

use crate::clinic::{self, FILE};
use crate::driver::Desktop;

#[tokio::test]
async fn a_served_call_becomes_a_scenario_and_follows_a_field_that_the_api_renames() {
    let (api, desktop) = (Api::start().await, Desktop::start().await);
    let mut project = clinic::project(&api.url);
    project["webServices"][0]["actions"] = json!([{
        "id": "check_stock", "name": "Check stock", "path": "/stock", "description": "Tells how many of a part are in stock.",
        "dynamicParams": [{ "name": "part", "description": "The part", "required": true, "schema": { "examples": ["pump"] } }],
        "mappings": [{ "path": "$.in_stock", "variable": "stock" }, { "path": "$.bin", "variable": "bin", "hideFromModel": true }],
        "say": "We have {{stock}} in stock.",
    }]);
    (project["agents"], project["scenarios"]) = (json!([]), json!([]));
    api.on("/stock", [Reply::json(&json!({ "in_stock": 3, "bin": "B-77103" }))]);
    let window = clinic::open(&desktop, &project).await;

    window.click("Go live").await;
    window.shows(".places", &["The model never sees hidden values", "The model may reword them"]).await;
    window.click("Gateway").await;
    window.click("Start").await;
    window.click("Send as Vapi would").await;
    window.click("Check stock").await;
    window.submit("Send").await;
    window.shows(".served-calls", &["Vapi", "Check stock"]).await;
    assert_eq!(api.received()[0].uri, "/stock?part=pump");
    window.run("document.querySelector('.served-calls button').click()", Vec::new()).await;
    window.stage("voice", &["We have 3 in stock."]).await;
    assert!(!window.stage("model", &["in_stock"]).await.contains("B-77103"));
    window.screenshot("go-live-calls").await;

    window.click("Open as a rehearsal").await;
    window.shows(".phone", &["From the gateway, nothing sent", "We have 3 in stock."]).await;
    window.click("Save as a scenario").await;
    // A scenario that is to run live needs the real value.
    window.shows(".personal-rows", &["B-77103"]).await;
    window.run("document.querySelector('.personal-rows [role=checkbox]').click()", Vec::new()).await;
    window.submit("Save").await;
    window.shows(".call-verdict", &["Passed"]).await;
    assert_eq!(api.received().len(), 1);

    api.on("/stock", [Reply::json(&json!({ "quantity": 3, "bin": "B-77103" }))]);
    let live = async || {
        String::from_utf8(desktop.toolbooth().args(["test", FILE, "--live"]).output().await.unwrap().stdout).unwrap()
    };
    assert!(live().await.starts_with("FAILED Check stock"));
    window.click("Go live").await;
    window.click("Check now").await;
    window.shows(".api-changes", &["$.in_stock", "$.quantity", "used in 1 sentence", "no value"]).await;
    window.screenshot("go-live").await;
    window.click("Use the new field").await;
    window.shows(".api-changes", &["No change breaks"]).await;
    assert_eq!(clinic::stored(&desktop)["webServices"][0]["actions"][0]["mappings"][0]["path"], "$.quantity");
    assert!(clinic::is_green(&desktop).await);
    let after = live().await;
    assert!(after.ends_with("1 passed, 0 failed\n"), "{after}");

    // The running gateway has followed the edit.
    window.click("Retell").await;
    window.click("Send as Retell would").await;
    window.click("Check stock").await;
    window.submit("Send").await;
    window.click("What the platform sent and got").await;
    window.shows(".gateway-wire", &["transcript_with_tool_calls", "We have 3 in stock."]).await;
    window.click("Stop").await;
    window.shows(".local-gateway", &["Stopped"]).await;

    // The check went by the tool's ID, so it no longer vouches for anything.
    window.click("Tools").await;
    window.click("Check stock").await;
    window.fill("ID", "count_parts").await;
    window.submit("Save Actions").await;
    window.click("Go live").await;
    assert!(!window.shows(".api-changes", &["Check now"]).await.contains("No change breaks"));
    window.close().await;
}

#[tokio::test]
async fn a_folder_of_records_leads_to_the_call_in_which_the_model_guessed() {
    let desktop = Desktop::start().await;
    let recording = fs::read_to_string(repository().join("tests/fixtures/recording-1.jsonl")).unwrap();
    fs::create_dir(desktop.path("calls")).unwrap();
    for (name, text) in [
        ("said.jsonl", recording.clone()),
        ("guessed.jsonl", recording.replace("4821", "4822")),
        ("notes.json", "?".into()),
    ] {
        fs::write(desktop.path("calls").join(name), text).unwrap();
    }
    let action =
        json!({ "name": "Find the repair", "dynamicParams": [{ "name": "ticket", "mustComeFromCaller": true }] });
    let window = clinic::open(&desktop, &toolbooth_tests::crm("https://crm.test", &json!({}), &action)).await;

    window.click("Go live").await;
    window.click("Phone calls").await;
    window.fill("File or folder", desktop.path("calls").to_str().unwrap()).await;
    window.click("Replay").await;
    window.shows(".records-tally", &["2 recorded calls, 1 with a problem", "notes.json", "2,400 ms"]).await;
    window.run("document.querySelector('.records-tally article .fold-title').click()", Vec::new()).await;
    window.screenshot("go-live-records").await;
    window.click("guessed.jsonl").await;
    window.shows(".phone", &["Recorded call", "four eight two one", "Blocked"]).await;
    window.screenshot("go-live-replayed").await;
    window.close().await;
}
