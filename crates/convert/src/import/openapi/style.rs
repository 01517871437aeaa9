//! How a value is written in a path, a query, a header or a form.

use serde_json::{Value, json};
use toolbooth_core::json;
use toolbooth_core::project::{ArrayStyle, Location, Param, ParamType};
use toolbooth_core::wire::encode;

use super::{is_json, spelling};
use crate::import::cause::Cause;
use crate::import::note::{Note, Notes};
use crate::import::operation::Operation;
use crate::import::{Lenient, first, one_or_many, params};

/// Those of 3.0, and then 2.0's collection formats.
const STYLES: [&str; 12] = [
    "form",
    "simple",
    "label",
    "matrix",
    "deepObject",
    "spaceDelimited",
    "pipeDelimited",
    "csv",
    "ssv",
    "tsv",
    "pipes",
    "multi",
];

/// What a parameter says of its own spelling, or a form of one field's.
pub struct Rules<'a> {
    pub written: &'a Value,
    /// When the value is a document of this type, and has no style.
    pub media_type: Option<&'a str>,
    pub is_swagger: bool,
}

impl Rules<'_> {
    /// Adds `param` so that it is sent as the rules say, or leaves the operation out. `fields` gives those of an object.
    pub fn add(&self, param: Param, fields: impl FnOnce(&mut Notes) -> Vec<Param>, operation: &mut Operation) {
        match self.spell(param, fields, operation) {
            Ok(params) => operation.action.dynamic_params.extend(params),
            Err(cause) => operation.leave_out(cause),
        }
    }

    fn spell(
        &self,
        mut param: Param,
        fields: impl FnOnce(&mut Notes) -> Vec<Param>,
        Operation { action, notes, .. }: &mut Operation,
    ) -> Result<Vec<Param>, Cause> {
        if let Some(media_type) = self.media_type {
            return Ok(vec![as_document(param, media_type, notes)]);
        }
        let (name, style) = (param.name.clone(), self.style(&param)?);
        let is_exploded = self.written["explode"].switch().unwrap_or(matches!(style, "form" | "multi"));
        let is_in_path = param.location == Some(Location::Path);
        let unsupported = |style: String| Err(Cause::Style { name: name.clone(), style });
        if self.written["allowReserved"].is_on() && param.location != Some(Location::Header) && may_be_reserved(&param)
        {
            return unsupported("allowReserved".into());
        }
        let (may_be_array, may_be_object) = (may_be(&param, "array"), may_be(&param, "object"));
        // A value in a path has its commas, semicolons and equal signs encoded.
        if is_in_path && (may_be_object || may_be_array && is_exploded && style == "matrix") {
            return unsupported(format!("style: {style}, explode: {is_exploded}"));
        }
        if is_in_path && matches!(style, "label" | "matrix") {
            let before = if style == "label" { ".".into() } else { format!(";{name}=") };
            action.path = action.path.replace(&format!("{{{name}}}"), &format!("{before}{{{name}}}"));
        }
        let separator = match style {
            "label" if is_exploded => Some("."),
            _ if is_exploded => None,
            "spaceDelimited" | "ssv" => Some(" "),
            "pipeDelimited" | "pipes" => Some("|"),
            "tsv" => Some("\t"),
            _ => None,
        };
        if may_be_object && style != "deepObject" {
            return if is_exploded && param.location != Some(Location::Header) {
                spread(&param, fields(notes))
            } else {
                let parts = if is_exploded { &["key=value"; 2][..] } else { &["key", "value", "key", "value"] };
                Ok(vec![as_text(param, &format!("Written as {}.", parts.join(separator.unwrap_or(","))), notes)])
            };
        }
        if let Some(separator) = separator.filter(|_| may_be_array) {
            let choices = param.schema.get("items").and_then(|items| items.get("enum"));
            let among = choices.map(|choices| format!(", among {choices}")).unwrap_or_default();
            return Ok(vec![as_text(param, &format!("Values separated by {}{among}.", json!(separator)), notes)]);
        }
        // In a path or a header, an array is always joined by commas.
        if may_be_array && matches!(param.location, Some(Location::Query | Location::Body)) {
            param.style = match style {
                "deepObject" if !name.ends_with("[]") => ArrayStyle::Brackets,
                _ if is_exploded || style == "deepObject" => ArrayStyle::Repeat,
                _ => ArrayStyle::Comma,
            };
        }
        Ok(vec![param])
    }

    fn style(&self, param: &Param) -> Result<&'static str, Cause> {
        if let Some(cause) = spelling::unreadable_switch(&param.name, self.written, &["explode", "allowReserved"]) {
            return Err(cause);
        }
        let usual = match param.location {
            _ if self.is_swagger => "csv",
            Some(Location::Query | Location::Body) => "form",
            _ => "simple",
        };
        let style = first([self.written["style"].text(), self.written["collectionFormat"].text(), usual]);
        let known = STYLES.into_iter().find(|known| known.eq_ignore_ascii_case(style));
        known.ok_or_else(|| spelling::unreadable(&param.name, "style", &style.into()))
    }
}

/// Whether it, or an item of it, may be an object.
pub fn holds_object(param: &Param) -> bool {
    let item_types = param.schema.get("items").map_or(&Value::Null, |items| &items["type"]);
    may_be(param, "object") || one_or_many(item_types).contains(&"object".into())
}

fn may_be(param: &Param, kind: &str) -> bool {
    let is_among = |types: &Value| one_or_many(types).contains(&kind.into());
    // With no type at all, the document promises no object.
    param.schema.get("type").map_or_else(|| json!(param.kind) == kind, is_among)
        && !(kind == "object" && params::takes_anything(param))
}

/// Whether some value of it has a character that a tool would encode.
fn may_be_reserved(param: &Param) -> bool {
    let choices = param.schema.get("enum").map(Value::items);
    let is_plain = |choice: &Value| encode(&json::text(choice)) == json::text(choice);
    ["string", "array", "object"].iter().any(|kind| may_be(param, kind))
        && !choices.is_some_and(|choices| choices.iter().all(is_plain))
}

/// Each field of an exploded object is sent under its own name.
fn spread(object: &Param, fields: Vec<Param>) -> Result<Vec<Param>, Cause> {
    if fields.is_empty() || ["string", "number", "integer", "array"].iter().any(|kind| may_be(object, kind)) {
        return Err(Cause::UnlistedFields { name: object.name.clone() });
    }
    Ok(fields.into_iter().map(|field| Param { required: field.required && object.required, ..field }).collect())
}

fn as_document(param: Param, media_type: &str, notes: &mut Notes) -> Param {
    let is_structured = may_be(&param, "object") || may_be(&param, "array");
    let is_json = is_json(media_type.split(',').next().unwrap_or_default());
    if !(is_structured || is_json && may_be(&param, "string")) {
        return param;
    }
    let mut shape = param.schema.clone();
    shape.entry("type").or_insert(json!(param.kind));
    let how = format!("{} text, of this schema: {}", if is_json { "JSON" } else { media_type }, json::compact(&shape));
    as_text(param, &how, notes)
}

/// For a spelling that the platform does not have, the model writes the text itself.
pub fn as_text(param: Param, how: &str, notes: &mut Notes) -> Param {
    notes.insert(Note::WrittenByModel { name: param.name.clone() });
    let description = format!("{} {how}", param.description).trim_start().into();
    Param { description, kind: ParamType::String, schema: params::Schema::new(), ..param }
}
