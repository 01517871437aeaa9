//! A mistyped choice, such as `"method": "PSOT"`, is an error of its tool, and the rest of the project still opens.
//!
//! Reading puts the nearest choice in its place, and notes what was written among the unknown keys of the same
//! object, so the note moves with its row. Writing puts it back.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serde_path_to_error::Segment;

use super::{Action, Auth, ClientAuth, Extra, KeyLocation, SharedKeys};
use crate::{Message, json, names};

/// The unknown key that holds the notes of an object, by the key that each is about.
const NOTES: &str = "$mistyped";
/// Each one takes another reading of its tool.
const MOST_IN_A_TOOL: usize = 64;

#[derive(Serialize, Deserialize)]
struct Note {
    value: String,
    choices: String,
}

/// Serde buffers the fields of a sign-in before it reads them, and by then has lost their keys.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct AuthChoices {
    r#in: KeyLocation,
    client_auth: ClientAuth,
}

pub(super) fn is_cause_of(error: &Message) -> bool {
    matches!(error, Message::UnexpectedJson { detail, .. } if choices_in(detail).is_some())
}

pub(super) fn note_in_project(project: &mut Value) {
    project.get_mut("functions").into_iter().flat_map(json::children_mut).for_each(note_all::<SharedKeys>);
    for service in project.get_mut("webServices").into_iter().flat_map(json::children_mut) {
        if let Some(auth) = service.get_mut("auth") {
            note_all::<Auth>(auth);
            if Auth::deserialize(&*auth).is_err() {
                note_all::<AuthChoices>(auth);
            }
        }
        service.get_mut("actions").into_iter().flat_map(json::children_mut).for_each(note_in_action);
    }
}

pub(super) fn note_in_action(action: &mut Value) {
    // Flattened keys are buffered like those of a sign-in.
    note_all::<SharedKeys>(action);
    note_all::<Action>(action);
}

fn note_all<T: DeserializeOwned>(part: &mut Value) {
    for _ in 0..MOST_IN_A_TOOL {
        if note_first::<T>(part).is_none() {
            break;
        }
    }
}

fn note_first<T: DeserializeOwned>(part: &mut Value) -> Option<()> {
    let error = serde_path_to_error::deserialize::<_, T>(&*part).err()?;
    let (detail, path) = (error.inner().to_string(), Vec::from_iter(error.path()));
    let (Segment::Map { key }, way) = path.split_last()? else { return None };
    let holder = way.iter().try_fold(part, |node, segment| match segment {
        Segment::Map { key } => node.get_mut(key),
        Segment::Seq { index } => node.get_mut(index),
        Segment::Enum { .. } | Segment::Unknown => None,
    })?;
    let (holder, choices) = (holder.as_object_mut()?, choices_in(&detail)?);
    let value = holder.get(key)?.as_str()?.to_owned();
    let typed = json::cut(&value, names::LONGEST).to_lowercase();
    let nearest = choices.iter().min_by_key(|choice| strsim::osa_distance(&choice.to_lowercase(), &typed))?;
    holder.insert(key.clone(), (*nearest).into());
    let notes = holder.entry(NOTES).or_insert_with(|| json!({})).as_object_mut()?;
    notes.insert(key.clone(), json!(Note { value, choices: choices.join(", ") }));
    Some(())
}

/// Serde only tells them in its words: unknown variant `x`, expected one of `a`, `b`.
fn choices_in(detail: &str) -> Option<Vec<&str>> {
    let (_, listed) = detail.strip_prefix("unknown variant `")?.rsplit_once("`, expected ")?;
    let mut choices: Vec<_> = listed.split('`').skip(1).step_by(2).collect();
    choices.dedup_by(|alias, name| alias.eq_ignore_ascii_case(name));
    Some(choices)
}

/// The text of a project or of an action, with each choice as it was written.
pub(super) fn pretty(stored: &impl Serialize) -> String {
    let text = json::pretty(stored);
    let Some(mut root) = has_note(&text).then(|| json::parse(&text).ok()).flatten() else { return text };
    put_back(&mut root);
    json::pretty(&root)
}

fn has_note(text: &str) -> bool {
    text.contains(&json::compact(&NOTES))
}

fn put_back(node: &mut Value) {
    if let Value::Object(fields) = node {
        for (key, Note { value, .. }) in notes(fields) {
            fields.shift_remove(NOTES);
            fields.insert(key, value.into());
        }
    }
    json::children_mut(node).for_each(put_back);
}

fn notes(extra: &Extra) -> Vec<(String, Note)> {
    let all = extra.get(NOTES).and_then(Value::as_object).into_iter().flatten();
    all.filter_map(|(key, note)| Some((key.clone(), Note::deserialize(note).ok()?))).collect()
}

/// What is mistyped in the object at `field`, whose unknown keys these are.
pub fn faults(field: &str, extra: &Extra) -> Vec<Message> {
    let fault = |(key, Note { value, choices })| Message::MistypedChoice {
        key: if field.is_empty() { key } else { format!("{field}.{key}") },
        value,
        choices,
    };
    notes(extra).into_iter().map(fault).collect()
}

/// The unknown keys that the file itself has.
pub fn without_notes(extra: &Extra) -> Extra {
    extra.iter().filter(|(key, _)| *key != NOTES).map(|(key, value)| (key.clone(), value.clone())).collect()
}

impl Action {
    /// The first of its choices that is mistyped.
    pub fn mistyped_choice(&self) -> Option<Message> {
        let items = self.shared.mappings.iter().flat_map(|row| row.items.iter().flatten()).map(|item| &item.extra);
        let params = self.dynamic_params.iter().map(|param| &param.extra);
        let rows =
            self.fixed_params.iter().map(|fixed| &fixed.extra).chain(self.shared.mappings.iter().map(|row| &row.extra));
        [&self.extra].into_iter().chain(params).chain(rows).chain(items).flat_map(|extra| faults("", extra)).next()
    }
}
