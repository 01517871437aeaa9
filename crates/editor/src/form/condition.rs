use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toolbooth_core::json;
use toolbooth_core::project::Condition;
use ts_rs::TS;

use super::{Faults, extra, rest};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct ConditionForm {
    pub subject: ConditionSubject,
    /// The path, the variable, the status or the outcome.
    pub name: String,
    pub test: ConditionTest,
    /// What it must equal. A text that would read as another type is in quotes.
    pub value: String,
    pub rest: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ConditionSubject {
    Path,
    Variable,
    Status,
    Outcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ConditionTest {
    Equals,
    Empty,
    Present,
}

impl ConditionForm {
    pub fn new(condition: &Condition) -> Self {
        let (subject, name) = match condition {
            Condition { variable: Some(name), .. } => (ConditionSubject::Variable, name.clone()),
            Condition { status: Some(status), .. } => (ConditionSubject::Status, status.to_string()),
            Condition { outcome: Some(outcome), .. } => (ConditionSubject::Outcome, json::text(&json!(outcome)).into()),
            Condition { path, .. } => (ConditionSubject::Path, path.clone().unwrap_or_default()),
        };
        let (test, value) = match &condition.equals {
            Some(Value::String(text)) if json::parse::<Value>(text).is_err() => (ConditionTest::Equals, text.clone()),
            Some(other) => (ConditionTest::Equals, other.to_string()),
            None if condition.empty => (ConditionTest::Empty, String::new()),
            None => (ConditionTest::Present, String::new()),
        };
        Self { subject, name, test, value, rest: rest(&condition.extra) }
    }

    pub fn read(&self, field: &str, faults: &mut Faults) -> Condition {
        let (name, blank) = (self.name.trim(), Condition { extra: extra(&self.rest), ..Condition::default() });
        let value = || json::parse(&self.value).unwrap_or_else(|_| self.value.as_str().into());
        let tested = Condition {
            equals: (self.test == ConditionTest::Equals).then(value),
            empty: self.test == ConditionTest::Empty,
            ..blank.clone()
        };
        match self.subject {
            ConditionSubject::Path => Condition { path: Some(name.into()), ..tested },
            ConditionSubject::Variable => Condition { variable: Some(name.into()), ..tested },
            ConditionSubject::Status => Condition { status: faults.number(field, name), ..blank },
            ConditionSubject::Outcome => Condition { outcome: faults.json(field, &json::compact(&name)), ..blank },
        }
    }
}
