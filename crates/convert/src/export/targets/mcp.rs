//! Tools as a Model Context Protocol server lists them.

use serde_json::{Value, json};
use toolbooth_core::project::Method;

use super::definition;
use crate::export::format::{Format, Source};

pub const FORMAT: Format = Format {
    title: "MCP",
    longest_name: 128,
    entry: |Source { tool, name, description, parameters }, notes| {
        definition::note_the_rest(tool, notes);
        let annotations = annotations(tool.method());
        Ok(json!({ "name": name, "description": description, "inputSchema": parameters, "annotations": annotations }))
    },
};

fn annotations(method: Method) -> Value {
    json!({
        "readOnlyHint": !method.writes(),
        "idempotentHint": !matches!(method, Method::Post | Method::Patch),
        // False would promise that the tool only adds, and a POST can just as well cancel or refund.
        "destructiveHint": method.writes(),
    })
}
