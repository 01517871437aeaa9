//! A clinic whose API gives back, in a booking's note, the patient's id that another action hides.

use std::fs;

use serde_json::{Value, json};
use toolbooth_tests::{Api, Reply};

use crate::driver::{CONTROL, Desktop, Window};

pub const FILE: &str = "clinic.toolbooth.json";
pub const PATIENT_ID: &str = "P-88213";

fn patient() -> Value {
    json!({ "id": PATIENT_ID, "name": "Ada", "slots": [{ "id": 1, "day": "Monday" }, { "id": 2, "day": "Tuesday" }] })
}

/// Somebody whom only a live call knows.
pub fn real_patient() -> Value {
    json!({
        "id": "P-20931", "name": "Grace Hopper", "born": "1906-12-09", "phone": "+33 6 12 34 56 78",
        "email": "grace@navy.test", "access_token": "handed-out",
    })
}

/// What the API of [`with_code`] answers since it renamed two fields.
pub fn renamed_patient() -> Value {
    json!({ "given_name": "Grace", "collection_code": "7305" })
}

fn booking() -> Value {
    json!({ "reference": "V-312", "note": format!("Booked for {PATIENT_ID}") })
}

pub async fn api() -> Api {
    let api = Api::start().await;
    api.on("/patients", [Reply::json(&patient())]);
    api.on("/visits", [Reply::json(&booking())]);
    api
}

/// Its two scenarios only find the patient, and were written before scenarios looked at requests.
pub fn project(base_url: &str) -> Value {
    let saved =
        |body: Value, delay: u32| json!([{ "name": "Found", "when": {}, "body": body.to_string(), "delayMs": delay }]);
    let find = json!({
        "id": "find_patient", "name": "Find the patient", "method": "GET", "path": "/patients",
        "description": "Finds the caller's file and the free slots, once they have given their name.",
        "mappings": [
            { "path": "$.id", "variable": "patient_id", "hideFromModel": true },
            { "path": "$.name", "variable": "first_name" },
        ],
        "say": "Thank you, {{first_name}}. I have your file.",
        "savedResponses": saved(patient(), 720),
    });
    let book = json!({
        "id": "book_visit", "name": "Book a visit", "method": "POST", "path": "/visits",
        "description": "Books a visit in one of the free slots, when the caller asks for it.",
        "dynamicParams": [{ "name": "slot", "type": "integer", "description": "A free slot", "required": true }],
        "fixedParams": [{ "name": "patient", "value": "{{patient_id}}" }],
        "onlyIfCallerAsks": true,
        "mappings": [{ "path": "$.reference", "variable": "reference" }],
        "say": "You are booked. Your reference is {{reference}}.",
        "savedResponses": saved(booking(), 420),
    });
    let scenario = |name: &str, line: &str| {
        let expect = json!({ "spoken": "Thank you, Ada. I have your file." });
        json!({ "name": name, "steps": [{ "caller": line }, { "call": "clinic.find_patient", "response": "Found", "expect": expect }] })
    };
    json!({
        "formatVersion": 1,
        "name": "Clinic",
        "webServices": [{ "id": "clinic", "name": "Clinic", "baseUrl": base_url, "actions": [find, book] }],
        "agents": [{
            "name": "Welcome", "kind": "welcome", "transition": "The clinic, hello.",
            "prompt": "Use “Find the patient”, then “Book a visit”.",
            "tools": ["clinic.find_patient", "clinic.book_visit"],
        }],
        "scenarios": [scenario("Known patient", "Hello, this is Ada."), scenario("In a hurry", "Ada here.")],
    })
}

/// One action, which speaks a hidden code, and a scenario that only expects it to succeed.
pub fn with_code(base_url: &str) -> Value {
    let mut project = project(base_url);
    let find = &mut project["webServices"][0]["actions"][0];
    find["mappings"] = json!([
        { "path": "$.pickup_code", "variable": "code", "hideFromModel": true },
        { "path": "$.first_name", "variable": "first_name" },
    ]);
    find["say"] = json!("Hello {{first_name}}, your code is {{code}}.");
    find["savedResponses"][0]["body"] = json!(json!({ "first_name": "Ada", "pickup_code": "4817" }).to_string());
    project["webServices"][0]["actions"].as_array_mut().unwrap().truncate(1);
    let call = json!({ "call": "clinic.find_patient", "response": "Found", "expect": { "outcome": "ok" } });
    project["scenarios"] = json!([{ "name": "Known patient", "steps": [{ "caller": "Is my order ready?" }, call] }]);
    (project["name"], project["agents"]) = (json!("Pharmacy"), json!([]));
    project
}

pub async fn open(desktop: &Desktop, project: &Value) -> Window {
    fs::write(desktop.path(FILE), project.to_string()).unwrap();
    let window = desktop.open().await;
    window.shows("body", &["Open the example"]).await;
    window.press(&[CONTROL, 'o']).await;
    window.fill("Project file", desktop.path(FILE).to_str().unwrap()).await;
    window.submit("Open").await;
    window.shows("main", &[project["webServices"][0]["actions"][0]["name"].as_str().unwrap()]).await;
    window
}

pub fn stored(desktop: &Desktop) -> Value {
    serde_json::from_slice(&fs::read(desktop.path(FILE)).unwrap()).unwrap()
}

/// Whether `toolbooth test` passes.
pub async fn is_green(desktop: &Desktop) -> bool {
    desktop.toolbooth().args(["test", FILE]).output().await.unwrap().status.success()
}
