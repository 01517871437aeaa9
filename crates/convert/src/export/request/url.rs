//! A URL with holes. Its text is percent-encoded, so no brace in it can be taken for a platform's template.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::Value;
use toolbooth_core::template::{PathPart, PathTemplate, Template};
use toolbooth_core::tool::RequestPlan;
use toolbooth_core::wire::{self, encode};
use toolbooth_core::{json, template};

use super::secret::with_placeholders;
use super::{Argument, Field, Filling, fields};
use crate::export::note::{Expressed, Note, Notes};

const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'<').add(b'>').add(b'`').add(b'{').add(b'}');

#[derive(Default)]
pub struct Url {
    pub pieces: Vec<Piece>,
    has_query: bool,
}

pub enum Piece {
    Text(String),
    Argument(Argument),
    Variable(String),
}

impl Url {
    pub(super) fn new(plan: &RequestPlan, in_path: &[Field], notes: &mut Notes) -> Expressed<Self> {
        let address = wire::url::parse(&with_placeholders(&plan.address, notes)).map_err(|_| Note::NoEndpoint)?;
        let mut url = Self::default();
        let Some(path) = &plan.path else {
            url.push_text(address.as_str());
            return Ok(url);
        };
        let path = PathTemplate::new(&with_placeholders(path.as_str(), notes));
        let (base, base_query) = address.as_str().split_once('?').unwrap_or((address.as_str(), ""));
        url.push_text(base.trim_end_matches('/'));
        if !path.as_str().is_empty() && !path.as_str().starts_with(['/', '?']) {
            url.push_text("/");
        }
        for part in path.parts() {
            match part {
                PathPart::Text(text) => url.push_text(text),
                PathPart::Hole(name) => url.pieces.push(Piece::Variable(name.into())),
                PathPart::Parameter(name) => _ = notes.unless_refused(url.push_parameter(name, in_path)),
            }
        }
        if !base_query.is_empty() {
            url.start_field();
            url.push_text(base_query);
        }
        Ok(url)
    }

    pub fn has_query(&self) -> bool {
        self.has_query
    }

    /// Adds `name=value` to the query.
    pub fn push_field(&mut self, name: &str, value: &Value) {
        self.start_field();
        self.push_text(&format!("{}=", encode(name)));
        self.push_value(value);
    }

    /// A repeated key fits in no platform's map of query parameters.
    pub(super) fn take_fixed_arrays(&mut self, query: &mut Vec<Field>) {
        query.retain(|field| {
            let Filling::Fixed(Value::Array(items)) = &field.filling else { return true };
            items.iter().filter(|item| !item.is_null()).for_each(|item| self.push_field(&field.name, item));
            false
        });
    }

    fn start_field(&mut self) {
        self.push_text(if self.has_query { "&" } else { "?" });
    }

    fn push_text(&mut self, text: &str) {
        self.has_query |= text.contains('?');
        self.pieces.push(Piece::Text(utf8_percent_encode(text, UNSAFE).to_string()));
    }

    fn push_value(&mut self, value: &Value) {
        self.pieces.extend(Template::new(json::text(value)).pieces().map(|piece| match piece {
            template::Piece::Text(text) => Piece::Text(encode(text)),
            template::Piece::Hole { name, .. } => Piece::Variable(name.into()),
        }));
    }

    fn push_parameter(&mut self, name: &str, in_path: &[Field]) -> Expressed<()> {
        let is_named = |field: &&Field| {
            field.name == name || matches!(&field.filling, Filling::Argument(argument) if argument.name == name)
        };
        let field = in_path.iter().rfind(is_named).ok_or_else(|| Note::ValueRefused { name: name.into() })?;
        field.check_flat()?;
        match &field.filling {
            Filling::Argument(argument) => self.pieces.push(Piece::Argument(argument.clone())),
            Filling::Fixed(value) => {
                for (index, item) in fields::items(value).iter().enumerate() {
                    self.push_text(if index == 0 { "" } else { "," });
                    self.push_value(item);
                }
            }
        }
        Ok(())
    }
}
