//! Gemini's function declarations.

use serde_json::json;

use super::definition;
use crate::export::format::{Format, Source};
use crate::export::schema::{self, ROOT};

pub const FORMAT: Format = Format {
    title: "Gemini",
    longest_name: 128,
    served: None,
    entry: |Source { tool, name, description, mut parameters }, notes| {
        definition::note_the_rest(tool, notes);
        schema::walk(&mut parameters, ROOT, &mut |each, at| schema::retain(each, at, notes, |key, _| is_read(key)));
        Ok(json!({ "name": name, "description": description, "parametersJsonSchema": parameters }))
    },
};

fn is_read(keyword: &str) -> bool {
    !matches!(keyword, "$schema" | "readOnly") && !keyword.starts_with("x-")
}
