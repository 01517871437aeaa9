//! Tools that come from Vapi, Retell and `ElevenLabs`.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};
use toolbooth_tests::{Api, Received, SECRET, binary, crm, files_holding};

use crate::{Ran, Terminal};

/// Calls the tool of that id in `project`, whose every credential has the same secret.
async fn call(terminal: &Terminal, project: &str, id: &str, arguments: &Value) -> Value {
    let stored: Value = serde_json::from_slice(&fs::read(terminal.path(project)).unwrap()).unwrap();
    let mut command = terminal.command(binary("toolbooth"));
    for credential in stored["credentials"].as_array().into_iter().flatten() {
        command.env(toolbooth_core::names::secret_variable(credential["id"].as_str().unwrap()), SECRET);
    }
    let tool = format!("{}.{id}", stored["webServices"][0]["id"].as_str().unwrap());
    command.args(["call", project, &tool, "--args", &arguments.to_string(), "--var", "shop=north", "--json"]);
    Ran::from(command.output().await.unwrap()).json()
}

fn gist(request: &Received) -> String {
    let query: BTreeSet<_> = request.uri.query().unwrap_or_default().split('&').collect();
    let mut body: Value = serde_json::from_str(&request.body).unwrap_or_default();
    body.sort_all_objects();
    let headers = ["authorization", "x-shop"].map(|name| request.header(name));
    format!("{} {} {query:?} {headers:?} {body}", request.method, request.uri.path())
}

#[tokio::test]
async fn an_export_that_is_imported_again_sends_the_same_requests() {
    let api = Api::start().await;
    let mut project = crm(&api.url, &json!({ "auth": { "type": "bearer", "credential": "key" } }), &json!({}));
    project["webServices"][0]["actions"] = json!([
        { "id": "book", "method": "POST", "path": "/visits?v=2", "headers": [{ "name": "X-Shop", "value": "{{shop}}" }],
          "dynamicParams": [{ "name": "slot", "type": "integer", "required": true }, { "name": "note" }],
          "fixedParams": [{ "name": "source", "value": "phone" }], "mappings": [{ "path": "$.data[0].id", "variable": "visit" }] },
        { "id": "find", "path": "/shops/{{shop}}/files/{id}", "fixedParams": [{ "name": "lang", "value": "fr é" }],
          "dynamicParams": [{ "name": "id", "required": true }, { "name": "page", "type": "integer" }, { "name": "tags", "type": "array", "schema": { "items": { "type": "string" } } }] },
    ]);
    let terminal = Terminal::new(&project);
    let calls = [
        ("book", json!({ "slot": 3, "note": "a \"b\"" })),
        ("find", json!({ "id": "a b", "page": 2, "tags": ["x", "y"] })),
        ("find", json!({ "id": "1" })),
    ];
    for (target, kept) in [("vapi", 3), ("elevenlabs", 3), ("retell", 1)] {
        terminal.run(&["export", "p.json", "--to", target, "--out", target, "--accept-losses"]).await;
        let back = format!("{target}.json");
        let ran = terminal.run(&["import", &format!("{target}/tools.json"), "--into", &back]).await;
        let stored = fs::read_to_string(terminal.path(&back)).expect(&ran.errors);
        assert!(stored.contains("$.data[0].id") && !stored.contains("REPLACE_WITH"), "{stored}");
        for (id, arguments) in &calls[..kept] {
            for file in ["p.json", &back] {
                let trace = call(&terminal, file, id, arguments).await;
                assert_eq!(trace["outcome"], "ok", "{target}: {trace}");
            }
            let sent: Vec<_> = api.received().iter().rev().take(2).map(gist).collect();
            assert_eq!(sent[0], sent[1], "{target}");
        }
    }
}

#[tokio::test]
async fn a_webhook_tool_still_gets_its_platforms_message_and_its_key_stays_out_of_files() {
    let api = Api::start().await;
    let (headers, parameters) = (
        json!({ "X-Api-Key": "canary-0123456789" }),
        json!({ "type": "object", "properties": { "ticket": { "type": "string" } } }),
    );
    let tools = [
        (
            "/message/toolCallList/0/function/arguments",
            json!({ "model": { "tools": [{ "type": "endCall" },
            { "type": "function", "function": { "name": "find", "parameters": parameters }, "server": { "url": api.url, "headers": headers } }] } }),
        ),
        (
            "/args",
            json!({ "general_tools": [{ "type": "custom", "name": "find", "url": api.url, "headers": headers, "parameters": parameters }] }),
        ),
    ];
    for (pointer, document) in tools {
        let terminal = Terminal::new(&json!({ "formatVersion": 1, "name": "Shop" }));
        fs::write(terminal.path("tools.json"), document.to_string()).unwrap();
        assert_eq!(terminal.run(&["import", "tools.json", "--into", "p.json"]).await.status, 0);
        assert_eq!(files_holding(terminal.0.path(), "canary-0"), [terminal.path("tools.json")]);
        assert_eq!(call(&terminal, "p.json", "find", &json!({ "ticket": "4821" })).await["outcome"], "ok");
        let sent = api.received().pop().unwrap();
        assert_eq!(
            (sent.json().pointer(pointer), sent.header("x-api-key")),
            (Some(&json!({ "ticket": "4821" })), SECRET)
        );
    }
}
