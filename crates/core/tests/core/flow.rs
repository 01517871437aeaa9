//! Links, what they let us know, and the warnings with their remedies.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use toolbooth_core::Remedy;
use toolbooth_core::audit::Audit;
use toolbooth_core::check;
use toolbooth_core::flow::Flow;
use toolbooth_core::project::Project;
use toolbooth_core::tool::Toolbox;

use crate::{merged, played, problems, project, seeded, service, with_action};

/// `crm.act` sets `name` and the hidden `pin`.
fn line(action: &Value, agents: &Value, steps: &Value) -> Project {
    let rows = json!([
        { "path": "$.name", "variable": "name" },
        { "path": "$.pin", "variable": "pin", "hideFromModel": true },
    ]);
    let responses =
        json!([{ "name": "ok", "body": r#"{"name":"Awa","pin":"4817"}"# }, { "name": "down", "status": 503 }]);
    let action = merged(json!({ "mappings": rows, "savedResponses": responses }), action);
    let scenarios = json!([{ "name": "s", "steps": steps }]);
    project(&json!({ "webServices": [service(&json!({}), &action)], "agents": agents, "scenarios": scenarios }))
}

fn welcome(more: &Value) -> Value {
    merged(json!({ "name": "Hello", "kind": "welcome", "tools": ["crm.act"] }), more)
}

fn remedies(project: &Project, code: &str) -> Option<Vec<Remedy>> {
    let toolbox = Toolbox::new(project.clone(), None);
    let mut found = check::project(&toolbox, &Audit::new(&toolbox)).into_iter();
    found.find(|problem| problem.message.code() == code).map(|problem| problem.remedies)
}

#[test]
fn a_scenario_only_moves_along_open_links_until_the_call_ends() {
    let links = json!([{ "to": "Code", "after": "crm.act" }, { "to": "Desk", "when": "It failed" }]);
    let agents = json!([
        welcome(&json!({ "links": links })),
        { "name": "Code", "transition": "{{pin}}" },
        { "name": "Desk", "kind": "transfer" },
    ]);
    let (ok, down) = (
        json!({ "call": "crm.act", "response": "ok" }),
        json!({ "call": "crm.act", "response": "down", "expect": { "outcome": "failed" } }),
    );
    let cases = [
        (json!([ok, { "node": "Code", "expect": { "spoken": "4817" } }]), ""),
        (json!([down, { "node": "Desk" }]), ""),
        (json!([down, { "node": "Code" }]), "link_not_open"),
        (json!([ok, { "node": "Code" }, { "node": "Desk" }]), "no_link"),
        (json!([down, { "node": "Desk" }, { "caller": "Hello?" }]), "call_ended"),
        (json!([{ "node": "Desk" }, ok]), "call_ended"),
    ];
    for (steps, cause) in cases {
        let failed = played(&line(&json!({}), &agents, &steps)).checks.into_iter().filter(|check| !check.passed);
        assert_eq!(failed.map(|check| check.cause.unwrap().code()).collect::<String>(), cause, "{steps}");
    }
}

#[test]
fn a_variable_that_is_not_known_yet_has_two_remedies() {
    let agents = json!([
        welcome(&json!({ "links": [{ "to": "Next", "when": "Found" }] })),
        { "name": "Next", "transition": "Thank you, {{name}}." },
        { "name": "Lost" },
    ]);
    let before = line(&json!({}), &agents, &json!([]));
    assert!(problems(&before).contains(&"Warning unreachable_node agents.2.name".into()));
    assert_eq!(remedies(&before, "variable_not_known_yet").unwrap().len(), 2);
    let (mut waiting, mut starting) = (before.clone(), before);
    waiting.wait_for("crm.act", "Next", "name").unwrap();
    starting.run_at_startup("crm.act").unwrap();
    assert_eq!([waiting, starting].map(|it| remedies(&it, "variable_not_known_yet")), [None, None]);

    let greeting = json!([welcome(&json!({ "transition": "Hello, {{name}}." }))]);
    let posting = line(&json!({ "method": "POST" }), &greeting, &json!([]));
    assert_eq!(remedies(&posting, "variable_not_known_yet"), Some(Vec::new()));
}

#[test]
fn a_hidden_value_moves_to_a_node_and_is_spoken_once() {
    let say = json!({ "say": "Thank you, {{name}}. Your code is {{pin}}." });
    let mut project = line(&say, &json!([welcome(&json!({}))]), &json!([]));
    assert!(remedies(&project, "hidden_in_sentence").is_some());
    project.speak_in_nodes(&["crm.act".into()]).unwrap();
    assert_eq!(project.web_services[0].actions[0].shared.say, "Thank you, {{name}}.");
    assert_eq!(
        (&*project.agents[1].transition, &*project.agents[0].links[0].after),
        ("Your code is {{pin}}.", "crm.act")
    );

    let mut twice = line(&say, &json!(project.agents), &json!([]));
    assert!(remedies(&twice, "spoken_twice").is_some());
    twice.keep_transition("crm.act", "pin").unwrap();
    assert_eq!(twice, project);
    for code in ["spoken_twice", "hidden_in_sentence", "variable_not_known_yet"] {
        assert_eq!(remedies(&project, code), None);
    }
}

#[test]
fn a_request_gets_a_row_without_the_clean_up_for_the_voice() {
    let rows = json!([{ "path": "$.meter", "variable": "meter", "cleanup": "numberFr" }]);
    let mut project = with_action(&json!({ "path": "/x?meter={{meter}}", "mappings": rows, "say": "{{meter}}" }));
    assert!(remedies(&project, "speech_cleanup_in_request").is_some());
    project.split_row("meter");
    let action = &project.web_services[0].actions[0];
    assert_eq!((&*action.path, &*action.shared.say), ("/x?meter={{meter_raw}}", "{{meter}}"));
    assert_eq!(remedies(&project, "speech_cleanup_in_request"), None);
}

#[test]
fn slips_in_an_action_are_named_at_their_field() {
    let guarded = |name: &str| json!({ "dynamicParams": [{ "name": name, "mustComeFromCaller": true }] });
    let twins = json!([{ "name": "id" }, { "name": "old", "wireName": "id" }]);
    let cases = [
        (json!({ "path": "/x/{{id}}", "dynamicParams": [{ "name": "id" }] }), "Warning argument_as_variable path"),
        (guarded("sms_body"), "Warning guarded_prose dynamicParams.0.mustComeFromCaller"),
        (guarded("corps_du_message"), "Warning guarded_prose dynamicParams.0.mustComeFromCaller"),
        (guarded("message_id"), ""),
        (
            json!({ "method": "PUT", "onlyIfCallerAsks": true, "dynamicParams": twins }),
            "Warning same_field dynamicParams.1.name",
        ),
    ];
    for (action, expected) in cases {
        assert_eq!(problems(&with_action(&action)).join(", "), expected);
    }
}

const NODES: usize = 7;
const TOOLS: usize = 3;

/// The nodes that a call can reach without the links that wait for `tool`.
fn reached(links: &[(usize, usize, Option<usize>)], tool: Option<usize>) -> BTreeSet<usize> {
    let mut nodes = BTreeSet::from([0]);
    for (from, to, after) in links.iter().cycle().take(links.len() * NODES) {
        if nodes.contains(from) && (tool.is_none() || *after != tool) {
            nodes.insert(*to);
        }
    }
    nodes
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_variable_is_known_unless_some_way_avoids_it(
        links in prop::collection::vec((0..NODES, 0..NODES, prop::option::of(0..TOOLS)), 1..16),
    ) {
        let action = |n| json!({ "id": format!("t{n}"), "mappings": [{ "path": "$.v", "variable": format!("v{n}") }] });
        let node = |n| {
            let link = |(_, to, after): &(_, usize, Option<usize>)| {
                json!({ "to": to.to_string(), "after": after.map(|it| format!("s.t{it}")).unwrap_or_default() })
            };
            json!({ "name": format!("{n}"), "links": links.iter().filter(|it| it.0 == n).map(link).collect::<Value>() })
        };
        let services = json!([{ "id": "s", "actions": (0..TOOLS).map(action).collect::<Value>() }]);
        let agents: Value = (0..NODES).map(node).collect();
        let flow = Flow::new(&project(&json!({ "webServices": services, "agents": agents })));
        for node in 0..NODES {
            prop_assert_eq!(flow.is_reachable(node), reached(&links, None).contains(&node));
            for tool in 0..TOOLS {
                prop_assert_eq!(flow.may_lack(node, &format!("v{tool}")), reached(&links, Some(tool)).contains(&node));
            }
        }
    }
}

#[test]
fn the_block_of_a_prompt_has_each_case_and_no_hidden_value() {
    let sentences = json!({
        "say": "Hello {{name}}. Your code is {{pin}}.", "sayOnFailure": "Sorry.",
        "sayWhen": [{ "when": { "status": 404 }, "say": "Not found." }, { "when": { "variable": "name", "empty": true }, "say": "Who?" }],
    });
    let node = welcome(&json!({ "prompt": "Use act.", "promptSentences": true }));
    let project = line(&sentences, &json!([node]), &json!([]));
    let toolbox = Toolbox::new(project.clone(), None);
    let prompt = toolbox.prompt(&project.agents[0]);
    let cases = "\n- If the status is 404: “Not found.”\n- If name is empty: “Who?”\n- If it succeeds: “Hello [name].”\n- If it fails: “Sorry.”\n</sentences>";
    assert!(prompt.starts_with("Use act.\n\n<sentences>\n") && prompt.ends_with(cases), "{prompt}");
    let codes: Vec<_> = check::agents(&toolbox).iter().map(|problem| problem.message.code()).collect();
    assert!(!codes.contains(&"no_fallback".into()), "{codes:?}");
}

#[test]
fn a_request_is_told_of_a_variable_that_two_other_tools_set() {
    let setter = |id: &str| json!({ "id": id, "path": "/x", "mappings": [{ "path": "$.id", "variable": "id" }] });
    let is_told = |actions: &[Value]| {
        let service = json!({ "id": "crm", "baseUrl": "https://crm.test", "actions": actions });
        let file = json!({ "formatVersion": 2, "name": "Shop", "webServices": [service] });
        remedies(&Project::from_bytes(file.to_string().as_bytes()).unwrap(), "variable_set_twice").is_some()
    };
    let (sender, speaker) = (json!({ "id": "buy", "path": "/{{id}}" }), json!({ "id": "tell", "say": "{{id}}" }));
    assert!(is_told(&[setter("pet"), setter("order"), sender.clone()]));
    assert!(!is_told(&[setter("pet"), sender]) && !is_told(&[setter("pet"), setter("order"), speaker]));
}
