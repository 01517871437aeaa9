//! An answer, as the model may get it.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::LazyLock;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{HiddenNodes, Masks};
use crate::json;

#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub hidden: &'a HiddenNodes,
    pub masks: &'a Masks,
}

/// What is left of a node. It is written straight from the answer, a copy of which would double the memory of a call.
#[derive(Clone, Copy)]
pub(crate) enum Seen<'a> {
    Text(&'a str),
    Node(&'a Value, Sight<'a>),
}

impl<'a> Sight<'a> {
    /// The caller's, from whom nothing is kept.
    pub fn clear() -> Self {
        static NOTHING: LazyLock<(HiddenNodes, Masks)> = LazyLock::new(Default::default);
        Self { hidden: &NOTHING.0, masks: &NOTHING.1 }
    }

    /// Whether the model gets every node as it came.
    pub fn is_clear(self) -> bool {
        self.hidden.count() == 0 && !self.masks.touch_json()
    }

    pub fn removes(self, node: &Value) -> bool {
        self.hidden.contains(node)
    }

    pub fn mask(self, node: &Value) -> Option<&'a str> {
        self.masks.value(node)
    }

    /// `node`, masked and without what is hidden. None when it is hidden itself.
    pub fn of(self, node: &'a Value) -> Option<Seen<'a>> {
        (!self.removes(node)).then(|| self.mask(node).or(node.as_str()).map_or(Seen::Node(node, self), Seen::Text))
    }
}

impl<'a> Seen<'a> {
    /// As a variable holds it.
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Node(Value::Null, _) => "".into(),
            Self::Node(..) => json::compact(&self).into(),
        }
    }

    pub fn has_children(self) -> bool {
        matches!(self, Self::Node(node, sight) if json::children(node).any(|child| !sight.removes(child)))
    }
}

impl Serialize for Seen<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Text(text) => serializer.serialize_str(text),
            Self::Node(Value::Array(items), sight) => {
                serializer.collect_seq(items.iter().filter_map(|item| sight.of(item)))
            }
            Self::Node(Value::Object(fields), sight) => {
                let mut masked_keys = HashSet::new();
                let seen =
                    fields.iter().filter_map(|(key, field)| Some((key, sight.masks.key(field), sight.of(field)?)));
                serializer.collect_map(seen.enumerate().map(|(at, (key, mask, field))| match mask {
                    // Two masked keys must not become one.
                    Some(mask) if !masked_keys.insert(mask) || fields.contains_key(mask) => {
                        (Cow::from(format!("{mask} {}", at + 1)), field)
                    }
                    mask => (mask.unwrap_or(key).into(), field),
                }))
            }
            Self::Node(scalar, _) => scalar.serialize(serializer),
        }
    }
}
