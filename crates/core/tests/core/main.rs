//! The rules of a call, with no network: a project and an answer go in, a request and a trace come out.

mod answers;
mod cleanups;
mod edits;
mod file;
mod hiding;
mod paths;
mod problems;
mod redaction;
mod requests;
mod voice;

use serde_json::{Value, json};
use toolbooth_core::call::{Answer, Ending, Exchange, Input};
use toolbooth_core::project::Project;
use toolbooth_core::request::Header;
use toolbooth_core::secret::Redactor;

fn merged(mut base: Value, more: &Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

fn project(content: &Value) -> Project {
    let whole = merged(json!({ "formatVersion": 1, "credentials": [{ "id": "key" }] }), content);
    Project::from_bytes(whole.to_string().as_bytes()).unwrap()
}

fn service(service: &Value, action: &Value) -> Value {
    let action = merged(json!({ "id": "act", "path": "/x", "description": "Finds the caller's file." }), action);
    merged(json!({ "id": "crm", "baseUrl": "https://crm.test/v2/", "actions": [action] }), service)
}

/// A project whose one tool is `crm.act`.
fn with_action(action: &Value) -> Project {
    project(&json!({ "webServices": [service(&json!({}), action)] }))
}

fn answered(status: u16, body: &str) -> Exchange {
    let answer = Answer::new(status, vec![Header::new("content-type", "application/json")], body, &Redactor::default());
    Exchange::new(Input::default(), Ending::Answered(answer.into()))
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
