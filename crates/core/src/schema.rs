//! The parameters' JSON Schema: what the model is given, and what its arguments must satisfy.

mod cost;
mod fit;
mod pattern;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use jsonschema::error::{TypeKind, ValidationErrorKind};
use jsonschema::{ReferencingError, ValidationError, Validator};
use serde_json::{Map, Value};

use crate::memo::Memo;
use crate::{Message, Result, json};
use pattern::Pattern;

const MOST_FAULTS: usize = 20;

/// A tool's parameters, compiled when arguments are first held against them.
#[derive(Debug)]
pub struct Parameters {
    schema: Value,
    validator: OnceLock<Result<Arc<Validator>>>,
}

impl Parameters {
    pub fn new(schema: Value) -> Self {
        Self { schema, validator: OnceLock::new() }
    }

    pub fn schema(&self) -> &Value {
        &self.schema
    }

    pub fn required(&self) -> impl Iterator<Item = &str> {
        json::children(&self.schema["required"]).filter_map(Value::as_str)
    }

    /// Without an optional `null` that the schema refuses, and with `12` for an integer that came as `12.0`.
    pub fn tidied<'a>(&self, arguments: &'a Value) -> Cow<'a, Value> {
        let mut arguments = Cow::Borrowed(arguments);
        if fit::may_be_untidy(&arguments) {
            fit::tidy(&self.schema, arguments.to_mut());
        }
        arguments
    }

    /// The texts that are no `date`, `time`, `date-time` or `email` where their `format` asks for one.
    pub fn broken_formats(&self, arguments: &Value) -> Vec<Message> {
        fit::broken_formats(&self.schema, arguments).into_iter().take(MOST_FAULTS).collect()
    }

    /// What is wrong with the arguments. Each fault names its parameter.
    pub fn faults(&self, arguments: &Value) -> Vec<Message> {
        let compiled = || self.validator.get_or_init(|| compile(&self.schema)).clone();
        match cost::check(&self.schema, arguments).and_then(|()| compiled()) {
            Ok(validator) => {
                let errors = validator.iter_errors(arguments).take(MOST_FAULTS);
                errors.flat_map(|error| explain(&error, arguments)).collect()
            }
            Err(error) => vec![error],
        }
    }
}

fn compile(schema: &Value) -> Result<Arc<Validator>> {
    static VALIDATORS: Memo<Validator> = Memo::new();
    VALIDATORS.get(&json::compact(schema), || validator(schema))
}

fn validator(schema: &Value) -> Result<Validator> {
    let options = jsonschema::options().with_keyword("pattern", |_, keyword, _| Ok(Box::new(Pattern::new(keyword)?)));
    // Older drafts would have it ask every time for an offset.
    options.should_validate_formats(false).build(schema).map_err(|error| match error.kind() {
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

/// Checks the schema of one parameter.
pub(crate) fn check_property(schema: &Value) -> Result<()> {
    cost::check(schema, &Value::Null)?;
    compile(schema).map(drop)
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

#[test]
fn a_long_run_of_any_letters_is_a_pattern() {
    let schema = serde_json::json!({ "properties": { "name": { "pattern": r"^\p{L}[\p{L} '-]{1,255}$" } } });
    let parameters = Parameters::new(schema);
    assert_eq!(
        ["Hélène N'Diaye", "R2"].map(|name| parameters.faults(&serde_json::json!({ "name": name })).len()),
        [0, 1]
    );
}
