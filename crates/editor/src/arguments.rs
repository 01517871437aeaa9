//! The test pane's argument form: built from the parameters, and read back into arguments.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use toolbooth_core::call::{Input, Role, Turn};
use toolbooth_core::project::{ParamType, Tool};
use toolbooth_core::{Message, Result, json, schema, variables};
use ts_rs::TS;

use crate::form::SchemaField;

#[derive(Debug, Clone, Serialize, TS)]
pub struct ArgumentField {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Option<ParamType>,
    pub description: String,
    pub required: bool,
    /// Must come from the caller.
    pub guarded: bool,
    pub choices: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TestInput {
    /// Text by argument name. An empty one is left out.
    pub values: IndexMap<String, String>,
    /// Set while the arguments are typed as JSON. It then stands for `values`.
    pub json: Option<String>,
    pub agent_asked: String,
    pub caller_said: String,
    pub variables: IndexMap<String, String>,
    pub skip_validation: bool,
}

impl ArgumentField {
    pub fn all(tool: Tool<'_>) -> Vec<Self> {
        let params = tool.action().map_or(&[][..], |action| &action.dynamic_params);
        let field = |field: SchemaField| Self {
            guarded: params.iter().any(|param| param.name == field.name && param.must_come_from_caller),
            name: field.name,
            kind: field.kind,
            description: field.description,
            required: field.required,
            choices: field.choices,
        };
        SchemaField::all(&schema::parameters(tool))
            .into_iter()
            .filter(|field| !field.name.is_empty())
            .map(field)
            .collect()
    }
}

impl TestInput {
    /// Filled with the schema's examples, as if the caller had said the guarded ones.
    pub fn from_examples(tool: Tool<'_>) -> Self {
        let schema = schema::parameters(tool);
        let properties = schema["properties"].as_object().into_iter().flatten();
        let values: IndexMap<_, _> = properties
            .filter_map(|(name, property)| Some((name.clone(), json::text(example(property)?).into_owned())))
            .collect();
        let guarded = ArgumentField::all(tool).into_iter().filter(|f| f.guarded && f.kind != Some(ParamType::Boolean));
        let said: Vec<_> = guarded.filter_map(|field| values.get(&field.name).cloned()).collect();
        Self { values, caller_said: said.join("\n"), ..Self::default() }
    }

    pub fn from_call(input: &Input) -> Self {
        let lines = |role| input.transcript.iter().filter(move |turn| turn.role == role).map(|turn| turn.text.as_str());
        Self {
            values: values_of(&input.arguments),
            json: None,
            agent_asked: lines(Role::Agent).next_back().unwrap_or_default().into(),
            caller_said: lines(Role::Caller).collect::<Vec<_>>().join("\n"),
            variables: input.variables.iter().map(|(name, variable)| (name.clone(), variable.text().into())).collect(),
            skip_validation: false,
        }
    }

    pub fn read(&self, tool: Tool<'_>) -> Result<Input> {
        let turn = |role, text: &str| (!text.trim().is_empty()).then(|| Turn { role, text: text.into() });
        let said = self.caller_said.lines().filter_map(|line| turn(Role::Caller, line));
        Ok(Input {
            arguments: self.arguments(tool)?,
            variables: variables::from_texts(self.variables.clone().into_iter().filter(|(_, text)| !text.is_empty())),
            transcript: turn(Role::Agent, &self.agent_asked).into_iter().chain(said).collect(),
            skip_validation: self.skip_validation,
            skip_caller_check: false,
        })
    }

    /// From the fields to JSON, or back.
    pub fn switch_view(self, tool: Tool<'_>) -> Result<Self> {
        let arguments = self.arguments(tool)?;
        match self.json {
            None => Ok(Self { json: Some(json::pretty(&arguments)), ..self }),
            Some(_) if arguments.is_object() => Ok(Self { json: None, values: values_of(&arguments), ..self }),
            Some(_) => Err(Message::ArgumentsNotObject),
        }
    }

    fn arguments(&self, tool: Tool<'_>) -> Result<Value> {
        if let Some(text) = &self.json {
            return json::parse(text);
        }
        let schema = schema::parameters(tool);
        let properties = schema["properties"].as_object().into_iter().flatten();
        let argument = |(name, property): (&String, &Value)| {
            Some((name.clone(), typed(self.values.get(name).filter(|text| !text.is_empty())?, property)))
        };
        Ok(properties.filter_map(argument).collect::<Map<_, _>>().into())
    }
}

/// What does not read as its type stays text, for validation to refuse by name.
fn typed(text: &str, property: &Value) -> Value {
    let is_text = property["type"] == "string"
        || json::children(&property["type"]).any(|kind| kind == "string")
        || json::children(&property["enum"]).any(|choice| choice == text);
    let parsed = || json::parse(text).or_else(|_| json::parse(&text.replacen(',', ".", 1))).ok();
    if is_text { None } else { parsed() }.unwrap_or_else(|| text.into())
}

fn values_of(arguments: &Value) -> IndexMap<String, String> {
    let all = arguments.as_object().into_iter().flatten();
    all.map(|(name, value)| (name.clone(), json::text(value).into_owned())).collect()
}

pub(crate) fn example(property: &Value) -> Option<&Value> {
    property["examples"].get(0).or(property.get("default")).or(property.get("const"))
}
