//! Function tools of `OpenAI`'s Responses API.

use serde_json::json;

use super::definition;
use crate::export::format::{Format, Source};
use crate::export::schema;

pub const FORMAT: Format = Format {
    title: "OpenAI Responses",
    longest_name: 64,
    served: None,
    entry: |Source { tool, name, description, mut parameters }, notes| {
        definition::note_the_rest(tool, notes);
        schema::fit_openai(&mut parameters, notes);
        // Without `strict`, the API tries strict mode, in which the model fills every optional argument.
        Ok(json!({
            "type": "function",
            "name": name,
            "description": description,
            "parameters": parameters,
            "strict": false,
        }))
    },
};
