//! A condition, ready to be held against a call.

use serde_json::Value;

use crate::json;
use crate::path::Path;
use crate::project::{Condition, Outcome};

#[derive(Debug)]
pub struct Rule {
    pub condition: Condition,
    path: Option<Path>,
}

/// What conditions look at.
pub struct Facts<'a> {
    pub outcome: Outcome,
    pub status: Option<u16>,
    pub answer: Option<&'a Value>,
    /// Gives the value of a variable that this call set.
    pub variable: &'a dyn Fn(&str) -> Option<Value>,
}

impl Rule {
    pub fn new(condition: &Condition) -> Self {
        Self { path: condition.path.as_deref().and_then(|path| Path::parse(path).ok()), condition: condition.clone() }
    }

    pub fn holds(&self, facts: &Facts<'_>) -> bool {
        match &self.condition {
            Condition { status: Some(status), .. } => facts.status == Some(*status),
            Condition { outcome: Some(outcome), .. } => facts.outcome == *outcome,
            Condition { variable: Some(name), .. } => self.is_met_by((facts.variable)(name).iter()),
            _ => self.is_met_by(self.path.iter().zip(facts.answer).flat_map(|(path, root)| path.find(root))),
        }
    }

    fn is_met_by<'a>(&self, mut found: impl Iterator<Item = &'a Value>) -> bool {
        let is_empty = |value: &Value| *value == false || matches!(&*json::text(value), "" | "[]");
        match &self.condition.equals {
            Some(wanted) => {
                found.any(|value| json::text(value) == json::text(wanted) || json::are_one_number(value, wanted))
            }
            None => found.all(is_empty) == self.condition.empty,
        }
    }
}
