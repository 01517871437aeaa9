//! An action's parameters, from a schema or from an example.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use toolbooth_core::project::{Action, Location, Param, ParamType};
use toolbooth_core::secret::Carrier;
use toolbooth_core::template::PathTemplate;
use toolbooth_core::{json, names};

use super::ids::Ids;
use super::lenient::BARE;
use super::{Lenient, one_or_many};

pub type Schema = Map<String, Value>;

const ANY_TYPE: [&str; 6] = ["string", "number", "boolean", "object", "array", "null"];
/// How far down an example is described. Below that, anything goes.
const DESCRIBED_DEPTH: usize = 6;

/// Named as the API names it, until [`finish`].
pub fn from_schema(name: &str, location: Location, mut schema: Schema) -> Param {
    // A parameter has one type, which the `type` of its schema can widen.
    let types = schema.shift_remove("type").unwrap_or_else(|| json!(ANY_TYPE));
    let kind = one_or_many(&types).iter().find_map(|kind| ParamType::deserialize(kind).ok()).unwrap_or_default();
    if types != json!(kind) {
        schema.shift_insert(0, "type".into(), types);
    }
    let description = schema.shift_remove("description").unwrap_or_default().text().into();
    let required = location == Location::Path;
    Param { name: name.into(), kind, description, required, location: Some(location), schema, ..Param::default() }
}

pub fn text(name: &str, location: Location) -> Param {
    from_schema(name, location, Schema::from_iter([("type".into(), "string".into())]))
}

/// With no example, as whether that may be shown is the caller's to say.
pub fn like(name: &str, location: Location, value: &Value) -> Param {
    from_schema(name, location, describe(value, DESCRIBED_DEPTH))
}

pub fn takes_anything(param: &Param) -> bool {
    param.schema.get("type").is_some_and(|types| types.items().len() == ANY_TYPE.len())
}

/// Whether the model may be shown it as an example or a default: not when it holds a secret.
pub fn is_fit_sample(name: &str, location: Option<Location>, sample: &Value) -> bool {
    let (mut sample, mut is_fit) = (sample.clone(), !Carrier::Field(name).is_named_as_secret());
    json::visit_named_texts(name, &mut sample, &mut |name, text| {
        is_fit &= carrier(name, location).secrets_in(text).is_empty();
    });
    is_fit
}

pub fn carrier(name: &str, location: Option<Location>) -> Carrier<'_> {
    match location {
        Some(Location::Header) => Carrier::Header(name),
        Some(Location::Query) => Carrier::Query(name),
        Some(Location::Path | Location::Body | Location::WholeBody) | None => Carrier::Field(name),
    }
}

fn describe(example: &Value, depth: usize) -> Schema {
    let Some(kind) = type_of(example) else { return Schema::new() };
    let mut schema = Schema::from_iter([("type".into(), kind.into())]);
    match example {
        _ if depth == 0 => {}
        Value::Object(members) if !members.is_empty() => {
            let described = members.iter().map(|(key, member)| (key.clone(), describe(member, depth - 1)));
            schema.insert("properties".into(), described.collect());
        }
        Value::Array(items) if items.iter().all(|item| type_of(item) == type_of(&items[0])) => {
            // Other items may give the first one's fields other types.
            let depth = if items.len() == 1 { depth - 1 } else { 0 };
            schema.insert("items".into(), items.first().map(|item| describe(item, depth)).unwrap_or_default().into());
        }
        _ => {}
    }
    schema
}

pub fn type_of(value: &Value) -> Option<&'static str> {
    Some(match value {
        Value::Null => return None,
        Value::String(text) if text.starts_with(BARE) => return None,
        Value::Bool(_) => "boolean",
        // One example cannot show that a price is always whole.
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    })
}

/// Matches the path's placeholders with parameters, and gives each parameter a name of its own that a model accepts.
pub fn finish(action: &mut Action) {
    let mut params = std::mem::take(&mut action.dynamic_params);
    let is_in_path = |param: &Param| param.location == Some(Location::Path);
    let path = PathTemplate::new(&action.path);
    let wanted: indexmap::IndexSet<_> = path.parameters().collect();
    params.retain(|param| !is_in_path(param) || wanted.contains(param.name.as_str()));
    action.fixed_params.retain(|fixed| fixed.location != Some(Location::Path) || wanted.contains(fixed.name.as_str()));
    let fixed = action.fixed_params.iter().filter(|fixed| fixed.location == Some(Location::Path));
    let mut declared: HashSet<_> = fixed.map(|fixed| fixed.name.clone()).collect();
    params.retain(|param| !is_in_path(param) || !declared.contains(&param.name));
    declared.extend(params.iter().filter(|param| is_in_path(param)).map(|param| param.name.clone()));
    params.splice(..0, wanted.iter().filter(|name| !declared.contains(**name)).map(|name| text(name, Location::Path)));

    let elsewhere = action.method.usual_location();
    let mut taken = Ids::default();
    for param in &mut params {
        let wire_name = std::mem::take(&mut param.name);
        let mut name = if suits_models(&wire_name) { wire_name.clone() } else { names::snake_case(&wire_name) };
        if name.is_empty() || taken.has(&name) {
            name = names::snake_case(&format!("{name} {}", json!(param.location).text()));
        }
        param.name = taken.take_as_is(&name);
        let is_placeholder = wanted.contains(wire_name.as_str()) || wanted.contains(param.name.as_str());
        param.location.take_if(|stated| *stated == if is_placeholder { Location::Path } else { elsewhere });
        if param.name != wire_name {
            param.wire_name = wire_name;
        }
    }
    action.dynamic_params = params;
}

fn suits_models(name: &str) -> bool {
    name.len() <= names::LONGEST && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c))
}
