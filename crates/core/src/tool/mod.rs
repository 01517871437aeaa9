//! A tool, compiled: whichever form it is stored in, with its environment written in and its texts parsed.

mod body;
mod compile;
mod plan;
mod prompt;
mod rows;
mod rule;
mod scope;
mod speech;
mod toolbox;
mod variables;

use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

pub use body::BodyTemplate;
pub use plan::{Fixed, Placement, RequestPlan, Slot};
pub use rows::MappingRow;
pub use rule::{Facts, Rule};
pub use scope::Scope;
pub use speech::{Occasion, Speech};
pub use toolbox::Toolbox;
pub use variables::VariableIndex;

use crate::path::{Path, Step};
use crate::project::{CallSettings, Feature, FeatureUse, Mapping, Method, Purpose, RunsOn, SavedResponse, Subject};
use crate::schema::Parameters;
use crate::template::{CallValue, Supplier, Template};
use crate::{Message, Problem, Result, json};

#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of the tool")]
pub struct Tool {
    pub subject: Subject,
    /// `create_ticket` or `crm.list_repairs`.
    pub reference: String,
    /// The name that the model calls it by.
    pub name: String,
    /// The name that people know it by.
    pub title: String,
    /// As the model gets it.
    pub description: String,
    pub parameters: Parameters,
    /// The arguments that must come from the caller.
    pub guarded: Vec<String>,
    pub only_if_caller_asks: bool,
    pub delivery: Delivery,
    pub timeout: Duration,
    pub rows: Vec<MappingRow>,
    pub keeps_full_response: bool,
    /// The variable that stores the whole answer, if one does.
    pub output_variable: Option<String>,
    /// Set when answers are XML. It names the elements that its paths read as lists.
    pub xml_lists: Option<Vec<String>>,
    /// None leaves it to the look of the answer.
    pub fail_when: Option<Vec<Rule>>,
    pub is_repeatable: bool,
    pub speech: Speech,
    pub speaks_through_model: bool,
    pub saved_responses: Vec<SavedResponse>,
    pub conventions: Conventions,
    pub settings: CallSettings,
    pub features: Vec<FeatureUse>,
    /// Of its own fields.
    pub problems: Vec<Problem>,
    /// The first error, here or in its service, that keeps it from being called.
    pub obstacle: Option<Message>,
}

#[derive(Debug)]
pub enum Delivery {
    Http(Box<RequestPlan>),
    /// Nothing is sent, and the model gets this text with the arguments filled in.
    Template(Template),
}

/// What the platform does with a tool, whatever its fields say.
#[derive(Debug, Clone, Copy)]
pub struct Conventions {
    pub envelope: Envelope,
    /// Its sentences stand for the model's reply, and the model knows the answer and its arguments.
    pub speaks_as_model: bool,
    pub takes_rows: bool,
    pub may_run_by_itself: bool,
}

/// How the model is told of a failure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Envelope {
    /// The status and the body.
    Bare,
    /// A type of error, a text that quotes the URL and the body, and an instruction.
    Instructive,
}

/// A tool as the model is told about it.
#[derive(Debug, Clone, Serialize)]
pub struct Definition {
    pub name: String,
    pub description: String,
    pub parameters: Value,
}

impl Tool {
    pub fn definition(&self) -> Definition {
        let (name, description) = (self.name.clone(), self.description.clone());
        Definition { name, description, parameters: self.parameters.schema().clone() }
    }

    pub fn plan(&self) -> Option<&RequestPlan> {
        match &self.delivery {
            Delivery::Http(plan) => Some(plan),
            Delivery::Template(_) => None,
        }
    }

    /// A tool that has no endpoint yet will post.
    pub fn method(&self) -> Method {
        self.plan().map_or(Method::Post, |plan| plan.method)
    }

    pub fn hides_something(&self) -> bool {
        self.rows.iter().any(|row| row.mapping.hide_from_model)
    }

    /// Each hidden row that the platform cannot take out of an answer, with the platform's name.
    pub fn hidden_in_vain(&self) -> impl Iterator<Item = (&Mapping, &'static str)> {
        let names_one_field =
            |path: &Path| path.steps().iter().all(|step| matches!(step, Step::Key(_) | Step::Index(_)));
        let platform = move |row: &MappingRow| match self.settings.runs_on {
            RunsOn::Vapi => Some("Vapi"),
            RunsOn::Retell => Some("Retell"),
            RunsOn::ElevenLabs if self.keeps_full_response && !row.path.iter().all(names_one_field) => {
                Some("ElevenLabs")
            }
            RunsOn::ElevenLabs | RunsOn::Dashboard | RunsOn::Gateway => None,
        };
        self.rows
            .iter()
            .filter(|row| row.mapping.hide_from_model)
            .filter_map(move |row| Some((&row.mapping, platform(row)?)))
    }

    /// The arguments that have to be true for a request to go.
    pub fn confirmations(&self) -> impl Iterator<Item = &str> {
        self.features.iter().filter_map(|used| match &used.feature {
            Feature::Confirmation { name } => Some(name.as_str()),
            _ => None,
        })
    }

    /// Every variable that a call can set.
    pub fn variables(&self) -> impl Iterator<Item = String> {
        self.rows.iter().flat_map(|row| row.mapping.variables()).chain(self.output_variable.clone())
    }

    /// The variables that its request reads, each once.
    pub fn needed_variables(&self) -> Vec<&str> {
        let names = self.features.iter().filter_map(|used| match &used.feature {
            Feature::Reads { name, purpose } if purpose.is_request() => Some(name.as_str()),
            _ => None,
        });
        let variables = names.filter(|name| Supplier::of(name) == Supplier::Variable);
        variables.collect::<indexmap::IndexSet<_>>().into_iter().collect()
    }

    pub fn reads(&self, value: CallValue) -> bool {
        self.features.iter().any(|used| matches!(&used.feature, Feature::Reads { name, .. } if name == value.name()))
    }

    /// Whether its API can tell a repeat from a new request.
    pub fn sends_key(&self) -> bool {
        self.features.iter().any(|used| {
            matches!(&used.feature, Feature::Reads { name, purpose } if purpose.is_request() && name == CallValue::Key.name())
        })
    }

    /// Each hidden value that a sentence speaks, after the sentence's field.
    pub fn spoken_hidden<'a>(&'a self, variables: &VariableIndex) -> impl Iterator<Item = (&'a str, &'a str)> {
        let spoken = self.features.iter().filter_map(|used| match &used.feature {
            Feature::Reads { name, purpose: Purpose::Speech } => Some((used.field.as_str(), name.as_str())),
            _ => None,
        });
        spoken.filter(|(_, name)| variables.is_even_partly_hidden(name))
    }

    pub fn may_speak_hidden(&self, variables: &VariableIndex) -> bool {
        self.spoken_hidden(variables).next().is_some()
    }

    pub fn reads_clock(&self) -> bool {
        self.reads(CallValue::Now) || self.reads(CallValue::Today)
    }

    pub fn saved_response(&self, name: &str) -> Result<&SavedResponse> {
        let found = self.saved_responses.iter().find(|response| response.name == name);
        found.ok_or_else(|| Message::UnknownResponse { tool: self.reference.clone(), name: name.into() })
    }

    /// The first saved response whose `when` the arguments meet, or else the first without a `when`.
    pub fn selected_response(&self, arguments: &Value) -> Result<&SavedResponse> {
        let arguments = self.parameters.tidied(arguments);
        let is_met = |(name, wanted): (&String, &Value)| {
            arguments
                .get(name)
                .is_some_and(|given| json::text(given) == json::text(wanted) && given.is_null() == wanted.is_null())
        };
        let candidates = self.saved_responses.iter().filter(|response| response.when.iter().all(is_met));
        candidates
            .min_by_key(|response| response.when.is_empty())
            .ok_or_else(|| Message::NoSavedResponse { tool: self.title.clone() })
    }
}
