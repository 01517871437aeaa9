//! The examples' scenarios, played as each platform would play the exported definitions.

use std::collections::HashMap;
use std::fs;
use std::sync::Arc;

use serde_json::{Map, Value, json};
use toolbooth_core::conversation::{CallOrigin, Conversation, Event, ToolStep};
use toolbooth_core::project::Project;
use toolbooth_core::scenario::Run;
use toolbooth_core::state::Role;
use toolbooth_core::tool::Toolbox;
use toolbooth_tests::{Api, Reply, repository};

use super::{Client, Gateway};
use crate::Terminal;

const TARGETS: [&str; 5] = ["vapi", "retell", "elevenlabs", "mcp", "dashboard"];
const ADDRESS: &str = "https://gateway.example.com";

/// One phone call on one platform.
struct Platform<'a> {
    target: &'a str,
    /// `tools.json`, or the dashboard's one service.
    exported: &'a Value,
    client: &'a Client,
    number: Option<String>,
    said: Vec<(Role, String)>,
    variables: Map<String, Value>,
}

impl Platform<'_> {
    fn turns(&self, roles: [&str; 2], text_key: &str) -> Value {
        self.said
            .iter()
            .map(|(role, text)| json!({ "role": roles[usize::from(*role == Role::Caller)], text_key: text }))
            .collect()
    }

    /// What the model gets, and what is to be said.
    async fn call(&mut self, name: &str, arguments: &Value) -> (Value, Value) {
        let (id, list) = (self.target, self.exported.get("actions").unwrap_or(self.exported).as_array().unwrap());
        let named = |pointer| list.iter().find(|tool| tool.pointer(pointer).unwrap() == name).unwrap();
        let post = async |url: &Value, body| {
            self.client.post(&url.as_str().unwrap().replace(ADDRESS, &self.client.url), &body).await.unwrap()
        };
        let parsed = |text: &Value| serde_json::from_str::<Value>(text.as_str().unwrap()).unwrap();
        let mut body = arguments.clone();
        let reply = match self.target {
            "vapi" => {
                let call = json!({ "id": "1", "function": { "name": name, "arguments": arguments.to_string() } });
                let message = json!({ "type": "tool-calls", "toolCallList": [call], "call": { "id": id },
                    "customer": { "number": self.number }, "artifact": { "messages": self.turns(["bot", "user"], "message") } });
                let result =
                    post(&named("/function/name")["server"]["url"], json!({ "message": message })).await["results"][0]
                        .take();
                json!({ "result": parsed(result.get("result").unwrap_or(&result["error"])), "say": result["message"]["content"] })
            }
            "retell" => {
                let call = json!({ "call_id": id, "from_number": self.number, "transcript_object": self.turns(["agent", "user"], "content") });
                post(&named("/name")["url"], json!({ "name": name, "args": arguments, "call": call })).await
            }
            "elevenlabs" => {
                let api = &named("/tool_config/name")["tool_config"]["api_schema"];
                for (key, property) in api["request_body_schema"]["properties"].as_object().unwrap() {
                    body[key] = match property["dynamic_variable"].as_str() {
                        Some("system__conversation_id") => json!(id),
                        Some("system__caller_id") => json!(self.number),
                        Some(_) => json!({ "entries": self.turns(["agent", "user"], "message") }).to_string().into(),
                        None => continue,
                    };
                }
                post(&api["url"], body).await
            }
            "mcp" => {
                let meta = json!({ "toolbooth/callId": id, "toolbooth/caller": self.number, "toolbooth/transcript": self.turns(["agent", "caller"], "text") });
                let params = json!({ "name": named("/name")["name"], "arguments": arguments, "_meta": meta });
                let request = json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params });
                let content = post(&json!(format!("{ADDRESS}/mcp")), request).await["result"]["content"].take();
                json!({ "result": parsed(&content[0]["text"]), "say": content[1]["text"] })
            }
            _ => {
                let action = named("/id");
                for fixed in action["fixedParams"].as_array().into_iter().flatten() {
                    let keys = fixed["value"].as_object().unwrap().keys();
                    body[fixed["name"].as_str().unwrap()] =
                        keys.map(|key| (key, self.variables.get(key).cloned().unwrap_or_default())).collect();
                }
                let url = [&self.exported["baseUrl"], &action["path"]].map(|part| part.as_str().unwrap()).concat();
                post(&json!(url), body).await
            }
        };
        self.variables.extend(reply["variables"].as_object().cloned().unwrap_or_default());
        (reply["result"].clone(), if reply["say"] == "" { Value::Null } else { reply["say"].clone() })
    }

    /// Gives how many tool calls it has compared.
    async fn play(mut self, studio: &Conversation) -> usize {
        let mut compared = 0;
        for event in studio.events() {
            match event {
                Event::Line(line) => self.said.push((line.role, line.spoken.to_string())),
                // The dashboard runs the start-up actions and the caller check. Elsewhere the gateway does.
                Event::Step(step) if self.target == "dashboard" && !is_sent(step) => {}
                Event::Step(step) if self.target != "dashboard" && step.call.origin == CallOrigin::Startup => {}
                Event::Step(step) => {
                    let tool = studio.toolbox().tool(&step.call.tool).unwrap();
                    let is_relayed = matches!(self.target, "vapi" | "dashboard") || tool.speaks_through_model;
                    let spoken =
                        step.spoken.as_ref().filter(|it| is_relayed || !it.holds_hidden()).map(ToString::to_string);
                    let served = self.call(&tool.name, &step.call.arguments).await;
                    assert_eq!(
                        served,
                        (step.model.value().clone(), json!(spoken)),
                        "{} through {}",
                        tool.name,
                        self.target
                    );
                    compared += 1;
                }
                Event::Node(_) | Event::Leak(_) => {}
            }
        }
        compared
    }
}

fn is_sent(step: &ToolStep) -> bool {
    step.exchange.as_ref().is_some_and(|exchange| exchange.request.is_some())
}

/// Has the API answer as the saved responses did. False when one of them stands for no answer.
fn script(api: &Api, studio: &Conversation) -> bool {
    let mut replies = HashMap::<_, Vec<_>>::new();
    for exchange in studio.steps().filter(|step| is_sent(step)).flat_map(|step| &step.exchange) {
        let Some(answer) = exchange.answer() else { return false };
        let reply = Reply::new(answer.status, answer.text.clone())
            .header("content-type", answer.header("content-type").unwrap());
        replies.entry(url::Url::parse(exchange.url()).unwrap().path().to_owned()).or_default().push(reply);
    }
    for (path, replies) in replies {
        api.on(&path, replies);
    }
    true
}

async fn plays_alike(example: &str) {
    let api = Api::start().await;
    api.on("/oauth/token", [Reply::json(&json!({ "access_token": "a-token-for-the-example" }))]);
    let text = fs::read_to_string(repository().join(format!("examples/{example}.toolbooth.json"))).unwrap();
    let mut project: Value = serde_json::from_str(&text.replace(toolbooth_demo::ORIGIN, &api.url)).unwrap();
    project["runsOn"] = json!("gateway");
    let toolbox = Arc::new(Toolbox::new(Project::from_bytes(project.to_string().as_bytes()).unwrap(), None));
    let (terminal, mut exports) = (Terminal::new(&project), Vec::new());
    for target in TARGETS {
        let ran = terminal
            .run(&["export", "p.json", "--to", target, "--gateway", ADDRESS, "--out", target, "--accept-losses"])
            .await;
        let file = if target == "dashboard" { "web-services/gateway.json" } else { "tools.json" };
        let text = fs::read_to_string(terminal.path(target).join(file)).expect(&ran.errors);
        let exported: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(exported.get("actions").unwrap_or(&exported).as_array().unwrap().len(), toolbox.tools().count());
        assert!(!text.contains(&api.url));
        exports.push(exported);
    }
    let mut compared = 0;
    for scenario in &toolbox.project().scenarios {
        let studio = Run::on_saved_responses(&toolbox, scenario, toolbooth_engine::new_phone_call()).conversation;
        let gateway = Gateway::start(&terminal, &["--dashboard", "--now", &studio.start().now.to_string()]).await;
        for (target, exported) in TARGETS.into_iter().zip(&exports).filter(|_| script(&api, &studio)) {
            let (client, number) = (&gateway.client, studio.start().caller_number.clone());
            compared += Platform { target, exported, client, number, said: Vec::new(), variables: Map::new() }
                .play(&studio)
                .await;
        }
    }
    assert!(compared > 40, "{compared}");
}

#[tokio::test]
async fn the_repair_shop_goes_as_in_the_studio_through_every_route() {
    plays_alike("repair-shop.en").await;
}

#[tokio::test]
async fn the_clinic_goes_as_in_the_studio_through_every_route() {
    plays_alike("clinic.fr").await;
}
