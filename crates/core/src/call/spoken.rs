//! What the caller hears.

use std::fmt;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::template::{self, Piece};
use crate::variables::{Variable, Variables};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Segment {
    pub text: String,
    /// In spoken text: it came from a variable. In the caller's words: it matched the value.
    pub marked: bool,
}

impl Segment {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), marked: false }
    }

    pub fn marked(text: impl Into<String>) -> Self {
        Self { text: text.into(), marked: true }
    }
}

/// A message with its variables filled in. It prints as the caller hears it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Spoken {
    pub(crate) parts: Vec<Part>,
    /// The variables that it wanted and that were not set. They say nothing.
    pub unset: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Part {
    pub text: String,
    pub variable: Option<String>,
    for_model: String,
}

impl Spoken {
    /// A text in which `{{...}}` means nothing.
    pub fn literal(text: &str) -> Self {
        Self { parts: vec![Part { text: text.into(), variable: None, for_model: text.into() }], unset: Vec::new() }
    }

    pub fn new(message: &str, variables: &Variables) -> Self {
        Self::render(message, |name| variables.get(name).cloned())
    }

    pub(super) fn render(message: &str, lookup: impl Fn(&str) -> Option<Variable>) -> Self {
        let mut spoken = Self::default();
        for piece in template::pieces(message) {
            match piece {
                Piece::Text("") => {}
                Piece::Text(text) => spoken.parts.append(&mut Self::literal(text).parts),
                Piece::Hole { name, .. } => match lookup(name) {
                    Some(value) => spoken.parts.push(Part {
                        text: value.text().into(),
                        variable: Some(name.into()),
                        for_model: value.text_for_model().into(),
                    }),
                    None => spoken.unset.push(name.into()),
                },
            }
        }
        spoken
    }

    pub fn is_silent(&self) -> bool {
        self.parts.iter().all(|part| part.text.trim().is_empty())
    }

    pub fn holds_hidden(&self) -> bool {
        self.parts.iter().any(|part| part.text != part.for_model)
    }

    pub fn segments(&self) -> Vec<Segment> {
        self.segments_of(|part| &part.text)
    }

    /// As a prompt or the history has it: without what is hidden.
    pub fn segments_for_model(&self) -> Vec<Segment> {
        self.segments_of(|part| &part.for_model)
    }

    pub fn text_for_model(&self) -> String {
        self.parts.iter().map(|part| part.for_model.as_str()).collect()
    }

    fn segments_of(&self, text: fn(&Part) -> &String) -> Vec<Segment> {
        let parts = self.parts.iter().filter(|part| !text(part).is_empty());
        parts.map(|part| Segment { text: text(part).clone(), marked: part.variable.is_some() }).collect()
    }
}

impl fmt::Display for Spoken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts.iter().try_for_each(|part| f.write_str(&part.text))
    }
}

/// Reads `a.0.b` or `a[0].b`.
pub(super) fn dotted<'a>(root: &'a Value, path: &str) -> Option<&'a Value> {
    path.split(['.', '[', ']']).filter(|step| !step.is_empty()).try_fold(root, |node, step| match node {
        Value::Array(items) => items.get(step.parse::<usize>().ok()?),
        _ => node.get(step),
    })
}
