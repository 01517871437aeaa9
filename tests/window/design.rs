use std::fs;

use serde_json::{Value, json};
use toolbooth_demo::{CLIENT_ID, CLIENT_SECRET, TICKETS_TOKEN};
use toolbooth_tests::{files_holding, serve_demo};

use crate::driver::{Desktop, Window};

#[tokio::test]
async fn example_answers_at_the_first_send() {
    let desktop = Desktop::start().await;
    let window = desktop.open().await;
    window.click("Open the example").await;
    window.click("Find repairs").await;
    window.click("Send").await;
    window.stage("voice", &["Thank you, Amina.", "You have 2 repairs"]).await;
    window.screenshot("actions").await;

    window.fill("Caller said", "I lost my receipt").await;
    window.click("Send").await;
    window.stage("model", &["not_said_by_caller"]).await;
    window.close().await;
}

#[tokio::test]
async fn a_refused_save_names_and_shows_the_action_at_fault() {
    let desktop = Desktop::start().await;
    let window = desktop.open().await;
    window.click("Open the example").await;
    window.click("Book a visit").await;
    window.fill("ID", "find_repairs").await;
    window.click("List free slots").await;
    window.click("Save Actions").await;
    window.shows("footer [role=alert]", &["Book a visit", "already taken"]).await;
    window.shows(".side-list [aria-current=true]", &["Book a visit"]).await;
    window.close().await;
}

#[tokio::test]
async fn tools_are_designed_called_exported_and_still_there_after_a_restart() {
    let (desktop, demo) = (Desktop::start().await, serve_demo().await);
    let window = desktop.open().await;
    window.click("New project").await;
    window.fill("Project name", "My shop").await;
    window.fill("Folder", desktop.path("work").to_str().unwrap()).await;
    window.submit("Create").await;

    create_function(&window, &demo).await;
    create_service(&window, &demo).await;
    create_action(&window, &demo).await;

    window.click("Export").await;
    window.fill("Folder", desktop.path("out").to_str().unwrap()).await;
    window.click("Write the files").await;
    window.shows("[role=dialog] footer", &["3 files"]).await;
    window.close().await;
    let service: Value =
        serde_json::from_slice(&fs::read(desktop.path("out/web-services/workshop.json")).unwrap()).unwrap();
    assert_eq!(
        (&service["auth_type"], &service["actions"][0]["mappings"][0]["hideFromModel"]),
        (&json!("oauth2"), &json!(true))
    );
    assert!(fs::read_to_string(desktop.path("out/entry-sheet.html")).unwrap().contains("open_ticket"));

    let window = desktop.open().await;
    window.shows("main", &["open_ticket", "201 Created", "Workshop", "Find repairs", "200 OK"]).await;
    window.click("Find repairs").await;
    window.click("Send").await;
    check_stages(&window, &demo).await;
    window.submit("Cancel").await;
    window.click("Call log").await;
    window.fill("Search the calls", "cold oven").await;
    window.shows("main", &["open_ticket", "callback_within_hours"]).await;
    window.close().await;

    // Another process finds the secret too, so it is in the keyring, and it is in no file.
    let arguments = r#"{"appliance":"oven","fault":"Cold"}"#;
    let called = desktop
        .toolbooth()
        .args(["call", "work/my-shop.toolbooth.json", "open_ticket", "--args", arguments])
        .output()
        .await
        .unwrap();
    assert!(called.status.success(), "{called:?}");
    for secret in [CLIENT_SECRET, TICKETS_TOKEN, "workshop-token-"] {
        assert_eq!(files_holding(desktop.home.path(), secret), [""; 0].map(std::path::PathBuf::from));
    }
}

async fn create_function(window: &Window, demo: &str) {
    window.click("New function").await;
    window.fill("Name", "open_ticket").await;
    window.fill("Description", "Opens a ticket when the caller reports a fault.").await;
    window.fill("Endpoint URL", "tickets").await;
    window.shows("[data-tone=error]", &["must start with https://"]).await;
    window.fill("Endpoint URL", &format!("{demo}/en/tickets")).await;
    for (row, name) in [(1, "appliance"), (2, "fault")] {
        window.click("Add parameter").await;
        window.fill(&format!("Parameter {row}: Name"), name).await;
    }
    window.click("New credential").await;
    window.fill("Credential name", "Tickets").await;
    window.click("Create").await;
    window.fill("appliance", "oven").await;
    window.fill("fault", "A cold oven").await;
    window.click("Send").await;
    window.click("Enter the secret").await;
    window.fill("Secret", &format!("{TICKETS_TOKEN}\u{e007}")).await;
    window.click("Allow").await;
    window.stage("request", &["POST", "Bearer [redacted]", "A cold oven"]).await;
    window.stage("answer", &["201 Created"]).await;
    window.stage("model", &["\"status\": \"open\""]).await;
    window.submit("Save").await;
}

async fn create_service(window: &Window, demo: &str) {
    window.click("New web service").await;
    window.fill("Name", "Workshop").await;
    window.fill("Base URL", &format!("{demo}/en/workshop/")).await;
    window.pick("Authentication", "OAuth 2.0 (client credentials)").await;
    window.fill("Token URL", &format!("{demo}/oauth/token")).await;
    window.fill("Client ID", CLIENT_ID).await;
    window.fill("Client secret", "not-the-one").await;
    window.click("Test").await;
    window.shows("[role=alert]", &["invalid_client"]).await;
    window.fill("Client secret", CLIENT_SECRET).await;
    window.click("Test").await;
    window.shows("[role=status]", &["Token obtained", "60 minutes"]).await;
    window.submit("Save").await;
}

async fn create_action(window: &Window, demo: &str) {
    window.click("Add action").await;
    window.fill("Name", "Find repairs").await;
    window.fill("Path", "/repairs").await;
    window.click("Add parameter").await;
    window.fill("Parameter 1: Name", "code").await;
    window.click("Parameter 1: Must come from the caller").await;
    window.fill("code", "730514").await;
    window.fill("Caller said", "it is 73 05 14").await;
    window.click("Send").await;
    window.click("css:[data-pointer='/customer/locker']").await;
    window.click("Mapping 1: Hide from model").await;
    window.click("css:[data-pointer='/data']").await;
    window.pick("Mapping 2, field 1: Clean-up", "lowercase").await;
    window.click("Keep full response").await;
    window.click("Edit message").await;
    window.fill("css:[data-stage=voice] textarea", "{{data_count}} repairs in locker {{locker}}.").await;
    window.click("Done").await;
    check_stages(window, demo).await;
    window.submit("Save Actions").await;
}

async fn check_stages(window: &Window, demo: &str) {
    window.stage("request", &[&format!("GET {demo}/en/workshop/repairs?code=730514"), "Bearer [redacted]"]).await;
    window.stage("answer", &["200 OK", "AMINA", "48-17"]).await;
    let seen = window.stage("model", &["\"appliance\": \"washer\"", "\"data_count\": 2", "1 hidden"]).await;
    assert!(!seen.contains("48-17") && !seen.contains("AMINA"), "{seen}");
    window.stage("voice", &["2 repairs in locker 48-17.", "500 ms"]).await;
}
