//! What is typed is sent as typed, and no stray key or click loses it.

use std::time::Duration;

use serde_json::json;
use toolbooth_tests::{Reply, reserved_port};

use crate::clinic;
use crate::driver::{Desktop, ENTER, ESCAPE, Window, eventually};

const DIALOG: &str = "[role=dialog]";

/// Escape asks, and Enter then goes back to the work.
async fn escape_asks(window: &Window) {
    window.press(&[ESCAPE]).await;
    window.shows(DIALOG, &["Discard your changes?"]).await;
    window.value("return document.activeElement.textContent === 'Keep editing' || null").await;
    window.screenshot("escape-asks").await;
    window.press(&[ENTER]).await;
    window.value("return document.body.innerText.includes('Discard your changes?') ? null : true").await;
}

#[tokio::test]
async fn the_test_pane_sends_once_what_was_typed_and_saves_the_failure_that_it_showed() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    api.on("/visits", [Reply::new(200, "{}"), Reply::new(200, "{}").after(Duration::from_hours(1))]);
    let mut project = clinic::project("{{env.api}}");
    let closed = format!("http://127.0.0.1:{}", reserved_port());
    project["environments"] =
        json!([{ "name": "Up", "values": { "api": api.url } }, { "name": "Down", "values": { "api": closed } }]);
    let book = &mut project["webServices"][0]["actions"][1];
    (book["fixedParams"], book["timeoutSeconds"]) = (json!([]), json!(120));
    book["savedResponses"][0]["when"] = json!({ "slot": 2 });
    book["mappings"] = json!([{ "path": "$.slots", "variable": "reference", "items": [{ "path": "day" }] }]);
    book["dynamicParams"].as_array_mut().unwrap().push(json!({ "name": "note" }));
    let window = clinic::open(&desktop, &project).await;
    window.click("Book a visit").await;
    window.shows(".mapping", &["For each field"]).await;
    window.fill("slot", "12,500").await;
    window.click("Send").await;
    window.shows(".test-notices", &["Write 12500 or 12.5."]).await;

    window.fill("slot", "2").await;
    window.pick("Empty values of note", "Send an empty text").await;
    window.click("Send").await;
    window.stage("answer", &["200"]).await;
    assert_eq!(api.received()[0].json(), json!({ "slot": 2, "note": "" }));

    window.click("css:.test-header [role=radio]:last-child").await;
    window.shows(".test-inputs .cm-content", &[r#""note": """#]).await;
    window.click("css:.test-header [role=radio]:first-child").await;
    window.shows(".test-inputs", &["as JSON"]).await;
    window.screenshot("literal-argument").await;

    window.run("addEventListener('click', ({ detail }) => { window.clicks = detail }, true)", Vec::new()).await;
    desktop.double_click(&window, "Send").await;
    window.value("return window.clicks === 2 || null").await;
    eventually("the call", async || api.received().get(1).cloned().ok_or(String::new())).await;
    window.click("css:.test-header h3").await;
    window.click("Cancel the call").await;
    window.shows(".test-notices", &["cancelled"]).await;
    assert_eq!(api.received().len(), 2);
    window.submit("Cancel").await;

    window.click("Call log").await;
    window.fill("Search the calls", "book a visit").await;
    window.shows("main", &["The test was cancelled", "200 OK"]).await;
    window.fill("Search the calls", "Succeeded").await;
    window.value("return document.querySelectorAll('.call').length === 1 || null").await;

    window.click("Tools").await;
    window.pick("Environment: Up", "Down").await;
    window.click("Book a visit").await;
    window.fill("slot", "2").await;
    window.click("Send").await;
    window.shows(".test-notices", &["was refused"]).await;
    window.click("Save response").await;
    window.shows(DIALOG, &["They select “Found” for now"]).await;
    window.screenshot("save-failure").await;
    window.click("Add").await;
    window.click("connection refused").await;
    window.shows(".saved-response", &["The call fails", "was refused"]).await;
    window.click("Write an answer instead").await;
    window.shows(".saved-response", &["Response body"]).await;
    window.click("Save response").await;
    window.fill("Response name", "connection refused").await;
    window.click("Replace").await;
    window.shows(".saved-response", &["The call fails"]).await;
    window.screenshot("saved-failure").await;
    window.submit("Save Actions").await;

    window.click("Saved responses").await;
    window.click("Book a visit").await;
    window.click("Send").await;
    window.shows(".test-notices", &["was refused"]).await;
    window.close().await;
}

#[tokio::test]
async fn escape_a_kill_and_a_mistyped_file_lose_nothing() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let mut project = clinic::project(&api.url);
    project["credentials"] = json!([{ "id": "used", "label": "Clinic key" }, { "id": "spare", "label": "Clinic key" }]);
    project["functions"] = json!([{ "name": "notify", "endpointUrl": api.url, "credential": "used" }]);
    project["webServices"][0]["actions"][1]["method"] = json!("PSOT");
    let window = clinic::open(&desktop, &project).await;
    window.click("Book a visit").await;
    window.shows(DIALOG, &["“method” cannot be “PSOT”"]).await;
    window.screenshot("mistyped").await;
    window.dismiss().await;

    window.click("Import").await;
    window.fill("css:textarea", "curl https://shop.test/orders").await;
    escape_asks(&window).await;
    assert_eq!(window.value("return document.querySelector('textarea').value").await, "curl https://shop.test/orders");
    window.press(&[ESCAPE]).await;
    window.submit("Discard").await;

    window.click("What callers hear: Find the patient").await;
    window.click("Edit in Script").await;
    window.click("css:.sentence").await;
    window.value("return document.activeElement.closest('.sentence-box') && true").await;
    window.types(" Half a sentence").await;
    escape_asks(&window).await;
    window.click("Save").await;
    window.shows(".sentence", &["Half a sentence"]).await;
    assert_eq!(clinic::stored(&desktop)["webServices"][0]["actions"][1]["method"], "PSOT");

    window.click("Credentials").await;
    window.pick("More for Clinic key (used)", "Delete").await;
    let shown = window.shows(DIALOG, &["cannot be deleted", "used by notify"]).await;
    assert!(!shown.contains("Delete"), "{shown}");
    window.screenshot("credential-in-use").await;
    window.dismiss().await;

    window.click("Rehearsal").await;
    window.fill("Caller's next line", &format!("Hello, this is Ada.{ENTER}")).await;
    window.pick("Call a tool", "Find the patient").await;
    window.submit("Call").await;
    window.shows(".phone", &["Half a sentence"]).await;
    desktop.kill(window).await;

    let window = desktop.open().await;
    window.click("Rehearsal").await;
    window.shows(".phone", &["Hello, this is Ada.", "Half a sentence", "Save"]).await;
    window.screenshot("kept-rehearsal").await;
    assert_eq!(api.received().len(), 1);

    window.click("Edit the line “Hello, this is Ada.”").await;
    window.fill("Caller's line", "Hello again").await;
    escape_asks(&window).await;
    window.click("Replay from here").await;
    window.shows(".phone", &["Hello again"]).await;

    // The switch says Live, so the run is.
    window.click("Run all").await;
    eventually("both scenarios", async || api.received().get(2).cloned().ok_or(String::new())).await;
    window.close().await;
}
