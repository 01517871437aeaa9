use serde_json::{Value, json};
use toolbooth_core::path::corrected;

use crate::{merged, problems, project, service};

fn found(content: &Value) -> Vec<String> {
    problems(&project(content))
}

#[test]
fn each_mistake_is_reported_once_at_its_field() {
    let tool = json!({ "name": "find", "description": "Finds the caller's file.", "endpointUrl": "https://a.test" });
    let function = |more: Value| json!({ "functions": [merged(tool.clone(), &more)] });
    let of_service = |more: Value| json!({ "webServices": [service(&more, &json!({}))] });
    let action = |more: Value| json!({ "webServices": [service(&json!({}), &more)] });
    let oauth = |url: &str| {
        of_service(json!({ "auth": { "type": "oauth2", "tokenUrl": url, "clientId": "c", "credential": "key" } }))
    };
    let pin = json!([{ "path": "$.pin", "variable": "pin", "hideFromModel": true }]);
    let cases = [
        (function(json!({ "name": "" })), "Error missing_name name"),
        (function(json!({ "name": "Find It" })), "Warning name_style name"),
        (json!({ "functions": [tool, tool] }), "Error duplicate_name name"),
        (function(json!({ "endpointUrl": "a.test/x" })), "Error url_needs_scheme endpointUrl"),
        (function(json!({ "endpointUrl": "https://a b" })), "Error invalid_url endpointUrl"),
        (function(json!({ "endpointUrl": "https://me:pw@a.test" })), "Error url_holds_login endpointUrl"),
        (function(json!({ "endpointUrl": "{{env.api}}" })), "Warning unset_env_value endpointUrl"),
        (function(json!({ "parameters": { "type": "strng" } })), "Error invalid_schema parameters"),
        (function(json!({ "parameters": { "$ref": "https://a.test/s.json" } })), "Error unresolved_ref parameters"),
        (function(json!({ "credential": "other" })), "Error unknown_credential credential"),
        (function(json!({ "timeoutSeconds": 0.5 })), "Error timeout_out_of_range timeoutSeconds"),
        (
            function(json!({ "headers": [{ "name": "X-API-Key", "value": "abc" }] })),
            "Warning secret_in_header headers.0.value",
        ),
        (function(json!({ "name": "create_it" })), "Hint no_idempotency_key description"),
        (function(json!({ "timeout": 5 })), "Warning unknown_key "),
        (of_service(json!({ "baseUrl": "" })), "Warning missing_url baseUrl"),
        (oauth("http://id.test/token"), "Error token_url_not_https auth.tokenUrl"),
        (oauth("http://[::1]/token"), "Warning token_url_on_loopback auth.tokenUrl"),
        (action(json!({ "path": "/o/{id}" })), "Error placeholder_without_param path"),
        (action(json!({ "method": "POST" })), "Warning unguarded_write onlyIfCallerAsks"),
        (action(json!({ "mappings": [{ "path": "data[0]", "variable": "v" }] })), "Error invalid_path mappings.0.path"),
        (
            action(json!({ "mappings": [{ "path": format!("${}", "[?@".repeat(50)), "variable": "v" }] })),
            "Error path_too_deep mappings.0.path",
        ),
        (action(json!({ "path": "/by/{{pin}}", "mappings": pin })), "Warning hidden_in_url path"),
        (
            action(json!({ "fixedParams": [{ "name": "Cookie", "in": "header", "value": "sid=1" }] })),
            "Warning secret_in_header fixedParams.0.value",
        ),
        (
            action(json!({ "path": "/by/{{v}}", "mappings": [pin[0], { "path": "$.pin.a", "variable": "v" }] })),
            "Warning hidden_in_url path",
        ),
        (json!({ "timeZone": "Paris" }), "Error unknown_time_zone timeZone"),
        (json!({ "region": "France" }), "Error unknown_region region"),
        (action(json!({ "say": "{{nobody}}" })), "Warning unknown_variable say"),
        (
            merged(
                action(json!({})),
                &json!({ "scenarios": [{ "name": "s", "steps": [{ "call": "crm.act", "expect": { "spokn": "" } }] }] }),
            ),
            "Error unknown_expectation scenarios.0.steps.0",
        ),
    ];
    for (content, expected) in cases {
        assert_eq!(found(&content), [expected], "{content}");
    }
}

#[test]
fn a_node_is_checked_against_its_tools() {
    let fine = "Use Act to find the file.\nIf it fails, apologise.";
    let with = |prompt: &str, action: Value| {
        let action = merged(
            json!({ "name": "Act", "mappings": [{ "path": "$.pin", "variable": "pin", "hideFromModel": true }] }),
            &action,
        );
        let node = json!({ "name": "Hello", "kind": "welcome", "prompt": prompt, "tools": ["crm.act"] });
        found(&json!({ "webServices": [service(&json!({}), &action)], "agents": [node] }))
    };
    assert_eq!(with(fine, json!({})), [""; 0]);
    assert_eq!(with(&format!("{fine} {{{{who}}}}"), json!({})), ["Warning unknown_variable_in_node agents.0.prompt"]);
    assert_eq!(with(&format!("{fine} {{{{pin}}}}"), json!({})), ["Warning hidden_in_prompt agents.0.prompt"]);
    assert_eq!(with("Use act.\n\nIf the line fails, hang up.", json!({})), ["Warning no_fallback agents.0.prompt"]);
    assert_eq!(
        with("Be exact.", json!({})),
        ["Warning not_in_prompt agents.0.prompt", "Warning no_fallback agents.0.prompt"]
    );
    assert!(with(fine, json!({ "method": "POST" })).contains(&"Warning runs_by_itself agents.0.tools".into()));
    assert_eq!(with(fine, json!({ "method": "POST", "onlyIfCallerAsks": true })), [""; 0]);
}

#[test]
fn a_mistyped_path_is_offered_its_correction() {
    let cases = [
        ("$.first-name", Some("$['first-name']")),
        ("data[0].x", Some("$.data[0].x")),
        ("$.data.0.x", Some("$.data[0].x")),
        ("{{ data[].l'an }}", Some(r"$.data[*]['l\'an']")),
        ("@type", Some("$['@type']")),
        ("$.data[", None),
    ];
    for (typed, fixed) in cases {
        assert_eq!(corrected(typed).as_deref(), fixed, "{typed}");
    }
}
