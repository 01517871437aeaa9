//! Retell's custom functions. The model's arguments can only be the JSON body.

use std::time::Duration;

use serde_json::{Map, Value, json};
use toolbooth_core::path::Step;
use toolbooth_core::template::Template;
use toolbooth_core::tool::Tool;
use toolbooth_core::{json, template};

use crate::export::answer;
use crate::export::format::{Format, Source};
use crate::export::gateway::{self, Gateway};
use crate::export::note::{Expressed, Note, Notes};
use crate::export::request::{self, Field, Filling, Piece, Request, Scheme, Url};
use crate::export::schema::{self, Object, Schema};

pub const FORMAT: Format =
    Format { title: "Retell", longest_name: 64, entry: |source, notes| entry(&source, notes), served: Some(served) };

fn entry(source: &Source<'_>, notes: &mut Notes) -> Expressed<Value> {
    let request = Request::new(source, false, notes)?;
    if request.is_form {
        notes.refuse(Note::FormRefused);
    }
    // A fixed value of the body can only be a constant of the model's schema.
    for name in request.secrets_in_body {
        notes.refuse(Note::SecretInSchema { name });
    }
    let mut headers = texts(&request.headers, notes);
    for secret in &request.secrets {
        if matches!(secret.scheme, Scheme::OAuth(_)) {
            notes.refuse(Note::OauthRefused);
        }
        headers.insert(secret.header.clone(), secret.in_clear(notes).into());
    }
    let mut entry = json!({
        "type": "custom",
        "name": source.name,
        "description": source.description,
        "url": url(&request.url, notes),
        "method": request.method,
        "headers": headers,
        "query_params": texts(&request.query, notes),
        // Otherwise the arguments are wrapped, beside the call's transcript.
        "args_at_root": true,
        "timeout_ms": request::timeout(source.tool, Duration::from_millis(1), 1000..=600_000, notes),
        "response_variables": response_variables(source.tool, notes),
    });
    if request.method.expects_body() {
        entry["parameters"] = parameters(request.body, notes).into();
    }
    Ok(entry)
}

fn served(mut source: Source<'_>, gateway: &Gateway<'_>, notes: &mut Notes) -> Value {
    gateway.through_model(&mut source, true, notes);
    schema::fit_root(&mut source.parameters, notes, |_, _, _| {});
    let waiting = gateway::fixed(&source.tool.speech.waiting, notes);
    let mut entry = json!({
        "type": "custom",
        "name": source.name,
        "description": source.description,
        "url": format!("{}/retell", gateway.url),
        "method": "POST",
        "headers": gateway::key_in_clear(notes),
        "parameters": source.parameters,
        "args_at_root": false,
        "speak_during_execution": waiting.is_some(),
        "speak_after_execution": true,
        "timeout_ms": gateway.timeout(source.tool, 1..=600, notes) * 1000,
        "max_retry": 0,
    });
    if let Some(waiting) = waiting {
        (entry["execution_message_type"], entry["execution_message_description"]) =
            ("static_text".into(), waiting.into());
    }
    entry
}

fn url(url: &Url, notes: &mut Notes) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Argument(argument) => {
            notes.refuse(Note::ArgumentOutsideBody { name: argument.name.clone() });
            String::new()
        }
        Piece::Variable(name) => {
            notes.add(Note::NotEncoded { name: name.clone() });
            template::hole(name)
        }
    };
    url.pieces.iter().map(piece).collect()
}

/// Retell writes a variable as the studio does.
fn texts(fields: &[Field], notes: &mut Notes) -> Map<String, Value> {
    let mut texts = Map::new();
    for field in fields {
        let text = match &field.filling {
            Filling::Argument(argument) => {
                notes.refuse(Note::ArgumentOutsideBody { name: argument.name.clone() });
                continue;
            }
            Filling::Fixed(value) => Template::new(json::text(value)).fill(|name| Some(template::hole(name))),
        };
        if texts.insert(field.name.clone(), text.into()).is_some() {
            notes.refuse(field.refused());
        }
    }
    texts
}

fn parameters(body: Vec<Field>, notes: &mut Notes) -> Schema {
    let mut parameters = Object::default();
    for Field { name, filling } in body {
        match filling {
            Filling::Argument(argument) => {
                notes.param_named(&argument.name, &name);
                parameters.add(&name, argument.schema, argument.required);
            }
            // In the schema, the model would read the variable, which may be a hidden one.
            Filling::Fixed(value) if request::reads_variable(&value) => notes.refuse(Note::VariableRefused { name }),
            Filling::Fixed(value) => {
                parameters.add(&name, json!({ "type": schema::kind_of_value(&value), "const": value }), true);
                notes.add(Note::FixedShown { name });
            }
        }
    }
    parameters.finish()
}

fn response_variables(tool: &Tool, notes: &mut Notes) -> Map<String, Value> {
    let mut variables = Map::new();
    for reading in answer::readings(tool) {
        let Some(path) = reading.dot_path() else {
            reading.note_lost(notes);
            continue;
        };
        let variable = reading.mapping.variable.clone();
        if reading.steps.iter().any(|step| matches!(step, Step::Index(_))) {
            notes.add(Note::ConfirmIndex { variable: variable.clone() });
        }
        reading.note_copied(notes);
        variables.insert(variable, path.into());
    }
    answer::note_output_variable(tool, notes);
    variables
}
