//! What the studio does unasked: typed secrets, the vault, personal values, a refused write and renamed fields.

use serde_json::json;
use toolbooth_tests::{Api, Reply};

use super::Tour;
use super::states::open;
use crate::clinic;
use crate::driver::Desktop;

/// `desktop` has no keyring.
pub async fn all(tour: &mut Tour, desktop: &Desktop) {
    let api = Api::start().await;
    let mut patient = clinic::real_patient();
    patient["doctors"] = (0..30).map(|at| json!({ "email": format!("doctor{at}@clinic.test") })).collect();
    api.on("/patients", [Reply::json(&patient)]);
    let mut project = clinic::project(&api.url);
    project["webServices"][0]["actions"][1]["onlyIfCallerAsks"] = json!(false);
    open(tour, desktop, clinic::FILE, &project.to_string()).await;
    tour.window.shows("main", &["Find the patient"]).await;
    secrets(tour).await;
    personal_values(tour).await;

    tour.click(&["tools.title", "Book a visit", "actions.addConfirmation"]).await;
    tour.fill("slot", "2").await;
    tour.pick("confirmed", "test.false").await;
    tour.stop("confirmation", &["test.send"], "trace.unspoken.blocked").await;
    tour.submit("actions.save").await;

    let renamed = Api::start().await;
    renamed.on("/patients", [Reply::json(&clinic::renamed_patient())]);
    open(tour, desktop, "renamed.toolbooth.json", &clinic::with_code(&renamed.url).to_string()).await;
    tour.window.shows(".project-button", &["Pharmacy"]).await;
    tour.click(&["rehearsal.title", "scenarios.runAll"]).await;
    tour.window.shows("[data-passed=false]", &["Known patient"]).await;
    tour.stop("renamed-fields", &["Known patient"], "checks.fault.gap First name").await;
}

async fn secrets(tour: &mut Tour) {
    tour.click(&["Find the patient", "actions.addFixed"]).await;
    tour.fill("css:.fixed-parameters input", "client_secret").await;
    tour.fill("css:.fixed-parameters .row-value input", "s3cr3t-of-the-clinic").await;
    tour.fill("css:.pair input", "X-Goog-Api-Key").await;
    tour.fill("css:.pair .row-value input", "key-of-the-clinic").await;
    tour.window.shows(".field-problems", &["X-Goog-Api-Key"]).await;
    tour.stop("typed-secrets", &[], "editor.unsaved").await;
    tour.dialog("vault-offer", &["actions.save"], "vault.notNow").await;
    tour.stop("taken-secrets", &[], "credentials.noSecret").await;
    tour.click(&["Find the patient", "test.send"]).await;
    tour.window.stage("answer", &["200"]).await;
    tour.stop("credential-menu", &["css:.pair .credential-chip"], "credentials.typeValue").await;
    tour.click(&["css:[aria-current=true]"]).await;
}

async fn personal_values(tour: &mut Tour) {
    tour.click(&["responses.save", "css:[data-kind=phone] button", "css:[data-kind=email] button"]).await;
    tour.dialog("personal-response", &[], "personal.kept").await;
    tour.submit("common.cancel").await;
    tour.click(&["rehearsal.title", "rehearsal.callTool", "Find the patient"]).await;
    tour.submit("rehearsal.makeCall").await;
    tour.window.shows("main", &["Grace Hopper"]).await;
    tour.dialog("personal-scenario", &["scenarios.save"], "personal.title").await;
    tour.click(&["settings.title", "settings.keepBodies"]).await;
    tour.dialog("clear-bodies", &["common.save"], "settings.clearBodiesTitle").await;
}
