//! What a tool says, and when.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Facts, Rule};
use crate::project::{Environment, Outcome, Review, SharedKeys};
use crate::reading::Sentence;

#[derive(Debug)]
pub struct Speech {
    pub success: Sentence,
    pub failure: Sentence,
    pub waiting: Sentence,
    pub cases: Vec<(Rule, Sentence)>,
}

/// Names one of a tool's sentences.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Occasion {
    Waiting,
    Case(usize),
    Success,
    Failure,
}

impl Speech {
    pub(super) fn new(keys: &SharedKeys, environment: Option<&Environment>) -> Self {
        let sentence = |text: &str| Sentence::new(Environment::in_prose(environment, text));
        Self {
            success: sentence(&keys.say),
            failure: sentence(&keys.say_on_failure),
            waiting: sentence(&keys.say_while_waiting),
            cases: keys.say_when.iter().map(|case| (Rule::new(&case.when), sentence(&case.say))).collect(),
        }
    }

    /// A call that sent nothing is left to the model, unless a case names its outcome.
    pub fn occasion(&self, facts: &Facts<'_>) -> Option<Occasion> {
        // An outage has no items either, and must not be told as "you have none".
        let is_answered = facts.status.is_some_and(|status| (200..300).contains(&status));
        let holds = |rule: &Rule| (is_answered || !rule.condition.empty) && rule.holds(facts);
        self.cases.iter().position(|(rule, _)| holds(rule)).map(Occasion::Case).or(match facts.outcome {
            Outcome::Ok => Some(Occasion::Success),
            Outcome::Failed => Some(Occasion::Failure),
            Outcome::Invalid | Outcome::Blocked => None,
        })
    }

    pub fn sentence(&self, occasion: Occasion) -> &Sentence {
        match occasion {
            Occasion::Waiting => &self.waiting,
            Occasion::Case(index) => &self.cases[index].1,
            Occasion::Success => &self.success,
            Occasion::Failure => &self.failure,
        }
    }

    /// Those that have words.
    pub fn occasions(&self) -> impl Iterator<Item = Occasion> {
        let cases = (0..self.cases.len()).map(Occasion::Case);
        let all = [Occasion::Waiting].into_iter().chain(cases).chain([Occasion::Success, Occasion::Failure]);
        all.filter(|occasion| !self.sentence(*occasion).as_str().trim().is_empty())
    }

    pub fn speaks(&self, variable: &str) -> bool {
        self.occasions().any(|occasion| self.sentence(occasion).variables().any(|name| name == variable))
    }
}

impl Occasion {
    /// Its text as it is stored, and its review.
    pub fn within(self, keys: &mut SharedKeys) -> Option<(&mut String, &mut Review)> {
        match self {
            Self::Waiting => Some((&mut keys.say_while_waiting, &mut keys.review.say_while_waiting)),
            Self::Case(index) => keys.say_when.get_mut(index).map(|case| (&mut case.say, &mut case.review)),
            Self::Success => Some((&mut keys.say, &mut keys.review.say)),
            Self::Failure => Some((&mut keys.say_on_failure, &mut keys.review.say_on_failure)),
        }
    }

    /// Its field in the project file.
    pub fn field(self) -> String {
        match self {
            Self::Waiting => "sayWhileWaiting".into(),
            Self::Case(index) => format!("sayWhen.{index}.say"),
            Self::Success => "say".into(),
            Self::Failure => "sayOnFailure".into(),
        }
    }
}
