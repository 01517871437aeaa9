//! How commands grow with a project, and a folder of real calls.

use std::fs;

use serde_json::{Value, json};
use toolbooth_tests::{crm, merged, repository};

use crate::report::{Comparison, Report, Unit};
use crate::scratch::{PROJECT, Scratch, milliseconds};

const RECORDS: usize = 10_000;

pub fn measure(report: &mut Report) {
    let (large, small) = (with_tools(1000), with_tools(100));
    for command in ["check", "test"] {
        let run = |scratch: &Scratch| milliseconds(&mut scratch.toolbooth(&[command, PROJECT]));
        let growth = Comparison::of(7, || run(&large), || run(&small));
        report.ratio(&format!("`{command}` on 1,000 tools, against 100"), &growth, Unit::Milliseconds, 13.0);
    }

    let rows = json!([{ "path": "$.state", "variable": "state" }, { "path": "$.pin", "variable": "pin", "hideFromModel": true }]);
    let action = json!({ "dynamicParams": [{ "name": "ticket", "mustComeFromCaller": true }], "mappings": rows });
    let scratch = Scratch::with_project(&crm("https://crm.test", &json!({}), &action));
    fs::create_dir(scratch.path("calls")).unwrap();
    for number in 0..RECORDS {
        fs::copy(repository().join("tests/fixtures/recording-1.jsonl"), scratch.path(&format!("calls/{number}.jsonl")))
            .unwrap();
    }
    let took = milliseconds(&mut scratch.toolbooth(&["replay", PROJECT, "calls"]));
    report.amount("A replay of 10,000 recorded phone calls", took, Unit::Milliseconds, 10_000.0);
}

/// One prompt names them all, and each has a scenario.
fn with_tools(count: usize) -> Scratch {
    let action = |at| {
        json!({
            "id": format!("find_{at}"), "path": format!("/{at}"), "description": "Finds the caller's file.",
            "mappings": [{ "path": "$.name", "variable": format!("name_{at}") }], "say": format!("Hello, {{{{name_{at}}}}}."),
            "savedResponses": [{ "name": "found", "body": r#"{"name":"Amina"}"# }],
        })
    };
    let scenario = |at| {
        let step =
            json!({ "call": format!("crm.find_{at}"), "response": "found", "expect": { "spoken": "Hello, Amina." } });
        json!({ "name": format!("Call {at}"), "steps": [step] })
    };
    let prompt: Vec<_> = (0..count).map(|at| format!("Call find_{at} when asked.")).collect();
    let tools: Vec<_> = (0..count).map(|at| format!("crm.find_{at}")).collect();
    let project = crm("https://crm.test", &json!({ "actions": (0..count).map(action).collect::<Value>() }), &json!({}));
    let agents = json!([{ "name": "Desk", "prompt": prompt.join("\n"), "tools": tools }]);
    Scratch::with_project(&merged(
        project,
        &json!({ "agents": agents, "scenarios": (0..count).map(scenario).collect::<Value>() }),
    ))
}
