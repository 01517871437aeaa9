//! A scenario's expectations, held against what happened. One that cannot be evaluated fails.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::ToolStep;
use crate::project::Expect;
use crate::secret::Redactor;
use crate::variables::Variables;
use crate::{Message, json};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Check {
    /// The scenario's step, from 1.
    pub step: usize,
    pub tool: Option<String>,
    pub kind: CheckKind,
    /// For `variable`.
    pub name: Option<String>,
    pub expected: Option<String>,
    /// None for silence, or an unset variable.
    pub actual: Option<String>,
    pub passed: bool,
    /// Why the step could not run, or why its outcome is what it is.
    pub cause: Option<Message>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CheckKind {
    /// That the step can be run at all. It is only listed when it fails.
    Run,
    Outcome,
    Variable,
    Model,
    Spoken,
    ModelLacks,
    MaxDurationMs,
}

impl Check {
    pub fn cannot_run(step: usize, tool: Option<&str>, cause: Message) -> Self {
        let tool = tool.map(str::to_owned);
        Self {
            step,
            tool,
            kind: CheckKind::Run,
            name: None,
            expected: None,
            actual: None,
            passed: false,
            cause: Some(cause),
        }
    }
}

/// `variables` are all those set so far.
pub fn judge(step: usize, expect: &Expect, done: &ToolStep, variables: &Variables) -> Vec<Check> {
    let tool = Some(done.call.tool.clone());
    let equal = |kind, expected: Option<String>, actual: Option<String>| Check {
        step,
        tool: tool.clone(),
        kind,
        name: None,
        passed: expected == actual,
        expected,
        actual,
        cause: None,
    };
    let outcome = equal(CheckKind::Outcome, Some(expect.outcome.as_str().into()), Some(done.outcome.as_str().into()));
    let mut checks = vec![Check { cause: done.causes.last().cloned(), ..outcome }];
    for (name, value) in &expect.variables {
        let actual = variables.get(name).map(|variable| variable.text().to_owned());
        checks.push(Check {
            name: Some(name.clone()),
            ..equal(CheckKind::Variable, Some(json::text(value).into()), actual)
        });
    }
    let seen = done.model.value();
    if let Some(model) = &expect.model {
        checks.push(Check {
            passed: model == seen,
            ..equal(CheckKind::Model, Some(model.to_string()), Some(seen.to_string()))
        });
    }
    if let Some(spoken) = &expect.spoken {
        let expected = Some(json::text(spoken).into_owned()).filter(|text| !text.is_empty());
        checks.push(equal(CheckKind::Spoken, expected, done.spoken.as_ref().map(ToString::to_string)));
    }
    for text in &expect.model_lacks {
        let found = holds(seen, text).then(|| done.model.text());
        checks.push(Check { passed: found.is_none(), ..equal(CheckKind::ModelLacks, Some(text.clone()), found) });
    }
    if let Some(limit) = &expect.max_duration_ms {
        let waited = done.exchange.as_ref().map(|exchange| exchange.duration_ms());
        let passed = waited.zip(limit.as_f64()).is_some_and(|(waited, limit)| waited <= limit);
        checks.push(Check {
            passed,
            ..equal(CheckKind::MaxDurationMs, Some(limit.to_string()), waited.map(|ms| ms.to_string()))
        });
    }
    checks
}

/// Also where the text is escaped, as it is in a quoted error body.
pub(super) fn holds(view: &Value, text: &str) -> bool {
    let (whole, quoted) = (view.to_string(), json::compact(&text));
    let mut spellings = Redactor::default();
    spellings.learn(&text.to_owned().into());
    whole.contains(text) || whole.contains(&quoted[1..quoted.len() - 1]) || spellings.text(&whole) != whole
}
