//! The parameters of the path, the query, the headers and the cookies.

use indexmap::IndexMap;
use serde_json::{Value, json};
use toolbooth_core::project::{Auth, KeyLocation, Location, Param, ParamType};
use toolbooth_core::wire::is_header_name;

use super::security::is_key;
use super::style::{self, Rules};
use super::{Source, body, keywords, schema, spelling};
use crate::import::cause::Cause;
use crate::import::note::{Note, Notes};
use crate::import::operation::{Operation, clip};
use crate::import::{Lenient, SignIn, first, params};

const KEYS: [&str; 9] =
    ["name", "required", "schema", "content", "style", "explode", "allowReserved", "collectionFormat", "type"];

/// Its `in`, in lowercase.
pub fn place(parameter: &Value) -> String {
    parameter["in"].text().trim().to_ascii_lowercase()
}

/// Those of the path and of the operation, whose own replace their namesakes.
pub fn declared<'a>(source: Source<'a>, notes: &mut Notes) -> Vec<&'a Value> {
    let lists = [source.item, source.operation].map(|owner| &owner["parameters"]);
    let no_list = lists.into_iter().find(|list| list.members().next().is_some() || !list.text().is_empty());
    source.document.report(no_list.map(|list| spelling::unreadable(source.path, "parameters", list)));
    let written = lists.into_iter().flat_map(Value::items);
    let resolved = written.map(|parameter| source.document.resolve(parameter, notes));
    let keyed = resolved
        .filter(|parameter| !parameter.is_null())
        .map(|parameter| ((parameter["in"].text(), parameter["name"].text()), parameter));
    keyed.collect::<IndexMap<_, _>>().into_values().collect()
}

pub fn read<'a>(source: Source<'a>, declared: &[&'a Value], operation: &mut Operation) {
    for &parameter in declared {
        let (name, place) = (parameter["name"].text(), place(parameter));
        source.document.report(spelling::misspelt_key(parameter, &KEYS));
        if !parameter["required"].is_array() {
            source.document.report(spelling::unreadable_switch(name, parameter, &["required"]));
        }
        let location = match place.as_str() {
            "body" => continue,
            _ if name.is_empty() => return operation.leave_out(spelling::unreadable(&place, "name", &Value::Null)),
            "path" => Location::Path,
            "query" => Location::Query,
            "header" => Location::Header,
            "cookie" | "formdata" => continue,
            _ => return operation.leave_out(spelling::unreadable(name, "in", &parameter["in"])),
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
        Location::Header if !is_header_name(name) => operation.leave_out(Cause::InvalidHeader { name: name.into() }),
        _ if operation.sign_ins.iter().any(carries) => {}
        _ if is_key(name) && (parameter["required"].is_on() || operation.sign_ins.is_empty() && !is_of_a_record) => {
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
    let content = parameter["content"].members().next();
    // In 2.0 the parameter is its own schema.
    let schemas = [content.map(|(_, media)| &media["schema"]).or(parameter.get("schema")).unwrap_or(parameter)];
    let mut converted = schema::convert(source.document, name, &schemas, notes);
    converted.entry("type").or_insert_with(|| json!(["string", "number", "boolean", "array"]));
    let mut param = params::from_schema(name, location, converted);
    param.required |= parameter["required"].is_on();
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

    let (media_type, is_swagger) = (content.map(|(media_type, _)| media_type), source.document.is_swagger());
    let fields = |notes: &mut Notes| body::fields(source, &schemas, location, notes).unwrap_or_default();
    Rules { written: parameter, media_type, is_swagger }.add(param, fields, operation);
}

/// They share one header.
fn cookies(declared: &[&Value], operation: &mut Operation) {
    let cookies: Vec<_> = declared.iter().filter(|parameter| place(parameter) == "cookie").collect();
    if cookies.is_empty() {
        return;
    }
    let required = cookies.iter().any(|cookie| cookie["required"].is_on());
    if operation.sign_ins.iter().any(|sign_in| sign_in.carrier().eq_ignore_ascii_case("cookie")) {
        if required {
            return operation.leave_out(Cause::RepeatedName { name: "Cookie".into() });
        }
        let left_out =
            cookies.iter().map(|cookie| Note::HeaderLeftOut { name: format!("Cookie: {}", cookie["name"].text()) });
        return operation.notes.extend(left_out);
    }
    let form: Vec<_> = cookies.iter().map(|cookie| format!("{}=VALUE", cookie["name"].text())).collect();
    let param = Param { required, ..params::text("Cookie", Location::Header) };
    let param = style::as_text(param, &format!("Written as {}", form.join("; ")), &mut operation.notes);
    operation.action.dynamic_params.push(param);
}
