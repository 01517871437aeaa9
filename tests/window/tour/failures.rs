//! Scenarios that fail: a changed sentence, a changed request and a leak.

use serde_json::{Value, json};

use super::Tour;
use super::states::open;
use crate::clinic;
use crate::driver::Desktop;

pub async fn all(tour: &mut Tour, desktop: &Desktop) {
    let api = clinic::api().await;
    one_at_a_time(tour, desktop, &api.url).await;
    together(tour, desktop, &api.url).await;
}

/// The clinic, whose first scenario goes on to book a visit.
fn with_booking(api: &str, expect: &Value) -> Value {
    let mut project = clinic::project(api);
    project["formatVersion"] = json!(2);
    project["scenarios"][0]["steps"].as_array_mut().unwrap().extend([
        json!({ "caller": "Can I come on Tuesday?" }),
        json!({ "call": "clinic.book_visit", "args": { "slot": 2 }, "response": "Found", "expect": expect }),
    ]);
    project
}

async fn one_at_a_time(tour: &mut Tour, desktop: &Desktop, api: &str) {
    let project = with_booking(api, &json!({ "spoken": "You are booked. Your reference is V-312." }));
    open(tour, desktop, clinic::FILE, &project.to_string()).await;
    tour.window.shows("main", &["Find the patient"]).await;
    tour.stop("story-leak", &["rehearsal.title", "Known patient"], "leaks.hide Note").await;
    tour.click(&["leaks.hide Note"]).await;
    tour.window.shows(".call-verdict", &[&tour.words.get("rehearsal.passed")]).await;

    tour.click(&["checks.addRequestsEverywhere"]).await;
    tour.window.value("return document.querySelector('.checks .notice') ? null : true").await;
    tour.click(&["css:.step-line", "rehearsal.details", "rehearsal.openTool"]).await;
    tour.pick("actions.method", "DELETE").await;
    tour.fill("actions.path", "/v2/WRONG").await;
    tour.submit("actions.save").await;
    tour.stop("story-request", &[], "checks.fault.path").await;
}

async fn together(tour: &mut Tour, desktop: &Desktop, api: &str) {
    let expect = json!({ "request": { "body": { "slot": 1, "patient": { "$type": "string" } } } });
    let mut project = with_booking(api, &expect);
    project["name"] = json!("Reworded clinic");
    project["webServices"][0]["actions"][0]["say"] = json!("Thank you, {{first_name}}. Your file is in front of me.");
    open(tour, desktop, "reworded.toolbooth.json", &project.to_string()).await;
    tour.window.shows(".project-button", &["Reworded clinic"]).await;
    tour.stop("failed", &["responses.title", "rehearsal.title", "Known patient"], "checks.acceptSentence").await;
    tour.stop("leak", &["css:.failed-checks [data-check=leak] .link"], "leaks.hide Note").await;
    tour.dialog("edit-fields", &["css:.failed-checks [data-check=body] .icon-only"], "checks.ruleHint").await;
    tour.click(&["tools.title", "Find the patient", "test.send", "Book a visit"]).await;
    tour.fill("slot", "2").await;
    tour.dialog("leak-in-editor", &["test.send"], "leaks.hide Note").await;
}
