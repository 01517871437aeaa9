//! Function tools of `OpenAI`'s Chat Completions API.

use serde_json::json;

use super::definition;
use crate::export::format::{Format, Source};
use crate::export::schema;

pub const FORMAT: Format = Format {
    title: "OpenAI Chat Completions",
    longest_name: 64,
    served: None,
    entry: |Source { tool, name, description, mut parameters }, notes| {
        definition::note_the_rest(tool, notes);
        schema::fit_openai(&mut parameters, notes);
        let function = json!({ "name": name, "description": description, "parameters": parameters });
        Ok(json!({ "type": "function", "function": function }))
    },
};
