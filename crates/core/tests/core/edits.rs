use serde_json::json;
use toolbooth_core::Message;
use toolbooth_core::project::{Action, Project, Service, Subject};

use crate::{project, service};

fn shop() -> Project {
    project(&json!({
        "functions": [{ "name": "ticket", "credential": "key", "savedResponses": [{ "name": "ok", "body": "1" }] }],
        "webServices": [service(&json!({}), &json!({ "say": "{{act_response}}" }))],
        "agents": [{ "name": "Hello", "prompt": "{{act_response}}", "tools": ["crm.act", "ticket"], "startup": [{ "call": "crm.act" }] }],
        "scenarios": [{ "name": "s", "steps": [{ "node": "Hello" }, { "call": "crm.act" }, { "call": "ticket", "response": "ok" }] }],
    }))
}

fn action(service: &str, id: &str) -> Subject {
    Subject::Action { service: service.into(), id: id.into() }
}

#[test]
fn references_follow_a_rename() {
    let mut shop = shop();
    let repairs = Action { id: "reparations".into(), ..shop.web_services[0].actions[0].clone() };
    shop.put_actions("crm", vec![(Some("act".into()), repairs)]).unwrap();
    shop.put_service(Some("crm"), Service { id: "shop_api".into(), ..shop.web_services[0].clone() }).unwrap();
    shop.rename(&Subject::Function { name: "ticket".into() }, "open_ticket").unwrap();
    let mut function = shop.functions[0].clone();
    function.shared.saved_responses[0].name = "opened".into();
    shop.put_function(Some("open_ticket"), function).unwrap();
    let node = toolbooth_core::project::Node { name: "Hi".into(), ..shop.agents[0].clone() };
    shop.put_agents(vec![(Some("Hello".into()), node)]).unwrap();

    let saved = json!(shop);
    let tools = ["shop_api.reparations", "open_ticket"];
    assert_eq!(
        saved["agents"],
        json!([{ "name": "Hi", "prompt": "{{reparations_response}}", "tools": tools, "startup": [{ "call": tools[0] }] }])
    );
    assert_eq!(
        saved["scenarios"][0]["steps"],
        json!([{ "node": "Hi" }, { "call": tools[0] }, { "call": tools[1], "response": "opened" }])
    );
    assert_eq!(saved["webServices"][0]["actions"][0]["say"], "{{reparations_response}}");
}

#[test]
fn names_stay_unique() {
    let mut shop = shop();
    shop.duplicate(&action("crm", "act")).unwrap();
    shop.duplicate(&action("crm", "act")).unwrap();
    assert_eq!(
        toolbooth_core::tool::Toolbox::new(shop.clone(), None)
            .tools()
            .map(|tool| tool.name.clone())
            .collect::<Vec<_>>(),
        ["ticket", "act", "act_3", "act_2"]
    );
    assert_eq!(
        shop.rename(&action("crm", "act"), "act\u{a0}2"),
        Err(Message::DuplicateName { name: "act\u{a0}2".into() })
    );
    assert_eq!(shop.rename(&action("crm", "act"), " "), Err(Message::MissingName));
}

#[test]
fn a_deleted_tool_leaves_its_nodes_and_frees_its_credential() {
    let mut shop = shop();
    assert_eq!(shop.delete_credential("key").unwrap_err().code(), "credential_in_use");
    shop.delete(&Subject::Function { name: "ticket".into() }).unwrap();
    assert_eq!(shop.agents[0].tools, ["crm.act"]);
    assert_eq!(shop.delete_credential("key"), Ok(()));
}
