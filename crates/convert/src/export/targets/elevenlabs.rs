//! Webhook tools of `ElevenLabs` agents: the one target that can hide a field from the model.

use std::time::Duration;

use indexmap::IndexSet;
use serde_json::{Map, Value, json};
use toolbooth_core::names::unique;
use toolbooth_core::project::ArrayStyle;
use toolbooth_core::template::Template;
use toolbooth_core::tool::Tool;
use toolbooth_core::wire::{FORM, JSON};
use toolbooth_core::{json, template};

use crate::export::answer::{self, Reading};
use crate::export::format::{Format, Source};
use crate::export::gateway::{self, Gateway};
use crate::export::names;
use crate::export::note::{Expressed, Note, Notes};
use crate::export::request::{self, Argument, Field, Filling, Piece, Request, Scheme, Url};
use crate::export::schema::{self, Dialect, Object, Schema};
use crate::record::elevenlabs::{BOUND_CALL_ID, BOUND_CALLER, BOUND_HISTORY};

/// A map needs a schema for its values.
const DIALECT: Dialect = Dialect {
    also_keeps: |keyword, value| {
        keyword == "additionalProperties" && value.as_object().is_some_and(|it| !it.is_empty())
    },
    has_unions: true,
};

pub const FORMAT: Format = Format {
    title: "ElevenLabs",
    longest_name: 64,
    entry: |source, notes| entry(&source, notes),
    served: Some(served),
};

fn entry(source: &Source<'_>, notes: &mut Notes) -> Expressed<Value> {
    let mut api = api_schema(&Request::new(source, DIALECT.has_unions, notes)?, notes);
    let readings = answer::readings(source.tool);
    if let Some(filter) = response_filter(source.tool, &readings, notes) {
        api["response_filter"] = filter;
    }
    let assignments: Vec<_> = readings.iter().filter_map(|each| assignment(each, &readings, notes)).collect();
    answer::note_output_variable(source.tool, notes);
    Ok(json!({ "tool_config": {
        "type": "webhook",
        "name": source.name,
        "description": source.description,
        "response_timeout_secs": request::timeout(source.tool, Duration::from_secs(1), 5..=300, notes),
        // Otherwise the agent never sees an error.
        "tool_error_handling_mode": "passthrough",
        "api_schema": api,
        "assignments": assignments,
    } }))
}

fn served(mut source: Source<'_>, gateway: &Gateway<'_>, notes: &mut Notes) -> Value {
    gateway.through_model(&mut source, false, notes);
    let mut body = source.parameters;
    schema::fit_root(&mut body, notes, |property, at, notes| {
        let name = at.trim_start_matches(schema::ROOT).trim_start_matches('.').into();
        let argument =
            Argument { name, schema: std::mem::take(property), required: false, style: ArrayStyle::default() };
        *property = narrowed(&argument, notes);
    });
    let system = ["system__conversation_id", "system__caller_id", "system__conversation_history"];
    for (name, variable) in [BOUND_CALL_ID, BOUND_CALLER, BOUND_HISTORY].into_iter().zip(system) {
        if !std::mem::replace(&mut body["properties"][name], from_variable(variable)).is_null() {
            notes.refuse(Note::NameReserved { name: name.into() });
        }
    }
    body["required"].as_array_mut().into_iter().for_each(|required| required.push(BOUND_CALL_ID.into()));
    notes.add(Note::SecretToStore {
        placeholder: gateway::KEY_PLACEHOLDER.into(),
        content: gateway::KEY_VARIABLE.into(),
    });
    json!({ "tool_config": {
        "type": "webhook",
        "name": source.name,
        "description": source.description,
        "response_timeout_secs": gateway.timeout(source.tool, 5..=120, notes),
        "tool_error_handling_mode": "passthrough",
        "pre_tool_speech": if source.tool.speech.waiting.as_str().trim().is_empty() { "auto" } else { "force" },
        "api_schema": {
            "url": format!("{}/elevenlabs/{}", gateway.url, source.name),
            "method": "POST",
            "content_type": JSON,
            "request_headers": { gateway::KEY_HEADER: { "secret_id": gateway::KEY_PLACEHOLDER } },
            "request_body_schema": body,
        },
    } })
}

fn api_schema(request: &Request, notes: &mut Notes) -> Value {
    let (url, path_params) = url(&request.url, notes);
    let headers: Map<_, _> = request.headers.iter().filter_map(|field| notes.unless_refused(header(field))).collect();
    let mut api = json!({ "url": url, "method": request.method, "request_headers": headers });
    for secret in &request.secrets {
        if let Scheme::OAuth(oauth) = &secret.scheme {
            api["auth_connection"] = json!({ "auth_connection_id": secret.connection(oauth, notes) });
        } else {
            notes.add(Note::SecretToStore { placeholder: secret.placeholder(), content: secret.content() });
            api["request_headers"][&secret.header] = json!({ "secret_id": secret.placeholder() });
        }
    }
    if !path_params.is_empty() {
        api["path_params_schema"] = path_params.into();
    }
    if !request.query.is_empty() {
        refuse_commas(&request.query, notes);
        let mut query = object(&request.query, notes);
        query.shift_remove("type");
        api["query_params_schema"] = query.into();
    }
    if request.is_form {
        refuse_commas(&request.body, notes);
        for field in request.body.iter().filter(|field| is_array(field)) {
            notes.add(Note::ConfirmFormArray { name: field.name.clone() });
        }
    }
    if request.method.expects_body() {
        api["request_body_schema"] = object(&request.body, notes).into();
        api["content_type"] = if request.is_form { FORM } else { JSON }.into();
    }
    api
}

/// Also gives the schema of each placeholder.
fn url(url: &Url, notes: &mut Notes) -> (String, Schema) {
    let (mut text, mut params) = (String::new(), Schema::new());
    for piece in &url.pieces {
        let (name, schema) = match piece {
            Piece::Text(piece) => {
                text += piece;
                continue;
            }
            Piece::Argument(list) if list.is_array() => {
                notes.refuse(Note::ValueRefused { name: list.name.clone() });
                continue;
            }
            Piece::Argument(argument) => (&argument.name, narrowed(argument, notes).into()),
            Piece::Variable(name) => (name, from_variable(name)),
        };
        let key = unique(&names::legal(name, ""), |key| params.get(key).is_some_and(|other| *other != schema));
        if matches!(piece, Piece::Argument(_)) {
            notes.param_named(name, &key);
        }
        text.extend(["{", &key, "}"]);
        params.insert(key, schema);
    }
    (text, params)
}

fn header(Field { name, filling }: &Field) -> Expressed<(String, Value)> {
    let value = match filling {
        Filling::Argument(argument) => return Err(Note::ArgumentInHeader { name: argument.name.clone() }),
        Filling::Fixed(text) => {
            sole_variable(name, text)?.map_or(text.clone(), |name| json!({ "variable_name": name }))
        }
    };
    Ok((name.clone(), value))
}

fn is_array(field: &Field) -> bool {
    match &field.filling {
        Filling::Argument(argument) => argument.is_array(),
        Filling::Fixed(value) => value.is_array(),
    }
}

/// An array always repeats its key.
fn refuse_commas(fields: &[Field], notes: &mut Notes) {
    let has_commas = |field: &&Field| matches!(&field.filling, Filling::Argument(list) if list.is_array() && list.style == ArrayStyle::Comma);
    fields.iter().filter(has_commas).for_each(|field| notes.refuse(field.refused()));
}

fn object(fields: &[Field], notes: &mut Notes) -> Schema {
    let mut object = Object::default();
    for field @ Field { name, filling } in fields {
        match filling {
            _ if object.has(name) => notes.refuse(field.refused()),
            Filling::Fixed(value) => object.add(name, notes.unless_refused(constant(name, value)), true),
            Filling::Argument(argument) => {
                notes.param_named(&argument.name, name);
                object.add(name, narrowed(argument, notes), argument.required);
            }
        }
    }
    object.finish()
}

fn narrowed(argument: &Argument, notes: &mut Notes) -> Schema {
    let mut narrowed = argument.schema.clone();
    schema::narrow(&mut narrowed, &argument.place(), notes, DIALECT);
    // A description is what tells the platform that the model fills a value.
    schema::walk(&mut narrowed, &argument.name, &mut |each, at| {
        if schema::is_scalar(each) && each.get("description").is_none_or(|text| json::text(text).trim().is_empty()) {
            each.insert("description".into(), at.into());
        }
    });
    schema::respell(&mut narrowed, &[("anyOf", "any_of"), ("additionalProperties", "additional_properties")]);
    narrowed
}

fn constant(name: &str, value: &Value) -> Expressed<Value> {
    Ok(match value {
        Value::Null => return Err(Note::ValueRefused { name: name.into() }),
        Value::Object(members) => {
            let mut object = Object::default();
            for (key, member) in members {
                object.add(key, constant(name, member)?, true);
            }
            object.finish().into()
        }
        _ => match sole_variable(name, value)? {
            Some(variable) => from_variable(&variable),
            None => json!({ "type": schema::kind_of_value(value), "constant_value": value }),
        },
    })
}

fn from_variable(name: &str) -> Value {
    json!({ "type": "string", "dynamic_variable": name })
}

/// A value is a constant or one variable, never a mix.
fn sole_variable(name: &str, value: &Value) -> Expressed<Option<String>> {
    use template::Piece::{Hole, Text};
    match Template::new(value.as_str().unwrap_or_default()).pieces().collect::<Vec<_>>()[..] {
        [Text(""), Hole { name, .. }, Text("")] => Ok(Some(name.into())),
        _ if request::reads_variable(value) => Err(Note::VariableRefused { name: name.into() }),
        _ => Ok(None),
    }
}

fn assignment(reading: &Reading<'_>, all: &[Reading<'_>], notes: &mut Notes) -> Option<Value> {
    let (variable, is_hidden) = (reading.mapping.variable.clone(), reading.mapping.hide_from_model);
    let Some(path) = reading.dot_path() else {
        reading.note_lost(notes);
        return None;
    };
    // The studio takes hidden fields out of such a variable. Here a prompt would show them.
    if !is_hidden && all.iter().any(|other| other.mapping.hide_from_model && other.steps.starts_with(&reading.steps)) {
        notes.add(Note::HoldsHidden { variable });
        return None;
    }
    reading.note_copied(notes);
    if is_hidden {
        notes.add(Note::Hidden { variable: variable.clone() });
    }
    Some(json!({ "source": "response", "dynamic_variable": variable, "value_path": path, "sanitize": is_hidden }))
}

fn response_filter(tool: &Tool, readings: &[Reading<'_>], notes: &mut Notes) -> Option<Value> {
    if !answer::is_trimmed(tool) {
        return None;
    }
    let visible = readings.iter().filter(|reading| !reading.mapping.hide_from_model);
    let paths = Vec::from_iter(visible.clone().map(|reading| reading.dotted().join(".")).collect::<IndexSet<_>>());
    if paths.is_empty() {
        notes.add(Note::ResponseWithheld);
        Some(json!({ "mode": "hide_all" }))
    } else if paths.iter().any(String::is_empty) {
        None
    } else {
        for reading in visible.filter(|reading| reading.is_narrower_than_dotted()) {
            let (variable, path) = (reading.mapping.variable.clone(), reading.dotted().join("."));
            notes.add(Note::ChosenFieldsLost { variable, path });
        }
        notes.add(Note::ResponseFiltered { paths: paths.join(", ") });
        Some(json!({ "mode": "allow", "filters": paths }))
    }
}
