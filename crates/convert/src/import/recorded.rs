//! A request with real values in it, as curl and Postman have them. Its values become the examples of parameters.

use indexmap::IndexMap;
use serde_json::Value;
use toolbooth_core::json;
use toolbooth_core::project::{Action, BodyFormat, FixedParam, KeyLocation, Location, Param};
use toolbooth_core::secret::Carrier;
use toolbooth_core::template::{Piece, Supplier, Template};
use toolbooth_core::wire::{FORM, is_header_name};

use super::keys::{Keys, has_credential, is_meant_as_secret};
use super::lenient::lenient_json;
use super::note::Note;
use super::operation::{Operation, clip};
use super::params;
use super::scrubber::Scrubber;
use super::sign_in::SignIn;

/// Headers that belong to one connection, or to the browser.
const TRANSPORT_HEADERS: [&str; 8] =
    ["host", "content-length", "transfer-encoding", "accept-encoding", "connection", "te", "priority", "expect"];

#[derive(Debug, Clone, Default)]
pub struct Field {
    pub name: String,
    pub value: String,
    pub description: String,
    /// Whatever its name.
    pub is_secret: bool,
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
    /// `{{name}}` and `:name` become parameters, which `known` may describe.
    pub fn record_path(&mut self, path: &str, known: Vec<Field>) {
        let segments: Vec<_> = path.split('/').map(|segment| with_placeholders(segment, &mut self.keys)).collect();
        self.action.path = segments.join("/");
        self.record_fields(known, Location::Path);
    }

    pub fn record_query(&mut self, fields: Vec<Field>) {
        let is_secret =
            |field: &Field| field.is_secret || is_meant_as_secret(Carrier::Query(&field.name), &field.value);
        let (keys, fields): (Vec<_>, _) = fields.into_iter().partition(is_secret);
        self.sign_ins.extend(keys.iter().map(|key| SignIn::key(&key.name, KeyLocation::Query, &key.value)));
        self.record_fields(fields, Location::Query);
    }

    pub fn record_content(&mut self, headers: Vec<Field>, body: Body) {
        let mut label = String::new();
        for header in headers {
            if header.name.eq_ignore_ascii_case("content-type") {
                label = header.value;
            } else {
                self.record_header(&header);
            }
        }
        let implied = self.record_body(body, &label.to_ascii_lowercase());
        if label != implied && !label.is_empty() && !implied.is_empty() && !label.starts_with("multipart/") {
            self.add_header("Content-Type", &label);
        } else if implied == "text/plain" {
            self.add_header("Content-Type", implied);
        }
    }

    fn record_header(&mut self, Field { name, value, description, is_secret }: &Field) {
        let lowercase = name.to_ascii_lowercase();
        if TRANSPORT_HEADERS.contains(&lowercase.as_str()) || lowercase.starts_with("sec-") {
            return;
        }
        let is_one_hole =
            Template::new(value).holes().count() == 1 && Template::new(value).fill(|_| Some("")).is_empty();
        if *is_secret || is_meant_as_secret(Carrier::Header(name), value) || value.starts_with("Bearer ") {
            self.sign_ins.push(SignIn::header(name, value));
        } else if is_one_hole && is_header_name(name) {
            let param = Param { description: clip(description), ..params::text(name, Location::Header) };
            self.action.dynamic_params.push(param);
        } else {
            self.notes.extend(Template::new(value).open_holes().map(|name| Note::VariableKept { name: name.into() }));
            self.add_header(name, value);
        }
    }

    /// Gives the content type that goes without saying, or nothing when there is no body.
    fn record_body(&mut self, body: Body, label: &str) -> &'static str {
        match body {
            Body::Text(text) if !text.trim().is_empty() => return self.record_text(&text, label),
            Body::Unknown if !label.is_empty() && !label.contains("json") => return self.record_whole_text(""),
            Body::Unknown => self.record_value("body", Location::WholeBody, params::Schema::new().into(), ""),
            Body::Json(Value::Object(members)) => members.into_iter().for_each(|(name, value)| {
                self.record_value(&name, Location::Body, value, "");
            }),
            Body::Json(whole) => self.record_value("body", Location::WholeBody, whole, ""),
            Body::Form(fields) => {
                self.action.body_format = BodyFormat::Form;
                self.record_fields(fields, Location::Body);
                return FORM;
            }
            Body::None | Body::Text(_) if !self.action.method.expects_body() => return "",
            Body::None | Body::Text(_) => {
                return match label {
                    _ if label.starts_with(FORM) => self.record_body(Body::Form(Vec::new()), label),
                    _ if label.is_empty() || label.contains("json") => "application/json",
                    _ => self.record_whole_text(""),
                };
            }
        }
        "application/json"
    }

    fn record_text(&mut self, text: &str, label: &str) -> &'static str {
        let is_form = label.is_empty() || label.starts_with(FORM);
        let is_json = |value: &Value| label.contains("json") || json::is_container(value);
        if let Some(value) = lenient_json(text).filter(is_json) {
            self.record_body(Body::Json(value), label)
        } else if is_form && text.contains('=') && !text.trim_start().starts_with(['{', '[', '<']) {
            self.record_body(Body::Form(Field::decode_all(text)), label)
        } else if label.contains("json") || label.starts_with("multipart/") {
            self.notes.insert(if label.contains("json") { Note::BodyAsText } else { Note::Multipart });
            self.record_body(Body::Unknown, "")
        } else {
            self.record_whole_text(text)
        }
    }

    fn record_whole_text(&mut self, text: &str) -> &'static str {
        let mut lifted = text.to_owned();
        self.keys.lift_text(Carrier::Text, &mut lifted);
        if has_credential(&lifted) {
            self.notes.extend(fix(&mut self.action, "body", Some(Location::WholeBody), lifted.into()));
        } else {
            self.notes.insert(Note::BodyAsText);
            // A text that speaks of a secret may hold it in a form that is not known.
            let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
            let may_hold_secret = words.any(|word| Carrier::Field(word).is_named_as_secret());
            self.record_value("body", Location::WholeBody, if may_hold_secret { "" } else { text }.into(), "");
        }
        "text/plain"
    }

    /// A name that repeats is an array.
    fn record_fields(&mut self, fields: Vec<Field>, location: Location) {
        let mut by_name = IndexMap::<_, (String, Vec<Value>)>::new();
        for Field { name, value, description, .. } in fields.into_iter().filter(|field| !field.name.is_empty()) {
            by_name.entry(name).or_insert((description, Vec::new())).1.push(value.into());
        }
        for (name, (description, mut values)) in by_name {
            let is_array = location != Location::Path && (values.len() > 1 || name.ends_with("[]"));
            let value = if is_array { values.into() } else { values.swap_remove(0) };
            self.record_value(&name, location, value, &description);
        }
    }

    fn record_value(&mut self, name: &str, location: Location, mut value: Value, description: &str) {
        json::visit_named_texts(name, &mut value, &mut |name, text| match params::carrier(name, Some(location)) {
            // With no value, `/tokens/:token` names a record.
            carrier if location == Location::Path => self.keys.lift_text(carrier, text),
            carrier => self.keys.lift_value(carrier, name, text),
        });
        if has_credential(&value.to_string()) {
            return self.notes.extend(fix(&mut self.action, name, Some(location), value));
        }
        let mut param = Param { description: clip(description), ..params::from_example(name, location, &value) };
        param.required |= location == Location::WholeBody;
        if value == "" {
            param.schema.shift_remove("examples");
        }
        self.action.dynamic_params.push(param);
    }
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
fn fix(action: &mut Action, name: &str, location: Option<Location>, value: Value) -> Option<Note> {
    let fixed = action.fixed_params.push_mut(FixedParam { name: name.into(), location, ..FixedParam::default() });
    fixed.set_content(value);
    fixed.credential.is_empty().then(|| Note::FixedWithSecret { name: name.into() })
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
    let piece = |piece| match piece {
        Piece::Hole { name, source } if matches!(Supplier::of(name), Supplier::Credential(_)) => source.into(),
        Piece::Hole { name, .. } if Carrier::Field(name).is_named_as_secret() => keys.hold(name, None),
        Piece::Hole { name, .. } => format!("{{{name}}}"),
        Piece::Text(text) => text.into(),
    };
    let segment: String = segment.split_inclusive('=').map(colons).collect();
    Template::new(&segment).pieces().map(piece).collect()
}
