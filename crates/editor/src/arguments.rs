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
use crate::typed_number;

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
    /// JSON text by name, for what a plain field cannot say: null, an empty text, a value of another type, or an
    /// argument that the tool lacks. It comes before `values`.
    pub literals: IndexMap<String, String>,
    /// Set while the arguments are typed as JSON. It then stands for `values` and `literals`.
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
    /// Filled with the schema's examples and what an import kept out of them, as if the caller had said the guarded ones.
    pub fn from_examples(tool: &Tool, imported: &Map<String, Value>) -> Self {
        let argument = |(name, property): (&String, &Value)| {
            let given = imported.get(name).or(example(property))?;
            let text = json::text(given);
            let as_typed = typed(&text, property).ok().filter(|_| !text.is_empty());
            let faults = |value: Option<&Value>| {
                tool.parameters.faults(&value.map(|value| (name, value.clone())).into_iter().collect()).len()
            };
            // A document's example may be of the wrong type, which reading it as a field puts right.
            let is_mistyped = as_typed.as_ref() != Some(given) && faults(Some(given)) > faults(as_typed.as_ref());
            Some((name.clone(), if is_mistyped { as_typed? } else { given.clone() }))
        };
        let input = Self::default().with_fields(tool, &properties(tool).filter_map(argument).collect());
        let guarded = ArgumentField::all(tool).into_iter().filter(|f| f.guarded && f.kind != Some(ParamType::Boolean));
        let said: Vec<_> = guarded.filter_map(|field| input.values.get(&field.name).cloned()).collect();
        Self { caller_said: said.join("\n"), ..input }
    }

    /// `variables` may have the clock and the caller's number among them.
    pub fn from_call(
        tool: &Tool,
        arguments: &Value,
        mut variables: IndexMap<String, String>,
        transcript: &[Turn],
    ) -> Self {
        let lines = |role| transcript.iter().filter(move |turn| turn.role == role).map(|turn| &*turn.text);
        // A test begins now, unless the user says otherwise.
        variables.shift_remove(CallValue::Now.name());
        let mut input = Self {
            agent_asked: lines(Role::Agent).next_back().unwrap_or_default().into(),
            caller_said: lines(Role::Caller).collect::<Vec<_>>().join("\n"),
            caller_number: variables.shift_remove(CallValue::CallerNumber.name()).unwrap_or_default(),
            variables,
            ..Self::default()
        }
        .with_fields(tool, arguments);
        // The tool may have lost a parameter since.
        input.literals.retain(|name, _| property(tool, name).is_some());
        input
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
            Some(_) if arguments.is_object() => Ok(self.with_fields(tool, &arguments)),
            Some(_) => Err(Message::ArgumentsNotObject),
        }
    }

    fn arguments(&self, tool: &Tool) -> Result<Value> {
        if let Some(text) = &self.json {
            return json::parse(text);
        }
        let mut arguments = Map::new();
        for (name, property) in properties(tool) {
            if let Some(literal) = self.literals.get(name) {
                arguments.extend(read_literal(name, literal)?);
            } else if let Some(text) = self.values.get(name).filter(|text| !text.is_empty()) {
                arguments.insert(name.clone(), typed(text, property)?);
            }
        }
        for (name, literal) in self.literals.iter().filter(|(name, _)| property(tool, name).is_none()) {
            arguments.extend(read_literal(name, literal)?);
        }
        Ok(arguments.into())
    }

    /// In the fields, which give exactly these arguments back.
    fn with_fields(self, tool: &Tool, arguments: &Value) -> Self {
        let (mut values, mut literals) = (IndexMap::new(), IndexMap::new());
        for (name, value) in arguments.as_object().into_iter().flatten() {
            let text = json::text(value);
            // A one-line field drops line breaks.
            let fits = |property| !text.contains(['\r', '\n']) && typed(&text, property).as_ref() == Ok(value);
            if !text.is_empty() && property(tool, name).is_some_and(fits) {
                values.insert(name.clone(), text.into_owned());
            } else {
                literals.insert(name.clone(), json::compact(value));
            }
        }
        Self { json: None, values, literals, ..self }
    }
}

fn properties(tool: &Tool) -> impl Iterator<Item = (&String, &Value)> {
    tool.parameters.schema()["properties"].as_object().into_iter().flatten()
}

fn property<'a>(tool: &'a Tool, name: &str) -> Option<&'a Value> {
    tool.parameters.schema()["properties"].get(name)
}

/// None for a blank one.
fn read_literal(name: &str, text: &str) -> Result<Option<(String, Value)>> {
    let value = (!text.trim().is_empty()).then(|| json::parse(text)).transpose();
    Ok(value.map_err(|_| Message::LiteralNotJson { name: name.into() })?.map(|value| (name.into(), value)))
}

/// What does not read as its type stays text, for validation to refuse by name.
fn typed(text: &str, property: &Value) -> Result<Value> {
    let has_type =
        |wanted: &str| property["type"] == wanted || json::children(&property["type"]).any(|it| it == wanted);
    if has_type("string") || json::children(&property["enum"]).any(|choice| choice == text) {
        return Ok(text.into());
    }
    let number = if has_type("number") || has_type("integer") { typed_number::read_if_any(text)? } else { None };
    Ok(number.map_or_else(|| json::parse(text).unwrap_or_else(|_| text.into()), Value::Number))
}

pub(crate) fn example(property: &Value) -> Option<&Value> {
    property["examples"].get(0).or(property.get("default")).or(property.get("const"))
}
