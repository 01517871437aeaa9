//! The rules of a call, with no network: a project and an answer go in, a request and a trace come out.

mod answers;
mod call_values;
mod cleanups;
mod edits;
mod file;
mod floors;
mod flow;
mod green;
mod hiding;
mod paths;
mod personal;
mod problems;
mod real_apis;
mod redaction;
mod requests;
mod scenarios;
mod sentences;
mod tree;
mod typed_secrets;
mod voice;
mod whole_call;

use serde_json::{Value, json};
use toolbooth_core::audit::Audit;
use toolbooth_core::call::{Answer, Ending, Exchange, Input, Trace, conclude};
use toolbooth_core::check;
use toolbooth_core::project::Project;
use toolbooth_core::scenario::Run;
use toolbooth_core::secret::Redactor;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::wire::Header;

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

fn act(project: &Project) -> Tool {
    Tool::compile(project, project.tool("crm.act").unwrap(), None)
}

/// As the first call of a phone call.
fn concluded<'a>(project: &Project, exchange: &'a Exchange) -> Trace<'a> {
    conclude(&act(project), &CallState::default(), exchange)
}

/// The run of its first scenario.
fn played(project: &Project) -> Run {
    Run::on_saved_responses(&Toolbox::new(project.clone(), None).into(), &project.scenarios[0], CallState::default())
}

/// Each as `severity code field`.
fn problems(project: &Project) -> Vec<String> {
    let toolbox = Toolbox::new(project.clone(), None);
    let problems = check::project(&toolbox, &Audit::new(&toolbox)).into_iter();
    problems.map(|problem| format!("{:?} {} {}", problem.severity, problem.message.code(), problem.field)).collect()
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
