use serde_json::{Map, Value};
use toolbooth_core::project::{BodyFormat, KeyLocation, Location, OAuth};
use toolbooth_core::{json, template};

use super::from_dotted;
use crate::import::note::Note;
use crate::import::operation::Operation;
use crate::import::{Lenient, SignIn, first};

/// The keys of a property that say who fills it.
const SOURCES: [&str; 3] = ["dynamic_variable", "constant_value", "is_system_provided"];

pub fn read(tool: &Value) -> Option<Operation> {
    let tool = tool.get("tool_config").unwrap_or(tool);
    let api = tool.get("api_schema").filter(|_| tool["type"] == "webhook")?;
    let (method, seconds) = (first([api["method"].text(), "GET"]), tool["response_timeout_secs"].as_f64());
    let mut operation = Operation::of_platform(&tool["name"], &tool["description"], method, seconds);
    operation.set_url(api["url"].text());
    for (name, value) in api["request_headers"].members() {
        add_header(&mut operation, name, value);
    }
    if api["auth_connection"].is_object() {
        operation.sign_ins.push(SignIn::oauth(OAuth::default(), ""));
    }
    let in_path = serde_json::json!({ "properties": api["path_params_schema"] });
    let parts = [
        (&in_path, Location::Path),
        (&api["query_params_schema"], Location::Query),
        (&api["request_body_schema"], Location::Body),
    ];
    for (object, location) in parts {
        let mut object = object.clone();
        tidy(&mut object, true, &mut operation);
        operation.add_properties(&object, location, fixed);
    }
    if api["content_type"].text().contains("urlencoded") {
        operation.action.body_format = BodyFormat::Form;
    }
    for assignment in tool["assignments"].items() {
        let path = from_dotted(assignment["value_path"].text());
        operation.add_row(assignment["dynamic_variable"].text(), path).hide_from_model = assignment["sanitize"].is_on();
    }
    if matches!(api["response_filter"]["mode"].text(), "allow" | "hide_all") {
        operation.action.shared.keep_full_response = Some(false);
        operation.notes.insert(Note::ResponseFilterNarrowed);
    }
    Some(operation)
}

/// A stored secret is the header's whole value, and stays on the platform.
fn add_header(operation: &mut Operation, name: &str, value: &Value) {
    match (value["secret_id"].as_str(), value["variable_name"].as_str()) {
        (Some(id), _) if id.ends_with("_BEARER") => operation.sign_ins.push(SignIn::bearer("")),
        (Some(_), _) => operation.sign_ins.push(SignIn::key(name, KeyLocation::Header, "")),
        (None, Some(variable)) => {
            operation.add_header(name, &hole(variable).unwrap_or_else(|| template::hole(variable)));
        }
        (None, None) => operation.add_fixed_header(name, &json::text(value)),
    }
}

/// None for what only the platform knows.
fn hole(variable: &str) -> Option<String> {
    Some(template::hole(match variable {
        "system__conversation_id" => "call.id",
        "system__caller_id" => "call.callerNumber",
        "system__time_utc" => "call.now",
        _ if variable.starts_with("system__") => return None,
        _ => variable,
    }))
}

/// The platform writes an empty text for a source that is not used.
fn fixed(schema: &Value) -> Option<Value> {
    let used = |key| schema.get(key).filter(|value| !value.is_null() && *value != "");
    let members = || {
        let all: Option<Map<_, _>> =
            schema["properties"].members().map(|(key, it)| Some((key.into(), fixed(it)?))).collect();
        all.filter(|all| !all.is_empty()).map(Value::from)
    };
    used("dynamic_variable")
        .and_then(|name| hole(name.text()))
        .map(Value::from)
        .or(used("constant_value").cloned())
        .or_else(members)
}

/// Leaves plain JSON Schema, but for the fixed properties of the top level.
fn tidy(schema: &mut Value, is_top: bool, operation: &mut Operation) {
    let Some(keys) = schema.as_object_mut() else { return };
    keys.retain(|key, value| !value.is_null() && !SOURCES.contains(&key.as_str()));
    for (theirs, ours) in [("any_of", "anyOf"), ("additional_properties", "additionalProperties")] {
        let value = keys.shift_remove(theirs);
        keys.extend(value.map(|value| (ours.into(), value)));
    }
    let mut lost = Vec::new();
    for (key, inner) in &mut *keys {
        match (key.as_str(), inner) {
            ("properties", Value::Object(properties)) => properties.retain(|name, property| {
                let is_fixed = fixed(property).is_some();
                let is_lost = if is_fixed { !is_top } else { !property["dynamic_variable"].text().is_empty() };
                lost.extend(is_lost.then(|| name.clone()));
                if !is_fixed {
                    tidy(property, false, operation);
                }
                !is_lost
            }),
            ("anyOf", Value::Array(choices)) => choices.iter_mut().for_each(|choice| tidy(choice, false, operation)),
            ("items" | "additionalProperties", inner) => tidy(inner, false, operation),
            _ => {}
        }
    }
    if let Some(Value::Array(required)) = keys.get_mut("required") {
        required.retain(|name| lost.iter().all(|gone| name != gone));
    }
    operation.notes.extend(lost.into_iter().map(|name| Note::PlatformValueLost { name }));
}
