//! What the caller hears.

use std::borrow::Cow;
use std::fmt;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::Message;
use crate::template::{self, Piece};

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

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spoken {
    pub segments: Vec<Segment>,
}

impl Spoken {
    /// None when there is nothing to say. An unset variable says nothing, with a warning.
    pub fn render<'a>(
        message: &str,
        lookup: impl Fn(&str) -> Option<Cow<'a, str>>,
        warnings: &mut Vec<Message>,
    ) -> Option<Self> {
        let segment = |piece| match piece {
            Piece::Text(text) => Segment::plain(text),
            Piece::Hole { name, .. } => Segment::marked(lookup(name).unwrap_or_else(|| {
                warnings.push(Message::SpokenVariableUnset { name: name.into() });
                Cow::Borrowed("")
            })),
        };
        let segments: Vec<_> =
            template::pieces(message).into_iter().map(segment).filter(|s| !s.text.is_empty()).collect();
        segments.iter().any(|segment| !segment.text.trim().is_empty()).then_some(Self { segments })
    }
}

impl fmt::Display for Spoken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.segments.iter().try_for_each(|segment| f.write_str(&segment.text))
    }
}

/// Reads `a.0.b` or `a[0].b`.
pub(super) fn dotted<'a>(root: &'a Value, path: &str) -> Option<&'a Value> {
    path.split(['.', '[', ']']).filter(|step| !step.is_empty()).try_fold(root, |node, step| match node {
        Value::Array(items) => items.get(step.parse::<usize>().ok()?),
        _ => node.get(step),
    })
}
