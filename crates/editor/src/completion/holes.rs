//! The names that can follow `{{`.

use indexmap::IndexMap;
use serde_json::Value;
use toolbooth_core::json;
use toolbooth_core::project::Mapping;
use toolbooth_core::template::{ARGUMENT_PREFIX, CREDENTIAL_PREFIX, CallValue, ENV_PREFIX, READINGS};
use toolbooth_core::tool::Tool;

use super::{Candidate, Completion, Sources, Vocabulary, best, sample};
use crate::arguments::ArgumentField;
use crate::view::{Leaking, Visibility};

const RESPONSE: &str = "response";

pub fn complete(sources: &Sources<'_>, vocabulary: &Vocabulary, before: &str, after: &str) -> Option<Completion> {
    let is_in_name = |c: char| !c.is_whitespace() && c != '{' && c != '}';
    let typed = before.rsplit_once("{{")?.1.trim_start();
    let reading = typed.split_once('|').filter(|(name, _)| name.trim_end().chars().all(is_in_name));
    let typed = reading.map_or(typed, |(_, typed)| typed.trim_start());
    if !typed.chars().all(is_in_name) {
        return None;
    }
    let beyond = after.trim_start_matches(is_in_name).trim_start().strip_prefix("}}").unwrap_or(after);
    let rest = after[..after.len() - beyond.len()].into();
    if reading.is_some() {
        let readings = READINGS.into_iter().map(|sample| closed(sample.into(), ""));
        let is_spoken = matches!(vocabulary, Vocabulary::Speech | Vocabulary::Prompt);
        return is_spoken.then(|| Completion { typed: typed.into(), rest, candidates: best(readings, typed) });
    }
    let offered = match (vocabulary, sources.tool) {
        (Vocabulary::Environment, _) => {
            environment_values(sources).into_iter().chain(credentials(sources, typed)).collect()
        }
        (Vocabulary::Request | Vocabulary::Body, _) => variables(sources)
            .into_iter()
            .chain(environment_values(sources))
            .chain(credentials(sources, typed))
            .collect(),
        (Vocabulary::Template, tool) => arguments(tool?),
        (Vocabulary::Speech, Some(tool)) if tool.conventions.speaks_as_model => {
            let answer = sources.with_answer(|root| inside_response(root, typed)).flatten();
            arguments(tool).into_iter().chain(answer.into_iter().flatten()).chain(variables(sources)).collect()
        }
        (Vocabulary::Prompt, _) => {
            variables(sources).into_iter().filter(|variable| variable.visibility == Visibility::Visible).collect()
        }
        _ => variables(sources),
    };
    let mut by_name = IndexMap::new();
    for candidate in
        offered.into_iter().chain(gateway_values(sources, vocabulary)).filter(|candidate| !candidate.label.is_empty())
    {
        by_name.entry(candidate.label.clone()).or_insert(candidate);
    }
    Some(Completion { typed: typed.into(), rest, candidates: best(by_name.into_values(), typed) })
}

fn closed(name: String, detail: &str) -> Candidate {
    Candidate {
        text: format!("{name}}}}}"),
        label: name,
        detail: detail.into(),
        visibility: Visibility::Visible,
        continues: false,
    }
}

/// The selected environment comes first, so that its values are the samples.
fn environment_values(sources: &Sources<'_>) -> Vec<Candidate> {
    let values = sources
        .toolbox
        .environment()
        .into_iter()
        .chain(&sources.toolbox.project().environments)
        .flat_map(|each| &each.values);
    values.map(|(name, value)| closed(format!("{ENV_PREFIX}{name}"), value)).collect()
}

/// Only once their prefix is begun, since a row has a menu for them.
fn credentials(sources: &Sources<'_>, typed: &str) -> Vec<Candidate> {
    let all = sources.toolbox.project().credentials.iter().filter(|_| typed.starts_with("cre"));
    all.map(|credential| closed(format!("{CREDENTIAL_PREFIX}{}", credential.id), &credential.label)).collect()
}

fn arguments(tool: &Tool) -> Vec<Candidate> {
    ArgumentField::all(tool).into_iter().map(|argument| closed(argument.name, "")).collect()
}

/// Those of the tool being edited, then those of the project's other tools.
fn variables(sources: &Sources<'_>) -> Vec<Candidate> {
    let edited = || sources.tool.into_iter().chain(sources.siblings);
    let others = sources.toolbox.tools().filter(|tool| edited().all(|edited| edited.subject != tool.subject));
    let all = edited().chain(others).flat_map(|tool| set_by(tool, sources.leaking));
    all.filter(|variable| sources.known.is_none_or(|known| known.contains(&variable.label))).collect()
}

fn set_by(tool: &Tool, leaking: &Leaking) -> impl Iterator<Item = Candidate> {
    let hidden_rows = tool.rows.iter().map(|row| &row.mapping).filter(|row| row.hide_from_model);
    let hidden: Vec<_> = hidden_rows.flat_map(Mapping::variables).collect();
    tool.variables().map(move |name| Candidate {
        visibility: leaking.visibility(&name, hidden.contains(&name)),
        ..closed(name, &tool.title)
    })
}

/// What only the gateway fills, and so is offered nowhere else.
fn gateway_values(sources: &Sources<'_>, vocabulary: &Vocabulary) -> Vec<Candidate> {
    let takes_them = matches!(vocabulary, Vocabulary::Request | Vocabulary::Speech | Vocabulary::Prompt);
    if *vocabulary != Vocabulary::Body && !(takes_them && sources.toolbox.settings().runs_on.is_gateway()) {
        return Vec::new();
    }
    let of_call = CallValue::ALL.into_iter().filter(|value| *value != CallValue::Key || sources.tool.is_some());
    let arguments =
        sources.tool.into_iter().flat_map(ArgumentField::all).map(|it| format!("{ARGUMENT_PREFIX}{}", it.name));
    arguments.chain(of_call.map(|value| value.name().into())).map(|name| closed(name, "")).collect()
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
