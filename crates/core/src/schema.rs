//! The parameters' JSON Schema: what the model is given, and what its arguments must satisfy.

mod cost;

use std::sync::Arc;

use jsonschema::error::{TypeKind, ValidationErrorKind};
use jsonschema::{ReferencingError, ValidationError, Validator};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::memo::Memo;
use crate::project::{Action, Param, Tool};
use crate::{Message, Result, json};

const ONLY_IF_ASKED: &str = "Call this only when the caller explicitly asks for it.";
const MOST_FAULTS: usize = 20;

/// A tool as the model is told about it.
#[derive(Debug, Clone, Serialize)]
pub struct Definition {
    pub name: String,
    pub description: String,
    pub parameters: Value,
}

pub fn definition(tool: Tool<'_>) -> Definition {
    let description = match tool {
        Tool::Function(function) => function.description.clone(),
        Tool::Action(_, action) if action.only_if_caller_asks => {
            format!("{} {ONLY_IF_ASKED}", action.description.trim_end()).trim_start().to_owned()
        }
        Tool::Action(_, action) => action.description.clone(),
    };
    Definition { name: tool.name().into(), description, parameters: parameters(tool) }
}

pub fn parameters(tool: Tool<'_>) -> Value {
    match tool {
        Tool::Function(function) => function.schema(),
        Tool::Action(_, action) => of_action(action),
    }
}

fn of_action(action: &Action) -> Value {
    let (mut properties, mut definitions) = (Map::new(), Map::new());
    for param in &action.dynamic_params {
        let mut property = of_param(param);
        // `#/$defs/...` is read from the root of the whole schema.
        if let Some(Value::Object(own)) = property.shift_remove("$defs") {
            definitions.extend(own);
        }
        properties.insert(param.name.clone(), property.into());
    }
    let required: Vec<_> = action.dynamic_params.iter().filter(|p| p.required).map(|p| &p.name).collect();
    let mut schema =
        json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false });
    if !definitions.is_empty() {
        schema["$defs"] = definitions.into();
    }
    schema
}

fn of_param(param: &Param) -> Map<String, Value> {
    let mut schema = Map::from_iter([("type".into(), json!(param.kind))]);
    if !param.description.is_empty() {
        schema.insert("description".into(), param.description.as_str().into());
    }
    schema.extend(param.schema.clone());
    schema
}

fn compile(schema: &Value) -> Result<Arc<Validator>> {
    static VALIDATORS: Memo<Validator> = Memo::new();
    VALIDATORS.get(&json::compact(schema), || validator(schema))
}

fn validator(schema: &Value) -> Result<Validator> {
    jsonschema::validator_for(schema).map_err(|error| match error.kind() {
        ValidationErrorKind::Referencing(ReferencingError::Unretrievable { uri, .. }) => {
            Message::UnresolvedRef { detail: uri.clone() }
        }
        ValidationErrorKind::Referencing(cause) => Message::UnresolvedRef { detail: cause.to_string() },
        _ => Message::InvalidSchema { at: format!("#{}", error.instance_path()), detail: error.to_string() },
    })
}

/// Checks the schema of a Function tool.
pub fn check(schema: &Value) -> Result<()> {
    let properties = schema["properties"].as_object().into_iter().flat_map(Map::keys);
    cost::check(schema, &properties.map(|name| (name, Value::Null)).collect())?;
    compile(schema)?;
    let is_of_object = schema.is_object() && schema.get("type").is_none_or(|kind| kind == "object");
    if is_of_object { Ok(()) } else { Err(Message::SchemaNotObject) }
}

pub(crate) fn check_param(param: &Param) -> Result<()> {
    let schema = of_param(param).into();
    cost::check(&schema, &Value::Null)?;
    compile(&schema).map(drop)
}

/// What is wrong with the arguments. Each fault names its parameter.
pub(crate) fn faults(schema: &Value, arguments: &Value) -> Vec<Message> {
    match cost::check(schema, arguments).and_then(|()| compile(schema)) {
        Ok(validator) => {
            let errors = validator.iter_errors(arguments).take(MOST_FAULTS);
            errors.flat_map(|error| explain(&error, arguments)).collect()
        }
        Err(error) => vec![error],
    }
}

fn explain(error: &ValidationError<'_>, arguments: &Value) -> Vec<Message> {
    let pointer = error.instance_path().to_string();
    let name = pointer.trim_start_matches('/').replace('/', ".").replace("~1", "/").replace("~0", "~");
    let inside = |key: &str| if name.is_empty() { key.to_owned() } else { format!("{name}.{key}") };
    let unknown =
        |keys: Vec<&String>| keys.into_iter().map(|key| Message::UnknownArgument { name: inside(key) }).collect();
    vec![match error.kind() {
        ValidationErrorKind::Required { property } => Message::MissingArgument { name: inside(&json::text(property)) },
        ValidationErrorKind::AdditionalProperties { unexpected } => return unknown(unexpected.iter().collect()),
        // How the validator reports an extra key when there are no properties at all.
        ValidationErrorKind::FalseSchema if name.is_empty() && arguments.is_object() => {
            return unknown(arguments.as_object().into_iter().flat_map(Map::keys).collect());
        }
        ValidationErrorKind::Type { kind: TypeKind::Single(kind) } => {
            Message::WrongType { name, expected: kind.to_string() }
        }
        ValidationErrorKind::Enum { options } => {
            let choices: Vec<_> = json::children(options).map(Value::to_string).collect();
            Message::NotAChoice { name, choices: choices.join(", ") }
        }
        _ if name.is_empty() => Message::InvalidArguments { detail: error.to_string() },
        _ => Message::InvalidArgument { name, detail: error.to_string() },
    }]
}
