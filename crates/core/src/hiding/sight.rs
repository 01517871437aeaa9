//! An answer, as the model may get it.

use serde_json::{Map, Value};

use super::{HiddenNodes, Masks};

#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub hidden: &'a HiddenNodes,
    pub masks: &'a Masks,
}

impl<'a> Sight<'a> {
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

    /// A copy of `node`, masked and without what is hidden. None when it is hidden itself.
    pub fn of(self, node: &Value) -> Option<Value> {
        Some(match node {
            _ if self.is_clear() => node.clone(),
            _ if self.removes(node) => return None,
            _ if let Some(mask) = self.mask(node) => mask.into(),
            Value::Array(items) => items.iter().filter_map(|item| self.of(item)).collect(),
            Value::Object(fields) => {
                let mut seen = Map::new();
                for (key, field) in fields {
                    let key = match self.masks.key(field) {
                        // Two masked keys must not become one.
                        Some(mask) if seen.contains_key(mask) => format!("{mask} {}", seen.len() + 1),
                        mask => mask.unwrap_or(key).into(),
                    };
                    seen.extend(self.of(field).map(|field| (key, field)));
                }
                seen.into()
            }
            scalar => scalar.clone(),
        })
    }
}
