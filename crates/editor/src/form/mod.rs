//! What the modals hold: the project's types, with every field as the text that was typed.
//!
//! Reading a form never fails. A field that cannot be read becomes a fault, and the rest is still checked.
//! Each form's `rest` carries the keys that the studio does not know.

mod action;
mod check;
mod condition;
mod environment;
mod function;
mod mapping;
mod node;
mod saved_response;
mod schema_field;
mod service;
mod shared;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toolbooth_core::project::{Extra, Pair};
use toolbooth_core::{Message, Problem, Result, json};
use ts_rs::TS;

use crate::typed_number;

pub use action::{ActionForm, FixedParamForm, ParamForm};
pub use check::{CheckForm, FieldTest, Test};
pub use condition::{ConditionForm, ConditionSubject, ConditionTest};
pub use environment::EnvironmentForm;
pub use function::FunctionForm;
pub use mapping::{ItemForm, MappingForm};
pub use node::{LinkForm, NodeForm, StartupForm};
pub use saved_response::SavedResponseForm;
pub use schema_field::SchemaField;
pub use service::{AuthForm, AuthType, ServiceForm};
pub use shared::{CaseForm, SharedForm};

/// The fields of a form that could not be read.
#[derive(Debug, Default)]
pub struct Faults(pub Vec<Problem>);

impl Faults {
    /// Runs `read`, and fails on the first fault. For when a wrong field would be lost, as on saving.
    pub fn none<T>(read: impl FnOnce(&mut Self) -> T) -> Result<T> {
        let mut faults = Self::default();
        let value = read(&mut faults);
        faults.0.into_iter().next().map_or(Ok(value), |fault| Err(fault.message))
    }

    fn add(&mut self, field: &str, message: Message) {
        self.0.push(Problem::error(field, message));
    }

    /// None for a blank field.
    fn json<T: DeserializeOwned>(&mut self, field: &str, text: &str) -> Option<T> {
        if text.trim().is_empty() { None } else { json::parse(text).map_err(|error| self.add(field, error)).ok() }
    }

    fn number<T: std::str::FromStr>(&mut self, field: &str, text: &str) -> Option<T> {
        if text.trim().is_empty() {
            None
        } else {
            typed_number::read(text).map_err(|fault| self.add(field, fault)).ok()
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct PairForm {
    pub name: String,
    pub value: String,
    /// Its secret is sent in place of `value`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub credential: Option<String>,
    pub rest: String,
}

impl PairForm {
    fn all(pairs: &[Pair]) -> Vec<Self> {
        pairs
            .iter()
            .map(|pair| Self {
                name: pair.name.clone(),
                value: pair.value.clone(),
                credential: some_text(&pair.credential),
                rest: rest(&pair.extra),
            })
            .collect()
    }

    fn read_all(forms: &[Self]) -> Vec<Pair> {
        let pair = |form: &Self| Pair {
            name: form.name.trim().into(),
            value: if form.credential.is_some() { String::new() } else { form.value.clone() },
            credential: form.credential.clone().unwrap_or_default(),
            extra: extra(&form.rest),
        };
        filled(forms, |form| form.name.is_empty() && form.value.is_empty() && form.credential.is_none())
            .map(|(_, form)| pair(form))
            .collect()
    }
}

/// The rows with their indexes, less the blank ones at the end, which are about to be typed in.
fn filled<T>(rows: &[T], is_blank: impl Fn(&T) -> bool) -> impl Iterator<Item = (usize, &T)> {
    let count = rows.iter().rposition(|row| !is_blank(row)).map_or(0, |last| last + 1);
    rows[..count].iter().enumerate()
}

fn rest(extra: &Extra) -> String {
    if extra.is_empty() { String::new() } else { json::compact(extra) }
}

fn extra(rest: &str) -> Extra {
    json::parse(rest).unwrap_or_default()
}

fn some_text(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.into())
}

fn text_of(value: Option<&impl ToString>) -> String {
    value.map(ToString::to_string).unwrap_or_default()
}

/// An id that was left empty follows the name.
fn id_or_name(id: &str, name: &str) -> String {
    if id.trim().is_empty() { toolbooth_core::names::snake_case(name) } else { id.trim().to_owned() }
}
