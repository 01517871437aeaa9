//! JSON with holes in its texts. What fills one stays a value, whatever it holds.

use serde_json::Value;

use crate::template::Template;
use crate::{Message, Result, json};

#[derive(Debug)]
pub enum BodyTemplate {
    Plain(Value),
    Text(Template),
    Array(Vec<Self>),
    Object(Vec<(String, Self)>),
}

impl BodyTemplate {
    pub fn new(value: &Value) -> Self {
        match value {
            Value::String(text) => Self::Text(Template::new(text)),
            Value::Array(items) => Self::Array(items.iter().map(Self::new).collect()),
            Value::Object(fields) => {
                Self::Object(fields.iter().map(|(key, it)| (key.clone(), Self::new(it))).collect())
            }
            _ => Self::Plain(value.clone()),
        }
    }

    pub(super) fn templates(&self) -> Vec<&Template> {
        match self {
            Self::Plain(_) => Vec::new(),
            Self::Text(text) => vec![text],
            Self::Array(items) => items.iter().flat_map(Self::templates).collect(),
            Self::Object(fields) => fields.iter().flat_map(|(_, field)| field.templates()).collect(),
        }
    }

    /// A text that is one hole takes the type of its value. None for that of an absent argument, whose key then goes.
    pub fn fill(&self, read: &dyn Fn(&str) -> Result<Value>) -> Result<Option<Value>> {
        let optional = |name: &str| match read(name) {
            Err(Message::MissingArgument { .. }) => Ok(None),
            value => value.map(Some),
        };
        Ok(Some(match self {
            Self::Plain(value) => value.clone(),
            Self::Text(text) if let Some(name) = text.sole_hole() => return optional(name),
            Self::Text(text) => {
                text.try_fill(|name| optional(name).map(|it| json::text(&it.unwrap_or_default()).into_owned()))?.into()
            }
            Self::Array(items) => items.iter().filter_map(|it| it.fill(read).transpose()).collect::<Result<_>>()?,
            Self::Object(fields) => {
                let field = |(key, it): &(String, Self)| Some(it.fill(read).transpose()?.map(|it| (key.clone(), it)));
                fields.iter().filter_map(field).collect::<Result<_>>()?
            }
        }))
    }

    /// Each variable, after the key that it stands under.
    pub fn named_variables(&self) -> Vec<(&str, &str)> {
        let (mut all, mut pending) = (Vec::new(), vec![("", self)]);
        while let Some((key, node)) = pending.pop() {
            match node {
                Self::Plain(_) => {}
                Self::Text(text) => all.extend(text.variables().map(|variable| (key, variable))),
                Self::Array(items) => pending.extend(items.iter().map(|item| (key, item))),
                Self::Object(fields) => pending.extend(fields.iter().map(|(key, field)| (key.as_str(), field))),
            }
        }
        all
    }
}
