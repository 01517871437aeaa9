//! The curl commands and the FastAPI receiver are run, by a shell and by Python.

use std::time::Duration;

use serde_json::{Value, json};
use toolbooth_core::project::Project;
use toolbooth_editor::guide::Guide;
use toolbooth_tests::{Api, SECRET, crm, merged, repository, reserved_port};

use crate::Terminal;

/// Gives the answer's body, then its status.
async fn shell(terminal: &Terminal, curl: &str) -> String {
    let output =
        terminal.command("sh").arg("-c").arg(format!("{curl} -sS -w ' %{{http_code}}'")).output().await.unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[tokio::test]
async fn copy_as_curl_makes_the_same_request() {
    let api = Api::start().await;
    let nasty = json!({ "v": "it's $(touch pwned) `x` \"q\" \\ [1] é\n@file" }).to_string();
    let cases = [
        (json!({ "type": "bearer" }), json!({ "method": "POST" })),
        (json!({ "type": "basic", "username": "o'neil" }), json!({ "method": "PUT", "bodyFormat": "form" })),
        (
            json!({ "type": "apiKey", "name": "X-Key", "in": "header" }),
            json!({ "method": "DELETE", "path": "/x/{v}?all[]=1" }),
        ),
        (json!({ "type": "apiKey", "name": "key", "in": "query" }), json!({ "method": "GET" })),
    ];
    for (auth, action) in cases {
        let action = merged(
            action,
            &json!({ "dynamicParams": [{ "name": "v" }], "headers": [{ "name": "X-Note", "value": "a'b $HOME" }] }),
        );
        let terminal =
            Terminal::new(&crm(&api.url, &json!({ "auth": merged(auth, &json!({ "credential": "key" })) }), &action));
        let trace = terminal.run(&["call", "p.json", "crm.act", "--args", &nasty, "--json"]).await.json();
        let curl = trace["curl"].as_str().unwrap();
        assert!(!curl.contains("canary"));
        assert_eq!(shell(&terminal, curl).await, "{} 200", "{curl}");

        let summary = |back: usize| {
            let request = api.received().into_iter().rev().nth(back).unwrap();
            let headers =
                ["authorization", "x-key", "x-note", "content-type"].map(|name| request.header(name).to_owned());
            // curl writes its own escapes in lowercase.
            (request.method, request.uri.to_string().to_lowercase(), headers, request.body)
        };
        assert_eq!(summary(0), summary(1));
    }
}

#[tokio::test]
async fn the_generated_receiver_accepts_the_generated_curl_and_refuses_what_is_wrong() {
    let schema = json!({
        "type": "object",
        "properties": {
            "priority": { "enum": ["low", "ur\"gent\n"] },
            "from": { "type": "string", "minLength": 12, "pattern": "^[a-z ]+$" },
            "first-name": { "type": ["string", "null"] },
            "model_id": { "type": "integer", "minimum": 3 },
            "str": { "type": "number", "exclusiveMinimum": 0 },
            "tags": { "type": "array", "items": { "type": "string" }, "minItems": 2 },
            "part": { "$ref": "#/$defs/part" },
            "either": { "anyOf": [{ "type": "boolean" }, { "type": "object" }] },
        },
        "required": ["priority", "from", "model_id", "part"],
        "additionalProperties": false,
        "$defs": { "part": { "type": "object", "properties": { "sku": { "const": 7 }, "inside": { "$ref": "#/$defs/part" } }, "required": ["sku"] } },
    });
    for (parameters, credential) in [(schema, json!("key")), (json!({ "type": "object" }), Value::Null)] {
        let port = reserved_port();
        let function = json!({ "name": "open_ticket", "endpointUrl": format!("http://127.0.0.1:{port}/é/tickets"), "parameters": parameters, "credential": credential });
        let file = json!({ "formatVersion": 1, "credentials": [{ "id": "key" }], "functions": [function] });
        let (terminal, project) = (Terminal::new(&file), Project::from_bytes(file.to_string().as_bytes()).unwrap());
        let guide = Guide::new(&project, None, project.functions[0].clone()).unwrap();
        std::fs::write(terminal.path("receiver.py"), &guide.receiver).unwrap();
        let mut uvicorn = terminal.command(repository().join(".tools/python/bin/uvicorn"));
        uvicorn.args(["receiver:app", "--log-level", "error", "--port", &port.to_string()]).env("TOOL_TOKEN", SECRET);
        let mut server = uvicorn.spawn().expect("FastAPI is installed by `make test`");
        while tokio::net::TcpStream::connect(("127.0.0.1", port)).await.is_err() {
            assert!(server.try_wait().unwrap().is_none(), "the receiver stopped:\n{}", guide.receiver);
            tokio::time::sleep(Duration::from_millis(50)).await;
        }

        assert_eq!(shell(&terminal, &guide.curl).await, r#"{"ok":true} 200"#, "{}\n{}", guide.curl, guide.receiver);
        let shown_body = guide.http.split_once("\n\n").unwrap().1;
        assert_eq!(
            terminal.run(&["call", "p.json", "open_ticket", "--args", shown_body, "--json"]).await.json()["model"],
            json!({ "ok": true })
        );
        if !credential.is_null() {
            assert!(shell(&terminal, &guide.curl.replace("\"low\"", "\"asap\"")).await.ends_with(" 422"));
            assert!(shell(&terminal, &guide.curl.replace("$TOOLBOOTH_SECRET_KEY", "wrong")).await.ends_with(" 401"));
        }
    }
}
