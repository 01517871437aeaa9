//! Tools as a Model Context Protocol server lists them.

use serde_json::{Value, json};
use toolbooth_core::project::Method;

use super::definition;
use crate::export::format::{Format, Source};
use crate::export::note::Note;

pub const FORMAT: Format = Format {
    title: "MCP",
    longest_name: 128,
    entry: |source, notes| {
        definition::note_the_rest(source.tool, notes);
        Ok(definition(&source))
    },
    served: Some(|source, gateway, notes| {
        // The gateway lists the tool itself, with its own description.
        let (entry, mut source) = (definition(&source), source);
        gateway.through_model(&mut source, true, notes);
        notes.add(Note::ConnectOverMcp { url: format!("{}/mcp", gateway.url) });
        notes.extend(source.tool.guarded.iter().map(|name| Note::McpNeedsTranscript { name: name.clone() }));
        let has_state = source.tool.hides_something() || !source.tool.needed_variables().is_empty();
        notes.extend(has_state.then_some(Note::McpNeedsCallId));
        entry
    }),
};

pub fn definition(Source { tool, name, description, parameters }: &Source<'_>) -> Value {
    json!({ "name": name, "description": description, "inputSchema": parameters, "annotations": annotations(tool.method()) })
}

fn annotations(method: Method) -> Value {
    json!({
        "readOnlyHint": !method.writes(),
        "idempotentHint": !matches!(method, Method::Post | Method::Patch),
        // False would promise that the tool only adds, and a POST can just as well cancel or refund.
        "destructiveHint": method.writes(),
    })
}
