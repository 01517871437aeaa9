//! `toolbooth serve`, as a real process.

mod exports;
mod faults;
mod replicas;

use std::fs::{self, File};
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use toolbooth_tests::{Api, Reply, binary, crm, files_holding};

use crate::Terminal;

const KEY: &str = "gateway-key-0123456789";
/// Longer than any test.
const NEVER: Duration = Duration::from_hours(1);

struct Gateway {
    process: Child,
    client: Client,
}

#[derive(Clone)]
struct Client {
    http: reqwest::Client,
    url: String,
}

impl Gateway {
    /// Its log goes to `gateway.log`.
    async fn start(terminal: &Terminal, flags: &[&str]) -> Self {
        let log = File::options().create(true).append(true).open(terminal.path("gateway.log")).unwrap();
        let mut command = terminal.command(binary("toolbooth"));
        command.args(["serve", "p.json", "--listen", "127.0.0.1:0"]).args(flags).env("TOOLBOOTH_GATEWAY_KEY", KEY);
        let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let first = BufReader::new(process.stdout.take().unwrap()).lines().next_line().await.unwrap();
        let first = first.unwrap_or_else(|| panic!("{}", fs::read_to_string(terminal.path("gateway.log")).unwrap()));
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        Self { process, client: Client { http, url: first.strip_prefix("listening on ").unwrap().into() } }
    }

    async fn terminate(&self) {
        assert!(Command::new("kill").arg(self.process.id().unwrap().to_string()).status().await.unwrap().success());
    }
}

impl Client {
    async fn post(&self, url: &str, body: &Value) -> reqwest::Result<Value> {
        let request = self.http.post(url).header("X-Toolbooth-Secret", KEY).header("Content-Type", "application/json");
        let response =
            request.header("Accept", "application/json, text/event-stream").body(body.to_string()).send().await?;
        Ok(serde_json::from_str(&response.error_for_status()?.text().await?).unwrap())
    }

    /// As Retell does, after one turn of the caller.
    async fn try_call(&self, call: &str, tool: &str, args: Value) -> reqwest::Result<Value> {
        let call = json!({ "call_id": call, "transcript_object": [{ "role": "user", "content": "Go ahead." }] });
        self.post(&format!("{}/retell", self.url), &json!({ "name": tool, "args": args, "call": call })).await
    }

    async fn call(&self, call: &str, tool: &str, args: Value) -> Value {
        self.try_call(call, tool, args).await.unwrap()
    }
}

/// `find` hides the caller's pin, `use_pin` sends it, and `book` writes.
fn shop(url: &str) -> Value {
    let mut project = crm(url, &json!({}), &json!({}));
    project["runsOn"] = json!("gateway");
    project["webServices"][0]["actions"] = json!([
        { "id": "find", "path": "/find/{id}", "dynamicParams": [{ "name": "id", "required": true }], "say": "Found.",
          "mappings": [{ "path": "$.pin", "variable": "pin", "hideFromModel": true }] },
        { "id": "use_pin", "path": "/use", "dynamicParams": [{ "name": "id" }], "fixedParams": [{ "name": "pin", "value": "{{pin}}" }] },
        { "id": "book", "method": "POST", "path": "/book", "timeoutSeconds": 60 },
    ]);
    project
}

async fn until(is_done: impl AsyncFn() -> bool) {
    let wait = async {
        while !is_done().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_mins(1), wait).await.unwrap();
}

#[tokio::test]
async fn it_does_not_start_without_its_key_or_a_secret() {
    let mut project =
        crm("https://crm.test", &json!({ "auth": { "type": "bearer", "credential": "other" } }), &json!({}));
    project["credentials"] = json!([{ "id": "other" }]);
    let terminal = Terminal::new(&project);
    for (key, cause) in [("short", "TOOLBOOTH_GATEWAY_KEY"), (KEY, "TOOLBOOTH_SECRET_OTHER")] {
        let mut command = terminal.command(binary("toolbooth"));
        let ran = crate::Ran::from(
            command.args(["serve", "p.json"]).env("TOOLBOOTH_GATEWAY_KEY", key).output().await.unwrap(),
        );
        assert!(ran.status == 2 && ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[tokio::test]
async fn a_recording_replays_and_the_log_has_no_value() {
    let api = Api::start().await;
    api.on("/find/canary-7", [Reply::json(&json!({ "pin": "ZX9911", "state": "ready" }))]);
    api.on("/use", [Reply::json(&json!({ "note": "for ZX9911" }))]);
    let terminal = Terminal::new(&shop(&api.url));
    let gateway = Gateway::start(&terminal, &["--record", "calls"]).await;

    let found = gateway.client.call("c1", "find", json!({ "id": "canary-7" })).await;
    assert_eq!(found, json!({ "result": { "state": "ready" }, "say": "Found." }));
    assert_eq!(gateway.client.call("c1", "use_pin", json!({})).await["result"], json!({ "note": "for [hidden]" }));
    until(async || fs::read_to_string(terminal.path("gateway.log")).unwrap().contains("use_pin")).await;
    for value in ["canary-7", "ZX9911"] {
        assert_eq!(files_holding(terminal.0.path(), value), [terminal.path("calls/c1.jsonl")]);
    }
    assert!(!terminal.path("home").exists());

    let replayed = terminal.run(&["replay", "p.json", "calls/c1.jsonl", "--json", "--save", "Kept"]).await;
    assert_eq!((replayed.status, &replayed.json()["calls"][1]["model"]), (0, &json!({ "note": "for [hidden]" })));
    assert!(!fs::read_to_string(terminal.path("p.json")).unwrap().contains("ZX9911"));
    assert_eq!((terminal.run(&["test", "p.json"]).await.status, api.received().len()), (0, 2));
}
