//! The names that can follow `{{`.

use indexmap::IndexMap;
use serde_json::Value;
use toolbooth_core::json;
use toolbooth_core::project::{Action, Mapping, Tool};
use toolbooth_core::template::ENV_PREFIX;

use super::{Candidate, Completion, Sources, Vocabulary, best, sample};
use crate::arguments::ArgumentField;

const RESPONSE: &str = "response";

pub fn complete(sources: &Sources<'_>, vocabulary: &Vocabulary, before: &str, after: &str) -> Option<Completion> {
    let is_in_name = |c: char| !c.is_whitespace() && c != '{' && c != '}';
    let typed = before.rsplit_once("{{")?.1.trim_start();
    if !typed.chars().all(is_in_name) {
        return None;
    }
    let beyond = after.trim_start_matches(is_in_name).trim_start().strip_prefix("}}").unwrap_or(after);
    let offered = match (vocabulary, sources.tool) {
        (Vocabulary::Environment, _) => environment_values(sources),
        (Vocabulary::Request, _) => variables(sources).into_iter().chain(environment_values(sources)).collect(),
        (Vocabulary::Template, tool) => arguments(tool?),
        (Vocabulary::Speech, Some(tool @ Tool::Function(_))) => {
            let answer = sources.with_answer(|root| inside_response(root, typed)).flatten();
            arguments(tool).into_iter().chain(answer.into_iter().flatten()).chain(variables(sources)).collect()
        }
        (Vocabulary::Prompt, _) => variables(sources).into_iter().filter(|variable| !variable.hidden).collect(),
        _ => variables(sources),
    };
    let mut by_name = IndexMap::new();
    for candidate in offered.into_iter().filter(|candidate| !candidate.label.is_empty()) {
        by_name.entry(candidate.label.clone()).or_insert(candidate);
    }
    Some(Completion {
        typed: typed.into(),
        rest: after[..after.len() - beyond.len()].into(),
        candidates: best(by_name.into_values(), typed),
    })
}

fn closed(name: String, detail: &str) -> Candidate {
    Candidate { text: format!("{name}}}}}"), label: name, detail: detail.into(), hidden: false, continues: false }
}

/// The selected environment comes first, so that its values are the samples.
fn environment_values(sources: &Sources<'_>) -> Vec<Candidate> {
    let values = sources.environment.into_iter().chain(&sources.project.environments).flat_map(|each| &each.values);
    values.map(|(name, value)| closed(format!("{ENV_PREFIX}{name}"), value)).collect()
}

fn arguments(tool: Tool<'_>) -> Vec<Candidate> {
    ArgumentField::all(tool).into_iter().map(|argument| closed(argument.name, "")).collect()
}

/// Those of the action being edited, then those of the project's other actions.
fn variables(sources: &Sources<'_>) -> Vec<Candidate> {
    let edited = sources.tool.map(Tool::subject);
    let others = sources.project.tools().filter(|tool| Some(tool.subject()) != edited);
    sources.tool.into_iter().chain(others).filter_map(Tool::action).flat_map(set_by).collect()
}

fn set_by(action: &Action) -> impl Iterator<Item = Candidate> {
    let hidden: Vec<_> =
        action.mappings.iter().filter(|row| row.hide_from_model).flat_map(Mapping::variables).collect();
    action.variables().map(move |name| Candidate { hidden: hidden.contains(&name), ..closed(name, action.title()) })
}

/// The children of the node that `typed` has reached, or of the whole answer.
fn inside_response(root: &Value, typed: &str) -> Option<Vec<Candidate>> {
    let parent = typed.rsplit_once('.').map_or(RESPONSE, |(parent, _)| parent);
    let mut steps = parent.split('.');
    steps.next().filter(|first| *first == RESPONSE)?;
    let node = steps.try_fold(root, |node, step| node.get(step).or_else(|| node.get(step.parse::<usize>().ok()?)))?;
    let keys: Vec<String> = match node {
        Value::Object(fields) => fields.keys().cloned().collect(),
        _ => (0..json::children(node).count()).map(|index| index.to_string()).collect(),
    };
    let can_be_written = |key: &str| !key.contains(|c: char| c.is_whitespace() || ".{}".contains(c));
    let children = keys.iter().zip(json::children(node)).filter(|(key, _)| can_be_written(key));
    let candidates = children.map(|(key, child)| {
        let leaf = closed(format!("{parent}.{key}"), &sample(child));
        let continues = json::children(child).next().is_some();
        if continues { Candidate { text: format!("{}.", leaf.label), continues, ..leaf } } else { leaf }
    });
    Some(candidates.collect())
}
