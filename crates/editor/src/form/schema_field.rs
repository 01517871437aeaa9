//! The field builder: a schema's properties as rows. Keywords that it has no control for are kept as they are.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use toolbooth_core::project::ParamType;
use toolbooth_core::{Message, json};
use ts_rs::TS;

use super::{Faults, filled};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct SchemaField {
    pub name: String,
    /// None for a schema that the builder cannot name.
    #[serde(rename = "type")]
    pub kind: Option<ParamType>,
    pub description: String,
    pub required: bool,
    pub choices: Vec<String>,
    /// The property as it was, which the controls are written over.
    pub rest: String,
}

impl SchemaField {
    pub(crate) fn all(schema: &Value) -> Vec<Self> {
        let required: HashSet<_> = json::children(&schema["required"]).filter_map(Value::as_str).collect();
        let field = |(name, property): (&String, &Value)| Self {
            name: name.clone(),
            kind: kind_of(property),
            description: property["description"].as_str().unwrap_or_default().into(),
            required: required.contains(name.as_str()),
            choices: choices_of(&property["enum"], kind_of(property)),
            rest: property.to_string(),
        };
        schema["properties"].as_object().into_iter().flatten().map(field).collect()
    }

    /// Makes `fields` the properties of `schema`.
    pub(super) fn write_all(fields: &[Self], schema: &mut Map<String, Value>, faults: &mut Faults) {
        // A required name without a property has no row to carry it.
        let is_rowless = |name: &&Value| schema.get("properties").and_then(|all| all.get(name.as_str()?)).is_none();
        let before = schema.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
        let mut required: Vec<_> = before.iter().filter(is_rowless).cloned().collect();
        let mut properties = Map::new();
        for (index, field) in filled(fields, |field| field.name.is_empty() && field.description.is_empty()) {
            let (name, at) = (field.name.trim(), format!("fields.{index}.name"));
            if name.is_empty() {
                faults.add(&at, Message::MissingName);
            } else if properties.insert(name.into(), field.property()).is_some() {
                faults.add(&at, Message::DuplicateName { name: name.into() });
            } else {
                required.retain(|other| other != name);
                required.extend(field.required.then(|| name.into()));
            }
        }
        required.sort_by_key(|name| before.iter().position(|old| old == name).unwrap_or(usize::MAX));
        if !properties.is_empty() || schema.contains_key("properties") {
            schema.insert("properties".into(), properties.into());
        }
        if required != before {
            set(schema, "required", (!required.is_empty()).then(|| required.into()));
        }
    }

    fn property(&self) -> Value {
        let before: Value = json::parse(&self.rest).unwrap_or_else(|_| json!({}));
        let mut property = before.as_object().cloned().unwrap_or_default();
        if self.kind != kind_of(&before) {
            set(&mut property, "type", self.kind.map(|kind| json!(kind)));
        }
        if self.description != before["description"].as_str().unwrap_or_default() {
            set(&mut property, "description", (!self.description.is_empty()).then(|| self.description.as_str().into()));
        }
        if !self.choices.is_empty() || !choices_of(&before["enum"], kind_of(&before)).is_empty() {
            set(&mut property, "enum", enum_of(&self.choices, self.kind));
        }
        if property.is_empty() && !before.is_object() { before } else { property.into() }
    }
}

fn set(object: &mut Map<String, Value>, key: &str, value: Option<Value>) {
    match value {
        Some(value) => object.insert(key.into(), value),
        None => object.shift_remove(key),
    };
}

fn kind_of(property: &Value) -> Option<ParamType> {
    ParamType::deserialize(&property["type"]).ok()
}

/// An enum as texts. Empty when the texts would not give the same enum back.
pub(super) fn choices_of(values: &Value, kind: Option<ParamType>) -> Vec<String> {
    let choices: Vec<_> = json::children(values).map(|value| json::text(value).into_owned()).collect();
    if enum_of(&choices, kind).as_ref() == Some(values) { choices } else { Vec::new() }
}

pub(super) fn enum_of(choices: &[String], kind: Option<ParamType>) -> Option<Value> {
    let value = |choice: &String| match kind {
        None | Some(ParamType::String) => choice.as_str().into(),
        Some(_) => json::parse::<Value>(choice).unwrap_or_else(|_| choice.as_str().into()),
    };
    (!choices.is_empty()).then(|| choices.iter().map(value).collect())
}
