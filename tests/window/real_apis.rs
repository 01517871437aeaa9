//! The clinic's call from greeting to booking, and an action for an API that refuses with a 200.

use serde_json::json;
use toolbooth_tests::{Api, Reply, crm, merged};

use crate::clinic;
use crate::driver::{Desktop, ENTER, Window};

const CALL: &str = "[data-event]";

async fn says(window: &Window, line: &str) {
    window.click("Caller").await;
    window.fill("Caller's next line", line).await;
    window.click("Say").await;
    window.shows(CALL, &[line]).await;
}

async fn calls(window: &Window, tool: &str) {
    window.pick("Call a tool", tool).await;
    window.submit("Call").await;
}

#[tokio::test]
async fn the_clinics_call_goes_from_greeting_to_booking() {
    let desktop = Desktop::start().await;
    let window = desktop.open().await;
    window.click("Or a clinic’s booking line").await;
    window.click("Saved responses").await;
    window.click("Rehearsal").await;
    window.shows(CALL, &["Linden Clinic, hello."]).await;
    says(&window, "Diallo, the second of March eighty-four.").await;
    calls(&window, "Find the patient").await;
    window.shows("[data-outcome=blocked]", &["second of March eighty-four", "which is 1984-03-02"]).await;
    says(&window, "Sorry, I meant the twelfth of March eighty-four.").await;
    calls(&window, "Find the patient").await;
    window.shows(CALL, &["Thank you, Awa."]).await;
    window.click("css:[data-event=step]:nth-last-child(2) .step-line").await;
    window.shows("[data-outcome=ok]", &["twelfth of March eighty-four", "Read as 1984-03-12"]).await;

    window.pick("Go to a node", "Appointments").await;
    says(&window, "On the 14th of April 2026, please.").await;
    calls(&window, "List free slots").await;
    says(&window, "Half past nine.").await;
    calls(&window, "Book an appointment").await;
    window.shows(CALL, &["9:30 AM, 11 AM and 2:15 PM", "You are booked for Tuesday", "C, 4, 8, 2"]).await;
    window.close().await;
}

#[tokio::test]
async fn a_nested_body_is_previewed_and_a_failure_is_picked_in_the_answer() {
    let (desktop, api) = (Desktop::start().await, Api::start().await);
    api.on("/x", [Reply::json(&json!({ "state": "full" }))]);
    let seats = json!({ "name": "seats", "type": "integer", "required": true, "schema": { "examples": [2] } });
    let action = json!({ "name": "Book", "method": "POST", "dynamicParams": [seats], "say": "Booked.", "sayOnFailure": "Sorry." });
    let project = merged(crm(&api.url, &json!({}), &action), &json!({ "runsOn": "gateway" }));
    let window = clinic::open(&desktop, &project).await;
    window.click("Book").await;
    window.click("Write one").await;
    window.fill("Body template", r#"{"party": {"size": {{args.se"#).await;
    window.shows("[role=listbox]", &["args.seats"]).await;
    window.press(&[ENTER]).await;
    for _ in 0..2 {
        window.press(&['}']).await;
    }
    window.shows("[data-preview=body]", &["party", r#""size": 2"#]).await;
    window.click("Send an idempotency key").await;
    window.click("Send").await;
    window.shows("[role=treeitem]", &["full"]).await;
    window.stage("voice", &["Booked."]).await;
    let sent = &api.at("/x")[0];
    assert_eq!((sent.json(), sent.header("idempotency-key").len()), (json!({ "party": { "size": 2 } }), 36));

    window.click("Pick in the answer").await;
    window.click("css:[role=treeitem]").await;
    window.stage("voice", &["Sorry."]).await;
    window.submit("Save Actions").await;
    window.click("Book").await;
    window.click("Send").await;
    window.stage("model", &["rejected_arguments"]).await;
    window.close().await;
}

#[tokio::test]
async fn a_case_with_a_reading_is_written_heard_and_kept() {
    let (desktop, api) = (Desktop::start().await, Api::start().await);
    api.on("/x", [Reply::json(&json!({ "state": "due", "owed": 12050 }))]);
    let rows = json!([{ "path": "$.owed", "variable": "owed" }]);
    let action = json!({ "name": "Balance", "mappings": rows, "say": "Nothing to pay." });
    let window = clinic::open(&desktop, &crm(&api.url, &json!({}), &action)).await;
    window.click("Balance").await;
    window.click("Send").await;
    window.shows("[role=treeitem]", &["due"]).await;
    window.stage("voice", &["Nothing to pay."]).await;
    window.click("A sentence for each case").await;
    window.click("Add a case").await;
    window.fill("Case 1: Value", "due").await;
    window.fill("Case 1: Field", "$.state").await;
    window.fill("Case 1: Sentence", "You owe {{owed | cen").await;
    window.shows("[role=listbox]", &["cents"]).await;
    window.press(&[ENTER]).await;
    window.stage("voice", &["You owe 120 euros and 50 cents"]).await;
    window.submit("Save Actions").await;

    window.click("Balance").await;
    window.click("Send").await;
    window.stage("voice", &["You owe 120 euros and 50 cents"]).await;
    window.close().await;
}
