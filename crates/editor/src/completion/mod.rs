//! What can be typed next in a field that takes `{{variables}}` or a JSONPath.

mod holes;
mod paths;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolbooth_core::call::{self, Answer};
use toolbooth_core::json;
use toolbooth_core::tool::{Tool, Toolbox};
use ts_rs::TS;

use crate::view::{Leaking, Visibility};

const MOST_CANDIDATES: usize = 50;
const SAMPLE_CHARACTERS: usize = 60;

/// What a field takes.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Vocabulary {
    /// An address or a text of the sign-in, which only read the environment.
    Environment,
    /// A path, a header or a fixed parameter.
    Request,
    /// A body template, which is there for what the gateway fills.
    Body,
    /// What a Function tool without an endpoint gives the model.
    Template,
    /// What the caller hears.
    Speech,
    /// What the model reads, where a hidden variable is blank.
    Prompt,
    /// A mapping's JSONPath.
    Path,
    /// A JSONPath inside an item of the list that has this path.
    ItemOf(String),
}

#[derive(Debug, Default, Serialize, TS)]
pub struct Completion {
    /// The end of the text before the caret, which a candidate replaces.
    pub typed: String,
    /// The start of the text after the caret, which it replaces too.
    pub rest: String,
    pub candidates: Vec<Candidate>,
}

#[derive(Debug, Serialize, TS)]
pub struct Candidate {
    pub label: String,
    pub text: String,
    /// A sample of its value, or the action that sets it.
    pub detail: String,
    pub visibility: Visibility,
    /// There is more to choose inside it.
    pub continues: bool,
}

/// Where candidates come from.
pub struct Sources<'a> {
    pub toolbox: &'a Toolbox,
    pub leaking: &'a Leaking,
    /// The tool being edited.
    pub tool: Option<&'a Tool>,
    /// Those that are edited beside it.
    pub siblings: &'a [Tool],
    pub last_answer: Option<&'a Answer>,
    /// In a node: the variables that are known there.
    pub known: Option<&'a [String]>,
}

impl Sources<'_> {
    /// `before` and `after` are the field's text on each side of the caret.
    pub fn complete(&self, vocabulary: &Vocabulary, before: &str, after: &str) -> Completion {
        match vocabulary {
            Vocabulary::Path | Vocabulary::ItemOf(_) if !after.is_empty() => None,
            Vocabulary::Path => self.with_answer(|root| paths::in_answer(root, before)),
            Vocabulary::ItemOf(list) => self.with_answer(|root| paths::in_items(root, list, before)),
            _ => holes::complete(self, vocabulary, before, after),
        }
        .unwrap_or_default()
    }

    /// Reads the last answer, or else the first saved response. Only successes are mapped, so only they count.
    fn with_answer<T>(&self, read: impl FnOnce(&Value) -> T) -> Option<T> {
        let (tool, mut read) = (self.tool?, Some(read));
        let mut read_if_usable = |answer: &Answer| {
            answer.read_by(tool).json().filter(|_| answer.is_success()).and_then(|it| Some(read.take()?(it)))
        };
        let mut saved = tool.saved_responses.iter().filter(|response| call::succeeds(tool, response));
        self.last_answer
            .and_then(&mut read_if_usable)
            .or_else(|| saved.find_map(|it| read_if_usable(&Answer::saved(it))))
    }
}

/// The candidates whose label holds `typed`, with those that start with it first.
fn best(candidates: impl IntoIterator<Item = Candidate>, typed: &str) -> Vec<Candidate> {
    let typed = typed.to_lowercase();
    let mut found: Vec<_> = candidates
        .into_iter()
        .filter_map(|candidate| Some((candidate.label.to_lowercase().find(&typed)? > 0, candidate)))
        .collect();
    found.sort_by_key(|(is_inside, _)| *is_inside);
    found.into_iter().take(MOST_CANDIDATES).map(|(_, candidate)| candidate).collect()
}

fn sample(value: &Value) -> String {
    match value {
        Value::Object(_) => "{…}".into(),
        Value::Array(items) => format!("[{}]", items.len()),
        _ => json::cut(&json::text(value), SAMPLE_CHARACTERS).into(),
    }
}
