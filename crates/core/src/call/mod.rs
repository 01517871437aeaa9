//! One call: arguments, validation, caller check, request; then answer, mapping, model's view, spoken text.

mod answer;
mod caller;
mod envelope;
mod exchange;
mod model;
mod spoken;
mod trace;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

pub use answer::{Answer, Body};
pub use caller::{Evidence, Role, Turn};
pub use exchange::{Ending, Exchange};
pub use model::{Basis, ModelView};
pub use spoken::{Segment, Spoken};
pub(crate) use trace::conclude_after;
pub use trace::{Trace, conclude};

use crate::project::{Environment, Language, Project, Templated, Tool};
use crate::request::{self, Request};
use crate::variables::Variables;
use crate::{Message, Result, check, schema};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    #[default]
    Ok,
    /// The exchange went wrong.
    Failed,
    /// Bad arguments: nothing was sent.
    Invalid,
    /// The caller did not say a value: nothing was sent.
    Blocked,
}

impl Outcome {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Failed => "failed",
            Self::Invalid => "invalid",
            Self::Blocked => "blocked",
        }
    }
}

/// What the model asks for, and the state of the phone call around it.
#[derive(Debug, Clone, Default)]
pub struct Input {
    pub arguments: Value,
    pub variables: Variables,
    pub transcript: Vec<Turn>,
    pub skip_validation: bool,
    pub skip_caller_check: bool,
}

/// The first half of a call.
#[derive(Debug)]
pub struct Plan {
    pub evidence: Vec<Evidence>,
    /// Without a request, the call has already ended.
    pub request: Result<Request, Ending>,
}

/// Fails when the tool itself has an error. Bad arguments are an ending like another.
pub fn prepare(project: &Project, tool: Tool<'_>, environment: Option<&Environment>, input: &Input) -> Result<Plan> {
    check::obstacle(project, tool, environment).map_or(Ok(()), Err)?;
    let mut evidence = Vec::new();
    let request = admit(tool, project.language, input, &mut evidence).and_then(|()| build(tool, environment, input));
    Ok(Plan { evidence, request })
}

fn admit(tool: Tool<'_>, language: Language, input: &Input, evidence: &mut Vec<Evidence>) -> Result<(), Ending> {
    if !input.arguments.is_object() {
        return Err(Ending::Invalid(vec![Message::ArgumentsNotObject]));
    }
    if !input.skip_validation {
        let faults = schema::faults(&schema::parameters(tool), &input.arguments);
        if !faults.is_empty() {
            return Err(Ending::Invalid(faults));
        }
    }
    let Some(action) = tool.action().filter(|_| !input.skip_caller_check) else { return Ok(()) };
    let mut misses = Vec::new();
    for param in action.dynamic_params.iter().filter(|param| param.must_come_from_caller) {
        match input
            .arguments
            .get(&param.name)
            .map(|value| caller::hear(&param.name, value, &input.transcript, language))
        {
            Some(Ok(heard)) => evidence.push(heard),
            Some(Err(miss)) => misses.push(miss),
            None => {}
        }
    }
    if misses.is_empty() { Ok(()) } else { Err(Ending::Blocked(misses)) }
}

fn build(tool: Tool<'_>, environment: Option<&Environment>, input: &Input) -> Result<Request, Ending> {
    let request = || match tool {
        Tool::Function(function) => {
            request::for_function(&function.resolved(environment)?, &input.arguments, &input.variables, tool.timeout())
        }
        Tool::Action(service, action) => request::for_action(
            &service.connection().resolved(environment)?,
            &action.resolved(environment)?,
            input.arguments.as_object().ok_or(Message::ArgumentsNotObject)?,
            &input.variables,
            tool.timeout(),
        ),
    };
    match tool {
        Tool::Function(function) if function.is_template_only() => Err(Ending::Template),
        _ => request().map_err(|fault| Ending::Invalid(vec![fault])),
    }
}
