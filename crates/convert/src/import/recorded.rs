//! A request with real values in it, as curl and Postman have them. Its values become the examples of parameters.

use std::collections::HashSet;

use indexmap::IndexMap;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use toolbooth_core::project::{Action, BodyFormat, FixedParam, KeyLocation, Location, Param};
use toolbooth_core::secret::Carrier;
use toolbooth_core::template::{Piece, Supplier, Template};
use toolbooth_core::wire::{FORM, JSON, decode, is_header_name};
use toolbooth_core::{json, personal};

use super::cause::Cause;
use super::holes::Holes;
use super::ids::Ids;
use super::keys::{Keys, has_credential, is_generated, is_meant_as_secret};
use super::lenient::{BARE, lenient_json};
use super::note::Note;
use super::operation::{Operation, clip};
use super::params;
use super::scrubber::Scrubber;
use super::sign_in::SignIn;

/// Headers that belong to one connection, or to the browser.
const TRANSPORT_HEADERS: [&str; 8] =
    ["sec-gpc", "content-length", "transfer-encoding", "accept-encoding", "connection", "te", "priority", "expect"];

#[derive(Debug, Clone, Default)]
pub struct Field {
    pub name: String,
    pub value: String,
    pub description: String,
    /// Whatever its name.
    pub is_secret: bool,
    /// The source lists it, and does not send it.
    pub is_off: bool,
}

#[derive(Debug, Default)]
pub enum Body {
    #[default]
    None,
    /// There is one, but the source does not show it.
    Unknown,
    Text(String),
    Json(Value),
    Form(Vec<Field>),
}

impl Field {
    pub fn new(name: &str, value: &str) -> Self {
        Self { name: name.into(), value: value.into(), ..Self::default() }
    }

    /// Those of a query or a form.
    pub fn decode_all(text: &str) -> Vec<Self> {
        url::form_urlencoded::parse(text.as_bytes()).map(|(name, value)| Self::new(&name, &value)).collect()
    }
}

impl Operation {
    /// `{{name}}` and `:name` become parameters, which `known` may describe. So does a phone number or an e-mail.
    pub fn record_path(&mut self, path: &str, mut known: Vec<Field>) {
        let (mut segments, mut names) = (Vec::new(), Ids::default());
        for segment in path.split('/') {
            let text = decode(segment);
            // A URL parser reads these as steps up the path.
            if text != segment && matches!(text.as_str(), "." | "..") {
                self.leave_out(Cause::PathRewritten);
            }
            segments.push(match personal::name_by_form(&text).filter(|name| !path.contains(&format!("{name}}}"))) {
                Some(name) => format!("{{{}}}", known.push_mut(Field::new(&names.take_as_is(name), &text)).name),
                None => with_placeholders(&segment.replace('\\', "%5C"), &mut self.keys),
            });
        }
        self.action.path = segments.join("/");
        for field in &mut known {
            field.is_off = field.value.is_empty();
        }
        self.record_fields(known, Location::Path);
    }

    /// What parameters would send otherwise stays in the path, as it is written.
    pub fn record_encoded_query(&mut self, query: &str) {
        let has_rows = has_rows(query);
        let (plain, kept): (Vec<_>, Vec<_>) =
            query.split('&').filter(|field| !field.is_empty()).partition(|field| !has_rows && is_plain_field(field));
        for field in kept {
            self.keep_in_query(field);
        }
        self.record_query(Field::decode_all(&plain.join("&")));
    }

    pub fn keep_in_query(&mut self, field: &str) {
        self.action.path.push(if self.action.path.contains('?') { '&' } else { '?' });
        self.action.path.push_str(&with_parameters(field, &mut self.keys));
    }

    pub fn record_query(&mut self, fields: Vec<Field>) {
        let is_secret =
            |field: &Field| field.is_secret || self.stands_for_secret(Carrier::Query(&field.name), &field.value);
        let (keys, fields): (Vec<_>, _) = fields.into_iter().partition(is_secret);
        self.sign_ins.extend(keys.iter().map(|key| SignIn::key(&key.name, KeyLocation::Query, &key.value)));
        self.record_fields(fields, Location::Query);
    }

    pub fn record_content(&mut self, headers: Vec<Field>, body: Body) {
        let mut label = String::new();
        for header in self.joined(headers) {
            if header.name.eq_ignore_ascii_case("content-type") {
                label = header.value;
            } else {
                self.record_header(&header);
            }
        }
        let implied = self.record_body(body, &label.to_ascii_lowercase());
        if label != implied && !label.is_empty() && !self.notes.contains(&Note::Multipart) {
            self.add_header("Content-Type", &label);
        } else if implied == "text/plain" {
            self.add_header("Content-Type", implied);
        }
    }

    /// An action sends each header once, and HTTP reads a list of values as it reads several lines.
    fn joined(&mut self, headers: Vec<Field>) -> Vec<Field> {
        let mut by_name = IndexMap::<_, Field>::new();
        for header in headers {
            let name = header.name.to_ascii_lowercase();
            match by_name.get_mut(&name) {
                None => _ = by_name.insert(name, header),
                Some(earlier) if earlier.value == header.value => {}
                Some(_) if matches!(name.as_str(), "authorization" | "content-type" | "host") => {
                    self.leave_out(Cause::RepeatedName { name: header.name });
                }
                Some(earlier) => {
                    earlier.value.extend([if name == "cookie" { "; " } else { ", " }, &header.value]);
                    earlier.is_secret |= header.is_secret;
                }
            }
        }
        by_name.into_values().collect()
    }

    /// A collection leaves a secret blank for its user to fill in. A command that has a blank one sends it blank.
    fn stands_for_secret(&self, carrier: Carrier<'_>, text: &str) -> bool {
        is_meant_as_secret(carrier, text) && (!text.is_empty() || matches!(self.holes, Holes::Unknown))
    }

    fn record_header(&mut self, Field { name, value, description, is_secret, .. }: &Field) {
        let lowercase = name.to_ascii_lowercase();
        let is_of_browser = lowercase.starts_with("sec-ch-") || lowercase.starts_with("sec-fetch-");
        let is_own_host = lowercase == "host" && self.server.split('/').nth(2) == Some(value);
        if TRANSPORT_HEADERS.contains(&lowercase.as_str()) || is_of_browser || is_own_host {
            return;
        }
        let written = Template::new(value);
        let is_one_hole = written.holes().count() == 1 && written.fill(|_| Some("")).is_empty();
        if *is_secret || self.stands_for_secret(Carrier::Header(name), value) || value.starts_with("Bearer ") {
            self.sign_ins.push(SignIn::header(name, value));
        } else if is_generated(value) && matches!(self.holes, Holes::Unknown) {
            self.add_header(name, value);
        } else if (is_one_hole || self.holes.literal_in(value)) && is_header_name(name) {
            self.record_value(name, Location::Header, value.as_str().into(), description);
        } else {
            self.notes.extend(written.open_holes().map(|name| Note::VariableKept { name: name.into() }));
            self.add_header(name, value);
        }
    }

    /// Gives the content type that goes without saying, or nothing when there is no body.
    fn record_body(&mut self, body: Body, label: &str) -> &'static str {
        match body {
            Body::Text(text) if !text.is_empty() => return self.record_text(&text, label),
            Body::Unknown if !label.is_empty() && !label.contains("json") => {
                return self.record_whole_text(None, label);
            }
            Body::Unknown => self.record_whole(json!({}), false),
            // A parameter cannot have an empty name.
            Body::Json(Value::Object(members)) if !members.contains_key("") => {
                if members.is_empty() && !self.action.method.expects_body() {
                    self.record_whole(json!({}), true);
                }
                members.into_iter().for_each(|(name, value)| self.record_value(&name, Location::Body, value, ""));
            }
            Body::Json(whole) => self.record_whole(whole, true),
            Body::Form(fields) => {
                self.action.body_format = BodyFormat::Form;
                self.record_fields(fields, Location::Body);
                return FORM;
            }
            Body::None | Body::Text(_) if !self.action.method.expects_body() => return "",
            // An empty form is an empty body, where JSON would be `{}`.
            Body::None | Body::Text(_) => return self.record_body(Body::Form(Vec::new()), label),
        }
        JSON
    }

    fn record_text(&mut self, text: &str, label: &str) -> &'static str {
        let is_form = label.starts_with(FORM) && !text.trim_start().starts_with(['{', '[', '<']);
        // Postman tidies JSON before it sends it. curl does not.
        let is_tidied = matches!(self.holes, Holes::Unknown) || self.holes.has_unknown(text);
        let parsed = if is_tidied { lenient_json(text) } else { json::parse(text).ok() };
        let is_json_label = label.contains("json") && !label.contains("ndjson") && !label.contains("jsonl");
        let is_json = |value: &Value| is_json_label || json::is_container(value) && !label.contains("json");
        if let Some(value) = parsed.filter(is_json) {
            self.record_body(Body::Json(value), label)
        } else if is_form && !has_rows(text) && text.split('&').all(|it| it.is_empty() || is_plain_field(it)) {
            self.record_body(Body::Form(Field::decode_all(text)), label)
        } else if label.starts_with("multipart/") && text.contains("filename=") {
            self.notes.extend([Note::Multipart, Note::FileUpload { name: "body".into() }]);
            self.record_body(Body::Unknown, "")
        } else {
            self.record_whole_text(Some(text), label)
        }
    }

    fn record_whole_text(&mut self, text: Option<&str>, label: &str) -> &'static str {
        self.keep_text_unquoted(label);
        let mut lifted = text.unwrap_or_default().to_owned();
        self.keys.lift_text(Carrier::Text, &mut lifted);
        if !has_credential(&lifted) && !is_generated(&lifted) {
            self.notes.insert(Note::BodyAsText);
        }
        self.record_whole(lifted.into(), text.is_some());
        "text/plain"
    }

    /// When it is not known, `value` only gives the type.
    fn record_whole(&mut self, value: Value, is_known: bool) {
        if is_known {
            self.record_value("body", Location::WholeBody, value, "");
        } else {
            let param = params::like("body", Location::WholeBody, &value);
            self.action.dynamic_params.push(Param { required: true, ..param });
        }
    }

    /// A name that repeats is an array.
    fn record_fields(&mut self, fields: Vec<Field>, location: Location) {
        let mut by_name = IndexMap::<_, Vec<Field>>::new();
        for field in fields.into_iter().filter(|field| !field.name.is_empty()) {
            by_name.entry(field.name.clone()).or_default().push(field);
        }
        for (name, fields) in by_name {
            let is_array = location != Location::Path && (fields.len() > 1 || name.ends_with("[]"));
            let sent: Vec<_> = fields.iter().filter(|field| !field.is_off).map(|field| &field.value).collect();
            let description = clip(&fields[0].description);
            if let Some(first) = sent.first() {
                self.record_value(&name, location, if is_array { json!(sent) } else { json!(first) }, &description);
            } else {
                let param = params::like(&name, location, &if is_array { json!([""]) } else { json!("") });
                self.action.dynamic_params.push(Param { description, ..param });
            }
        }
    }

    fn record_value(&mut self, name: &str, location: Location, mut value: Value, description: &str) {
        json::visit_named_texts(name, &mut value, &mut |name, text| match params::carrier(name, Some(location)) {
            // With no value, `/tokens/:token` names a record.
            carrier if location != Location::Path && self.stands_for_secret(carrier, text) => {
                self.keys.lift_value(carrier, name, text);
            }
            carrier => self.keys.lift_text(carrier, text),
        });
        let written = value.to_string();
        if has_credential(&written) || is_generated(&written) && matches!(self.holes, Holes::Unknown) {
            return self.notes.extend(fix(&mut self.action, name, Some(location), value));
        }
        let mut param = Param { description: clip(description), ..params::like(name, location, &value) };
        param.required |= location == Location::WholeBody;
        // `gather` takes away those that are not known, or not for the model.
        param.schema.insert("examples".into(), json!([value]));
        self.action.dynamic_params.push(param);
    }
}

/// Whether a parameter sends it back as it is: `flag` would become `flag=`, and `%E9` is no UTF-8.
fn is_plain_field(field: &str) -> bool {
    field.find('=').is_some_and(|at| at > 0) && percent_decode_str(field).decode_utf8().is_ok()
}

/// In `lines[][id]=1&lines[][count]=2&lines[][id]=3`, only the order tells which fields go together.
fn has_rows(fields: &str) -> bool {
    let names = Field::decode_all(fields).into_iter().map(|field| field.name).filter(|name| name.contains("[]["));
    let mut seen = HashSet::new();
    !names.into_iter().all(|name| seen.insert(name))
}

/// Takes from the model each value that repeats, under an ordinary name, a secret met elsewhere.
pub fn fix_repeated_secrets(action: &mut Action, scrubber: &Scrubber, keys: &mut Keys) -> Vec<Note> {
    let mut notes = Vec::new();
    for param in std::mem::take(&mut action.dynamic_params) {
        let mut value = param.schema.get("examples").map(|examples| examples[0].clone()).unwrap_or_default();
        json::visit_texts(&mut value, &mut |text| scrubber.lift(Carrier::Text, text, keys));
        if has_credential(&value.to_string()) {
            notes.extend(fix(action, &param.name, param.location, value));
        } else {
            action.dynamic_params.push(param);
        }
    }
    notes
}

/// Adds a fixed parameter, and notes one that holds more than its secret.
fn fix(action: &mut Action, name: &str, location: Option<Location>, mut value: Value) -> Option<Note> {
    json::visit_texts(&mut value, &mut |text| *text = text.trim_start_matches(BARE).into());
    let has_secret = has_credential(&value.to_string());
    let fixed = action.fixed_params.push_mut(FixedParam { name: name.into(), location, ..FixedParam::default() });
    fixed.set_content(value);
    let name = name.into();
    let note = if has_secret { Note::FixedWithSecret { name } } else { Note::FixedWithCallValue { name } };
    fixed.credential.is_empty().then_some(note)
}

fn with_placeholders(segment: &str, keys: &mut Keys) -> String {
    let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
    let colons = |part: &str| match part.strip_prefix(':') {
        Some(rest) if rest.starts_with(|c: char| c.is_alphabetic() || c == '_') => {
            let (name, after) = rest.split_at(rest.find(|c| !is_name(c)).unwrap_or(rest.len()));
            format!("{{{name}}}{after}")
        }
        _ => part.replace("{}", "%7B%7D"),
    };
    with_parameters(&segment.split_inclusive('=').map(colons).collect::<String>(), keys)
}

fn with_parameters(text: &str, keys: &mut Keys) -> String {
    let piece = |piece| match piece {
        Piece::Hole { name, source } if matches!(Supplier::of(name), Supplier::Credential(_)) => source.into(),
        Piece::Hole { source, .. } if is_generated(source) => source.into(),
        Piece::Hole { name, .. } if Carrier::Field(name).is_named_as_secret() => keys.hold(name, None),
        Piece::Hole { name, .. } => format!("{{{name}}}"),
        Piece::Text(text) => text.into(),
    };
    Template::new(text).pieces().map(piece).collect()
}
