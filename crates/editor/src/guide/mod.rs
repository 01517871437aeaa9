//! The part of "How to use" that is about the tool being edited.

mod receiver;
mod sample;

use std::fmt::Write;

use serde::Serialize;
use serde_json::Value;
use toolbooth_core::call::{self, Input};
use toolbooth_core::project::{Environment, Feature, Function, Project, StoredTool};
use toolbooth_core::request::Shown;
use toolbooth_core::state::CallState;
use toolbooth_core::tool::Tool;
use toolbooth_core::variables::Variable;
use toolbooth_core::wire::url;
use toolbooth_core::{Message, Result, json, template};
use ts_rs::TS;

/// Stands in until the tool has an endpoint.
const SOME_ENDPOINT: &str = "https://api.example.com/tool";

#[derive(Debug, Serialize, TS)]
pub struct Guide {
    pub http: String,
    pub curl: String,
    /// A FastAPI program that accepts the request.
    pub receiver: String,
}

impl Guide {
    pub fn new(project: &Project, environment: Option<&Environment>, mut function: Function) -> Result<Self> {
        if Environment::resolve(environment, &function.endpoint_url).and_then(|text| url::parse(&text)).is_err() {
            function.endpoint_url = SOME_ENDPOINT.into();
        }
        let (tool, mut state) =
            (Tool::compile(project, StoredTool::Function(&function), environment), CallState::default());
        for used in &tool.features {
            if let Feature::Reads { name, .. } = &used.feature {
                state.variables.insert(name.clone(), Variable::visible(template::hole(name)));
            }
        }
        let input = Input { skip_validation: true, ..Input::new(sample::arguments(&function.schema())) };
        let plan = call::prepare(&tool, &state, &input)?;
        let request = plan.request.map_err(|ending| ending.into_cause().unwrap_or(Message::MissingUrl))?;
        let shown = request.shown(&request.own_secrets());
        let receiver = receiver::program(&function, request.url.path());
        Ok(Self { http: http(&shown, &input.arguments), curl: shown.curl, receiver })
    }
}

fn http(request: &Shown, arguments: &Value) -> String {
    let mut text = format!("{} {}\n", request.method, request.url);
    for header in &request.headers {
        let _ = writeln!(text, "{}: {}", header.name, header.value);
    }
    format!("{text}\n{}", json::pretty(arguments))
}

/// The schema that a local `$ref` points to.
fn referenced<'a>(root: &'a Value, schema: &Value) -> Option<&'a Value> {
    root.pointer(schema["$ref"].as_str()?.strip_prefix('#')?)
}

/// The type that a schema has, or implies, apart from `null`.
fn type_of(schema: &Value) -> Option<&str> {
    let listed = || json::children(&schema["type"]).filter_map(Value::as_str).find(|kind| *kind != "null");
    schema["type"].as_str().or_else(listed).or(schema.get("properties").map(|_| "object"))
}

fn alternatives(schema: &Value) -> Option<&Vec<Value>> {
    schema["anyOf"].as_array().or(schema["oneOf"].as_array()).filter(|options| !options.is_empty())
}

fn is_required(object: &Value, name: &str) -> bool {
    json::children(&object["required"]).any(|required| required == name)
}
