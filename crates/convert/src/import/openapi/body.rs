//! A request's body: its fields as arguments, or else the whole of it as one.

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};
use toolbooth_core::project::{BodyFormat, Location, Param, ParamType};
use toolbooth_core::wire::{FORM, JSON};

use super::document::{Document, Parts};
use super::parameters::{self, place};
use super::style::{self, Rules};
use super::{Source, is_json, keywords, schema, spelling};
use crate::import::note::{Note, Notes};
use crate::import::operation::{Operation, clip};
use crate::import::{Lenient, first, one_or_many, params};

/// How many variants of a body are read for their fields, at all depths together.
const MOST_VARIANTS: usize = 200;

pub fn read<'a>(source: Source<'a>, declared: &[&'a Value], operation: &mut Operation) {
    let consumes = || source.nearest("consumes").iter().map(Value::text);
    let in_form: Vec<_> = declared.iter().filter(|parameter| place(parameter) == "formdata").collect();
    if let Some(parameter) = declared.iter().find(|parameter| place(parameter) == "body") {
        let media_type = consumes().min_by_key(|media_type| rank(media_type)).unwrap_or(JSON);
        content(source, parameter, media_type, parameter, operation);
    } else if !in_form.is_empty() {
        operation.action.body_format = BodyFormat::Form;
        if consumes().any(is_multipart) && !consumes().any(|media_type| media_type.starts_with(FORM)) {
            operation.notes.insert(Note::Multipart);
        }
        for parameter in in_form {
            if parameter["type"] == "file" {
                operation.notes.insert(Note::FileUpload { name: parameter["name"].text().into() });
            } else {
                parameters::read_one(source, parameter, Location::Body, operation);
            }
        }
    } else {
        let body = source.document.resolve(&source.operation["requestBody"], &mut operation.notes);
        source.document.report(spelling::misspelt_key(body, &["content", "required"]));
        source.document.report(spelling::unreadable_switch("requestBody", body, &["required"]));
        if body.get("schema").is_some() && body.get("content").is_none() {
            operation.leave_out(spelling::unreadable("requestBody", "content", &Value::Null));
        }
        if let Some((media_type, media)) = body["content"].members().min_by_key(|(media_type, _)| rank(media_type)) {
            content(source, body, media_type, media, operation);
        }
    }
}

/// The lowest is the one that the platform sends best.
fn rank(media_type: &str) -> u8 {
    match media_type {
        JSON => 0,
        _ if is_json(media_type) => 1,
        _ if media_type.starts_with(FORM) => 2,
        _ if is_multipart(media_type) => 3,
        _ => 4,
    }
}

fn is_multipart(media_type: &str) -> bool {
    media_type.starts_with("multipart/")
}

fn content<'a>(source: Source<'a>, body: &Value, media_type: &str, media: &'a Value, operation: &mut Operation) {
    let (schemas, is_form) = ([&media["schema"]], matches!(rank(media_type), 2 | 3));
    let parts = source.document.parts(&schemas, &mut operation.notes);
    source.document.report(spelling::misspelt_key(media, &["schema", "encoding"]).or_else(|| parts.fault("body")));
    if !media_type.contains('/') {
        operation.leave_out(spelling::unreadable("requestBody", "content", &media_type.into()));
    }
    let whole = |param: Param| Param {
        required: body["required"].is_on(),
        description: clip(first([keywords::prose(body["description"].text()).as_str(), &param.description])),
        ..param
    };
    if !is_form && media_type != JSON && !media_type.contains('*') {
        operation.add_header("Content-Type", media_type);
    }
    if !is_form && !is_json(media_type) {
        operation.keep_text_unquoted(media_type);
        operation.notes.insert(if parts.is_file() {
            Note::FileUpload { name: "body".into() }
        } else {
            Note::BodyAsText
        });
        return operation.action.dynamic_params.push(whole(params::text("body", Location::WholeBody)));
    }
    let notes = &mut operation.notes;
    notes.extend(is_multipart(media_type).then_some(Note::Multipart));
    keywords::note_invalid("body", &parts, notes);

    let mut all = fields(source, &schemas, Location::Body, notes).unwrap_or_default();
    let further = parts.get("additionalProperties");
    let example = example(source, media, &parts, notes);
    if all.is_empty() && parts.types().is_empty() && parts.choices().next().is_none() {
        all.extend(example.members().map(|(name, value)| params::like(name, Location::Body, value)));
    }
    for param in &mut all {
        if let Some(value) = example.get(&param.name).filter(|value| params::is_fit_sample(&param.name, None, value)) {
            param.schema.entry("examples").or_insert_with(|| json!([value]));
        }
    }
    if all.is_empty() && further != false && parts.properties().is_empty() {
        let mut schema = schema::convert(source.document, "body", &schemas, notes);
        schema.entry("type").or_insert_with(|| json!(["object", "array", "string", "number", "boolean"]));
        all.push(whole(params::from_schema("body", Location::WholeBody, schema)));
    } else if further == true || further.is_object() {
        let description = "Further fields of the body.".into();
        all.push(Param { description, kind: ParamType::Object, ..params::text("other_fields", Location::WholeBody) });
    }
    if is_form && (!all.is_empty() || operation.action.method.expects_body()) {
        operation.action.body_format = BodyFormat::Form;
        if !is_multipart(media_type) {
            return all.into_iter().for_each(|field| add_to_form(field, &media["encoding"], operation));
        }
    }
    operation.action.dynamic_params.extend(all);
}

fn add_to_form(field: Param, encoding: &Value, operation: &mut Operation) {
    if field.location == Some(Location::WholeBody) {
        return operation.action.dynamic_params.push(field);
    }
    let written = &encoding[&field.name];
    // A style replaces the content type, which is JSON for an object when none is given.
    let has_style = ["style", "explode", "allowReserved"].iter().any(|key| written.get(key).is_some());
    let stated = written["contentType"].as_str().filter(|it| field.kind != ParamType::Array || *it != "text/plain");
    let media_type = stated.or(style::holds_object(&field).then_some(JSON)).filter(|_| !has_style);
    let schema = Value::Object(field.schema.clone());
    let inner = |(name, inner): (&str, &Value)| Param {
        required: schema["required"].items().contains(&name.into()),
        ..params::from_schema(name, Location::Body, inner.as_object().cloned().unwrap_or_default())
    };
    let fields = |_: &mut Notes| schema["properties"].members().map(inner).collect();
    Rules { written, media_type, is_swagger: false }.add(field, fields, operation);
}

fn example<'a>(source: Source<'a>, media: &'a Value, parts: &Parts<'a>, notes: &mut Notes) -> Value {
    let named =
        media["examples"].members().next().map(|(_, example)| &source.document.resolve(example, notes)["value"]);
    let example = media.get("example").or(named).or(parts.example()).cloned().unwrap_or_default();
    source.document.spend(example.to_string().len());
    example
}

/// An object's fields as parameters. None when the schema allows something else than an object.
pub fn fields<'a>(
    source: Source<'a>,
    schemas: &[&'a Value],
    location: Location,
    notes: &mut Notes,
) -> Option<Vec<Param>> {
    let document = source.document;
    let Shape { properties, required } = Shape::of(document, schemas, &mut Vec::new(), notes)?;
    let mut all = Vec::new();
    for (name, alternatives) in properties {
        let parts = document.parts(&alternatives[0], notes);
        if parts.is_file() {
            notes.insert(Note::FileUpload { name: name.into() });
        } else if !parts.get("readOnly").is_on() && !name.is_empty() {
            let converted = alternatives.iter().map(|schemas| schema::convert(document, name, schemas, notes));
            let param = params::from_schema(name, location, any_of(converted.collect()));
            all.push(Param { required: required.contains(name), ..param });
        }
    }
    Some(all)
}

/// The fields of an object and of all its variants.
struct Shape<'a> {
    /// Each with the alternatives that it has, each of them a set of schemas that hold at once.
    properties: IndexMap<&'a str, Vec<Vec<&'a Value>>>,
    /// In every variant.
    required: IndexSet<&'a str>,
}

impl<'a> Shape<'a> {
    fn of(
        document: &Document<'a>,
        schemas: &[&'a Value],
        seen: &mut Vec<&'a [Value]>,
        notes: &mut Notes,
    ) -> Option<Self> {
        let parts = document.parts(schemas, notes);
        if parts.types().iter().any(|kind| !matches!(*kind, "object" | "null")) {
            return None;
        }
        let properties = parts.properties().into_iter().map(|(name, schemas)| (name, vec![schemas])).collect();
        let mut shape = Self { properties, required: parts.required() };
        for variants in parts.choices() {
            // A variant often inherits from the schema that lists it.
            if seen.iter().any(|other| std::ptr::eq(*other, variants)) {
                continue;
            }
            seen.push(variants);
            if seen.iter().map(|variants| variants.len()).sum::<usize>() > MOST_VARIANTS {
                return None;
            }
            let mut in_all = None::<IndexSet<_>>;
            for variant in variants.iter().filter(|variant| variant["type"] != "null") {
                let Self { properties, required } = Self::of(document, &[variant], seen, notes)?;
                for (name, alternatives) in properties {
                    shape.properties.entry(name).or_default().extend(alternatives);
                }
                in_all.get_or_insert_with(|| required.clone()).retain(|name| required.contains(name));
            }
            shape.required.extend(in_all.into_iter().flatten());
        }
        Some(shape)
    }
}

fn any_of(mut schemas: Vec<params::Schema>) -> params::Schema {
    // A variant that only describes a field, or only requires it, does not widen it.
    if schemas.iter().any(|schema| schema.contains_key("type")) {
        schemas.retain(|schema| schema.contains_key("type"));
    }
    schemas.dedup();
    if schemas.len() == 1 {
        return schemas.swap_remove(0);
    }
    let types = schemas.iter().filter_map(|schema| schema.get("type")).flat_map(one_or_many).map(Value::text);
    let mut schema = params::Schema::new();
    match Vec::from_iter(types.collect::<IndexSet<_>>())[..] {
        [] => {}
        [only] => _ = schema.insert("type".into(), only.into()),
        ref several => _ = schema.insert("type".into(), several.into()),
    }
    schema.extend(
        schemas.iter().find_map(|each| each.get("description")).map(|text| ("description".into(), text.clone())),
    );
    schema.insert("anyOf".into(), schemas.into());
    schema
}
