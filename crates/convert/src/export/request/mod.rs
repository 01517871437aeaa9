//! A tool's request with its holes still open, for the platforms that make the call themselves.

mod fields;
mod secret;
mod url;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde_json::Value;
use toolbooth_core::json;
use toolbooth_core::project::{ArrayStyle, BodyFormat, Location, Method};
use toolbooth_core::template::{PathTemplate, Template};
use toolbooth_core::tool::{RequestPlan, Tool};

pub use secret::{Scheme, Secret};
pub use url::{Piece, Url};

use super::format::Source;
use super::note::{Expressed, Note, Notes};
use super::schema::{self, Schema};

pub struct Request {
    pub method: Method,
    pub url: Url,
    /// No value here is an object: those are spread under bracketed names, as they are in a form.
    pub query: Vec<Field>,
    pub headers: Vec<Field>,
    pub body: Vec<Field>,
    pub is_form: bool,
    /// The headers that hold one, the sign-in first.
    pub secrets: Vec<Secret>,
    /// The fields of the body whose fixed value has the placeholder of a secret.
    pub secrets_in_body: Vec<String>,
}

#[derive(Clone)]
pub struct Field {
    /// The API's name for it.
    pub name: String,
    pub filling: Filling,
}

#[derive(Clone)]
pub enum Filling {
    Argument(Argument),
    /// Its texts may hold `{{variable}}`.
    Fixed(Value),
}

/// A value that the model fills in.
#[derive(Clone)]
pub struct Argument {
    /// The model's name for it in the studio.
    pub name: String,
    /// With no reference, and no branches at its top but those of a union that the target keeps.
    pub schema: Schema,
    pub required: bool,
    pub style: ArrayStyle,
}

impl Request {
    /// Refuses what none of the platforms can send. `has_unions` is that of the target's [`schema::Dialect`].
    pub fn new(source: &Source<'_>, has_unions: bool, notes: &mut Notes) -> Expressed<Self> {
        let (tool, method) = (source.tool, source.tool.method());
        if matches!(method, Method::Head | Method::Options) {
            notes.refuse(Note::MethodRefused { method: method.to_string() });
        }
        let plan = tool.plan().ok_or(Note::NoEndpoint)?;
        let is_form = plan.body_format == BodyFormat::Form;
        let placed = fields::of(plan, &source.parameters, has_unions && !is_form, notes);
        let at = |location| placed.iter().filter(move |(at, _)| *at == location).map(|(_, field)| field.clone());
        let mut body = fields::last_of_each_name(at(Location::Body), str::eq);
        if !body.is_empty() && !method.expects_body() {
            notes.refuse(Note::BodyRefused { method: method.to_string() });
        }

        let mut in_path: Vec<_> = at(Location::Path).collect();
        let mut query = fields::spread(at(Location::Query), notes);
        let mut headers = fields::headers(plan, at(Location::Header), notes);
        let secrets = secret::take_from(&mut headers, &plan.auth);
        for fields in [&mut in_path, &mut query, &mut headers] {
            secret::fill_fields(fields, notes);
        }
        let secrets_in_body = secret::fill_fields(&mut body, notes);

        let mut url = Url::new(plan, &in_path, notes)?;
        url.take_fixed_arrays(&mut query);
        query.extend(secret::in_query(&plan.auth, notes));
        let body = if is_form { fields::spread(body, notes) } else { body };

        notes.add(Note::Request { request: summary(plan) });
        notes.extend(tool.needed_variables().into_iter().map(|name| Note::VariableNeeded { variable: name.into() }));
        Ok(Self {
            method,
            url,
            query,
            headers,
            body,
            is_form: is_form && method.expects_body(),
            secrets,
            secrets_in_body,
        })
    }
}

impl Argument {
    /// Where notes say that it is.
    pub fn place(&self) -> String {
        format!("{}.{}", schema::ROOT, self.name)
    }

    pub fn is_array(&self) -> bool {
        schema::kind(&self.schema) == "array"
    }
}

/// `GET https://crm.example.com/customers/{id}`.
pub fn summary(plan: &RequestPlan) -> String {
    let path = plan.path.as_ref().map_or("", PathTemplate::as_str);
    let slash = if path.is_empty() || path.starts_with('/') { "" } else { "/" };
    secret::as_recipe(&format!("{} {}{slash}{path}", plan.method, plan.address))
}

/// The tool's timeout, rounded up to a whole `unit` and brought within the target's range of such units.
pub fn timeout(tool: &Tool, unit: Duration, range: RangeInclusive<u32>, notes: &mut Notes) -> u32 {
    let wanted = tool.timeout;
    let units = u32::try_from(wanted.as_micros().div_ceil(unit.as_micros())).unwrap_or(u32::MAX);
    let units = units.clamp(*range.start(), *range.end());
    if (unit * units).as_micros() != wanted.as_micros() {
        let seconds = |duration: Duration| format!("{} s", duration.as_secs_f64());
        notes.add(Note::TimeoutChanged { from: seconds(wanted), to: seconds(unit * units) });
    }
    units
}

pub fn reads_variable(value: &Value) -> bool {
    value.as_str().is_some_and(|text| Template::new(text).has_holes()) || json::children(value).any(reads_variable)
}
