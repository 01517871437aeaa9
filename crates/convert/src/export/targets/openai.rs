//! Function tools of `OpenAI`'s Chat Completions API.

use serde_json::json;

use super::definition;
use crate::export::format::{Format, Source};
use crate::export::note::{Note, Notes};
use crate::export::schema::{COMBINATORS, Schema};

pub const FORMAT: Format = Format {
    title: "OpenAI Chat Completions",
    longest_name: 64,
    entry: |Source { tool, name, description, parameters }, notes| {
        definition::note_the_rest(tool, notes);
        note_root(&parameters, notes);
        let function = json!({ "name": name, "description": description, "parameters": parameters });
        Ok(json!({ "type": "function", "function": function }))
    },
};

/// The SDK takes any schema, but the API may not.
pub fn note_root(parameters: &Schema, notes: &mut Notes) {
    for keyword in COMBINATORS.into_iter().filter(|keyword| parameters.contains_key(*keyword)) {
        notes.add(Note::ConfirmRootKeyword { keyword: keyword.into() });
    }
}
