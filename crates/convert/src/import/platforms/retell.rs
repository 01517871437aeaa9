use serde_json::{Value, json};
use toolbooth_core::json;
use toolbooth_core::project::Location;

use super::from_dotted;
use crate::import::operation::Operation;
use crate::import::{Lenient, first};

pub fn read(tool: &Value) -> Option<Operation> {
    let url = tool["url"].as_str().filter(|_| tool["type"] == "custom")?;
    let (method, seconds) = (first([tool["method"].text(), "POST"]), tool["timeout_ms"].as_f64().map(|ms| ms / 1000.0));
    let mut operation = Operation::of_platform(&tool["name"], &tool["description"], method, seconds);
    operation.set_url(url);
    tool["headers"].members().for_each(|(name, value)| operation.add_fixed_header(name, &json::text(value)));
    tool["query_params"].members().for_each(|(name, value)| operation.add_fixed(name, Location::Query, value.clone()));
    let location = operation.action.method.usual_location();
    operation.add_properties(&tool["parameters"], location, |schema| schema.get("const").cloned());
    if location == Location::Body && !tool["args_at_root"].is_on() {
        operation
            .wrap_arguments(|args| json!({ "name": tool["name"], "args": args, "call": { "call_id": "{{call.id}}" } }));
    }
    for (variable, dotted) in tool["response_variables"].members() {
        operation.add_row(variable, from_dotted(dotted.text()));
    }
    if tool["execution_message_type"] == "static_text" && tool["speak_during_execution"].is_on() {
        operation.action.shared.say_while_waiting = tool["execution_message_description"].text().into();
    }
    Some(operation)
}
