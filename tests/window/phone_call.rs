//! What only a whole phone call shows: a hidden value that comes back, and a request that has gone wrong.

use serde_json::json;

use crate::clinic::{self, PATIENT_ID};
use crate::driver::{Desktop, Window};

const BOOKING: &str = "[aria-label='Book a visit']";

/// Waits until the failure of this check, with its buttons, is in sight and under nothing.
async fn sees(window: &Window, check: &str) {
    let script = format!(
        "const verdict = document.querySelector('.check-verdict[data-check={check}]');
        if (!verdict) return null;
        const {{ left, top, bottom }} = verdict.getBoundingClientRect();
        return [top + 4, bottom - 4].every((y) => verdict.contains(document.elementFromPoint(left + 20, y))) || null"
    );
    window.value(&script).await;
}

async fn call(window: &Window, tool: &str) {
    window.pick("Call a tool", tool).await;
    window.submit("Call").await;
}

#[tokio::test]
async fn an_echo_of_a_hidden_value_is_red_until_one_click_hides_it() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let window = clinic::open(&desktop, &clinic::project(&api.url)).await;
    window.click("Rehearsal").await;
    window.fill("Caller's next line", "Ada here, I need a visit.").await;
    window.click("Say").await;
    call(&window, "Find the patient").await;
    window.shows("[data-event]", &["I have your file"]).await;
    window.pick("Call a tool", "Book a visit").await;
    window.click("css:.known-values button:last-child").await;
    window.submit("Call").await;
    window.click("Allow").await;
    window.shows(BOOKING, &["“Patient id” leaks", "The API gives it back in “Note”"]).await;
    assert_eq!(api.at("/visits")[0].json(), json!({ "slot": 2, "patient": PATIENT_ID }));
    assert_eq!(window.shows(".leak-quote mark", &[]).await, PATIENT_ID);
    let pane = window.shows(".checks", &["1 failed", "1 leak", "Leaks to the model"]).await;
    assert!(!pane.contains("Hidden from the model"), "{pane}");

    window.click("Save as a scenario").await;
    window.submit("Save").await;
    window.shows("[data-scenario][data-passed=false]", &["Book a visit", "Leak"]).await;
    let screen = window.shows("main", &["Failed", "Step 3 · Book a visit"]).await;
    assert!(!screen.contains("Accept"), "{screen}");
    sees(&window, "leak").await;
    assert!(!clinic::is_green(&desktop).await);

    window.click("Hide “Note” from the model").await;
    window.shows(".tally", &["3 passed"]).await;
    window.shows(".call-verdict", &["Passed"]).await;
    assert!(clinic::is_green(&desktop).await);

    // The switch says Live, so the run asks first, and a read-only one books nothing.
    window.click("Run all").await;
    window.submit("Run read-only").await;
    window.shows("[data-scenario='Known patient']", &["Live"]).await;
    assert_eq!((api.at("/patients").len(), api.at("/visits").len()), (4, 1));
    window.close().await;
}

#[tokio::test]
async fn the_test_pane_follows_a_hidden_value_into_the_next_tool() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let window = clinic::open(&desktop, &clinic::project(&api.url)).await;
    window.click("Find the patient").await;
    window.click("Send").await;
    let seen = window.stage("model", &["1 leak"]).await;
    assert!(!seen.contains("hidden"), "{seen}");
    window.shows(".mappings", &["Leaks to the model"]).await;

    window.click("Book a visit").await;
    window.fill("slot", "2").await;
    window.value(&format!("return document.querySelector('[placeholder={PATIENT_ID}]') ? true : null")).await;
    window.click("Send").await;
    window.stage("model", &["1 leak", PATIENT_ID]).await;
    window.click("Hide “Note” from the model").await;
    let seen = window.stage("model", &["1 hidden"]).await;
    assert!(!seen.contains(PATIENT_ID), "{seen}");

    window.fill("Path", "/bookings").await;
    window.shows(".test-notices", &["The request has changed since this test."]).await;
    window.click("Send again").await;
    window.stage("request", &["/bookings"]).await;
    window.close().await;
}

#[tokio::test]
async fn a_wrong_request_turns_its_scenario_red_until_it_is_mended() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let window = clinic::open(&desktop, &clinic::project(&api.url)).await;
    window.resize(1024, 700).await;
    window.click("Rehearsal").await;
    window.click("Known patient").await;
    let step = window.shows(".step[data-state=closed]", &["720 ms of silence"]).await;
    assert!(!step.contains("500"), "{step}");
    window.click("Check them in all scenarios").await;
    window.value("return document.querySelector('.checks .notice') ? null : true").await;

    window.click("css:.step-line").await;
    window.click("Technical details").await;
    window.click("Open the tool").await;
    window.pick("Method", "DELETE").await;
    window.fill("Path", "/v2/WRONG").await;
    window.submit("Save Actions").await;
    window.shows(".tally", &["2 failed"]).await;
    window.shows("[data-scenario='In a hurry']", &["Changed request"]).await;
    window.shows(".step del", &["GET", "patients"]).await;
    window.shows(".step ins", &["DELETE", "WRONG"]).await;
    window.shows(".failed-checks", &["method changed", "path changed", "Step 2 · Find the patient"]).await;
    sees(&window, "method").await;
    assert!(!clinic::is_green(&desktop).await);

    window.click("css:.failed-checks [data-check=path] .link").await;
    sees(&window, "path").await;
    window.click("Open the tool").await;
    window.pick("Method", "GET").await;
    window.fill("Path", "/patients").await;
    window.submit("Save Actions").await;
    window.shows(".tally", &["2 passed"]).await;
    assert!(api.received().is_empty());
    window.close().await;
}

#[tokio::test]
async fn the_place_and_the_clock_of_a_call_are_kept() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let mut project = clinic::project(&api.url);
    project["formatVersion"] = json!(2);
    project["scenarios"][0]["now"] = json!("2026-04-10T10:15:00");
    let window = clinic::open(&desktop, &project).await;
    window.click("Settings").await;
    window.pick("Where the tools run", "On Toolbooth's gateway").await;
    window.pick("Time zone", "Abidjan").await;
    window.pick("Country", "Albania").await;
    window.click("Save").await;
    window.shows("[aria-label=Project]", &["Saved"]).await;

    window.click("Rehearsal").await;
    window.click("Known patient").await;
    window.shows(".phone > header", &["Apr 10, 2026", "10:15", "Abidjan", "gateway"]).await;
    window.click("Caller's number: No number").await;
    window.fill("Caller's number", "+33639981234").await;
    window.submit("Replay the call").await;
    window.click("Save the scenario").await;
    window.shows(".phone > header", &["Run again", "+33639981234"]).await;
    window.close().await;

    let stored = clinic::stored(&desktop);
    assert_eq!([&stored["runsOn"], &stored["timeZone"], &stored["region"]], ["gateway", "Africa/Abidjan", "AL"]);
    assert_eq!(stored["scenarios"][0]["callerNumber"], "+33639981234");
}
