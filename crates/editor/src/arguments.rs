//! The test pane's argument form: built from the parameters, and read back into arguments.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use toolbooth_core::call::Input;
use toolbooth_core::project::ParamType;
use toolbooth_core::state::{CallState, Role, Turn};
use toolbooth_core::template::CallValue;
use toolbooth_core::tool::{Tool, Toolbox};
use toolbooth_core::{Message, Result, json};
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
#[serde(default, rename_all = "camelCase")]
pub struct TestInput {
    /// Text by argument name. An empty one is left out.
    pub values: IndexMap<String, String>,
    /// Set while the arguments are typed as JSON. It then stands for `values`.
    pub json: Option<String>,
    pub agent_asked: String,
    pub caller_said: String,
    pub variables: IndexMap<String, String>,
    pub skip_validation: bool,
    /// Empty for the real clock.
    pub now: String,
    pub caller_number: String,
}

impl ArgumentField {
    pub fn all(tool: &Tool) -> Vec<Self> {
        let field = |field: SchemaField| Self {
            guarded: tool.guarded.contains(&field.name),
            name: field.name,
            kind: field.kind,
            description: field.description,
            required: field.required,
            choices: field.choices,
        };
        SchemaField::all(tool.parameters.schema())
            .into_iter()
            .filter(|field| !field.name.is_empty())
            .map(field)
            .collect()
    }
}

impl TestInput {
    /// Filled with the schema's examples, as if the caller had said the guarded ones.
    pub fn from_examples(tool: &Tool) -> Self {
        let schema = tool.parameters.schema();
        let properties = schema["properties"].as_object().into_iter().flatten();
        let values: IndexMap<_, _> = properties
            .filter_map(|(name, property)| Some((name.clone(), json::text(example(property)?).into_owned())))
            .collect();
        let guarded = ArgumentField::all(tool).into_iter().filter(|f| f.guarded && f.kind != Some(ParamType::Boolean));
        let said: Vec<_> = guarded.filter_map(|field| values.get(&field.name).cloned()).collect();
        Self { values, caller_said: said.join("\n"), ..Self::default() }
    }

    /// `variables` may have the clock and the caller's number among them.
    pub fn from_call(arguments: &Value, mut variables: IndexMap<String, String>, transcript: &[Turn]) -> Self {
        let lines = |role| transcript.iter().filter(move |turn| turn.role == role).map(|turn| &*turn.text);
        // A test begins now, unless the user says otherwise.
        variables.shift_remove(CallValue::Now.name());
        Self {
            values: values_of(arguments),
            agent_asked: lines(Role::Agent).next_back().unwrap_or_default().into(),
            caller_said: lines(Role::Caller).collect::<Vec<_>>().join("\n"),
            caller_number: variables.shift_remove(CallValue::CallerNumber.name()).unwrap_or_default(),
            variables,
            ..Self::default()
        }
    }

    pub fn read(&self, tool: &Tool) -> Result<Input> {
        Ok(Input { skip_validation: self.skip_validation, ..Input::new(self.arguments(tool)?) })
    }

    /// The phone call around the test: what `earlier` calls left, under what is typed here.
    pub fn state(&self, toolbox: &Toolbox, earlier: CallState) -> Result<CallState> {
        let mut state = earlier.pinned(toolbox.settings(), &self.now, &self.caller_number)?;
        for (name, text) in self.variables.iter().filter(|(_, text)| !text.is_empty()) {
            state.assume(toolbox.variables(), name, text);
        }
        let said = self.caller_said.lines().map(|line| (Role::Caller, line));
        let turns = [(Role::Agent, self.agent_asked.as_str())].into_iter().chain(said);
        turns
            .filter(|(_, text)| !text.trim().is_empty())
            .for_each(|(role, text)| state.hear(Turn { role, text: text.into() }));
        Ok(state)
    }

    /// From the fields to JSON, or back.
    pub fn switch_view(self, tool: &Tool) -> Result<Self> {
        let arguments = self.arguments(tool)?;
        match self.json {
            None => Ok(Self { json: Some(json::pretty(&arguments)), ..self }),
            Some(_) if arguments.is_object() => Ok(Self { json: None, values: values_of(&arguments), ..self }),
            Some(_) => Err(Message::ArgumentsNotObject),
        }
    }

    fn arguments(&self, tool: &Tool) -> Result<Value> {
        if let Some(text) = &self.json {
            return json::parse(text);
        }
        let schema = tool.parameters.schema();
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
