//! What a live call holds of a real person reaches the project file and the log only if the user says so.

use serde_json::{Value, json};
use toolbooth_tests::{Api, Reply, files_holding};

use crate::clinic;
use crate::driver::{Desktop, ENTER, Window};

const DIALOG: &str = "[role=dialog]";
const END: char = '\u{e010}';

/// The clinic, with an API that answers `patient` and no scenario yet.
async fn clinic_with(desktop: &Desktop, patient: &Value) -> (Api, Window) {
    let api = Api::start().await;
    api.on("/patients", [Reply::json(patient)]);
    let mut project = clinic::project(&api.url);
    project["scenarios"] = json!([]);
    (api, clinic::open(desktop, &project).await)
}

fn is_stored(desktop: &Desktop, text: &str) -> bool {
    clinic::stored(desktop).to_string().contains(text)
}

#[tokio::test]
async fn a_live_answer_is_saved_with_stand_ins_but_for_what_is_unticked() {
    let desktop = Desktop::start().await;
    let mut patient = clinic::real_patient();
    patient["doctors"] = (0..1000).map(|at| json!({ "email": format!("doctor{at}@clinic.test") })).collect();
    let (_api, window) = clinic_with(&desktop, &patient).await;
    for control in ["Find the patient", "Send", "Save response"] {
        window.click(control).await;
    }
    window.shows(DIALOG, &["1006 of 1006 replaced", "Grace Hopper", "Never saved"]).await;
    assert!(window.value("return document.querySelectorAll('.personal-value').length").await.as_u64().unwrap() < 50);

    window.click("css:[data-kind=secret] button").await;
    window.click("Phone number: +33 6 12 34 56 78").await;
    window.shows("[data-kind=phone]", &["The real value"]).await;
    window.press(&[END]).await;
    window.shows(".personal-value:focus-within", &["Hidden from the model", "P-20931"]).await;
    window.click("E-mail address (1001)").await;
    window.shows(DIALOG, &["4 of 1006 replaced"]).await;
    window.fill("Response name", &format!("Live{ENTER}")).await;
    window.submit("Save Actions").await;
    let stored =
        ["Hopper", "P-20931", "1906-12-09", "handed-out", "56 78", "doctor999@"].map(|it| is_stored(&desktop, it));
    assert_eq!(stored, [false, false, false, false, true, true]);
    window.close().await;
}

#[tokio::test]
async fn a_live_rehearsal_shows_its_personal_values_before_it_is_saved() {
    let desktop = Desktop::start().await;
    let (_api, window) = clinic_with(&desktop, &clinic::real_patient()).await;
    window.click("Rehearsal").await;
    window.fill("Caller's next line", &format!("Hello, this is Grace Hopper.{ENTER}")).await;
    window.pick("Call a tool", "Find the patient").await;
    window.submit("Call").await;
    window.shows("main", &["Thank you, Grace Hopper."]).await;
    window.click("Save as a scenario").await;
    window.shows(DIALOG, &["Personal values", "Grace Hopper", "Date of birth"]).await;
    window.dismiss().await;
    assert!(clinic::stored(&desktop)["scenarios"][0].is_null());

    window.click("Save as a scenario").await;
    window.click("Date of birth: 1906-12-09").await;
    window.fill("Scenario name", "Real").await;
    window.submit("Save").await;
    assert!(!window.shows(".phone", &["Passed", "Thank you"]).await.contains("Hopper"));
    assert_eq!(["Hopper", "P-20931", "1906-12-09"].map(|it| is_stored(&desktop, it)), [false, false, true]);

    // What is added now holds nothing personal, so one click saves it.
    window.fill("Caller's next line", &format!("Goodbye.{ENTER}")).await;
    window.click("Save the scenario").await;
    window.shows(".phone > header", &["Run again"]).await;
    window.close().await;
    assert!(is_stored(&desktop, "Goodbye.") && clinic::is_green(&desktop).await);
}

#[tokio::test]
async fn a_stand_in_that_changes_the_call_is_refused_until_it_is_unticked() {
    let (desktop, api) = (Desktop::start().await, clinic::api().await);
    let mut project = clinic::project(&api.url);
    let name = json!({ "name": "name", "mustComeFromCaller": true, "schema": { "pattern": "^Hopper$" } });
    project["webServices"][0]["actions"][0]["dynamicParams"] = json!([name]);
    let window = clinic::open(&desktop, &project).await;
    window.click("Rehearsal").await;
    window.fill("Caller's next line", &format!("This is Hopper.{ENTER}")).await;
    window.pick("Call a tool", "Find the patient").await;
    window.fill("name", "Hopper").await;
    window.submit("Call").await;
    window.shows("main", &["Thank you, Ada."]).await;
    window.click("Save as a scenario").await;
    window.shows(DIALOG, &["Personal values"]).await;
    window.click("Save").await;
    window.shows("[role=dialog] [role=alert]", &["no longer ends as it did"]).await;
    window.click("css:.personal-value [aria-label$=Hopper]").await;
    window.submit("Save").await;
    window.shows(".phone", &["Passed", "This is Hopper."]).await;
    window.close().await;
}

#[tokio::test]
async fn switching_bodies_off_offers_to_clear_the_earlier_calls() {
    let desktop = Desktop::start().await;
    let (_api, window) = clinic_with(&desktop, &clinic::real_patient()).await;
    window.click("Find the patient").await;
    window.click("Send").await;
    window.stage("answer", &["200 OK"]).await;
    window.submit("Cancel").await;
    for control in ["Settings", "Keep bodies", "Save"] {
        window.click(control).await;
    }
    window.shows(DIALOG, &["One earlier call"]).await;
    window.submit("Not now").await;
    assert!(!files_holding(&desktop.path("data"), "Hopper").is_empty());
    window.click("Clear 1 earlier call").await;
    window.shows(DIALOG, &["One earlier call"]).await;
    window.submit("Clear 1 earlier call").await;
    window.click("Call log").await;
    window.shows("main", &["No call yet"]).await;
    window.close().await;
    assert!(files_holding(&desktop.path("data"), "Hopper").is_empty());
}
