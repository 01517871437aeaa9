//! An action's request: each value goes to its place, and stays data there.

use std::time::Duration;

use serde_json::{Map, Value};
use url::Url;

use super::builder::{CONTENT_TYPE, Headers, fill, variable};
use super::encode::{self, FORM, JSON, encode};
use super::path::{self, Part};
use super::{Request, Scheme, SignIn, Source};
use crate::project::{Action, ArrayStyle, Auth, BodyFormat, Connection, KeyLocation, Location, Method};
use crate::variables::Variables;
use crate::{Message, Result, json, oauth};

/// A fixed parameter or an argument, on its way.
struct Placed<'a> {
    name: &'a str,
    wire_name: &'a str,
    location: Location,
    style: ArrayStyle,
    value: Value,
}

/// Where a value with these names goes, given what its `in` says.
pub fn location_of(action: &Action, stated: Option<Location>, names: [&str; 2]) -> Location {
    stated.unwrap_or_else(|| match action.method {
        _ if path::placeholders(&action.path).any(|placeholder| names.contains(&placeholder)) => Location::Path,
        Method::Get | Method::Head | Method::Delete => Location::Query,
        _ => Location::Body,
    })
}

pub fn for_action(
    connection: &Connection,
    action: &Action,
    arguments: &Map<String, Value>,
    variables: &Variables,
    timeout: Duration,
) -> Result<Request> {
    let values = place(action, arguments, variables)?;
    let at = |location| values.iter().filter(move |placed| placed.location == location);

    let mut url = join(&connection.base_url, &fill_path(&action.path, &values, variables)?)?;
    let mut query = Vec::new();
    at(Location::Query).for_each(|placed| encode::fields(placed.wire_name, &placed.value, placed.style, &mut query));
    super::url::extend_query(&mut url, query);

    let mut headers = Headers::default();
    headers.set_static(&connection.headers, variables)?;
    headers.set_static(&action.headers, variables)?;
    for placed in at(Location::Header).filter(|placed| !placed.value.is_null()) {
        let set = headers.set(placed.wire_name, &encode::joined(&placed.value, str::to_owned));
        set.map_err(|_| Message::InvalidHeaderValue { name: placed.name.into() })?;
    }

    let body = body(action, at(Location::WholeBody).next_back(), &at(Location::Body).collect::<Vec<_>>(), &headers);
    if body.is_some() && headers.get(CONTENT_TYPE).is_none() {
        headers.set(CONTENT_TYPE, if action.body_format == BodyFormat::Form { FORM } else { JSON })?;
    }

    let auth = sign_in(&connection.auth, timeout)?;
    Ok(Request { method: action.method, url, headers: headers.finish(auth.as_ref()), body, timeout, auth })
}

fn place<'a>(action: &'a Action, arguments: &'a Map<String, Value>, variables: &Variables) -> Result<Vec<Placed<'a>>> {
    let plain = |name: &'a str, stated, value| {
        let location = location_of(action, stated, [name; 2]);
        Placed { name, wire_name: name, location, style: ArrayStyle::Repeat, value }
    };
    let mut values = Vec::new();
    for param in &action.dynamic_params {
        let Some(value) = arguments.get(&param.name).cloned() else { continue };
        let (name, wire_name) = (param.name.as_str(), param.wire_name());
        let location = location_of(action, param.location, [name, wire_name]);
        values.push(Placed { name, wire_name, location, style: param.style, value });
    }
    // These only get here when validation is skipped, to see the API refuse them.
    let unknown = arguments.iter().filter(|(name, _)| action.dynamic_params.iter().all(|param| param.name != **name));
    values.extend(unknown.map(|(name, value)| plain(name, None, value.clone())));
    for fixed in &action.fixed_params {
        let mut value = fixed.value.clone();
        let mut outcome = Ok(());
        json::visit_texts(&mut value, &mut |text| match fill(text, variables) {
            Ok(filled) => *text = filled,
            Err(unset) => outcome = Err(unset),
        });
        outcome?;
        values.push(plain(&fixed.name, fixed.location, value));
    }
    Ok(values)
}

fn fill_path(path: &str, values: &[Placed<'_>], variables: &Variables) -> Result<String> {
    let mut filled = String::new();
    for part in path::parts(path) {
        let (name, text) = match part {
            Part::Text(text) => {
                filled.push_str(text);
                continue;
            }
            Part::Variable(name) => (name, encode(variable(name, variables)?)),
            Part::Parameter(name) => {
                let mut in_path = values.iter().filter(|placed| placed.location == Location::Path);
                let placed = in_path.rfind(|placed| placed.wire_name == name || placed.name == name);
                let placed = placed.ok_or_else(|| Message::MissingArgument { name: name.into() })?;
                (placed.name, encode::joined(&placed.value, encode))
            }
        };
        // These would lead to another resource than the one the path names.
        if matches!(text.as_str(), "" | "." | "..") && !filled.contains('?') {
            return Err(Message::InvalidPathValue { name: name.into() });
        }
        filled.push_str(&text);
    }
    Ok(filled)
}

fn join(base_url: &str, path: &str) -> Result<Url> {
    let mut url = super::url::parse(base_url)?;
    let (path, query) = path.split_once('?').unwrap_or((path, ""));
    let slash = if path.is_empty() || path.starts_with('/') { "" } else { "/" };
    url.set_path(&format!("{}{slash}{path}", url.path().trim_end_matches('/')));
    super::url::extend_query(&mut url, [query.to_owned()]);
    Ok(url)
}

fn body(action: &Action, whole: Option<&Placed<'_>>, members: &[&Placed<'_>], headers: &Headers) -> Option<String> {
    if whole.is_none() && members.is_empty() && !action.method.expects_body() {
        return None;
    }
    let is_form = action.body_format == BodyFormat::Form;
    let mut object = match whole.map(|whole| &whole.value) {
        None => Map::new(),
        Some(Value::Object(object)) => object.clone(),
        Some(other) if is_form || headers.get(CONTENT_TYPE).is_some_and(|label| !label.contains("json")) => {
            return Some(json::text(other).into_owned());
        }
        Some(other) => return Some(other.to_string()),
    };
    object.extend(members.iter().map(|member| (member.wire_name.to_owned(), member.value.clone())));
    if !is_form {
        return Some(Value::Object(object).to_string());
    }
    let mut fields = Vec::new();
    for (name, value) in &object {
        let source = members.iter().copied().find(|member| member.wire_name == name).or(whole);
        encode::fields(name, value, source.map_or(ArrayStyle::Repeat, |placed| placed.style), &mut fields);
    }
    Some(fields.join("&"))
}

fn sign_in(auth: &Auth, timeout: Duration) -> Result<Option<SignIn>> {
    let stored = |credential: &str, scheme| SignIn { source: Source::Credential(credential.into()), scheme };
    Ok(Some(match auth {
        Auth::None(_) => return Ok(None),
        Auth::Bearer(bearer) => stored(&bearer.credential, Scheme::Bearer),
        Auth::Basic(basic) => stored(&basic.credential, Scheme::Basic(basic.username.clone())),
        Auth::ApiKey(key) => match key.location {
            KeyLocation::Header => stored(&key.credential, Scheme::Header(key.name.clone())),
            KeyLocation::Query => stored(&key.credential, Scheme::Query(key.name.clone())),
        },
        Auth::OAuth(settings) => {
            SignIn { source: Source::Token(Box::new(oauth::token_request(settings, timeout)?)), scheme: Scheme::Bearer }
        }
    }))
}
