//! Tool definitions as the OpenAI APIs take them, and their near copies. They hold no URL, so they become Function tools.

use serde_json::Value;
use toolbooth_core::project::Function;
use toolbooth_core::{Result, schema};

use super::ids::Ids;
use super::note::{Note, Notes};
use super::{Entry, Format, Found, Import, Lenient, ReadCounter, one_or_many, openapi};

const SCHEMA_KEYS: [&str; 4] = ["parameters", "input_schema", "inputSchema", "parametersJsonSchema"];

pub fn read(document: &Value, _: &ReadCounter) -> Option<Result<Import>> {
    // A list, one tool, a whole request, or an MCP server's reply.
    let document = document.get("result").unwrap_or(document);
    let list = ["tools", "functions"].into_iter().find_map(|key| document.get(key)).unwrap_or(document);
    let (mut import, mut names) = (Import::new(Format::OpenAi, ""), Ids::default());
    for tool in one_or_many(list) {
        let definition = tool.get("function").unwrap_or(tool);
        let parameters = SCHEMA_KEYS.into_iter().find_map(|key| definition.get(key).filter(|value| value.is_object()));
        if !definition["name"].is_string() || parameters.is_none() && tool["type"] != "function" && !is_bare(tool) {
            import.notes.push(Note::NotAFunction);
            continue;
        }
        let mut notes = Notes::new();
        let function = Function {
            name: names.take(&[definition["name"].text()]),
            description: definition["description"].text().into(),
            parameters: parameters.map(|schema| valid(schema, &mut notes)),
            ..Function::default()
        };
        import.entries.push(Entry::new(Found::Function(function, None), notes.into_iter().collect()));
    }
    import.notes.dedup();
    (!import.entries.is_empty()).then_some(Ok(import))
}

/// Many files have a name and a description. Only one with nothing else is a tool.
fn is_bare(tool: &Value) -> bool {
    tool["description"].is_string() && tool.members().count() == 2
}

pub fn valid(parameters: &Value, notes: &mut Notes) -> Value {
    if schema::check(parameters).is_ok() {
        return parameters.clone();
    }
    notes.insert(Note::SchemaRepaired);
    openapi::repaired(parameters, notes)
}
