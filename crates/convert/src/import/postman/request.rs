//! One request of a collection, and its example answers.

use serde_json::{Value, json};
use toolbooth_core::json;
use toolbooth_core::project::SavedResponse;
use toolbooth_core::secret::Carrier;
use toolbooth_core::template::Template;
use toolbooth_core::template::{self, Piece};
use toolbooth_core::wire::{self, decode};

use super::description;
use super::variables::Variables;
use crate::import::address::Address;
use crate::import::keys::is_meant_as_secret;
use crate::import::lenient::lenient_json;
use crate::import::operation::Operation;
use crate::import::recorded::{Body, Field};
use crate::import::{Lenient, Note, first, one_or_many, responses};

pub fn record(request: &Value, keeps_body: bool, variables: &Variables<'_>, operation: &mut Operation) {
    operation.set_method(first([request["method"].text(), "GET"]));
    record_url(if request.is_string() { request } else { &request["url"] }, variables, operation);

    let lines = request["header"].text().lines().filter_map(|line| line.split_once(':'));
    let as_text = lines.map(|(name, value)| Field::new(name.trim(), &variables.fill(value.trim())));
    let mut headers: Vec<_> = enabled(&request["header"]).map(|row| field(row, variables)).chain(as_text).collect();
    let body = &request["body"];
    let is_sent = body["disabled"] != true && (keeps_body || operation.action.method.writes());
    let label = match (body["mode"].text(), body["options"]["raw"]["language"].text()) {
        ("raw", "json") => Some(wire::JSON),
        ("raw", "xml") => Some("application/xml"),
        ("raw", "html") => Some("text/html"),
        ("raw", "javascript") => Some("application/javascript"),
        ("raw", _) => Some("text/plain"),
        _ => None,
    };
    if is_sent
        && !body["raw"].text().is_empty()
        && !headers.iter().any(|it| it.name.eq_ignore_ascii_case("content-type"))
    {
        headers.extend(label.map(|label| Field::new("Content-Type", label)));
    }
    let body = if is_sent { self::body(body, variables, operation) } else { Body::None };
    operation.record_content(headers, body);
}

fn record_url(url: &Value, variables: &Variables<'_>, operation: &mut Operation) {
    let written = if url["host"].is_null() { first([url.text(), url["raw"].text()]).into() } else { assemble(url) };
    // A variable at the start is the base URL, with whatever path it holds.
    let (base, rest) = match Template::new(&written).pieces().collect::<Vec<_>>()[..] {
        [Piece::Text(""), Piece::Hole { source, .. }, ..] if written[source.len()..].starts_with('/') => {
            (variables.fill_request(source), &written[source.len()..])
        }
        _ => (String::new(), written.as_str()),
    };
    let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
    let whole = format!("{base}{}", variables.fill_path(rest));
    let address = Address::split(&whole);
    let base_path = Some(Address::split(&base).path.trim_end_matches('/')).filter(|path| !path.contains('{'));
    let base_path = base_path.filter(|_| !address.origin.contains('{')).unwrap_or_default();
    operation.server = format!("{}{base_path}", variables.fill_public(&address.origin));
    if !operation.server.contains("://") && !operation.server.contains('{') && !operation.server.is_empty() {
        operation.server.insert_str(0, "https://");
    }
    operation.sign_ins.extend(address.login);

    let path = address.path.strip_prefix(base_path).unwrap_or(address.path);
    let written = Template::new(path);
    let ids = written
        .variables()
        .filter(|name| !name.starts_with('$'))
        .map(|name| Field::new(name, &variables.fill_public(&template::hole(name))));
    let known = url["variable"].items().iter().map(|row| field_with_keys(row, variables)).chain(ids).collect();
    operation.record_path(path, known);

    let Some(rows) = url["query"].as_array() else {
        return operation.record_encoded_query(&variables.fill(first([query, address.query])));
    };
    // With null for a value, Postman sends the name alone.
    let is_flag = |row: &&Value| row["value"].is_null() && row["disabled"] != true && !row["key"].text().is_empty();
    let (flags, rows): (Vec<_>, Vec<_>) = rows.iter().partition(is_flag);
    for row in flags {
        operation.keep_in_query(&variables.fill_request(row["key"].text()));
    }
    operation.record_query(rows.into_iter().filter_map(|row| query_field(row, variables)).collect());
}

fn assemble(url: &Value) -> String {
    let join = |parts: &Value, sign| {
        let parts = one_or_many(parts).iter().map(|part| first([part.text(), part["value"].text()]));
        parts.collect::<Vec<_>>().join(sign)
    };
    let affix = |before: &str, text: &str, after: &str| {
        if text.is_empty() { String::new() } else { [before, text, after].concat() }
    };
    let raw_query = url["raw"].text().split_once('?').map_or("", |(_, query)| query);
    [
        affix("", url["protocol"].text(), "://"),
        join(&url["host"], "."),
        affix(":", url["port"].text(), ""),
        affix("/", join(&url["path"], "/").trim_start_matches('/'), ""),
        affix("?", raw_query, ""),
    ]
    .concat()
}

/// A row that is switched off is an optional parameter, with no example so that it is not sent unasked.
fn query_field(row: &Value, variables: &Variables<'_>) -> Option<Field> {
    let field = field(row, variables);
    let (name, value) = (decode(&field.name), decode(&field.value.replace('+', " ")));
    if row["disabled"] != true {
        return Some(Field { name, value, ..field });
    }
    let is_secret = field.is_secret || is_meant_as_secret(Carrier::Query(&name), &value);
    (!is_secret).then_some(Field { name, is_off: true, ..field })
}

fn body(body: &Value, variables: &Variables<'_>, operation: &mut Operation) -> Body {
    let field = |row: &Value| field_with_keys(row, variables);
    match body["mode"].text() {
        "raw" => Body::Text(variables.fill_request(body["raw"].text())),
        "urlencoded" => Body::Form(enabled(&body["urlencoded"]).map(field).collect()),
        "formdata" => {
            let (files, texts): (Vec<_>, Vec<_>) = enabled(&body["formdata"]).partition(|row| row["type"] == "file");
            operation.notes.insert(Note::Multipart);
            operation.notes.extend(files.iter().map(|row| Note::FileUpload { name: row["key"].text().into() }));
            Body::Form(texts.into_iter().map(field).collect())
        }
        "graphql" => {
            let values = lenient_json(&variables.fill_request(body["graphql"]["variables"].text()));
            let query = variables.fill_request(body["graphql"]["query"].text());
            Body::Json(json!({ "query": query, "variables": values.unwrap_or(json!({})) }))
        }
        "file" => {
            operation.notes.insert(Note::BodyFromFile);
            Body::Unknown
        }
        _ => Body::None,
    }
}

pub fn saved_response(response: &Value) -> SavedResponse {
    let is_label = |row: &&Value| row["key"].text().eq_ignore_ascii_case("content-type");
    let label = response["header"].items().iter().find(is_label).map_or(wire::JSON, |row| row["value"].text());
    responses::new(response["name"].text(), response["code"].text().parse().unwrap_or(200), label, &response["body"])
}

fn enabled(rows: &Value) -> impl Iterator<Item = &Value> {
    rows.items().iter().filter(|row| row["disabled"] != true && !row["key"].text().trim().is_empty())
}

fn field(row: &Value, variables: &Variables<'_>) -> Field {
    let value = json::text(&row["value"]);
    Field {
        name: variables.fill_public(row["key"].text().trim()),
        value: variables.fill(&value),
        description: description(row).into(),
        is_secret: variables.holds_secret(&value),
        is_off: false,
    }
}

fn field_with_keys(row: &Value, variables: &Variables<'_>) -> Field {
    Field { value: variables.fill_request(&json::text(&row["value"])), ..field(row, variables) }
}
