//! Makes a request from its plan: each value goes to its place, and stays data there.

use std::time::Duration;

use serde_json::{Map, Value};
use url::Url;

use super::blanks::{Mark, with_blanks};
use super::headers::Headers;
use super::{Request, Scheme, SignIn, Source, oauth, values};
use crate::project::{ArrayStyle, Auth, BodyFormat, KeyLocation, Location};
use crate::template::{PathPart, PathTemplate, Supplier, Template};
use crate::tool::RequestPlan;
use crate::wire::{self, CONTENT_TYPE, FORM, JSON, encode};
use crate::{Message, Result, json};

/// Gives the text of a `{{hole}}`.
type Read<'a> = dyn Fn(&str) -> Result<String> + 'a;
/// Gives its value, with its type.
type ReadValue<'a> = dyn Fn(&str) -> Result<Value> + 'a;

/// A fixed parameter or an argument, on its way.
struct Placed<'a> {
    name: &'a str,
    wire_name: &'a str,
    location: Location,
    style: ArrayStyle,
    value: Value,
}

/// `spare_address` stands for one that the plan lacks.
pub fn build(
    plan: &RequestPlan,
    spare_address: &str,
    arguments: &Value,
    read: &ReadValue<'_>,
    timeout: Duration,
) -> Result<Request> {
    plan.unset.clone().map_or(Ok(()), Err)?;
    let base = if plan.address.is_empty() { wire::url::parse(spare_address) } else { plan.url.clone() }?;
    let with_credentials = Some(Template::new(&plan.address)).filter(Template::has_holes);
    with_blanks(&plan.typed, |mark| {
        let read = |name: &str| match Supplier::of(name) {
            Supplier::Credential(id) => Ok(mark(id).into()),
            _ => read(name),
        };
        let url = match &with_credentials {
            Some(address) => wire::url::parse(&address.fill_credentials(|id| Some(mark(id))))?,
            None => base.clone(),
        };
        assemble(plan, url, arguments, &read, sign_in(plan, mark, timeout)?, timeout)
    })
}

fn assemble(
    plan: &RequestPlan,
    mut url: Url,
    arguments: &Value,
    read_value: &ReadValue<'_>,
    auth: Option<SignIn>,
    timeout: Duration,
) -> Result<Request> {
    let read = &|name: &str| read_value(name).map(|value| json::text(&value).into_owned());
    let template = plan.body.as_ref().map(|body| body.fill(read_value)).transpose()?;
    let values = place(
        plan,
        arguments.as_object().ok_or(Message::ArgumentsNotObject)?,
        template.map(Option::unwrap_or_default),
        read,
    )?;
    let at = |location| values.iter().filter(move |placed| placed.location == location);

    if let Some(path) = &plan.path {
        join(&mut url, &fill_path(path, &values, read)?);
    }
    let mut query = Vec::new();
    at(Location::Query).for_each(|placed| values::fields(placed.wire_name, &placed.value, placed.style, &mut query));
    wire::url::extend_query(&mut url, query);

    let mut headers = Headers::default();
    plan.headers.iter().try_for_each(|(name, value)| headers.set(name, &value.try_fill(read)?))?;
    for placed in at(Location::Header).filter(|placed| !placed.value.is_null()) {
        let set = headers.set(placed.wire_name, &values::joined(&placed.value, str::to_owned));
        set.map_err(|_| Message::InvalidHeaderValue { name: placed.name.into() })?;
    }
    let body = body(plan, at(Location::WholeBody).next_back(), &at(Location::Body).collect::<Vec<_>>(), &headers);
    if body.is_some() && headers.get(CONTENT_TYPE).is_none() {
        headers.set(CONTENT_TYPE, if plan.body_format == BodyFormat::Form { FORM } else { JSON })?;
    }

    let headers = headers.finish(auth.as_ref());
    Ok(Request { method: plan.method, url, headers, body, timeout, auth, blanks: Vec::new() })
}

/// `template` is the plan's body, filled.
fn place<'a>(
    plan: &'a RequestPlan,
    arguments: &'a Map<String, Value>,
    template: Option<Value>,
    read: &Read<'_>,
) -> Result<Vec<Placed<'a>>> {
    let unstyled =
        |name: &'a str, location, value| Placed { name, wire_name: name, location, style: ArrayStyle::Repeat, value };
    let mut values = Vec::new();
    for slot in plan.slots() {
        let Some(value) = arguments.get(&slot.name).cloned() else { continue };
        values.push(Placed {
            wire_name: &slot.wire_name,
            style: slot.style,
            ..unstyled(&slot.name, slot.location, value)
        });
    }
    // Where there are slots, an argument without one only gets here to see the API refuse it.
    let others = arguments.iter().filter(|(name, _)| plan.slots().iter().all(|slot| slot.name != **name));
    values.extend(others.map(|(name, value)| unstyled(name, plan.method.usual_location(), value.clone())));
    if let Some(body) = template {
        values.retain(|placed| !matches!(placed.location, Location::Body | Location::WholeBody));
        values.extend((!body.is_null()).then(|| unstyled("body", Location::WholeBody, body)));
    }
    for fixed in &plan.fixed {
        values.push(unstyled(&fixed.name, fixed.location, fixed.fill(read)?));
    }
    Ok(values)
}

fn fill_path(path: &PathTemplate, values: &[Placed<'_>], read: &Read<'_>) -> Result<String> {
    let mut filled = String::new();
    for part in path.parts() {
        let (name, text) = match part {
            PathPart::Text(text) => {
                filled.push_str(text);
                continue;
            }
            PathPart::Hole(name) => (name, encode(&read(name)?)),
            PathPart::Parameter(name) => {
                let mut in_path = values.iter().filter(|placed| placed.location == Location::Path);
                let placed = in_path.rfind(|placed| placed.wire_name == name || placed.name == name);
                let placed = placed.ok_or_else(|| Message::MissingArgument { name: name.into() })?;
                (placed.name, values::joined(&placed.value, encode))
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

fn join(url: &mut Url, path: &str) {
    let (path, query) = path.split_once('?').unwrap_or((path, ""));
    let slash = if path.is_empty() || path.starts_with('/') { "" } else { "/" };
    url.set_path(&format!("{}{slash}{path}", url.path().trim_end_matches('/')));
    wire::url::extend_query(url, [query.to_owned()]);
}

fn body(plan: &RequestPlan, whole: Option<&Placed<'_>>, members: &[&Placed<'_>], headers: &Headers) -> Option<String> {
    if whole.is_none() && members.is_empty() && !plan.method.expects_body() {
        return None;
    }
    let is_form = plan.body_format == BodyFormat::Form;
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
        values::fields(name, value, source.map_or(ArrayStyle::Repeat, |placed| placed.style), &mut fields);
    }
    Some(fields.join("&"))
}

fn sign_in(plan: &RequestPlan, mark: &Mark<'_>, timeout: Duration) -> Result<Option<SignIn>> {
    let stored = |credential: &str, scheme| SignIn { source: Source::Credential(credential.into()), scheme };
    Ok(Some(match &plan.auth {
        Auth::None(_) => return Ok(None),
        Auth::Bearer(bearer) => stored(&bearer.credential, Scheme::Bearer),
        Auth::Basic(basic) => {
            let user = Template::new(&basic.username).fill_credentials(|id| Some(mark(id)));
            stored(&basic.credential, Scheme::Basic(user))
        }
        Auth::ApiKey(key) => match key.location {
            KeyLocation::Header => stored(&key.credential, Scheme::Header(key.name.clone())),
            KeyLocation::Query => stored(&key.credential, Scheme::Query(key.name.clone())),
        },
        Auth::OAuth(settings) => SignIn {
            source: Source::Token(Box::new(oauth::token_request(settings, &plan.typed, timeout)?)),
            scheme: Scheme::Bearer,
        },
    }))
}
