//! The parameters of the path, the query, the headers and the cookies.

use indexmap::IndexMap;
use serde_json::{Value, json};
use toolbooth_core::project::{ArrayStyle, Auth, KeyLocation, Location, Param, ParamType};
use toolbooth_core::wire::is_header_name;

use super::security::is_key;
use super::{Source, body, keywords, schema};
use crate::import::note::{Note, Notes};
use crate::import::operation::{Operation, clip};
use crate::import::{Lenient, SignIn, first, params};

/// Those of the path and of the operation, whose own replace their namesakes.
pub fn declared<'a>(source: Source<'a>, notes: &mut Notes) -> Vec<&'a Value> {
    let written = [source.item, source.operation].into_iter().flat_map(|owner| owner["parameters"].items());
    let resolved = written.map(|parameter| source.document.resolve(parameter, notes));
    let keyed = resolved.map(|parameter| ((parameter["in"].text(), parameter["name"].text()), parameter));
    keyed.collect::<IndexMap<_, _>>().into_values().collect()
}

pub fn read<'a>(source: Source<'a>, declared: &[&'a Value], operation: &mut Operation) {
    for &parameter in declared {
        let (name, place) = (parameter["name"].text(), parameter["in"].text());
        let location = match place.trim().to_ascii_lowercase().as_str() {
            _ if name.is_empty() => continue,
            "path" => Location::Path,
            "query" => Location::Query,
            "header" => Location::Header,
            _ if matches!(place, "cookie" | "body" | "formData") => continue,
            _ => {
                operation.notes.insert(Note::PlaceUnknown { name: name.into(), place: place.into() });
                continue;
            }
        };
        if is_for_model(parameter, location, operation) {
            read_one(source, parameter, location, operation);
        }
    }
    cookies(declared, operation);
}

/// A key that is declared as a parameter is still the sign-in's business.
fn is_for_model(parameter: &Value, location: Location, operation: &mut Operation) -> bool {
    let name = parameter["name"].text();
    let place = if location == Location::Query { KeyLocation::Query } else { KeyLocation::Header };
    let carries = |sign_in: &SignIn| {
        let its_place = if let Auth::ApiKey(key) = &sign_in.auth { key.location } else { KeyLocation::Header };
        its_place == place && sign_in.carrier().eq_ignore_ascii_case(name)
    };
    let lowercase = name.to_ascii_lowercase();
    // Some APIs give each payment a `client_secret`.
    let is_of_a_record = lowercase.ends_with("secret");
    match location {
        Location::Path => return true,
        Location::Header if matches!(lowercase.as_str(), "content-type" | "content-length" | "accept" | "host") => {}
        Location::Header if !is_header_name(name) => {
            operation.notes.insert(Note::HeaderLeftOut { name: name.into() });
        }
        _ if operation.sign_ins.iter().any(carries) => {}
        _ if is_key(name) && (parameter["required"] == true || operation.sign_ins.is_empty() && !is_of_a_record) => {
            let value = first([parameter["default"].text(), parameter["schema"]["default"].text()]);
            let is_header = place == KeyLocation::Header;
            operation.sign_ins.push(if is_header {
                SignIn::header(name, value)
            } else {
                SignIn::key(name, place, value)
            });
        }
        // An optional one is another way to sign in.
        _ if is_key(name) && !is_of_a_record => {}
        _ => return true,
    }
    false
}

pub fn read_one<'a>(source: Source<'a>, parameter: &'a Value, location: Location, operation: &mut Operation) {
    let (name, notes) = (parameter["name"].text(), &mut operation.notes);
    let as_json = parameter["content"].members().next().map(|(_, media)| &media["schema"]);
    // In 2.0 the parameter is its own schema.
    let schemas = [as_json.or(parameter.get("schema")).unwrap_or(parameter)];
    let mut converted = schema::convert(source.document, name, &schemas, notes);
    converted.entry("type").or_insert_with(|| json!(["string", "number", "boolean", "array"]));
    let mut param = params::from_schema(name, location, converted);
    param.required |= parameter["required"] == true;
    param.description = clip(first([keywords::prose(parameter["description"].text()).as_str(), &param.description]));
    let named = parameter["examples"].members().next().map(|(_, example)| source.document.resolve(example, notes));
    if let Some(example) = parameter.get("example").or(named.and_then(|example| example.get("value"))) {
        let example =
            if param.kind == ParamType::String { toolbooth_core::json::text(example).into() } else { example.clone() };
        param.schema.insert("examples".into(), json!([example]));
    }
    param.schema.retain(|key, sample| {
        !matches!(key.as_str(), "examples" | "default") || params::is_fit_sample(name, Some(location), sample)
    });

    let style = first([parameter["style"].text(), parameter["collectionFormat"].text()]);
    if location == Location::Path && matches!(style, "label" | "matrix") {
        let before = if style == "label" { ".".into() } else { format!(";{name}=") };
        operation.action.path = operation.action.path.replace(&format!("{{{name}}}"), &format!("{before}{{{name}}}"));
    }
    let is_exploded = location == Location::Query && matches!(style, "" | "form") && parameter["explode"] != false;
    match param.kind {
        ParamType::Object | ParamType::Array if as_json.is_some() => {
            let shape = toolbooth_core::json::compact(&param.schema);
            param = as_text(param, &format!("JSON text, of this schema: {shape}"), notes);
        }
        ParamType::Object if is_exploded => match body::fields(source, &schemas, location, notes) {
            Some(fields) if !fields.is_empty() => {
                let fields =
                    fields.into_iter().map(|field| Param { required: field.required && param.required, ..field });
                return operation.action.dynamic_params.extend(fields);
            }
            _ => _ = notes.insert(Note::SentInBrackets { name: name.into() }),
        },
        ParamType::Object if style != "deepObject" && location != Location::Body => {
            let form = if parameter["explode"] == true { "key=value,key=value" } else { "key,value,key,value" };
            param = as_text(param, &format!("Written as {form}."), notes);
        }
        _ => param = styled(param, parameter, source.document.is_swagger(), notes),
    }
    operation.action.dynamic_params.push(param);
}

/// Writes an array as `rules` say: a parameter, or the encoding of a form's field.
pub fn styled(mut param: Param, rules: &Value, is_swagger: bool, notes: &mut Notes) -> Param {
    let style = first([rules["style"].text(), rules["collectionFormat"].text()]);
    let may_be_array = param.schema.get("type").is_some_and(|types| types.items().contains(&"array".into()));
    if param.kind != ParamType::Array && !(may_be_array && style == "deepObject") {
        return param;
    }
    let separator = match style {
        _ if rules["explode"] == true && style != "deepObject" => None,
        "spaceDelimited" | "ssv" => Some("a space"),
        "pipeDelimited" | "pipes" => Some("|"),
        "tsv" => Some("a tab"),
        _ => None,
    };
    if let Some(separator) = separator {
        let choices = param.schema.get("items").and_then(|items| items.get("enum"));
        let among = choices.map(|choices| format!(", among {choices}")).unwrap_or_default();
        return as_text(param, &format!("Values separated by {separator}{among}."), notes);
    }
    // In a path or a header, an array is always joined by commas.
    if matches!(param.location, Some(Location::Query | Location::Body)) {
        param.style = match style {
            "deepObject" if !param.name.ends_with("[]") => ArrayStyle::Brackets,
            "multi" | "deepObject" => ArrayStyle::Repeat,
            _ if is_swagger || rules["explode"] == false => ArrayStyle::Comma,
            _ => ArrayStyle::Repeat,
        };
    }
    param
}

/// For a spelling that the platform does not have, the model writes the text itself.
fn as_text(param: Param, how: &str, notes: &mut Notes) -> Param {
    notes.insert(Note::WrittenByModel { name: param.name.clone() });
    let description = format!("{} {how}", param.description).trim_start().into();
    Param { description, kind: ParamType::String, schema: params::Schema::new(), ..param }
}

/// They share one header.
fn cookies(declared: &[&Value], operation: &mut Operation) {
    let cookies: Vec<_> = declared.iter().filter(|parameter| parameter["in"] == "cookie").collect();
    if cookies.is_empty() {
        return;
    }
    if operation.sign_ins.iter().any(|sign_in| sign_in.carrier().eq_ignore_ascii_case("cookie")) {
        let left_out =
            cookies.iter().map(|cookie| Note::HeaderLeftOut { name: format!("Cookie: {}", cookie["name"].text()) });
        return operation.notes.extend(left_out);
    }
    let form: Vec<_> = cookies.iter().map(|cookie| format!("{}=VALUE", cookie["name"].text())).collect();
    let required = cookies.iter().any(|cookie| cookie["required"] == true);
    let param = Param { required, ..params::text("Cookie", Location::Header) };
    let param = as_text(param, &format!("Written as {}", form.join("; ")), &mut operation.notes);
    operation.action.dynamic_params.push(param);
}
